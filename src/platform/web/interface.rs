//! A screen as DOM. The styles are in `page/`, and in each game's `style.css`.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom::Node;
use super::focus::FocusHistory;
use super::root;
use super::widgets::{button, meter, stat, widget};
use crate::ui::{Button, Card, Place, Progress, Screen, Theme, Toast};

pub struct Interface {
    tree: Node,
    focus_history: FocusHistory,
    /// The last that was said, and how many things have been. The same words twice must be heard twice.
    speech: (String, u32),
    /// The last picture that was saved.
    pub share_image_url: String,
}

impl Interface {
    pub fn new(element: Element) -> Self {
        Self {
            tree: Node::mounted_on(element),
            focus_history: FocusHistory::default(),
            speech: Default::default(),
            share_image_url: String::new(),
        }
    }

    pub fn show(&mut self, screen: &Screen) {
        set_variables(screen);
        let stats = Node::new("dl", "stats").children(screen.hud.stats.iter().map(|each| stat(each, "stat")));
        let heading = screen.hud.heading.map(|heading| Node::new("h1", "").text(heading));
        let actions = Node::new("div", "actions").children(screen.hud.actions.iter().map(button));
        let actions = if screen.card.is_some() { actions.with("inert", "") } else { actions };
        let (header_actions, actions) =
            if screen.hud.has_actions_in_header() { (Some(actions), None) } else { (None, Some(actions)) };
        // They can still be tapped under a card, but the focus stays on it.
        let tool = |tool| button(tool).with("tabindex", if screen.card.is_some() { -1 } else { 0 });
        let tools = Node::new("div", "tools").children(screen.hud.tools.iter().map(tool));
        if !screen.speech.is_empty() {
            self.speech = (screen.speech.clone(), self.speech.1 + 1);
        }
        let speech =
            Node::new("div", "spoken").keyed("speech").with("id", "speech").with("aria-live", "polite");
        let speech =
            speech.children([Node::new("p", "").keyed(self.speech.1).text(self.speech.0.trim_end())]);
        let description = Node::new("p", "spoken").with("id", "description").text(&screen.hud.description);
        let pad = Node::new("div", "pad")
            .children(screen.hud.touch_pad.iter().map(|key| button(key).with("tabindex", -1)));
        let toasts =
            Node::new("div", "toasts").with("role", "status").children(screen.toasts.iter().map(toast));
        let tree = Node::default()
            .children([
                speech,
                description,
                Node::new("header", "")
                    .children(heading)
                    .children([stats])
                    .children(screen.hud.progress.as_ref().map(progress))
                    .children(header_actions),
            ])
            .children(actions)
            .children([pad, toasts])
            .children(screen.hud.status.as_ref().map(|status| Node::new("p", "pill").text(status)))
            .children(screen.card.as_ref().map(|each| card(each, &self.share_image_url)))
            .children([tools]);
        self.focus_history
            .follow(screen.card.as_ref().map(|card| card.kind.name()), || self.tree.patch(tree));
    }
}

fn set_variables(screen: &Screen) {
    let style = root().unchecked_into::<HtmlElement>().style();
    let Theme { layout, ink, faint_ink, card, accent, accent_ink, .. } = screen.theme;
    let _ = root().set_attribute("data-layout", &format!("{layout:?}").to_lowercase());
    let colours = [
        ("--ink", ink),
        ("--faint-ink", faint_ink),
        ("--card", card),
        ("--accent", accent),
        ("--accent-ink", accent_ink),
    ];
    let lengths = screen.hud.stats_anchor.into_iter().flat_map(|anchor| {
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
    let longest = screen.hud.stats.iter().map(|stat| stat.value.len()).max().unwrap_or(1);
    let counts = [
        ("--stats-characters", longest),
        ("--toast-characters", screen.toasts.iter().map(|toast| toast.text.len()).sum()),
        ("--toast-count", screen.toasts.len().max(1)),
    ];
    for (name, count) in counts {
        let _ = style.set_property(name, &count.to_string());
    }
}

fn progress(Progress { label, done, steps }: &Progress) -> Node {
    Node::new("div", "progress").children([meter(label, *done, *steps), Node::new("p", "").text(label)])
}

fn toast(toast: &Toast) -> Node {
    Node::new("p", if toast.in_scene { "spoken" } else { "toast" }).keyed(toast.serial).text(&toast.text)
}

fn card(card: &Card, share_image_url: &str) -> Node {
    let dialog = (Node::new("section", "card").with("id", format!("card-{}", card.kind.name())))
        .with("role", "dialog")
        .with("aria-modal", true)
        .with("aria-label", card.label)
        .with("tabindex", -1)
        .children(card.widgets.iter().map(|each| widget(each, share_image_url)));
    let class = match card.place {
        Place::Centre => "veil",
        Place::Aside => "veil aside",
        Place::Sheet => "veil sheet",
        Place::SidePanel => "veil sheet aside",
        Place::High => "veil high",
        Place::UnderTitle => "veil under-title",
    };
    let outside =
        card.place.is_sheet().then(|| Node::new("div", "outside").with("data-click", Button::CLOSE.id));
    Node::new("div", class).keyed(card.kind.name()).children(outside).children([dialog])
}
