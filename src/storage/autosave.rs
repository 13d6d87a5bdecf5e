//! Loads a game's saves as it opens, and writes them as it changes.

use super::{SaveSlot, Store, history};
use crate::game::Entry;
use crate::replay::{self, Position, Recording, Replay};
use crate::ui::Notice;

/// Time alone, as when a piece falls or rent comes in, is saved this often.
const IDLE_INTERVAL_US: u64 = 1_000_000;
/// Two windows that both only let time pass are left to it, unless one is this far behind.
const MAX_LAG_US: u64 = 2 * IDLE_INTERVAL_US;

/// A game as it was when it was last checked for changes.
struct LastCheck {
    position: Position,
    hash: String,
    /// By the platform's clock.
    at_us: u64,
}

/// What another window has stored, which this one must take up.
pub enum NewerGame {
    /// The same game, in which only time has passed.
    Later(Box<dyn Recording>),
    Played(Box<dyn Recording>),
    /// It has finished the game, or left it for a new one.
    Left,
}

/// Keeps one mode's game in progress stored.
pub struct Autosave {
    slot: SaveSlot,
    /// What this run last read from the slot or wrote to it. Anything else there is another window's.
    text: Option<String>,
    /// The same for the game that ended or was replaced last.
    last_text: Option<String>,
    last_check: Option<LastCheck>,
    /// A set-aside day that is in play again. It keeps its own key until it is written to the slot.
    returning_day: Option<u32>,
    /// A newer version's save has the slot, so the game in progress could not be written.
    pub is_blocked: bool,
    /// The last write failed, and has not been seen to work since.
    pub has_unstored_moves: bool,
    /// When the player last changed the game, by the platform's clock.
    pub acted_at_us: Option<u64>,
}

