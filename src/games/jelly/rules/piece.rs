//! The seven pieces and how they turn: the Super Rotation System. `y` points up.

use glam::IVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
    /// Dig's rows. It is only ever on the board, and never a piece.
    Garbage,
}

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub fn letter(self) -> char {
        b"IOTSZJLG"[self as usize].into()
    }

    /// Of a piece, and so never garbage.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    /// The side of the square box that the piece turns in.
    pub fn box_size(self) -> i32 {
        match self {
            Self::I => 4,
            Self::O => 2,
            _ => 3,
        }
    }

    /// The cells before any turn, from the bottom left of the box.
    fn cells(self) -> [(i32, i32); 4] {
        match self {
            Self::I => [(0, 2), (1, 2), (2, 2), (3, 2)],
            Self::O | Self::Garbage => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(0, 1), (1, 1), (2, 1), (1, 2)],
            Self::S => [(0, 1), (1, 1), (1, 2), (2, 2)],
            Self::Z => [(1, 1), (2, 1), (0, 2), (1, 2)],
            Self::J => [(0, 1), (1, 1), (2, 1), (0, 2)],
            Self::L => [(0, 1), (1, 1), (2, 1), (2, 2)],
        }
    }
}

/// A piece's kind and whether it is golden, with no position: what the bag deals and the trays show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Gummy {
    pub kind: Kind,
    pub golden: bool,
}

impl From<Kind> for Gummy {
    fn from(kind: Kind) -> Self {
        Self { kind, golden: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    Clockwise,
    Counterclockwise,
    Half,
}

/// Offsets to try for a clockwise turn, by the rotation it starts from.
type Kicks = [[(i32, i32); 5]; 4];

const KICKS: Kicks = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: Kicks = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// The Super Rotation System has no half turn. It tries its place, a row up, each side, and two rows up.
const HALF_TURN_KICKS: [(i32, i32); 5] = [(0, 0), (0, 1), (1, 0), (-1, 0), (0, 2)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub gummy: Gummy,
    /// The bottom left cell of its box.
    pub origin: IVec2,
    /// Quarter turns clockwise, in `0..4`.
    pub rotation: u8,
}

impl Piece {
    pub fn cells(&self) -> [IVec2; 4] {
        let last = self.gummy.kind.box_size() - 1;
        let turned = |cell| (0..self.rotation).fold(cell, |(x, y), _| (y, last - x));
        self.gummy.kind.cells().map(|cell| self.origin + IVec2::from(turned(cell)))
    }

    pub fn lowest_row(&self) -> i32 {
        self.cells().into_iter().fold(i32::MAX, |lowest, cell| lowest.min(cell.y))
    }

    pub fn moved(self, by: IVec2) -> Self {
        Self { origin: self.origin + by, ..self }
    }

    /// The places to try after a turn, in order.
    pub fn turned(self, turn: Turn) -> [Self; 5] {
        let kicks = if self.gummy.kind == Kind::I { &I_KICKS } else { &KICKS };
        // A turn back tries the opposite of the clockwise turn that it undoes.
        let (quarters, kicks, sign) = match turn {
            Turn::Clockwise => (1, kicks[usize::from(self.rotation)], 1),
            Turn::Counterclockwise => (3, kicks[usize::from(self.rotation + 3) % 4], -1),
            Turn::Half => (2, HALF_TURN_KICKS, 1),
        };
        let rotation = (self.rotation + quarters) % 4;
        kicks.map(|kick| Self { rotation, ..self }.moved(IVec2::from(kick) * sign))
    }
}
