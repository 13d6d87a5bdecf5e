//! A screen as DOM. `index.html` holds the styles.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlTextAreaElement};

use super::dom::Node;
use super::{document, root, window};
use crate::ui::{
    Button, Card, Icon, KeyHint, PictureButton, Place, Role, Screen, Stat, Theme, Toast, Widget,
};

pub struct Interface {
    tree: Node,
    card_id: Option<&'static str>,
    /// The last picture that was saved.
    pub keepsake_url: String,
}

impl Interface {
    pub fn new(element: Element) -> Self {
        Self { tree: Node::mounted_on(element), card_id: None, keepsake_url: String::new() }
    }

    pub fn show(&mut self, screen: &Screen) {
        set_variables(screen);
        let stats =
            Node::new("dl", "stats").children(screen.stats.iter().map(|stat| self::stat(stat, "stat")));
        let heading = screen.heading.map(|heading| Node::new("h1", "").text(heading));
        let actions = Node::new("div", "actions")
            .children(screen.actions.iter().map(|action| button(action, "data-click")));
        let actions = if screen.card.is_some() { actions.with("inert", "") } else { actions };
        let tools =
            Node::new("div", "tools").children(screen.tools.iter().map(|tool| button(tool, "data-click")));
        let pad = Node::new("div", "pad")
            .children(screen.pad.iter().map(|key| button(key, "data-pad").with("tabindex", -1)));
        let toasts =
            Node::new("div", "toasts").with("role", "status").children(screen.toasts.iter().map(toast));
        self.tree.patch(
            Node::default()
                .children([Node::new("header", "").children(heading).children([stats]), actions, pad, toasts])
                .children(screen.status.as_ref().map(|status| Node::new("p", "pill").text(status)))
                .children(screen.card.as_ref().map(|each| card(each, &self.keepsake_url)))
                .children([tools]),
        );

        let card_id = screen.card.as_ref().map(|card| card.id);
        if std::mem::replace(&mut self.card_id, card_id) != card_id {
            focus_card();
        }
    }
}

/// Only in a page that has the focus already. Taking it on load would scroll a host page to us.
fn focus_card() {
    let card = document().query_selector(".card").ok().flatten();
    if let Some(card) = card.filter(|_| document().has_focus().unwrap_or(false)) {
        let text = card.query_selector("textarea").ok().flatten();
        let _ = text.as_ref().unwrap_or(&card).unchecked_ref::<HtmlElement>().focus();
        text.iter().for_each(|text| text.unchecked_ref::<HtmlTextAreaElement>().select());
    }
}

fn set_variables(screen: &Screen) {
    let style = root().unchecked_into::<HtmlElement>().style();
    let Theme { finish, layout, ink, faint_ink, card, accent, accent_ink } = screen.theme;
    let _ = root().set_attribute("data-finish", &format!("{finish:?}").to_lowercase());
    let _ = root().set_attribute("data-layout", &format!("{layout:?}").to_lowercase());
    let colours = [
        ("--ink", ink),
        ("--faint-ink", faint_ink),
        ("--card", card),
        ("--accent", accent),
        ("--accent-ink", accent_ink),
    ];
    let lengths = screen.stats_anchor.into_iter().flat_map(|anchor| {
        [
            ("--stats-x", anchor.top_centre_px.x),
            ("--stats-y", anchor.top_centre_px.y),
            ("--stats-width", anchor.width_px),
        ]
    });
    let colours = colours.into_iter().map(|(name, rgb)| (name, format!("#{rgb:06x}")));
    for (name, value) in colours.chain(lengths.map(|(name, px)| (name, format!("{}px", px.round())))) {
        let _ = style.set_property(name, &value);
    }
    let longest = screen.stats.iter().map(|stat| stat.value.len()).max().unwrap_or(1);
    let _ = style.set_property("--stats-characters", &longest.to_string());
}

fn stat(stat: &Stat, id_prefix: &str) -> Node {
    let value = Node::new("dd", "").with("id", format!("{id_prefix}-{}", stat.id)).text(&stat.value);
    let label = Node::new("dt", "").text(stat.label);
    Node::new("div", "stat")
        .keyed(stat.id)
        .with("data-stat", stat.id)
        .with("data-long", stat.value.len() > 6)
        .children([label, value])
}

