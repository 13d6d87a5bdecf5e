//! Measures the motion where it is drawn: at the corners of cells.

use super::*;
use crate::games::jelly::rules::{Action, Board, Kind, Side, Turn};
use crate::physics::STEPS_PER_SECOND;
use crate::random::Random;
use crate::rules::Ruleset;

const BLOCK: [&str; 4] = ["ILLLZZJJJ.", "ILTTTZZTJ.", "IOOTSSTTT.", "IOOSSIIII."];

/// Rules whose clock stands still unless a test moves it, and the motion that follows them.
struct Fixture {
    rules: Rules,
    motion: Motion,
}

impl Fixture {
    fn new(rows: &[&str]) -> Self {
        let mut game = Self { rules: Rules::new(1), motion: Motion::default() };
        game.rules.set_board(Board::from_text(rows).unwrap());
        game.motion.stack.show(&game.rules.board);
        game
    }

    fn with(mut self, kind: Kind, x: i32, y: i32, rotation: u8) -> Self {
        assert!(self.rules.put(Piece { gummy: kind.into(), origin: IVec2::new(x, y), rotation }));
        self.watch(1.5, |_| ());
        self
    }

    fn deliver(&mut self) {
        self.rules.drain_events().for_each(|event| self.motion.react(event));
    }

    fn act(&mut self, action: Action) {
        self.rules.apply(action);
        self.deliver();
    }

    /// One measurement after each step.
    fn watch<T>(&mut self, seconds: f32, measure: impl Fn(&Motion) -> T) -> Vec<T> {
        self.deliver();
        let step = |_| {
            self.motion.step();
            measure(&self.motion)
        };
        (0..(seconds * STEPS_PER_SECOND as f32).round() as u32).map(step).collect()
    }
}

fn corner(motion: &Motion, cell: (i32, i32), offset: IVec2) -> Corner {
    let body = motion.stack.bodies.iter().find(|body| body.shape.contains(cell.into())).unwrap();
    motion.stack.corners(body, 1.0)(IVec2::from(cell) + offset)
}

fn peak(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(f32::MIN, f32::max)
}

/// The time after which all values stay within `limit` of zero.
fn settle_seconds(values: &[f32], limit: f32) -> f32 {
    values
        .iter()
        .rposition(|value| value.abs() > limit)
        .map_or(0.0, |index| (index + 1) as f32 * STEP_SECONDS)
}

/// How much flatter, wider and deeper than at rest an O on the floor at column 4 is.
fn o_strain(motion: &Motion) -> [f32; 3] {
    let height = corner(motion, (4, 1), IVec2::ONE).at.y - corner(motion, (4, 0), IVec2::X).at.y;
    let width = corner(motion, (5, 0), IVec2::ONE).at.x - corner(motion, (4, 0), IVec2::Y).at.x;
    [1.0 - height / 2.0, width / 2.0 - 1.0, corner(motion, (4, 0), IVec2::ONE).depth - 1.0]
}

#[test]
fn a_hard_drop_squashes_25_percent_overshoots_and_settles_in_about_600_ms() {
    let mut game = Fixture::new(&[]).with(Kind::O, 4, 18, 0);
    game.act(Action::HardDrop);
    let falling = game.watch(HARD_DROP_SECONDS, o_strain);
    assert!(peak(falling.iter().map(|strain| -strain[0])) > 0.15, "it stretches on the way down");

    let strains = game.watch(2.0, o_strain);
    let flatter: Vec<f32> = strains.iter().map(|strain| strain[0]).collect();
    assert!((peak(flatter.clone()) - 0.25).abs() < 0.01, "{}", peak(flatter.clone()));
    assert!((peak(strains.iter().map(|strain| strain[1])) - 0.25).abs() < 0.01);
    assert!(peak(flatter[12..].iter().map(|flatter| -flatter)) > 0.08, "it overshoots");
    assert!((0.5..0.7).contains(&settle_seconds(&flatter, 0.01)), "{}", settle_seconds(&flatter, 0.01));
    for [flatter, wider, deeper] in strains {
        assert!(((1.0 - flatter) * (1.0 + wider) * (1.0 + deeper) - 1.0).abs() < 0.01, "it keeps its volume");
    }
}

