//! The game in words, for a screen reader. People count columns from 1.

use std::fmt::{self, Display};

use glam::IVec2;

use super::rules::{Board, COLS, Kind, Piece, ROWS, Rules};

/// Which way a piece faces. A T points with its stem, and a J or an L with its short arm.
fn facing(Piece { gummy, rotation, .. }: Piece) -> &'static str {
    match gummy.kind {
        Kind::O | Kind::Garbage => "",
        Kind::I | Kind::S | Kind::Z => [" flat", " upright"][usize::from(rotation % 2)],
        Kind::T | Kind::J | Kind::L => {
            [" pointing up", " pointing right", " pointing down", " pointing left"][usize::from(rotation)]
        }
    }
}

fn height(board: &Board, x: i32) -> i32 {
    (0..ROWS as i32).rfind(|&y| board.get(IVec2::new(x, y)).is_some()).map_or(0, |y| y + 1)
}

/// Where a piece is, and whether dropping it there would leave a gap under it.
pub fn piece(piece: Piece, board: &Board) -> impl Display {
    fmt::from_fn(move |words| {
        let cells = board.landing(piece).cells();
        let [first, last] = [i32::min, i32::max].map(|pick| cells.iter().map(|at| at.x + 1).reduce(pick));
        write!(words, "{}{}, ", piece.gummy.kind.letter(), facing(piece))?;
        match (first.unwrap_or(0), last.unwrap_or(0)) {
            (first, last) if first == last => write!(words, "column {first}")?,
            (first, last) => write!(words, "columns {first} to {last}")?,
        }
        let is_gap = |at: IVec2| at.y >= 0 && !cells.contains(&at) && board.get(at).is_none();
        words.write_str(if cells.iter().any(|&at| is_gap(at - IVec2::Y)) { ", leaves a gap." } else { "." })
    })
}

pub fn heights(board: &Board) -> impl Display {
    fmt::from_fn(move |words| {
        words.write_str("Heights")?;
        (0..COLS as i32)
            .try_for_each(|x| write!(words, "{} {}", if x == 0 { ":" } else { "," }, height(board, x)))?;
        words.write_str(".")
    })
}

pub fn description(rules: &Rules, previews: usize) -> String {
    let board = &rules.board;
    let has_gap = |&x: &i32| (0..height(board, x)).any(|y| board.get(IVec2::new(x, y)).is_none());
    let gaps: Vec<_> = (0..COLS as i32).filter(has_gap).map(|x| (x + 1).to_string()).collect();
    let next: Vec<_> =
        rules.upcoming()[..previews].iter().map(|gummy| gummy.kind.letter().to_string()).collect();
    let parts = [
        rules.piece().map(|falling| piece(falling, board).to_string()),
        Some(heights(board).to_string()),
        (!gaps.is_empty()).then(|| format!("Covered gaps in columns: {}.", gaps.join(", "))),
        rules.held.map(|gummy| format!("Holding {}.", gummy.kind.letter())),
        Some(format!("Next: {}.", next.join(", "))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
