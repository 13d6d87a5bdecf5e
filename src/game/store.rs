//! Best scores, settings and games in progress, as text by name.

use std::collections::BTreeMap;

/// Where a platform keeps values between runs. It may fail at any time, and a failure changes nothing.
pub trait Shelf {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    /// `None` removes it. Returns whether that worked.
    fn write(&self, key: &str, text: Option<&str>) -> bool;
}

/// Reads go to the shelf, so that what another tab has written is seen.
#[derive(Default)]
pub struct Store {
    shelf: Option<Box<dyn Shelf>>,
    /// What the shelf would not take, which still lasts for this run.
    memory: BTreeMap<String, Option<String>>,
    changes: u64,
}

impl Store {
    pub fn on(shelf: impl Shelf + 'static) -> Self {
        Self { shelf: Some(Box::new(shelf)), ..Self::default() }
    }

    /// A count that goes up whenever a value changes.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// In no order, and some perhaps twice.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.shelf.iter().flat_map(|shelf| shelf.keys()).chain(self.memory.keys().cloned())
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.memory.get(key).cloned().unwrap_or_else(|| self.shelf.as_ref()?.read(key))
    }

    /// `None` removes it. Returns whether it will outlast this run.
    pub fn set_text(&mut self, key: &str, text: Option<&str>) -> bool {
        self.changes += 1;
        let is_shelved = self.shelf.as_ref().is_some_and(|shelf| shelf.write(key, text));
        match is_shelved {
            true => self.memory.remove(key),
            false => self.memory.insert(key.into(), text.map(Into::into)),
        };
        is_shelved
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

    /// For a record time, as `raise` is for a score.
    pub fn lower(&mut self, key: &str, at_most: u64) {
        self.set(key, self.get(key).map_or(at_most, |stored| stored.min(at_most)));
    }

    /// Never lowers a number, not even one that another tab has written since.
    pub fn raise(&mut self, key: &str, at_least: u64) {
        let shelved = self.shelf.as_ref().and_then(|shelf| shelf.read(key)?.trim().parse().ok());
        let highest = at_least.max(self.number(key)).max(shelved.unwrap_or(0));
        if highest > 0 {
            self.set(key, highest);
        }
    }
}

/// A shelf that tests can share between runs, look into and fill up.
#[cfg(test)]
#[derive(Clone, Default)]
pub struct Drawer {
    pub contents: std::rc::Rc<std::cell::RefCell<BTreeMap<String, String>>>,
    pub is_full: std::rc::Rc<std::cell::Cell<bool>>,
}

#[cfg(test)]
impl Shelf for Drawer {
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
