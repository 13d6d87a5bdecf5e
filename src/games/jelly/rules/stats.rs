//! How well a game has been played. None of it changes how the game goes on, so it is no part of the hash.

use serde::{Deserialize, Serialize};

use super::finesse::Steering;
use super::{Action, Turn};
use crate::rules::MAX_COUNT;

/// When a game outgrows them, they are joined in pairs.
const PACE_SPANS: usize = 16;
const FIRST_PACE_SPAN_US: u64 = 2_000_000;

/// An undo takes none of it back. Its JSON is part of a checkpoint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pub pieces: u32,
    pub keys: u32,
    pub finesse_faults: u32,
    pub lines: u32,
    pub tetris_lines: u32,
    pub best_combo: u32,
    /// In a race: when each line of its goal was cleared.
    pub splits_ms: Vec<u64>,
    pub(super) steering: Steering,
    /// The pieces locked in each span of time.
    pace: [u32; PACE_SPANS],
    pace_doublings: u8,
}

impl Stats {
    pub(super) fn count_press(&mut self, action: Action) {
        let steers = matches!(action, Action::PressShift(_) | Action::Shift(_) | Action::Turn(_));
        self.keys +=
            u32::from(steers || matches!(action, Action::PressSoftDrop | Action::HardDrop | Action::Hold));
        self.steering.presses = self.steering.presses.saturating_add(steers.into());
        self.steering.was_dragged |= matches!(action, Action::Shift(_));
        self.steering.has_half_turn |= action == Action::Turn(Turn::Half);
    }

    pub(super) fn begin_piece(&mut self) {
        (self.steering.presses, self.steering.was_dragged) = (0, false);
    }

    fn pace_span_us(&self) -> u64 {
        FIRST_PACE_SPAN_US << self.pace_doublings
    }

    pub(super) fn count_lock(&mut self, played_us: u64, faults: u8, lines: u32, combo: u32) {
        self.pieces += 1;
        self.finesse_faults += u32::from(faults);
        self.lines += lines;
        self.tetris_lines += if lines >= 4 { lines } else { 0 };
        self.best_combo = self.best_combo.max(combo);
        while played_us / self.pace_span_us() >= PACE_SPANS as u64 {
            self.pace = std::array::from_fn(|span| self.pace.iter().skip(2 * span).take(2).sum());
            self.pace_doublings += 1;
        }
        self.pace[(played_us / self.pace_span_us()) as usize] += 1;
    }

    /// Pieces a second in each span so far. One that is less than half over would be mostly chance.
    pub fn pace(&self, played_us: u64) -> impl Iterator<Item = f32> {
        let span_us = self.pace_span_us();
        let lengths_us = (0..).map(move |span| played_us.saturating_sub(span * span_us).min(span_us));
        let spans =
            self.pace.into_iter().zip(lengths_us.take_while(move |length_us| 2 * length_us >= span_us));
        spans.map(|(pieces, length_us)| pieces as f32 * 1e6 / length_us as f32)
    }

    pub(super) fn is_sound(&self, played_us: u64, goal_lines: u32) -> bool {
        let Self { pieces, keys, finesse_faults, lines, tetris_lines, best_combo, .. } = *self;
        [pieces, keys, finesse_faults, lines, best_combo].iter().all(|&count| count <= MAX_COUNT)
            && tetris_lines <= lines
            && self.pace.iter().map(|&count| u64::from(count)).sum::<u64>() == u64::from(pieces)
            && u32::from(self.pace_doublings) <= (played_us / FIRST_PACE_SPAN_US).checked_ilog2().unwrap_or(0)
            && self.splits_ms.len() <= goal_lines as usize
            && self.splits_ms.iter().all(|&split_ms| split_ms <= played_us.div_ceil(1000))
    }
}
