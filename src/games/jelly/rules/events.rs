//! What goes into the rules, and what comes out.

use serde::{Deserialize, Serialize};

use super::{Feat, Gummy, Handling, PREVIEWS, Piece, RowSet, Side, Turn};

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
    /// The player has changed their handling.
    Handle(Handling),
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
    /// The last lock was worth more than its lines.
    Starred(Feat),
    LevelUp(u32),
    /// A Sprint or an Ultra has run its course.
    Finished,
    GameOver,
}
