//! A replay as JSON. `docs/replays.md` describes the format, and every released version must load.

use std::fmt::Write;
use std::ops::Range;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::{Checkpoint, Recording};
use crate::json_file::{self, FileKind, JsonFile, MAX_BYTES, tidy};
use crate::ui::grouped;

/// A replay that starts at its deal is still written as version 1, as the first release wrote it.
const CHECKPOINT_VERSION: u64 = 2;
pub const MAX_ACTIONS: u64 = 500_000;
const MAX_HOURS: u64 = 1000;
pub const US_PER_HOUR: u64 = 3_600_000_000;
pub const MAX_END_US: u64 = MAX_HOURS * US_PER_HOUR;
/// What `write` puts round an action, at most, and room for all the other fields.
const LINE_OVERHEAD_BYTES: usize = 18;
const HEADER_BYTES: usize = 128 << 10;

/// An action stays as text, which is a tenth the size of a `Value`, until its game reads it.
#[derive(Clone, PartialEq)]
pub struct TimedAction(u64, Box<str>);

impl TimedAction {
    fn parse((index, json): (usize, &RawValue)) -> Result<Self, String> {
        let (time, action): (&RawValue, &RawValue) = serde_json::from_str(json.get())
            .map_err(|_| format!("it is damaged: action {} must be a time and an action", index + 1))?;
        let time_us = json_file::whole_number(time, format_args!("the time of action {}", index + 1))?;
        let may_have_decimals = action
            .get()
            .as_bytes()
            .array_windows()
            .any(|[digit, next]| digit.is_ascii_digit() && b".eE".contains(next));
        let whole = may_have_decimals.then(|| json_file::small_value(action)).flatten();
        Ok(Self(time_us, whole.map_or_else(|| action.get().into(), |whole| whole.to_string().into())))
    }

    pub fn time_us(&self) -> u64 {
        self.0
    }

    pub fn json(&self) -> &str {
        &self.1
    }

    pub fn read<Action: DeserializeOwned>(&self) -> Option<Action> {
        serde_json::from_str(&self.1).ok()
    }
}

#[derive(Clone)]
pub struct Replay {
    pub game: String,
    settings: Value,
    /// As it was written, for writing it again.
    settings_text: String,
    pub seed: u64,
    /// Where it starts, if not at the deal. Its times count from there.
    pub checkpoint: Option<Checkpoint>,
    /// Its game was taken over from another replay, and sets no records.
    pub is_practice: bool,
    pub actions: Vec<TimedAction>,
    pub end_us: u64,
}

pub fn is_newer(text: &str) -> bool {
    JsonFile::parse(text.as_bytes())
        .is_ok_and(|file| file.version(FileKind::Replay) > Some(CHECKPOINT_VERSION))
}