#[test]
fn a_soft_landing_squashes_10_percent() {
    let mut game = Fixture::new(&[]).with(Kind::O, 4, 0, 0);
    game.rules.elapse(500_000);
    let flatter = peak(game.watch(1.0, |motion| o_strain(motion)[0]));
    assert!((flatter - 0.10).abs() < 0.01, "{flatter}");
}

#[test]
fn a_piece_in_a_well_bulges_forward_not_through_its_neighbours() {
    let mut game = Fixture::new(&["LLLL..JJJ.", "LLLL..JJJ."]).with(Kind::O, 4, 18, 0);
    game.act(Action::HardDrop);
    let overlap =
        |motion: &Motion| corner(motion, (5, 0), IVec2::ONE).at.x - corner(motion, (6, 0), IVec2::Y).at.x;
    let seen = game.watch(0.4, |motion| (overlap(motion), o_strain(motion)[2]));
    assert!(peak(seen.iter().map(|seen| seen.0)) < 0.11);
    assert!(peak(seen.iter().map(|seen| seen.1)) > 0.1);
}

#[test]
fn the_wave_travels_and_fades_over_3_to_4_cells_and_about_a_second() {
    let mut game = Fixture::new(&BLOCK.repeat(3)).with(Kind::O, 0, 18, 0);
    let offsets =
        |motion: &Motion| [0, 1, 2, 3, 4, 5, 6].map(|cells| corner(motion, (2 + cells, 11), IVec2::Y).at);
    game.act(Action::HardDrop);
    let places = game.watch(3.0, offsets);
    let swings =
        |cells: usize| places.iter().map(|at| at[cells].distance(places[359][cells])).collect::<Vec<_>>();
    let shares = [0, 1, 2, 3, 4, 5, 6].map(|cells| peak(swings(cells)) / peak(swings(0)));

    assert!(peak(swings(0)) > 0.12, "the cells beneath dip: {}", peak(swings(0)));
    assert!(shares.is_sorted_by(|near, far| near > far), "{shares:?}");
    assert!(shares[2] > 0.25 && shares[3] > 0.12 && shares[5] < 0.1, "{shares:?}");
    let arrival = |cells| swings(cells).iter().position(|&swing| swing == peak(swings(cells))).unwrap();
    assert!(arrival(3) > arrival(0) + 12, "it takes time to get there");
    assert!((0.6..1.2).contains(&settle_seconds(&swings(2), 0.004)), "{}", settle_seconds(&swings(2), 0.004));
}

#[test]
fn a_higher_drop_sends_a_stronger_wave() {
    let dips = [4, 7, 18].map(|y| {
        let mut game = Fixture::new(&BLOCK).with(Kind::O, 3, y, 0);
        game.act(Action::HardDrop);
        peak(game.watch(0.5, |motion| 4.0 - corner(motion, (4, 3), IVec2::Y).at.y))
    });
    assert!(dips[0] * 1.15 < dips[1] && dips[1] * 1.15 < dips[2], "{dips:?}");
}

#[test]
fn a_full_stack_sags_6_percent_at_its_foot_and_under_015_cells_in_all() {
    let foot = |game: &Fixture| 1.0 - corner(&game.motion, (0, 0), IVec2::Y).at.y;
    let full = Fixture::new(&BLOCK.repeat(5));
    assert!((foot(&full) - 0.06).abs() < 0.002, "{}", foot(&full));
    assert!((0.1..0.15).contains(&(20.0 - corner(&full.motion, (0, 19), IVec2::Y).at.y)));
    assert!(foot(&Fixture::new(&BLOCK)) < 0.015);
}

#[test]
fn a_turn_arrives_in_about_80_ms_and_overshoots_a_few_degrees() {
    let mut game = Fixture::new(&[]).with(Kind::T, 4, 10, 0);
    game.act(Action::Turn(Turn::Clockwise));
    // Lean and squash leave the direction of a level line alone.
    let degrees = game.watch(1.0, |motion| {
        motion.falling.as_ref().unwrap().pose(1.0).strain.x_axis.to_angle().to_degrees()
    });
    let arrival_seconds = degrees.iter().position(|&left| left <= 0.0).unwrap() as f32 * STEP_SECONDS;
    assert!(degrees[0] > 70.0 && (0.06..0.1).contains(&arrival_seconds), "{arrival_seconds}");
    assert!((2.0..8.0).contains(&peak(degrees.iter().map(|left| -left))), "{degrees:?}");
}

