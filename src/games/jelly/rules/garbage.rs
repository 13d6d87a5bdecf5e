//! Dig's rows of garbage, each with one hole.

use serde::{Deserialize, Serialize};

use super::{Board, COLS};
use crate::random::Random;

/// The rest wait under the floor.
const MAX_ROWS_IN_CASE: u32 = 10;

/// Its JSON is part of a checkpoint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Garbage {
    random: Random,
    last_hole: u32,
    rows_dealt: u32,
    pub rows_cleared: u32,
}

impl Garbage {
    /// Its stream is neither of the bag's two.
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed).sibling().sibling();
        Self { last_hole: random.below(COLS as u32), random, rows_dealt: 0, rows_cleared: 0 }
    }

    /// Pushes in a row from below if one of `all_rows` is due, and returns its hole. That is never under the last.
    pub fn raise(&mut self, all_rows: u32, board: &mut Board) -> Option<i32> {
        if self.rows_dealt >= all_rows.min(self.rows_cleared + MAX_ROWS_IN_CASE) || !board.has_room_to_rise()
        {
            return None;
        }
        self.rows_dealt += 1;
        self.last_hole = (self.last_hole + 1 + self.random.below(COLS as u32 - 1)) % COLS as u32;
        board.push_garbage(self.last_hole as i32);
        Some(self.last_hole as i32)
    }

    pub fn is_sound(&self, all_rows: u32, board: &Board) -> bool {
        self.last_hole < COLS as u32
            && self.rows_dealt <= all_rows
            && self.rows_dealt.checked_sub(self.rows_cleared) == Some(board.garbage_rows().count())
    }

    pub fn fingerprint_words(&self) -> [u64; 4] {
        [self.random.peek(), self.last_hole.into(), self.rows_dealt.into(), self.rows_cleared.into()]
    }
}
