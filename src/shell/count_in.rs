//! The 3, 2, 1 between a card and play. The rules stand still for it, so it leaves no trace in a replay.

const BEAT_US: u64 = 600_000;
const BEATS: u64 = 3;

#[derive(Default)]
pub struct CountIn {
    /// Whether no card covered the board when it was last asked.
    was_uncovered: bool,
    left_us: u64,
    told_number: Option<u8>,
}

impl CountIn {
    /// Starts as the last card goes, and stops under the next.
    pub fn follow(&mut self, is_uncovered: bool, is_wanted: impl FnOnce() -> bool) {
        if std::mem::replace(&mut self.was_uncovered, is_uncovered) != is_uncovered {
            self.left_us = if is_uncovered && is_wanted() { BEATS * BEAT_US } else { 0 };
        }
    }

    /// For a new game, which gets a count even with no card before it.
    pub fn reset(&mut self) {
        (self.was_uncovered, self.left_us) = (false, 0);
    }

    /// For a program, which is ready at once.
    pub fn skip(&mut self) {
        (self.was_uncovered, self.left_us) = (true, 0);
    }

    pub fn elapse(&mut self, elapsed_us: u64) {
        self.left_us = self.left_us.saturating_sub(elapsed_us);
    }

    pub fn is_counting(&self) -> bool {
        self.left_us > 0
    }

    /// The number to show, or none, if that has changed since the last call.
    pub fn take_change(&mut self) -> Option<Option<u8>> {
        let number = self.is_counting().then(|| self.left_us.div_ceil(BEAT_US) as u8);
        (std::mem::replace(&mut self.told_number, number) != number).then_some(number)
    }
}
