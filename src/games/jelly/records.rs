//! The best of each contest: a score, or for a Sprint a time in milliseconds.

use super::rules::{Contest, Mode, Rules, Scoring};
use crate::game::Store;

fn key(Contest { mode, scoring }: Contest) -> String {
    let mode = match mode {
        Mode::Marathon => "best",
        Mode::Sprint => "fastest.sprint",
        Mode::Ultra => "best.ultra",
    };
    format!("jelly.{mode}{}", if scoring == Scoring::Modern { ".modern" } else { "" })
}

/// What a game has to show for itself. A Sprint has nothing until it is finished.
fn result(rules: &Rules) -> Option<u64> {
    match rules.contest().mode {
        Mode::Sprint => rules.is_finished().then_some(rules.played_us().div_ceil(1000)),
        Mode::Marathon | Mode::Ultra => Some(rules.score().points),
    }
}

/// The best before the game in play.
#[derive(Clone, Copy)]
pub struct Record {
    contest: Contest,
    earlier: Option<u64>,
}

impl Record {
    pub fn stored(contest: Contest, store: &Store) -> Self {
        Self { contest, earlier: store.get(&key(contest)) }
    }

    fn better(self, a: Option<u64>, b: Option<u64>) -> Option<u64> {
        let both = a.into_iter().chain(b);
        if self.contest.mode == Mode::Sprint { both.min() } else { both.max() }
    }

    pub fn best(self, rules: &Rules) -> Option<u64> {
        self.better(self.earlier, result(rules))
    }

    pub fn is_broken_by(self, rules: &Rules) -> bool {
        self.earlier.is_some_and(|earlier| earlier > 0) && self.best(rules) != self.earlier
    }

    /// For the next game. An edited game's result lasts as long as its contest does.
    pub fn after(self, rules: &Rules, contest: Contest, store: &Store) -> Self {
        let stored = Self::stored(contest, store);
        let carried = self.best(rules).filter(|_| contest == self.contest);
        Self { earlier: stored.better(stored.earlier, carried), ..stored }
    }

    pub fn keep(rules: &Rules, store: &mut Store) {
        match (rules.contest().mode, result(rules)) {
            (_, None) => {}
            (Mode::Sprint, Some(time_ms)) => store.lower(&key(rules.contest()), time_ms),
            (_, Some(points)) => store.raise(&key(rules.contest()), points),
        }
    }
}
