//! What a game is dealt with. Its JSON is part of the replay format.

use serde::{Deserialize, Serialize};

use super::{Contest, DIG_ROWS, FIRST_LEVELS, Handling, Mode, Rules, Scoring};
use crate::rules::require;

/// Added to the date for the daily's seed, so that it is no small seed's deal.
const DAILY_SEED: u64 = 0x4a45_4c4c_5900_0000;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What is standard is left out of a replay.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(skip_serializing_if = "is_default")]
    pub mode: Mode,
    #[serde(skip_serializing_if = "is_default")]
    pub scoring: Scoring,
    #[serde(skip_serializing_if = "is_default")]
    pub handling: Handling,
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub gravity: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub rows: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub day: Option<u32>,
}

impl Settings {
    pub fn contest(&self) -> Contest {
        Contest {
            mode: self.mode,
            scoring: self.scoring,
            first_level: self.level.unwrap_or(1),
            has_gravity: self.gravity || self.mode != Mode::Zen,
            garbage_rows: if self.mode == Mode::Dig { self.rows.unwrap_or(DIG_ROWS[0]) } else { 0 },
            day: self.day,
        }
    }

    pub fn deal(&self, seed: u64) -> Result<Rules, String> {
        let Self { mode, level, gravity, rows, day, .. } = *self;
        let is_level = |level| FIRST_LEVELS.contains(&level) && (level == 1 || !mode.is_timed());
        let checks = [
            (level.is_none_or(is_level), "level is for marathon and zen, from 1 to 20"),
            (!gravity || mode == Mode::Zen, "gravity is for zen"),
            (
                rows.is_none_or(|rows| mode == Mode::Dig && DIG_ROWS.contains(&rows)),
                "rows is for dig: 10, 18 or 100",
            ),
            (day.is_some() == (mode == Mode::Daily), "day is for the daily, which needs one"),
        ];
        let checked = checks.into_iter().try_for_each(|(holds, otherwise)| require(holds, otherwise));
        checked.map_err(|why| format!("its settings are wrong: {why}"))?;
        Ok(Rules::with(day.map_or(seed, |day| DAILY_SEED + u64::from(day)), self.contest(), self.handling))
    }
}
