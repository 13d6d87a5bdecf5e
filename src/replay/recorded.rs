//! Rules that write their own replay. They can only be changed in ways that keep it true.

use std::ops::Deref;

use serde::Serialize;
use serde_json::{Value, json};

use super::Ruleset;
use super::file::{self, MAX_ACTIONS, MAX_END_US};

/// About ten minutes of quick play. After that the list doubles, rarely, on an input.
const FIRST_CAPACITY: usize = 4096;

/// Any game's `Recorded`.
pub trait Recording {
    /// Why the game has no replay, if it has none.
    fn flaw(&self) -> Option<&'static str>;
    fn write(&self, game_id: &str) -> Result<String, String>;
}

pub struct Recorded<Rules: Ruleset> {
    rules: Rules,
    settings: Value,
    seed: u64,
    actions: Vec<(u64, Rules::Action)>,
    now_us: u64,
    edited: bool,
}

impl<Rules: Ruleset> Recorded<Rules> {
    /// `rules` are as they were dealt from `settings` and `seed`.
    pub fn new(rules: Rules, settings: impl Serialize, seed: u64) -> Self {
        let actions = Vec::with_capacity(FIRST_CAPACITY);
        Self { rules, settings: json!(settings), seed, actions, now_us: 0, edited: false }
    }

    pub fn apply(&mut self, action: Rules::Action) -> Rules::Outcome {
        if self.flaw().is_none() && !self.rules.ignores(action) {
            self.actions.push((self.now_us, action));
        }
        self.rules.apply(action)
    }

    pub fn elapse(&mut self, elapsed_us: u64) {
        self.now_us += elapsed_us;
        self.rules.elapse(elapsed_us);
    }

    /// For the test hook. From here on the game has no replay, and its scores are not kept.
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
        let is_too_long = self.actions.len() > MAX_ACTIONS || self.now_us > MAX_END_US;
        (self.edited.then_some("the test hook has changed this game, so it has no replay"))
            .or(is_too_long.then_some("this game is too long for a replay"))
    }

    fn write(&self, game_id: &str) -> Result<String, String> {
        if let Some(flaw) = self.flaw() {
            return Err(flaw.into());
        }
        let actions = self.actions.iter().map(|(time_us, action)| (*time_us, json!(action)));
        Ok(file::write(game_id, &self.settings, self.seed, actions, self.now_us))
    }
}
