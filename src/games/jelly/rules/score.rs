//! Points, combos, levels and the gravity that goes with them.

const POINTS_FOR_LINES: [u64; 5] = [0, 100, 300, 500, 800];
const POINTS_PER_COMBO: u64 = 50;
const LINES_PER_LEVEL: u32 = 10;

/// `(0.8 - 0.007 (level - 1)) ^ (level - 1)` seconds a row, as a table so that rules stay integers.
const GRAVITY_US: [u64; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: u64,
    pub lines: u32,
    /// How many pieces in a row have cleared something.
    pub streak: u32,
}

impl Score {
    pub fn level(&self) -> u32 {
        self.lines / LINES_PER_LEVEL + 1
    }

    /// The first clear of a streak is combo 0.
    pub fn combo(&self) -> u32 {
        self.streak.saturating_sub(1)
    }

    pub fn gravity_us(&self) -> u64 {
        GRAVITY_US[(self.level() as usize).min(GRAVITY_US.len()) - 1]
    }

    /// Scores a lock, at the level before it.
    pub fn add_lock(&mut self, lines: u32, golden: bool) {
        self.streak = if lines == 0 { 0 } else { self.streak + 1 };
        // Only an edited board can clear more than four.
        let base = POINTS_FOR_LINES[lines.min(4) as usize] + POINTS_PER_COMBO * u64::from(self.combo());
        self.points += base * u64::from(self.level()) * if golden { 2 } else { 1 };
        self.lines += lines;
    }
}
