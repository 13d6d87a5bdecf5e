//! Everything that is stored, as one file. `docs/saves.md` describes it, and every released version must load.

use std::collections::BTreeMap;

use serde_json::json;

use super::{GAME_KEY_SUFFIX, MUTED_KEY, SaveSlot, Store, records, results};
use crate::game::settings::SHARED_PREFIX;
use crate::games::GAMES;
use crate::json_file::{self, FileKind, JsonFile, tidy};
use crate::replay;

/// A save with no checkpoint in it is still written as version 1, as the first release wrote it.
const CHECKPOINT_VERSION: u64 = 2;
/// Each daily puzzle that is played adds one, and each that is left unfinished adds a game.
const MAX_NUMBERS: usize = 100_000;
const MAX_GAMES: usize = 10_000;
const MAX_BEST_REPLAYS: usize = 100;
const MAX_KEY_BYTES: usize = 64;

#[derive(Default, PartialEq)]
pub struct SaveFile {
    numbers: BTreeMap<String, u64>,
    /// Replays as JSON, by the names of their slots.
    games: BTreeMap<String, String>,
    /// Likewise, by their keys.
    best_replays: BTreeMap<String, String>,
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

/// Returns whether it could: the game is whole, and no newer version's save is in its place.
fn store_game(slot: SaveSlot, text: &str, store: &mut Store) -> bool {
    let is_free = !store.text(&slot.key()).is_some_and(|there| replay::is_newer(&there));
    let short = is_free.then(|| slot.shortened(text, store)).flatten();
    short.inspect(|short| store.set_text(&slot.key(), Some(short))).is_some()
}

/// A stored replay, if it can stand inside other JSON.
fn stored_json(key: &str, store: &Store) -> Option<String> {
    let text = store.text(key).filter(|text| JsonFile::parse(text.as_bytes()).is_ok())?;
    Some(text.get(text.find('{')?..)?.trim_end().into())
}

fn json_object(fields: &BTreeMap<String, String>) -> String {
    let fields: Vec<_> = fields.iter().map(|(name, text)| format!("{}:{text}", json!(name))).collect();
    format!("{{{}}}", fields.join(","))
}

impl SaveFile {
    pub fn of(store: &Store) -> Self {
        let numbers = store.keys().filter(|key| is_number_key(key));
        let games = slots(|slot| slot.stored_days(store));
        let games = games.filter_map(|slot| Some((slot.name(), stored_json(&slot.key(), store)?)));
        let best_replays = store.keys().filter(|key| results::is_best_replay_key(key));
        Self {
            numbers: numbers.filter_map(|key| Some((key.clone(), store.get(&key)?))).collect(),
            games: games.collect(),
            best_replays: best_replays
                .filter_map(|key| Some((key.clone(), stored_json(&key, store)?)))
                .collect(),
        }
    }

    pub fn export(store: &Store) -> String {
        Self::of(store).write()
    }

    pub fn write(&self) -> String {
        let version = |text: &String| JsonFile::parse(text.as_bytes()).ok()?.version(FileKind::Replay);
        let version =
            if self.games.values().any(|text| version(text) > Some(1)) { CHECKPOINT_VERSION } else { 1 };
        let (numbers, games) = (json!(self.numbers), json_object(&self.games));
        let best = (!self.best_replays.is_empty())
            .then(|| format!(r#","bestReplays":{}"#, json_object(&self.best_replays)));
        format!(
            r#"{{"squishboxSave":{version},"numbers":{numbers},"games":{games}{}}}"#,
            best.unwrap_or_default()
        )
    }

    /// `None` unless it is a save, of whatever version.
    pub fn version(bytes: &[u8]) -> Option<u64> {
        JsonFile::parse(bytes).ok()?.version(FileKind::Save)
    }

    pub fn is_newer(bytes: &[u8]) -> bool {
        Self::version(bytes) > Some(CHECKPOINT_VERSION)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let file = JsonFile::parse(bytes)?;
        file.expect(FileKind::Save, CHECKPOINT_VERSION)?;
        let numbers =
            file.object("numbers", MAX_NUMBERS)?.into_iter().map(|(key, json)| match is_number_key(&key) {
                true => json_file::whole_number(json, &key).map(|number| (key, number)),
                false => Err(format!("it is damaged: {} is not one of Squishbox's keys", tidy(key))),
            });
        let replays = |name, limit| -> Result<_, String> {
            Ok(file.object(name, limit)?.into_iter().map(|(name, json)| (name, json.get().into())).collect())
        };
        Ok(Self {
            numbers: numbers.collect::<Result<_, _>>()?,
            games: replays("games", MAX_GAMES)?,
            best_replays: replays("bestReplays", MAX_BEST_REPLAYS)?,
        })
    }

    /// Its settings and games replace those of the store, and records only get better. Returns how many
    /// of its games were left out, for being damaged or for having a newer save in their place.
    pub fn unpack_into(&self, today: u32, store: &mut Store) -> usize {
        // Half of one key map and half of another could leave an action with no key.
        let keymap_of = |key: &str| key.split_once(".key-").map(|(game, _)| game.to_owned());
        let brought: Vec<_> = self.numbers.keys().filter_map(|key| keymap_of(key)).collect();
        let replaced: Vec<_> =
            store.keys().filter(|key| keymap_of(key).is_some_and(|game| brought.contains(&game))).collect();
        replaced.iter().for_each(|key| store.set_text(key, None));
        self.merge_into(&Self::default(), today, store)
    }

    /// The same save, but with one game's saves as `other` has them.
    pub fn with_game_of(&self, other: &Self, game_id: &str) -> Self {
        let is_its = |(name, _): &(String, String)| name.split('.').next() == Some(game_id);
        let others = self.games.clone().into_iter().filter(|game| !is_its(game));
        Self {
            numbers: self.numbers.clone(),
            best_replays: self.best_replays.clone(),
            games: others.chain(other.games.clone().into_iter().filter(is_its)).collect(),
        }
    }

    /// Makes in the store the changes that led from `before` to this save, as another window would have.
    /// Returns how many of its changed games were left out.
    pub fn merge_into(&self, before: &Self, today: u32, store: &mut Store) -> usize {
        for (key, &number) in
            self.numbers.iter().filter(|&(key, number)| before.numbers.get(key) != Some(number))
        {
            if !records::is_latest_daily_key(key) {
                store.keep(key, number);
            }
        }
        GAMES.iter().for_each(|game| records::merge_latest_daily(game.id, &self.numbers, today, store));
        for (_, text) in
            self.best_replays.iter().filter(|&(key, text)| before.best_replays.get(key) != Some(text))
        {
            results::offer_best_replay(text, store);
        }

        let mut left_out =
            self.games.iter().filter(|&(name, text)| before.games.get(name) != Some(text)).count();
        for slot in slots(|slot| slot.days_among(self.games.keys().chain(before.games.keys()))) {
            match [before, self].map(|save| save.games.get(&slot.name())) {
                [old, Some(text)] if old != Some(text) => {
                    left_out -= usize::from(store_game(slot, text, store))
                }
                [Some(old), None] => {
                    store.set_text(
                        &slot.last_key(),
                        Some(old).filter(|_| slot.day.is_none()).map(String::as_str),
                    );
                    store.set_text(&slot.key(), None);
                }
                _ => {}
            }
        }
        left_out
    }
}
