//! What outlasts a run: settings, records, and games in progress.
//!
//! A game in progress is stored as its replay. Loading one plays it through the rules, so no save,
//! however it was changed, can hold a state that the rules would not reach.

mod autosave;
mod records;
mod save_file;
mod store;

pub use autosave::Autosave;
pub use records::{Best, Records};
pub use save_file::SaveFile;
#[cfg(test)]
pub use store::MemoryStorage;
pub use store::{StorageBackend, Store};

use crate::game::Entry;
use crate::replay::CheckedReplay;

pub const MUTED_KEY: &str = "muted";
const GAME_KEY_SUFFIX: &str = ".game";

/// Where one game in progress is kept: a game's id, with the mode if it has several.
#[derive(Clone, Copy)]
struct SaveSlot {
    entry: &'static Entry,
    mode: Option<&'static str>,
}

impl SaveSlot {
    /// In the order of the game's modes.
    fn all(entry: &'static Entry) -> impl Iterator<Item = Self> {
        let modes = entry.listing.modes;
        let modes = modes.iter().copied().map(Some).chain(modes.is_empty().then_some(None));
        modes.map(move |mode| Self { entry, mode })
    }

    fn name(self) -> String {
        self.mode.map_or_else(|| self.entry.id.into(), |mode| format!("{}.{mode}", self.entry.id))
    }

    fn key(self) -> String {
        self.name() + GAME_KEY_SUFFIX
    }

    fn read(self, text: &str) -> Result<CheckedReplay, String> {
        let checked = CheckedReplay::read(text.as_bytes())?;
        let is_ours =
            checked.entry.id == self.entry.id && (self.mode.is_none() || checked.end.mode() == self.mode);
        is_ours.then_some(checked).ok_or_else(|| "it is of another game".into())
    }
}
