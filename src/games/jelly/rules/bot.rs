//! A bot that stacks well enough to finish any mode, for tests and benchmarks.

use super::{Action, COLS, ROWS, Rules, Settings, Side, Turn};
use crate::replay::{Recorded, Recording};
use crate::rules::Ruleset;

/// A low stack is good, and so is one with few edges between full and empty cells, no deep wells, and little
/// over its gaps.
fn badness(rules: &Rules) -> u32 {
    let mut rows = [1 | 1 << (COLS + 1); ROWS];
    rules.board.cells().for_each(|(at, _)| rows[at.y as usize] |= 2u32 << at.x);
    let across: u32 = rows.iter().map(|row| (row ^ row >> 1).count_ones()).sum();
    let down: u32 = rows.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
    let (mut gaps, mut wells, mut above, mut well_depths) = (0, 0, 0, [0; COLS]);
    for row in rows.iter().rev() {
        gaps += 13 * (above & !row).count_ones() + 24 * u32::from(above & !row != 0);
        for (column, depth) in well_depths.iter_mut().enumerate() {
            *depth = if row >> column & 0b111 == 0b101 && above & 2 << column == 0 { *depth + 1 } else { 0 };
            wells += *depth;
        }
        above |= row;
    }
    let heights: i32 = rules.board.cells().map(|(at, _)| at.y).sum();
    2 * heights as u32 + 9 * across + 20 * down + 10 * wells + gaps
}

/// The hold, turns and shifts that put a piece over its best place.
pub fn best_moves(rules: &Rules) -> Vec<Action> {
    let plans = (0..4).flat_map(|turns| (-5i32..=5).map(move |columns| (turns, columns)));
    let plans = plans.map(|(turns, columns)| {
        let shift = Action::Shift(if columns < 0 { Side::Left } else { Side::Right });
        [vec![Action::Turn(Turn::Clockwise); turns], vec![shift; columns.unsigned_abs() as usize]].concat()
    });
    let plans = plans.flat_map(|plan| [[&[Action::Hold], &plan[..]].concat(), plan]);
    let cost = |plan: &Vec<Action>| {
        // With no more garbage, which would make any clear look better than it is.
        let mut tried = Rules { garbage: None, ..rules.clone() };
        plan.iter().chain([&Action::HardDrop]).for_each(|&action| tried.apply(action));
        (badness(&tried), plan.len())
    };
    plans.min_by_key(cost).expect("there are plans")
}

/// A game of at most this many pieces, at about two a second.
pub fn play(settings: Settings, pieces: u64) -> Recorded<Rules> {
    let mut rules = Recorded::new(settings.deal(7).unwrap(), settings, 7);
    rules.apply(Action::Start);
    for _ in 0..pieces {
        if rules.status().is_over {
            break;
        }
        // It moves a piece in no time, which the fastest levels would not otherwise allow.
        best_moves(&rules).into_iter().for_each(|action| rules.apply(action));
        rules.elapse(499_000);
        rules.apply(Action::HardDrop);
        while rules.next_event().is_some() {}
    }
    rules
}
