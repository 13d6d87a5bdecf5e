//! Points, combos, levels and the gravity that goes with them.

use super::Spin;

const POINTS_FOR_LINES: [u64; 5] = [0, 100, 300, 500, 800];
/// Points for T-spins and minis by lines cleared, in place of the points for lines. Only an edited board can
/// reach the last entries.
const POINTS_FOR_SPIN: [u64; 5] = [400, 800, 1200, 1600, 1600];
const POINTS_FOR_MINI: [u64; 5] = [100, 200, 400, 1600, 1600];
const BONUS_FOR_PERFECT: [u64; 5] = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_PERCENT: u64 = 150;
const POINTS_PER_COMBO: u64 = 50;
const LINES_PER_LEVEL: u32 = 10;

/// `(0.8 - 0.007 (level - 1)) ^ (level - 1)` seconds a row, as a table so that rules stay integers.
const GRAVITY_US: [u64; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

/// The bonuses that Modern scoring finds in a lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feat {
    pub spin: Option<Spin>,
    /// Whether this clear and the one before were each four lines or a T-spin.
    pub is_back_to_back: bool,
    /// Whether the clear left the case empty.
    pub is_perfect: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub points: u64,
    pub lines: u32,
    /// How many pieces in a row have cleared something.
    pub streak: u32,
    /// The lowest level, and the highest.
    pub levels: (u32, u32),
}

impl Score {
    pub fn new(levels: (u32, u32)) -> Self {
        Self { points: 0, lines: 0, streak: 0, levels }
    }

    pub fn level(&self) -> u32 {
        (self.lines / LINES_PER_LEVEL + 1).clamp(self.levels.0, self.levels.1)
    }

    /// The combo count, in which the first clear of a streak is 0.
    pub fn combo(&self) -> u32 {
        self.streak.saturating_sub(1)
    }

    pub fn gravity_us(&self) -> u64 {
        GRAVITY_US[(self.level() as usize).min(GRAVITY_US.len()) - 1]
    }

    /// Adds a lock's points and lines. The points use the level from before those lines.
    pub fn add_lock(&mut self, lines: u32, golden: bool, feat: Feat) {
        self.streak = if lines == 0 { 0 } else { self.streak + 1 };
        // Only an edited board can clear more than four.
        let count = lines.min(4) as usize;
        let clear = match feat.spin {
            None => POINTS_FOR_LINES[count],
            Some(Spin::Mini) => POINTS_FOR_MINI[count],
            Some(Spin::Full) => POINTS_FOR_SPIN[count],
        };
        let clear = if feat.is_back_to_back { clear * BACK_TO_BACK_PERCENT / 100 } else { clear };
        let bonus = if feat.is_perfect { BONUS_FOR_PERFECT[count] } else { 0 };
        let base = clear + bonus + POINTS_PER_COMBO * u64::from(self.combo());
        self.points += base * u64::from(self.level()) * if golden { 2 } else { 1 };
        self.lines += lines;
    }
}
