//! Hashes the whole state. Released replays are checked against this hash, so its inputs may never change.

use super::{Contest, Falling, Gummy, Handling, Rules};
use crate::state_hash::StateHash;

impl Rules {
    pub fn hash(&self) -> String {
        let word = |gummy: Gummy| 1 + gummy.kind as u64 + 8 * u64::from(gummy.golden);
        let mut hash = StateHash::default();
        for (at, cell) in self.board.cells() {
            hash.add([
                at.x as u64,
                at.y as u64,
                word(cell.gummy),
                cell.fused_right.into(),
                cell.fused_up.into(),
            ]);
        }
        if let Some(Falling { piece, since_fall_us, grounded_us, lock_resets, lowest_row, .. }) = self.falling
        {
            hash.add([
                word(piece.gummy),
                piece.origin.x as u64,
                piece.origin.y as u64,
                piece.rotation.into(),
            ]);
            hash.add([since_fall_us, grounded_us, lock_resets.into(), lowest_row as u64]);
        }
        hash.add(self.bag.fingerprint_words());
        hash.add(self.auto_shift.fingerprint_words());
        hash.add([
            self.held.map_or(0, word),
            self.hold_spent.into(),
            self.soft_dropping.into(),
            self.over.into(),
        ]);
        hash.add([self.score.points, self.score.lines.into(), self.score.streak.into()]);
        if (self.contest, self.handling) != (Contest::default(), Handling::STANDARD) {
            let Handling { das_ms, arr_ms, soft_drop, guard_ms } = self.handling;
            let kick = self.falling.and_then(|falling| falling.last_kick).map_or(0, |kick| 1 + kick as u64);
            hash.add([das_ms, arr_ms, soft_drop, guard_ms].map(u64::from));
            hash.add([
                self.contest.mode as u64,
                self.contest.scoring as u64,
                kick,
                self.played_us,
                self.guarded_us,
            ]);
            hash.add([self.finished, self.last_clear_was_hard].map(u64::from));
        }
        hash.finish()
    }
}