#[test]
fn a_falling_piece_lags_leans_and_stretches_but_never_strays() {
    let pose = |motion: &Motion| motion.falling.as_ref().unwrap().pose(1.0);
    let mut game = Fixture::new(&[]).with(Kind::O, 0, 18, 0);
    game.act(Action::Shift(Side::Right));
    let poses = game.watch(0.1, pose);
    assert!(poses[0].centre.x < 1.5 && (poses[11].centre.x - 2.0).abs() < 0.08);
    assert!(peak(poses.iter().map(|pose| pose.strain.y_axis.x)) > 0.08, "its top leads");

    (0..7).for_each(|_| game.act(Action::Shift(Side::Right)));
    assert!(pose(&game.motion).centre.x > 9.0 - 1.3);
    let stretches = (0..10).flat_map(|_| {
        game.act(Action::StepDown);
        game.watch(0.05, |motion| pose(motion).strain.y_axis.y)
    });
    assert!((1.08..1.3).contains(&peak(stretches.collect::<Vec<_>>())));
}

#[test]
fn rows_swell_then_pop_bottom_first_and_the_rows_above_fall() {
    let mut game = Fixture::new(&[&["TT........"], &BLOCK[..]].concat()).with(Kind::I, 7, 16, 1);
    game.act(Action::HardDrop);
    game.watch(HARD_DROP_SECONDS + 0.14, |_| ());
    assert!(corner(&game.motion, (3, 1), IVec2::ZERO).swell > 0.98);
    assert_eq!(corner(&game.motion, (0, 4), IVec2::ZERO).swell, 0.0);

    let seen = game.watch(0.2, |motion| {
        ([0, 1, 2, 3].map(|y| motion.stack.is_settled(IVec2::new(9, y))), motion.droplets.alive.len())
    });
    let pop_steps = [0, 1, 2, 3].map(|y| seen.iter().position(|(rows, _)| !rows[y]).unwrap());
    assert!(
        pop_steps[0] <= 1 && pop_steps.windows(2).all(|pair| (4..=5).contains(&(pair[1] - pair[0]))),
        "{pop_steps:?}"
    );
    assert!((6 * 40..=10 * 40).contains(&seen[23].1));

    let tops = game.watch(0.6, |motion| corner(motion, (0, 0), IVec2::ONE).at.y);
    assert!(tops[0] > 3.0 && tops.iter().any(|&top| top < 0.8), "it falls and lands with a squash");
    let states = game.motion.droplets.alive.iter().map(|droplet| droplet.kind.state);
    assert!(states.clone().any(|state| state == DropletState::OnFloor));
    assert!(states.clone().any(|state| state == DropletState::OnGlass));
}

#[test]
fn cut_sides_start_flat_and_round_off_with_a_wobble() {
    let mut game = Fixture::new(&["OOOOOOOOO.", "SSSS.SSSS."]).with(Kind::I, 7, 0, 1);
    game.act(Action::HardDrop);
    let stump = |motion: &Motion| {
        motion.stack.bodies.iter().find(|body| body.shape.contains(IVec2::new(9, 0))).unwrap().cuts
    };
    let cuts = game.watch(2.0, |motion| stump(motion).0[0].value);
    assert!(peak(cuts.clone()) > 0.9 && cuts.iter().any(|&cut| cut < -0.1) && cuts[239] == 0.0);
}

#[test]
fn gold_turns_the_droplets_into_sparkles() {
    let mut game = Fixture::new(&["OOOOOOOOO."]);
    let gummy = crate::games::jelly::rules::Gummy { kind: Kind::I, golden: true };
    game.rules.put(Piece { gummy, origin: IVec2::new(7, 0), rotation: 1 });
    game.act(Action::HardDrop);
    game.watch(0.4, |_| ());
    let droplets = &game.motion.droplets.alive;
    assert!(
        droplets.len() >= 60 && droplets.iter().all(|droplet| droplet.kind.state == DropletState::Sparkling)
    );
}

