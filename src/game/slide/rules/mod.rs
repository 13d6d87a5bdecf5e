//! A game of sliding tiles: spawns, score, undo, the win and the end. Integers only.

mod board;
mod ruleset;
mod snapshot;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use glam::IVec2;

pub use board::{Board, Direction, MAX_CELLS, Slide, Tile};
pub use ruleset::{Action, Event, Settings};

use crate::random::Random;

pub const WINNING_POWER: u8 = 11;
pub const UNDOS: u8 = 3;
const WILD_ONE_IN: u32 = 40;
const FOUR_ONE_IN: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    /// Its name in URLs, in the test hook and in storage.
    pub mode: &'static str,
    pub size: i32,
    /// Wilds, undo pins and ranks.
    pub playful: bool,
    /// The date and the count of moves decide each spawn, in place of the seed.
    pub daily: bool,
}

impl Variant {
    pub const PLAIN: Self = Self { mode: "classic", size: 4, playful: false, daily: false };
    pub const CLASSIC: Self = Self { playful: true, ..Self::PLAIN };
    pub const ROOMY: Self = Self { mode: "roomy", size: 5, ..Self::CLASSIC };
    pub const DAILY: Self = Self { mode: "daily", daily: true, ..Self::CLASSIC };
}

/// The player's rank, by the power of their highest tile.
pub fn rank(power: u8) -> &'static str {
    match power {
        ..=6 => "Pebble",
        7 => "Lump",
        8 => "Blob",
        9 => "Mound",
        10 => "Boulder",
        _ => "Clay Titan",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub at: IVec2,
    pub tile: Tile,
}

/// Everything that an undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub score: u64,
    pub moves: u32,
    pub last_spawn: Option<Spawn>,
    random: Random,
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub slide: Slide,
    pub spawn: Option<Spawn>,
    /// Only ever true once in a game.
    pub wins: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub variant: Variant,
    /// The UTC date on which the game began, in days since 1970.
    pub day: u32,
    pub position: Position,
    /// The position before each of the latest moves, oldest first.
    history: ArrayVec<(Position, Direction), { UNDOS as usize }>,
    pub undos_left: u8,
    won: bool,
    events: Vec<Event>,
}

impl Rules {
    pub fn new(variant: Variant, seed: u64, day: u32) -> Self {
        let (board, random) = (Board::empty(variant.size), Random::new(seed));
        let position = Position { board, score: 0, moves: 0, last_spawn: None, random };
        let undos_left = if variant.playful { UNDOS } else { 0 };
        let (history, events) = (ArrayVec::new(), Vec::with_capacity(1));
        let mut rules = Self { variant, day, position, history, undos_left, won: false, events };
        rules.reseed_if_daily();
        rules.spawn(false);
        rules.spawn(false);
        rules
    }

    fn reseed_if_daily(&mut self) {
        if self.variant.daily {
            self.position.random = Random::new(u64::from(self.day) << 32 | u64::from(self.position.moves));
        }
    }

    fn spawn(&mut self, may_be_wild: bool) -> Option<Spawn> {
        let Position { board, random, .. } = &mut self.position;
        let tile = match may_be_wild && random.below(WILD_ONE_IN) == 0 {
            true => Tile::Wild,
            false => Tile::Number(if random.below(FOUR_ONE_IN) == 0 { 2 } else { 1 }),
        };
        let empty: ArrayVec<IVec2, MAX_CELLS> =
            board.places().filter(|&at| board.get(at).is_none()).collect();
        let at = *empty.get(random.below(empty.len() as u32) as usize)?;
        board.put(at, tile);
        Some(Spawn { at, tile })
    }

    /// `None` if it would change nothing, and so is no move.
    pub fn slide(&mut self, direction: Direction) -> Option<Move> {
        let slide =
            Some(self.position.board.slide(direction)).filter(|slide| slide.board != self.position.board)?;
        if self.history.is_full() {
            self.history.remove(0);
        }
        self.history.push((self.position.clone(), direction));
        self.position.board = slide.board;
        self.position.score = self.position.score.saturating_add(slide.points());
        self.position.moves += 1;
        self.reseed_if_daily();
        self.position.last_spawn = self.spawn(self.variant.playful);

        let wins = !self.won && slide.makes_winning_tile();
        self.won |= wins;
        Some(Move { slide, spawn: self.position.last_spawn, wins })
    }

    pub fn can_undo(&self) -> bool {
        self.undos_left > 0 && !self.history.is_empty()
    }

    /// Returns the slide that was taken back. The win is not: it is celebrated only once.
    pub fn undo(&mut self) -> Option<Slide> {
        let (position, direction) = if self.can_undo() { self.history.pop()? } else { return None };
        (self.position, self.undos_left) = (position, self.undos_left - 1);
        Some(self.position.board.slide(direction))
    }

    /// Replaces the tiles. There is no undoing back past this.
    pub fn set_board(&mut self, board: Board) {
        (self.position.board, self.position.last_spawn) = (board, None);
        self.history.clear();
    }

    pub fn is_over(&self) -> bool {
        self.position.board.is_stuck()
    }
}
