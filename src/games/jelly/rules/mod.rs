//! The exact game: integers only, with time as an argument.

mod auto_shift;
mod bag;
mod board;
mod piece;
mod score;
#[cfg(test)]
mod tests;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use auto_shift::AutoShift;
pub use auto_shift::Side;
use bag::Bag;
pub use bag::PREVIEWS;
pub use board::{Board, COLS, ROWS, RowSet, VISIBLE_ROWS};
pub use piece::{Gummy, Kind, Piece, Turn};
pub use score::Score;

use crate::fingerprint::Fingerprint;

const LOCK_DELAY_US: u64 = 500_000;
const MAX_LOCK_RESETS: u8 = 15;
const SOFT_DROP_SPEEDUP: u64 = 20;
const POINTS_PER_SOFT_ROW: u64 = 1;
const POINTS_PER_HARD_ROW: u64 = 2;
/// More events than one action or one spring step can raise, so that play never allocates.
const EVENT_CAPACITY: usize = 128;

/// What a player meant, whatever they pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Deals the first piece.
    Start,
    PressShift(Side),
    ReleaseShift(Side),
    PressSoftDrop,
    ReleaseSoftDrop,
    /// One column, with no repeat: a finger's drag.
    Shift(Side),
    /// One soft-dropped row, likewise.
    StepDown,
    Turn(Turn),
    HardDrop,
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Spawned(Piece),
    Shifted(Piece),
    Fell {
        piece: Piece,
        scored: bool,
    },
    Turned(Piece, Turn),
    /// The falling piece went into the tray.
    Held(Gummy),
    /// The queue moved up, and now holds these.
    Dealt([Gummy; PREVIEWS]),
    Locked {
        piece: Piece,
        hard_drop_rows: Option<u32>,
    },
    /// `rows_fall` if any cell was left above the lowest of the rows.
    Cleared {
        rows: RowSet,
        combo: u32,
        golden: bool,
        rows_fall: bool,
    },
    LevelUp(u32),
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    since_fall_us: u64,
    grounded_us: u64,
    lock_resets: u8,
    lowest_row: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    board: Board,
    bag: Bag,
    /// `None` before the first piece and after the last.
    falling: Option<Falling>,
    held: Option<Gummy>,
    hold_spent: bool,
    auto_shift: AutoShift,
    soft_dropping: bool,
    score: Score,
    over: bool,
    events: Vec<Event>,
}

impl Rules {
    pub fn new(seed: u64) -> Self {
        Self {
            board: Board::default(),
            bag: Bag::new(seed),
            falling: None,
            held: None,
            hold_spent: false,
            auto_shift: AutoShift::default(),
            soft_dropping: false,
            score: Score::default(),
            over: false,
            events: Vec::with_capacity(EVENT_CAPACITY),
        }
    }

