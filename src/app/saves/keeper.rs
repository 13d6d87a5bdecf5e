//! Loads a game's saves as it opens, and writes them as it changes.

use serde_json::Value;

use super::Slot;
use crate::game::{Entry, Game, Host, Store};
use crate::replay::{self, Mark, Purpose, Recording};

/// Time alone, as when a piece falls or rent comes in, is saved this often.
const IDLE_INTERVAL_US: u64 = 1_000_000;
/// A save is written whole. Past this size, a quick run of actions is saved once in so many
/// microseconds for each byte, which keeps saving to a small share of the time.
const SMALL_SAVE_BYTES: usize = 32 << 10;
const INTERVAL_US_PER_BYTE: u64 = 5;

struct Kept {
    slot: Slot,
    /// What this run last read there or wrote. Anything else is another tab's.
    text: Option<String>,
    /// The game as it was when last looked at, with its hash and the platform's time.
    seen: Option<(Mark, Value, u64)>,
}

pub struct Keeper(Vec<Kept>);

impl Keeper {
    /// Resumes what can be. Returns too a heading and a text for the player, if something could not.
    pub fn load(
        entry: &'static Entry,
        game: &mut dyn Game,
        host: &mut Host,
    ) -> (Self, Option<(&'static str, String)>) {
        let mut notice = None;
        let mut load = |slot: Slot| {
            let text = host.store.text(&slot.key())?;
            if replay::is_newer(&text) {
                let why =
                    "Your game was saved by a newer Squishbox. It is safe, but this one will not be saved.";
                notice = Some(("Saved by a newer version", why.into()));
                return None;
            }
            let Err(why) =
                slot.read(&text).and_then(|film| game.deal_from(&film.replay, Purpose::Resume, host))
            else {
                return Some(text);
            };
            // With no room for a copy, it stays where it is until a new game needs the place.
            if host.store.set_text(&format!("{}.damaged", slot.key()), Some(&text)) {
                host.store.set_text(&slot.key(), None);
            }
            notice = Some((
                "A save was damaged",
                format!("Sorry, {why}. It has been set aside, and the rest is safe."),
            ));
            None
        };
        let kept = Slot::all(entry).map(|slot| Kept { slot, text: load(slot), seen: None }).collect();
        let mut keeper = Self(kept);
        if let Some(kept) = keeper.of(game.recording()) {
            kept.seen = Some((game.recording().mark(), game.recording().state()["hash"].take(), 0));
        }
        (keeper, notice)
    }

    fn of(&mut self, game: &dyn Recording) -> Option<&mut Kept> {
        self.0.iter_mut().find(|kept| kept.slot.mode.is_none_or(|mode| game.mode() == Some(mode)))
    }

    /// Cheap unless a save is due. `is_urgent` when this may be the last chance.
    pub fn keep(&mut self, game: &dyn Recording, now_us: u64, is_urgent: bool, store: &mut Store) {
        let Some(Kept { slot, text, seen }) = self.of(game).filter(|_| game.flaw().is_none()) else { return };
        let (mark, bytes) = (game.mark(), text.as_ref().map_or(0, String::len));
        let has_acted =
            seen.as_ref().is_none_or(|(was, ..)| (was.seed, was.actions) != (mark.seed, mark.actions));
        let interval_us = (bytes.saturating_sub(SMALL_SAVE_BYTES) as u64 * INTERVAL_US_PER_BYTE)
            .max(if has_acted { 0 } else { IDLE_INTERVAL_US });
        if seen
            .as_ref()
            .is_some_and(|&(was, _, at_us)| was == mark || !is_urgent && now_us < at_us + interval_us)
        {
            return;
        }
        let hash = game.state()["hash"].take();
        let is_same = !has_acted && seen.as_ref().is_some_and(|(_, was, _)| *was == hash);
        *seen = Some((mark, hash, now_us));
        if is_same {
            return;
        }
        let wanted = game.is_in_progress().then(|| game.write(slot.entry.id).ok()).flatten();
        if wanted == *text {
            return;
        }
        let theirs = store.text(&slot.key()).filter(|stored| Some(stored) != text.as_ref());
        // Another tab's game gives way to one that is being played, and to nothing else.
        if theirs.is_none_or(|theirs| wanted.is_some() && !replay::is_newer(&theirs)) {
            store.set_text(&slot.key(), wanted.as_deref());
            *text = wanted;
        }
    }
}
