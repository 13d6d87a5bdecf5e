//! What the rules give replays, saves and records. A replay's clock is the rules' own, so a pause leaves no trace.

use glam::IVec2;
use serde_json::{Value, json};

use super::snapshot::Snapshot;
use super::{
    Action, AutoShift, Event, Mode, POINTS_PER_SOFT_ROW, Rules, Scoring, Settings, Stats, VISIBLE_ROWS,
};
use crate::rules::{Broken, Record, RecordKind, Ruleset, Status};

/// From a cell of the board, whose rows count up from the floor, to one of the public interface, whose rows
/// count down from the top of the case. It is its own inverse.
pub fn flip_row(cell: IVec2) -> IVec2 {
    IVec2::new(cell.x, VISIBLE_ROWS as i32 - 1 - cell.y)
}

impl Ruleset for Rules {
    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type Snapshot = Snapshot;

    fn apply(&mut self, action: Action) {
        if self.falling.is_some() && !self.ignores(action) {
            self.stats.count_press(action);
            self.is_waiting = false;
        }
        match action {
            Action::Start => self.start(),
            Action::PressShift(side) => {
                self.auto_shift.press(side, self.handling);
                self.shift(side);
            }
            Action::ReleaseShift(side) => self.auto_shift.release(side, self.handling),
            Action::PressSoftDrop => {
                self.soft_dropping = true;
                self.fall(POINTS_PER_SOFT_ROW);
            }
            Action::ReleaseSoftDrop => self.soft_dropping = false,
            Action::Shift(side) => self.shift(side),
            Action::StepDown => self.fall(POINTS_PER_SOFT_ROW),
            Action::Turn(turn) => self.turn(turn),
            Action::HardDrop => self.hard_drop(),
            Action::Hold => self.hold(),
            Action::Undo => self.step_history(-1),
            Action::Redo => self.step_history(1),
            Action::Handle(handling) => self.handling = handling,
        }
        self.rush();
    }

    fn elapse(&mut self, elapsed_us: u64) {
        self.run_for(elapsed_us);
    }

    fn events(&mut self) -> &mut Vec<Event> {
        &mut self.events
    }

    fn status(&self) -> Status {
        let has_progress = self.falling.is_some() || self.over;
        Status { score: self.score.points, has_progress, has_won: self.finished, is_over: self.over }
    }

    fn hash(&self) -> String {
        Self::hash(self)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }

    fn restore(self, snapshot: Snapshot) -> Result<Self, Broken> {
        snapshot.restore(self)
    }

    fn state_fields(&self) -> Value {
        let piece = self.piece().map(|piece| {
            let cells = piece.cells().map(|cell| flip_row(cell).to_array());
            json!({ "type": piece.gummy.kind.letter(), "rotation": piece.rotation, "cells": cells })
        });
        let (Stats { pieces, keys, finesse_faults, tetris_lines, best_combo, .. }, (undos, redos)) =
            (&self.stats, self.undos_and_redos());
        json!({
            "board": self.board.to_text(),
            "score": self.score.points,
            "lines": self.score.lines,
            "level": self.score.level(),
            "hold": self.held.map(|gummy| gummy.kind.letter()),
            "next": self.next().map(|gummy| gummy.kind.letter()),
            "piece": piece,
            "mode": self.contest.mode,
            "scoring": self.contest.scoring,
            "handling": self.handling,
            "seconds": self.played_us as f64 / 1e6,
            "won": self.finished,
            "toGo": self.lines_to_go(),
            "day": self.contest.day,
            "undos": undos,
            "redos": redos,
            "stats": {
                "pieces": pieces,
                "keys": keys,
                "finesseFaults": finesse_faults,
                "tetrisLines": tetris_lines,
                "bestCombo": best_combo,
            },
        })
    }

    fn record(&self) -> Option<Record> {
        let [classic, modern] = match (self.contest.mode, self.contest.garbage_rows) {
            (Mode::Marathon, _) => ["", "modern"],
            (Mode::Sprint, _) => ["sprint", "sprint.modern"],
            (Mode::Ultra, _) => ["ultra", "ultra.modern"],
            (Mode::Zen, _) => return None,
            (Mode::Dig, 10) => ["dig-10"; 2],
            (Mode::Dig, 18) => ["dig-18"; 2],
            (Mode::Dig, _) => ["dig-100"; 2],
            (Mode::Daily, _) => ["daily"; 2],
        };
        let name = if self.contest.scoring == Scoring::Modern { modern } else { classic };
        let time_ms = self.finished.then_some(self.played_us.div_ceil(1000));
        Some(match self.contest.goal_lines() {
            Some(_) => Record { kind: RecordKind::Fastest, name, value: time_ms, day: self.contest.day },
            None => Record::score(name, self.score.points),
        })
    }

    fn mode(&self) -> Option<&'static str> {
        Some(Mode::IDS[self.contest.mode as usize])
    }

    /// Whether an action is sure to do nothing, as letting go of a key that is not held is.
    fn ignores(&self, action: Action) -> bool {
        match action {
            Action::Start => self.falling.is_some() || self.over,
            Action::ReleaseShift(_) => self.auto_shift == AutoShift::default(),
            Action::ReleaseSoftDrop => !self.soft_dropping,
            Action::Handle(handling) => handling == self.handling,
            Action::Undo => self.undos_and_redos().0 == 0,
            Action::Redo => self.undos_and_redos().1 == 0,
            _ => false,
        }
    }

    fn is_move(action: Action) -> bool {
        !matches!(action, Action::Start | Action::Handle(_))
    }

    /// Handling can change in the middle of a game.
    fn needs_new_game(dealt: &Settings, wanted: &Settings) -> bool {
        dealt.contest() != wanted.contest()
    }
}
