//! Cards, and the widgets on them.

use super::{Button, Icon, Role, Stat};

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
    /// As tall as it needs or the screen allows, round a list. A press outside it is a click on "close".
    Sheet,
    /// A sheet that stands aside, so that what it changes can be seen.
    Drawer,
}

impl Place {
    pub fn is_sheet(self) -> bool {
        matches!(self, Self::Sheet | Self::Drawer)
    }
}

impl Card {
    fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.widgets.iter().flat_map(|widget| if let Widget::Buttons(row) = widget { &row[..] } else { &[] })
    }

    pub fn has_button(&self, id: &str) -> bool {
        self.buttons().any(|button| button.id == id)
    }

    pub fn primary_button(&self) -> Option<&'static str> {
        self.buttons().find(|button| button.role == Role::Primary).map(|button| button.id)
    }

    /// Whether it asks before something is lost.
    pub fn is_question(&self) -> bool {
        self.id.starts_with("ask-")
    }

    /// The question before a game in progress is thrown away.
    pub fn start_over() -> Self {
        Self::start_over_because("This game will be lost.")
    }

    pub fn start_over_because(reason: &'static str) -> Self {
        let buttons = vec![
            Button::new("resume", "Keep playing", Role::Primary),
            Button::new("confirm-restart", "Start over", Role::Plain),
        ];
        let widgets = vec![Widget::Heading("Start over?"), Widget::Text(reason), Widget::Buttons(buttons)];
        Self { id: "ask-restart", label: "Start over?", place: Place::Centre, widgets }
    }
}

/// Keys, or a gesture, and what they do.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub keys: Vec<String>,
    pub meaning: &'static str,
}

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
        keys: Vec<KeyHint>,
        touch: Vec<KeyHint>,
    },
    Buttons(Vec<Button>),
    /// Small stats in a row.
    Badges(Vec<Stat>),
    /// Text to be selected and copied.
    Selectable(String),
    /// The last picture that the platform was asked to save.
    Keepsake,
    Pictures(Vec<PictureButton>),
    /// A heading with an X, which is "close".
    TitleBar {
        title: &'static str,
        money: Option<u64>,
    },
    /// It scrolls, between widgets that stay put.
    List(Vec<Widget>),
    Section(&'static str),
    Offer(Offer),
    Field(Field),
}

/// Something for sale.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub icon: Icon,
    pub name: &'static str,
    pub description: String,
    /// What the player has now, and what buying would give.
    pub status: String,
    /// How many levels are owned, and of how many.
    pub levels: (u8, u8),
    pub button: Button,
}

/// A setting. A change comes back as `Input::Edit`.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub id: &'static str,
    pub label: &'static str,
    pub control: Control,
    /// Why the last text was refused, or what became of the last key.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// A slider beside a box to type in.
    Number { text: String, unit: &'static str, value: f64, low: f64, high: f64, step: f64 },
    /// Reports the index of a label.
    Choice { labels: &'static [&'static str], chosen: usize },
    /// A command's keys. Reports the index of the one to change, which is then `listening` for a key.
    Keys { labels: Vec<Option<String>>, listening: Option<usize> },
    /// Reports `#rrggbb`.
    Colour(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureButton {
    pub id: &'static str,
    pub label: &'static str,
    pub png: &'static [u8],
    pub is_current: bool,
}
