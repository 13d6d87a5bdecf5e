//! One game's best scores and times.

use std::collections::BTreeMap;

use super::Store;
use crate::replay::Recording;
use crate::rules::{Record, RecordKind};

/// The record that the game in play competes for.
#[derive(Clone, Copy, Default)]
pub struct Best {
    /// The best result yet, this game's included.
    pub value: Option<u64>,
    /// Whether this game has beaten an earlier one's.
    pub is_new: bool,
    /// For a daily puzzle: the best result on its day, once that has one.
    pub of_day: Option<u64>,
    /// For a daily puzzle: how many days in a row have a result, up to today or yesterday.
    pub streak_days: u32,
}

pub struct Records {
    game_id: &'static str,
    /// The results of games that the test hook has edited, which count only for this run.
    unsaved: Store,
    /// The best before the game in play.
    earlier: Option<u64>,
    last_saved: Option<Record>,
    was_over: bool,
}

fn best_of(kind: RecordKind, values: impl IntoIterator<Item = Option<u64>>) -> Option<u64> {
    let values = values.into_iter().flatten();
    if kind == RecordKind::Fastest { values.min() } else { values.max() }
}

pub fn record_key(game_id: &str, Record { kind, name, .. }: Record) -> String {
    format!("{game_id}.{}{}{name}", kind.name(), if name.is_empty() { "" } else { "." })
}

fn day_key(game_id: &str, kind: RecordKind, day: u32) -> String {
    format!("{game_id}.{}.day.{day}", kind.name())
}

/// The keys of the latest daily's date, and of its best score. A save from the first release has only these.
fn latest_daily_keys(game_id: &str) -> [String; 2] {
    ["day", "score"].map(|part| format!("{game_id}.daily.{part}"))
}

pub fn is_latest_daily_key(key: &str) -> bool {
    key.split('.').next().is_some_and(|game_id| latest_daily_keys(game_id).iter().any(|latest| latest == key))
}

fn latest_daily(game_id: &str, get: impl Fn(&str) -> Option<u64>) -> Option<(u32, u64)> {
    let [day, score] = latest_daily_keys(game_id).map(|key| get(&key));
    Some((day?.try_into().ok()?, score?))
}

fn best_of_day(game_id: &str, kind: RecordKind, day: u32, store: &Store) -> Option<u64> {
    let latest = latest_daily(game_id, |key| store.get(key)).filter(|latest| latest.0 == day);
    best_of(kind, [store.get(&day_key(game_id, kind, day)), latest.map(|(_, score)| score)])
}

/// Each day has a record of its own, so a clock that was once wrong costs no other day anything.
fn keep_daily(game_id: &str, day: u32, score: u64, today: u32, store: &mut Store) {
    let latest = latest_daily(game_id, |key| store.get(key));
    for (day, score) in latest.into_iter().chain([(day, score)]) {
        store.keep(&day_key(game_id, RecordKind::Best, day), score);
    }
    let rank = |day: u32| (day <= today, day);
    if latest.is_none_or(|(latest, _)| rank(day) >= rank(latest)) {
        let (best, [day_key, score_key]) =
            (store.number(&day_key(game_id, RecordKind::Best, day)), latest_daily_keys(game_id));
        // The score is cleared first, so that it never stands under another day's date.
        if latest.is_some_and(|(latest, _)| latest != day) {
            store.set(&score_key, 0);
        }
        store.set(&day_key, day.into());
        store.set(&score_key, best);
    }
}

/// Takes in the latest daily among a save's numbers.
pub fn merge_latest_daily(game_id: &str, numbers: &BTreeMap<String, u64>, today: u32, store: &mut Store) {
    if let Some((day, score)) = latest_daily(game_id, |key| numbers.get(key).copied()) {
        keep_daily(game_id, day, score, today, store);
    }
}

impl Records {
    pub fn new(game_id: &'static str) -> Self {
        Self { game_id, unsaved: Store::default(), earlier: None, last_saved: None, was_over: false }
    }

    fn key(&self, record: Record) -> String {
        record_key(self.game_id, record)
    }

    /// Where the best that stood before the record was set is kept, so that a reload does not forget it.
    fn earlier_key(&self, record: Record) -> String {
        self.key(record).replacen('.', ".earlier.", 1)
    }

    fn stored(&self, record: Record, store: &Store) -> Option<u64> {
        best_of(record.kind, [store, &self.unsaved].map(|store| store.get(&self.key(record))))
    }

    /// Notes what a game that has just come into play has to beat.
    pub fn begin(&mut self, game: &dyn Recording, store: &Store) {
        (self.last_saved, self.was_over) = (game.record(), game.status().is_over);
        self.earlier = game.record().and_then(|record| {
            let best = self.stored(record, store);
            let holds_record = game.has_moves() && best == record.value;
            store.get(&self.earlier_key(record)).filter(|_| holds_record).or(best)
        });
    }

    /// True once for each game that ends, if it may set records.
    pub fn has_just_ended(&mut self, game: &dyn Recording) -> bool {
        let is_over = game.status().is_over;
        !std::mem::replace(&mut self.was_over, is_over) && is_over && game.sets_records()
    }

    /// Stores the game's result if it is the best. Cheap unless the result has changed. `today` is in days
    /// since 1970.
    pub fn save(&mut self, game: &dyn Recording, today: u32, store: &mut Store) {
        let Some(record) = game.record().filter(|&record| self.last_saved.replace(record) != Some(record))
        else {
            return;
        };
        let Some(value) = record.value.filter(|&value| value > 0 && !game.is_practice()) else { return };
        let (key, earlier_key) = (self.key(record), self.earlier_key(record));
        if game.is_edited() {
            return self.unsaved.keep(&key, value);
        }
        store.keep(&key, value);
        if store.get(&key) == Some(value) {
            store.set(&earlier_key, self.earlier.unwrap_or(0));
        }
        match (record.day, record.kind) {
            (Some(day), RecordKind::Best) => keep_daily(self.game_id, day, value, today, store),
            (Some(day), kind) => store.keep(&day_key(self.game_id, kind, day), value),
            (None, _) => {}
        }
    }

    /// `today` is in days since 1970.
    pub fn best(&self, game: &dyn Recording, today: u32, store: &Store) -> Best {
        let Some(record) = game.record() else { return Best::default() };
        let record = Record { value: record.value.filter(|_| !game.is_practice()), ..record };
        let has_score = |day: &u32| best_of_day(self.game_id, record.kind, *day, store).is_some();
        // Today's may still be played, so it breaks no streak yet.
        let streak = || (0..today).rev().take_while(has_score).count() as u32 + u32::from(has_score(&today));
        Best {
            value: best_of(record.kind, [self.stored(record, store), record.value]),
            is_new: self.earlier > Some(0)
                && best_of(record.kind, [self.earlier, record.value]) != self.earlier,
            of_day: record.day.and_then(|day| best_of_day(self.game_id, record.kind, day, store)),
            streak_days: record.day.map_or(0, |_| streak()),
        }
    }
}