#[test]
fn a_thousand_pokes_blow_nothing_up_and_end_at_exact_rest() {
    let mut game = Fixture::new(&BLOCK.repeat(4));
    let all_corners = |motion: &Motion| -> Vec<Corner> {
        let bodies = motion.stack.bodies.iter();
        bodies.flat_map(|body| body.shape.cells().map(motion.stack.corners(body, 1.0))).collect()
    };
    let (at_rest, mut random) = (all_corners(&game.motion), Random::new(1));
    for steps_between in [0.0, 1.0] {
        for _ in 0..1000 {
            assert!(
                game.motion.poke(IVec2::new(random.below(9) as i32, random.below(16) as i32), Poke::Squish)
            );
            assert!(
                game.watch(steps_between * STEP_SECONDS, Motion::max_wobble_cells)
                    .iter()
                    .all(|&cells| cells < 0.75)
            );
        }
        let wobble = game.watch(2.0, Motion::max_wobble_cells);
        assert!(wobble[3] > 0.1 && peak(wobble) < 0.75);
        assert!(game.motion.is_still() && game.motion.max_wobble_cells() == 0.0);
        assert_eq!(all_corners(&game.motion), at_rest);
    }
}

#[test]
fn after_any_hammering_the_picture_ends_up_as_the_board() {
    let actions = [
        Action::Shift(Side::Left),
        Action::Shift(Side::Right),
        Action::Turn(Turn::Clockwise),
        Action::HardDrop,
    ];
    let mut lines = 0;
    for seed in 0..150 {
        let (mut game, mut random) = (Fixture::new(&["LLL...JJJJ"; 12]), Random::new(seed));
        game.rules.start();
        for _ in 0..70 {
            game.act(actions[random.below(4) as usize]);
            game.watch(random.between(0.0, 0.4).powi(2), |_| ());
        }
        game.watch(4.5, |_| ());
        assert!(game.motion.is_still(), "seed {seed}");
        let sorted = |cells: Vec<(Shape, IVec2)>| {
            let mut cells: Vec<_> = cells
                .iter()
                .map(|(shape, at)| {
                    (at.to_array(), [IVec2::X, IVec2::Y].map(|side| shape.contains(at + side)))
                })
                .collect();
            cells.sort_unstable();
            cells
        };
        let cells_of = |shape: Shape| shape.cells().map(move |at| (shape, at));
        let shown = game.motion.stack.bodies.iter().flat_map(|body| cells_of(body.shape));
        let exact = Shape::gummies_of(&game.rules.board).into_iter().flat_map(|(shape, _)| cells_of(shape));
        assert_eq!(sorted(shown.collect()), sorted(exact.collect()), "seed {seed}");
        lines += game.rules.score.lines;
    }
    assert!(lines > 60, "only {lines} lines were cleared");
}

#[test]
fn the_picture_hurries_when_the_next_piece_nears_the_stack() {
    let clearing_steps = |blocks: usize| {
        let mut game = Fixture::new(&BLOCK.repeat(blocks)).with(Kind::I, 7, 0, 1);
        game.rules.set_board(
            Board::from_text(&[&vec!["O........."; blocks * 4 - 4], &BLOCK[..]].concat()).unwrap(),
        );
        game.motion.stack.show(&game.rules.board);
        game.act(Action::HardDrop);
        game.watch(1.0, |motion| motion.stack.is_clearing()).iter().filter(|&&clearing| clearing).count()
    };
    assert!(clearing_steps(5) * 2 < clearing_steps(2));
}

#[test]
fn a_fast_piece_rides_on_rows_that_are_still_clearing() {
    let mut game = Fixture::new(&[&["....TT...."], &BLOCK[..]].concat()).with(Kind::I, 7, 0, 1);
    game.act(Action::HardDrop);
    let landed = Piece { gummy: Kind::O.into(), origin: IVec2::new(4, 1), rotation: 0 };
    assert!(game.rules.put(landed));
    let gaps = game.watch(1.0, |motion| {
        let lift = motion.falling.as_ref().unwrap().clearance_cells(motion.stack.lag_cells(1.0), 1.0);
        let under =
            motion.stack.bodies.iter().find(|body| {
                body.appearance.gummy.kind == Kind::T && body.shape.count() == 2 && body.low.x == 4
            });
        under.map(|under| 1.0 + lift - under.high.y as f32 - under.height_cells(1.0))
    });
    assert!(gaps.iter().all(|gap| gap.unwrap().abs() < 1e-4), "{gaps:?}");
}

