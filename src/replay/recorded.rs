//! Rules that write their own replay. They can only be changed in ways that keep it true.

use std::io::Write;
use std::ops::Deref;

use serde::Serialize;
use serde_json::{Value, json};

use super::file::{self, MAX_ACTIONS, MAX_END_US};
use super::{Purpose, Replay, Ruleset};

/// About ten minutes of quick play. After that it doubles, rarely, on an input.
const FIRST_CAPACITY_BYTES: usize = 128 << 10;

/// Two of these differ if anything has happened in between.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub seed: u64,
    pub actions: usize,
    pub now_us: u64,
}

/// Any game's `Recorded`.
pub trait Recording {
    /// Why the game has no replay, if it has none.
    fn flaw(&self) -> Option<&'static str>;
    fn write(&self, game_id: &str) -> Result<String, String>;
    fn mark(&self) -> Mark;
    /// For a game that keeps one in progress for each mode.
    fn mode(&self) -> Option<&str>;
    fn is_in_progress(&self) -> bool;
    fn state(&self) -> Value;
    /// Applies an action with nobody watching. Returns whether this JSON is one of the game's.
    fn act(&mut self, action: &str) -> bool;
    fn wait(&mut self, elapsed_us: u64);
    /// A copy of the rules alone, which records nothing.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only bots look ahead"))]
    fn fork(&self) -> Box<dyn Recording>;
}

pub struct Recorded<Rules: Ruleset> {
    rules: Rules,
    settings: Value,
    mark: Mark,
    /// The actions, already as JSON, since a game in progress is saved at each one.
    lines: Vec<u8>,
    edited: bool,
}

impl<Rules: Ruleset> Recorded<Rules> {
    /// `rules` are as they were dealt from `settings` and `seed`.
    pub fn new(rules: Rules, settings: impl Serialize, seed: u64) -> Self {
        let (mark, lines) = (Mark { seed, actions: 0, now_us: 0 }, Vec::with_capacity(FIRST_CAPACITY_BYTES));
        Self { rules, settings: json!(settings), mark, lines, edited: false }
    }

    /// For rules that have just been dealt from this replay.
    pub fn ready_for(mut self, replay: &Replay, purpose: Purpose) -> Result<Self, String> {
        if purpose == Purpose::Resume {
            replay.run(&mut self)?;
        }
        Ok(self)
    }

    pub fn apply(&mut self, action: Rules::Action) -> Rules::Outcome {
        if self.flaw().is_none() && !self.rules.ignores(action) {
            // Memory takes any write.
            let _ = write!(
                self.lines,
                "{}\n[{},",
                if self.lines.is_empty() { "" } else { "," },
                self.mark.now_us
            );
            let _ = serde_json::to_writer(&mut self.lines, &action);
            self.lines.push(b']');
            self.mark.actions += 1;
        }
        self.rules.apply(action)
    }

    pub fn elapse(&mut self, elapsed_us: u64) {
        self.mark.now_us = self.mark.now_us.saturating_add(elapsed_us);
        self.rules.elapse(elapsed_us);
    }

    /// For the test hook. From here on the game has no replay, and nothing of it is stored.
    pub fn edit(&mut self) -> &mut Rules {
        self.edited = true;
        &mut self.rules
    }

    pub fn is_edited(&self) -> bool {
        self.edited
    }

    /// Only for what leaves the game as it is, such as taking its events.
    pub fn off_the_record(&mut self) -> &mut Rules {
        &mut self.rules
    }
}

impl<Rules: Ruleset> Deref for Recorded<Rules> {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        &self.rules
    }
}

impl<Rules: Ruleset> Recording for Recorded<Rules> {
    fn flaw(&self) -> Option<&'static str> {
        let is_too_long = self.mark.actions > MAX_ACTIONS || self.mark.now_us > MAX_END_US;
        (self.edited.then_some("the test hook has changed this game, so it has no replay"))
            .or(is_too_long.then_some("this game is too long for a replay"))
    }

    fn write(&self, game_id: &str) -> Result<String, String> {
        match self.flaw() {
            Some(flaw) => Err(flaw.into()),
            None => {
                Ok(file::write(game_id, &self.settings, self.mark, &String::from_utf8_lossy(&self.lines)))
            }
        }
    }

    fn mark(&self) -> Mark {
        self.mark
    }

    fn mode(&self) -> Option<&str> {
        self.settings["mode"].as_str()
    }

    fn is_in_progress(&self) -> bool {
        self.mark.actions > 0 && !self.rules.has_ended()
    }

    fn state(&self) -> Value {
        self.rules.state()
    }

    fn act(&mut self, action: &str) -> bool {
        let is_known = serde_json::from_str(action).map(|action| self.apply(action)).is_ok();
        self.rules.forget_events();
        is_known
    }

    fn wait(&mut self, elapsed_us: u64) {
        self.elapse(elapsed_us);
        self.rules.forget_events();
    }

    fn fork(&self) -> Box<dyn Recording> {
        Box::new(Self {
            rules: self.rules.clone(),
            settings: Value::Null,
            mark: self.mark,
            lines: Vec::new(),
            edited: true,
        })
    }
}
