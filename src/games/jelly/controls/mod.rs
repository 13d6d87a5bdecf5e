//! From keys, buttons and pointers to what the player meant.

mod gestures;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use glam::{IVec2, Vec2};

use gestures::Gestures;
pub use gestures::Surroundings;

use super::motion::Poke;
use super::rules::{Action, Side, Turn};
use crate::input::{Input, Phase};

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

/// What a key or a pad button does as it goes down, and as it comes up.
fn binding(name: &str) -> Option<(Action, Option<Action>)> {
    Some(match name {
        "arrowleft" | "pad-left" => (Action::PressShift(Side::Left), Some(Action::ReleaseShift(Side::Left))),
        "arrowright" | "pad-right" => {
            (Action::PressShift(Side::Right), Some(Action::ReleaseShift(Side::Right)))
        }
        "arrowdown" => (Action::PressSoftDrop, Some(Action::ReleaseSoftDrop)),
        "arrowup" | "x" | "pad-turn" => (Action::Turn(Turn::Clockwise), None),
        "z" => (Action::Turn(Turn::Counterclockwise), None),
        " " | "pad-drop" => (Action::HardDrop, None),
        "shift" | "c" | "pad-hold" => (Action::Hold, None),
        _ => return None,
    })
}

impl Controls {
    pub fn is_bound(name: &str) -> bool {
        binding(name).is_some()
    }

    pub fn read(&mut self, input: Input<'_>, around: &Surroundings<'_>) -> Intents {
        let mut intents = Intents::new();
        match input {
            Input::Key { name: "shift", down: true } if self.is_mouse_on_jelly(around) => {
                self.shift_is_waiting = true
            }
            Input::Key { name: "shift", down: false } => {
                intents
                    .extend(std::mem::take(&mut self.shift_is_waiting).then_some(Intent::Act(Action::Hold)));
            }
            Input::Key { name, down } | Input::Pad { id: name, down } => {
                let action =
                    binding(name).and_then(|(pressed, released)| if down { Some(pressed) } else { released });
                intents.extend(action.map(Intent::Act));
            }
            Input::Pointer(pointer) => {
                if !pointer.is_touch {
                    self.mouse = (pointer.phase != Phase::Cancel).then_some((pointer.at_px, 0));
                    self.shift_is_waiting &= pointer.phase != Phase::Down;
                }
                self.gestures.read(pointer, around, &mut intents);
            }
            Input::Click(_) | Input::Edit { .. } | Input::Blur { .. } | Input::Outcome { .. } => {}
        }
        intents
    }

    fn is_mouse_on_jelly(&self, around: &Surroundings<'_>) -> bool {
        self.mouse.is_some_and(|(at_px, still_us)| {
            still_us < MOUSE_IN_USE_US && around.settled_cell(at_px).is_some()
        })
    }

    /// Lets time pass, which may complete a long press.
    pub fn elapse(&mut self, elapsed_us: u64) -> Option<Intent> {
        if let Some((_, still_us)) = &mut self.mouse {
            *still_us += elapsed_us;
        }
        self.gestures.elapse(elapsed_us)
    }

    /// A finger that was steering one piece must not go on to steer the next.
    pub fn piece_changed(&mut self) {
        self.gestures.stop_steering();
    }

    /// Lets go of everything that is held.
    pub fn release_all(&mut self) -> [Intent; 4] {
        *self = Self::default();
        [
            Intent::Act(Action::ReleaseShift(Side::Left)),
            Intent::Act(Action::ReleaseShift(Side::Right)),
            Intent::Act(Action::ReleaseSoftDrop),
            Intent::Orbit(None),
        ]
    }
}
