//! The rules against known answers.

mod dealing;
mod handling;
mod modern;
mod properties;
mod scoring;
mod timing;
mod turning;

use super::*;
use crate::rules::Ruleset;

const MS: u64 = 1000;

fn started() -> Rules {
    let mut rules = Rules::new(1);
    rules.start();
    rules
}

fn piece(kind: Kind, x: i32, y: i32, rotation: u8) -> Piece {
    Piece { gummy: kind.into(), origin: IVec2::new(x, y), rotation }
}

/// A game with these rows on the floor and this piece falling.
fn scene(rows: &[&str], piece: Piece) -> Rules {
    let mut rules = started();
    rules.set_board(Board::from_text(rows).unwrap());
    assert!(rules.put(piece));
    rules
}

fn origin(rules: &Rules) -> (i32, i32) {
    rules.piece().unwrap().origin.into()
}

fn locked_cells(rules: &Rules) -> usize {
    rules.board.cells().count()
}

fn sorted(cells: impl IntoIterator<Item = IVec2>) -> Vec<(i32, i32)> {
    let mut cells: Vec<(i32, i32)> = cells.into_iter().map(Into::into).collect();
    cells.sort_unstable();
    cells
}
