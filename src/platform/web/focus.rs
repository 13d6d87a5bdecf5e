//! Keyboard focus. A card takes it, holds it and gives it back, and a gamepad moves it about.

use glam::{IVec2, Vec2};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlTextAreaElement};

use super::{document, element, is_framed, rect_of, root};

const CONTROLS: &str = ".card :is(button, input, textarea, .offer[tabindex]), .veil ~ .banner button";
/// A pad cannot type or pick a colour, and a slider does the work of its box.
const PAD_CONTROLS: &str = ".card :is(button, [type=range], .offer[tabindex])";
/// Enough to choose within a row, and too little to skip a row.
const SIDEWAYS_COST: f32 = 0.1;

fn all(selector: &str) -> Vec<Element> {
    let Ok(nodes) = document().query_selector_all(selector) else { return Vec::new() };
    let elements = (0..nodes.length()).filter_map(|index| nodes.item(index)?.dyn_into::<Element>().ok());
    elements.filter(|element| rect_of(element).size().x > 0.0).collect()
}

fn focus(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

fn focused_among(elements: &[Element]) -> Option<usize> {
    let active = document().active_element()?;
    elements.iter().position(|element| *element == active)
}

/// Gives the keys back to the game, with no ring round it.
pub fn focus_board() {
    let _ = root().remove_attribute("data-tabbing");
    focus(&element("stage"));
}

pub fn focus_field(id: &str) {
    all(&format!("[type=text][data-edit=\"{id}\"]")).iter().for_each(focus);
}

/// The More button has gone, and the focus with it. What it stood for is at the card's foot.
pub fn show_unfolded(card: &Element) {
    focus(card);
    card.set_scroll_top(card.scroll_height());
}

/// Only in a page that has the focus already. Taking it on load would scroll a host page to us.
pub fn may_take_focus() -> bool {
    document().has_focus().unwrap_or(false)
}

/// Remembers the way into the cards, in order to retrace it.
#[derive(Default)]
pub struct FocusHistory {
    card_id: Option<&'static str>,
    /// Each card that was left, or `None` for the game, with the button that had the focus there.
    left: Vec<(Option<&'static str>, Option<String>)>,
}

impl FocusHistory {
    /// `show` changes the page to one with this card.
    pub fn follow(&mut self, card_id: Option<&'static str>, show: impl FnOnce()) {
        let button = document().active_element().and_then(|element| element.get_attribute("data-click"));
        show();
        let last_card_id = std::mem::replace(&mut self.card_id, card_id);
        if last_card_id == card_id {
            return;
        }
        let _ = element("stage").set_attribute("tabindex", if card_id.is_some() { "-1" } else { "0" });
        self.left.push((last_card_id, button));
        let visit = self.left.iter().position(|(left, _)| *left == card_id);
        let opener = visit.and_then(|visit| self.left.drain(visit..).next()?.1);
        if !may_take_focus() {
            return;
        }
        let within = if card_id.is_some() { ".card" } else { "main" };
        let opener = opener.and_then(|id| all(&format!("{within} [data-click=\"{id}\"]")).pop());
        let text = all("main .card textarea").pop();
        // A list takes it in place of its card, so that the arrows scroll at once.
        match opener.or(text.clone()).or_else(|| all("main :is(.card, .list)").pop()) {
            Some(element) => focus(&element),
            None => focus_board(),
        }
        text.iter().for_each(|text| text.unchecked_ref::<HtmlTextAreaElement>().select());
    }
}

/// Takes Tab round from one end of a card to the other, and returns whether it did. In a frame it goes
/// on to the host's page, which could otherwise never be reached again.
pub fn tab(is_backward: bool) -> bool {
    let _ = root().set_attribute("data-tabbing", "");
    let mut controls = all(CONTROLS);
    if is_backward {
        controls.reverse();
    }
    let wraps = !is_framed() && focused_among(&controls).is_none_or(|index| index + 1 == controls.len());
    controls.first().filter(|_| wraps).map(focus).is_some()
}

/// Moves to the nearest control that lies this way. On a slider, sideways moves the slider, and its
/// id and new text are returned.
pub fn step(way: IVec2) -> Option<(String, String)> {
    let _ = root().set_attribute("data-tabbing", "");
    let controls = all(PAD_CONTROLS);
    let Some(from) = focused_among(&controls).map(|index| &controls[index]) else {
        let first =
            all(".card:not(:has(.list)) .primary, .list :is(button, [type=range])").into_iter().next();
        return first.as_ref().or(controls.first()).map(focus).and(None);
    };
    if let Some(slider) = from.dyn_ref::<HtmlInputElement>().filter(|_| way.x != 0) {
        let change = f64::from(way.x) * slider.step().parse().unwrap_or(1.0);
        slider.set_value_as_number(slider.value_as_number() + change);
        return Some((slider.get_attribute("data-edit")?, slider.value()));
    }
    // A list scrolls under its card's bar and buttons, so those come after all that is in it.
    let is_listed = |element: &Element| element.closest(".list").ok().flatten().is_some();
    let (start, way) = (rect_of(from), way.as_vec2());
    let cost = |element: &Element| {
        let rect = rect_of(element);
        let gap = (rect.min - start.max).max(start.min - rect.max).max(Vec2::ZERO);
        let (ahead, aside) = ((rect.centre() - start.centre()).dot(way), gap.dot(way.perp().abs()));
        let is_that_way = ahead > start.size().dot(way.abs()) / 2.0 && (way.x == 0.0 || aside == 0.0);
        is_that_way.then(|| (is_listed(element) != is_listed(from), (ahead + SIDEWAYS_COST * aside) as u32))
    };
    let nearest =
        controls.iter().filter_map(|element| Some((cost(element)?, element))).min_by_key(|(cost, _)| *cost);
    nearest.map(|(_, element)| focus(element)).and(None)
}

/// The control of a card that has the focus.
pub fn focused_control() -> Option<Element> {
    let mut controls = all(CONTROLS);
    focused_among(&controls).map(|index| controls.swap_remove(index))
}
