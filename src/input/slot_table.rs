//! Rows of slots that the player fills with keys or buttons, and how they are stored.

use crate::storage::Store;

const EMPTY_CODE: u64 = 0;

/// Something that a player presses.
pub trait Bindable: Clone + PartialEq {
    /// "key" or "button".
    const NOUN: &str;
    /// How many one row can have.
    const SLOTS: usize;

    /// Its number in storage, which is never 0 and never changes.
    fn code(&self) -> u64;
    fn from_code(code: u64) -> Option<Self>;
    /// As it is written on the device.
    fn label(&self) -> String;
}

/// A row, and a slot in it.
pub type Slot = (usize, usize);

pub struct Row<T> {
    /// A slot is stored under this, a dot and its index.
    pub store_key: String,
    pub label: &'static str,
    pub defaults: Vec<T>,
}

/// Nothing is in it twice.
pub struct SlotTable<T> {
    rows: Vec<Row<T>>,
    chosen: Vec<Vec<Option<T>>>,
}

impl<T: Bindable> SlotTable<T> {
    /// A stored code that stands for nothing is passed over.
    pub fn stored(rows: impl IntoIterator<Item = Row<T>>, store: &Store) -> Self {
        let mut table = Self { rows: rows.into_iter().collect(), chosen: Vec::new() };
        table.reset();
        for slot @ (row, index) in table.slots() {
            let Some(code) = store.get(&table.store_key(slot)) else { continue };
            if code == EMPTY_CODE {
                table.chosen[row][index] = None;
            } else if let Some(pressed) = T::from_code(code) {
                table.find(&pressed).into_iter().for_each(|(row, index)| table.chosen[row][index] = None);
                table.chosen[row][index] = Some(pressed);
            }
        }
        table
    }

    pub fn store(&self, store: &mut Store) {
        for slot @ (row, index) in self.slots() {
            let key = self.store_key(slot);
            if !self.has_default_in(slot) || store.get(&key).is_some() {
                store.set(&key, self.chosen[row][index].as_ref().map_or(EMPTY_CODE, T::code));
            }
        }
    }

    pub fn reset(&mut self) {
        let defaults = |row: &Row<T>| (0..T::SLOTS).map(|index| row.defaults.get(index).cloned()).collect();
        self.chosen = self.rows.iter().map(defaults).collect();
    }

    pub fn is_default(&self) -> bool {
        self.slots().all(|slot| self.has_default_in(slot))
    }

    fn has_default_in(&self, (row, index): Slot) -> bool {
        self.chosen[row][index].as_ref() == self.rows[row].defaults.get(index)
    }

    fn slots(&self) -> impl Iterator<Item = Slot> + use<T> {
        (0..self.rows.len()).flat_map(|row| (0..T::SLOTS).map(move |index| (row, index)))
    }

    fn store_key(&self, (row, index): Slot) -> String {
        format!("{}.{index}", self.rows[row].store_key)
    }

    pub fn find(&self, pressed: &T) -> Option<Slot> {
        self.slots().find(|&(row, index)| self.chosen[row][index].as_ref() == Some(pressed))
    }

    /// Fills a slot, or empties it if it has this already. A row that had it gets what it replaces in
    /// exchange. Returns what the player should be told.
    pub fn bind(&mut self, slot @ (row, index): Slot, pressed: T) -> Option<String> {
        let (rival, name) = (self.find(&pressed), pressed.label());
        let replaced = self.chosen[row][index].replace(pressed);
        let rival @ (rival_row, rival_index) = rival?;
        if rival == slot {
            self.chosen[row][index] = None;
            return Some(format!("{name} is free now."));
        }
        self.chosen[rival_row][rival_index] = replaced;
        let (label, summary) = (self.rows[rival_row].label, self.summary(rival_row));
        (rival_row != row).then(|| format!("{name} was for {label}, which {summary}."))
    }

    /// Such as "Rotate is now X or Z."
    pub fn row_in_words(&self, row: usize) -> String {
        format!("{} {}.", self.rows[row].label, self.summary(row))
    }

    fn summary(&self, row: usize) -> String {
        let labels: Vec<_> = self.labels(row).into_iter().flatten().collect();
        if labels.is_empty() {
            format!("has no {} now", T::NOUN)
        } else {
            format!("is now {}", labels.join(" or "))
        }
    }

    pub fn labels(&self, row: usize) -> Vec<Option<String>> {
        self.chosen[row].iter().map(|pressed| pressed.as_ref().map(T::label)).collect()
    }
}
