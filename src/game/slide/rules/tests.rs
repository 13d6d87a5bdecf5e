use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Direction::{Down, Left, Right, Up};
use super::*;
use crate::rules::Ruleset;

const W: i64 = -1;
const DAY: u32 = 20_812;
const CHECKERED: [[i64; 4]; 4] = [[2, 4, 2, 4], [4, 2, 4, 2], [2, 4, 2, 4], [4, 2, 4, 2]];

fn with_board(rows: [[i64; 4]; 4]) -> Rules {
    let mut rules = Rules::new(Variant::CLASSIC, 1, DAY);
    rules.set_board(Board::from_values(&rows).unwrap());
    rules
}

/// A board with one line on it, whose first value lies against the wall that `direction` leads to.
fn line(values: [i64; 4], direction: Direction) -> Board {
    let mut rows = [[0; 4]; 4];
    for (index, value) in values.into_iter().enumerate() {
        match direction {
            Left => rows[1][index] = value,
            Right => rows[1][3 - index] = value,
            Up => rows[index][2] = value,
            Down => rows[3 - index][2] = value,
        }
    }
    Board::from_values(&rows).unwrap()
}

/// Plays at random to the end, and shows each move to `watch` with the position before it.
fn play_out(variant: Variant, seed: u64, mut watch: impl FnMut(&Position, &Move)) -> Rules {
    let mut rules = Rules::new(variant, seed, DAY);
    let mut choices = Random::new(seed).sibling();
    while !rules.is_over() {
        let before = rules.position.clone();
        rules.slide(Direction::ALL[choices.below(4) as usize]).inspect(|made| watch(&before, made));
    }
    rules
}

#[test]
fn lines_slide_the_same_in_all_four_directions() {
    for (before, after, points) in [
        ([2, 2, 2, 2], [4, 4, 0, 0], 8),
        ([2, 2, 4, 0], [4, 4, 0, 0], 4),
        ([4, 2, 2, 0], [4, 4, 0, 0], 4),
        ([2, 0, 2, 4], [4, 4, 0, 0], 4),
        ([2, 2, 0, 0], [4, 0, 0, 0], 4),
        ([0, 2, 2, 2], [4, 2, 0, 0], 4),
        ([0, 0, 0, 8], [8, 0, 0, 0], 0),
        ([2, 4, 8, 16], [2, 4, 8, 16], 0),
        ([2, W, 4, 0], [4, 4, 0, 0], 4),
        ([0, 4, W, 2], [8, 2, 0, 0], 8),
        ([2, 2, W, 0], [4, W, 0, 0], 4),
        ([W, 0, W, 64], [4, 64, 0, 0], 4),
        ([1 << 50, W, 0, 0], [1 << 50, W, 0, 0], 0),
    ] {
        for direction in Direction::ALL {
            let slide = line(before, direction).slide(direction);
            assert_eq!(
                (slide.board, slide.points()),
                (line(after, direction), points),
                "{before:?} {direction:?}"
            );
        }
    }
}

#[test]
fn a_full_board_is_over_only_if_nothing_can_merge() {
    let mut stuck = with_board(CHECKERED);
    let before = stuck.clone();
    assert!(stuck.is_over() && Direction::ALL.into_iter().all(|direction| stuck.slide(direction).is_none()));
    assert_eq!(stuck, before, "no spawn, no move counted and nothing to undo");

    for (value, top_row) in [(4, [8, 2, 4, 0]), (W, [8, 2, 4, 0])] {
        let mut rows = CHECKERED;
        rows[0][0] = value;
        let mut rules = with_board(rows);
        assert!(!rules.is_over());
        assert_eq!(rules.slide(Left).unwrap().slide.board.to_values()[0], top_row);
    }
}

