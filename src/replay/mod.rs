//! Replays: a game's settings, seed and timed actions, from which its rules give back the rest.

mod checked;
mod file;
mod player;
mod recorded;

pub use checked::CheckedReplay;
pub use file::{MAX_BYTES, Replay, TimedAction, is_newer, without_bom};
pub use player::ReplayPlayer;
pub use recorded::{Position, Recorded, Recording, SettingsChange};
