//! Settings and their values, which are always within their limits, wherever they came from.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

use crate::storage::Store;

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

    /// The labels stand for 0, 1 and so on.
    pub const fn choice(labels: &'static [&'static str]) -> Self {
        Self::Choice { first: 0, labels }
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

    /// A value as the player sees it.
    fn words(self, value: u32) -> String {
        match self {
            Self::Number { unit, .. } => format!("{}{unit}", f64::from(value) / self.scale()),
            Self::Choice { first, labels } => labels[(value - first) as usize].lines().take(1).collect(),
            Self::Colour => format!("#{value:06x}"),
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
}

#[derive(Clone, Debug)]
pub struct Values {
    values: Vec<(&'static Setting, u32)>,
    /// What their keys in storage begin with.
    prefix: String,
}

impl PartialEq for Values {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Values {
    pub fn defaults(settings: &'static [Setting]) -> Self {
        Self {
            values: settings.iter().map(|setting| (setting, setting.default)).collect(),
            prefix: String::new(),
        }
    }

    /// A stored value that is out of range is passed over.
    pub fn stored(settings: &'static [Setting], prefix: String, store: &Store) -> Self {
        let read = |setting: &'static Setting| {
            let stored =
                store.get(&format!("{prefix}.{}", setting.id)).and_then(|stored| stored.try_into().ok());
            (
                setting,
                stored.filter(|stored| setting.kind.range().contains(stored)).unwrap_or(setting.default),
            )
        };
        Self { values: settings.iter().map(read).collect(), prefix }
    }

    pub fn get(&self, wanted: &Setting) -> u32 {
        self.all().find(|(setting, _)| setting.id == wanted.id).map_or(wanted.default, |(_, value)| value)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (&'static Setting, u32)> {
        self.values.iter().copied()
    }

    pub(super) fn find_mut(&mut self, id: &str) -> Option<&mut (&'static Setting, u32)> {
        self.values.iter_mut().find(|(setting, _)| setting.id == id)
    }

    /// Returns the setting and its value in words, unless there is no such setting or it cannot have the value.
    pub fn set(&mut self, id: &str, value: u32) -> Option<String> {
        let (setting, place) =
            self.find_mut(id).filter(|(setting, _)| setting.kind.range().contains(&value))?;
        *place = value;
        Some(format!("{}: {}", setting.label, setting.kind.words(value)))
    }

    pub fn is_default(&self) -> bool {
        self.all().all(|(setting, value)| value == setting.default)
    }

    /// Each setting that differs from `before`: in words, and as `before` with that change alone.
    pub fn changes_from(&self, before: &Self) -> impl Iterator<Item = (String, Self)> {
        self.all().filter(|&(setting, value)| before.get(setting) != value).map(|(setting, value)| {
            let mut changed = before.clone();
            changed.find_mut(setting.id).into_iter().for_each(|place| place.1 = value);
            let [from, to] = [before.get(setting), value].map(|value| setting.kind.words(value));
            (format!("{}: {from} to {to}", setting.label), changed)
        })
    }

    pub fn reset(&mut self) {
        self.values.iter_mut().for_each(|(setting, value)| *value = setting.default);
    }

    pub fn store(&self, store: &mut Store) {
        for (setting, value) in self.all() {
            let key = format!("{}.{}", self.prefix, setting.id);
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
            let (setting, value) = self.find_mut(id).ok_or("one is not this game's")?;
            let (range, scale) = (setting.kind.range(), setting.kind.scale());
            let scaled = number.as_f64().map(|number| ((number * scale).round() as u32, number));
            let exact = scaled
                .filter(|&(scaled, number)| f64::from(scaled) / scale == number && range.contains(&scaled));
            *value = exact.ok_or_else(|| format!("{} is not allowed that value", setting.id))?.0;
        }
        Ok(self)
    }
}
