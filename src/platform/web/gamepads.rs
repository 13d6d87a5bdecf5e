//! Reads the Gamepad API, which has no events for buttons and so is asked at each frame.

use glam::Vec2;
use js_sys::{Array, Function};
use wasm_bindgen::JsCast;

use super::js::member;
use super::{document, focus, is_framed, window};
use crate::input::{GamepadButton, Gamepads};

/// Each button's place in the standard layout, in the order of `GamepadButton::ALL`.
const STANDARD_PLACES: [u32; GamepadButton::ALL.len()] = [0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15];

/// Asking in a frame that may not use pads would print an error.
pub fn are_allowed() -> bool {
    let policy = member(&document(), "featurePolicy");
    let ask = member(&policy, "allowsFeature").dyn_into::<Function>();
    ask.and_then(|ask| ask.call1(&policy, &"gamepad".into())).map_or(true, |answer| answer.is_truthy())
}

/// Whether the browser will let sound start. Some count a pad's press as a gesture, and some do not.
pub fn has_had_gesture() -> bool {
    member(&member(&window().navigator(), "userActivation"), "hasBeenActive").is_truthy()
}

/// `None` where the browser has no pads to offer, or refuses.
pub fn read() -> Option<Gamepads> {
    let navigator = window().navigator();
    let list = member(&navigator, "getGamepads").dyn_into::<Function>().ok()?.call0(&navigator).ok()?;
    let mut pads = Gamepads::default();
    pads.are_elsewhere = is_framed() && !focus::may_take_focus();
    for pad in Array::from(&list).iter().filter(|pad| pad.is_object() && member(pad, "connected") != false) {
        let (buttons, axes) = (member(&pad, "buttons"), member(&pad, "axes"));
        let stick = [0, 1].map(|axis| member(&axes, axis).as_f64().unwrap_or(0.0) as f32);
        let is_pressed = |place: u32| member(&member(&buttons, place), "pressed").is_truthy();
        pads.add(|button| is_pressed(STANDARD_PLACES[button as usize]), Vec2::from(stick));
    }
    Some(pads)
}
