//! Replays: a game's settings, seed and timed actions, from which its rules give back the rest.

mod file;
mod recorded;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use file::{MAX_BYTES, Replay, TimedAction, is_newer, without_mark};
pub use recorded::{Mark, Recorded, Recording};

/// Why a game is dealt from a replay.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To show it from its start.
    Watch,
    /// To play on from its end.
    Resume,
}

/// The exact part of a game: what it takes to record one, and to run a replay with no picture.
pub trait Ruleset: Clone + 'static {
    /// What a player meant, whatever they pressed. Its JSON is part of the replay format.
    type Action: Copy + Serialize + DeserializeOwned;
    type Outcome;

    /// An action that is not allowed changes nothing.
    fn apply(&mut self, action: Self::Action) -> Self::Outcome;
    /// How time is sliced must change nothing.
    fn elapse(&mut self, _elapsed_us: u64) {}
    /// The rules' own fields of the test hook's state, with `hash` among them.
    fn state(&self) -> Value;
    /// Whether there is nothing left to come back to.
    fn has_ended(&self) -> bool {
        false
    }
    /// Whether an action would leave no trace, even in the picture, and so is not worth recording.
    fn ignores(&self, _action: Self::Action) -> bool {
        false
    }
    /// Drops the events that nobody is there to read.
    fn forget_events(&mut self) {}
}
