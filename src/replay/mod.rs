//! Replays: a game's settings, seed and timed actions, from which its rules give back the rest.

mod best_moment;
mod checked;
mod checkpoint;
mod clip_recorder;
mod file;
mod player;
mod recorded;

pub use checked::CheckedReplay;
pub use checkpoint::{Checkpoint, HistoryLink};
pub use clip_recorder::{CLIP_SIZE_PX, ClipRecorder};
pub use file::{MAX_ACTIONS, Replay, TimedAction, is_newer};
pub use player::{ReplayPlayer, SCRUBBER_ID};
pub use recorded::{Position, Recorded, Recording, SettingsChange};
