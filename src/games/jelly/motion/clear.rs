//! The timeline of a line clear: the rows swell together, then pop from the bottom up.

use crate::games::jelly::rules::RowSet;
use crate::math::smoothstep;

pub const SWELL_SECONDS: f32 = 0.15;
pub const POP_GAP_SECONDS: f32 = 0.04;
/// A melting row bulges for this long before it gives way.
const MELT_ROW_SECONDS: f32 = 0.04;
const ROW_GRAVITY_CELLS_PER_S2: f32 = 130.0;

/// How long the rows above a clear take to fall this far.
pub fn drop_seconds(cells: f32) -> f32 {
    (2.0 * cells / ROW_GRAVITY_CELLS_PER_S2).sqrt()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clear {
    pub rows: RowSet,
    pub golden: bool,
    /// It runs out in drips, and does not pop.
    pub is_melt: bool,
    gap_seconds: f32,
    /// The time since the swelling began. Negative while the piece that fills the rows is still landing.
    seconds: f32,
    popped: u32,
}

impl Clear {
    pub fn new(rows: RowSet, golden: bool, delay_seconds: f32, gap_seconds: f32) -> Self {
        Self { rows, golden, is_melt: false, gap_seconds, seconds: -delay_seconds, popped: 0 }
    }

    /// Of the lowest row alone.
    pub fn melt() -> Self {
        Self {
            is_melt: true,
            ..Self::new([0].into_iter().collect(), false, MELT_ROW_SECONDS - SWELL_SECONDS, 0.0)
        }
    }

    pub fn elapse(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    /// Takes the next row that is due to pop, if there is one.
    pub fn pop_due(&mut self) -> Option<i32> {
        let due = self.seconds >= SWELL_SECONDS + self.gap_seconds * self.popped as f32;
        let row = self.rows.iter().nth(self.popped as usize).filter(|_| due)?;
        self.popped += 1;
        Some(row)
    }

    pub fn until_first_pop_seconds(&self) -> f32 {
        SWELL_SECONDS - self.seconds
    }

    pub fn is_done(&self) -> bool {
        self.popped == self.rows.count()
    }

    pub fn is_tetris(&self) -> bool {
        self.rows.count() >= 4
    }

    /// How swollen a row will be `ahead_seconds` from now, from 0 to 1.
    pub fn swell(&self, row: i32, ahead_seconds: f32) -> f32 {
        // Eased out, so that a slow display still catches most of it.
        let eased = 2.0 * smoothstep(-SWELL_SECONDS, SWELL_SECONDS, self.seconds + ahead_seconds) - 1.0;
        let sign = if self.is_melt { -1.0 } else { 1.0 };
        if self.rows.contains(row) { sign * eased.max(0.0) } else { 0.0 }
    }
}
