//! Each widget as DOM nodes.

use super::dom::Node;
use super::window;
use crate::ui::{
    Button, Field, FieldControl, Icon, KeyHint, Offer, PictureButton, Role, Stat, Widget, grouped,
};

pub fn stat(stat: &Stat, id_prefix: &str) -> Node {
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

pub fn button(button: &Button) -> Node {
    // The attribute tells the listeners how to report it.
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
        Node::new("span", "pins")
            .with("role", "img")
            .with("aria-label", format!("{left} left"))
            .children(pins)
    });
    node.children(button.icon.map(icon))
        .children([Node::new("span", "").text(button.label)])
        .children(button.caption.as_ref().map(|caption| Node::new("small", "").text(caption)))
        .children(
            button
                .price
                .map(|price| if price == 0 { Node::new("b", "free").text("Free") } else { money(price) }),
        )
        .children(pins)
}

fn money(money: u64) -> Node {
    Node::new("b", "money").text(&grouped(money))
}

/// A row of lamps, of which the first few are lit.
pub fn meter(label: &str, lit: u8, all: u8) -> Node {
    let node = Node::new("div", "meter").with("role", "meter").with("aria-label", label);
    (node.with("aria-valuemax", all).with("aria-valuenow", lit))
        .children((0..all).map(|lamp| Node::new("i", "").with("data-lit", lamp < lit)))
}

fn offer(offer: &Offer) -> Node {
    let (owned, all) = offer.levels;
    let words = Node::new("div", "")
        .children([Node::new("h2", "").text(offer.name), Node::new("p", "").text(&offer.description)])
        .children([Node::new("p", "status").text(&offer.status)])
        .children((all > 1).then(|| meter("Level", owned, all)));
    (Node::new("div", "offer").keyed(offer.name).with("role", "group").with("aria-label", offer.name))
        .with("data-owned", owned == all)
        .children([icon(offer.icon), words, Node::new("div", "buttons").children([button(&offer.button)])])
}

fn field(field: &Field) -> Node {
    let input = |kind: &str| {
        Node::new("input", "")
            .keyed(kind)
            .with("type", kind)
            .with("data-edit", field.id)
            .with("aria-label", field.label)
    };
    let controls = match &field.control {
        FieldControl::Colour(rgb) => vec![input("color").with("value", format!("#{rgb:06x}"))],
        FieldControl::Choice { labels, chosen } => {
            let choice = |(index, label): (usize, &&str)| {
                let node =
                    Node::new("button", "").with("type", "button").with("aria-pressed", index == *chosen);
                node.with("data-click", field.id).with("data-choice", index).text(label)
            };
            vec![Node::new("div", "choices").children(labels.iter().enumerate().map(choice))]
        }
        FieldControl::Keys { labels, listening } => {
            let slot = |(index, label): (usize, &Option<String>)| {
                let is_listening = *listening == Some(index);
                let shown = if is_listening { "Press a key" } else { label.as_deref().unwrap_or("Add") };
                let node = Node::new("button", "").with("type", "button").with("aria-pressed", is_listening);
                (node
                    .with("aria-label", format!("{}: {shown}", field.label))
                    .with("data-empty", label.is_none()))
                .with("data-click", field.id)
                .with("data-choice", index)
                .text(shown)
            };
            vec![Node::new("div", "choices slots").children(labels.iter().enumerate().map(slot))]
        }
        FieldControl::Number { text, unit, value, low, high, step } => {
            let slider =
                input("range").with("min", low).with("max", high).with("step", step).with("value", value);
            let typed =
                input("text").with("inputmode", "decimal").with("autocomplete", "off").with("value", text);
            let typed = typed.with("aria-invalid", field.problem.is_some());
            vec![slider, Node::new("label", "").children([typed, Node::new("span", "").text(unit)])]
        }
    };
    (Node::new("div", "field").keyed(field.id).with("role", "group").with("aria-label", field.label))
        .children([Node::new("span", "").text(field.label)])
        .children(controls)
        .children(field.problem.as_ref().map(|why| Node::new("p", "problem").with("role", "alert").text(why)))
}

fn picture_button(picture: &PictureButton) -> Node {
    let bytes: String = picture.png.iter().copied().map(char::from).collect();
    let url = format!("data:image/png;base64,{}", window().btoa(&bytes).unwrap_or_default());
    let image = Node::new("img", "").with("src", url).with("alt", "").with("draggable", false);
    let node = Node::new("button", "")
        .keyed(picture.button.id)
        .with("type", "button")
        .with("data-click", picture.button.id);
    node.with("aria-current", picture.is_current)
        .children([image, Node::new("span", "").text(picture.button.label)])
}

fn hints(class: &str, hints: &[KeyHint]) -> Node {
    Node::new("dl", class).children(hints.iter().filter(|hint| !hint.keys.is_empty()).map(
        |KeyHint { keys, meaning }| {
            let keys = Node::new("dt", "").children(keys.iter().map(|key| Node::new("kbd", "").text(key)));
            Node::new("div", "").children([keys, Node::new("dd", "").text(meaning)])
        },
    ))
}

pub fn widget(widget: &Widget, share_image_url: &str) -> Node {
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
        Widget::List(widgets) => {
            Node::new("div", "list").children(widgets.iter().map(|each| self::widget(each, share_image_url)))
        }
        Widget::Section(text) => Node::new("h2", "section").text(text),
        Widget::Offer(each) => offer(each),
        Widget::Field(each) => field(each),
        Widget::Heading(text) => Node::new("h1", "").text(text),
        Widget::Text(text) => Node::new("p", "").text(text),
        Widget::Note(text) => Node::new("p", "note").text(text),
        Widget::Stats(stats) => {
            Node::new("dl", "results").children(stats.iter().map(|each| stat(each, "result")))
        }
        Widget::Hints { keys, touch } => {
            Node::new("div", "hints").children([hints("keys", keys), hints("touch", touch)])
        }
        Widget::Buttons(buttons) => Node::new("div", "buttons").children(buttons.iter().map(button)),
    }
}