impl Replay {
    /// A game in which nothing has happened yet.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn blank(game: &str, settings: Value, seed: u64) -> Self {
        Self {
            game: game.into(),
            settings_text: settings.to_string(),
            settings,
            seed,
            checkpoint: None,
            is_practice: false,
            actions: Vec::new(),
            end_us: 0,
        }
    }

    /// Checks all that can be checked without knowing the game. Errors follow "cannot open it:".
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let file = JsonFile::parse(bytes)?;
        let has_checkpoint = file.expect(FileKind::Replay, CHECKPOINT_VERSION)? == CHECKPOINT_VERSION;
        // A seed is written as a string, because JavaScript would round a 64-bit number.
        let seed = file.value("seed")?;
        let seed = seed.as_u64().or_else(|| seed.as_str()?.parse().ok());
        let replay = Self {
            game: file.value("game")?.as_str().ok_or("it is damaged: game must be a game's id")?.into(),
            settings: file.value("settings")?,
            settings_text: file.field("settings")?.get().into(),
            seed: seed.ok_or("it is damaged: seed must be a whole number that fits in 64 bits")?,
            checkpoint: has_checkpoint.then(|| Checkpoint::parse(&file.value("checkpoint")?)).transpose()?,
            is_practice: file.get("practice").is_some_and(|flag| flag.get() != "false"),
            end_us: json_file::whole_number(file.field("endUs")?, "endUs")?,
            actions: file
                .list("actions", MAX_ACTIONS as usize)?
                .enumerate()
                .map(TimedAction::parse)
                .collect::<Result<_, _>>()?,
        };
        replay.check_times().map(|()| replay)
    }

    fn check_times(&self) -> Result<(), String> {
        if self.end_us > MAX_END_US {
            return Err(format!("it is too long: the limit is {} hours", grouped(MAX_HOURS)));
        }
        if let Some(index) = self.actions.windows(2).position(|pair| pair[1].0 < pair[0].0) {
            return Err(format!("it is out of order: action {} is earlier than the one before", index + 2));
        }
        match self.actions.last() {
            Some(last) if last.0 > self.end_us => {
                Err("it is out of order: it ends before its last action".into())
            }
            _ => Ok(()),
        }
    }

    pub fn settings<Settings: DeserializeOwned>(&self) -> Result<Settings, String> {
        Settings::deserialize(&self.settings)
            .map_err(|error| format!("its settings are wrong: {}", tidy(error)))
    }

    /// When the first `count` of its actions have been taken.
    pub fn time_after_us(&self, count: usize) -> u64 {
        count.checked_sub(1).map_or(0, |last| self.actions[last].0)
    }

    /// Takes a game through these actions, from just after the one before them.
    pub fn run(&self, game: &mut dyn Recording, actions: Range<usize>) -> Result<(), String> {
        let mut now_us = self.time_after_us(actions.start);
        for (index, TimedAction(time_us, action)) in actions.clone().zip(&self.actions[actions]) {
            game.wait(time_us - std::mem::replace(&mut now_us, *time_us));
            if !game.act(action) {
                return Err(format!("action {} is not one of this game's: {}", index + 1, tidy(action)));
            }
        }
        Ok(())
    }

    /// Whether it starts as `earlier` does, and has all of that one's actions.
    pub fn continues(&self, earlier: &Self) -> bool {
        (self.seed, &self.settings, &self.checkpoint)
            == (earlier.seed, &earlier.settings, &earlier.checkpoint)
            && self.actions.starts_with(&earlier.actions)
    }

    /// The text of one replay for this one and those before it, latest first, each of which ends where the
    /// next starts. It goes as far back as the limits allow.
    pub fn joined_to(self, earlier: impl Iterator<Item = Self>) -> String {
        let size = |part: &Self| {
            let bytes: usize = part.actions.iter().map(|action| action.1.len() + LINE_OVERHEAD_BYTES).sum();
            [part.actions.len() as u64, part.end_us, bytes as u64]
        };
        let limits = [MAX_ACTIONS, MAX_END_US, (MAX_BYTES - HEADER_BYTES) as u64];
        let mut totals = size(&self);
        let fits = |part: &Self| {
            totals.iter_mut().zip(size(part)).for_each(|(total, size)| *total += size);
            totals.iter().zip(limits).all(|(&total, limit)| total <= limit)
        };
        let parts: Vec<Self> = std::iter::once(self).chain(earlier.take_while(fits)).collect();

        let (mut lines, mut start_us) = (String::new(), 0);
        for part in parts.iter().rev() {
            for TimedAction(time_us, action) in &part.actions {
                let comma = if lines.is_empty() { "" } else { "," };
                // Writing to memory cannot fail.
                let _ = write!(lines, "{comma}\n[{},{action}]", start_us + time_us);
            }
            start_us += part.end_us;
        }
        let (Self { game, settings_text, seed, checkpoint, .. }, is_practice) =
            (&parts[parts.len() - 1], parts[0].is_practice);
        ReplayHeader {
            game,
            settings: settings_text,
            seed: *seed,
            checkpoint: checkpoint.as_ref(),
            is_practice,
        }
        .write(start_us, &lines)
    }
}

pub struct ReplayHeader<'a> {
    pub game: &'a str,
    /// As JSON.
    pub settings: &'a str,
    pub seed: u64,
    pub checkpoint: Option<&'a Checkpoint>,
    pub is_practice: bool,
}

impl ReplayHeader<'_> {
    /// `lines` has one action to a line, so that a replay can be read, diffed and trimmed by hand.
    pub fn write(&self, end_us: u64, lines: &str) -> String {
        let Self { game, settings, seed, checkpoint, is_practice } = *self;
        let (version, checkpoint) = checkpoint.map_or((1, String::new()), |checkpoint| {
            (CHECKPOINT_VERSION, format!("\"checkpoint\": {},\n", checkpoint.text))
        });
        let practice = if is_practice { "\"practice\": true,\n" } else { "" };
        format!(
            "{{\n\"squishboxReplay\": {version},\n\"game\": {},\n\"settings\": {settings},\n\"seed\": \"{seed}\",\n\
             {practice}{checkpoint}\"endUs\": {end_us},\n\"actions\": [{lines}\n]\n}}\n",
            json!(game)
        )
    }
}
