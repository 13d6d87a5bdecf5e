//! What a game is played for: when it ends, and how it is scored.

use serde::{Deserialize, Serialize};

pub const SPRINT_LINES: u32 = 40;
pub const ULTRA_US: u64 = 120_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    /// Play goes on until the case is full.
    #[default]
    Marathon,
    Sprint,
    Ultra,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Scoring {
    #[default]
    Classic,
    /// Also scores T-spins, back-to-back clears and perfect clears.
    Modern,
}

/// A mode and a way of scoring. Each pair has its own best result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contest {
    pub mode: Mode,
    pub scoring: Scoring,
}