impl Autosave {
    /// One for each of a game's modes.
    pub fn all(entry: &'static Entry) -> impl Iterator<Item = Self> {
        SaveSlot::all(entry).map(|slot| Self {
            slot,
            text: None,
            last_text: None,
            last_check: None,
            returning_day: None,
            is_blocked: false,
            has_unstored_moves: false,
            acted_at_us: None,
        })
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
            if store.try_text(&format!("{key}.damaged"), &text) {
                store.set_text(&key, None);
            }
            let text = format!("Sorry, {why}. It has been set aside, and the rest is safe.");
            Notice { heading: "A save was damaged", text }
        })?;
        self.text = Some(text);
        Ok(Some(checked.end))
    }

    /// The game that ended or was replaced last, unless a move has been made since.
    pub fn load_last(&mut self, store: &Store) -> Option<Box<dyn Recording>> {
        self.last_text = store.text(&self.slot.last_key());
        self.slot.read(self.last_text.as_ref()?).ok().map(|checked| checked.end)
    }

    pub fn store_last(&mut self, game: &dyn Recording, store: &mut Store) {
        if !game.is_edited() {
            self.last_text = Some(game.write_save(self.slot.entry.id));
            store.set_text(&self.slot.last_key(), self.last_text.as_deref());
        }
    }

    /// The dates of the unfinished daily puzzles that are not in play, oldest first.
    pub fn days_set_aside(&self, store: &Store) -> Vec<u32> {
        self.slot.stored_days(store)
    }

    pub fn set_day_aside(&self, day: u32, game: &dyn Recording, store: &mut Store) {
        if !game.is_edited() {
            store.set_text(&self.slot.on_day(day).key(), Some(&game.write_save(self.slot.entry.id)));
        }
    }

    /// The next `save` writes, whether or not that day has a game.
    pub fn take_day(&mut self, day: u32, store: &Store) -> Option<Box<dyn Recording>> {
        let slot = self.slot.on_day(day);
        let game = store.text(&slot.key()).and_then(|text| slot.read(&text).ok()).map(|checked| checked.end);
        (self.last_check, self.returning_day) = (None, game.is_some().then_some(day));
        game
    }

    /// Notes that a game needs no saving until it next changes.
    pub fn mark_clean(&mut self, game: &dyn Recording, now_us: u64) {
        self.last_check = Some(LastCheck { position: game.position(), hash: game.hash(), at_us: now_us });
    }

    fn has_acted(&self, game: &dyn Recording) -> bool {
        let Position { seed, actions, .. } = game.position();
        self.last_check
            .as_ref()
            .is_none_or(|last| (last.position.seed, last.position.actions) != (seed, actions))
    }

    /// Cheap unless a save is due. `is_urgent` when this may be the last chance. Writes nothing if it returns a game.
    pub fn save(
        &mut self,
        game: &mut dyn Recording,
        now_us: u64,
        is_urgent: bool,
        store: &mut Store,
    ) -> Option<NewerGame> {
        let (has_acted, last) = (self.has_acted(game), self.last_check.as_ref());
        let is_due = has_acted
            || last.is_some_and(|last| {
                last.position != game.position() && (is_urgent || now_us >= last.at_us + IDLE_INTERVAL_US)
            });
        if !is_due || game.is_edited() {
            return None;
        }
        let has_changed =
            has_acted || game.needs_checkpoint() || last.is_none_or(|last| last.hash != game.hash());
        let newer = has_changed.then(|| self.newer_game(game, true, store)).flatten();
        self.mark_clean(game, now_us);
        self.acted_at_us = has_acted.then_some(now_us).or(self.acted_at_us);
        if has_changed && newer.is_none() {
            self.write(game, store);
        }
        newer
    }

    /// Looks at what another window has stored since this one last read or wrote.
    pub fn newer_game(&mut self, ours: &dyn Recording, is_playing: bool, store: &Store) -> Option<NewerGame> {
        let stored = store.text(&self.slot.key());
        if stored == self.text || ours.is_edited() {
            self.has_unstored_moves = store.has_failed_to_write(&self.slot.key());
            return None;
        }
        let Some(text) = stored else {
            // With no last game beside it, storage has been cleared, and this window's game is all there is.
            let was_left = store.text(&self.slot.last_key()).is_some_and(|last| Some(last) != self.last_text);
            self.text = None;
            return was_left.then_some(NewerGame::Left);
        };
        let theirs = self.slot.read(&text).ok()?;
        let base = self.text.as_ref().and_then(|text| Replay::parse(text.as_bytes()).ok());
        let newer = match base.filter(|base| base.continues(&theirs.replay)) {
            None => NewerGame::Played(theirs.end),
            Some(base) if base.actions.len() > theirs.replay.actions.len() || self.has_acted(ours) => {
                // It has written without seeing this window's actions, which must be stored again.
                (self.text, self.last_check) = (Some(text), None);
                return None;
            }
            Some(_) => {
                let lag_us = theirs.end.position().now_us.saturating_sub(ours.position().now_us);
                (lag_us > if is_playing { MAX_LAG_US } else { 0 }).then_some(NewerGame::Later(theirs.end))?
            }
        };
        self.text = Some(text);
        Some(newer)
    }

    fn write(&mut self, game: &mut dyn Recording, store: &mut Store) {
        let key = self.slot.key();
        history::cut_if_long(self.slot.entry, game, store);
        if !game.can_go_on() && game.has_moves() {
            self.store_last(game, store);
        }
        let is_in_progress = game.position().actions > 0 && game.can_go_on();
        let wanted = is_in_progress.then(|| game.write_save(self.slot.entry.id));
        let stored = store.text(&key);
        // What this run cannot read gives way only to a game that is being played, and a newer save never does.
        let is_ours = stored == self.text;
        self.is_blocked = !is_ours && is_in_progress && stored.as_deref().is_some_and(replay::is_newer);
        if wanted == stored || self.is_blocked || !(is_ours || is_in_progress) {
            return;
        }
        self.text = wanted;
        store.set_text(&key, self.text.as_deref());
        self.has_unstored_moves = store.has_failed_to_write(&key);
        if is_in_progress {
            self.returning_day.take().inspect(|&day| store.set_text(&self.slot.on_day(day).key(), None));
            if game.has_moves() && self.last_text.take().is_some() {
                store.set_text(&self.slot.last_key(), None);
            }
        }
    }
}
