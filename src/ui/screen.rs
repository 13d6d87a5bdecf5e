//! Everything that the interface shows at one moment. Ids are stable, so shells can patch in place.

use glam::Vec2;

use super::{Icon, Toast};

/// A game's colours, as `0xRRGGBB`.
#[derive(Debug, PartialEq)]
pub struct Theme {
    pub ink: u32,
    pub faint_ink: u32,
    pub card: u32,
    pub accent: u32,
    pub accent_ink: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub theme: &'static Theme,
    pub stats: Vec<Stat>,
    /// Where the stats stand when there is room for them beside the board.
    pub stats_anchor: Option<Anchor>,
    /// The status pill's text.
    pub status: Option<String>,
    /// Small round buttons in the corner.
    pub tools: Vec<Button>,
    /// Big buttons for thumbs, which act as they go down and can be held.
    pub pad: Vec<Button>,
    pub toasts: Vec<Toast>,
    pub card: Option<Card>,
}

impl Screen {
    pub fn empty(theme: &'static Theme) -> Self {
        let (stats, tools, pad, toasts) = Default::default();
        Self { theme, stats, stats_anchor: None, status: None, tools, pad, toasts, card: None }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Primary,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Button {
    pub id: &'static str,
    pub label: &'static str,
    pub icon: Option<Icon>,
    pub role: Role,
}

impl Button {
    pub const fn new(id: &'static str, label: &'static str, role: Role) -> Self {
        Self { id, label, icon: None, role }
    }

    pub const fn with_icon(id: &'static str, label: &'static str, icon: Icon) -> Self {
        Self { id, label, icon: Some(icon), role: Role::Plain }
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
}

/// Keys, or a gesture, and what they do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyHint(pub &'static [&'static str], pub &'static str);

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Heading(&'static str),
    Text(&'static str),
    /// The first is the headline.
    Stats(Vec<Stat>),
    /// Shells show the list that suits the device.
    Hints {
        keys: &'static [KeyHint],
        touch: &'static [KeyHint],
    },
    Buttons(Vec<Button>),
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
