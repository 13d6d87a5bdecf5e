//! What outlasts a run: settings, records, and games in progress.
//!
//! A game in progress is stored as a replay: from its deal while it is short, and then from a checkpoint.
//! Loading one checks the checkpoint against the rules and plays the rest through them.

mod autosave;
pub mod history;
#[cfg(test)]
mod memory;
mod records;
pub mod results;
mod save_file;
mod store;

use std::collections::BTreeSet;

pub use autosave::{Autosave, NewerGame};
#[cfg(test)]
pub use memory::MemoryStorage;
pub use records::{Best, Records};
pub use save_file::SaveFile;
pub use store::{Saving, StorageBackend, Store};

use crate::game::Entry;
use crate::games::GAMES;
use crate::replay::CheckedReplay;

pub const MUTED_KEY: &str = "muted";
const GAME_KEY_SUFFIX: &str = ".game";
const LAST_GAME_KEY_SUFFIX: &str = ".last.game";
/// About what a save comes to before its first checkpoint. A smaller one is cut as it is next written.
const LONG_SAVE_BYTES: usize = 48 << 10;

/// Cuts every game's long saves from the first release, so that they leave room for the others. The old text
/// stays in its place until the new one is written over it.
pub fn shorten_long_saves(store: &mut Store) {
    for slot in GAMES.iter().flat_map(SaveSlot::all) {
        let long = store.text(&slot.key()).filter(|text| text.len() > LONG_SAVE_BYTES);
        if let Some(short) = long.and_then(|text| slot.shortened(&text, store)) {
            store.set_text(&slot.key(), Some(&short));
        }
    }
}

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

    /// Of the game that ended or was replaced last.
    fn last_key(self) -> String {
        self.name() + LAST_GAME_KEY_SUFFIX
    }

    /// The same game as this slot should store it, with its past moved to the history if it is long. `None`
    /// if it will not load.
    fn shortened(self, text: &str, store: &mut Store) -> Option<String> {
        let mut game = self.read(text).ok()?.end;
        history::cut_if_long(self.entry, &mut *game, store);
        Some(game.write_save(self.entry.id))
    }

    fn read(self, text: &str) -> Result<CheckedReplay, String> {
        let checked = CheckedReplay::read(text.as_bytes())?;
        let is_ours = checked.entry.id == self.entry.id
            && (self.mode.is_none() || checked.end.mode() == self.mode)
            && (self.day.is_none() || checked.end.record().and_then(|record| record.day) == self.day);
        is_ours.then_some(checked).ok_or_else(|| "it is of another game".into())
    }
}
