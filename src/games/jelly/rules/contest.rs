//! What a game is played for: when it ends, and how it is scored.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

const SPRINT_LINES: u32 = 40;
pub const ULTRA_US: u64 = 120_000_000;
pub const DIG_ROWS: [u32; 3] = [10, 18, 100];
pub const FIRST_LEVELS: RangeInclusive<u32> = 1..=20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    /// Play goes on until the case is full.
    #[default]
    Marathon,
    Sprint,
    Ultra,
    /// It never ends, and pieces can be taken back.
    Zen,
    /// A race through rows of garbage.
    Dig,
    /// A Sprint that is dealt by its date.
    Daily,
}

impl Mode {
    /// In the order of the stored setting, which may only grow at its end.
    pub const ALL: [Self; 6] = [Self::Marathon, Self::Sprint, Self::Ultra, Self::Zen, Self::Dig, Self::Daily];
    pub const IDS: [&str; 6] = ["marathon", "sprint", "ultra", "zen", "dig", "daily"];

    /// Whether the clock is part of its result. The others have a starting level.
    pub fn is_timed(self) -> bool {
        !matches!(self, Self::Marathon | Self::Zen)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Scoring {
    #[default]
    Classic,
    /// Also scores T-spins, back-to-back clears and perfect clears.
    Modern,
}

/// A mode with its options, and a way of scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub mode: Mode,
    pub scoring: Scoring,
    pub first_level: u32,
    /// Only Zen can be without.
    pub has_gravity: bool,
    pub garbage_rows: u32,
    /// The daily's date, in days since 1970.
    pub day: Option<u32>,
}

impl Contest {
    pub const STANDARD: Self = Self {
        mode: Mode::Marathon,
        scoring: Scoring::Classic,
        first_level: 1,
        has_gravity: true,
        garbage_rows: 0,
        day: None,
    };

    /// The lines that end a race. In Dig only those with garbage count.
    pub fn goal_lines(self) -> Option<u32> {
        match self.mode {
            Mode::Sprint | Mode::Daily => Some(SPRINT_LINES),
            Mode::Dig => Some(self.garbage_rows),
            Mode::Marathon | Mode::Ultra | Mode::Zen => None,
        }
    }

    /// The lowest level and the highest. Zen and Dig never speed up.
    pub fn levels(self) -> (u32, u32) {
        (
            self.first_level,
            if matches!(self.mode, Mode::Zen | Mode::Dig) { self.first_level } else { u32::MAX },
        )
    }
}
