//! What the rules give replays, saves and records. A replay holds the moves as they were made, after any
//! wait in the queue.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::snapshot::Snapshot;
use super::{Direction, Move, Rules, Slide, Spawn, Variant, rank};
use crate::rules::{Broken, Record, Ruleset, Status};
use crate::state_hash::StateHash;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Slide(Direction),
    Undo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Move),
    /// Nothing could move that way.
    Blocked(Direction),
    /// This slide was taken back.
    Undid(Slide),
    CannotUndo,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    mode: String,
    /// The daily's UTC date, in days since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day: Option<u32>,
}

impl Settings {
    pub fn new(variant: Variant, day: u32) -> Self {
        Self { mode: variant.mode.into(), day: variant.daily.then_some(day) }
    }

    /// `variants` are those that the game has.
    pub fn deal(&self, variants: &[Variant], seed: u64) -> Result<Rules, String> {
        let variant =
            variants.iter().find(|variant| variant.mode == self.mode && variant.daily == self.day.is_some());
        let variant = variant.ok_or("its settings are wrong: no mode of this game fits them")?;
        Ok(Rules::new(*variant, seed, self.day.unwrap_or(0)))
    }
}

impl Ruleset for Rules {
    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type Snapshot = Snapshot;

    fn apply(&mut self, action: Action) {
        let event = match action {
            Action::Slide(direction) => self.slide(direction).map_or(Event::Blocked(direction), Event::Moved),
            Action::Undo => self.undo().map_or(Event::CannotUndo, Event::Undid),
        };
        self.events.push(event);
    }

    fn events(&mut self) -> &mut Vec<Event> {
        &mut self.events
    }

    fn status(&self) -> Status {
        let (score, has_progress) = (self.position.score, self.position.moves > 0);
        Status { score, has_progress, has_won: self.won, is_over: self.is_over() }
    }

    fn hash(&self) -> String {
        let super::Position { board, score, moves, random, .. } = &self.position;
        let mut hash = StateHash::default();
        hash.add(board.places().map(|at| board.get(at).map_or(0, |tile| tile.value()) as u64));
        hash.add([*score, (*moves).into(), random.peek(), self.undos_left.into(), self.won.into()]);
        hash.finish()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }

    fn restore(self, snapshot: Snapshot) -> Result<Self, Broken> {
        snapshot.restore(self)
    }

    fn state_fields(&self) -> Value {
        let position = &self.position;
        let spawn = |Spawn { at, tile }| json!({ "col": at.x, "row": at.y, "value": tile.value() });
        json!({
            "board": position.board.to_values(),
            "mode": self.variant.mode,
            "score": position.score,
            "moves": position.moves,
            "undos": self.undos_left,
            "won": self.won,
            "rank": self.variant.playful.then(|| rank(position.board.highest_power())),
            "lastSpawn": position.last_spawn.map(spawn),
        })
    }

    fn record(&self) -> Option<Record> {
        let day = self.variant.daily.then_some(self.day);
        Some(Record { day, ..Record::score(self.variant.mode, self.position.score) })
    }

    fn mode(&self) -> Option<&'static str> {
        Some(self.variant.mode)
    }

    fn can_go_on(&self) -> bool {
        !self.is_over() || self.can_undo()
    }

    /// A daily that is in progress at midnight goes on.
    fn needs_new_game(dealt: &Settings, wanted: &Settings) -> bool {
        dealt.mode != wanted.mode
    }
}
