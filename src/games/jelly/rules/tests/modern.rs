use super::*;

const MODERN: Contest = Contest { scoring: Scoring::Modern, ..Contest::STANDARD };

fn game(contest: Contest, level: u32) -> Rules {
    let mut rules = Rules::with(1, contest, Handling::STANDARD);
    rules.start();
    rules.score.lines = (level - 1) * 10;
    rules
}

/// The points for turning a piece and dropping it, with no combo.
fn play(rules: &mut Rules, rows: &[&str], piece: Piece, turns: &[Turn]) -> u64 {
    let before = rules.score.points;
    rules.score.streak = 0;
    rules.set_board(Board::from_text(rows).unwrap());
    assert!(rules.put(piece));
    turns.iter().for_each(|&turn| rules.apply(Action::Turn(turn)));
    rules.apply(Action::HardDrop);
    rules.score.points - before
}

fn t_spin(rules: &mut Rules, lines: usize) -> u64 {
    let slot = [
        ["OO........", "O...OOOOO.", "OO.OOOOOO."],
        ["OO........", "O...OOOOO.", "OO.OOOOOOO"],
        ["OO........", "O...OOOOOO", "OO.OOOOOOO"],
    ];
    let triple = ["OO........", "O.........", "O.OOOOOOOO", "O..OOOOOOO", "O.OOOOOOOO"];
    match slot.get(lines) {
        Some(rows) => play(rules, rows, piece(Kind::T, 1, 0, 1), &[Turn::Clockwise]),
        None => play(rules, &triple, piece(Kind::T, 1, 2, 0), &[Turn::Clockwise]),
    }
}

fn mini(rules: &mut Rules, lines: usize) -> u64 {
    match lines {
        0 => play(rules, &[".OOOOOOOO."], piece(Kind::T, 0, 0, 0), &[Turn::Clockwise]),
        1 => play(rules, &[".OOOOOOOOO"], piece(Kind::T, 0, 0, 0), &[Turn::Clockwise]),
        _ => {
            // As if it had been kicked two rows down.
            let rows = ["..OO......", "..OOOOOOOO", ".OOOOOOOOO"];
            rules.set_board(Board::from_text(&rows).unwrap());
            rules.put(piece(Kind::T, -1, 0, 1));
            rules.falling.as_mut().unwrap().last_kick = Some(3);
            rules.apply(Action::HardDrop);
            rules.score.points
        }
    }
}

/// An upright I into a well, with a cell left over.
fn well(rules: &mut Rules, lines: usize) -> u64 {
    let rows = [vec!["O........."], vec!["OOOOOOOOO."; lines]].concat();
    play(rules, &rows, piece(Kind::I, 7, 0, 1), &[])
}

fn perfect(rules: &mut Rules, lines: usize) -> u64 {
    match lines {
        1 => play(rules, &["....OOOOOO"], piece(Kind::I, 0, -2, 0), &[]),
        2 => play(rules, &["..OOOOOOOO"; 2], piece(Kind::O, 0, 0, 0), &[]),
        3 => play(rules, &["..OOOOOOOO", ".OOOOOOOOO", ".OOOOOOOOO"], piece(Kind::J, -1, 0, 1), &[]),
        _ => play(rules, &["OOOOOOOOO."; 4], piece(Kind::I, 7, 0, 1), &[]),
    }
}

#[test]
fn t_spins_score_400_800_1200_and_1600_times_the_level() {
    for level in [1, 3] {
        let points = [0, 1, 2, 3].map(|lines| t_spin(&mut game(MODERN, level), lines));
        assert_eq!(points, [400, 800, 1200, 1600].map(|points| points * u64::from(level)));
    }
}

#[test]
fn minis_score_100_200_and_400_times_the_level() {
    for level in [1, 3] {
        let points = [0, 1, 2].map(|lines| mini(&mut game(MODERN, level), lines));
        assert_eq!(points, [100, 200, 400].map(|points| points * u64::from(level)));
    }
}

