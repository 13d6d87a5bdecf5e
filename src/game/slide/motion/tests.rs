use super::*;
use crate::game::slide::rules::{Rules, Variant};
use crate::games::clay::MOTION_STYLE;
use crate::random::Random;

/// Slides one row left, and takes a measurement after each step of the next second.
fn watch<T>(row: [i64; 4], reduced: bool, measure: impl Fn(&Motion) -> T) -> Vec<T> {
    let mut rules = Rules::new(Variant::CLASSIC, 1, 0);
    rules.set_board(Board::from_values(&[row, [0; 4], [0; 4], [0; 4]]).unwrap());
    let mut motion = Motion::new(&MOTION_STYLE, &rules.position.board);
    motion.adapt(reduced, 1.0, 1.0);
    motion.slide(&rules.slide(Direction::Left).unwrap());
    let step = |_| {
        motion.step();
        measure(&motion)
    };
    (0..120).map(step).collect()
}

fn pose_of(motion: &Motion, value: i64) -> Option<Pose> {
    motion.visible(1.0).find(|(lump, ..)| lump.tile.value() == value).map(|(_, pose, _)| pose)
}

fn peak(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(f32::MIN, f32::max)
}

#[test]
fn a_lump_stretches_for_140_ms_squashes_on_the_wall_and_settles_in_about_120() {
    let poses = watch([0, 0, 0, 64], false, |motion| pose_of(motion, 64).unwrap());
    let lengths: Vec<f32> = poses.iter().map(|pose| pose.scale.x - 1.0).collect();
    assert_eq!(poses.iter().position(|pose| pose.centre.x <= -1.5), Some(16));
    assert!(peak(lengths[..16].to_vec()) > 0.15);
    assert!((0.2..0.26).contains(&peak(lengths.iter().map(|length| -length))));
    assert!(peak(lengths[22..].to_vec()) > 0.03, "it overshoots");
    assert!(lengths[16 + 17..].iter().all(|length| length.abs() < 0.025) && lengths[119] == 0.0);
    assert!(
        poses.iter().all(|pose| (pose.scale.element_product() - 1.0).abs() < 1e-3),
        "it keeps its volume"
    );
}

#[test]
fn a_lump_that_is_run_into_squashes_too() {
    assert!(peak(watch([64, 0, 0, 8], false, |motion| 1.0 - pose_of(motion, 64).unwrap().scale.x)) > 0.08);
}

#[test]
fn merging_lumps_are_joined_by_a_neck_for_a_frame_or_more() {
    for row in [[8, 8, 0, 0], [8, 0, 0, 8], [0, 0, 8, -1]] {
        let is_peanut = |neck: Neck| neck.join > 0.9 && neck.gap_cells > 0.6;
        let necks = watch(row, false, |motion| {
            motion.visible(1.0).filter(|(.., neck)| neck.is_some_and(is_peanut)).count()
        });
        assert!(necks.iter().filter(|&&count| count == 2).count() >= 4, "{row:?}: {necks:?}");
    }
}

#[test]
fn bigger_merges_make_bigger_pops() {
    let [small, large] = [8, 512].map(|value| {
        let seen = watch([value, value, 0, 0], false, |motion| {
            (pose_of(motion, 2 * value), motion.crumbs.alive.len())
        });
        (peak(seen.iter().filter_map(|(pose, _)| Some(pose.as_ref()?.scale.x))), seen[20].1)
    });
    assert!(
        small.0 > 1.1 && large.0 > small.0 + 0.1 && small.1 >= 7 && large.1 >= 2 * small.1,
        "{small:?} {large:?}"
    );
}

#[test]
fn a_new_tile_grows_from_a_small_ball_in_its_cell_and_overshoots() {
    let poses: Vec<Pose> =
        watch([0, 0, 0, 64], false, |motion| pose_of(motion, 2)).into_iter().flatten().collect();
    assert!(
        poses.len() <= 120 - 16
            && poses[0].scale.x < 0.25
            && peak(poses.iter().map(|pose| pose.scale.x)) > 1.1
    );
    assert!(poses.iter().all(|pose| pose.centre == poses[0].centre));
}

#[test]
fn eyes_look_along_the_slide_squint_on_impact_and_widen_on_a_merge() {
    let face = |row| watch(row, false, |motion| motion.lumps[0].face.clone());
    let (slid, merged) = (face([0, 0, 0, 64]), face([8, 8, 0, 0]));
    assert!(slid[12].gaze(1.0).x < -0.8 && slid[119].gaze(1.0) == Vec2::ZERO);
    assert!(slid[15].squint.value == 0.0 && slid[18].squint.value > 0.8 && slid[18].surprise.value == 0.0);
    assert!(merged[18].surprise.value > 0.8 && merged[18].squint.value == 0.0);
}

