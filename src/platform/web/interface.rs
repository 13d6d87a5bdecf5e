//! A screen as DOM. The styles are in `page/`, and in each game's `style.css`.

use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom::Node;
use super::focus::{self, FocusHistory};
use super::widgets::{button, hand, meter, plot, stats, widget};
use super::{element, root};
use crate::command::CardKind;
use crate::ui::{
    Anchor, Arrangement, Banner, Button, Card, CardArea, Label, Layout, LiveStats, PadShape, Place, Progress,
    Rect, Screen, Stat, StatsPanel, Toast, TouchPad, Transport, Widget,
};

#[derive(Default)]
pub struct Interface {
    tree: Node,
    focus_history: FocusHistory,
    /// The card on screen, if it has a More button.
    folded_card: Option<CardKind>,
    /// The last that was said, and how many things have been. The same words twice must be heard twice.
    speech: (String, u32),
    /// The last picture or clip that was made.
    pub share_image_url: String,
}

impl Interface {
    pub fn new(element: Element) -> Self {
        Self { tree: Node::mounted_on(element), ..Self::default() }
    }

    pub fn show(&mut self, screen: &Screen) {
        set_variables(screen);
        let Screen { hud, card: shown_card, .. } = screen;
        let Arrangement { stats: stats_place, pad, .. } = screen.arrangement;
        let arrangement = &screen.arrangement;
        let heading = hud.heading.map(|heading| Node::new("h1", "").text(heading));
        let actions = Node::new("div", "actions").children(hud.actions.iter().map(button));
        // They can still be tapped under a card, but the focus stays on it.
        let tool = |tool| button(tool).with("tabindex", if shown_card.is_some() { -1 } else { 0 });
        let tools = Node::new("div", "tools").children(hud.tools.iter().map(tool));
        if !screen.speech.is_empty() {
            self.speech = (screen.speech.clone(), self.speech.1 + 1);
        }
        let speech =
            Node::new("div", "spoken").keyed("speech").with("id", "speech").with("aria-live", "polite");
        let speech =
            speech.children([Node::new("p", "").keyed(self.speech.1).text(self.speech.0.trim_end())]);
        let description = Node::new("p", "spoken").with("id", "description").text(&hud.description);
        let toast = |toast: &Toast| {
            let class = if screen.drawn_toasts().any(|drawn| drawn == toast) { "toast" } else { "spoken" };
            Node::new("p", class).keyed(toast.serial).text(&toast.text)
        };
        let toasts =
            Node::new("div", "toasts").with("role", "status").children(screen.toasts.iter().map(toast));
        let header = Node::new("header", "").children(heading).children([stats("stats", &hud.stats, "stat")]);
        let anchored = hud.stats_anchor.filter(|_| !arrangement.is_hud_hidden()).map(anchored);
        let status = |status: &String| {
            let pill = Node::new("p", "pill").text(status);
            placed(Node::new("div", "status-line").children([pill]), arrangement.status)
        };
        let tree = Node::default()
            .children([speech, description, placed(header, stats_place.or(anchored))])
            .children(hud.labels.iter().filter(|_| !arrangement.is_hud_hidden()).map(label))
            .children(hud.progress.as_ref().map(|each| placed(progress(each), arrangement.progress)))
            .children([placed(
                Node::new("div", "order").children(hud.order.iter().map(button)),
                arrangement.order,
            )])
            .children([placed(actions, arrangement.actions)])
            .children(hud.touch_pad.as_ref().zip(pad).map(|(pad, (rect, shape))| touch_pad(pad, rect, shape)))
            .children(hud.transport.as_ref().zip(arrangement.transport).into_iter().flat_map(transport))
            .children(hud.live_stats.as_ref().filter(|_| shown_card.is_none()).map(live_stats))
            .children([placed(toasts, arrangement.toasts)])
            .children(hud.shown_drag_px.map(dragging_hand))
            .children(hud.status.as_ref().map(status))
            .children(
                shown_card
                    .as_ref()
                    .zip(arrangement.card)
                    .map(|(each, area)| card(each, area, &self.share_image_url)),
            )
            .children([placed(tools, arrangement.tools)])
            .children(
                screen.stats_panel.as_ref().map(|panel| placed(stats_panel(panel), Some(arrangement.board))),
            )
            .children(screen.banner.as_ref().map(|each| placed(banner(each), arrangement.banner)));
        self.focus_history.follow(shown_card.as_ref().map(|card| card.kind.name()), || self.tree.patch(tree));
        let has_fold = |card: &Card| card.widgets.iter().any(|widget| matches!(widget, Widget::Fold(_)));
        let folded_card = shown_card.as_ref().filter(|card| has_fold(card)).map(|card| card.kind);
        let was_folded = std::mem::replace(&mut self.folded_card, folded_card);
        if let Some(card) =
            shown_card.as_ref().filter(|card| was_folded == Some(card.kind) && !has_fold(card))
        {
            focus::show_unfolded(&element(&format!("card-{}", card.kind.name())));
        }
    }
}

