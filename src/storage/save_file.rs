//! Everything that is stored, as one file. `docs/saves.md` describes it, and every released version must load.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{GAME_KEY_SUFFIX, MUTED_KEY, SaveSlot, Store};
use crate::game::settings::SHARED_PREFIX;
use crate::games::GAMES;
use crate::replay::{self, MAX_BYTES};

const VERSION: u64 = 1;
/// Each daily puzzle that is played adds one.
const MAX_NUMBERS: usize = 100_000;
const MAX_KEY_BYTES: usize = 64;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    squishbox_save: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SaveFile {
    squishbox_save: u64,
    #[serde(default)]
    numbers: BTreeMap<String, u64>,
    /// Replays, by the names of their slots.
    #[serde(default)]
    games: BTreeMap<String, Box<RawValue>>,
}

/// Every game's slots, with those of the days that `days` finds for each.
fn slots(days: impl Fn(SaveSlot) -> Vec<u32>) -> impl Iterator<Item = SaveSlot> {
    let with_days =
        move |slot: SaveSlot| days(slot).into_iter().map(move |day| slot.on_day(day)).chain([slot]);
    GAMES.iter().flat_map(SaveSlot::all).flat_map(with_days)
}

/// On the desktop a key is a file's name, so it must not be able to lead anywhere else.
fn is_number_key(key: &str) -> bool {
    let is_plain = |part: &str| {
        !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let is_owner = |name| name == SHARED_PREFIX || GAMES.iter().any(|game| game.id == name);
    let is_ours = key == MUTED_KEY || key.split_once('.').is_some_and(|(owner, _)| is_owner(owner));
    is_ours
        && key.len() <= MAX_KEY_BYTES
        && key.split('.').all(is_plain)
        && !key.to_lowercase().contains(GAME_KEY_SUFFIX)
}

impl SaveFile {
    pub fn export(store: &Store) -> String {
        let numbers = store
            .keys()
            .filter(|key| is_number_key(key))
            .filter_map(|key| Some((key.clone(), store.get(&key)?)));
        let games = slots(|slot| slot.stored_days(store))
            .filter_map(|slot| Some((slot.name(), RawValue::from_string(store.text(&slot.key())?).ok()?)));
        let file = Self { squishbox_save: VERSION, numbers: numbers.collect(), games: games.collect() };
        serde_json::to_string(&file).expect("its keys are strings")
    }

    /// `None` unless it is a save, of whatever version.
    pub fn version(bytes: &[u8]) -> Option<u64> {
        serde_json::from_slice(replay::without_bom(bytes)).ok().map(|header: Header| header.squishbox_save)
    }

    pub fn is_newer(bytes: &[u8]) -> bool {
        Self::version(bytes).is_some_and(|version| version > VERSION)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        match Self::version(bytes).filter(|_| bytes.len() <= MAX_BYTES) {
            Some(VERSION) => {}
            Some(2..) => return Err("it is from a newer Squishbox".into()),
            _ => return Err(format!("it is not a whole Squishbox save of up to {} MiB", MAX_BYTES >> 20)),
        }
        let file: Self = serde_json::from_slice(replay::without_bom(bytes)).map_err(|_| "it is damaged")?;
        let is_valid = file.numbers.len() <= MAX_NUMBERS && file.numbers.keys().all(|key| is_number_key(key));
        is_valid.then_some(file).ok_or_else(|| "it is damaged".into())
    }

    /// Its settings and games replace those of the store, and records only get better. Returns how many
    /// of its games were left out, for being damaged or for having a newer save in their place.
    pub fn unpack_into(&self, store: &mut Store) -> usize {
        // Half of one key map and half of another could leave an action with no key.
        let keymap_of = |key: &str| key.split_once(".key-").map(|(game, _)| game.to_owned());
        let brought: Vec<_> = self.numbers.keys().filter_map(|key| keymap_of(key)).collect();
        let replaced: Vec<_> =
            store.keys().filter(|key| keymap_of(key).is_some_and(|game| brought.contains(&game))).collect();
        replaced.iter().for_each(|key| _ = store.set_text(key, None));
        for (key, &number) in &self.numbers {
            match key.split('.').nth(1) {
                Some("best") => store.raise(key, number),
                Some("fastest") => store.lower(key, number),
                _ => store.set(key, number),
            }
        }
        let mut left_out = self.games.len();
        let slots = slots(|slot| slot.days_among(self.games.keys()));
        for (slot, text) in slots.filter_map(|slot| Some((slot, self.games.get(&slot.name())?.get()))) {
            if slot.read(text).is_ok()
                && !store.text(&slot.key()).is_some_and(|there| replay::is_newer(&there))
            {
                store.set_text(&slot.key(), Some(text));
                left_out -= 1;
            }
        }
        left_out
    }
}