#[test]
fn the_last_kick_makes_a_mini_full() {
    let board = Board::from_text(&["O.........", "..........", "O.O......."]).unwrap();
    let spins = [0, 3, 4].map(|kick| Spin::of(piece(Kind::T, 0, 0, 1), kick, &board));
    assert_eq!(spins, [Some(Spin::Mini), Some(Spin::Mini), Some(Spin::Full)]);
    assert_eq!(Spin::of(piece(Kind::S, 0, 0, 1), 0, &board), None);
}

#[test]
fn a_t_that_is_moved_or_falls_after_its_turn_is_no_spin() {
    let rows = ["OO........", "O...OOOOOO", "OO.OOOOOOO"];
    assert_eq!(play(&mut game(MODERN, 1), &rows, piece(Kind::T, 1, 0, 2), &[]), 300);
    let rules = &mut game(MODERN, 1);
    rules.set_board(Board::from_text(&[".OOOOOOOOO"]).unwrap());
    rules.put(piece(Kind::T, -1, 5, 1));
    [
        Action::Turn(Turn::Clockwise),
        Action::Turn(Turn::Counterclockwise),
        Action::Shift(Side::Left),
        Action::HardDrop,
    ]
    .into_iter()
    .for_each(|action| rules.apply(action));
    assert_eq!(rules.score.points, 100 + 2 * 5);
}

#[test]
fn back_to_back_is_half_as_much_again_until_a_plain_clear() {
    let rules = &mut game(MODERN, 2);
    let mut at_level_2 = |play: &dyn Fn(&mut Rules) -> u64| {
        rules.score.lines = 10;
        play(rules)
    };
    let points = [
        at_level_2(&|rules| well(rules, 4)),
        at_level_2(&|rules| well(rules, 4)),
        at_level_2(&|rules| t_spin(rules, 0)),
        at_level_2(&|rules| well(rules, 0)),
        at_level_2(&|rules| t_spin(rules, 2)),
        at_level_2(&|rules| mini(rules, 1)),
        at_level_2(&|rules| well(rules, 1)),
        at_level_2(&|rules| well(rules, 4)),
    ];
    assert_eq!(points, [1600, 2400, 800, 0, 3600, 600, 200, 1600]);
}

#[test]
fn perfect_clears_add_800_1200_1800_and_2000_times_the_level() {
    for level in [1, 3] {
        let points = [1, 2, 3, 4].map(|lines| perfect(&mut game(MODERN, level), lines));
        assert_eq!(
            points,
            [100 + 800, 300 + 1200, 500 + 1800, 800 + 2000].map(|points| points * u64::from(level))
        );
    }
}

#[test]
fn classic_scoring_has_none_of_it() {
    let classic = || game(Contest::STANDARD, 1);
    assert_eq!(
        [t_spin(&mut classic(), 2), mini(&mut classic(), 0), perfect(&mut classic(), 4)],
        [300, 0, 800]
    );
    let rules = &mut classic();
    assert_eq!([well(rules, 4), well(rules, 4)], [800, 800]);
}

#[test]
fn a_sprint_ends_at_its_fortieth_line_and_its_clock_stops() {
    let rules = &mut game(Contest { mode: Mode::Sprint, ..MODERN }, 4);
    rules.elapse(1234 * MS);
    [4, 4, 1].into_iter().for_each(|lines| _ = well(rules, lines));
    assert!(!rules.over);
    well(rules, 1);
    rules.elapse(500 * MS);
    assert_eq!((rules.over, rules.finished, rules.played_us, rules.piece()), (true, true, 1234 * MS, None));
}

#[test]
fn an_ultra_ends_at_two_minutes_exactly() {
    let rules = &mut game(Contest { mode: Mode::Ultra, ..MODERN }, 1);
    // Left alone in the middle, the stack would reach the top first.
    rules.elapse(60_000 * MS);
    rules.set_board(Board::default());
    rules.elapse(60_000 * MS - 1);
    assert!(!rules.over);
    rules.elapse(700 * MS);
    assert_eq!((rules.finished, rules.played_us), (true, ULTRA_US));
}