#[test]
fn reduced_motion_calms_the_wobble_and_holds_the_camera_still() {
    let [(lively, nudge), (calm, no_nudge)] = [false, true].map(|reduced| {
        let mut game = Fixture::new(&BLOCK.repeat(2)).with(Kind::I, 7, 16, 1);
        game.motion.adapt(reduced, 1.0, 1.0);
        game.act(Action::HardDrop);
        let nudge = peak(game.watch(0.6, |motion| motion.nudge_cells.value));
        (peak(game.watch(0.5, |motion| motion.stack.max_wobble_cells())), nudge)
    });
    assert!(lively > 0.3 && calm < lively * 0.4, "{lively} {calm}");
    assert!(nudge > 0.2 && no_nudge == 0.0);
}

#[test]
fn a_hard_drop_sends_a_ripple_up_the_piece_and_a_soft_landing_none() {
    let ripple = |motion: &Motion| motion.stack.bodies[0].ripple(1.0);
    let mut game = Fixture::new(&[]).with(Kind::O, 4, 18, 0);
    game.act(Action::HardDrop);
    let mut ripples = game.watch(1.0, ripple);
    assert_eq!(ripples.pop(), Some(Ripple::default()));
    let fronts: Vec<f32> =
        ripples.iter().filter(|each| each.strength > 0.5).map(|each| each.front_cells).collect();
    assert!(fronts.is_sorted() && fronts[0] < 0.2 && fronts[fronts.len() - 1] > 2.0, "{fronts:?}");

    let mut game = Fixture::new(&[]).with(Kind::O, 4, 0, 0);
    game.rules.elapse(500_000);
    assert!(game.watch(1.0, ripple).iter().all(|each| each.strength == 0.0));
}

#[test]
fn juice_never_hides_the_next_piece_for_more_than_a_few_frames() {
    let tower = [&BLOCK[..], &["LLLL.LLLLL"; 15]].concat();
    let mut game = Fixture::new(&tower).with(Kind::I, 7, 15, 1);
    game.act(Action::HardDrop);
    let hiding = game.watch(1.5, |motion| {
        let (low, high) = Shape::from(motion.falling.as_ref().unwrap().piece).bounds();
        let is_over = |at: Vec2| at.cmpgt(low.as_vec2()).all() && at.cmplt(high.as_vec2()).all();
        let over = motion.droplets.alive.iter().filter(|droplet| is_over(droplet.position.truncate()));
        over.map(|droplet| droplet.seed.to_bits()).collect::<Vec<_>>()
    });
    let steps_over = |seed: &u32| hiding.iter().filter(|seeds| seeds.contains(seed)).count();
    let longest_seconds = hiding.iter().flatten().map(steps_over).max().unwrap() as f32 * STEP_SECONDS;
    assert!(longest_seconds <= 4.0 / 60.0, "{longest_seconds}");
}

/// What the picture shows once it has settled, cell by cell.
fn shown_cells(motion: &Motion) -> Vec<(i32, i32)> {
    let mut cells: Vec<_> =
        motion.stack.bodies.iter().flat_map(|body| body.shape.cells()).map(|at| (at.y, at.x)).collect();
    cells.sort_unstable();
    cells
}

#[test]
fn the_picture_ends_as_the_board_through_melts_and_rising_garbage_however_soon_the_next_piece_comes() {
    use crate::games::jelly::rules::{Mode, Settings, bot};
    for (mode, steps_a_piece) in [(Mode::Zen, 3), (Mode::Zen, 70), (Mode::Dig, 3), (Mode::Dig, 40)] {
        let settings = Settings { mode, rows: (mode == Mode::Dig).then_some(100), ..Settings::default() };
        let (mut rules, mut motion, mut changes) = (settings.deal(5).unwrap(), Motion::default(), 0);
        motion.show(&rules);
        rules.apply(Action::Start);
        for _ in 0..40 {
            let moves = if mode == Mode::Dig { bot::best_moves(&rules) } else { Vec::new() };
            moves.into_iter().chain([Action::HardDrop]).for_each(|action| rules.apply(action));
            for event in rules.drain_events() {
                changes += u32::from(matches!(event, Event::Melted | Event::Rose { .. }));
                motion.react(event);
            }
            (0..steps_a_piece).for_each(|_| motion.step());
        }
        (0..900).for_each(|_| motion.step());
        assert!(changes > 3 && motion.is_still(), "{mode:?}");
        assert_eq!(shown_cells(&motion), rules.board.cells().map(|(at, _)| (at.y, at.x)).collect::<Vec<_>>());
    }
}
