//! What the rules give replays, saves and records. A replay's clock is the rules' own, so a pause leaves no trace.

use glam::IVec2;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::snapshot::Snapshot;
use super::{Action, AutoShift, Contest, Event, Handling, Mode, Rules, Scoring, VISIBLE_ROWS};
use super::{LOCK_DELAY_US, POINTS_PER_SOFT_ROW};
use crate::rules::{Broken, Record, RecordKind, Ruleset, Status};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What is standard is left out of a replay.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(skip_serializing_if = "is_default")]
    pub mode: Mode,
    #[serde(skip_serializing_if = "is_default")]
    pub scoring: Scoring,
    #[serde(skip_serializing_if = "is_default")]
    pub handling: Handling,
}

impl Settings {
    pub fn contest(&self) -> Contest {
        Contest { mode: self.mode, scoring: self.scoring }
    }
}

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
            Action::Handle(handling) => self.handling = handling,
        }
        self.rush();
    }

    /// Lets time pass, from one timer to the next, so that how it is sliced changes nothing.
    fn elapse(&mut self, mut remaining_us: u64) {
        while remaining_us > 0 {
            let (grounded, row_us, left_us) =
                (self.is_grounded(), self.row_us(), self.left_us().unwrap_or(u64::MAX));
            let Some(falling) = &mut self.falling else { return };
            let (timer_us, limit_us) = match grounded {
                true => (&mut falling.grounded_us, LOCK_DELAY_US),
                false => (&mut falling.since_fall_us, row_us),
            };
            let until_repeat_us = self.auto_shift.until_repeat_us(self.handling).unwrap_or(u64::MAX);
            let slice_us =
                remaining_us.min(limit_us.saturating_sub(*timer_us)).min(until_repeat_us).min(left_us);
            *timer_us += slice_us;
            remaining_us -= slice_us;
            self.played_us += slice_us;
            self.guarded_us = self.guarded_us.saturating_sub(slice_us);

            // A repeat comes first, so that one due at the same instant can still save the piece.
            if let Some(side) = self.auto_shift.elapse(slice_us, self.handling) {
                self.shift(side);
            }
            self.rush();
            let Some(falling) = self.falling else { return };
            if !self.is_grounded() && falling.since_fall_us >= row_us {
                self.fall(if self.soft_dropping { POINTS_PER_SOFT_ROW } else { 0 });
            } else if self.is_grounded() && falling.grounded_us >= LOCK_DELAY_US {
                self.lock(falling.piece, None);
                self.guarded_us = self.handling.guard_us();
            }
            self.rush();
            if self.left_us() == Some(0) && !self.over {
                self.finish();
            }
        }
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
        })
    }

    fn record(&self) -> Option<Record> {
        let [classic, modern] = match self.contest.mode {
            Mode::Marathon => ["", "modern"],
            Mode::Sprint => ["sprint", "sprint.modern"],
            Mode::Ultra => ["ultra", "ultra.modern"],
        };
        let name = if self.contest.scoring == Scoring::Modern { modern } else { classic };
        let time_ms = self.finished.then_some(self.played_us.div_ceil(1000));
        Some(match self.contest.mode {
            Mode::Sprint => Record { kind: RecordKind::Fastest, name, value: time_ms, day: None },
            Mode::Marathon | Mode::Ultra => Record::score(name, self.score.points),
        })
    }

    /// Whether an action is sure to do nothing, as letting go of a key that is not held is.
    fn ignores(&self, action: Action) -> bool {
        match action {
            Action::Start => self.falling.is_some() || self.over,
            Action::ReleaseShift(_) => self.auto_shift == AutoShift::default(),
            Action::ReleaseSoftDrop => !self.soft_dropping,
            Action::Handle(handling) => handling == self.handling,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::jelly::rules::{COLS, ROWS, Side, Turn};
    use crate::replay::{CheckedReplay, Recorded, Recording};

    /// A low stack is good, and so is one with few edges between full and empty cells.
    fn badness(rules: &Rules) -> i32 {
        let mut rows = [1 | 1 << (COLS + 1); ROWS];
        rules.board.cells().for_each(|(at, _)| rows[at.y as usize] |= 2u32 << at.x);
        let across: u32 = rows.iter().map(|row| (row ^ row >> 1).count_ones()).sum();
        let covered: u32 = rows.windows(2).map(|pair| (pair[1] & !pair[0]).count_ones()).sum();
        rules.board.cells().map(|(at, _)| at.y).sum::<i32>() + 3 * across as i32 + 24 * covered as i32
    }

    /// A bot's game, at two pieces a second.
    fn play(seconds: u64) -> String {
        let mut rules = Recorded::new(Rules::new(7), Settings::default(), 7);
        rules.apply(Action::Start);
        for _ in 0..2 * seconds {
            let plans = (0..4).flat_map(|turns| (-5i32..=5).map(move |columns| (turns, columns)));
            let plans = plans.map(|(turns, columns)| {
                let shift = Action::Shift(if columns < 0 { Side::Left } else { Side::Right });
                let shifts = vec![shift; columns.unsigned_abs() as usize];
                [vec![Action::Turn(Turn::Clockwise); turns], shifts, vec![Action::HardDrop]].concat()
            });
            let best = plans.min_by_key(|plan| {
                let mut tried = rules.clone();
                plan.iter().for_each(|&action| tried.apply(action));
                (badness(&tried), plan.len())
            });
            // It places a piece in no time, which the fastest levels would not otherwise allow.
            let (hard_drop, moves) = best.as_ref().unwrap().split_last().unwrap();
            moves.iter().for_each(|&action| rules.apply(action));
            rules.elapse(499_000);
            rules.apply(*hard_drop);
            while rules.next_event().is_some() {}
        }
        rules.write("jelly").unwrap()
    }

    #[test]
    #[ignore = "a benchmark, run by `cargo xtask bench`"]
    fn bench_checking_an_hour() {
        let text = play(3608);
        let began = std::time::Instant::now();
        let (CheckedReplay { replay, end, .. }, spent) =
            (CheckedReplay::read(text.as_bytes()).unwrap(), began.elapsed());
        assert!(!end.status().is_over);
        println!(
            "\njelly, checking a replay of an hour ({} actions, {} kB): {spent:.0?}",
            replay.actions.len(),
            text.len() / 1000
        );
    }
}
