//! Reads the Gamepad API, which has no events for buttons and so is asked at each frame.

use glam::Vec2;
use js_sys::Array;
use wasm_bindgen::JsValue;

use super::js::{call, member};
use super::{document, focus, is_framed, window};
use crate::input::{GamepadButton, Gamepads, RawControl};

/// Each button's place in the standard layout, in the order of `GamepadButton::ALL`.
const STANDARD_PLACES: [u32; GamepadButton::ALL.len()] = [0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15, 6, 7];
/// A hat switch comes as one axis, whose eight ways run clockwise from -1 to 1. At rest it is above this.
const HAT_AT_REST: f32 = 1.1;
const HAT_WAYS: u32 = 8;

/// Asking in a frame that may not use pads would print an error.
fn are_allowed() -> bool {
    let answer = call(&member(&document(), "featurePolicy"), "allowsFeature", &"gamepad".into());
    answer.map_or(true, |answer| answer.is_truthy())
}

/// Whether the browser will let sound start. Some count a pad's press as a gesture, and some do not.
pub fn has_had_gesture() -> bool {
    member(&member(&window().navigator(), "userActivation"), "hasBeenActive").is_truthy()
}

#[derive(Default)]
pub struct GamepadReader {
    /// The axes that have shown themselves to be hat switches, each with its pad's id.
    hats: Vec<(JsValue, u32)>,
}

impl GamepadReader {
    pub fn new() -> Option<Self> {
        are_allowed().then(Self::default)
    }

    /// `None` where the browser has no pads to offer, or refuses.
    pub fn read(&mut self) -> Option<Gamepads> {
        let list = call(&window().navigator(), "getGamepads", &JsValue::UNDEFINED).ok()?;
        let mut pads = Gamepads::default();
        pads.are_elsewhere = is_framed() && !focus::may_take_focus();
        for pad in
            Array::from(&list).iter().filter(|pad| pad.is_object() && member(pad, "connected") != false)
        {
            let (buttons, axes) = (member(&pad, "buttons"), member(&pad, "axes"));
            let axis = |index: u32| member(&axes, index).as_f64().unwrap_or(0.0) as f32;
            let is_pressed = |place: u32| member(&member(&buttons, place), "pressed").is_truthy();
            if member(&pad, "mapping") == "standard" {
                pads.add(|button| is_pressed(STANDARD_PLACES[button as usize]), Vec2::new(axis(0), axis(1)));
                continue;
            }
            let places = |list: &JsValue| 0..member(list, "length").as_f64().unwrap_or(0.0) as u32;
            pads.add_unknown(places(&buttons).filter(|&place| is_pressed(place)).map(RawControl::Button));
            for index in places(&axes) {
                self.read_axis((member(&pad, "id"), index), axis(index), &mut pads);
            }
        }
        Some(pads)
    }

    fn read_axis(&mut self, axis: (JsValue, u32), value: f32, pads: &mut Gamepads) {
        match (self.hats.contains(&axis), value > HAT_AT_REST) {
            (false, false) => pads.add_raw_axis(axis.1, value),
            (false, true) => self.hats.push(axis),
            (true, true) => {}
            (true, false) => {
                // A diagonal presses the two ways beside it.
                let way = ((value + 1.0) / 2.0 * (HAT_WAYS - 1) as f32).round() as u32;
                pads.press_raw([way / 2, way.div_ceil(2) % 4].map(RawControl::Hat));
            }
        }
    }
}
