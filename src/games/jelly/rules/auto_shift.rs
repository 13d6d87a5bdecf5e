//! Held Left and Right: the delay (DAS) and the repeat (ARR).

use super::Handling;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Left = -1,
    Right = 1,
}

/// Its JSON is part of a checkpoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AutoShift {
    /// The side that was pressed last, which is the one that repeats.
    latest: Option<Side>,
    /// The other side, if it is still held, which takes over when the latest is let go.
    waiting: Option<Side>,
    until_repeat_us: u64,
}

impl AutoShift {
    pub fn press(&mut self, side: Side, handling: Handling) {
        self.waiting = self.latest.filter(|&held| held != side).or(self.waiting);
        self.latest = Some(side);
        self.until_repeat_us = handling.das_us();
    }

    pub fn release(&mut self, side: Side, handling: Handling) {
        if self.latest == Some(side) {
            self.latest = self.waiting.take();
            self.until_repeat_us = if self.latest.is_some() { handling.das_us() } else { 0 };
        } else {
            self.waiting = None;
        }
    }

    /// The side whose wall the piece is pinned to: the held side, once DAS is over, when ARR is 0.
    pub fn pinned(&self, handling: Handling) -> Option<Side> {
        self.latest.filter(|_| self.until_repeat_us == 0 && handling.arr_ms == 0)
    }

    pub fn until_repeat_us(&self, handling: Handling) -> Option<u64> {
        self.latest.filter(|_| self.pinned(handling).is_none()).map(|_| self.until_repeat_us)
    }

    /// Lets time pass, no further than the next repeat, and returns the side if that fell due.
    pub fn elapse(&mut self, elapsed_us: u64, handling: Handling) -> Option<Side> {
        let side = self.until_repeat_us(handling).and(self.latest)?;
        self.until_repeat_us -= elapsed_us;
        (self.until_repeat_us == 0 && handling.arr_ms > 0).then(|| {
            self.until_repeat_us = handling.arr_us();
            side
        })
    }

    pub fn held(&self) -> Option<Side> {
        self.latest
    }

    /// Lets any length of time pass, in which its repeats move nothing.
    pub fn skip(&mut self, elapsed_us: u64, handling: Handling) {
        let Some(until_repeat_us) = self.until_repeat_us(handling) else { return };
        self.until_repeat_us = match elapsed_us.checked_sub(until_repeat_us) {
            None => until_repeat_us - elapsed_us,
            Some(over_us) => handling.arr_us() - over_us.checked_rem(handling.arr_us()).unwrap_or(0),
        };
    }

    pub fn is_sound(&self, longest_delay_us: u64) -> bool {
        self.until_repeat_us <= longest_delay_us && (self.latest.is_some() || *self == Self::default())
    }

    pub fn fingerprint_words(&self) -> [u64; 3] {
        let word = |side: Option<Side>| side.map_or(0, |side| side as i64 as u64);
        [word(self.latest), word(self.waiting), self.until_repeat_us]
    }
}
