//! New garbage swells up from the floor, and lifts the stack on it.

use glam::{Mat2, Vec2};

use super::pose::Corner;
use crate::physics::{Spring, Tuning};

const RISE: Tuning = Tuning::new(3.6, 0.5);
const FLATTEST: f32 = 0.05;

#[derive(Clone, Copy, Default)]
pub struct Rise {
    /// The height of the new rows, and how much of it they have yet to gain.
    rows: f32,
    short_cells: Spring,
}

impl Rise {
    pub fn add_row(&mut self) {
        self.rows = 1.0 + if self.is_still() { 0.0 } else { self.rows };
        self.short_cells.shift(1.0);
    }

    pub fn step(&mut self, liveliness: f32) {
        self.short_cells.step(0.0, RISE.calmed(1.0 - liveliness));
    }

    pub fn is_still(&self) -> bool {
        self.short_cells.rests_at(0.0)
    }

    pub fn bend(&self, corner: Corner, blend: f32) -> Corner {
        if self.is_still() {
            return corner;
        }
        let height = (1.0 - self.short_cells.at(blend) / self.rows).max(FLATTEST);
        let strain =
            Mat2::from_diagonal(Vec2::new(1.0, if corner.at.y < self.rows - 0.5 { height } else { 1.0 }));
        corner.bent(corner.at - Vec2::Y * corner.at.y.min(self.rows) * (1.0 - height), strain)
    }
}
