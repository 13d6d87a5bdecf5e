use super::*;

const HOUR: u64 = 3_600_000 * MS;

fn zen() -> Rules {
    dealt(json!({ "mode": "zen" }))
}

/// All that an undo must bring back.
fn position(rules: &Rules) -> (Board, Option<Piece>, Option<Gummy>, Score, [Gummy; MAX_PREVIEWS]) {
    (rules.board.clone(), rules.piece(), rules.held, rules.score, rules.upcoming())
}

#[test]
fn a_piece_hangs_until_it_is_dropped_and_even_on_the_floor_locks_only_in_a_hard_drop() {
    let (mut rules, top) = (zen(), origin(&zen()));
    rules.elapse(HOUR);
    assert_eq!(origin(&rules), top);
    rules.apply(Action::PressSoftDrop);
    rules.elapse(HOUR);
    assert_eq!((rules.piece().unwrap().lowest_row(), locked_cells(&rules)), (0, 0));
    rules.apply(Action::HardDrop);
    assert_eq!((locked_cells(&rules), rules.record()), (4, None));
}

#[test]
fn a_key_that_is_held_against_a_wall_keeps_its_beat_however_time_is_sliced() {
    let [whole, sliced] = [1, 7001].map(|slices| {
        let mut rules = zen();
        rules.apply(Action::PressShift(Side::Left));
        (0..slices).for_each(|_| rules.elapse(7001 * 1237 / slices));
        rules.hash()
    });
    assert_eq!(whole, sliced);
}

#[test]
fn a_full_case_loses_its_lower_half_and_then_waits() {
    let mut rules = dealt(json!({ "mode": "zen", "gravity": true, "level": 9 }));
    let tower = [["...JJJJ..."; 10], ["...LLLL..."; 10]].concat();
    rules.set_board(Board::from_text(&tower).unwrap());
    rules.apply(Action::HardDrop);
    assert!(!rules.over && rules.events.contains(&Event::Melted));
    assert_eq!(
        (&rules.board.to_text()[10..], locked_cells(&rules)),
        (&["...JJJJ..."; 10].map(String::from)[..], 44)
    );
    let waiting = origin(&rules);
    rules.elapse(1000 * HOUR);
    assert_eq!(origin(&rules), waiting);
    rules.apply(Action::Shift(Side::Left));
    rules.elapse(100 * MS);
    assert_eq!((origin(&rules), rules.score.level()), ((waiting.0 - 1, waiting.1 - 1), 9));
}

#[test]
fn at_least_100_pieces_are_undone_and_redone_exactly_through_holds_clears_and_melts() {
    for pieces in [100, 199, 200, 330] {
        let (mut rules, mut past) = (zen(), Vec::new());
        for index in 0..pieces {
            past.push(position(&rules));
            if index % 7 == 3 {
                rules.apply(Action::Hold);
            }
            if index % 60 < 30 { place_well(&mut rules) } else { rules.apply(Action::HardDrop) }
        }
        past.push(position(&rules));
        let (undos, _) = rules.undos_and_redos();
        assert!(undos >= 100 && rules.score.lines > 10 && rules.stats.pieces == pieces);
        for wanted in past.iter().rev().skip(1).take(undos) {
            rules.apply(Action::Undo);
            assert_eq!(position(&rules), *wanted);
        }
        assert!(rules.ignores(Action::Undo));
        for wanted in &past[past.len() - undos..] {
            rules.apply(Action::Redo);
            assert_eq!(position(&rules), *wanted);
        }
        assert!(rules.ignores(Action::Redo));
    }
}

#[test]
fn a_new_piece_ends_what_could_be_redone_and_no_other_mode_has_undo() {
    let (mut rules, mut marathon) = (zen(), started());
    for action in [Action::HardDrop, Action::HardDrop, Action::Undo, Action::Undo, Action::HardDrop] {
        rules.apply(action);
        marathon.apply(action);
    }
    assert_eq!((rules.undos_and_redos(), locked_cells(&rules), locked_cells(&marathon)), ((1, 0), 4, 12));
}

#[test]
fn a_checkpoint_keeps_the_undos_and_refuses_a_history_that_leads_elsewhere() {
    let mut rules = zen();
    (0..250).for_each(|_| place_well(&mut rules));
    (0..60).for_each(|_| rules.apply(Action::Undo));
    rules.events.clear();
    let mut copy = restored(&rules, |_| ()).unwrap();
    assert!(json!(rules.snapshot()).to_string().len() < 7000);
    for action in [[Action::Redo; 90], [Action::Undo; 90], [Action::Undo; 90]].concat() {
        [&mut rules, &mut copy].into_iter().for_each(|each| each.apply(action));
        assert_eq!((position(&copy), copy.hash()), (position(&rules), rules.hash()));
    }
    for (path, value) in
        [("/zen/done", 7), ("/zen/done", 999), ("/zen/placements/0/0/0", 40), ("/zen/placements/3/1", 4)]
    {
        let why =
            restored(&rules, |snapshot| *snapshot.pointer_mut(path).unwrap() = value.into()).unwrap_err();
        assert!(why.contains("undo history"), "{path}: {why}");
    }
}
