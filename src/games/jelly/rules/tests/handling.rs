use super::*;

fn handled(handling: Handling, rows: &[&str], piece: Piece) -> Rules {
    let mut rules = scene(rows, piece);
    rules.apply(Action::Handle(handling));
    rules
}

#[test]
fn das_and_arr_are_the_players() {
    let mut rules =
        handled(Handling { das_ms: 100, arr_ms: 20, ..Handling::STANDARD }, &[], piece(Kind::O, 0, 10, 0));
    rules.apply(Action::PressShift(Side::Right));
    let columns = [99, 1, 19, 1, 40].map(|ms| {
        rules.elapse(ms * MS);
        origin(&rules).0
    });
    assert_eq!(columns, [1, 2, 2, 3, 5]);
}

#[test]
fn an_arr_of_0_keeps_each_piece_against_the_wall() {
    let mut rules = handled(Handling { arr_ms: 0, ..Handling::STANDARD }, &[], piece(Kind::I, 3, 10, 0));
    let leftmost = |rules: &Rules| sorted(rules.piece().unwrap().cells())[0].0;
    rules.apply(Action::PressShift(Side::Left));
    rules.elapse(169 * MS);
    assert_eq!(leftmost(&rules), 2);
    rules.elapse(MS);
    assert_eq!(leftmost(&rules), 0);
    for action in [Action::Turn(Turn::Clockwise), Action::HardDrop, Action::Hold] {
        rules.apply(action);
        assert_eq!(leftmost(&rules), 0, "{action:?}");
    }
    rules.apply(Action::ReleaseShift(Side::Left));
    rules.apply(Action::HardDrop);
    assert!(leftmost(&rules) >= 3);
}

#[test]
fn a_slide_to_the_wall_uses_one_lock_reset() {
    let mut rules = handled(Handling { arr_ms: 0, ..Handling::STANDARD }, &[], piece(Kind::O, 0, 0, 0));
    rules.apply(Action::PressShift(Side::Right));
    rules.elapse(200 * MS);
    assert_eq!((origin(&rules), rules.falling.unwrap().lock_resets), ((8, 0), 2));
}

#[test]
fn soft_drop_has_a_speed_and_an_instant_one_does_not_lock() {
    let mut rules = handled(Handling { soft_drop: 5, ..Handling::STANDARD }, &[], piece(Kind::O, 4, 12, 0));
    rules.apply(Action::PressSoftDrop);
    rules.elapse(400 * MS);
    assert_eq!(origin(&rules), (4, 9));
    rules.apply(Action::Handle(Handling { soft_drop: 0, ..Handling::STANDARD }));
    rules.elapse(499 * MS);
    assert_eq!((origin(&rules), rules.score.points, locked_cells(&rules)), ((4, 0), 12, 0));
}

#[test]
fn the_guard_ignores_a_hard_drop_just_after_a_lock_and_never_after_a_drop() {
    let mut rules = handled(Handling { guard_ms: 200, ..Handling::STANDARD }, &[], piece(Kind::O, 0, 0, 0));
    let cells = [500 + 199, 1, 0].map(|ms| {
        rules.elapse(ms * MS);
        rules.apply(Action::HardDrop);
        locked_cells(&rules)
    });
    assert_eq!(cells, [4, 8, 12]);
}

#[test]
fn no_handling_lets_the_slicing_of_time_matter() {
    for (das_ms, arr_ms, soft_drop) in [(0, 0, 0), (0, 7, 1), (90, 0, 40), (u16::MAX, u16::MAX, u16::MAX)] {
        let [whole, sliced] = [3000, 1].map(|slice_ms| {
            let contest = Contest { mode: Mode::Ultra, scoring: Scoring::Modern, ..Contest::STANDARD };
            let mut rules = Rules::with(4, contest, Handling { das_ms, arr_ms, soft_drop, guard_ms: 300 });
            for action in [
                Action::Start,
                Action::PressSoftDrop,
                Action::PressShift(Side::Left),
                Action::HardDrop,
                Action::PressShift(Side::Right),
            ] {
                rules.apply(action);
                (0..3000 / slice_ms).for_each(|_| rules.elapse(slice_ms * MS));
            }
            rules.hash()
        });
        assert_eq!(whole, sliced);
    }
}
