//! Dig, the daily, and the settings that a game is dealt with.

use super::*;

fn holes(rules: &Rules) -> Vec<usize> {
    let rows = rules.board.to_text().into_iter().filter(|row| row.contains('G'));
    rows.map(|row| row.find(|letter| letter != 'G').unwrap()).collect()
}

#[test]
fn each_depth_is_dug_to_its_last_row_at_level_1_with_ten_rows_in_the_case_at_most() {
    for rows in DIG_ROWS {
        let mut rules = dealt(json!({ "mode": "dig", "rows": rows }));
        assert_eq!((locked_cells(&rules), rules.lines_to_go()), (90, Some(rows)));
        let mut columns = std::collections::BTreeSet::new();
        while !rules.over {
            let (holes, to_go) = (holes(&rules), rules.lines_to_go().unwrap() as usize);
            assert!(holes.len() <= 10 && (rules.score.streak > 0 || holes.len() == to_go.min(10)));
            columns.extend(holes);
            rules.elapse(MS);
            place_well(&mut rules);
            assert_eq!(restored(&rules, |_| ()).unwrap().hash(), rules.hash());
        }
        assert!(
            rules.finished && holes(&rules).is_empty() && columns.len() > 4,
            "{rows}: {:#}",
            rules.state()
        );
        let record = rules.record().unwrap();
        assert_eq!((record.name, record.value), (&*format!("dig-{rows}"), Some(rules.stats.pieces.into())));
        assert_eq!((rules.stats.splits_ms.len(), rules.score.level()), (rows as usize, 1));
    }
}

#[test]
fn no_hole_is_over_the_last_and_garbage_never_changes_the_pieces() {
    for seed in 0..50 {
        let rules = Settings { mode: Mode::Dig, ..Settings::default() }.deal(seed).unwrap();
        assert!(holes(&rules).windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(rules.upcoming(), Rules::new(seed).upcoming());
    }
}

#[test]
fn a_checkpoint_with_the_wrong_garbage_is_refused() {
    let rules = dealt(json!({ "mode": "dig" }));
    for (path, value) in
        [("/garbage/rowsCleared", json!(1)), ("/garbage", Value::Null), ("/held", json!("G"))]
    {
        assert!(restored(&rules, |snapshot| *snapshot.pointer_mut(path).unwrap() = value).is_err(), "{path}");
    }
}

#[test]
fn the_daily_is_dealt_by_its_date_alone() {
    let deal =
        |day, seed| Settings { mode: Mode::Daily, day: Some(day), ..Settings::default() }.deal(seed).unwrap();
    assert_eq!(deal(20_800, 1), deal(20_800, 2));
    assert_ne!(deal(20_800, 1).upcoming(), deal(20_801, 1).upcoming());
    assert_eq!(deal(20_800, 1).lines_to_go(), Some(40));
}

#[test]
fn a_starting_level_holds_until_the_lines_pass_it() {
    let mut rules = dealt(json!({ "level": 5 }));
    assert_eq!((rules.score.level(), rules.score.gravity_us()), (5, 355_197));
    assert_ne!(rules.hash(), started().hash());
    for (lines, level) in [(49, 5), (50, 6)] {
        rules.score.lines = lines;
        assert_eq!(rules.score.level(), level);
    }
}

#[test]
fn an_option_that_a_mode_lacks_is_refused_by_name() {
    for (settings, named) in [
        (json!({ "level": 21 }), "level"),
        (json!({ "level": 0 }), "level"),
        (json!({ "mode": "ultra", "level": 9 }), "level"),
        (json!({ "gravity": true }), "gravity"),
        (json!({ "mode": "dig", "rows": 11 }), "rows"),
        (json!({ "mode": "daily" }), "day"),
        (json!({ "day": 3 }), "day"),
    ] {
        let why = Settings::deserialize(settings).unwrap().deal(1).unwrap_err();
        assert!(why.contains(&format!(": {named} is for")), "{why}");
    }
}

#[test]
fn six_previews_are_the_next_six_pieces() {
    let mut rules = started();
    for _ in 0..10 {
        for gummy in rules.upcoming() {
            rules.set_board(Board::default());
            rules.apply(Action::HardDrop);
            assert_eq!(rules.piece().unwrap().gummy, gummy);
        }
    }
}

#[test]
fn a_half_turn_is_two_quarters_and_hops_off_the_floor() {
    let mut rules = scene(&[], piece(Kind::T, 3, 5, 1));
    rules.apply(Action::Turn(Turn::Half));
    assert_eq!(rules.piece(), Some(piece(Kind::T, 3, 5, 3)));
    let mut rules = scene(&[], piece(Kind::T, 3, -1, 0));
    rules.apply(Action::Turn(Turn::Half));
    assert_eq!(rules.piece(), Some(piece(Kind::T, 3, 0, 2)));
}
