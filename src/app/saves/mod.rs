//! A game in progress is stored as its replay. Loading one plays it through the rules, so no save,
//! however it was changed, can hold a state that the rules would not reach.

mod bundle;
mod keeper;

pub use bundle::Bundle;
pub use keeper::Keeper;

use super::Film;
use crate::game::Entry;

const KEY_SUFFIX: &str = ".game";

/// Where one game in progress is kept: a game's id, with the mode if it has several.
#[derive(Clone, Copy)]
struct Slot {
    entry: &'static Entry,
    mode: Option<&'static str>,
}

impl Slot {
    fn all(entry: &'static Entry) -> impl Iterator<Item = Self> {
        let modes = entry.modes.iter().copied().map(Some).chain(entry.modes.is_empty().then_some(None));
        modes.map(move |mode| Self { entry, mode })
    }

    fn name(self) -> String {
        self.mode.map_or_else(|| self.entry.id.into(), |mode| format!("{}.{mode}", self.entry.id))
    }

    fn key(self) -> String {
        self.name() + KEY_SUFFIX
    }

    fn read(self, text: &str) -> Result<Film, String> {
        let film = Film::read(text.as_bytes())?;
        let is_ours =
            film.entry.id == self.entry.id && self.mode.is_none_or(|mode| film.final_state["mode"] == mode);
        is_ours.then_some(film).ok_or_else(|| "it is of another game".into())
    }
}
