use super::*;

/// `l` and `r` are taps, `L` and `R` are held to the wall, `<` is a drag, `x`, `z` and `a` turn, `v` sinks and
/// `h` holds.
fn faults(rows: &[&str], kind: Kind, keys: &str) -> u32 {
    let mut rules = dealt(json!({ "mode": "zen" }));
    rules.set_board(Board::from_text(rows).unwrap());
    rules.spawn(kind.into());
    for key in keys.chars() {
        let side = if "rR".contains(key) { Side::Right } else { Side::Left };
        rules.apply(match key {
            'x' => Action::Turn(Turn::Clockwise),
            'z' => Action::Turn(Turn::Counterclockwise),
            'a' => Action::Turn(Turn::Half),
            'v' => Action::PressSoftDrop,
            'h' => Action::Hold,
            '<' => Action::Shift(side),
            _ => Action::PressShift(side),
        });
        rules.elapse(if "LRv".contains(key) { 2000 * MS } else { MS });
        [Action::ReleaseShift(side), Action::ReleaseSoftDrop]
            .into_iter()
            .for_each(|action| rules.apply(action));
    }
    rules.apply(Action::HardDrop);
    assert_eq!((rules.stats.pieces, rules.stats.keys as usize), (1, keys.len() + 1));
    rules.stats.finesse_faults
}

#[test]
fn each_press_over_the_fewest_is_a_fault() {
    use Kind::{I, O, S, T};
    for (kind, keys, wanted) in [
        (T, "", 0),
        (T, "lr", 2),
        (T, "L", 0),
        (T, "lll", 2),
        (T, "ll", 0),
        (O, "lll", 1),
        (O, "Lr", 0),
        (O, "x", 1),
        (T, "xxx", 2),
        (T, "xx", 0),
        (T, "a", 0),
        (T, "aax", 2),
        (S, "xx", 2),
        (S, "zr", 1),
        (I, "Lz", 0),
        (I, "Lzl", 1),
        (T, "v", 0),
        (T, "lrh", 0),
        (T, "<<<", 0),
    ] {
        assert_eq!(faults(&[], kind, keys), wanted, "{kind:?} {keys}");
    }
}

#[test]
fn a_tuck_is_held_to_the_best_path_that_sinks() {
    let ledge = ["JJJJ......", "..........", ".........."];
    assert_eq!(["vL", "vllll"].map(|keys| faults(&ledge, Kind::O, keys)), [0, 3]);
}

#[test]
fn tetrises_combos_and_splits_are_counted() {
    let mut rules = dealt(json!({ "mode": "sprint" }));
    for lines in [4, 1, 2] {
        rules.set_board(Board::from_text(&vec!["OOOOOOOOO."; lines]).unwrap());
        rules.put(piece(Kind::I, 7, 10, 1));
        rules.elapse(100 * MS);
        rules.apply(Action::HardDrop);
    }
    let stats = json!({ "pieces": 3, "keys": 3, "finesseFaults": 0, "tetrisLines": 4, "bestCombo": 2 });
    assert_eq!(rules.state()["stats"], stats);
    assert_eq!(rules.stats.splits_ms, [100, 100, 100, 100, 200, 300, 300]);
}

#[test]
fn the_pace_of_a_long_game_fits_its_plot_and_shows_a_change() {
    let mut rules = dealt(json!({ "mode": "zen" }));
    for gap_ms in [[1000; 128].to_vec(), [500; 250].to_vec()].concat() {
        rules.apply(Action::HardDrop);
        rules.elapse(gap_ms * MS);
    }
    let pace: Vec<_> = rules.stats.pace(rules.played_us).collect();
    assert_eq!(pace, [[1.0; 8], [2.0; 8]].concat());
    assert_eq!(restored(&rules, |_| ()).unwrap().stats, rules.stats);
}

#[test]
fn a_checkpoint_with_no_statistics_loads_and_one_with_wild_ones_does_not() {
    let mut rules = started();
    place_well(&mut rules);
    let without = restored(&rules, |snapshot| _ = snapshot.as_object_mut().unwrap().remove("stats"));
    assert_eq!(without.unwrap().hash(), rules.hash());
    for (field, value) in [("paceDoublings", 200), ("pieces", u32::MAX), ("tetrisLines", 4)] {
        assert!(restored(&rules, |snapshot| snapshot["stats"][field] = value.into()).is_err(), "{field}");
    }
}