#[test]
fn the_first_2048_wins_once_even_by_a_wild_or_with_the_last_move() {
    let mut rules = with_board([[1024, W, 0, 0], [1024, 1024, 0, 0], [0; 4], [0; 4]]);
    assert!(!rules.status().has_won && rules.slide(Left).unwrap().wins);
    rules.undo();
    assert!(!rules.slide(Left).unwrap().wins && !rules.slide(Up).unwrap().wins && rules.status().has_won);

    let mut last = with_board([[1024, 1024, 8, 16], [16, 32, 64, 128], [8, 16, 32, 64], [16, 32, 64, 128]]);
    assert!(last.slide(Left).unwrap().wins && last.is_over());
    assert!(!with_board([[512, 512, 0, 0], [0; 4], [0; 4], [0; 4]]).slide(Left).unwrap().wins);
}

#[test]
fn games_start_with_two_tiles_that_are_never_wild() {
    for (seed, variant) in
        (0..3000).zip([Variant::CLASSIC, Variant::ROOMY, Variant::DAILY].into_iter().cycle())
    {
        let board = Rules::new(variant, seed, seed as u32).position.board;
        assert_eq!(board.tiles().filter(|(_, tile)| matches!(tile.value(), 2 | 4)).count(), 2);
        assert_eq!((board.tiles().count(), board.size), (2, variant.size));
    }
}

#[test]
fn spawns_land_in_empty_cells_at_the_right_odds() {
    for (variant, wild_share) in [(Variant::CLASSIC, 0.025), (Variant::PLAIN, 0.0)] {
        let mut tiles = Vec::new();
        for seed in 0..300 {
            play_out(variant, seed, |_, made| {
                let Spawn { at, tile } = made.spawn.unwrap();
                assert_eq!(made.slide.board.get(at), None);
                tiles.push(tile.value());
            });
        }
        let count = |value| tiles.iter().filter(|&&tile| tile == value).count() as f64;
        assert_eq!(count(W) + count(2) + count(4), tiles.len() as f64);
        assert!((count(W) / tiles.len() as f64 - wild_share).abs() <= wild_share * 0.1);
        assert!((count(4) / (count(2) + count(4)) - 0.1).abs() < 0.005);
    }
}

#[test]
fn undo_needs_a_pin_and_a_move_and_the_plain_game_has_none() {
    let mut rules = Rules::new(Variant::CLASSIC, 1, DAY);
    assert!(rules.undo().is_none() && rules.undos_left == UNDOS);
    let mut plain = play_out(Variant::PLAIN, 1, |_, _| ());
    assert!(plain.undo().is_none());
    let mut ended = play_out(Variant::CLASSIC, 1, |_, _| ());
    assert!(ended.undo().is_some() && !ended.is_over());
}

#[test]
fn the_daily_depends_on_the_date_and_the_moves_alone() {
    let game = |seed, day| {
        let mut rules = Rules::new(Variant::DAILY, seed, day);
        let moves = [Left, Down, Right, Up].into_iter().cycle().take(40);
        moves
            .map(|direction| (rules.slide(direction).map(|made| made.spawn), rules.position.board))
            .collect::<Vec<_>>()
    };
    assert_eq!(game(1, DAY), game(2, DAY));
    assert!((1..100).all(|later| game(1, DAY) != game(1, DAY + later)));
    // Everyone must see the same tiles, in every release.
    assert_eq!(game(1, DAY)[39].1.to_values(), [[4, 16, 4, 4], [0, 0, 64, 2], [0, 0, 0, 8], [0, 0, 2, 0]]);
}

#[test]
fn ranks_change_at_their_tiles() {
    let ranks = [2, 64, 128, 256, 512, 1024, 2048, 8192].map(|value: u32| rank(value.ilog2() as u8));
    assert_eq!(ranks, ["Pebble", "Pebble", "Lump", "Blob", "Mound", "Boulder", "Clay Titan", "Clay Titan"]);
    assert_eq!(line([W, 64, 0, 0], Left).highest_power(), 6);
}

fn boards() -> impl Strategy<Value = Board> {
    let value = || proptest::sample::select(vec![0, 0, W, 2, 2, 4, 4, 8]);
    (4..=5usize)
        .prop_flat_map(move |size| vec![vec![value(); size]; size])
        .prop_map(|rows| Board::from_values(&rows).unwrap())
}

