//! Best scores, settings and games in progress, as text by name.

use std::collections::BTreeMap;

use crate::rules::RecordKind;

/// Where a platform keeps values between runs. It may fail at any time, and a failure changes nothing.
pub trait StorageBackend {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    /// `None` removes it. Returns whether that worked.
    fn write(&self, key: &str, text: Option<&str>) -> bool;

    /// Adds a chunk to a volume of `history`, whose name is letters, digits and hyphens. Returns false if it is
    /// known to have failed.
    fn append_history(&self, volume: &str, chunk: &str) -> bool;
    /// In any order. It may leave out what this run has appended.
    fn read_history(&self, volume: &str) -> Vec<String>;
    /// Of the volumes whose names begin with `prefix`, only these will be read, and the others can go.
    fn keep_history(&self, prefix: &str, volumes: &[String]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Stored,
    /// There is no storage.
    Memory,
    /// A write has failed, and has not worked since.
    Failed,
}

/// A value that the back end has not taken. It still lasts for this run.
struct Unstored {
    text: Option<String>,
    /// What the back end had in its place.
    replaces: Option<String>,
}

/// Reads go to the back end, so that what another window has written is seen.
#[derive(Default)]
pub struct Store {
    backend: Option<Box<dyn StorageBackend>>,
    unstored: BTreeMap<String, Unstored>,
    /// The chunks that this run has appended, by volume.
    history: BTreeMap<String, Vec<String>>,
    /// The volumes and places of those that the back end has not taken.
    unstored_chunks: Vec<(String, usize)>,
    changes: u64,
}

impl Store {
    pub fn on(backend: impl StorageBackend + 'static) -> Self {
        Self { backend: Some(Box::new(backend)), ..Self::default() }
    }

    pub fn saving(&self) -> Saving {
        match self.backend {
            None => Saving::Memory,
            Some(_) if self.unstored.is_empty() => Saving::Stored,
            Some(_) => Saving::Failed,
        }
    }

    pub fn has_failed_to_write(&self, key: &str) -> bool {
        self.backend.is_some() && self.unstored.contains_key(key)
    }

    /// Tries the failed writes again. What another window has stored since then stays, unless it is a worse record.
    pub fn retry(&mut self) {
        let Some(backend) = &self.backend else { return };
        self.unstored_chunks.retain(|(volume, index)| {
            let chunk = self.history.get(volume).and_then(|chunks| chunks.get(*index));
            chunk.is_some_and(|chunk| !backend.append_history(volume, chunk))
        });
        let (still_due, overtaken): (BTreeMap<_, _>, BTreeMap<_, _>) = std::mem::take(&mut self.unstored)
            .into_iter()
            .partition(|(key, ours)| backend.read(key) == ours.replaces);
        let (writes, removals): (Vec<_>, Vec<_>) =
            still_due.into_iter().partition(|(_, ours)| ours.text.is_some());
        for (key, ours) in writes.into_iter().chain(removals) {
            self.set_text(&key, ours.text.as_deref());
        }
        for (key, ours) in overtaken.into_iter().filter(|(key, _)| record_kind(key).is_some()) {
            ours.text
                .and_then(|text| text.parse().ok())
                .into_iter()
                .for_each(|number| self.keep(&key, number));
        }
    }

    /// A count that goes up whenever a value changes.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// In no order, and some perhaps twice.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.backend.iter().flat_map(|backend| backend.keys()).chain(self.unstored.keys().cloned())
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.unstored
            .get(key)
            .map_or_else(|| self.backend.as_ref()?.read(key), |unstored| unstored.text.clone())
    }

    /// `None` removes it. A removal waits while a write is failing, since that may be the text's new copy.
    pub fn set_text(&mut self, key: &str, text: Option<&str>) {
        self.changes += 1;
        let is_writing = |(other, unstored): (&String, &Unstored)| other != key && unstored.text.is_some();
        let must_wait = text.is_none() && self.unstored.iter().any(is_writing);
        if !must_wait && self.backend.as_ref().is_some_and(|backend| backend.write(key, text)) {
            self.unstored.remove(key);
            return;
        }
        let stored = || self.backend.as_ref().and_then(|backend| backend.read(key));
        let replaces = self.unstored.remove(key).map_or_else(stored, |earlier| earlier.replaces);
        self.unstored.insert(key.into(), Unstored { text: text.map(Into::into), replaces });
    }

    /// For what is worth storing only if there is room. Returns whether there was.
    pub fn try_text(&mut self, key: &str, text: &str) -> bool {
        self.backend.as_ref().is_some_and(|backend| backend.write(key, Some(text)))
    }

    /// For what can be done without, and so is not tried again.
    pub fn set_text_if_room(&mut self, key: &str, text: &str) {
        if self.backend.is_none() {
            self.set_text(key, Some(text));
        } else {
            self.changes += u64::from(self.try_text(key, text));
        }
    }

    /// `None` if it is missing, or is not a number.
    pub fn get(&self, key: &str) -> Option<u64> {
        self.text(key)?.trim().parse().ok()
    }

    pub fn number(&self, key: &str) -> u64 {
        self.get(key).unwrap_or(0)
    }

    pub fn set(&mut self, key: &str, number: u64) {
        if self.get(key) != Some(number) {
            self.set_text(key, Some(&number.to_string()));
        }
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.number(key) != 0
    }

    pub fn toggle(&mut self, key: &str) {
        self.set(key, (!self.is_on(key)).into());
    }

    /// Like `set`, but a record only gets better, also against one that another window has written.
    pub fn keep(&mut self, key: &str, number: u64) {
        let stored = self.backend.as_ref().and_then(|backend| backend.read(key)?.trim().parse().ok());
        let rivals = [stored, self.get(key)].into_iter().flatten();
        match record_kind(key) {
            Some(RecordKind::Best) if number == 0 => {}
            Some(RecordKind::Best) => self.set(key, rivals.fold(number, u64::max)),
            Some(RecordKind::Fastest) => self.set(key, rivals.fold(number, u64::min)),
            None => self.set(key, number),
        }
    }

    pub fn append_history(&mut self, volume: &str, chunk: String) {
        let chunks = self.history.entry(volume.into()).or_default();
        if self.backend.as_ref().is_some_and(|backend| !backend.append_history(volume, &chunk)) {
            self.unstored_chunks.push((volume.into(), chunks.len()));
        }
        chunks.push(chunk);
    }

    /// A volume's chunks in no order, and some perhaps twice.
    pub fn history(&self, volume: &str) -> Vec<String> {
        let stored = self.backend.iter().flat_map(|backend| backend.read_history(volume));
        stored.chain(self.history.get(volume).into_iter().flatten().cloned()).collect()
    }

    pub fn keep_history(&mut self, prefix: &str, volumes: &[String]) {
        self.backend.iter().for_each(|backend| backend.keep_history(prefix, volumes));
        self.history.retain(|name, _| !name.starts_with(prefix) || volumes.contains(name));
    }
}

/// A record's key is a game's id, then its kind, and then perhaps a name.
fn record_kind(key: &str) -> Option<RecordKind> {
    [RecordKind::Best, RecordKind::Fastest]
        .into_iter()
        .find(|kind| key.split('.').nth(1) == Some(kind.name()))
}
