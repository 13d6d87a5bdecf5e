//! Reads gamepads through gilrs.

use gilrs::{Axis, Button, Gilrs};
use glam::Vec2;

use crate::input::{GamepadButton, Gamepads};

/// In the order of `GamepadButton::ALL`.
const BUTTONS: [Button; GamepadButton::ALL.len()] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::Select,
    Button::Start,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

/// The pads as they are after their next event, if one is waiting. Taking events one at a time loses no
/// press, however slow the frame.
pub fn next_change(gilrs: &mut Gilrs) -> Option<Gamepads> {
    gilrs.next_event()?;
    let mut pads = Gamepads::default();
    for (_, pad) in gilrs.gamepads() {
        let stick = Vec2::new(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY));
        pads.add(|button| pad.is_pressed(BUTTONS[button as usize]), stick);
    }
    Some(pads)
}