#[test]
fn each_face_blinks_every_2_to_5_seconds_in_its_own_time() {
    let blinks = |seed| {
        let mut face = Face::new(seed);
        let starts = (0..120 * 60).filter(|_| {
            let was_open = face.blink() == 0.0;
            face.step(Vec2::ZERO, false);
            was_open && face.blink() > 0.0
        });
        starts.collect::<Vec<_>>()
    };
    assert!(
        blinks(1).len() > 11 && blinks(1).windows(2).all(|pair| (240..=602).contains(&(pair[1] - pair[0])))
    );
    assert_ne!(blinks(1), blinks(2));
}

#[test]
fn reduced_motion_slides_quickly_with_no_squash_or_crumbs() {
    let seen = watch([0, 8, 8, 64], true, |motion| (pose_of(motion, 64).unwrap(), motion.crumbs.alive.len()));
    assert!(seen.iter().all(|(pose, crumbs)| pose.scale == glam::Vec3::ONE && *crumbs == 0));
    assert_eq!(seen[10].0.centre.x, -0.5);
}

#[test]
fn an_undo_in_mid_slide_turns_round_where_it_is() {
    let mut rules = Rules::new(Variant::CLASSIC, 1, 0);
    rules.set_board(Board::from_values(&[[8, 0, 0, 8], [0, 0, 0, 64], [0; 4], [0; 4]]).unwrap());
    let mut motion = Motion::new(&MOTION_STYLE, &rules.position.board);
    motion.slide(&rules.slide(Direction::Left).unwrap());
    (0..8).for_each(|_| motion.step());
    let before = pose_of(&motion, 64).unwrap().centre;
    motion.slide_back(&rules.undo().unwrap());
    assert!(pose_of(&motion, 64).unwrap().centre.distance(before) < 0.1);
    assert!(motion.crumbs.alive.is_empty() && motion.visible(1.0).count() == 3);
}

#[test]
fn after_any_hammering_the_picture_ends_up_as_the_board() {
    for seed in 0..200 {
        let (mut rules, mut random) = (Rules::new(Variant::ROOMY, seed, 0), Random::new(seed));
        let mut motion = Motion::new(&MOTION_STYLE, &rules.position.board);
        for _ in 0..120 {
            match random.below(60) {
                0 => {
                    rules = Rules::new(Variant::ROOMY, random.bits(), 0);
                    motion.regrow(&rules.position.board);
                }
                1..=3 => rules.undo().iter().for_each(|slide| motion.slide_back(slide)),
                roll => {
                    rules.slide(Direction::ALL[roll as usize % 4]).iter().for_each(|made| motion.slide(made))
                }
            }
            (0..random.below(5).pow(2)).for_each(|_| motion.step());
            assert!(motion.lumps.len() <= MAX_LUMPS);
        }
        (0..240).for_each(|_| motion.step());
        let board = rules.position.board;
        assert!(motion.is_asleep() && motion.lumps.len() == board.tiles().count(), "seed {seed}");
        for (at, tile) in board.tiles() {
            assert_eq!(motion.lump_at(cell_centre(at, 5)).map(|lump| lump.tile), Some(tile), "seed {seed}");
        }
    }
}

#[test]
fn a_win_sends_three_waves_of_hops_out_from_the_winner_and_then_all_is_still() {
    let won = |wobble: f32| {
        let mut rules = Rules::new(Variant::CLASSIC, 1, 0);
        rules.set_board(Board::from_values(&[[1024, 1024, 0, 0], [0; 4], [0; 4], [64, 0, 0, 0]]).unwrap());
        let mut motion = Motion::new(&MOTION_STYLE, &rules.position.board);
        motion.adapt(false, wobble, 1.0);
        motion.slide(&rules.slide(Direction::Left).unwrap());
        motion
    };
    let take_offs = |mut motion: Motion, value| {
        let step = |_| {
            motion.step();
            pose_of(&motion, value).is_some_and(|pose| pose.height_cells > 0.0)
        };
        let is_up: Vec<bool> = (0..600).map(step).collect();
        assert!(motion.is_asleep() && motion.crumbs.alive.is_empty());
        (1..600).filter(|&step| is_up[step] && !is_up[step - 1]).collect::<Vec<_>>()
    };
    let (winner, far) = (take_offs(won(1.0), 2048), take_offs(won(1.0), 64));
    assert_eq!((winner.len(), far.len()), (3, 3));
    assert!(winner.iter().zip(far).all(|(winner, far)| (20..28).contains(&(far - winner))));
    assert!(take_offs(won(0.0), 2048).is_empty());
}
