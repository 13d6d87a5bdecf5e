//! Reads the JSON files that players bring, a field at a time. An error names its field, and no file takes
//! much more memory than its own size. Errors follow "cannot open it:".

use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::ui::grouped;

/// Three hours of frantic play is about 110,000 actions in 5 MB.
pub const MAX_BYTES: usize = 32 << 20;
/// More fields than any version will have.
const MAX_FIELDS: usize = 100;
/// A `Value` takes many times the memory of its text, so only this much is read as one.
const MAX_VALUE_BYTES: usize = 64 << 10;
/// Past this, a number that JavaScript has written may have been rounded.
pub const MAX_EXACT: u64 = (1 << 53) - 1;
/// How much of a file's own text an error may quote.
const MAX_QUOTED_CHARACTERS: usize = 160;

/// On one line and of a modest length, whatever it quotes.
pub fn tidy(problem: impl ToString) -> String {
    problem.to_string().chars().filter(|each| !each.is_control()).take(MAX_QUOTED_CHARACTERS).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Replay,
    Save,
}

impl FileKind {
    /// Its name, and the field that holds its version.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Replay => ("replay", "squishboxReplay"),
            Self::Save => ("save", "squishboxSave"),
        }
    }
}

/// A list's items, with empty names, or an object's entries. Each is still text.
type Entries<'a> = Vec<(String, &'a RawValue)>;

/// Stops one past its limit.
struct EntryReader<'a, 'text> {
    entries: &'a mut Entries<'text>,
    limit: usize,
}

impl<'text> EntryReader<'_, 'text> {
    fn push<E: Error>(&mut self, entry: (String, &'text RawValue)) -> Result<(), E> {
        self.entries.push(entry);
        if self.entries.len() > self.limit { Err(E::custom("it has too many entries")) } else { Ok(()) }
    }
}

impl<'text> Visitor<'text> for EntryReader<'_, 'text> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'text>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.push((String::new(), item))?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'text>>(mut self, mut entries: A) -> Result<(), A::Error> {
        while let Some(entry) = entries.next_entry()? {
            self.push(entry)?;
        }
        Ok(())
    }
}

/// `what` names the entries, for a text with too many.
fn entries<'a>(text: &'a str, limit: usize, what: &str) -> Result<Entries<'a>, String> {
    let (mut entries, mut json) = (Vec::new(), serde_json::Deserializer::from_str(text));
    match json.deserialize_any(EntryReader { entries: &mut entries, limit }).and_then(|()| json.end()) {
        Ok(()) => Ok(entries),
        Err(_) if entries.len() > limit => {
            Err(format!("it is too large: the limit is {} {what}", grouped(limit as u64)))
        }
        Err(error) if error.is_eof() => Err("it is cut off".into()),
        Err(error) => Err(format!("it is damaged: {}", tidy(error))),
    }
}

/// Some programs write 1200 as `1200.0`, and 300000 as `3e5`.
fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {
            let is_whole =
                |number: &f64| value.is_f64() && number.fract() == 0.0 && number.abs() <= MAX_EXACT as f64;
            if let Some(number) = value.as_f64().filter(is_whole) {
                *value = (number as i64).into();
            }
        }
    }
}

/// `None` if it is too large. Whole numbers come out as integers, however they were written.
pub fn small_value(json: &RawValue) -> Option<Value> {
    let mut value =
        (json.get().len() <= MAX_VALUE_BYTES).then(|| serde_json::from_str(json.get()).ok())??;
    make_whole(&mut value);
    Some(value)
}

pub fn whole_number(json: &RawValue, name: impl fmt::Display) -> Result<u64, String> {
    let number = json.get().parse().ok().or_else(|| small_value(json)?.as_u64());
    number.ok_or_else(|| format!("it is damaged: {} must be a whole number, 0 or more", tidy(name)))
}

/// The fields of a file, before it is known what they hold.
pub struct JsonFile<'a>(Entries<'a>);

impl<'a> JsonFile<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        if bytes.len() > MAX_BYTES {
            return Err(format!("it is too large: the limit is {} MiB", MAX_BYTES >> 20));
        }
        // UTF-16 with no byte order mark is valid UTF-8, with a zero beside each letter.
        let text =
            str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or("it is not UTF-8 text")?;
        let text = text.trim_start_matches('\u{feff}').trim_ascii();
        Ok(Self(if text.starts_with('{') { entries(text, MAX_FIELDS, "fields")? } else { Vec::new() }))
    }

    pub fn get(&self, name: &str) -> Option<&'a RawValue> {
        self.0.iter().find(|field| field.0 == name).map(|field| field.1)
    }

    pub fn field(&self, name: &str) -> Result<&'a RawValue, String> {
        self.get(name).ok_or_else(|| format!("it is damaged: it has no {name}"))
    }

    pub fn value(&self, name: &str) -> Result<Value, String> {
        let too_large =
            || format!("it is too large: the limit for its {name} is {} KiB", MAX_VALUE_BYTES >> 10);
        small_value(self.field(name)?).ok_or_else(too_large)
    }

    pub fn list(
        &self,
        name: &str,
        limit: usize,
    ) -> Result<impl Iterator<Item = &'a RawValue> + use<'a>, String> {
        let text = Some(self.field(name)?.get()).filter(|text| text.starts_with('['));
        let text = text.ok_or_else(|| format!("it is damaged: {name} must be a list"))?;
        Ok(entries(text, limit, name)?.into_iter().map(|(_, item)| item))
    }

    /// One that is left out is empty.
    pub fn object(&self, name: &str, limit: usize) -> Result<Entries<'a>, String> {
        let text = Some(self.get(name).map_or("{}", RawValue::get)).filter(|text| text.starts_with('{'));
        entries(text.ok_or_else(|| format!("it is damaged: {name} must be an object"))?, limit, name)
    }

    /// `None` unless it says that it is of this kind.
    pub fn version(&self, kind: FileKind) -> Option<u64> {
        whole_number(self.get(kind.names().1)?, "").ok().filter(|&version| version > 0)
    }

    /// Refuses all but this kind of file, up to this version, and returns its version.
    pub fn expect(&self, kind: FileKind, newest: u64) -> Result<u64, String> {
        let other = if kind == FileKind::Save { FileKind::Replay } else { FileKind::Save };
        let [(name, field), (other_name, _)] = [kind, other].map(FileKind::names);
        match self.version(kind) {
            Some(newer) if newer > newest => {
                Err(format!("it is from a newer Squishbox ({name} version {newer})"))
            }
            Some(version) => Ok(version),
            None if self.get(field).is_some() => {
                Err(format!("it is damaged: {field} must be a version number"))
            }
            None if self.version(other).is_some() => Err(format!("it is a {other_name}, not a {name}")),
            None => Err(format!("it is not a Squishbox {name}")),
        }
    }
}
