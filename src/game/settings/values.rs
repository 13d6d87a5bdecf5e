//! Settings and their values, which are always within their limits, wherever they came from.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

use crate::game::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Counted in units of `1 / scale`, so that rules need no fractions. `step` is the slider's.
    Number { low: u32, high: u32, step: u32, scale: u32, unit: &'static str },
    /// The labels stand for `first`, `first + 1` and so on.
    Choice { first: u32, labels: &'static [&'static str] },
    /// As `0xRRGGBB`.
    Colour,
}

impl Kind {
    pub const fn whole(low: u32, high: u32, step: u32, unit: &'static str) -> Self {
        Self::Number { low, high, step, scale: 1, unit }
    }

    /// In hundredths.
    pub const fn decimal(low: u32, high: u32, unit: &'static str) -> Self {
        Self::Number { low, high, step: 10, scale: 100, unit }
    }

    pub(super) fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Number { low, high, .. } => low..=high,
            Self::Choice { first, labels } => first..=first + labels.len() as u32 - 1,
            Self::Colour => 0..=0xff_ffff,
        }
    }

    fn scale(self) -> f64 {
        if let Self::Number { scale, .. } = self { scale.into() } else { 1.0 }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its name in replays and in storage.
    pub id: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    pub default: u32,
    /// The heading of the section that it begins.
    pub section: Option<&'static str>,
}

impl Setting {
    pub const fn new(id: &'static str, label: &'static str, kind: Kind, default: u32) -> Self {
        Self { id, label, kind, default, section: None }
    }

    pub const fn under(self, section: &'static str) -> Self {
        Self { section: Some(section), ..self }
    }

    fn key(&self, prefix: &str) -> String {
        format!("{prefix}.{}", self.id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values(Vec<(&'static Setting, u32)>);

impl Values {
    pub fn of(settings: &'static [Setting]) -> Self {
        Self(settings.iter().map(|setting| (setting, setting.default)).collect())
    }

    pub fn get(&self, wanted: &Setting) -> u32 {
        self.all().find(|(setting, _)| setting.id == wanted.id).map_or(wanted.default, |(_, value)| value)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (&'static Setting, u32)> {
        self.0.iter().copied()
    }

    pub(super) fn find_mut(&mut self, id: &str) -> Option<&mut (&'static Setting, u32)> {
        self.0.iter_mut().find(|(setting, _)| setting.id == id)
    }

    pub fn defaults(&self) -> Self {
        Self(self.all().map(|(setting, _)| (setting, setting.default)).collect())
    }

    /// A stored value that is out of range is passed over.
    pub fn stored(mut self, prefix: &str, store: &Store) -> Self {
        for (setting, value) in &mut self.0 {
            let stored = store.get(&setting.key(prefix)).and_then(|stored| u32::try_from(stored).ok());
            *value = stored.filter(|stored| setting.kind.range().contains(stored)).unwrap_or(*value);
        }
        self
    }

    pub fn keep(&self, prefix: &str, store: &mut Store) {
        for (setting, value) in self.all() {
            let key = setting.key(prefix);
            if store.get(&key).unwrap_or(setting.default.into()) != u64::from(value) {
                store.set(&key, value.into());
            }
        }
    }

    /// For a replay, in the units that the player sees.
    pub fn to_json(&self) -> Value {
        let number = |setting: &Setting, value: u32| match setting.kind.scale() {
            1.0 => json!(value),
            scale => json!(f64::from(value) / scale),
        };
        Value::Object(
            self.all().map(|(setting, value)| (setting.id.into(), number(setting, value))).collect(),
        )
    }

    /// A setting that is left out stays as it is.
    pub fn with_json(mut self, json: &Map<String, Value>) -> Result<Self, String> {
        for (id, number) in json {
            let (setting, value) =
                self.find_mut(id).ok_or("its settings are wrong: one is not this game's")?;
            let (range, scale) = (setting.kind.range(), setting.kind.scale());
            let scaled = number.as_f64().map(|number| ((number * scale).round() as u32, number));
            let exact = scaled
                .filter(|&(scaled, number)| f64::from(scaled) / scale == number && range.contains(&scaled));
            *value = exact
                .ok_or_else(|| format!("its settings are wrong: {} is not allowed that value", setting.id))?
                .0;
        }
        Ok(self)
    }
}