    pub fn start(&mut self) {
        if self.falling.is_none() && !self.over {
            self.spawn_next();
        }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Start => self.start(),
            Action::PressShift(side) => {
                self.auto_shift.press(side);
                self.shift(side);
            }
            Action::ReleaseShift(side) => self.auto_shift.release(side),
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
        }
    }

    /// Whether an action is sure to do nothing, as letting go of a key that is not held is.
    pub fn is_idle(&self, action: Action) -> bool {
        match action {
            Action::Start => self.falling.is_some() || self.over,
            Action::ReleaseShift(_) => self.auto_shift == AutoShift::default(),
            Action::ReleaseSoftDrop => !self.soft_dropping,
            _ => false,
        }
    }

    /// Lets time pass, from one timer to the next, so that how it is sliced changes nothing.
    pub fn elapse(&mut self, mut remaining_us: u64) {
        while remaining_us > 0 {
            let (grounded, row_us) = (self.is_grounded(), self.row_us());
            let Some(falling) = &mut self.falling else { return };
            let (timer_us, limit_us) = match grounded {
                true => (&mut falling.grounded_us, LOCK_DELAY_US),
                false => (&mut falling.since_fall_us, row_us),
            };
            let until_repeat_us = self.auto_shift.until_repeat_us().unwrap_or(u64::MAX);
            let slice_us = remaining_us.min(limit_us.saturating_sub(*timer_us)).min(until_repeat_us);
            *timer_us += slice_us;
            remaining_us -= slice_us;

            // A repeat comes first, so that one due at the same instant can still save the piece.
            if let Some(side) = self.auto_shift.elapse(slice_us) {
                self.shift(side);
            }
            let Some(falling) = self.falling else { return };
            if !self.is_grounded() && falling.since_fall_us >= row_us {
                self.fall(if self.soft_dropping { POINTS_PER_SOFT_ROW } else { 0 });
            } else if self.is_grounded() && falling.grounded_us >= LOCK_DELAY_US {
                self.lock(falling.piece, None);
            }
        }
    }

    fn row_us(&self) -> u64 {
        self.score.gravity_us() / if self.soft_dropping { SOFT_DROP_SPEEDUP } else { 1 }
    }

    fn is_grounded(&self) -> bool {
        self.piece().is_some_and(|piece| !self.board.fits(&piece.moved(IVec2::NEG_Y)))
    }

    fn shift(&mut self, side: Side) {
        let moved = self.piece().map(|piece| piece.moved(IVec2::X * side as i32));
        if let Some(piece) = moved.filter(|piece| self.board.fits(piece)) {
            self.move_to(piece, Event::Shifted(piece));
        }
    }

    fn turn(&mut self, turn: Turn) {
        let mut places = self.piece().into_iter().flat_map(|piece| piece.turned(turn));
        if let Some(piece) = places.find(|piece| self.board.fits(piece)) {
            self.move_to(piece, Event::Turned(piece, turn));
        }
    }

    fn fall(&mut self, points: u64) {
        let Some(falling) = &mut self.falling else { return };
        let piece = falling.piece.moved(IVec2::NEG_Y);
        if self.board.fits(&piece) {
            falling.since_fall_us = 0;
            self.score.points += points;
            self.move_to(piece, Event::Fell { piece, scored: points > 0 });
        }
    }

    fn move_to(&mut self, piece: Piece, event: Event) {
        let was_grounded = self.is_grounded();
        let Some(falling) = &mut self.falling else { return };
        falling.piece = piece;
        if was_grounded && falling.lock_resets < MAX_LOCK_RESETS {
            falling.lock_resets += 1;
            falling.grounded_us = 0;
        }
        if piece.lowest_row() < falling.lowest_row {
            falling.lowest_row = piece.lowest_row();
            falling.grounded_us = 0;
        }
        if !self.board.fits(&piece.moved(IVec2::NEG_Y)) {
            falling.since_fall_us = 0;
        }
        self.events.push(event);
    }

    fn hard_drop(&mut self) {
        let Some(piece) = self.piece() else { return };
        let landed = self.board.landing(piece);
        let rows = piece.origin.y.abs_diff(landed.origin.y);
        self.score.points += POINTS_PER_HARD_ROW * u64::from(rows);
        self.lock(landed, Some(rows));
    }

    fn hold(&mut self) {
        let Some(Piece { gummy, .. }) = self.piece().filter(|_| !self.hold_spent) else { return };
        let released = self.held.replace(gummy);
        self.hold_spent = true;
        self.events.push(Event::Held(gummy));
        match released {
            Some(gummy) => self.spawn(gummy),
            None => self.spawn_next(),
        }
    }

    fn lock(&mut self, piece: Piece, hard_drop_rows: Option<u32>) {
        self.board.place(piece.gummy, &piece.cells());
        self.events.push(Event::Locked { piece, hard_drop_rows });

        let rows = self.board.full_rows();
        let (golden, level_before) = (self.board.has_gold(rows), self.score.level());
        self.board.remove(rows);
        self.score.add_lock(rows.count(), golden);
        if let Some(lowest) = rows.iter().next() {
            let rows_fall = self.board.cells().any(|(at, _)| at.y >= lowest);
            self.events.push(Event::Cleared { rows, combo: self.score.combo(), golden, rows_fall });
        }
        if self.score.level() > level_before {
            self.events.push(Event::LevelUp(self.score.level()));
        }
        self.hold_spent = false;
        self.spawn_next();
    }

    fn spawn_next(&mut self) {
        let gummy = self.bag.deal();
        self.events.push(Event::Dealt(self.bag.next()));
        self.spawn(gummy);
    }

    /// Brings a piece in above the case, in place of any that is falling. Ends the game if blocked.
    pub fn spawn(&mut self, gummy: Gummy) {
        let centred =
            Piece { gummy, origin: IVec2::X * ((COLS as i32 - gummy.kind.box_size()) / 2), rotation: 0 };
        let above = centred.moved(IVec2::Y * (VISIBLE_ROWS as i32 - centred.lowest_row()));
        if !self.board.fits(&above) {
            (self.falling, self.over) = (None, true);
            self.events.push(Event::GameOver);
        } else if !self.put(above.moved(IVec2::NEG_Y)) {
            self.put(above);
        }
    }

    /// Makes this the falling piece, if it fits.
    pub fn put(&mut self, piece: Piece) -> bool {
        let fits = self.board.fits(&piece);
        if fits {
            let lowest_row = piece.lowest_row();
            self.falling =
                Some(Falling { piece, since_fall_us: 0, grounded_us: 0, lock_resets: 0, lowest_row });
            self.events.push(Event::Spawned(piece));
        }
        fits
    }

    /// Replaces the locked cells. A falling piece that they would bury rises clear of them.
    pub fn set_board(&mut self, board: Board) {
        self.board = board;
        if let Some(piece) = self.piece().filter(|piece| !self.board.fits(piece)) {
            (1..ROWS as i32).any(|rise| self.put(piece.moved(IVec2::Y * rise)));
        }
    }

    /// Hands over what has happened since the last call, oldest first.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    pub fn held(&self) -> Option<Gummy> {
        self.held
    }

    pub fn can_hold(&self) -> bool {
        !self.hold_spent
    }

    pub fn next(&self) -> [Gummy; PREVIEWS] {
        self.bag.next()
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn hash(&self) -> String {
        let word = |gummy: Gummy| 1 + gummy.kind as u64 + 8 * u64::from(gummy.golden);
        let mut hash = Fingerprint::default();
        for (at, cell) in self.board.cells() {
            hash.add([
                at.x as u64,
                at.y as u64,
                word(cell.gummy),
                cell.fused_right.into(),
                cell.fused_up.into(),
            ]);
        }
        if let Some(Falling { piece, since_fall_us, grounded_us, lock_resets, lowest_row }) = self.falling {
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
        hash.finish()
    }
}
