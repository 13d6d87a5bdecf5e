//! Rules that write their own replay. They can only be changed in ways that keep it true.

use std::any::Any;
use std::io::Write;
use std::ops::Deref;

use serde::Deserialize;
use serde_json::json;

use super::file::{MAX_ACTIONS, MAX_END_US, ReplayHeader, US_PER_HOUR};
use super::{Checkpoint, HistoryLink};
use crate::json_file::tidy;
use crate::rules::{Record, Ruleset, Status};

/// A game is saved as its whole replay for this many actions, so that hosts and older releases can read it.
const FIRST_CHECKPOINT_ACTIONS: u64 = 1000;
/// From then on a save holds fewer than this, which keeps it about as cheap as a new game's.
const CHECKPOINT_ACTIONS: u64 = 128;
/// A game with an income may be left to run for longer than a replay can last.
const CHECKPOINT_US: u64 = 100 * US_PER_HOUR;
/// Room for all the actions before the first checkpoint.
const LINES_CAPACITY_BYTES: usize = 128 << 10;

/// How far a recording has got. Two of these differ if anything has happened in between.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub seed: u64,
    pub actions: u64,
    pub now_us: u64,
}

/// How the settings of two games differ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SettingsChange {
    None,
    /// A game in progress can go on.
    Minor,
    NeedsNewGame,
}

/// Any game's `Recorded`.
pub trait Recording: Any {
    fn status(&self) -> Status;
    fn hash(&self) -> String;
    fn record(&self) -> Option<Record>;
    fn mode(&self) -> Option<&'static str>;
    fn position(&self) -> Position;
    fn can_go_on(&self) -> bool;
    /// Whether the player has done anything in it.
    fn has_moves(&self) -> bool;
    /// Whether the test hook has changed it.
    fn is_edited(&self) -> bool;
    /// Whether it was taken over from a replay.
    fn is_practice(&self) -> bool;
    fn make_practice(&mut self);
    /// Tells it from other games with the same seed. It is no part of the replay.
    fn run_number(&self) -> Option<u64>;
    fn set_run_number(&mut self, number: u64);
    fn sets_records(&self) -> bool {
        !self.is_edited() && !self.is_practice()
    }
    fn why_no_replay(&self) -> Option<&'static str>;
    /// As a replay from its checkpoint, if it has one.
    fn write(&self, game_id: &str) -> Result<String, String> {
        self.why_no_replay().map_or_else(|| Ok(self.write_save(game_id)), |why| Err(why.into()))
    }
    /// The same, for a game that is known to have a replay.
    fn write_save(&self, game_id: &str) -> String;
    fn checkpoint(&self) -> Option<&Checkpoint>;
    fn needs_checkpoint(&self) -> bool;
    /// Starts its replay afresh from the rules as they are now.
    fn make_checkpoint(&mut self, history: Option<HistoryLink>);
    fn change_to(&self, wanted: &dyn Recording) -> SettingsChange;
    /// Applies an action and drops its events. Returns whether this JSON is one of the game's.
    fn act(&mut self, action: &str) -> bool;
    /// Lets time pass and drops its events.
    fn wait(&mut self, elapsed_us: u64);
    /// The state that bots see.
    #[cfg(not(target_arch = "wasm32"))]
    fn state(&self, game_id: &str) -> serde_json::Value;
    /// A copy of the rules alone, which records nothing.
    fn fork(&self) -> Box<dyn Recording>;

    fn is_worth_keeping(&self) -> bool {
        self.status().has_progress && self.can_go_on()
    }
}

pub struct Recorded<Rules: Ruleset> {
    rules: Rules,
    settings: Rules::Settings,
    position: Position,
    checkpoint: Option<Checkpoint>,
    /// The actions since then, already as JSON, since a game in progress is saved at each one.
    lines: Vec<u8>,
    has_moves: bool,
    is_edited: bool,
    is_practice: bool,
    run_number: Option<u64>,
}

impl<Rules: Ruleset> Recorded<Rules> {
    /// `rules` are as they were dealt from `settings` and `seed`.
    pub fn new(rules: Rules, settings: Rules::Settings, seed: u64) -> Self {
        let position = Position { seed, actions: 0, now_us: 0 };
        let lines = Vec::with_capacity(LINES_CAPACITY_BYTES);
        Self {
            rules,
            settings,
            position,
            checkpoint: None,
            lines,
            has_moves: false,
            is_edited: false,
            is_practice: false,
            run_number: None,
        }
    }

    /// Takes a game that has just been dealt to a checkpoint.
    pub fn at_checkpoint(self, checkpoint: &Checkpoint) -> Result<Self, String> {
        let damaged = |why: String| format!("its checkpoint is damaged: {why}");
        let snapshot =
            Rules::Snapshot::deserialize(&checkpoint.state).map_err(|error| damaged(tidy(error)))?;
        let rules = self.rules.restore(snapshot).map_err(|why| damaged(why.into()))?;
        if rules.hash() != checkpoint.hash {
            return Err(damaged(format!("its state gives the hash {}", rules.hash())));
        }
        let position = Position { actions: checkpoint.actions, now_us: checkpoint.at_us, ..self.position };
        Ok(Self {
            rules,
            position,
            checkpoint: Some(checkpoint.clone()),
            has_moves: checkpoint.actions > 0,
            ..self
        })
    }

