//! The stretch of time that a capture covers.

#[derive(Clone, Copy)]
pub struct Clip {
    pub start_us: u64,
    /// How long it takes to watch.
    pub length_us: u64,
    pub fps: u32,
    /// The seconds of the game in each of its own.
    pub speed: f64,
}

impl Clip {
    /// The number of frames. The end is left out, so that a loop does not show its first frame twice.
    pub fn frames(self) -> u32 {
        (self.length_us * u64::from(self.fps)).div_ceil(1_000_000).max(1) as u32
    }

    /// A frame's time. It is rounded to a microsecond as `--t` is, so that a still of it has the same bytes.
    pub fn time_us(self, frame: u32) -> u64 {
        self.start_us + (f64::from(frame) * 1e6 * self.speed / f64::from(self.fps)).round() as u64
    }
}
