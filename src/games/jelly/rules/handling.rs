//! How held keys act, which each player may tune.

use serde::{Deserialize, Serialize};

const US_PER_MS: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Handling {
    /// The delay from pressing Left or Right to its first repeat.
    pub das_ms: u16,
    /// The time between repeats. At 0, the piece goes to the wall at once and stays against it.
    pub arr_ms: u16,
    /// A soft drop's speed, as a multiple of gravity. At 0, the piece goes to the floor at once.
    pub soft_drop: u16,
    /// How long a hard drop is ignored after a piece has locked by itself.
    pub guard_ms: u16,
}

impl Handling {
    pub const STANDARD: Self = Self { das_ms: 170, arr_ms: 50, soft_drop: 20, guard_ms: 0 };

    pub fn das_us(self) -> u64 {
        u64::from(self.das_ms) * US_PER_MS
    }

    pub fn arr_us(self) -> u64 {
        u64::from(self.arr_ms) * US_PER_MS
    }

    pub fn guard_us(self) -> u64 {
        u64::from(self.guard_ms) * US_PER_MS
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self::STANDARD
    }
}