    /// How many actions and microseconds its replay holds.
    fn since_checkpoint(&self) -> (u64, u64) {
        let (actions, at_us) = self.checkpoint.as_ref().map_or((0, 0), |start| (start.actions, start.at_us));
        (self.position.actions - actions, self.position.now_us - at_us)
    }

    pub fn apply(&mut self, action: Rules::Action) {
        let leaves_trace = !self.rules.ignores(action);
        self.has_moves |= leaves_trace && Rules::is_move(action);
        if leaves_trace && self.why_no_replay().is_none() {
            let (comma, (_, time_us)) =
                (if self.lines.is_empty() { "" } else { "," }, self.since_checkpoint());
            // Writing to memory cannot fail.
            let _ = write!(self.lines, "{comma}\n[{time_us},");
            let _ = serde_json::to_writer(&mut self.lines, &action);
            self.lines.push(b']');
            self.position.actions += 1;
        }
        self.rules.apply(action);
    }

    pub fn elapse(&mut self, elapsed_us: u64) {
        self.position.now_us = self.position.now_us.saturating_add(elapsed_us);
        self.rules.elapse(elapsed_us);
    }

    /// Takes the oldest event that has not been taken.
    pub fn next_event(&mut self) -> Option<Rules::Event> {
        let events = self.rules.events();
        (!events.is_empty()).then(|| events.remove(0))
    }

    /// For the test hook. From here on the game has no replay, and nothing of it is stored.
    pub fn edit(&mut self) -> &mut Rules {
        self.is_edited = true;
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
    fn status(&self) -> Status {
        self.rules.status()
    }

    fn hash(&self) -> String {
        self.rules.hash()
    }

    fn record(&self) -> Option<Record> {
        self.rules.record()
    }

    fn mode(&self) -> Option<&'static str> {
        self.rules.mode()
    }

    fn position(&self) -> Position {
        self.position
    }

    fn can_go_on(&self) -> bool {
        self.rules.can_go_on()
    }

    fn has_moves(&self) -> bool {
        self.has_moves
    }

    fn is_edited(&self) -> bool {
        self.is_edited
    }

    fn is_practice(&self) -> bool {
        self.is_practice
    }

    fn make_practice(&mut self) {
        self.is_practice = true;
    }

    fn run_number(&self) -> Option<u64> {
        self.run_number
    }

    fn set_run_number(&mut self, number: u64) {
        self.run_number = Some(number);
    }

    fn why_no_replay(&self) -> Option<&'static str> {
        let (actions, time_us) = self.since_checkpoint();
        let is_too_long = actions > MAX_ACTIONS || time_us > MAX_END_US;
        (self.is_edited.then_some("the test hook has changed this game, so it has no replay"))
            .or(is_too_long.then_some("this game is too long for a replay"))
    }

    fn write_save(&self, game_id: &str) -> String {
        let (settings, (_, end_us)) = (json!(self.settings).to_string(), self.since_checkpoint());
        let lines = String::from_utf8_lossy(&self.lines);
        let (seed, checkpoint, is_practice) =
            (self.position.seed, self.checkpoint.as_ref(), self.is_practice);
        ReplayHeader { game: game_id, settings: &settings, seed, checkpoint, is_practice }
            .write(end_us, &lines)
    }

    fn checkpoint(&self) -> Option<&Checkpoint> {
        self.checkpoint.as_ref()
    }

    fn needs_checkpoint(&self) -> bool {
        let (actions, time_us) = self.since_checkpoint();
        let most_actions =
            if self.checkpoint.is_some() { CHECKPOINT_ACTIONS } else { FIRST_CHECKPOINT_ACTIONS };
        actions >= most_actions || time_us >= CHECKPOINT_US
    }

    fn make_checkpoint(&mut self, history: Option<HistoryLink>) {
        let (Position { actions, now_us, .. }, state) = (self.position, json!(self.rules.snapshot()));
        self.checkpoint = Some(Checkpoint::new(now_us, actions, self.rules.hash(), state, history));
        self.lines.clear();
    }

    fn change_to(&self, wanted: &dyn Recording) -> SettingsChange {
        match (wanted as &dyn Any).downcast_ref::<Self>() {
            Some(wanted) if wanted.settings == self.settings => SettingsChange::None,
            Some(wanted) if !Rules::needs_new_game(&self.settings, &wanted.settings) => SettingsChange::Minor,
            _ => SettingsChange::NeedsNewGame,
        }
    }

    fn act(&mut self, action: &str) -> bool {
        let is_known = serde_json::from_str(action).map(|action| self.apply(action)).is_ok();
        self.rules.events().clear();
        is_known
    }

    fn wait(&mut self, elapsed_us: u64) {
        self.elapse(elapsed_us);
        self.rules.events().clear();
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn state(&self, game_id: &str) -> serde_json::Value {
        let mut state = self.rules.state();
        state["game"] = game_id.into();
        state
    }

    fn fork(&self) -> Box<dyn Recording> {
        let (rules, settings) = (self.rules.clone(), self.settings.clone());
        Box::new(Self { rules, settings, checkpoint: None, lines: Vec::new(), is_edited: true, ..*self })
    }
}
