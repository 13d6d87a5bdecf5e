//! A sliding game in a replay. It holds the moves as they were made, after any wait in the queue.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::hook;
use super::rules::{Direction, Move, Rules, Slide, Variant};
use crate::replay::{Recorded, Replay, Ruleset};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Slide(Direction),
    Undo,
}

pub enum Change {
    Moved(Move),
    /// This slide was taken back.
    Undid(Slide),
}

impl Ruleset for Rules {
    type Action = Action;
    type Outcome = Option<Change>;

    fn apply(&mut self, action: Action) -> Option<Change> {
        match action {
            Action::Slide(direction) => self.slide(direction).map(Change::Moved),
            Action::Undo => self.undo().map(Change::Undid),
        }
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn state(&self) -> Value {
        hook::rules_state(self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    mode: String,
    /// The daily's UTC date, in days since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day: Option<u32>,
}

pub fn deal(variant: Variant, seed: u64, day: u32) -> Recorded<Rules> {
    let settings = Settings { mode: variant.mode.into(), day: variant.daily.then_some(day) };
    Recorded::new(Rules::new(variant, seed, day), settings, seed)
}

/// `variants` are those of the replay's game.
pub fn deal_from(replay: &Replay, variants: &[Variant]) -> Result<Recorded<Rules>, String> {
    let Settings { mode, day } = replay.settings()?;
    let variant = variants.iter().find(|variant| variant.mode == mode && variant.daily == day.is_some());
    let variant = variant.ok_or("its settings are wrong: no mode of this game fits them")?;
    Ok(deal(*variant, replay.seed, day.unwrap_or(0)))
}
