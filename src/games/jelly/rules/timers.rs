//! What time does: gravity, the lock delay, auto-repeat and the Ultra's clock.

use glam::IVec2;

use super::{LOCK_DELAY_US, POINTS_PER_SOFT_ROW, Rules};

impl Rules {
    fn row_us(&self) -> u64 {
        self.score.gravity_us() / if self.soft_dropping { self.handling.soft_drop.max(1).into() } else { 1 }
    }

    /// Without gravity, a piece sinks only in a soft drop and locks only in a hard one.
    fn is_pulled(&self) -> bool {
        (self.contest.has_gravity && !self.is_waiting) || (self.soft_dropping && !self.is_grounded())
    }

    /// Whether time can move nothing until the player acts.
    pub fn is_at_rest(&self) -> bool {
        let is_free =
            |side| self.piece().is_some_and(|piece| self.board.fits(&piece.moved(IVec2::X * side as i32)));
        !self.is_pulled() && !self.auto_shift.held().is_some_and(is_free)
    }

    fn run_clocks(&mut self, elapsed_us: u64) {
        self.played_us += elapsed_us;
        self.guarded_us = self.guarded_us.saturating_sub(elapsed_us);
    }

    /// Lets time pass, from one timer to the next, so that how it is sliced changes nothing.
    pub(super) fn run_for(&mut self, mut remaining_us: u64) {
        while remaining_us > 0 && self.falling.is_some() {
            if self.is_at_rest() {
                self.auto_shift.skip(remaining_us, self.handling);
                return self.run_clocks(remaining_us);
            }
            let (grounded, is_pulled, row_us) = (self.is_grounded(), self.is_pulled(), self.row_us());
            let until_repeat_us = self.auto_shift.until_repeat_us(self.handling).unwrap_or(u64::MAX);
            let mut slice_us = remaining_us.min(until_repeat_us).min(self.left_us().unwrap_or(u64::MAX));
            if let Some(falling) = self.falling.as_mut().filter(|_| is_pulled) {
                let (timer_us, limit_us) = match grounded {
                    true => (&mut falling.grounded_us, LOCK_DELAY_US),
                    false => (&mut falling.since_fall_us, row_us),
                };
                slice_us = slice_us.min(limit_us.saturating_sub(*timer_us));
                *timer_us += slice_us;
            }
            remaining_us -= slice_us;
            self.run_clocks(slice_us);

            // A repeat comes first, so that one due at the same instant can still save the piece.
            if let Some(side) = self.auto_shift.elapse(slice_us, self.handling) {
                self.shift(side);
            }
            self.rush();
            let Some(falling) = self.falling.filter(|_| is_pulled) else { continue };
            if !self.is_grounded() && falling.since_fall_us >= row_us {
                self.fall(if self.soft_dropping { POINTS_PER_SOFT_ROW } else { 0 });
            } else if self.is_grounded() && falling.grounded_us >= LOCK_DELAY_US {
                self.lock(falling.piece, None);
                self.guarded_us = self.handling.guard_us();
            }
            self.rush();
            if self.left_us() == Some(0) && !self.over {
                self.finish();
            }
        }
    }
}
