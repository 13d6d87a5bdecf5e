//! The cell cursor, for playing with keys or a gamepad alone. It shows once it is used, and hides again
//! when a pointer is.

use glam::IVec2;

use crate::game::settings::Command;
use crate::input::{GamepadButton as Button, Input, Phase};

pub const LEFT: Command = Command::new("key-left", "Cursor left", &["arrowleft"], &[Button::Left]);
pub const RIGHT: Command = Command::new("key-right", "Cursor right", &["arrowright"], &[Button::Right]);
pub const UP: Command = Command::new("key-up", "Cursor up", &["arrowup"], &[Button::Up]);
pub const DOWN: Command = Command::new("key-down", "Cursor down", &["arrowdown"], &[Button::Down]);
pub const PICK: Command = Command::new("key-pick", "Pick up and drop", &["enter"], &[Button::South]);
pub const PUT_BACK: Command = Command::new("key-put-back", "Put back", &["backspace"], &[Button::East]);
/// For a list of keys on a card.
pub const STEERING: [&str; 4] = [LEFT.id, RIGHT.id, UP.id, DOWN.id];
/// The light of the cell that it is on.
pub const AMBER: u32 = 0xffd24a;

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

    /// It stays from `first` to `last`. Escape puts something back only if `is_holding`.
    pub fn read(&mut self, input: Input<'_>, [first, last]: [IVec2; 2], is_holding: bool) -> Option<Stroke> {
        // The board may have shrunk with a new game.
        self.at = self.at.clamp(first, last);
        self.is_shown &= !matches!(input, Input::Pointer(pointer) if pointer.phase == Phase::Down);
        let Input::Key { name, down: true } = input else { return None };
        let step = match name {
            "arrowleft" => IVec2::NEG_X,
            "arrowright" => IVec2::X,
            "arrowup" => IVec2::NEG_Y,
            "arrowdown" => IVec2::Y,
            "enter" => IVec2::ZERO,
            "backspace" | "escape" if is_holding => return Some(Stroke::PutBack),
            _ => return None,
        };
        (self.at, self.is_shown) = ((self.at + step).clamp(first, last), true);
        Some(if step == IVec2::ZERO { Stroke::Chose(self.at) } else { Stroke::Moved(self.at) })
    }
}
