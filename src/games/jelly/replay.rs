//! Jelly in a replay. Its clock is the rules' own, so a pause leaves no trace.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::controls::Intent;
use super::records::Record;
use super::rules::{Action, Contest, Event, Handling, Mode, Rules, Scoring};
use super::{Jelly, Stage, hook};
use crate::game::{Host, Replayable};
use crate::replay::{Purpose, Recorded, Recording, Replay, Ruleset, TimedAction};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What is standard is left out.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    #[serde(skip_serializing_if = "is_default")]
    mode: Mode,
    #[serde(skip_serializing_if = "is_default")]
    scoring: Scoring,
    #[serde(skip_serializing_if = "is_default")]
    handling: Handling,
}

pub fn deal(seed: u64, contest: Contest, handling: Handling) -> Recorded<Rules> {
    let settings = Settings { mode: contest.mode, scoring: contest.scoring, handling };
    Recorded::new(Rules::with(seed, contest, handling), settings, seed)
}

pub fn deal_from(replay: &Replay) -> Result<Recorded<Rules>, String> {
    let Settings { mode, scoring, handling } = replay.settings()?;
    Ok(deal(replay.seed, Contest { mode, scoring }, handling))
}

impl Ruleset for Rules {
    type Action = Action;
    type Outcome = ();

    fn apply(&mut self, action: Action) {
        Self::apply(self, action);
    }

    fn elapse(&mut self, elapsed_us: u64) {
        Self::elapse(self, elapsed_us);
    }

    fn state(&self) -> Value {
        hook::rules_state(self)
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn ignores(&self, action: Action) -> bool {
        self.is_idle(action)
    }

    fn forget_events(&mut self) {
        drop(self.drain_events());
    }
}

impl Replayable for Jelly {
    fn recording(&self) -> &dyn Recording {
        &self.rules
    }

    fn deal_from(&mut self, replay: &Replay, purpose: Purpose, host: &mut Host) -> Result<(), String> {
        (self.rules, self.motion) = (deal_from(replay)?.ready_for(replay, purpose)?, Default::default());
        self.record = Record::stored(self.rules.contest(), &host.store);
        self.motion.start_over(&self.rules);
        self.motion.stack.show(self.rules.board());
        self.rules.piece().into_iter().for_each(|piece| self.motion.react(Event::Spawned(piece)));
        self.rules.held().into_iter().for_each(|gummy| self.motion.react(Event::Held(gummy)));
        self.show_edit(host);
        match purpose {
            Purpose::Watch => self.stage = Stage::Playing,
            Purpose::Resume if self.rules.is_over() => self.stage = Stage::Over { until_card_us: 0 },
            Purpose::Resume => self.enter(Stage::Paused, host),
        }
        Ok(())
    }

    fn perform(&mut self, action: &TimedAction, host: &mut Host) {
        action.read().into_iter().for_each(|action| self.carry_out(Intent::Act(action), host));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::jelly::rules::{COLS, ROWS, Side, Turn};

    /// A low stack is good, and so is one with few edges between full and empty cells.
    fn badness(rules: &Rules) -> i32 {
        let mut rows = [1 | 1 << (COLS + 1); ROWS];
        rules.board().cells().for_each(|(at, _)| rows[at.y as usize] |= 2u32 << at.x);
        let across: u32 = rows.iter().map(|row| (row ^ row >> 1).count_ones()).sum();
        let covered: u32 = rows.windows(2).map(|pair| (pair[1] & !pair[0]).count_ones()).sum();
        rules.board().cells().map(|(at, _)| at.y).sum::<i32>() + 3 * across as i32 + 24 * covered as i32
    }

    /// A bot's game, at two pieces a second.
    fn play(seconds: u64) -> String {
        let mut rules = deal(7, Contest::default(), Handling::STANDARD);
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
            rules.off_the_record().forget_events();
        }
        rules.write("jelly").unwrap()
    }

    #[test]
    #[ignore = "a benchmark, run by `cargo xtask bench`"]
    fn bench_checking_an_hour() {
        let text = play(3608);
        let began = std::time::Instant::now();
        let replay = Replay::parse(text.as_bytes()).unwrap();
        let (state, spent) = (
            deal_from(&replay).unwrap().ready_for(&replay, Purpose::Resume).unwrap().state(),
            began.elapsed(),
        );
        assert_eq!(state["gameOver"], false);
        println!(
            "\njelly, checking a replay of an hour ({} actions, {} kB): {spent:.0?}",
            replay.actions.len(),
            text.len() / 1000
        );
    }
}
