//! Best scores and settings: whole numbers by name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

const SAVE_VERSION: u64 = 1;
const MAX_SAVE_BYTES: usize = 1 << 20;

/// Where a platform keeps small values between runs. It may fail at any time, and says nothing.
pub trait Shelf {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    fn write(&self, key: &str, value: &str);
}

/// A store as JSON. Every released version must load.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Save<Numbers> {
    squishbox_save: u64,
    #[serde(default)]
    numbers: Numbers,
}

/// What the shelf will not take still lasts for this run.
#[derive(Default)]
pub struct Store {
    shelf: Option<Box<dyn Shelf>>,
    memory: BTreeMap<String, u64>,
    changes: u64,
}

impl Store {
    pub fn on(shelf: impl Shelf + 'static) -> Self {
        Self { shelf: Some(Box::new(shelf)), ..Self::default() }
    }

    /// A store with no shelf, so that a save from elsewhere overwrites nothing.
    pub fn import(text: &str) -> Result<Self, String> {
        if text.len() > MAX_SAVE_BYTES {
            return Err(format!("the save is too large: the limit is {} MiB", MAX_SAVE_BYTES >> 20));
        }
        match serde_json::from_str::<Save<serde_json::Value>>(text.trim_start_matches('\u{feff}')) {
            Ok(Save { squishbox_save: SAVE_VERSION, numbers }) => {
                let memory = serde_json::from_value(numbers).map_err(|_| "the save's numbers are damaged")?;
                Ok(Self { memory, ..Self::default() })
            }
            Ok(Save { squishbox_save: 2.., .. }) => Err("the save is from a newer Squishbox".into()),
            _ => Err("value must be a save, as exportSave gives it".into()),
        }
    }

    pub fn export(&self) -> String {
        let keys = self.shelf.iter().flat_map(|shelf| shelf.keys());
        let mut numbers: BTreeMap<_, _> =
            keys.filter_map(|key| Some((key.clone(), self.shelved(&key)?))).collect();
        numbers.extend(self.memory.clone());
        serde_json::json!(Save { squishbox_save: SAVE_VERSION, numbers }).to_string()
    }

    /// A count that goes up whenever a number changes.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    fn shelved(&self, key: &str) -> Option<u64> {
        self.shelf.as_ref()?.read(key)?.trim().parse().ok()
    }

    /// `None` if it is missing, or is not a number.
    pub fn get(&self, key: &str) -> Option<u64> {
        self.memory.get(key).copied().or_else(|| self.shelved(key))
    }

    pub fn number(&self, key: &str) -> u64 {
        self.get(key).unwrap_or(0)
    }

    pub fn set(&mut self, key: &str, number: u64) {
        self.changes += u64::from(self.get(key) != Some(number));
        self.memory.insert(key.into(), number);
        self.shelf.iter().for_each(|shelf| shelf.write(key, &number.to_string()));
    }

    /// Never lowers a number, not even one that another tab has written since.
    pub fn raise(&mut self, key: &str, at_least: u64) {
        self.set(key, at_least.max(self.number(key)).max(self.shelved(key).unwrap_or(0)));
    }
}