fn directions() -> impl Strategy<Value = Direction> {
    proptest::sample::select(&Direction::ALL[..])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_tile_merges_twice_and_none_is_lost(board in boards(), direction in directions()) {
        let slide = board.slide(direction);
        prop_assert_eq!(slide.movements.len(), board.tiles().count());
        prop_assert!(board.tiles().all(|(at, tile)| slide.movements.iter().any(|it| (it.from, it.tile) == (at, tile))));
        let mut points = 0;
        for (at, tile) in slide.board.tiles() {
            let sources: Vec<i64> = slide.movements.iter().filter(|it| it.to == at).map(|it| it.tile.value()).collect();
            match sources[..] {
                [only] => prop_assert_eq!(tile.value(), only),
                [a, b] => {
                    prop_assert!((a == b || a.min(b) == W) && tile.value() == 2 * a.max(b).max(2));
                    points += tile.value() as u64;
                }
                _ => prop_assert!(false, "{sources:?} ended in one cell"),
            }
        }
        prop_assert_eq!(slide.points(), points);
    }

    #[test]
    fn undo_restores_everything_three_times_and_no_more(
        seed: u64,
        variant in proptest::sample::select(vec![Variant::CLASSIC, Variant::ROOMY, Variant::DAILY]),
        moves in proptest::collection::vec(directions(), 20..40),
    ) {
        let (mut rules, mut past, mut points) = (Rules::new(variant, seed, DAY), Vec::new(), 0);
        for direction in moves {
            let before = rules.position.clone();
            match rules.slide(direction) {
                Some(made) => {
                    points += made.slide.points();
                    past.push((before, direction));
                }
                None => prop_assert_eq!(&rules.position, &before),
            }
        }
        prop_assert_eq!((rules.position.score, rules.position.moves as usize), (points, past.len()));

        let (end, undone) = (rules.position.clone(), &past[past.len() - 3..]);
        for (position, _) in undone.iter().rev() {
            prop_assert!(rules.undo().is_some());
            prop_assert_eq!(&rules.position, position);
        }
        for &(_, direction) in undone {
            rules.slide(direction);
        }
        prop_assert!(rules.undo().is_none());
        prop_assert_eq!(rules.position, end, "the same moves give the same spawns");
    }
}

/// The mean score of random play, after printing how it is spread.
fn survey(name: &str, variant: Variant, games: u64) -> f64 {
    let mut ends: Vec<Position> =
        (0..games).map(|seed| play_out(variant, seed, |_, _| ()).position).collect();
    ends.sort_by_key(|end| end.score);
    let mean = |of: &dyn Fn(&Position) -> f64| ends.iter().map(of).sum::<f64>() / games as f64;
    let (score, moves) = (mean(&|end| end.score as f64), mean(&|end| end.moves.into()));
    let [low, median, high] = [10, 50, 90].map(|percent| ends[ends.len() * percent / 100].score);
    println!(
        "\n{name}, {games} random games: mean {score:.0}, median {median}, 10% {low}, 90% {high}, {moves:.0} moves"
    );
    let shares =
        (1..20).map(|power| (1 << power, 100.0 * mean(&|end| f64::from(end.board.highest_power() == power))));
    let shares: Vec<_> = shares
        .filter(|&(_, share)| share >= 0.05)
        .map(|(tile, share)| format!("{tile}: {share:.1}%"))
        .collect();
    println!("  highest tile {}", shares.join(", "));
    score
}

#[test]
fn bench_random_play_scores_as_in_the_original_game() {
    assert!((survey("2048", Variant::PLAIN, 10_000) - 1095.0).abs() <= 30.0);
}

#[test]
#[ignore = "a survey, run by `cargo xtask bench`"]
fn bench_wilds_and_room_make_the_game_easier() {
    let (classic, roomy) =
        (survey("clay", Variant::CLASSIC, 10_000), survey("clay, roomy", Variant::ROOMY, 2000));
    assert!(1125.0 < classic && classic < roomy);
}
