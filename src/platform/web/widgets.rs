//! Each widget as DOM nodes.

use super::dom::Node;
use super::requests::data_url;
use crate::ui::{
    Button, Field, FieldControl, Icon, KeyHint, Offer, PictureButton, Plot, Role, Stat, Widget, grouped,
};

pub fn stats(class: &str, stats: &[Stat], id_prefix: &str) -> Node {
    Node::new("dl", class).children(stats.iter().map(|Stat { id, label, value }| {
        let node =
            Node::new("div", "stat").keyed(id).with("data-stat", id).with("data-long", value.len() > 6);
        let value = Node::new("dd", "").with("id", format!("{id_prefix}-{id}")).text(value);
        node.children([Node::new("dt", "").text(label), value])
    }))
}

fn icon_path(icon: Icon) -> Node {
    let points =
        |stroke: &&[(f32, f32)]| stroke.iter().map(|(x, y)| format!("{x} {y}")).collect::<Vec<_>>().join("L");
    let path: String = icon.strokes().iter().map(|stroke| format!("M{}", points(stroke))).collect();
    Node::new("path", "").with("d", path)
}

fn svg(class: &str) -> Node {
    Node::new("svg", class).with("viewBox", "0 0 24 24").with("aria-hidden", true)
}

fn icon(icon: Icon) -> Node {
    svg("").children([icon_path(icon)])
}

/// The hand that shows a new player what to do.
pub fn hand() -> Node {
    let strokes = Icon::HAND_STROKES.map(|width| icon_path(Icon::Hand).with("stroke-width", width));
    let (x, y) = Icon::HAND_TIP;
    let tip = format!("--tip-x:{};--tip-y:{}", x / 24.0, y / 24.0);
    Node::new("i", "hand").with("style", tip).children([svg("").children(strokes)])
}

/// A button with no look of its own.
fn clickable(id: &str) -> Node {
    Node::new("button", "").with("type", "button").with("data-click", id)
}

pub fn button(button: &Button) -> Node {
    let kind = if button.can_be_held { "data-hold" } else { "data-click" };
    let class = if button.role == Role::Primary { "primary" } else { "plain" };
    let node = Node::new("button", class).keyed(button.id).with("type", "button").with(kind, button.id);
    let node =
        if button.is_compact { node.with("data-compact", "").with("title", button.label) } else { node };
    let node = match button.role {
        Role::Switch { on } => node.with("aria-pressed", on),
        Role::Disabled => node.with("aria-disabled", true),
        Role::Primary | Role::Plain => node,
    };
    let pins = button.pins.map(|(left, all)| {
        let pins = (0..all).map(|pin| Node::new("i", "").with("data-spent", pin >= left));
        Node::new("span", "pins").role("img", &format!("{left} left")).children(pins)
    });
    let price = |price| if price == 0 { Node::new("b", "free").text("Free") } else { money(price) };
    node.children(button.icon.map(icon))
        .children([Node::new("span", "").text(button.label)])
        .children(button.caption.as_ref().map(|caption| Node::new("small", "").text(caption)))
        .children(button.price.map(price))
        .children(pins)
        .children(button.has_hand.then(hand))
}

fn money(money: u64) -> Node {
    Node::new("b", "money").text(&grouped(money))
}

/// A row of lamps, of which the first few are lit.
pub fn meter(label: &str, lit: u8, all: u8) -> Node {
    let lamps = (0..all).map(|lamp| Node::new("i", "").with("data-lit", lamp < lit));
    let node = Node::new("div", "meter").role("meter", label);
    node.with("aria-valuemax", all).with("aria-valuenow", lit).children(lamps)
}

pub fn plot(plot: &Plot) -> Node {
    let points: Vec<_> = plot.points.iter().map(|at| format!("{:.3} {:.3}", at.x, at.y)).collect();
    let (line, last) = (points.join("L"), &points[points.len() - 1]);
    let paths =
        [("area", format!("M0 1L{line}L1 1")), ("line", format!("M{line}")), ("dot", format!("M{last}h0"))];
    let svg = Node::new("svg", "").with("viewBox", "0 0 1 1").with("preserveAspectRatio", "none");
    let svg = svg.children(paths.map(|(class, path)| Node::new("path", class).with("d", path)));
    Node::new("div", "plot").role("img", &plot.words).children([svg, Node::new("p", "").text(&plot.label)])
}

fn offer(offer: &Offer) -> Node {
    let (owned, all) = offer.levels;
    let words = Node::new("div", "")
        .children([Node::new("h2", "").text(offer.name), Node::new("p", "").text(&offer.description)])
        .children([Node::new("p", "status").text(&offer.status)])
        .children((all > 1).then(|| meter("Level", owned, all)));
    let node = Node::new("div", "offer").keyed(offer.name).role("group", offer.name);
    // With no button it takes the focus itself, so that keys and pads can scroll to it.
    let node = if offer.button.is_none() { node.with("tabindex", 0) } else { node };
    let buy = offer.button.as_ref().map(|buy| Node::new("div", "buttons").children([button(buy)]));
    node.with("data-owned", owned == all).children([icon(offer.icon), words]).children(buy)
}

