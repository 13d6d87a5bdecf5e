//! What outlasts a run: settings, records, and games in progress.
//!
//! A game in progress is stored as its replay. Loading one plays it through the rules, so no save,
//! however it was changed, can hold a state that the rules would not reach.

mod autosave;
mod records;
mod save_file;
mod store;

use std::collections::BTreeSet;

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
const LAST_GAME_KEY_SUFFIX: &str = ".last.game";

/// Where one game in progress is kept: a game's id, with the mode if it has several.
#[derive(Clone, Copy)]
struct SaveSlot {
    entry: &'static Entry,
    mode: Option<&'static str>,
    /// For a daily puzzle that has been set aside for another day's: its date in days since 1970.
    day: Option<u32>,
}

impl SaveSlot {
    /// In the order of the game's modes.
    fn all(entry: &'static Entry) -> impl Iterator<Item = Self> {
        let modes = entry.listing.modes;
        let modes = modes.iter().copied().map(Some).chain(modes.is_empty().then_some(None));
        modes.map(move |mode| Self { entry, mode, day: None })
    }

    fn name(self) -> String {
        let name = self.mode.map_or_else(|| self.entry.id.into(), |mode| format!("{}.{mode}", self.entry.id));
        self.day.map_or(name.clone(), |day| format!("{name}.{day}"))
    }

    fn on_day(self, day: u32) -> Self {
        Self { day: Some(day), ..self }
    }

    /// The days that these names of slots have for this one, oldest first.
    fn days_among(self, names: impl Iterator<Item = impl AsRef<str>>) -> Vec<u32> {
        let prefix = self.name() + ".";
        let days = names.filter_map(|name| name.as_ref().strip_prefix(&prefix)?.parse().ok());
        days.collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn stored_days(self, store: &Store) -> Vec<u32> {
        let names = store.keys().filter_map(|key| key.strip_suffix(GAME_KEY_SUFFIX).map(String::from));
        let mut days = self.days_among(names);
        days.retain(|&day| store.text(&self.on_day(day).key()).is_some());
        days
    }

    fn key(self) -> String {
        self.name() + GAME_KEY_SUFFIX
    }

    fn read(self, text: &str) -> Result<CheckedReplay, String> {
        let checked = CheckedReplay::read(text.as_bytes())?;
        let is_ours = checked.entry.id == self.entry.id
            && (self.mode.is_none() || checked.end.mode() == self.mode)
            && (self.day.is_none() || checked.end.record().and_then(|record| record.day) == self.day);
        is_ours.then_some(checked).ok_or_else(|| "it is of another game".into())
    }
}
