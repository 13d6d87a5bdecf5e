//! Best scores, settings and games in progress, as text by name.

use std::collections::BTreeMap;

/// Where a platform keeps values between runs. It may fail at any time, and a failure changes nothing.
pub trait StorageBackend {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    /// `None` removes it. Returns whether that worked.
    fn write(&self, key: &str, text: Option<&str>) -> bool;
}

/// Reads go to the back end, so that what another tab has written is seen.
#[derive(Default)]
pub struct Store {
    backend: Option<Box<dyn StorageBackend>>,
    /// What the back end would not take, which still lasts for this run.
    memory: BTreeMap<String, Option<String>>,
    changes: u64,
}

impl Store {
    pub fn on(backend: impl StorageBackend + 'static) -> Self {
        Self { backend: Some(Box::new(backend)), ..Self::default() }
    }

    /// A count that goes up whenever a value changes.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// In no order, and some perhaps twice.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.backend.iter().flat_map(|backend| backend.keys()).chain(self.memory.keys().cloned())
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.memory.get(key).cloned().unwrap_or_else(|| self.backend.as_ref()?.read(key))
    }

    /// `None` removes it. Returns whether it will outlast this run.
    pub fn set_text(&mut self, key: &str, text: Option<&str>) -> bool {
        self.changes += 1;
        let is_stored = self.backend.as_ref().is_some_and(|backend| backend.write(key, text));
        match is_stored {
            true => self.memory.remove(key),
            false => self.memory.insert(key.into(), text.map(Into::into)),
        };
        is_stored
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

    /// Never raises a number. It keeps a record time, as `raise` keeps a score.
    pub fn lower(&mut self, key: &str, at_most: u64) {
        self.set(key, self.get(key).map_or(at_most, |stored| stored.min(at_most)));
    }

    /// Never lowers a number, not even one that another tab has written since.
    pub fn raise(&mut self, key: &str, at_least: u64) {
        let stored = self.backend.as_ref().and_then(|backend| backend.read(key)?.trim().parse().ok());
        let highest = at_least.max(self.number(key)).max(stored.unwrap_or(0));
        if highest > 0 {
            self.set(key, highest);
        }
    }
}

/// A back end that tests can share between runs, look into and fill up.
#[cfg(test)]
#[derive(Clone, Default)]
pub struct MemoryStorage {
    pub contents: std::rc::Rc<std::cell::RefCell<BTreeMap<String, String>>>,
    pub is_full: std::rc::Rc<std::cell::Cell<bool>>,
}

#[cfg(test)]
impl StorageBackend for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.contents.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.contents.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(_) if self.is_full.get() => return false,
            Some(text) => self.contents.borrow_mut().insert(key.into(), text.into()),
            None => self.contents.borrow_mut().remove(key),
        };
        true
    }
}
