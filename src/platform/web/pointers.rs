//! Pointer events as input. `Presses` decides what they mean, and the browsers' quirks end here.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

use super::events::{closest, commit_typing, on, press};
use super::{Page, SharedPage, is_framed, micros, rect_of, window};
use crate::input::{Input, Phase, Pointer, Target, WHEEL_LINE_PX};

/// A browser's own click comes within this time of the release that made it.
const CLICK_ECHO_MS: f64 = 500.0;
/// How far from each end the middle of a slider's thumb stops, in heights of the slider.
const THUMB_INSET: f32 = 1.0 / 6.0;
const PRIMARY_BUTTON_BIT: u16 = 1;
const PINCH_GAIN: f32 = 5.0;
/// A notch, so that Ctrl with a real wheel is no faster than the wheel alone.
const LARGEST_PINCH_STEP_PX: f32 = 120.0;

#[derive(Default)]
struct Pointers {
    /// Each pointer that is down, with the button that it is on.
    down: BTreeMap<i32, (Pointer, Option<Element>)>,
    /// When a pointer last came up, and whether it was a real one.
    last_release: Option<(f64, bool)>,
}

pub fn listen(page: &SharedPage) {
    let pointers = Rc::new(RefCell::new(Pointers::default()));
    let [for_pointer, for_touch, for_click] = [pointers.clone(), pointers.clone(), pointers];
    let names =
        ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerout", "lostpointercapture"];
    on(page, &names, move |page, event| for_pointer.borrow_mut().pointer(page, event));
    on(page, &["click"], move |page, event| for_click.borrow_mut().click(page, event));
    on(page, &["wheel"], wheel);
    // A touch that cannot be cancelled is stopping a fling, and is not meant for what it has landed on.
    on(page, &["touchstart"], move |page, event: &Event| {
        if event.is_trusted() && !event.cancelable() && is_in_scroller(event) {
            for_touch.borrow_mut().cancel_latest(page);
        }
    });
    // A quick swipe would otherwise count as a fling, and the next tap would go to stopping it.
    on(page, &["touchmove"], |_, event: &Event| {
        if event.cancelable() && !is_in_scroller(event) {
            event.prevent_default();
        }
    });
}

fn wheel(page: &mut Page, event: &WheelEvent) {
    // In a frame the plain wheel scrolls the host's page.
    let is_ours = !is_framed() || event.ctrl_key();
    let unit_px = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_LINE_PX };
    let scrolled_px = event.delta_y() as f32 * unit_px;
    // A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
    let pinched_px = (scrolled_px * PINCH_GAIN).clamp(-LARGEST_PINCH_STEP_PX, LARGEST_PINCH_STEP_PX);
    let down_px = if event.ctrl_key() { pinched_px } else { scrolled_px };
    let at_px = Vec2::new(event.client_x() as f32, event.client_y() as f32);
    if is_ours && page.app.input(micros(event.time_stamp()), Input::Wheel { at_px, down_px }) {
        event.prevent_default();
    }
}

