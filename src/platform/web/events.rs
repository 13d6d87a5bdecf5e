//! Browser events as input.

use std::cell::RefCell;
use std::collections::BTreeMap;

use glam::Vec2;
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent,
    PointerEvent,
};

use super::js::member;
use super::{Page, SharedPage, document, files, focus, micros, recovery, window};
use crate::input::{Input, Phase, Pointer};

/// Adds a listener to the window for the life of the page.
pub fn on<E: JsCast>(page: &SharedPage, names: &[&str], handle: impl FnMut(&mut Page, &E) + 'static) {
    let (page, handle) = (page.clone(), RefCell::new(handle));
    // Not an `FnMut`, which throws if it is entered again.
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        // An event raised by our own change to the DOM arrives while the page is busy, and is no input.
        if let Ok(mut page) = page.try_borrow_mut()
            && !recovery::has_stopped()
        {
            handle.borrow_mut()(&mut page, event.unchecked_ref());
            page.settle();
        }
    });
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    for name in names {
        let callback = listener.as_ref().unchecked_ref();
        let _ = window()
            .add_event_listener_with_callback_and_add_event_listener_options(name, callback, &options);
    }
    listener.forget();
}

/// The element with this attribute that the event landed in, and the attribute's value.
fn closest(event: &Event, attribute: &str) -> Option<(Element, String)> {
    let element = event.target()?.dyn_into::<Element>().ok()?.closest(&format!("[{attribute}]")).ok()??;
    element.get_attribute(attribute).map(|value| (element, value))
}

pub fn listen(page: &SharedPage) {
    // These are the gestures on which browsers let audio start. Synthetic events do not count.
    on(page, &["keydown", "mousedown", "touchend"], |page, event: &Event| {
        let is_escape = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape");
        if event.is_trusted() && !is_escape {
            page.has_had_gesture = true;
            page.wake_speaker();
        }
    });
    on(page, &["keydown", "keyup"], key);
    on(page, &["click"], click);
    on(page, &["change"], files::chosen);
    // Sliders and colours report as they move, and a box once its typing is over.
    on(page, &["input", "change"], |page, event: &Event| {
        let input = closest(event, "data-edit").map(|(input, _)| input);
        let is_typing = |input: &Element| event.type_() == "input" && is_text_box(input);
        input.filter(|input| !is_typing(input)).inspect(|input| edit(page, input, event));
    });
    on(page, &["dragover", "drop"], files::dragged);
    let mut held_buttons = BTreeMap::new();
    on(page, &["pointerdown", "pointermove", "pointerup", "pointercancel"], move |page, event| {
        pointer(page, event, &mut held_buttons);
    });
    // A quick swipe would otherwise count as a fling, and the next tap would go to stopping it.
    on(page, &["touchmove"], |_, event: &Event| {
        if event.cancelable() && closest(event, "role").is_none() {
            event.prevent_default();
        }
    });
    // A long press is a squish, not a request for a menu, unless it is on something to keep.
    on(page, &["contextmenu"], |_, event: &Event| {
        if closest(event, "data-selectable").or_else(|| closest(event, "data-edit")).is_none() {
            event.prevent_default();
        }
    });
    on(page, &["blur", "visibilitychange", "pagehide"], |page, event: &Event| {
        if event.type_() != "visibilitychange" || document().hidden() {
            page.app.input(micros(event.time_stamp()), Input::Blur { hidden: document().hidden() });
        }
    });
}

fn key(page: &mut Page, event: &KeyboardEvent) {
    // A host may dispatch a plain Event, with no key at all.
    let Some(name) = member(event, "key").as_string() else { return };
    let (down, place) = (event.type_() == "keydown", member(event, "code").as_string().unwrap_or_default());
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    if down && name == "Tab" && !is_shortcut && focus::tab(event.shift_key()) {
        return event.prevent_default();
    }
    let presses_focused_button = matches!(name.as_str(), " " | "Enter")
        && closest(event, "data-click").or_else(|| closest(event, "data-hold")).is_some();
    let is_for_setting = closest(event, "data-edit").is_some() && name != "Escape";
    let is_for_control = (presses_focused_button || is_for_setting) && !page.app.is_capturing_key();
    let is_held = page.app.is_key_held(&place, &name);
    // A release always counts, or a key that came up under a modifier would stick.
    if down && (is_shortcut || is_for_control) && !(is_held && event.repeat()) {
        return;
    }
    let used = match down && event.repeat() {
        true => is_held,
        false => page.app.key(micros(event.time_stamp()), &place, &name, down),
    };
    if used && (down || is_held) {
        event.prevent_default();
    }
    // Whoever plays by keyboard has left the button that Tab took them to, and wants Space back.
    let has_no_card = || document().query_selector("[aria-modal]").is_ok_and(|card| card.is_none());
    if used && down && name != "Shift" && event.is_trusted() && has_no_card() {
        focus::focus_board();
    }
}

