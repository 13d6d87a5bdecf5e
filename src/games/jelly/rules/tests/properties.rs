use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn action() -> impl Strategy<Value = Action> {
    let sided = [Action::PressShift, Action::ReleaseShift, Action::Shift, Action::Shift];
    let mut all: Vec<_> =
        sided.into_iter().flat_map(|action| [Side::Left, Side::Right].map(action)).collect();
    all.extend([Turn::Clockwise, Turn::Counterclockwise].map(Action::Turn));
    all.extend([
        Action::PressSoftDrop,
        Action::ReleaseSoftDrop,
        Action::StepDown,
        Action::HardDrop,
        Action::Hold,
    ]);
    proptest::sample::select(all)
}

/// Actions with the wait after each. Round waits land exactly on timers, where ties are decided.
fn script() -> impl Strategy<Value = Vec<(Action, u64)>> {
    let wait_us = prop_oneof![Just(0), (0..60u64).prop_map(|tens| tens * 10 * MS), 0..900 * MS];
    proptest::collection::vec((action(), wait_us), 1..300)
}

/// A game at any level, over a wide well, so that random play clears lines.
fn game() -> impl Strategy<Value = Rules> {
    (any::<u64>(), 0..220u32, 0..14usize).prop_map(|(seed, lines, depth)| {
        let mut rules = Rules::new(seed);
        rules.set_board(Board::from_text(&vec!["LLL...JJJJ"; depth]).unwrap());
        rules.score.lines = lines;
        rules.start();
        rules
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_input_overlaps_cells_or_loses_one(mut rules in game(), script in script()) {
        let mut expected_cells = locked_cells(&rules);
        for (action, wait_us) in script {
            rules.apply(action);
            prop_assert!(rules.piece().is_none_or(|piece| rules.board.fits(&piece)));
            rules.elapse(wait_us);
            for event in rules.drain_events() {
                match event {
                    Event::Locked { .. } => expected_cells += 4,
                    Event::Cleared { rows, .. } => expected_cells -= COLS * rows.count() as usize,
                    _ => {}
                }
            }
            prop_assert_eq!(locked_cells(&rules), expected_cells);
            prop_assert_eq!(rules.board.full_rows().count(), 0);
            prop_assert_eq!(rules.piece().is_some_and(|piece| rules.board.fits(&piece)), !rules.over);
            for (at, cell) in rules.board.cells() {
                for (fused, side) in [(cell.fused_right, IVec2::X), (cell.fused_up, IVec2::Y)] {
                    prop_assert!(!fused || rules.board.get(at + side).is_some_and(|other| other.gummy == cell.gummy));
                }
            }
        }
    }

    #[test]
    fn how_time_is_sliced_changes_nothing(mut whole in game(), script in script(), seed: u64) {
        let (mut sliced, mut random) = (whole.clone(), crate::random::Random::new(seed));
        for (action, mut wait_us) in script {
            whole.apply(action);
            whole.elapse(wait_us);
            sliced.apply(action);
            while wait_us > 0 {
                let slice_us = [1, 10 * MS, random.below(60_000).into()][random.below(3) as usize].min(wait_us);
                sliced.elapse(slice_us);
                wait_us -= slice_us;
            }
        }
        prop_assert_eq!(whole.hash(), sliced.hash());
        prop_assert_eq!(whole, sliced);
    }
}