fn icon(icon: Icon) -> Node {
    let points =
        |stroke: &&[(f32, f32)]| stroke.iter().map(|(x, y)| format!("{x} {y}")).collect::<Vec<_>>().join("L");
    let path: String = icon.strokes().iter().map(|stroke| format!("M{}", points(stroke))).collect();
    let svg = Node::new("svg", "").with("viewBox", "0 0 24 24").with("aria-hidden", true);
    svg.children([Node::new("path", "").with("d", path)])
}

/// `kind` is the attribute that tells the listeners how to report it.
fn button(button: &Button, kind: &'static str) -> Node {
    let class = if button.role == Role::Primary { "primary" } else { "plain" };
    let node = Node::new("button", class).keyed(button.id).with("type", "button").with(kind, button.id);
    let node = match button.role {
        Role::Switch { on } => node.with("aria-pressed", on),
        Role::Disabled => node.with("aria-disabled", true),
        Role::Primary | Role::Plain => node,
    };
    let pins = button.pins.map(|(left, all)| {
        let pins = (0..all).map(|pin| Node::new("i", "").with("data-spent", pin >= left));
        Node::new("span", "pins")
            .with("role", "img")
            .with("aria-label", format!("{left} left"))
            .children(pins)
    });
    node.children(button.icon.map(icon)).children([Node::new("span", "").text(button.label)]).children(pins)
}

fn picture_button(picture: &PictureButton) -> Node {
    let bytes: String = picture.png.iter().copied().map(char::from).collect();
    let url = format!("data:image/png;base64,{}", window().btoa(&bytes).unwrap_or_default());
    let image = Node::new("img", "").with("src", url).with("alt", "").with("draggable", false);
    let node =
        Node::new("button", "").keyed(picture.id).with("type", "button").with("data-click", picture.id);
    node.with("aria-current", picture.is_current).children([image, Node::new("span", "").text(picture.label)])
}

fn toast(toast: &Toast) -> Node {
    Node::new("p", if toast.in_scene { "spoken" } else { "toast" }).keyed(toast.serial).text(&toast.text)
}

fn hints(class: &str, hints: &[KeyHint]) -> Node {
    Node::new("dl", class).children(hints.iter().map(|KeyHint(keys, meaning)| {
        let keys = Node::new("dt", "").children(keys.iter().map(|key| Node::new("kbd", "").text(key)));
        Node::new("div", "").children([keys, Node::new("dd", "").text(meaning)])
    }))
}

fn widget(widget: &Widget, keepsake_url: &str) -> Node {
    match widget {
        Widget::Badges(stats) => {
            Node::new("dl", "badges").children(stats.iter().map(|each| stat(each, "badge")))
        }
        Widget::Pictures(pictures) => Node::new("nav", "pictures")
            .with("aria-label", "Games")
            .children(pictures.iter().map(picture_button)),
        Widget::Selectable(text) => Node::new("textarea", "")
            .with("readonly", "")
            .with("aria-label", "Text to copy")
            .with("data-keepable", "")
            .text(text),
        Widget::Keepsake => Node::new("img", "keepsake")
            .with("src", keepsake_url)
            .with("alt", "Your picture")
            .with("data-keepable", ""),
        Widget::Heading(text) => Node::new("h1", "").text(text),
        Widget::Text(text) => Node::new("p", "").text(text),
        Widget::Note(text) => Node::new("p", "note").text(text),
        Widget::Stats(stats) => {
            Node::new("dl", "results").children(stats.iter().map(|each| stat(each, "result")))
        }
        Widget::Hints { keys, touch } => {
            Node::new("div", "hints").children([hints("keys", keys), hints("touch", touch)])
        }
        Widget::Buttons(buttons) => {
            Node::new("div", "buttons").children(buttons.iter().map(|each| button(each, "data-click")))
        }
    }
}

fn card(card: &Card, keepsake_url: &str) -> Node {
    let dialog = (Node::new("section", "card").with("id", format!("card-{}", card.id)))
        .with("role", "dialog")
        .with("aria-label", card.label)
        .with("tabindex", -1)
        .children(card.widgets.iter().map(|each| widget(each, keepsake_url)));
    let class = match card.place {
        Place::Centre => "veil",
        Place::Aside => "veil aside",
        Place::High => "veil high",
        Place::UnderTitle => "veil under-title",
    };
    Node::new("div", class).keyed(card.id).children([dialog])
}
