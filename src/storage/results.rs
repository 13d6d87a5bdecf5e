//! The latest results of each kind of game, and the replay of its best.

use super::Store;
use super::records::record_key;
use crate::replay::CheckedReplay;
use crate::rules::Record;

const MAX_RESULTS: usize = 50;
/// Enough for a quarter of an hour of quick play. A longer best goes without.
const MAX_REPLAY_BYTES: usize = 256 << 10;
const REPLAY_KEY_SUFFIX: &str = ".replay";

/// A result's key ends with its time in Unix seconds, so that two saves' results merge as they are.
fn prefix(game_id: &str, Record { name, .. }: Record) -> String {
    format!("{game_id}.result.{name}{}", if name.is_empty() { "" } else { "." })
}

/// Oldest first.
fn stored_times(prefix: &str, store: &Store) -> Vec<u64> {
    let mut times: Vec<u64> = store.keys().filter_map(|key| key.strip_prefix(prefix)?.parse().ok()).collect();
    times.sort_unstable();
    times.dedup();
    times.retain(|time| store.get(&format!("{prefix}{time}")).is_some());
    times
}

/// Oldest first.
pub fn latest(game_id: &str, record: Record, store: &Store) -> Vec<u64> {
    let prefix = prefix(game_id, record);
    let times = stored_times(&prefix, store);
    let kept = times[times.len().saturating_sub(MAX_RESULTS)..].iter();
    kept.filter_map(|time| store.get(&format!("{prefix}{time}"))).collect()
}

pub fn add(game_id: &str, record: Record, unix_seconds: u64, store: &mut Store) {
    let Some(value) = record.value else { return };
    let prefix = prefix(game_id, record);
    let times = stored_times(&prefix, store);
    let time = times.last().map_or(unix_seconds, |last| unix_seconds.max(last.saturating_add(1)));
    store.set(&format!("{prefix}{time}"), value);
    for old in &times[..(times.len() + 1).saturating_sub(MAX_RESULTS)] {
        store.set_text(&format!("{prefix}{old}"), None);
    }
}

pub fn best_replay_text(game_id: &str, record: Record, store: &Store) -> Option<String> {
    store.text(&(record_key(game_id, record) + REPLAY_KEY_SUFFIX))
}

pub fn is_best_replay_key(key: &str) -> bool {
    key.ends_with(REPLAY_KEY_SUFFIX)
}

/// The key of the stored record that this replay has set, if it has.
fn record_set_by(checked: &CheckedReplay, store: &Store) -> Option<String> {
    let record =
        checked.end.record().filter(|_| checked.entry.keeps_results && checked.end.sets_records())?;
    Some(record_key(checked.entry.id, record))
        .filter(|key| record.value.is_some() && store.get(key) == record.value)
}

/// `None` if the record was set by a game whose replay is not kept.
pub fn best_replay(game_id: &str, record: Record, store: &Store) -> Option<CheckedReplay> {
    let checked = CheckedReplay::read(best_replay_text(game_id, record, store)?.as_bytes()).ok()?;
    (record_set_by(&checked, store)? == record_key(game_id, record)).then_some(checked)
}

/// Keeps a replay if it is of the game that holds a record, and there is room.
pub fn offer_best_replay(text: &str, store: &mut Store) {
    let checked =
        (text.len() <= MAX_REPLAY_BYTES).then(|| CheckedReplay::read(text.as_bytes()).ok()).flatten();
    if let Some(key) = checked.and_then(|checked| record_set_by(&checked, store)) {
        store.set_text_if_room(&(key + REPLAY_KEY_SUFFIX), text);
    }
}
