//! Hashes the whole state. Released replays are checked against this hash, so its inputs may never change.

use super::{Cell, Contest, Falling, Gummy, Handling, Mode, Piece, Rules};
use crate::state_hash::StateHash;

impl Rules {
    pub fn hash(&self) -> String {
        let word = |gummy: Gummy| 1 + gummy.kind as u64 + 8 * u64::from(gummy.golden);
        let Self { held, hold_spent, soft_dropping, over, score, contest, played_us, guarded_us, .. } = *self;
        let mut hash = StateHash::default();
        for (at, Cell { gummy, fused_right, fused_up }) in self.board.cells() {
            hash.add([at.x as u64, at.y as u64, word(gummy), fused_right.into(), fused_up.into()]);
        }
        if let Some(Falling { piece, since_fall_us, grounded_us, lock_resets, lowest_row, .. }) = self.falling
        {
            let Piece { gummy, origin, rotation } = piece;
            hash.add([word(gummy), origin.x as u64, origin.y as u64, rotation.into()]);
            hash.add([since_fall_us, grounded_us, lock_resets.into(), lowest_row as u64]);
        }
        hash.add(self.bag.fingerprint_words());
        hash.add(self.auto_shift.fingerprint_words());
        hash.add([held.map_or(0, word), hold_spent.into(), soft_dropping.into(), over.into()]);
        hash.add([score.points, score.lines.into(), score.streak.into()]);
        if (contest, self.handling) != (Contest::STANDARD, Handling::STANDARD) {
            let Handling { das_ms, arr_ms, soft_drop, guard_ms } = self.handling;
            let kick = self.falling.and_then(|falling| falling.last_kick).map_or(0, |kick| 1 + kick as u64);
            hash.add([das_ms, arr_ms, soft_drop, guard_ms].map(u64::from));
            hash.add([contest.mode as u64, contest.scoring as u64, kick, played_us, guarded_us]);
            hash.add([self.finished, self.last_clear_was_hard].map(u64::from));
        }
        if contest.first_level > 1 || contest.mode == Mode::Zen {
            hash.add([contest.first_level.into(), contest.has_gravity.into(), self.is_waiting.into()]);
        }
        self.garbage.iter().for_each(|garbage| {
            hash.add(garbage.fingerprint_words().into_iter().chain([contest.garbage_rows.into()]))
        });
        self.history.iter().for_each(|history| hash.add(history.fingerprint_words()));
        hash.finish()
    }
}
