//! T-spins, by the three-corner rule.

use glam::IVec2;

use super::{Board, Kind, Piece};

/// The last kick throws a T furthest, and always makes a full T-spin.
const LAST_KICK: usize = 4;
/// The corners of a T's box, clockwise. It points between the one at its rotation and the next.
const CORNERS: [IVec2; 4] = [IVec2::new(0, 2), IVec2::new(2, 2), IVec2::new(2, 0), IVec2::new(0, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Spin {
    Mini,
    Full,
}

impl Spin {
    /// Finds the T-spin, if any, of a piece whose last move was a turn with this kick. Walls and the floor
    /// count as filled.
    pub fn of(piece: Piece, kick: usize, board: &Board) -> Option<Self> {
        let filled = [0, 1, 2, 3].map(|corner| {
            let at = piece.origin + CORNERS[(usize::from(piece.rotation) + corner) % 4];
            !Board::contains(at) || board.get(at).is_some()
        });
        let is_spin =
            piece.gummy.kind == Kind::T && filled.iter().filter(|&&is_filled| is_filled).count() >= 3;
        is_spin.then_some(if (filled[0] && filled[1]) || kick == LAST_KICK { Self::Full } else { Self::Mini })
    }
}
