//! What a screen reader gets through AccessKit. Most of the interface is painted, so egui knows nothing of it.

use egui::accesskit::{Live, Role};
use egui::{Id, Ui};

use crate::ui::{Button, Screen, Stat, Widget, grouped};

/// A button's label, with the smaller words on it.
pub fn button_name(button: &Button) -> String {
    let price = button
        .price
        .map(|price| if price == 0 { "Free".into() } else { format!("{} coins", grouped(price)) });
    let pins = button.pins.map(|(left, _)| format!("{left} left"));
    let parts = [Some(button.label.into()), button.caption.clone(), price, pins];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn stat_words(stat: &Stat) -> String {
    format!("{}: {}", stat.label, stat.value)
}

/// The text of a widget, but not of its buttons and fields, which name themselves.
fn words(widget: &Widget) -> Vec<String> {
    match widget {
        Widget::Heading(text)
        | Widget::Text(text)
        | Widget::Section(text)
        | Widget::TitleBar { title: text, .. } => {
            vec![(*text).into()]
        }
        Widget::Note(text) => vec![text.clone()],
        Widget::Stats(stats) | Widget::Badges(stats) | Widget::Figures(stats) => {
            stats.iter().map(stat_words).collect()
        }
        Widget::Plots(plots) => plots.iter().map(|plot| plot.words.clone()).collect(),
        Widget::Hints { keys, .. } => {
            keys.iter().map(|hint| format!("{}: {}", hint.keys.join(" "), hint.meaning)).collect()
        }
        Widget::List(widgets) => widgets.iter().flat_map(words).collect(),
        Widget::Offer(offer) => vec![format!("{}. {} {}", offer.name, offer.description, offer.status)],
        Widget::Field(field) => field.problem.iter().cloned().collect(),
        _ => Vec::new(),
    }
}

/// Adds the screen's text, and the last that was said with how many things have been.
pub fn describe(ui: &Ui, screen: &Screen, (speech, count): &(String, u32)) {
    let add = |id: Id, text: &str, live: Live| {
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(Role::Label);
            node.set_value(text);
            node.set_live(live);
        })
    };
    // Each is a new node, so that the same words twice are heard twice.
    if add(Id::unique(("speech", count)), speech, Live::Polite).is_none() {
        return;
    }
    for toast in &screen.toasts {
        add(Id::unique(("spoken toast", toast.serial)), &toast.text, Live::Polite);
    }
    screen
        .card
        .as_ref()
        .map(|card| add(Id::unique(("spoken card", card.kind.name())), card.label, Live::Polite));
    screen.banner.as_ref().map(|banner| add(Id::unique("spoken banner"), banner.text, Live::Assertive));
    let stats = screen.hud.stats.iter().chain(screen.stats_panel.iter().flat_map(|panel| &panel.stats));
    let stats = stats.chain(screen.hud.live_stats.iter().flat_map(|live| &live.stats));
    let on_card = screen.card.iter().flat_map(|card| &card.widgets).flat_map(words);
    for (index, text) in
        on_card.chain(stats.map(stat_words)).chain([screen.hud.description.clone()]).enumerate()
    {
        add(Id::unique(("spoken", index)), &text, Live::Off);
    }
}
