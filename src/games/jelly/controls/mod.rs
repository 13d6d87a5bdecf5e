//! From commands and pointers to what the player meant.

mod gestures;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use glam::{IVec2, Vec2};

use gestures::Gestures;
pub use gestures::Playfield;

use super::motion::Poke;
use super::rules::{Action, Side, Turn};
use crate::command::Command;
use crate::game::Control;
use crate::input::{Binding, GamepadButton as Pad, Phase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JellyCommand {
    Shift(Side),
    Turn(Turn),
    SoftDrop,
    HardDrop,
    Hold,
    Undo,
    Redo,
}

pub const LEFT: Command = Command::Game(&JellyCommand::Shift(Side::Left));
pub const RIGHT: Command = Command::Game(&JellyCommand::Shift(Side::Right));
pub const TURN: Command = Command::Game(&JellyCommand::Turn(Turn::Clockwise));
pub const TURN_BACK: Command = Command::Game(&JellyCommand::Turn(Turn::Counterclockwise));
pub const HALF_TURN: Command = Command::Game(&JellyCommand::Turn(Turn::Half));
pub const SOFT_DROP: Command = Command::Game(&JellyCommand::SoftDrop);
pub const HARD_DROP: Command = Command::Game(&JellyCommand::HardDrop);
pub const HOLD: Command = Command::Game(&JellyCommand::Hold);
pub const UNDO: Command = Command::Game(&JellyCommand::Undo);
pub const REDO: Command = Command::Game(&JellyCommand::Redo);

pub const BINDINGS: &[Binding] = &[
    Binding::new(LEFT, "key-left", "Move left", &["arrowleft"], &[Pad::Left]),
    Binding::new(RIGHT, "key-right", "Move right", &["arrowright"], &[Pad::Right]),
    Binding::new(TURN, "key-turn", "Rotate", &["arrowup", "x"], &[Pad::South]),
    Binding::new(TURN_BACK, "key-back", "Rotate back", &["z"], &[Pad::East]),
    Binding::new(HALF_TURN, "key-half", "Half turn", &[], &[]),
    Binding::new(SOFT_DROP, "key-soft", "Soft drop", &["arrowdown"], &[Pad::Down]),
    Binding::new(HARD_DROP, "key-hard", "Hard drop", &[" "], &[Pad::Up, Pad::North]),
    Binding::new(HOLD, "key-hold", "Hold", &["c", "shift"], &[Pad::West, Pad::LeftBumper, Pad::RightBumper]),
    Binding::new(Command::NewGame, "key-restart", "Restart", &["r"], &[Pad::Select]),
    Binding::new(UNDO, "key-undo", "Undo, in Zen", &["backspace"], &[Pad::LeftTrigger]),
    Binding::new(REDO, "key-redo", "Redo, in Zen", &["y"], &[Pad::RightTrigger]),
    Binding { keys: &["b"], buttons: &[], ..Binding::READ_BOARD },
    Binding::CINEMA,
];

/// Shift waits for a click only if the mouse has moved within this time.
const MOUSE_IN_USE_US: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Act(Action),
    Poke(IVec2, Poke),
    /// Holds the camera at this yaw and pitch, in radians, or lets it go.
    Orbit(Option<Vec2>),
}

/// Room for a drag from one corner of the board to the other in a single event.
pub type Intents = ArrayVec<Intent, 48>;

#[derive(Default)]
pub struct Controls {
    gestures: Gestures,
    /// Where the mouse is, and how long it has lain still.
    mouse: Option<(Vec2, u64)>,
    /// Shift is down over settled jelly: it holds on release, unless a click comes first.
    shift_is_waiting: bool,
}

impl Controls {
    pub fn read(
        &mut self,
        control: Control<JellyCommand>,
        is_shift_down: bool,
        field: &Playfield<'_>,
    ) -> Intents {
        use JellyCommand::{HardDrop, Hold, Shift, SoftDrop};
        let mut intents = Intents::new();
        let mut act = |action| intents.push(Intent::Act(action));
        match control {
            Control::Press(Hold)
                if is_shift_down && !self.shift_is_waiting && self.is_mouse_on_jelly(field) =>
            {
                self.shift_is_waiting = true
            }
            Control::Release(Hold) if !is_shift_down && std::mem::take(&mut self.shift_is_waiting) => {
                act(Action::Hold)
            }
            Control::Press(Hold) => act(Action::Hold),
            Control::Press(Shift(side)) => act(Action::PressShift(side)),
            Control::Release(Shift(side)) => act(Action::ReleaseShift(side)),
            Control::Press(SoftDrop) => act(Action::PressSoftDrop),
            Control::Release(SoftDrop) => act(Action::ReleaseSoftDrop),
            Control::Press(JellyCommand::Turn(turn)) => act(Action::Turn(turn)),
            Control::Press(HardDrop) => act(Action::HardDrop),
            Control::Press(JellyCommand::Undo) => act(Action::Undo),
            Control::Press(JellyCommand::Redo) => act(Action::Redo),
            Control::Pointer(pointer) => {
                if !pointer.is_touch {
                    self.mouse = (pointer.phase != Phase::Cancel).then_some((pointer.at_px, 0));
                    self.shift_is_waiting &= pointer.phase != Phase::Down;
                }
                self.gestures.read(pointer, field, &mut intents);
            }
            Control::Interrupt => {
                *self = Self::default();
                [Side::Left, Side::Right].into_iter().for_each(|side| act(Action::ReleaseShift(side)));
                act(Action::ReleaseSoftDrop);
                intents.push(Intent::Orbit(None));
            }
            Control::Release(_) | Control::PointerUnderCard(_) | Control::Resume => {}
        }
        intents
    }

    fn is_mouse_on_jelly(&self, field: &Playfield<'_>) -> bool {
        self.mouse.is_some_and(|(at_px, still_us)| {
            still_us < MOUSE_IN_USE_US && field.settled_cell(at_px).is_some()
        })
    }

    /// Lets time pass, which may complete a long press.
    pub fn elapse(&mut self, elapsed_us: u64) -> Option<Intent> {
        if let Some((_, still_us)) = &mut self.mouse {
            *still_us += elapsed_us;
        }
        self.gestures.elapse(elapsed_us)
    }

    /// Whether time can complete no gesture.
    pub fn is_idle(&self) -> bool {
        self.gestures.is_idle()
    }

    /// A finger that was steering one piece must not go on to steer the next.
    pub fn piece_changed(&mut self) {
        self.gestures.stop_steering();
    }
}
