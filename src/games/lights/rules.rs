//! A press flips a lamp and its four neighbours. The game is won when all are off.

use glam::IVec2;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::random::Random;
use crate::rules::{Broken, MAX_COUNT, Record, Ruleset, Status, require};
use crate::state_hash::StateHash;

pub const SIZE: i32 = 3;
pub const LAMPS: usize = (SIZE * SIZE) as usize;
const DEALT_PRESSES: usize = 4;
/// A win in the fewest presses scores this much, and each further press takes some away.
const TOP_SCORE: u64 = 100;
const PRESS_COST: u64 = 5;

/// In a replay: `{"press":4}`. Lamps count in reading order, from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Press(u8),
}

#[derive(Clone, Copy)]
pub enum Event {
    Flipped(usize),
}

#[derive(Clone, Default)]
pub struct Rules {
    pub is_lit: [bool; LAMPS],
    pub presses: u64,
    events: Vec<Event>,
}

/// A lamp's column and row.
pub fn cell(lamp: usize) -> IVec2 {
    IVec2::new(lamp as i32 % SIZE, lamp as i32 / SIZE)
}

impl Rules {
    /// Presses lamps of a dark board, so that every deal can be solved.
    pub fn deal(seed: u64) -> Self {
        let mut lamps: [usize; LAMPS] = std::array::from_fn(|lamp| lamp);
        Random::new(seed).shuffle(&mut lamps);
        // With room for one press's events, play never allocates.
        let mut rules = Self { events: Vec::with_capacity(LAMPS), ..Self::default() };
        lamps[..DEALT_PRESSES].iter().for_each(|&lamp| rules.flip_around(lamp));
        rules.events.clear();
        rules
    }

    fn flip_around(&mut self, pressed: usize) {
        for lamp in (0..LAMPS).filter(|&lamp| cell(lamp).manhattan_distance(cell(pressed)) <= 1) {
            self.is_lit[lamp] ^= true;
            self.events.push(Event::Flipped(lamp));
        }
    }

    pub fn lit_count(&self) -> usize {
        self.is_lit.iter().filter(|&&is_lit| is_lit).count()
    }
}

impl Ruleset for Rules {
    type Settings = ();
    type Action = Action;
    type Event = Event;
    type Snapshot = ([bool; LAMPS], u64);

    fn apply(&mut self, Action::Press(lamp): Action) {
        // A replay is a file, so it may name any lamp.
        if usize::from(lamp) < LAMPS && !self.status().is_over {
            self.presses += 1;
            self.flip_around(lamp.into());
        }
    }

    fn events(&mut self) -> &mut Vec<Event> {
        &mut self.events
    }

    fn status(&self) -> Status {
        let is_dark = self.lit_count() == 0;
        let extra_presses = self.presses.saturating_sub(DEALT_PRESSES as u64);
        let score = if is_dark { TOP_SCORE.saturating_sub(extra_presses * PRESS_COST) } else { 0 };
        Status { score, has_progress: self.presses > 0, has_won: is_dark, is_over: is_dark }
    }

    fn hash(&self) -> String {
        let mut hash = StateHash::default();
        hash.add(self.is_lit.map(u64::from).into_iter().chain([self.presses]));
        hash.finish()
    }

    fn snapshot(&self) -> Self::Snapshot {
        (self.is_lit, self.presses)
    }

    fn restore(self, (is_lit, presses): Self::Snapshot) -> Result<Self, Broken> {
        require(presses <= MAX_COUNT.into(), "it has too many presses")?;
        Ok(Self { is_lit, presses, ..self })
    }

    fn state_fields(&self) -> Value {
        json!({ "lit": self.is_lit, "presses": self.presses, "score": self.status().score })
    }

    fn record(&self) -> Option<Record> {
        Some(Record::score("", self.status().score))
    }
}
