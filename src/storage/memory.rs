//! A back end that tests can share between runs, look into, fill up and cut off.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::StorageBackend;

#[derive(Clone, Default)]
pub struct MemoryStorage {
    pub contents: Rc<RefCell<BTreeMap<String, String>>>,
    pub volumes: Rc<RefCell<BTreeMap<String, Vec<String>>>>,
    /// It then takes removals alone.
    pub is_full: Rc<Cell<bool>>,
    /// How many changes have been asked of it.
    pub changes: Rc<Cell<u32>>,
    /// The changes that fail, by that count. A process that is killed is as if all from then on did.
    pub failing_changes: Rc<RefCell<std::ops::Range<u32>>>,
}

impl MemoryStorage {
    fn allows_change(&self, needs_room: bool) -> bool {
        let change = self.changes.replace(self.changes.get() + 1);
        !(self.failing_changes.borrow().contains(&change) || needs_room && self.is_full.get())
    }

    /// With the same contents, and nothing shared.
    pub fn copy(&self) -> Self {
        let copy = Self::default();
        copy.contents.replace(self.contents.borrow().clone());
        copy.volumes.replace(self.volumes.borrow().clone());
        copy
    }
}

impl StorageBackend for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.contents.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.contents.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: Option<&str>) -> bool {
        match text {
            _ if !self.allows_change(text.is_some()) => return false,
            Some(text) => self.contents.borrow_mut().insert(key.into(), text.into()),
            None => self.contents.borrow_mut().remove(key),
        };
        true
    }

    fn append_history(&self, volume: &str, chunk: &str) -> bool {
        let is_allowed = self.allows_change(true);
        if is_allowed {
            self.volumes.borrow_mut().entry(volume.into()).or_default().push(chunk.into());
        }
        is_allowed
    }

    fn read_history(&self, volume: &str) -> Vec<String> {
        self.volumes.borrow().get(volume).cloned().unwrap_or_default()
    }

    fn keep_history(&self, prefix: &str, volumes: &[String]) {
        let is_kept = |name: &String| !name.starts_with(prefix) || volumes.contains(name);
        self.volumes.borrow_mut().retain(|name, _| is_kept(name) || !self.allows_change(false));
    }
}