fn field(field: &Field) -> Node {
    let input = |kind: &str| {
        let node = Node::new("input", "").keyed(kind).with("type", kind);
        node.with("data-edit", field.id).with("aria-label", field.label)
    };
    let choice = |index: usize, is_chosen: bool, text: &str| {
        clickable(field.id).with("aria-pressed", is_chosen).with("data-choice", index).text(text)
    };
    let controls = match &field.control {
        FieldControl::Colour(rgb) => vec![input("color").with("value", format!("#{rgb:06x}"))],
        FieldControl::Choice { labels, chosen } => {
            let choices = (0..).zip(*labels).map(|(index, label)| choice(index, index == *chosen, label));
            vec![Node::new("div", "choices").children(choices)]
        }
        FieldControl::Keys { labels, listening, prompt } => {
            let slot = |(index, label): (usize, &Option<String>)| {
                let is_listening = *listening == Some(index);
                let shown = if is_listening { prompt } else { label.as_deref().unwrap_or("Add") };
                let node = choice(index, is_listening, shown).with("data-empty", label.is_none());
                node.with("aria-label", format!("{}: {shown}", field.label))
            };
            vec![
                Node::new("div", "choices slots")
                    .with("data-slots", labels.len())
                    .children(labels.iter().enumerate().map(slot)),
            ]
        }
        FieldControl::Number { text, unit, value, low, high, step } => {
            let slider =
                input("range").with("min", low).with("max", high).with("step", step).with("value", value);
            let typed =
                input("text").with("inputmode", "decimal").with("autocomplete", "off").with("value", text);
            let typed = typed.with("aria-invalid", field.problem.is_some());
            // The browser's own slider would jump to a finger that only means to scroll, so it takes no pointer.
            let slider = Node::new("div", "slider").with("data-slider", field.id).children([slider]);
            vec![slider, Node::new("label", "").children([typed, Node::new("span", "").text(unit)])]
        }
    };
    (Node::new("div", "field").keyed(field.id).role("group", field.label))
        .children([Node::new("span", "").text(field.label)])
        .children(controls)
        .children(field.problem.as_ref().map(|why| Node::new("p", "problem").with("role", "alert").text(why)))
}

fn picture_button(picture: &PictureButton) -> Node {
    let url = data_url("image/png", picture.png);
    let image = Node::new("img", "").with("src", url).with("alt", "").with("draggable", false);
    let node = clickable(picture.button.id).keyed(picture.button.id).with("aria-current", picture.is_current);
    node.children([image, Node::new("span", "").text(picture.button.label)])
}

fn hints(class: &str, hints: &[KeyHint]) -> Node {
    let hint = |KeyHint { keys, meaning }: &KeyHint| {
        let keys = Node::new("dt", "").children(keys.iter().map(|key| Node::new("kbd", "").text(key)));
        Node::new("div", "").children([keys, Node::new("dd", "").text(meaning)])
    };
    Node::new("dl", class).children(hints.iter().map(hint))
}

pub fn widget(widget: &Widget, share_image_url: &str) -> Node {
    match widget {
        Widget::Badges(badges) => stats("badges", badges, "badge"),
        Widget::Figures(figures) => stats("figures", figures, "figure"),
        Widget::Plots(plots) => Node::new("div", "plots").children(plots.iter().map(plot)),
        Widget::Choices(rows) => Node::new("div", "choice-rows")
            .children(rows.iter().map(|row| Node::new("div", "buttons").children(row.iter().map(button)))),
        Widget::Pictures(pictures) => Node::new("nav", "pictures")
            .with("aria-label", "Games")
            .children(pictures.iter().map(picture_button)),
        Widget::Selectable(text) => Node::new("textarea", "")
            .with("readonly", "")
            .with("aria-label", "Text to copy")
            .with("data-selectable", "")
            .text(text),
        Widget::ShareImage => Node::new("img", "share-image")
            .with("src", share_image_url)
            .with("alt", "Your picture")
            .with("data-selectable", ""),
        Widget::TitleBar { title, money: balance } => Node::new("div", "title-bar")
            .children([Node::new("h1", "").text(title)])
            .children(balance.map(money))
            .children([button(&Button::CLOSE)]),
        Widget::List(widgets) => Node::new("div", "list")
            .with("tabindex", -1)
            .children(widgets.iter().map(|each| self::widget(each, share_image_url))),
        Widget::Fold(_) => Node::new("div", "fold").children([button(&Button::MORE)]),
        Widget::Section(text) => Node::new("h2", "section").text(text),
        Widget::Offer(each) => offer(each),
        Widget::Field(each) => field(each),
        Widget::Heading(text) => Node::new("h1", "").with("data-long", text.len() > 8).text(text),
        Widget::Text(text) => Node::new("p", "").text(text),
        Widget::Note(text) => Node::new("p", "note").text(text),
        Widget::Stats(results) => stats("results", results, "result"),
        Widget::Hints { keys, touch } => {
            Node::new("div", "hints").children([hints("keys", keys), hints("touch", touch)])
        }
        Widget::Buttons(buttons) => Node::new("div", "buttons").children(buttons.iter().map(button)),
    }
}
