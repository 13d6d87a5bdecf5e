//! Finds the moment of a game that is most worth showing.

use super::checked::Playhead;
use super::{CheckedReplay, Recording};

/// Points also come from time alone, as when a piece locks by itself, so a wait is searched in slices.
const SLICE_US: u64 = 200_000;
const MAX_SLICES_IN_WAIT: u64 = 50;

impl CheckedReplay {
    /// The last win of a game that goes on, or else the largest gain in score. The later of equals is taken.
    pub fn best_moment_us(&self) -> u64 {
        let counts_wins = !self.end.status().is_over;
        let mut game = self.rules_at(Playhead::default());
        let (mut before, mut best, mut now_us) = (game.status(), (0, 0), 0);
        let mut judge = |game: &dyn Recording, time_us| {
            let now = game.status();
            let is_win = counts_wins && now.has_won && !before.has_won;
            best =
                best.max((if is_win { u64::MAX } else { now.score.saturating_sub(before.score) }, time_us));
            before = now;
        };
        for action in self.replay.actions.iter().map(Some).chain([None]) {
            let until_us = action.map_or(self.replay.end_us, |action| action.time_us());
            let slice_us = SLICE_US.max((until_us - now_us) / MAX_SLICES_IN_WAIT);
            while now_us < until_us {
                let waited_us = slice_us.min(until_us - now_us);
                game.wait(waited_us);
                now_us += waited_us;
                judge(&*game, now_us);
            }
            action.map(|action| game.act(action.json()));
            judge(&*game, now_us);
        }
        best.1
    }
}
