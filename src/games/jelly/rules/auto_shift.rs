//! Held Left and Right: the delay (DAS) and the repeat (ARR).

const DELAY_US: u64 = 170_000;
const REPEAT_US: u64 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Left = -1,
    Right = 1,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AutoShift {
    /// The latest press wins.
    latest: Option<Side>,
    /// The other side, if it is still held, which takes over when the latest is let go.
    waiting: Option<Side>,
    until_repeat_us: u64,
}

impl AutoShift {
    pub fn press(&mut self, side: Side) {
        self.waiting = self.latest.filter(|&held| held != side).or(self.waiting);
        self.latest = Some(side);
        self.until_repeat_us = DELAY_US;
    }

    pub fn release(&mut self, side: Side) {
        if self.latest == Some(side) {
            self.latest = self.waiting.take();
            self.until_repeat_us = if self.latest.is_some() { DELAY_US } else { 0 };
        } else {
            self.waiting = None;
        }
    }

    pub fn until_repeat_us(&self) -> Option<u64> {
        self.latest.map(|_| self.until_repeat_us)
    }

    /// Lets time pass, no further than the next repeat, and returns the side if that fell due.
    pub fn elapse(&mut self, elapsed_us: u64) -> Option<Side> {
        let side = self.latest?;
        self.until_repeat_us -= elapsed_us;
        (self.until_repeat_us == 0).then(|| {
            self.until_repeat_us = REPEAT_US;
            side
        })
    }

    pub fn fingerprint_words(&self) -> [u64; 3] {
        let word = |side: Option<Side>| side.map_or(0, |side| side as i64 as u64);
        [word(self.latest), word(self.waiting), self.until_repeat_us]
    }
}
