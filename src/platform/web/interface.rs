//! A screen as DOM. The styles are in `page/`, and in each game's `style.css`.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom::Node;
use super::focus::FocusHistory;
use super::root;
use super::widgets::{button, meter, stats, widget};
use crate::ui::{Button, Card, Place, Progress, Screen, Toast};

#[derive(Default)]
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
        Self { tree: Node::mounted_on(element), ..Self::default() }
    }

    pub fn show(&mut self, screen: &Screen) {
        set_variables(screen);
        let Screen { hud, card: shown_card, .. } = screen;
        let heading = hud.heading.map(|heading| Node::new("h1", "").text(heading));
        let actions = Node::new("div", "actions").children(hud.actions.iter().map(button));
        let actions = if shown_card.is_some() { actions.with("inert", "") } else { actions };
        let (header_actions, actions) =
            if hud.has_actions_in_header() { (Some(actions), None) } else { (None, Some(actions)) };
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
        let pad = Node::new("div", "pad")
            .children(hud.touch_pad.iter().map(|key| button(key).with("tabindex", -1)));
        let toasts =
            Node::new("div", "toasts").with("role", "status").children(screen.toasts.iter().map(toast));
        let header = Node::new("header", "")
            .children(heading)
            .children([stats("stats", &hud.stats, "stat")])
            .children(hud.progress.as_ref().map(progress))
            .children(header_actions);
        let tree = Node::default()
            .children([speech, description, header])
            .children(actions)
            .children([pad, toasts])
            .children(hud.status.as_ref().map(|status| Node::new("p", "pill").text(status)))
            .children(shown_card.as_ref().map(|each| card(each, &self.share_image_url)))
            .children([tools]);
        self.focus_history.follow(shown_card.as_ref().map(|card| card.kind.name()), || self.tree.patch(tree));
    }
}

fn set_variables(screen: &Screen) {
    let style = root().unchecked_into::<HtmlElement>().style();
    let set_colour = |name, rgb: u32| _ = style.set_property(name, &format!("#{rgb:06x}"));
    let set_length = |name, px: f32| _ = style.set_property(name, &format!("{}px", px.round()));
    let set_count = |name, count: usize| _ = style.set_property(name, &count.to_string());
    let Screen { theme, hud, toasts, .. } = screen;
    let _ = root().set_attribute("data-layout", &format!("{:?}", theme.layout).to_lowercase());
    set_colour("--ink", theme.ink);
    set_colour("--faint-ink", theme.faint_ink);
    set_colour("--card", theme.card);
    set_colour("--accent", theme.accent);
    set_colour("--accent-ink", theme.accent_ink);
    if let Some(anchor) = hud.stats_anchor {
        set_length("--stats-x", anchor.top_centre_px.x);
        set_length("--stats-y", anchor.top_centre_px.y);
        set_length("--stats-width", anchor.width_px);
    }
    set_count("--stats-characters", hud.stats.iter().map(|stat| stat.value.len()).max().unwrap_or(1));
    set_count("--toast-characters", toasts.iter().map(|toast| toast.text.len()).sum());
    set_count("--toast-count", toasts.len().max(1));
}

fn progress(Progress { label, done, steps }: &Progress) -> Node {
    Node::new("div", "progress").children([meter(label, *done, *steps), Node::new("p", "").text(label)])
}

fn toast(toast: &Toast) -> Node {
    Node::new("p", if toast.in_scene { "spoken" } else { "toast" }).keyed(toast.serial).text(&toast.text)
}

fn card(card: &Card, share_image_url: &str) -> Node {
    let dialog = (Node::new("section", "card").with("id", format!("card-{}", card.kind.name())))
        .role("dialog", card.label)
        .with("aria-modal", true)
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
