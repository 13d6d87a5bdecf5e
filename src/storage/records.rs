//! One game's best scores and times.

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
    /// For a daily puzzle: the best score on its day, once that has one.
    pub of_day: Option<u64>,
    /// For a daily puzzle: how many days in a row have a score, up to today or yesterday.
    pub streak_days: u32,
}

pub struct Records {
    game_id: &'static str,
    /// The results of games that the test hook has edited, which count only for this run.
    unsaved: Store,
    /// The best before the game in play.
    earlier: Option<u64>,
    last_saved: Option<Record>,
}

fn best_of(kind: RecordKind, values: impl IntoIterator<Item = Option<u64>>) -> Option<u64> {
    let values = values.into_iter().flatten();
    if kind == RecordKind::Fastest { values.min() } else { values.max() }
}

impl Records {
    pub fn new(game_id: &'static str) -> Self {
        Self { game_id, unsaved: Store::default(), earlier: None, last_saved: None }
    }

    fn key(&self, Record { kind, name, .. }: Record) -> String {
        let kind = if kind == RecordKind::Fastest { "fastest" } else { "best" };
        format!("{}.{kind}{}{name}", self.game_id, if name.is_empty() { "" } else { "." })
    }

    /// Where the best that stood before the record was set is kept, so that a reload does not forget it.
    fn earlier_key(&self, record: Record) -> String {
        self.key(record).replacen('.', ".earlier.", 1)
    }

    fn day_key(&self, day: u32) -> String {
        format!("{}.best.day.{day}", self.game_id)
    }

    /// The keys of the latest daily's date, and of its best score.
    fn latest_daily_keys(&self) -> [String; 2] {
        ["day", "score"].map(|part| format!("{}.daily.{part}", self.game_id))
    }

    fn best_of_day(&self, day: u32, store: &Store) -> Option<u64> {
        let [day_key, score_key] = self.latest_daily_keys();
        let latest = store.get(&score_key).filter(|_| store.get(&day_key) == Some(day.into()));
        store.get(&self.day_key(day)).max(latest)
    }

    fn stored(&self, record: Record, store: &Store) -> Option<u64> {
        best_of(record.kind, [store, &self.unsaved].map(|store| store.get(&self.key(record))))
    }

    /// Notes what a game that has just come into play has to beat.
    pub fn begin(&mut self, game: &dyn Recording, store: &Store) {
        self.last_saved = game.record();
        self.earlier = game.record().and_then(|record| {
            let best = self.stored(record, store);
            let holds_record = game.has_moves() && best == record.value;
            store.get(&self.earlier_key(record)).filter(|_| holds_record).or(best)
        });
    }

    /// Stores the game's result if it is the best. Cheap unless the result has changed. `today` is in days
    /// since 1970.
    pub fn save(&mut self, game: &dyn Recording, today: u32, store: &mut Store) {
        let Some(record) = game.record().filter(|&record| self.last_saved.replace(record) != Some(record))
        else {
            return;
        };
        let Some(value) = record.value.filter(|&value| value > 0) else { return };
        let (key, earlier_key) = (self.key(record), self.earlier_key(record));
        if game.is_edited() {
            return record.kind.keep(&key, value, &mut self.unsaved);
        }
        record.kind.keep(&key, value, store);
        if store.get(&key) == Some(value) {
            store.set(&earlier_key, self.earlier.unwrap_or(0));
        }
        if let Some(day) = record.day {
            self.save_daily(day, value, today, store);
        }
    }

    fn save_daily(&self, day: u32, score: u64, today: u32, store: &mut Store) {
        let [day_key, score_key] = self.latest_daily_keys();
        let latest = store.get(&day_key).and_then(|latest| u32::try_from(latest).ok());
        // An older save has its latest daily under these two keys alone.
        if let Some(latest) = latest {
            store.raise(&self.day_key(latest), store.number(&score_key));
        }
        store.raise(&self.day_key(day), score);
        if latest <= Some(day) && day <= today {
            let best = store.number(&self.day_key(day));
            store.set(&day_key, day.into());
            store.set(&score_key, best);
        }
    }

    /// `today` is in days since 1970.
    pub fn best(&self, game: &dyn Recording, today: u32, store: &Store) -> Best {
        let Some(record) = game.record() else { return Best::default() };
        let has_score = |day: &u32| self.best_of_day(*day, store).is_some();
        // Today's may still be played, so it breaks no streak yet.
        let streak = || (0..today).rev().take_while(has_score).count() as u32 + u32::from(has_score(&today));
        Best {
            value: best_of(record.kind, [self.stored(record, store), record.value]),
            is_new: self.earlier > Some(0)
                && best_of(record.kind, [self.earlier, record.value]) != self.earlier,
            of_day: record.day.and_then(|day| self.best_of_day(day, store)),
            streak_days: record.day.map_or(0, |_| streak()),
        }
    }
}

impl RecordKind {
    fn keep(self, key: &str, value: u64, store: &mut Store) {
        match self {
            Self::Best => store.raise(key, value),
            Self::Fastest => store.lower(key, value),
        }
    }
}
