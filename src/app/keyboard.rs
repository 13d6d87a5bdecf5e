//! From the player's keys to the ones that a game listens for.

use super::{App, Mode};
use crate::input::{Input, is_reserved_key};

/// What a game hears for a key that has lost its job. It still counts as "any key".
const IDLE_KEY: &str = "unidentified";

/// A key that is down.
pub struct HeldKey {
    /// Where it is on the keyboard, if the platform says. Its name may change with Shift while it is held.
    place: String,
    name: String,
    heard: String,
    was_used: bool,
}

impl HeldKey {
    fn is(&self, place: &str, name: &str) -> bool {
        self.name == name || (!place.is_empty() && self.place == place)
    }
}

impl App {
    /// A key by its `event.key` name. Returns whether it was used.
    pub fn key(&mut self, stamp_us: u64, name: &str, down: bool) -> bool {
        self.key_at(stamp_us, "", name, down)
    }

    /// The same, for a key whose place on the keyboard is known.
    pub fn key_at(&mut self, stamp_us: u64, place: &str, name: &str, down: bool) -> bool {
        let name = name.to_lowercase();
        if is_reserved_key(&name) {
            return false;
        }
        let held = self.held_keys.extract_if(.., |held| held.is(place, &name)).last();
        let heard =
            held.as_ref().filter(|_| !down).map_or_else(|| self.heard(&name), |held| held.heard.clone());
        let was_used = self.input(stamp_us, Input::Key { name: &heard, down });
        self.held_keys.extend(down.then(|| HeldKey { place: place.into(), name, heard, was_used }));
        was_used || held.is_some_and(|held| held.was_used && !down)
    }

    fn heard(&self, name: &str) -> String {
        let Mode::Play(table) = &self.mode else { return name.into() };
        let heard = table.keymap.heard(name).unwrap_or(IDLE_KEY);
        // Whatever they do in play, these two work every card.
        let works_card =
            heard != name && matches!(name, " " | "enter") && table.whole_screen(&self.host).card.is_some();
        if works_card || table.is_covered() { name } else { heard }.into()
    }

    /// Whether a key is down that the game had a use for. Its auto-repeats must not scroll the page.
    #[cfg(target_arch = "wasm32")]
    pub fn is_key_held(&self, place: &str, name: &str) -> bool {
        self.held_keys.iter().any(|held| held.was_used && held.is(place, &name.to_lowercase()))
    }

    /// Whether the Settings card wants the next key, even one that would press a button.
    pub fn is_listening_for_key(&self) -> bool {
        matches!(&self.mode, Mode::Play(table) if table.lobby.is_listening_for_key())
    }
}
