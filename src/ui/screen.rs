//! Everything that the interface shows at one moment. Ids are stable, so shells can patch in place.

use glam::Vec2;

use super::{Icon, Toast};

/// A game's colours, as `0xRRGGBB`.
#[derive(Debug, PartialEq)]
pub struct Theme {
    pub finish: Finish,
    pub layout: Layout,
    pub ink: u32,
    pub faint_ink: u32,
    pub card: u32,
    pub accent: u32,
    pub accent_ink: u32,
}

/// What buttons and cards seem to be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Glass,
    Clay,
    Satin,
}

/// The shape of the board, which decides where the interface goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Tall, with the stats beside it or above it.
    Tower,
    /// Square, with the stats on one side of it and the actions on the other.
    Square,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub theme: &'static Theme,
    /// The game's name, before the stats.
    pub heading: Option<&'static str>,
    pub stats: Vec<Stat>,
    /// Where the stats stand when there is room for them beside the board.
    pub stats_anchor: Option<Anchor>,
    /// The status pill's text.
    pub status: Option<String>,
    /// Small round buttons in the corner.
    pub tools: Vec<Button>,
    /// Large buttons next to the board.
    pub actions: Vec<Button>,
    /// Big buttons for thumbs, which act as they go down and can be held.
    pub pad: Vec<Button>,
    pub toasts: Vec<Toast>,
    pub card: Option<Card>,
}

impl Screen {
    pub fn empty(theme: &'static Theme) -> Self {
        let (heading, stats, stats_anchor, status, tools, actions, pad, toasts, card) = Default::default();
        Self { theme, heading, stats, stats_anchor, status, tools, actions, pad, toasts, card }
    }
}

/// A place in the scene, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    pub top_centre_px: Vec2,
    pub width_px: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub id: &'static str,
    pub label: &'static str,
    pub value: String,
}

impl Stat {
    pub fn number(id: &'static str, label: &'static str, number: u64) -> Self {
        Self { id, label, value: grouped(number) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Primary,
    Plain,
    /// A switch, or one of a set of choices.
    Switch {
        on: bool,
    },
    Disabled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Button {
    pub id: &'static str,
    pub label: &'static str,
    pub icon: Option<Icon>,
    pub role: Role,
    /// How many uses are left, and of how many.
    pub pins: Option<(u8, u8)>,
}

impl Button {
    pub const fn new(id: &'static str, label: &'static str, role: Role) -> Self {
        Self { id, label, icon: None, role, pins: None }
    }

    pub const fn with_icon(id: &'static str, label: &'static str, icon: Icon) -> Self {
        Self { icon: Some(icon), ..Self::new(id, label, Role::Plain) }
    }
}

/// The only part of the interface that takes input away from the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub id: &'static str,
    /// Its name for screen readers.
    pub label: &'static str,
    pub place: Place,
    pub widgets: Vec<Widget>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Centre,
    /// Clear of something to watch in the lower half.
    High,
    /// Low, over a scene that is not dimmed because it shows the card's title.
    UnderTitle,
    /// At the foot or the side, with the scene undimmed in the rest and no other interface.
    Aside,
}

impl Card {
    pub fn has_button(&self, id: &str) -> bool {
        (self.widgets.iter())
            .any(|widget| matches!(widget, Widget::Buttons(row) if row.iter().any(|button| button.id == id)))
    }

    /// The question before a game in progress is thrown away.
    pub fn start_over() -> Self {
        let buttons = vec![
            Button::new("resume", "Keep playing", Role::Primary),
            Button::new("confirm-restart", "Start over", Role::Plain),
        ];
        let widgets = vec![
            Widget::Heading("Start over?"),
            Widget::Text("This game will be lost."),
            Widget::Buttons(buttons),
        ];
        Self { id: "ask-restart", label: "Start over?", place: Place::Centre, widgets }
    }
}

/// Keys, or a gesture, and what they do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyHint(pub &'static [&'static str], pub &'static str);

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Heading(&'static str),
    Text(&'static str),
    /// Text that may run to several lines.
    Note(String),
    /// The first is the headline.
    Stats(Vec<Stat>),
    /// Shells show the list that suits the device.
    Hints {
        keys: &'static [KeyHint],
        touch: &'static [KeyHint],
    },
    Buttons(Vec<Button>),
    /// Small stats in a row.
    Badges(Vec<Stat>),
    /// Text to be selected and copied.
    Selectable(String),
    /// The last picture that the platform was asked to save.
    Keepsake,
    Pictures(Vec<PictureButton>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureButton {
    pub id: &'static str,
    pub label: &'static str,
    pub png: &'static [u8],
    pub is_current: bool,
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [0, 999, 1000, 6420, 1_002_030].map(super::grouped),
            ["0", "999", "1,000", "6,420", "1,002,030"]
        );
    }
}