/// The variables by which the style sheet places something.
fn place_style(rect: Rect) -> String {
    let ([x, y], [width, height]) = (rect.min.to_array(), rect.size().max(Vec2::ZERO).to_array());
    format!("--x:{x:.2}px;--y:{y:.2}px;--width:{width:.2}px;--height:{height:.2}px")
}

/// With no place, it is folded away.
fn placed(node: Node, place: Option<Rect>) -> Node {
    match place {
        Some(rect) => node.with("data-placed", "").with("style", place_style(rect)),
        None => node.with("hidden", ""),
    }
}

fn anchored(Anchor { top_centre_px: Vec2 { x, y }, width_px }: Anchor) -> Rect {
    Rect::new(x - width_px / 2.0, y, Vec2::X * width_px)
}

fn touch_pad(pad: &TouchPad, rect: Rect, shape: PadShape) -> Node {
    let row = |ids: &Vec<Option<&str>>| {
        format!("'{}'", ids.iter().map(|id| id.unwrap_or(".")).collect::<Vec<_>>().join(" "))
    };
    let areas: String = pad.grids[shape as usize].iter().map(row).collect();
    let key = |key: &Button| button(key).with("tabindex", -1).with("style", format!("grid-area:{}", key.id));
    (Node::new("div", "pad").with("data-shape", ["row", "one-column", "two-columns"][shape as usize]))
        .with("data-placed", "")
        .with("style", format!("{};grid-template-areas:{areas}", place_style(rect)))
        .children(pad.buttons_in(shape).into_iter().map(key))
}

fn transport((transport, [scrubber_place, buttons_place]): (&Transport, [Rect; 2])) -> [Node; 2] {
    let Transport { scrubber_id, share, clock, buttons } = transport;
    let range = (Node::new("input", "").with("type", "range").with("data-edit", scrubber_id))
        .with("aria-label", "Time")
        .with("aria-valuetext", clock)
        .with("max", 1)
        .with("step", 0.002)
        .with("value", share);
    let slider = Node::new("div", "slider").with("data-slider", scrubber_id).children([range]);
    let scrubber = Node::new("div", "scrubber").children([slider, Node::new("p", "").text(clock)]);
    let buttons = Node::new("div", "transport").children(buttons.iter().map(button));
    [placed(scrubber, Some(scrubber_place)), placed(buttons, Some(buttons_place))]
}

fn live_stats(live: &LiveStats) -> Node {
    let node = Node::new("div", "live-stats").children([stats("", &live.stats, "live")]);
    placed(node.children(live.plot.as_ref().map(plot)), Some(anchored(live.anchor)))
}

