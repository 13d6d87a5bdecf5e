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
    /// For a daily puzzle: the best score on today's, once that has one.
    pub today: Option<u64>,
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

    /// The keys of the latest daily's date, and of its best score.
    fn daily_keys(&self) -> [String; 2] {
        ["day", "score"].map(|part| format!("{}.daily.{part}", self.game_id))
    }

    fn stored(&self, record: Record, store: &Store) -> Option<u64> {
        best_of(record.kind, [store, &self.unsaved].map(|store| store.get(&self.key(record))))
    }

    /// Notes what a game that has just come into play has to beat.
    pub fn begin(&mut self, game: &dyn Recording, store: &Store) {
        self.last_saved = game.record();
        self.earlier = game.record().and_then(|record| self.stored(record, store));
    }

    /// Stores the game's result if it is the best. Cheap unless the result has changed.
    pub fn save(&mut self, game: &dyn Recording, store: &mut Store) {
        let Some(record) = game.record().filter(|&record| self.last_saved.replace(record) != Some(record))
        else {
            return;
        };
        let Some(value) = record.value else { return };
        let (key, [day_key, score_key]) = (self.key(record), self.daily_keys());
        let store = if game.is_edited() { &mut self.unsaved } else { store };
        match record.kind {
            RecordKind::Best => store.raise(&key, value),
            RecordKind::Fastest => store.lower(&key, value),
        }
        match record.day.map(u64::from).filter(|_| value > 0) {
            Some(day) if day > store.number(&day_key) => {
                store.set(&day_key, day);
                store.set(&score_key, value);
            }
            Some(day) if day == store.number(&day_key) => store.raise(&score_key, value),
            _ => {}
        }
    }

    /// `today` is in days since 1970.
    pub fn best(&self, game: &dyn Recording, today: u32, store: &Store) -> Best {
        let Some(record) = game.record() else { return Best::default() };
        let [day_key, score_key] = self.daily_keys();
        let is_today = record.day.is_some() && store.number(&day_key) == u64::from(today);
        Best {
            value: best_of(record.kind, [self.stored(record, store), record.value]),
            is_new: self.earlier > Some(0)
                && best_of(record.kind, [self.earlier, record.value]) != self.earlier,
            today: is_today.then(|| store.number(&score_key)),
        }
    }
}