fn is_text_box(element: &Element) -> bool {
    element.get_attribute("type").is_some_and(|kind| kind == "text")
}

fn edit(page: &mut Page, input: &Element, event: &Event) {
    if let Some(id) = input.get_attribute("data-edit") {
        let text = input.unchecked_ref::<HtmlInputElement>().value();
        page.app.input(micros(event.time_stamp()), Input::Edit { id: &id, text: &text });
    }
}

fn click(page: &mut Page, event: &MouseEvent) {
    let stamp_us = micros(event.time_stamp());
    // A key or a screen reader clicks with no pointer going down first.
    if let Some((_, id)) = closest(event, "data-hold").filter(|_| event.detail() == 0) {
        page.app.input(stamp_us, Input::Hold { id: &id, down: true });
        page.app.input(stamp_us, Input::Hold { id: &id, down: false });
    }
    let Some((button, _)) = closest(event, "data-click") else { return };
    // Safari leaves the focus in a box when a button is tapped, and so has not reported its text.
    if let Some(typed_in) = document().active_element().filter(is_text_box) {
        edit(page, &typed_in, event);
    }
    // After a pointer press, the button would otherwise keep Space and Enter from the game.
    if event.detail() > 0 {
        let _ = button.unchecked_ref::<HtmlElement>().blur();
    }
    press(page, &button, stamp_us);
}

pub fn press(page: &mut Page, button: &Element, stamp_us: u64) {
    let Some(id) = button.get_attribute("data-click") else { return };
    match button.get_attribute("data-choice") {
        Some(index) => page.app.input(stamp_us, Input::Edit { id: &id, text: &index }),
        None => page.app.input(stamp_us, Input::Click(&id)),
    };
}

fn pointer(page: &mut Page, event: &PointerEvent, held_buttons: &mut BTreeMap<i32, (Element, String)>) {
    let phase = match event.type_().as_str() {
        "pointerdown" if event.button() == 0 => Phase::Down,
        "pointermove" => Phase::Move,
        "pointerup" => Phase::Up,
        "pointercancel" => Phase::Cancel,
        _ => return,
    };
    let (id, stamp_us) = (event.pointer_id(), micros(event.time_stamp()));
    let is_on_button = || closest(event, "data-click").is_some();
    if phase == Phase::Down {
        let _ = window().focus();
        if let Some((button, name)) = closest(event, "data-hold") {
            // It takes no focus, and gets its pressed look by hand, since a second thumb gets no `:active`.
            event.prevent_default();
            let _ = button.set_attribute("data-held", "");
            page.app.input(stamp_us, Input::Hold { id: &name, down: true });
            held_buttons.insert(id, (button, name));
            return;
        }
        if is_on_button() {
            return;
        }
        // A drag goes on outside the frame. This throws for a synthetic pointer, which needs no help.
        if closest(event, "role").is_none() {
            let _ = page.canvas.element.set_pointer_capture(id);
        }
    } else if phase != Phase::Move
        && let Some((button, name)) = held_buttons.remove(&id)
    {
        let _ = button.remove_attribute("data-held");
        page.app.input(stamp_us, Input::Hold { id: &name, down: false });
        return;
    }
    // A press that ends on a button is never a tap on the game.
    let phase = if phase == Phase::Up && is_on_button() { Phase::Cancel } else { phase };
    let at_px = Vec2::new(event.client_x() as f32, event.client_y() as f32);
    let (is_touch, shift) = (matches!(event.pointer_type().as_str(), "touch" | "pen"), event.shift_key());
    page.app.input(stamp_us, Input::Pointer(Pointer { id, phase, at_px, is_touch, shift, stamp_us }));
}
