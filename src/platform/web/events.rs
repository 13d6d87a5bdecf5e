//! Browser events as input.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Element, Event, HtmlInputElement, KeyboardEvent};

use super::js::member;
use super::{Page, SharedPage, document, files, focus, micros, pointers, recovery, window};
use crate::input::Input;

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
pub fn closest(event: &Event, attribute: &str) -> Option<(Element, String)> {
    let element = event.target()?.dyn_into::<Element>().ok()?.closest(&format!("[{attribute}]")).ok()??;
    element.get_attribute(attribute).map(|value| (element, value))
}

pub fn listen(page: &SharedPage) {
    // These are the gestures on which browsers let audio start. Synthetic events do not count.
    on(page, &["keydown", "mousedown", "pointerup", "touchend"], |page, event: &Event| {
        let is_escape = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape");
        if event.is_trusted() && !is_escape {
            page.has_had_gesture = true;
            page.wake_speaker();
        }
    });
    on(page, &["keydown", "keyup"], key);
    pointers::listen(page);
    on(page, &["change"], files::chosen);
    // Sliders and colours report as they move, and a box once its typing is over.
    on(page, &["input", "change"], |page, event: &Event| {
        let input = closest(event, "data-edit").map(|(input, _)| input);
        let is_typing = |input: &Element| event.type_() == "input" && is_text_box(input);
        input.filter(|input| !is_typing(input)).inspect(|input| edit(page, input, event));
    });
    // A page that was frozen has missed its `storage` events.
    on(page, &["storage", "focus", "pageshow"], |page, event: &Event| {
        page.app.input(micros(event.time_stamp()), Input::StorageChanged);
    });
    on(page, &["dragover", "drop"], files::dragged);
    // A long press is a squish, not a request for a menu, unless it is on something to keep.
    on(page, &["contextmenu"], |_, event: &Event| {
        if closest(event, "data-selectable").or_else(|| closest(event, "data-edit")).is_none() {
            event.prevent_default();
        }
    });
    on(page, &["blur", "visibilitychange", "pagehide"], |page, event: &Event| {
        if event.type_() != "visibilitychange" || document().hidden() {
            commit_typing(page, event);
            page.app.input(micros(event.time_stamp()), Input::Blur { hidden: document().hidden() });
        }
    });
}

fn key(page: &mut Page, event: &KeyboardEvent) {
    // A host may dispatch a plain Event, with no key at all.
    let Some(name) = member(event, "key").as_string() else { return };
    let (down, place) = (event.type_() == "keydown", member(event, "code").as_string().unwrap_or_default());
    let is_shortcut = (event.ctrl_key() || event.alt_key() || event.meta_key()) && name != "Meta";
    if down && name == "Escape" {
        commit_typing(page, event);
    }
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

/// Reports the text of the box that has the focus, before something takes the box away.
pub fn commit_typing(page: &mut Page, event: &Event) {
    if let Some(typed_in) = document().active_element().filter(is_text_box) {
        edit(page, &typed_in, event);
    }
}

/// For a button that is pressed with no pointer.
pub fn press(page: &mut Page, button: &Element, stamp_us: u64) {
    let Some(id) = button.get_attribute("data-click").or_else(|| button.get_attribute("data-hold")) else {
        return;
    };
    match button.get_attribute("data-choice") {
        Some(index) => page.app.input(stamp_us, Input::Edit { id: &id, text: &index }),
        None => page.app.input(stamp_us, Input::Click(&id)),
    };
}
