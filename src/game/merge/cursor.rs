//! The cell cursor, for playing with keys or a gamepad alone. It shows once it is used, and hides again
//! when a pointer is.

use glam::IVec2;

use super::MergeCommand;
use crate::game::Control;
use crate::input::{Phase, Pointer};

/// What a command has done to the cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    /// To this cell, which at an edge is where it was.
    Moved(IVec2),
    Chose(IVec2),
    PutBack,
}

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    at: IVec2,
    is_shown: bool,
}

impl Cursor {
    pub fn shown(self) -> Option<IVec2> {
        self.is_shown.then_some(self.at)
    }

    pub fn move_to(&mut self, cell: IVec2) {
        self.at = cell;
    }

    /// It stays from `first` to `last`.
    pub fn read<Own>(
        &mut self,
        control: Control<MergeCommand<Own>>,
        [first, last]: [IVec2; 2],
        is_holding: bool,
    ) -> Option<Stroke> {
        // The board may have shrunk with a new game.
        self.at = self.at.clamp(first, last);
        self.is_shown &= !matches!(control, Control::Pointer(Pointer { phase: Phase::Down, .. }));
        let step = match control {
            Control::Press(MergeCommand::MoveCursor(step)) => step,
            Control::Press(MergeCommand::Pick) => IVec2::ZERO,
            Control::Press(MergeCommand::PutBack) if is_holding => return Some(Stroke::PutBack),
            _ => return None,
        };
        (self.at, self.is_shown) = ((self.at + step).clamp(first, last), true);
        Some(if step == IVec2::ZERO { Stroke::Chose(self.at) } else { Stroke::Moved(self.at) })
    }
}
