//! A replay as JSON. `docs/replays.md` describes the format, and every released version must load.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::{Position, Recording};
use crate::ui::grouped;

const VERSION: u64 = 1;
/// Three hours of frantic play is about 110,000 actions in 5 MB.
pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_ACTIONS: usize = 500_000;
/// A game with an income may be left to run for days, and its replay is its save.
const MAX_HOURS: u64 = 1000;
pub const MAX_END_US: u64 = MAX_HOURS * 3_600_000_000;
/// How much of a file's own text an error may quote.
const MAX_PROBLEM_CHARACTERS: usize = 160;

/// Read first and alone, since a newer version may have changed everything else.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    squishbox_replay: Option<Value>,
}

/// An action stays as text, which is a tenth the size of a `Value`, until its game reads it.
#[derive(Clone, Deserialize)]
pub struct TimedAction(u64, Box<RawValue>);

impl TimedAction {
    pub fn time_us(&self) -> u64 {
        self.0
    }

    pub fn read<Action: DeserializeOwned>(&self) -> Option<Action> {
        serde_json::from_str(self.1.get()).ok()
    }
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Replay {
    pub game: String,
    settings: Value,
    #[serde(deserialize_with = "read_seed")]
    pub seed: u64,
    pub actions: Vec<TimedAction>,
    pub end_us: u64,
}

/// A seed is written as a string, because JavaScript would round a 64-bit number.
fn read_seed<'de, D: serde::Deserializer<'de>>(json: D) -> Result<u64, D::Error> {
    let value = Value::deserialize(json)?;
    let seed = value.as_u64().or_else(|| value.as_str()?.parse().ok());
    seed.ok_or_else(|| serde::de::Error::custom("seed must be a whole number that fits in 64 bits"))
}

/// On one line and of a modest length, whatever it quotes.
fn tidy(problem: impl ToString) -> String {
    problem.to_string().chars().filter(|each| !each.is_control()).take(MAX_PROBLEM_CHARACTERS).collect()
}

/// Some editors begin a file with a byte order mark.
pub fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub fn is_newer(text: &str) -> bool {
    let header = serde_json::from_slice::<Header>(without_bom(text.as_bytes())).ok();
    header.and_then(|header| header.squishbox_replay?.as_u64()).is_some_and(|version| version > VERSION)
}

impl Replay {
    /// A game in which nothing has happened yet.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn blank(game: &str, settings: Value, seed: u64) -> Self {
        Self { game: game.into(), settings, seed, actions: Vec::new(), end_us: 0 }
    }

    /// Checks all that can be checked without knowing the game. Errors follow "cannot open it:".
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_BYTES {
            return Err(format!("it is too large: the limit is {} MiB", MAX_BYTES >> 20));
        }
        let bytes = without_bom(bytes).trim_ascii_end();
        if !bytes.trim_ascii_start().starts_with(b"{") {
            return Err("it is not a Squishbox replay".into());
        }
        let explain = |error: serde_json::Error| match error.is_eof() {
            true => "it is cut off".into(),
            false => format!("it is damaged: {}", tidy(error)),
        };
        let header: Header = serde_json::from_slice(bytes).map_err(explain)?;
        match header.squishbox_replay.as_ref().and_then(Value::as_u64) {
            Some(VERSION) => {}
            Some(newer @ 2..) => {
                return Err(format!("it is from a newer Squishbox (replay version {newer})"));
            }
            _ => return Err("it is not a Squishbox replay".into()),
        }
        let replay: Self = serde_json::from_slice(bytes).map_err(explain)?;
        replay.check_times().map(|()| replay)
    }

    fn check_times(&self) -> Result<(), String> {
        if self.actions.len() > MAX_ACTIONS {
            return Err(format!("it is too large: the limit is {} actions", grouped(MAX_ACTIONS as u64)));
        }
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

    /// Runs a game that has just been dealt from it to the end.
    pub fn run(&self, game: &mut dyn Recording) -> Result<(), String> {
        for (index, TimedAction(time_us, action)) in self.actions.iter().enumerate() {
            game.wait(time_us - game.position().now_us);
            if !game.act(action.get()) {
                return Err(format!("action {} is not one of this game's: {}", index + 1, tidy(action)));
            }
        }
        game.wait(self.end_us - game.position().now_us);
        Ok(())
    }
}

/// `lines` has one action to a line, so that a replay can be read, diffed and trimmed by hand.
pub fn write(game: &str, settings: &Value, Position { seed, now_us, .. }: Position, lines: &str) -> String {
    format!(
        "{{\n\"squishboxReplay\": {VERSION},\n\"game\": {},\n\"settings\": {settings},\n\"seed\": \"{seed}\",\n\
         \"endUs\": {now_us},\n\"actions\": [{lines}\n]\n}}\n",
        json!(game)
    )
}
