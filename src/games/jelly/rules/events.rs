//! What goes into the rules, and what comes out.

use serde::{Deserialize, Serialize};

use super::{Feat, Gummy, Handling, MAX_PREVIEWS, Piece, RowSet, Side, Turn};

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
    /// Moves one column with no auto-repeat, as a finger's drag does.
    Shift(Side),
    /// Soft-drops one row, with no auto-repeat.
    StepDown,
    Turn(Turn),
    HardDrop,
    Hold,
    /// In Zen: takes back the last piece, or puts it back.
    Undo,
    Redo,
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
    Dealt([Gummy; MAX_PREVIEWS]),
    Locked {
        piece: Piece,
        hard_drop_rows: Option<u32>,
    },
    /// Rows were cleared. `rows_fall` if any cell was left above the lowest of them.
    Cleared {
        rows: RowSet,
        combo: u32,
        golden: bool,
        rows_fall: bool,
    },
    /// The last lock earned a bonus: a T-spin, a back-to-back clear or a perfect clear.
    Starred(Feat),
    LevelUp(u32),
    /// A row of garbage came in at the floor, with its hole in this column.
    Rose {
        hole: i32,
    },
    /// The lowest `MELTED_ROWS` are gone.
    Melted,
    /// An undo or a redo has replaced the board, the queue and the pieces in play.
    Rewound {
        is_undo: bool,
    },
    /// A timed game has run its course.
    Finished,
    GameOver,
}
