//! Zen's undo and redo. The history is one position and the placements since, so that a checkpoint stays small.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::{Bag, Board, Event, Gummy, Piece, Rules, Score, Spin};
use crate::json_file::MAX_EXACT;

/// At least this many pieces can be taken back, and at most twice as many.
const LEAST_UNDOS: usize = 100;

/// The game as a piece comes in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    board: Board,
    bag: Bag,
    gummy: Gummy,
    held: Option<Gummy>,
    hold_spent: bool,
    score: Score,
    last_clear_was_hard: bool,
}

/// A piece's origin and rotation, whether it came after a hold, its spin, and the score before it locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Placement([i8; 2], u8, bool, Option<Spin>, u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History {
    pub first: Position,
    /// The position after `LEAST_UNDOS` placements, which becomes the first once the list is full.
    middle: Position,
    pub placements: Vec<Placement>,
    /// How many of them stand. The rest can be redone.
    pub done: usize,
}

impl History {
    pub fn fingerprint_words(&self) -> impl Iterator<Item = u64> {
        let words = |&Placement([x, y], rotation, was_held, ..): &Placement| {
            u64::from(u32::from_le_bytes([x as u8, y as u8, rotation, was_held.into()]))
        };
        self.placements.iter().map(words).chain([self.done as u64])
    }
}

impl Rules {
    /// How many pieces can be taken back, and how many put back.
    pub fn undos_and_redos(&self) -> (usize, usize) {
        self.history
            .as_ref()
            .map_or((0, 0), |history| (history.done, history.placements.len() - history.done))
    }

    fn position(&self) -> Option<Position> {
        let Self { held, hold_spent, score, last_clear_was_hard, .. } = *self;
        let (board, bag, gummy) = (self.board.clone(), self.bag.clone(), self.piece()?.gummy);
        Some(Position { board, bag, gummy, held, hold_spent, score, last_clear_was_hard })
    }

    pub(super) fn go_to(&mut self, position: &Position) {
        let Position { held, hold_spent, score, last_clear_was_hard, .. } = *position;
        (self.held, self.hold_spent, self.score, self.last_clear_was_hard) =
            (held, hold_spent, score, last_clear_was_hard);
        (self.board, self.bag) = (position.board.clone(), position.bag.clone());
        self.spawn(position.gummy);
    }

    /// In Zen, makes the game as it stands the earliest that an undo can reach.
    pub fn begin_history(&mut self) {
        let first = self.position().filter(|_| self.contest.mode == super::Mode::Zen);
        self.history = first.map(|first| {
            let placements = Vec::with_capacity(2 * LEAST_UNDOS);
            Box::new(History { middle: first.clone(), first, placements, done: 0 })
        });
    }

    /// Call it before the piece is placed.
    pub(super) fn placement(&self, piece: Piece, spin: Option<Spin>) -> Placement {
        Placement(piece.origin.as_i8vec2().into(), piece.rotation, self.hold_spent, spin, self.score.points)
    }

    /// Call it once the next piece has come in.
    pub(super) fn remember(&mut self, placement: Placement) {
        let Some(mut history) = self.history.take() else { return };
        history.placements.truncate(history.done);
        history.placements.push(placement);
        history.done += 1;
        if let Some(now) = history.done.is_multiple_of(LEAST_UNDOS).then(|| self.position()).flatten() {
            let middle = std::mem::replace(&mut history.middle, now);
            if history.done > LEAST_UNDOS {
                history.placements.drain(..LEAST_UNDOS);
                (history.first, history.done) = (middle, LEAST_UNDOS);
            }
        }
        self.history = Some(history);
    }

    /// Returns whether it could be done, which is in doubt only for a checkpoint's.
    fn repeat(&mut self, Placement(origin, rotation, was_held, spin, points): Placement) -> bool {
        if was_held {
            self.hold();
        }
        let piece =
            self.piece().map(|piece| Piece { origin: IVec2::from(origin.map(i32::from)), rotation, ..piece });
        let piece = piece.filter(|piece| rotation < 4 && self.board.fits(piece) && points <= MAX_EXACT);
        self.score.points = points;
        piece.map(|piece| self.place(piece, spin, None)).is_some()
    }

    /// Takes back one piece for -1, and puts one back for 1.
    pub(super) fn step_history(&mut self, step: isize) {
        let Some(mut history) = self.history.take() else { return };
        if let Some(done) =
            history.done.checked_add_signed(step).filter(|&done| done <= history.placements.len())
        {
            let (events, (from, skipped)) = (
                self.events.len(),
                match done >= LEAST_UNDOS {
                    true => (&history.middle, LEAST_UNDOS),
                    false => (&history.first, 0),
                },
            );
            self.go_to(from);
            for &placement in &history.placements[skipped..done] {
                self.repeat(placement);
                self.events.truncate(events);
            }
            self.events.truncate(events);
            self.events.push(Event::Rewound { is_undo: step < 0 });
            (history.done, self.is_waiting) = (done, false);
        }
        self.history = Some(history);
    }

    /// The history that these placements make from this game, if they can all be made and lead to `board`.
    pub(super) fn into_history(
        mut self,
        placements: &[Placement],
        done: usize,
        board: &Board,
    ) -> Option<Box<History>> {
        (placements.len() < 2 * LEAST_UNDOS && done <= placements.len()).then_some(())?;
        self.begin_history();
        for (index, &placement) in placements.iter().enumerate() {
            ((index != done || self.board == *board) && self.repeat(placement)).then_some(())?;
            self.remember(placement);
        }
        let mut history = self.history.filter(|_| done < placements.len() || self.board == *board)?;
        history.done = done;
        Some(history)
    }
}
