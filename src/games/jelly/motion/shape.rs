//! The cells of one gummy, and what it looks like inside.

use glam::{IVec2, Vec2};

use crate::games::jelly::rules::{Board, COLS, Cell, Gummy, Piece, ROWS};
use crate::math::scattered;

/// A set of board cells, as one bit mask for each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape([u16; ROWS]);

impl Shape {
    pub const EMPTY: Self = Self([0; ROWS]);

    pub fn contains(&self, at: IVec2) -> bool {
        Board::contains(at) && self.0[at.y as usize] >> at.x & 1 == 1
    }

    pub fn insert(&mut self, at: IVec2) {
        self.0[at.y as usize] |= 1 << at.x;
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(row, more)| *row |= more);
    }

    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let rows = (0..).zip(self.0).filter(|&(_, bits)| bits != 0);
        rows.flat_map(|(y, bits)| {
            (0..COLS as i32).filter(move |x| bits >> x & 1 == 1).map(move |x| IVec2::new(x, y))
        })
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// The lowest and the highest corner of the box around the cells.
    pub fn bounds(&self) -> (IVec2, IVec2) {
        self.cells().fold((IVec2::MAX, IVec2::MIN), |(low, high), at| (low.min(at), high.max(at + 1)))
    }

    /// The cells in the rows that pass `keep`, if there are any.
    pub fn rows_where(&self, keep: impl Fn(i32) -> bool) -> Option<Self> {
        let part = Self(std::array::from_fn(|y| if keep(y as i32) { self.0[y] } else { 0 }));
        (part != Self::EMPTY).then_some(part)
    }

    /// A negative count raises it.
    pub fn lower(&mut self, rows: i32) {
        self.0.rotate_left(rows.rem_euclid(ROWS as i32) as usize);
    }

    /// Each separate gummy on a board.
    pub fn gummies_of(board: &Board) -> Vec<(Self, Gummy)> {
        let (mut seen, mut gummies) = (Self::EMPTY, Vec::new());
        for (start, cell) in board.cells() {
            let (mut shape, mut frontier) = (Self::EMPTY, vec![start]);
            while let Some(at) = frontier.pop() {
                if seen.contains(at) {
                    continue;
                }
                seen.insert(at);
                shape.insert(at);
                for side in [IVec2::X, IVec2::Y] {
                    let is_fused = |cell: Cell| if side.x == 1 { cell.fused_right } else { cell.fused_up };
                    let fuses = |from| board.get(from).is_some_and(is_fused);
                    frontier.extend(fuses(at).then_some(at + side));
                    frontier.extend(fuses(at - side).then_some(at - side));
                }
            }
            gummies.extend((shape != Self::EMPTY).then_some((shape, cell.gummy)));
        }
        gummies
    }
}

impl From<Piece> for Shape {
    fn from(piece: Piece) -> Self {
        let mut shape = Self::EMPTY;
        piece.cells().into_iter().for_each(|at| shape.insert(at));
        shape
    }
}

/// A gummy's colour and its grain. The grain is the coordinate frame of its bubbles and ripples, which stay
/// put however the gummy is moved, turned or cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub gummy: Gummy,
    /// A number in `0..1` that varies the bubbles from piece to piece.
    pub seed: f32,
    /// The grain's origin on the board: the point that the piece turns about.
    pub pivot: Vec2,
    pub quarter_turns: u8,
}

impl Appearance {
    pub fn of(piece: Piece, serial: u32) -> Self {
        let pivot = piece.origin.as_vec2() + piece.gummy.kind.box_size() as f32 / 2.0;
        Self { quarter_turns: piece.rotation, ..Self::new(piece.gummy, pivot, serial) }
    }

    pub fn new(gummy: Gummy, pivot: Vec2, serial: u32) -> Self {
        Self { gummy, seed: scattered(serial), pivot, quarter_turns: 0 }
    }
}
