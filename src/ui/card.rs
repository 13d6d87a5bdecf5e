//! Cards, and the widgets on them.

use super::{Button, Icon, Plot, Role, Stat};
use crate::command::{CardKind, Command};

/// The only part of the interface that takes input away from the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub kind: CardKind,
    /// Its name for screen readers.
    pub label: &'static str,
    pub place: Place,
    pub widgets: Vec<Widget>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Centre,
    /// Clear of something to watch in the lower half.
    High,
    /// Low, over a scene that is not dimmed because it shows the card's title.
    UnderTitle,
    /// At the foot or the side, with the scene undimmed in the rest and no other interface.
    Aside,
    /// As tall as it needs or the screen allows, round a list. A press outside it is a click on `Button::CLOSE`.
    Sheet,
    /// A sheet that stands aside, so that what it changes can be seen.
    SidePanel,
}

impl Place {
    pub fn is_sheet(self) -> bool {
        matches!(self, Self::Sheet | Self::SidePanel)
    }
}

impl Card {
    /// At a scale of 1, as are the heights below. A sheet has sizes of its own.
    pub const WIDTH_PX: f32 = 340.0;
    pub const PADDING_PX: f32 = 20.0;
    pub const GAP_PX: f32 = 12.0;
    /// How much taller than `height_px` a wide font or a narrow frame may make it.
    pub const MAX_GROWTH: f32 = 1.15;

    /// About what it needs in order not to scroll.
    pub fn height_px(&self) -> f32 {
        let widgets = self.widgets.iter().map(|widget| widget.height_px() + Self::GAP_PX);
        widgets.sum::<f32>() - Self::GAP_PX + 2.0 * Self::PADDING_PX
    }

    /// In the middle of the screen, under a heading.
    pub fn new(kind: CardKind, heading: &'static str, widgets: impl IntoIterator<Item = Widget>) -> Self {
        let widgets = [Widget::Heading(heading)].into_iter().chain(widgets).collect();
        Self { kind, label: heading, place: Place::Centre, widgets }
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.widgets.iter().flat_map(Widget::buttons)
    }

    pub fn primary_button(&self) -> Option<&Button> {
        let mut rows = self.widgets.iter().filter(|widget| matches!(widget, Widget::Buttons(_)));
        rows.find_map(|row| row.buttons().into_iter().find(|button| button.role == Role::Primary))
    }

    pub fn offers(&self, command: Command) -> bool {
        self.buttons().any(|button| button.command == command)
    }
}

/// News of something that went wrong.
pub struct Notice {
    pub heading: &'static str,
    pub text: String,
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
    /// A platform shows the list that suits the device.
    Hints {
        keys: Vec<KeyHint>,
        touch: Vec<KeyHint>,
    },
    Buttons(Vec<Button>),
    /// Rows of switches that stand close together.
    Choices(Vec<Vec<Button>>),
    /// Small stats in a row.
    Badges(Vec<Stat>),
    /// Smaller still, and with no plates.
    Figures(Vec<Stat>),
    /// Side by side.
    Plots(Vec<Plot>),
    /// Text to be selected and copied.
    Selectable(String),
    /// The last picture or clip that the platform has made.
    ShareImage,
    Pictures(Vec<PictureButton>),
    /// A heading with `Button::CLOSE` beside it.
    TitleBar {
        title: &'static str,
        money: Option<u64>,
    },
    /// Widgets that scroll, while the rest of the card stays put.
    List(Vec<Widget>),
    /// Shows `Button::MORE` in place of these widgets. Their buttons' keys work all the same.
    Fold(Vec<Widget>),
    Section(&'static str),
    Offer(Offer),
    Field(Field),
}

impl Widget {
    pub const LINE_PX: f32 = 19.0;
    pub const HEADLINE_PX: f32 = 68.0;
    /// A row of choices, and the gap after it.
    pub const CHOICE_PX: (f32, f32) = (44.0, 4.0);
    pub const HINT_ROW_PX: f32 = 27.0;

    pub fn height_px(&self) -> f32 {
        const CHARACTERS_PER_LINE: usize = 38;
        let lines =
            |text: &str| text.lines().map(|line| line.len().div_ceil(CHARACTERS_PER_LINE)).sum::<usize>();
        match self {
            Self::Heading(text) => 30.0 * (2 * text.len()).div_ceil(CHARACTERS_PER_LINE) as f32,
            Self::Text(text) => Self::LINE_PX * lines(text) as f32,
            Self::Note(text) => Self::LINE_PX * lines(text) as f32,
            Self::Stats(stats) => Self::HEADLINE_PX + if stats.len() > 1 { 62.0 } else { 0.0 },
            Self::Hints { keys, .. } => 10.0 + Self::HINT_ROW_PX * keys.len().div_ceil(2) as f32,
            Self::Buttons(_) => 54.0,
            Self::Choices(rows) => {
                (Self::CHOICE_PX.0 + Self::CHOICE_PX.1) * rows.len() as f32 - Self::CHOICE_PX.1
            }
            Self::Badges(_) => 52.0,
            Self::Figures(_) => 34.0,
            Self::Plots(_) => Plot::LINE_PX + 26.0,
            Self::Fold(_) => 36.0,
            Self::Selectable(_) => 130.0,
            Self::ShareImage => 260.0,
            Self::Pictures(_) => 98.0,
            Self::TitleBar { .. } | Self::List(_) | Self::Section(_) | Self::Offer(_) | Self::Field(_) => 0.0,
        }
    }

    fn buttons(&self) -> Vec<&Button> {
        static CLOSE: Button = Button::CLOSE;
        static MORE: Button = Button::MORE;
        match self {
            Self::Fold(widgets) => widgets.iter().flat_map(Self::buttons).chain([&MORE]).collect(),
            Self::Buttons(row) => row.iter().collect(),
            Self::Choices(rows) => rows.iter().flatten().collect(),
            Self::Pictures(pictures) => pictures.iter().map(|picture| &picture.button).collect(),
            Self::TitleBar { .. } => vec![&CLOSE],
            Self::List(widgets) => widgets.iter().flat_map(Self::buttons).collect(),
            Self::Offer(offer) => offer.button.iter().collect(),
            _ => Vec::new(),
        }
    }
}

/// Something for sale, or with no button something to earn.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub icon: Icon,
    pub name: &'static str,
    pub description: String,
    /// What the player has now, and what buying would give.
    pub status: String,
    /// How many levels are owned, and of how many.
    pub levels: (u8, u8),
    pub button: Option<Button>,
}

/// A setting. A change comes back as `Input::Edit`.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub id: &'static str,
    pub label: &'static str,
    pub control: FieldControl,
    /// Why the last text was refused, or what became of the last key.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FieldControl {
    /// A slider beside a box to type in.
    Number { text: String, unit: &'static str, value: f64, low: f64, high: f64, step: f64 },
    /// Reports the index of a label.
    Choice { labels: &'static [&'static str], chosen: usize },
    /// A command's keys or buttons. Reports the index of the one to change, which is then `listening` for a
    /// press and shows the prompt.
    Keys { labels: Vec<Option<String>>, listening: Option<usize>, prompt: &'static str },
    /// Reports `#rrggbb`.
    Colour(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PictureButton {
    pub button: Button,
    pub png: &'static [u8],
    pub is_current: bool,
}