fn label(label: &Label) -> Node {
    let place = Rect { min: label.bottom_centre_px, max: label.bottom_centre_px };
    Node::new("p", "label").with("aria-hidden", true).with("style", place_style(place)).text(label.text)
}

fn dragging_hand([from_px, to_px]: [Vec2; 2]) -> Node {
    let by = to_px - from_px;
    let style = format!("left:{}px;top:{}px;--by:{}px {}px", from_px.x, from_px.y, by.x, by.y);
    Node::new("div", "shown-drag").with("style", style).children([hand()])
}

fn set_variables(screen: &Screen) {
    let style = root().unchecked_into::<HtmlElement>().style();
    let set_colour = |name, rgb: u32| _ = style.set_property(name, &format!("#{rgb:06x}"));
    let set_number = |name, number: f32| _ = style.set_property(name, &format!("{number:.3}"));
    let set_count = |name, count: usize| set_number(name, count as f32);
    let Screen { theme, hud, arrangement, .. } = screen;
    let layout = match theme.layout {
        Layout::Tall => "tall",
        Layout::Square => "square",
        Layout::Fill { .. } => "fill",
    };
    let _ = root().set_attribute("data-layout", layout);
    let _ = root().set_attribute("data-hud", if arrangement.is_beside { "beside" } else { "stacked" });
    let _ = root().toggle_attribute_with_force("data-reduced-motion", screen.reduced_motion);
    let _ = element("stage").set_attribute("style", &place_style(arrangement.board));
    set_number("--hud-scale", arrangement.hud_scale);
    set_number("--card-scale", arrangement.card.map_or(1.0, |card| card.scale));
    set_colour("--ink", theme.ink);
    set_colour("--faint-ink", theme.faint_ink);
    set_colour("--card", theme.card);
    set_colour("--accent", theme.accent);
    set_colour("--accent-ink", theme.accent_ink);
    set_count("--stats-characters", hud.stats.iter().map(|stat| stat.value.len()).max().unwrap_or(1));
    set_count("--toast-characters", screen.drawn_toasts().map(|toast| toast.text.len()).sum());
    set_count("--toast-count", screen.drawn_toasts().count().max(1));
}

fn banner(banner: &Banner) -> Node {
    let words = Node::new("p", "").with("role", "alert").text(banner.text);
    Node::new("div", "banner").children([words, button(&banner.button)])
}

fn stats_panel(panel: &StatsPanel) -> Node {
    let line = |Stat { id, label, value }: &Stat| {
        let value = Node::new("dd", "").with("id", format!("device-{id}")).text(value);
        Node::new("div", "").children([Node::new("dt", "").text(label), value])
    };
    let parts = [Node::new("dl", "").children(panel.stats.iter().map(line)), button(&panel.button)];
    Node::new("div", "device-stats")
        .children([Node::new("section", "").role("region", "Device stats").children(parts)])
}

fn progress(Progress { label, done, steps }: &Progress) -> Node {
    Node::new("div", "progress").children([meter(label, *done, *steps), Node::new("p", "").text(label)])
}

fn card(card: &Card, CardArea { place, rect, .. }: CardArea, share_image_url: &str) -> Node {
    let dialog = (Node::new("section", "card").with("id", format!("card-{}", card.kind.name())))
        .role("dialog", card.label)
        .with("aria-modal", true)
        .with("tabindex", -1)
        .children(card.widgets.iter().map(|each| widget(each, share_image_url)));
    let class = match place {
        Place::Centre => "veil",
        Place::Aside => "veil aside",
        Place::Sheet => "veil sheet",
        Place::SidePanel => "veil sheet aside",
        Place::High => "veil high",
        Place::UnderTitle => "veil under-title",
    };
    let outside = place.is_sheet().then(|| Node::new("div", "outside").with("data-click", Button::CLOSE.id));
    let area = placed(Node::new("div", "card-area"), Some(rect)).children([dialog]);
    Node::new("div", class).keyed(card.kind.name()).children(outside).children([area])
}
