use super::*;

fn grounded_t() -> Rules {
    scene(&[], piece(Kind::T, 3, -1, 0))
}

fn wiggle(rules: &mut Rules, count: usize) {
    rules.apply(Action::Shift([Side::Left, Side::Right][count % 2]));
}

fn assert_locks_after(rules: &mut Rules, elapsed_us: u64) {
    let before = locked_cells(rules);
    rules.elapse(elapsed_us - 1);
    assert_eq!(locked_cells(rules), before, "it locked early");
    rules.elapse(1);
    assert_eq!(locked_cells(rules), before + 4, "it locked late");
}

#[test]
fn gravity_follows_the_curve_and_stops_rising_at_level_20() {
    for level in 1..=25 {
        let steps = f64::from(level.min(20) - 1);
        let row_us = ((0.8 - 0.007 * steps).powf(steps) * 1e6).round() as u64;
        let mut rules = scene(&[], piece(Kind::O, 4, 10, 0));
        rules.score.lines = (level - 1) * 10;
        rules.elapse(3 * row_us - 1);
        assert_eq!(origin(&rules).1, 8, "level {level}");
        rules.elapse(1);
        assert_eq!(origin(&rules).1, 7, "level {level}");
    }
}

#[test]
fn soft_drop_moves_at_once_and_then_at_20_times_gravity() {
    let mut rules = scene(&[], piece(Kind::O, 4, 15, 0));
    rules.apply(Action::PressSoftDrop);
    rules.elapse(250 * MS);
    assert_eq!((origin(&rules).1, rules.score.points), (9, 6));
    rules.apply(Action::ReleaseSoftDrop);
    rules.elapse(1000 * MS);
    assert_eq!((origin(&rules).1, rules.score.points), (8, 6));
}

#[test]
fn a_grounded_piece_locks_after_half_a_second() {
    assert_locks_after(&mut grounded_t(), 500 * MS);
}

#[test]
fn fifteen_moves_reset_the_lock_and_the_sixteenth_does_not() {
    let mut rules = grounded_t();
    for count in 0..16 {
        rules.elapse(400 * MS);
        wiggle(&mut rules, count);
    }
    assert_locks_after(&mut rules, 100 * MS);
}

#[test]
fn a_turn_resets_the_lock_and_a_blocked_move_does_not() {
    let mut rules = scene(&[], piece(Kind::O, 0, 0, 0));
    rules.elapse(400 * MS);
    rules.apply(Action::Turn(Turn::Clockwise));
    rules.elapse(400 * MS);
    rules.apply(Action::Shift(Side::Left));
    assert_locks_after(&mut rules, 100 * MS);
}

#[test]
fn moves_in_the_air_use_no_resets() {
    let mut rules = scene(&[], piece(Kind::T, 3, 0, 0));
    (0..30).for_each(|count| wiggle(&mut rules, count));
    rules.elapse(1400 * MS);
    wiggle(&mut rules, 0);
    assert_locks_after(&mut rules, 500 * MS);
}

#[test]
fn a_new_lowest_row_restarts_the_timer_but_refills_nothing() {
    let mut rules = scene(&["OOOO......"], piece(Kind::O, 3, 1, 0));
    (0..16).for_each(|count| wiggle(&mut rules, count));
    rules.elapse(400 * MS);
    rules.apply(Action::Shift(Side::Right));
    rules.elapse(1000 * MS - 1);
    assert_eq!(origin(&rules), (4, 1), "gravity did not build up on the ledge");
    rules.elapse(1 + 300 * MS);
    rules.apply(Action::Shift(Side::Right));
    assert_locks_after(&mut rules, 200 * MS);
}

#[test]
fn leaving_the_ground_pauses_the_timer() {
    let mut rules = scene(&["OOOO......"], piece(Kind::O, 3, 1, 0));
    (0..16).for_each(|count| wiggle(&mut rules, count));
    rules.elapse(300 * MS);
    rules.apply(Action::Shift(Side::Right));
    rules.elapse(900 * MS);
    rules.apply(Action::Shift(Side::Left));
    assert_locks_after(&mut rules, 200 * MS);
}

#[test]
fn a_held_key_moves_at_once_then_after_170_ms_then_every_50() {
    let mut rules = scene(&[], piece(Kind::O, 0, 15, 0));
    rules.apply(Action::PressShift(Side::Right));
    for (wait_us, x) in [(170 * MS, 2), (50 * MS, 3), (50 * MS, 4)] {
        rules.elapse(wait_us - 1);
        assert_eq!(origin(&rules).0, x - 1);
        rules.elapse(1);
        assert_eq!(origin(&rules).0, x);
    }
    rules.apply(Action::ReleaseShift(Side::Right));
    rules.elapse(500 * MS);
    assert_eq!(origin(&rules).0, 4);
}

#[test]
fn the_latest_side_wins_and_releasing_it_resumes_the_other() {
    let mut rules = scene(&[], piece(Kind::O, 4, 15, 0));
    rules.apply(Action::PressShift(Side::Left));
    rules.apply(Action::PressShift(Side::Right));
    rules.elapse(220 * MS);
    assert_eq!(origin(&rules).0, 6);
    rules.apply(Action::ReleaseShift(Side::Right));
    rules.elapse(220 * MS);
    assert_eq!(origin(&rules).0, 4);

    // Letting go of the earlier side leaves the latest one's charge alone.
    rules.apply(Action::PressShift(Side::Right));
    rules.elapse(100 * MS);
    rules.apply(Action::ReleaseShift(Side::Left));
    rules.elapse(70 * MS);
    rules.apply(Action::ReleaseShift(Side::Right));
    rules.elapse(400 * MS);
    assert_eq!(origin(&rules).0, 6);
}

#[test]
fn the_charge_carries_over_to_the_next_piece() {
    let mut rules = started();
    rules.apply(Action::PressShift(Side::Left));
    rules.elapse(170 * MS);
    rules.apply(Action::HardDrop);
    let spawn_x = origin(&rules).0;
    rules.elapse(100 * MS);
    assert_eq!(origin(&rules).0, spawn_x - 2);
}
