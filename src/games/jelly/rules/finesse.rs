//! The fewest presses that take a piece from where it spawns to where it was put, by breadth-first search.

use arrayvec::ArrayVec;
use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::{Board, COLS, Piece, Turn};

/// A piece's box may overhang a wall or the floor by this much.
const OVERHANG: i32 = 2;
/// A stack so full of caves that the search passes this is given up on.
const MAX_PLACES: usize = 256;

/// How the falling piece has been steered. Drops and holds are free. Its JSON is part of a checkpoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Steering {
    pub presses: u8,
    /// A drag has no auto-repeat, so it is not held to a path that needs one.
    pub was_dragged: bool,
    /// Likewise, only a player who has turned a piece half way is known to have the key for it.
    pub has_half_turn: bool,
}

struct Search<'a> {
    board: &'a Board,
    may_sink: bool,
    /// A bit for each row, by rotation and column.
    seen: [[u64; COLS + OVERHANG as usize]; 4],
    /// With the presses that each takes, fewest first.
    places: ArrayVec<(Piece, u8), MAX_PLACES>,
}

impl Search<'_> {
    fn add(&mut self, piece: Piece, presses: u8) {
        let at = piece.origin + OVERHANG;
        let rows = &mut self.seen[usize::from(piece.rotation)][at.x as usize];
        if *rows >> at.y & 1 == 0 && self.places.try_push((piece, presses)).is_ok() {
            *rows |= 1 << at.y;
            if self.may_sink {
                self.add(self.board.landing(piece), presses);
            }
        }
    }
}

/// Its cells in reading order, so that the rotations of a symmetric piece compare equal.
fn footprint(piece: Piece) -> [IVec2; 4] {
    let mut cells = piece.cells();
    cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
    cells
}

impl Steering {
    /// The presses that it took over the fewest. A placement that a plain drop can reach is held to that, and
    /// a tuck or a spin to a path that sinks on its way.
    pub fn faults(self, board: &Board, spawned: Piece, placed: Piece) -> u8 {
        let is_under_cover = board.furthest(placed, IVec2::Y).lowest_row() < spawned.lowest_row();
        self.fewest_presses(board, spawned, placed, is_under_cover).map_or(0, |fewest| self.presses - fewest)
    }

    /// `None` unless there is a way with fewer than it took.
    fn fewest_presses(self, board: &Board, spawned: Piece, placed: Piece, may_sink: bool) -> Option<u8> {
        let most = self.presses.checked_sub(1).filter(|_| board.fits(&spawned))?;
        let (goal, mut search) = (
            footprint(placed),
            Search { board, may_sink, seen: Default::default(), places: ArrayVec::new() },
        );
        search.add(spawned, 0);
        for index in 0.. {
            let &(piece, presses) = search.places.get(index)?;
            let is_over_goal = footprint(piece).map(|cell| cell.x) == goal.map(|cell| cell.x);
            if is_over_goal && footprint(board.landing(piece)) == goal {
                return Some(presses);
            }
            if presses < most {
                self.each_move(board, piece, |next| search.add(next, presses + 1));
            }
        }
        None
    }

    fn each_move(self, board: &Board, piece: Piece, mut visit: impl FnMut(Piece)) {
        for way in [IVec2::NEG_X, IVec2::X].into_iter().filter(|&way| board.fits(&piece.moved(way))) {
            visit(piece.moved(way));
            if !self.was_dragged {
                visit(board.furthest(piece, way));
            }
        }
        let turns = [Turn::Clockwise, Turn::Counterclockwise].into_iter();
        for turn in turns.chain(self.has_half_turn.then_some(Turn::Half)) {
            piece.turned(turn).into_iter().find(|turned| board.fits(turned)).map(&mut visit);
        }
    }
}
