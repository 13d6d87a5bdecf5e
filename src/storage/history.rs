//! The past of a long game, kept apart from its save.
//!
//! Whenever a save is cut at a checkpoint, what it held is appended as a chunk, which is a replay in itself.
//! Each checkpoint names the chunk before it by a fingerprint. The whole replay is the chain followed back, so
//! a chunk that is missing, damaged or another window's can only make it start later.

use std::collections::BTreeMap;
use std::hash::Hasher;

use super::{SaveSlot, Store};
use crate::game::Entry;
use crate::replay::{self, Checkpoint, HistoryLink, MAX_ACTIONS, Recording, Replay};

/// Chunks are filed in volumes of this many actions, so that those too old for any replay can be dropped.
const VOLUME_ACTIONS: u64 = MAX_ACTIONS / 4;

fn fingerprint(chunk: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(chunk.as_bytes());
    hasher.finish()
}

fn volume_name(game_id: &str, series: u64, number: u64) -> String {
    format!("{game_id}-{series:016x}-{number}")
}

/// The volumes that a replay from this checkpoint back may need.
fn volumes(game_id: &str, checkpoint: &Checkpoint) -> Vec<String> {
    let numbers =
        checkpoint.actions.saturating_sub(MAX_ACTIONS) / VOLUME_ACTIONS..=checkpoint.actions / VOLUME_ACTIONS;
    let names = |link: HistoryLink| numbers.map(|number| volume_name(game_id, link.series, number)).collect();
    checkpoint.history.map(names).unwrap_or_default()
}

/// Moves a game's actions into its history, once it has so many that saving them all would cost time.
pub fn cut_if_long(entry: &'static Entry, game: &mut dyn Recording, store: &mut Store) {
    if !game.needs_checkpoint() {
        return;
    }
    let number = game.position().actions / VOLUME_ACTIONS;
    let is_new_volume =
        game.checkpoint().is_some_and(|checkpoint| checkpoint.actions / VOLUME_ACTIONS != number);
    let link = game.write(entry.id).ok().map(|chunk| {
        let previous = fingerprint(&chunk);
        let series =
            game.checkpoint().and_then(|checkpoint| checkpoint.history).map_or(previous, |link| link.series);
        if is_new_volume {
            tidy(entry, store);
        }
        store.append_history(&volume_name(entry.id, series, number), chunk);
        HistoryLink { series, previous }
    });
    game.make_checkpoint(link);
}

/// Drops the history of games that are gone, and has the back end fetch that of the others.
pub fn tidy(entry: &'static Entry, store: &mut Store) {
    let keys = SaveSlot::all(entry).flat_map(|slot| {
        let days = slot.stored_days(store).into_iter().map(move |day| slot.on_day(day).key());
        days.chain([slot.key(), slot.last_key()])
    });
    let saves: Vec<String> = keys.filter_map(|key| store.text(&key)).collect();
    // There is no telling what a newer version's save needs.
    if !saves.iter().any(|text| replay::is_newer(text)) {
        let checkpoints = saves.iter().filter_map(|text| Replay::parse(text.as_bytes()).ok()?.checkpoint);
        let mut kept: Vec<_> = checkpoints.flat_map(|checkpoint| volumes(entry.id, &checkpoint)).collect();
        kept.sort();
        kept.dedup();
        store.keep_history(&format!("{}-", entry.id), &kept);
    }
}

/// The game so far as a replay, from as far back as is kept and a replay can hold.
pub fn whole_replay(entry: &Entry, game: &dyn Recording, store: &Store) -> Result<String, String> {
    let text = game.write(entry.id)?;
    let Some(checkpoint) = game.checkpoint() else { return Ok(text) };
    let chunks = volumes(entry.id, checkpoint).into_iter().flat_map(|volume| store.history(&volume));
    let mut chunks: BTreeMap<u64, String> = chunks.map(|chunk| (fingerprint(&chunk), chunk)).collect();
    let mut link = checkpoint.history;
    let earlier = std::iter::from_fn(|| {
        let part = Replay::parse(chunks.remove(&link?.previous)?.as_bytes()).ok()?;
        link = part.checkpoint.as_ref().and_then(|checkpoint| checkpoint.history);
        Some(part)
    });
    Ok(Replay::parse(text.as_bytes())?.joined_to(earlier))
}
