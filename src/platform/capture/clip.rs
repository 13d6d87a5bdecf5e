//! The stretch of time that a capture covers.

#[derive(Clone, Copy)]
pub struct Clip {
    pub start_us: u64,
    pub length_us: u64,
    pub fps: u32,
}

impl Clip {
    /// The end itself is left out, so that a loop does not show its first frame twice.
    pub fn frames(self) -> u32 {
        (self.length_us * u64::from(self.fps)).div_ceil(1_000_000).max(1) as u32
    }

    /// To the nearest microsecond, as `--t` is, so that a frame has the same bytes either way.
    pub fn time_us(self, frame: u32) -> u64 {
        self.start_us + (u64::from(frame) * 1_000_000 + u64::from(self.fps / 2)) / u64::from(self.fps)
    }
}
