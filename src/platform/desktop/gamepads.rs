//! Reads gamepads through gilrs.

use gilrs::{Axis, Button, Gilrs, MappingSource};
use glam::Vec2;

use crate::input::{GamepadButton, Gamepads, RawControl};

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
    Button::LeftTrigger2,
    Button::RightTrigger2,
];

/// The pads as they are after their next event, if one is waiting. Taking events one at a time loses no
/// press, however slow the frame.
pub fn next_change(gilrs: &mut Gilrs) -> Option<Gamepads> {
    gilrs.next_event()?;
    let mut pads = Gamepads::default();
    for (_, pad) in gilrs.gamepads() {
        // Its layout is known from SDL's database, or from a driver that names the buttons by their places.
        if pad.mapping_source() == MappingSource::SdlMappings || pad.button_code(Button::South).is_some() {
            let stick = Vec2::new(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY));
            pads.add(|button| pad.is_pressed(BUTTONS[button as usize]), stick);
        } else {
            let pressed = pad.state().buttons().filter(|(_, button)| button.is_pressed());
            pads.add_unknown(pressed.map(|(code, _)| RawControl::Button(code.into_u32())));
            pad.state().axes().for_each(|(code, axis)| pads.add_raw_axis(code.into_u32(), axis.value()));
        }
    }
    Some(pads)
}
