use super::*;

/// Locks an I at the foot of a well that is `lines` deep, and returns the points that it earned.
fn clear(rules: &mut Rules, lines: usize, golden: bool) -> u64 {
    let before = rules.score.points;
    rules.set_board(Board::from_text(&vec!["OOOOOOOOO."; lines]).unwrap());
    assert!(rules.put(Piece { gummy: Gummy { kind: Kind::I, golden }, ..piece(Kind::I, 7, 0, 1) }));
    rules.apply(Action::HardDrop);
    rules.score.points - before
}

#[test]
fn lines_score_100_300_500_and_800_times_the_level() {
    for level in [1, 2, 7, 25] {
        for (lines, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
            let mut rules = started();
            rules.score.lines = (level - 1) * 10;
            assert_eq!(clear(&mut rules, lines, false), points * u64::from(level));
            assert_eq!(rules.score.lines % 10, lines as u32);
        }
    }
}

#[test]
fn a_hard_drop_scores_two_a_row() {
    let mut rules = scene(&[], piece(Kind::O, 4, 12, 0));
    rules.apply(Action::HardDrop);
    assert_eq!(rules.score.points, 24);
}

#[test]
fn a_soft_drop_scores_only_the_rows_that_it_moves() {
    let mut rules = scene(&[], piece(Kind::O, 4, 2, 0));
    (0..5).for_each(|_| rules.apply(Action::StepDown));
    assert_eq!((rules.score.points, locked_cells(&rules)), (2, 0));
}

#[test]
fn combos_add_50_a_step_until_a_lock_clears_nothing() {
    let mut rules = started();
    rules.score.lines = 10;
    assert_eq!([1, 1, 2, 0, 1].map(|lines| clear(&mut rules, lines, false)), [200, 300, 800, 0, 200]);
}

#[test]
fn a_clear_scores_at_the_level_before_it() {
    let mut rules = started();
    rules.score.lines = 9;
    assert_eq!(clear(&mut rules, 4, false), 800);
    assert_eq!(rules.score.level(), 2);
    assert!(rules.drain_events().any(|event| event == Event::LevelUp(2)));
}

#[test]
fn gold_doubles_lines_and_combos_once_and_never_drops() {
    let mut rules = started();
    assert_eq!([4, 1].map(|lines| clear(&mut rules, lines, true)), [1600, 300]);

    let gold = Gummy { kind: Kind::I, golden: true };
    let mut rules = scene(&["OOOOOOOOO."], Piece { gummy: gold, ..piece(Kind::I, 7, 10, 1) });
    rules.apply(Action::HardDrop);
    assert_eq!(rules.score.points, 200 + 20);
}

#[test]
fn gold_outside_the_cleared_rows_doubles_nothing() {
    let mut rules = scene(&["OOOOOOOOO."], piece(Kind::I, 7, 0, 1));
    rules.board.place(Gummy { kind: Kind::O, golden: true }, &[IVec2::new(0, 1)]);
    rules.apply(Action::HardDrop);
    assert_eq!(rules.score.points, 100);
}

#[test]
fn rows_fall_whole_and_cut_halves_never_fuse_again() {
    let mut rules = scene(&["T.........", "ZZZZZZZZZ.", "..S.......", "JJJJJJJJJ."], piece(Kind::I, 7, 0, 1));
    rules.apply(Action::HardDrop);
    assert_eq!(rules.board.to_text()[17..], ["..........", "T........I", "..S......I"]);
    assert!(!rules.board.get(IVec2::new(9, 0)).unwrap().fused_up);
}
