//! Loads a game's saves as it opens, and writes them as it changes.

use super::{LAST_GAME_KEY_SUFFIX, SaveSlot, Store};
use crate::game::Entry;
use crate::replay::{self, Position, Recording};
use crate::ui::Notice;

/// Time alone, as when a piece falls or rent comes in, is saved this often.
const IDLE_INTERVAL_US: u64 = 1_000_000;
/// A save is written whole. Past this size, each further byte adds the time below to the least gap between
/// two saves, which keeps saving to a small share of the time.
const SMALL_SAVE_BYTES: usize = 32 << 10;
const INTERVAL_US_PER_BYTE: u64 = 5;

/// A game as it was when it was last checked for changes.
struct LastCheck {
    position: Position,
    hash: String,
    /// By the platform's clock.
    at_us: u64,
}

/// Keeps one mode's game in progress stored.
pub struct Autosave {
    slot: SaveSlot,
    /// What this run last read from the slot or wrote to it. Anything else there is another tab's.
    text: Option<String>,
    last_check: Option<LastCheck>,
    /// Whether the game before this one is still stored.
    has_last: bool,
}

impl Autosave {
    /// One for each of a game's modes.
    pub fn all(entry: &'static Entry) -> impl Iterator<Item = Self> {
        SaveSlot::all(entry).map(|slot| Self { slot, text: None, last_check: None, has_last: false })
    }

    /// The stored game, if there is one, or what to tell the player about one that will not load.
    pub fn load(&mut self, store: &mut Store) -> Result<Option<Box<dyn Recording>>, Notice> {
        let key = self.slot.key();
        let Some(text) = store.text(&key) else { return Ok(None) };
        if replay::is_newer(&text) {
            let text =
                "Your game was saved by a newer Squishbox. It is safe, but this one will not be saved.";
            return Err(Notice { heading: "Saved by a newer version", text: text.into() });
        }
        let checked = self.slot.read(&text).map_err(|why| {
            // With no room for a copy, it stays where it is until a new game needs the place.
            if store.set_text(&format!("{key}.damaged"), Some(&text)) {
                store.set_text(&key, None);
            }
            let text = format!("Sorry, {why}. It has been set aside, and the rest is safe.");
            Notice { heading: "A save was damaged", text }
        })?;
        self.text = Some(text);
        Ok(Some(checked.end))
    }

    fn last_key(&self) -> String {
        self.slot.name() + LAST_GAME_KEY_SUFFIX
    }

    /// The game that ended or was replaced last, unless a move has been made since.
    pub fn load_last(&mut self, store: &Store) -> Option<Box<dyn Recording>> {
        let text = store.text(&self.last_key())?;
        self.has_last = true;
        self.slot.read(&text).ok().map(|checked| checked.end)
    }

    pub fn store_last(&mut self, game: &dyn Recording, store: &mut Store) {
        if let Ok(text) = game.write(self.slot.entry.id) {
            store.set_text(&self.last_key(), Some(&text));
            self.has_last = true;
        }
    }

    /// The dates of the unfinished daily puzzles that are not in play, oldest first.
    pub fn days_set_aside(&self, store: &Store) -> Vec<u32> {
        self.slot.stored_days(store)
    }

    pub fn set_day_aside(&self, day: u32, game: &dyn Recording, store: &mut Store) {
        if let Ok(text) = game.write(self.slot.entry.id) {
            store.set_text(&self.slot.on_day(day).key(), Some(&text));
        }
    }

    pub fn take_day(&self, day: u32, store: &mut Store) -> Option<Box<dyn Recording>> {
        let slot = self.slot.on_day(day);
        let checked = slot.read(&store.text(&slot.key())?).ok()?;
        store.set_text(&slot.key(), None);
        Some(checked.end)
    }

    /// Has the next `save` write, however little seems to have changed.
    pub fn mark_dirty(&mut self) {
        self.last_check = None;
    }

    /// Notes that a game needs no saving until it next changes.
    pub fn mark_clean(&mut self, game: &dyn Recording, now_us: u64) {
        self.last_check = Some(LastCheck { position: game.position(), hash: game.hash(), at_us: now_us });
    }

    /// Cheap unless a save is due. `is_urgent` when this may be the last chance.
    pub fn save(&mut self, game: &dyn Recording, now_us: u64, is_urgent: bool, store: &mut Store) {
        let (position, last) = (game.position(), self.last_check.as_ref());
        let has_acted = last.is_none_or(|last| {
            (last.position.seed, last.position.actions) != (position.seed, position.actions)
        });
        let extra_bytes = self.text.as_ref().map_or(0, String::len).saturating_sub(SMALL_SAVE_BYTES);
        let interval_us =
            (extra_bytes as u64 * INTERVAL_US_PER_BYTE).max(if has_acted { 0 } else { IDLE_INTERVAL_US });
        let is_due = last.is_none_or(|last| {
            last.position != position && (is_urgent || now_us >= last.at_us + interval_us)
        });
        if !is_due || game.why_no_replay().is_some() {
            return;
        }
        let has_changed = has_acted || last.is_none_or(|last| last.hash != game.hash());
        self.mark_clean(game, now_us);
        if has_changed {
            self.write(game, store);
        }
    }

    fn write(&mut self, game: &dyn Recording, store: &mut Store) {
        if !game.can_go_on() && game.has_moves() {
            self.store_last(game, store);
        } else if game.has_moves() && std::mem::take(&mut self.has_last) {
            store.set_text(&self.last_key(), None);
        }
        let is_in_progress = game.position().actions > 0 && game.can_go_on();
        let wanted = is_in_progress.then(|| game.write(self.slot.entry.id).ok()).flatten();
        if wanted == self.text {
            return;
        }
        let theirs = store.text(&self.slot.key()).filter(|stored| Some(stored) != self.text.as_ref());
        // Another tab's game gives way to one that is being played, and to nothing else.
        if theirs.is_none_or(|theirs| wanted.is_some() && !replay::is_newer(&theirs)) {
            store.set_text(&self.slot.key(), wanted.as_deref());
            self.text = wanted;
        }
    }
}
