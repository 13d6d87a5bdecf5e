//! The exact game: integers only, with time as an argument.

mod auto_shift;
mod bag;
mod board;
#[cfg(test)]
pub mod bot;
mod contest;
mod events;
mod finesse;
mod garbage;
mod handling;
mod hash;
mod piece;
mod ruleset;
mod score;
mod settings;
mod snapshot;
mod spin;
mod stats;
#[cfg(test)]
mod tests;
mod timers;
mod undo;

use glam::IVec2;

use auto_shift::AutoShift;
pub use auto_shift::Side;
use bag::Bag;
pub use bag::{MAX_PREVIEWS, PREVIEWS};
pub use board::{Board, COLS, Cell, ROWS, RowSet, VISIBLE_ROWS};
pub use contest::{Contest, DIG_ROWS, FIRST_LEVELS, Mode, Scoring, ULTRA_US};
pub use events::{Action, Event};
use garbage::Garbage;
pub use handling::Handling;
pub use piece::{Gummy, Kind, Piece, Turn};
pub use ruleset::flip_row;
pub use score::{Feat, Score};
pub use settings::Settings;
pub use spin::Spin;
pub use stats::Stats;
use undo::History;

const LOCK_DELAY_US: u64 = 500_000;
const MAX_LOCK_RESETS: u8 = 15;
const POINTS_PER_SOFT_ROW: u64 = 1;
const POINTS_PER_HARD_ROW: u64 = 2;
/// What a full case loses in Zen.
pub const MELTED_ROWS: u32 = VISIBLE_ROWS as u32 / 2;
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
    pub stats: Stats,
    /// In Dig.
    garbage: Option<Garbage>,
    /// In Zen, once it has started.
    history: Option<Box<History>>,
    /// After a melt, nothing falls until the player's next action.
    is_waiting: bool,
    events: Vec<Event>,
}

impl Rules {
    pub fn new(seed: u64) -> Self {
        Self::with(seed, Contest::STANDARD, Handling::STANDARD)
    }

    pub fn with(seed: u64, contest: Contest, handling: Handling) -> Self {
        let mut rules = Self {
            board: Board::default(),
            bag: Bag::new(seed),
            falling: None,
            held: None,
            hold_spent: false,
            auto_shift: AutoShift::default(),
            soft_dropping: false,
            score: Score::new(contest.levels()),
            contest,
            handling,
            played_us: 0,
            guarded_us: 0,
            last_clear_was_hard: false,
            finished: false,
            over: false,
            stats: Stats::default(),
            garbage: (contest.mode == Mode::Dig).then(|| Garbage::new(seed)),
            history: None,
            is_waiting: false,
            events: Vec::with_capacity(EVENT_CAPACITY),
        };
        rules.stats.splits_ms.reserve(contest.goal_lines().unwrap_or(0) as usize);
        rules.raise_garbage();
        rules.events.clear();
        rules
    }

    pub fn start(&mut self) {
        if self.falling.is_none() && !self.over {
            self.spawn_next();
            self.begin_history();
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
            // A half turn has kicks of its own, and none of them makes a spin a full one.
            let kick = if turn == Turn::Half { 0 } else { kick };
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
        let spawned = Self::entry_places(piece.gummy).into_iter().find(|place| self.board.fits(place));
        let faults = spawned.map_or(0, |spawned| self.stats.steering.faults(&self.board, spawned, piece));
        let (placement, lines_before) = (self.placement(piece, spin), self.score.lines);
        self.place(piece, spin, hard_drop_rows);
        self.remember(placement);
        self.stats.count_lock(self.played_us, faults, self.score.lines - lines_before, self.score.combo());
        if let Some((done, _)) = self.race_lines() {
            self.stats.splits_ms.resize(done as usize, self.played_us.div_ceil(1000));
        }
    }

    /// Puts a piece on the board, clears and scores its lines, and brings in the next.
    fn place(&mut self, piece: Piece, spin: Option<Spin>, hard_drop_rows: Option<u32>) {
        self.board.place(piece.gummy, &piece.cells());
        self.events.push(Event::Locked { piece, hard_drop_rows });

        let rows = self.board.full_rows();
        let (golden, level_before) = (self.board.has_gold(rows), self.score.level());
        if let Some(garbage) = &mut self.garbage {
            garbage.rows_cleared +=
                self.board.garbage_rows().iter().filter(|&row| rows.contains(row)).count() as u32;
        }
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
        // Garbage waits for a combo to end.
        if rows.count() == 0 {
            self.raise_garbage();
        }
        if self.lines_to_go() == Some(0) { self.finish() } else { self.spawn_next() }
    }

    fn raise_garbage(&mut self) {
        let Some(garbage) = &mut self.garbage else { return };
        while let Some(hole) = garbage.raise(self.contest.garbage_rows, &mut self.board) {
            self.events.push(Event::Rose { hole });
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
        self.events.push(Event::Dealt(self.bag.upcoming()));
        self.spawn(gummy);
    }

    /// Where a piece comes in: a row into the case if it can, and else above it.
    fn entry_places(gummy: Gummy) -> [Piece; 2] {
        let centred =
            Piece { gummy, origin: IVec2::X * ((COLS as i32 - gummy.kind.box_size()) / 2), rotation: 0 };
        let above = centred.moved(IVec2::Y * (VISIBLE_ROWS as i32 - centred.lowest_row()));
        [above.moved(IVec2::NEG_Y), above]
    }

    /// Brings a piece in, in place of any that is falling. If it is blocked the game ends, or in Zen the lower
    /// half of the case melts away.
    pub fn spawn(&mut self, gummy: Gummy) {
        let [inside, above] = Self::entry_places(gummy);
        self.stats.begin_piece();
        while self.contest.mode == Mode::Zen && !self.board.fits(&above) {
            self.board.remove((0..MELTED_ROWS as i32).collect());
            self.is_waiting = true;
            self.events.push(Event::Melted);
        }
        if !self.board.fits(&above) {
            (self.falling, self.over) = (None, true);
            self.events.push(Event::GameOver);
        } else if !self.put(inside) {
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

    pub fn upcoming(&self) -> [Gummy; MAX_PREVIEWS] {
        self.bag.upcoming()
    }

    /// In a race: how many lines of its goal are cleared, and how many it has.
    fn race_lines(&self) -> Option<(u32, u32)> {
        let done = self.garbage.as_ref().map_or(self.score.lines, |garbage| garbage.rows_cleared);
        self.contest.goal_lines().map(|goal| (done.min(goal), goal))
    }

    pub fn lines_to_go(&self) -> Option<u32> {
        self.race_lines().map(|(done, goal)| goal - done)
    }

    /// The time left to play. Only an Ultra has a limit.
    pub fn left_us(&self) -> Option<u64> {
        (self.contest.mode == Mode::Ultra).then(|| ULTRA_US - self.played_us)
    }
}