fn event_element(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Whether it landed in something that has more than it shows.
fn is_in_scroller(event: &Event) -> bool {
    let scroller = |element: Element| element.closest(".list, .card, textarea").ok()?;
    let mut scrollers = std::iter::successors(event_element(event).and_then(scroller), |inner| {
        scroller(inner.parent_element()?)
    });
    scrollers.any(|scroller| scroller.scroll_height() > scroller.client_height())
}

fn button_under(event: &Event) -> Option<(Element, String)> {
    closest(event, "data-click").or_else(|| closest(event, "data-hold"))
}

fn target_of(event: &Event) -> Target {
    if let Some((button, id)) = button_under(event) {
        let choice = button.get_attribute("data-choice").and_then(|index| index.parse().ok());
        return choice.map_or(Target::Button(id.clone()), |index| Target::Choice(id, index));
    }
    if let Some((slider, id)) = closest(event, "data-slider") {
        let track = rect_of(&slider);
        let inset_px = THUMB_INSET * track.size().y;
        return Target::Slider(id, [track.min.x + inset_px, track.max.x - inset_px]);
    }
    if closest(event, "aria-modal").is_some() { Target::Card } else { Target::Board }
}

impl Pointers {
    fn phase(&self, event: &PointerEvent) -> Option<Phase> {
        let is_down = self.down.contains_key(&event.pointer_id());
        let is_pressed = event.buttons() & PRIMARY_BUTTON_BIT != 0;
        Some(match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => Phase::Down,
            // While another mouse button is held, the first is reported by moves.
            "pointermove" if event.is_trusted() && is_pressed && !is_down && event.button() == 0 => {
                Phase::Down
            }
            "pointermove" if event.is_trusted() && !is_pressed && is_down => {
                if event.button() == 0 {
                    Phase::Up
                } else {
                    Phase::Cancel
                }
            }
            "pointermove" => Phase::Move,
            "pointerup" if is_down => Phase::Up,
            "pointercancel" => Phase::Cancel,
            // It has left the frame uncaptured, so its release would go to the host.
            "pointerout" if is_down && event.related_target().is_none() => Phase::Cancel,
            "lostpointercapture" if is_down => Phase::Cancel,
            _ => return None,
        })
    }

    fn pointer(&mut self, page: &mut Page, event: &PointerEvent) {
        let Some(phase) = self.phase(event) else { return };
        let pointer = Pointer {
            id: event.pointer_id(),
            phase,
            at_px: Vec2::new(event.client_x() as f32, event.client_y() as f32),
            is_touch: matches!(event.pointer_type().as_str(), "touch" | "pen"),
            shift: event.shift_key(),
            stamp_us: micros(event.time_stamp()),
        };
        match phase {
            Phase::Down => return self.begin(page, pointer, event),
            Phase::Up => self.last_release = Some((event.time_stamp(), event.is_trusted())),
            Phase::Move | Phase::Cancel => {}
        }
        if phase != Phase::Move && self.end(pointer.id) && phase == Phase::Up {
            commit_typing(page, event);
        }
        page.app.pointer(pointer, || Target::Board);
    }

    fn begin(&mut self, page: &mut Page, pointer: Pointer, event: &PointerEvent) {
        let _ = window().focus();
        self.end(pointer.id);
        let (target, button) = (target_of(event), button_under(event).map(|(button, _)| button));
        // A press goes on outside the frame. A card keeps its own pointers, for its scroll bar and its text.
        let holder = match target {
            Target::Board => Some(page.canvas.element.clone().into()),
            Target::Card => None,
            _ => button.clone().or_else(|| event_element(event)),
        };
        // This throws for a synthetic pointer, which needs no help.
        let _ = holder.map(|holder| holder.set_pointer_capture(pointer.id));
        if page.app.pointer(pointer, || target) {
            // A second thumb gets no `:active`.
            let _ = button.as_ref().map(|button| button.set_attribute("data-held", ""));
        }
        button.iter().filter(|_| pointer.is_touch).for_each(refuse_click_after_touch);
        self.down.insert(pointer.id, (pointer, button));
    }

    /// Returns whether the pointer was on a button.
    fn end(&mut self, pointer_id: i32) -> bool {
        let Some((_, Some(button))) = self.down.remove(&pointer_id) else { return false };
        let _ = button.remove_attribute("data-held");
        // It would otherwise keep Space and Enter from the game.
        let _ = button.unchecked_ref::<HtmlElement>().blur();
        true
    }

    fn cancel_latest(&mut self, page: &mut Page) {
        if let Some(&(pointer, _)) = self.down.values().max_by_key(|(pointer, _)| pointer.stamp_us) {
            self.end(pointer.id);
            page.app.pointer(Pointer { phase: Phase::Cancel, ..pointer }, || Target::Board);
        }
    }

    /// A key, a screen reader or a script clicks with no pointer. A pointer's own click has been dealt with.
    fn click(&mut self, page: &mut Page, event: &MouseEvent) {
        let is_by_key = event.is_trusted() && event.detail() == 0;
        let is_echo = self.last_release.take().is_some_and(|(at_ms, was_trusted)| {
            !is_by_key && was_trusted == event.is_trusted() && event.time_stamp() - at_ms < CLICK_ECHO_MS
        });
        if let Some((button, _)) = button_under(event).filter(|_| !is_echo) {
            commit_typing(page, event);
            press(page, &button, micros(event.time_stamp()));
        }
    }
}

/// After a tap, a browser presses whatever is there by then, which may be a box on the card that the tap has
/// opened. The listener is the button's own, since `touchend` goes to it even once it has left the page.
fn refuse_click_after_touch(button: &Element) {
    thread_local! {
        static REFUSE: js_sys::Function = wasm_bindgen::closure::Closure::<dyn Fn(Event)>::new(|event: Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        })
        .into_js_value()
        .into();
    }
    // Adding the same listener again does nothing.
    let _ = REFUSE.with(|refuse| button.add_event_listener_with_callback("touchend", refuse));
}
