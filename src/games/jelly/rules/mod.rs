//! The exact game: integers only, with time as an argument.

mod auto_shift;
mod bag;
mod board;
mod contest;
mod events;
mod handling;
mod hash;
mod piece;
mod ruleset;
mod score;
mod snapshot;
mod spin;
#[cfg(test)]
mod tests;

use glam::IVec2;

use auto_shift::AutoShift;
pub use auto_shift::Side;
use bag::Bag;
pub use bag::PREVIEWS;
pub use board::{Board, COLS, Cell, ROWS, RowSet, VISIBLE_ROWS};
pub use contest::{Contest, Mode, SPRINT_LINES, Scoring, ULTRA_US};
pub use events::{Action, Event};
pub use handling::Handling;
pub use piece::{Gummy, Kind, Piece, Turn};
pub use ruleset::{Settings, flip_row};
pub use score::{Feat, Score};
pub use spin::Spin;

const LOCK_DELAY_US: u64 = 500_000;
const MAX_LOCK_RESETS: u8 = 15;
const POINTS_PER_SOFT_ROW: u64 = 1;
const POINTS_PER_HARD_ROW: u64 = 2;
/// More events than one action or one spring step can raise, so that play never allocates.
const EVENT_CAPACITY: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    since_fall_us: u64,
    grounded_us: u64,
    lock_resets: u8,
    lowest_row: i32,
    /// Which kick its last move took, if that was a turn.
    last_kick: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub board: Board,
    bag: Bag,
    /// The falling piece. `None` before the first piece and after the last.
    falling: Option<Falling>,
    pub held: Option<Gummy>,
    pub hold_spent: bool,
    auto_shift: AutoShift,
    soft_dropping: bool,
    pub score: Score,
    pub contest: Contest,
    handling: Handling,
    pub played_us: u64,
    /// For how much longer a hard drop is ignored.
    guarded_us: u64,
    /// Whether the last clear was four lines or a T-spin.
    last_clear_was_hard: bool,
    /// Whether the game ended by reaching its goal of lines or time.
    pub finished: bool,
    pub over: bool,
    events: Vec<Event>,
}

impl Rules {
    pub fn new(seed: u64) -> Self {
        Self::with(seed, Contest::default(), Handling::STANDARD)
    }

    pub fn with(seed: u64, contest: Contest, handling: Handling) -> Self {
        Self {
            board: Board::default(),
            bag: Bag::new(seed),
            falling: None,
            held: None,
            hold_spent: false,
            auto_shift: AutoShift::default(),
            soft_dropping: false,
            score: Score::default(),
            contest,
            handling,
            played_us: 0,
            guarded_us: 0,
            last_clear_was_hard: false,
            finished: false,
            over: false,
            events: Vec::with_capacity(EVENT_CAPACITY),
        }
    }

    pub fn start(&mut self) {
        if self.falling.is_none() && !self.over {
            self.spawn_next();
        }
    }

    /// Applies held keys that act instantly, moving the piece to the wall or to the floor.
    fn rush(&mut self) {
        while let Some(piece) = self.piece() {
            let side = self.auto_shift.pinned(self.handling);
            let slid = side.map_or(piece, |side| self.board.furthest(piece, IVec2::X * side as i32));
            if slid != piece {
                self.move_to(slid, Event::Shifted(slid));
            } else if self.soft_dropping && self.handling.soft_drop == 0 && !self.is_grounded() {
                let sunk = self.board.landing(piece);
                self.score.points += POINTS_PER_SOFT_ROW * u64::from(piece.origin.y.abs_diff(sunk.origin.y));
                self.move_to(sunk, Event::Fell { piece: sunk, scored: true });
            } else {
                return;
            }
        }
    }

    fn row_us(&self) -> u64 {
        self.score.gravity_us() / if self.soft_dropping { self.handling.soft_drop.max(1).into() } else { 1 }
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
        let mut places = self.piece().into_iter().flat_map(|piece| piece.turned(turn)).enumerate();
        if let Some((kick, piece)) = places.find(|(_, piece)| self.board.fits(piece)) {
            self.move_to(piece, Event::Turned(piece, turn));
            self.falling.iter_mut().for_each(|falling| falling.last_kick = Some(kick));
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
        (falling.piece, falling.last_kick) = (piece, None);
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
        let Some(piece) = self.piece().filter(|_| self.guarded_us == 0) else { return };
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
        let kick =
            self.falling.filter(|falling| falling.piece == piece).and_then(|falling| falling.last_kick);
        let spin = kick.and_then(|kick| Spin::of(piece, kick, &self.board));
        self.board.place(piece.gummy, &piece.cells());
        self.events.push(Event::Locked { piece, hard_drop_rows });

        let rows = self.board.full_rows();
        let (golden, level_before) = (self.board.has_gold(rows), self.score.level());
        self.board.remove(rows);
        let feat = self.judge(rows.count(), spin);
        self.score.add_lock(rows.count(), golden, feat);
        if let Some(lowest) = rows.iter().next() {
            let rows_fall = self.board.cells().any(|(at, _)| at.y >= lowest);
            self.events.push(Event::Cleared { rows, combo: self.score.combo(), golden, rows_fall });
        }
        self.events.extend((feat != Feat::default()).then_some(Event::Starred(feat)));
        if self.score.level() > level_before {
            self.events.push(Event::LevelUp(self.score.level()));
        }
        self.hold_spent = false;
        match self.contest.mode {
            Mode::Sprint if self.score.lines >= SPRINT_LINES => self.finish(),
            _ => self.spawn_next(),
        }
    }

    /// Scores a lock, after its full lines are removed.
    fn judge(&mut self, lines: u32, spin: Option<Spin>) -> Feat {
        match (self.contest.scoring, lines) {
            (Scoring::Classic, _) => Feat::default(),
            (Scoring::Modern, 0) => Feat { spin, ..Feat::default() },
            (Scoring::Modern, _) => {
                let is_hard = lines >= 4 || spin.is_some();
                let is_back_to_back = std::mem::replace(&mut self.last_clear_was_hard, is_hard) && is_hard;
                Feat { spin, is_back_to_back, is_perfect: self.board.cells().next().is_none() }
            }
        }
    }

    fn finish(&mut self) {
        (self.falling, self.over, self.finished) = (None, true, true);
        self.events.push(Event::Finished);
    }

    fn spawn_next(&mut self) {
        let gummy = self.bag.deal();
        self.events.push(Event::Dealt(self.bag.next));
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
            self.falling = Some(Falling {
                piece,
                since_fall_us: 0,
                grounded_us: 0,
                lock_resets: 0,
                lowest_row,
                last_kick: None,
            });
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
    #[cfg(test)]
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    pub fn next(&self) -> [Gummy; PREVIEWS] {
        self.bag.next
    }

    /// The time left to play. Only an Ultra has a limit.
    pub fn left_us(&self) -> Option<u64> {
        (self.contest.mode == Mode::Ultra).then(|| ULTRA_US - self.played_us)
    }
}
