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
    /// Shift on a card may be the start of Shift+Tab, so it counts only as it comes up.
    is_put_off: bool,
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
        if let ("tab", true, Mode::Play(table)) = (name.as_str(), down, &mut self.mode) {
            self.host.screen_is_stale |= table.lobby.stop_listening_for_key();
            self.held_keys.retain(|held| !held.is_put_off);
        }
        if is_reserved_key(&name) {
            return false;
        }
        let held = self.held_keys.extract_if(.., |held| held.is(place, &name)).last().filter(|_| !down);
        let heard = held.as_ref().map_or_else(|| self.heard(&name), |held| held.heard.clone());
        let is_shift_on_card = name == "shift" && self.has_card();
        if is_shift_on_card && held.as_ref().is_some_and(|held| held.is_put_off) {
            self.input(stamp_us, Input::Key { name: &heard, down: true });
        }
        let is_put_off = is_shift_on_card && down;
        let was_used = !is_put_off && self.input(stamp_us, Input::Key { name: &heard, down });
        self.held_keys.extend(down.then(|| HeldKey {
            place: place.into(),
            name,
            heard,
            was_used,
            is_put_off,
        }));
        was_used || held.is_some_and(|held| held.was_used)
    }

    fn has_card(&self) -> bool {
        matches!(&self.mode, Mode::Play(table) if table.whole_screen(&self.host).card.is_some())
    }

    fn heard(&self, name: &str) -> String {
        let Mode::Play(table) = &self.mode else { return name.into() };
        let heard = table.keymap.heard(name).unwrap_or(IDLE_KEY);
        // Whatever they do in play, these keys work the cards and a replay.
        let keeps_its_job = match name {
            " " | "enter" => heard != name && (table.is_covered() || self.has_card()),
            "arrowright" => table.theatre.is_some(),
            _ => false,
        };
        if keeps_its_job || self.is_listening_for_key() { name } else { heard }.into()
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
