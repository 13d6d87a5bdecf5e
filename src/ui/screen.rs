//! Everything that the interface shows at one moment. Ids are stable, so shells can patch in place.

use glam::Vec2;

use super::{Card, Icon, Theme, Toast};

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
    /// How near the player is to the goal.
    pub progress: Option<Progress>,
    /// Big buttons for thumbs, which only a touch screen shows.
    pub pad: Vec<Button>,
    pub toasts: Vec<Toast>,
    pub card: Option<Card>,
    /// The board in words, for a screen reader.
    pub description: String,
    /// What a screen reader is to say as this screen arrives.
    pub speech: String,
}

impl Screen {
    pub fn empty(theme: &'static Theme) -> Self {
        let (heading, stats, stats_anchor, status, tools, actions, progress, pad, toasts, card) =
            Default::default();
        let (description, speech) = Default::default();
        Self {
            theme,
            heading,
            stats,
            stats_anchor,
            status,
            tools,
            actions,
            progress,
            pad,
            toasts,
            card,
            description,
            speech,
        }
    }

    /// A game with a heading has all of its interface in one block.
    pub fn has_actions_in_header(&self) -> bool {
        self.heading.is_some()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub label: String,
    pub done: u8,
    pub steps: u8,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: &'static str,
    pub label: &'static str,
    pub icon: Option<Icon>,
    pub role: Role,
    /// How many uses are left, and of how many.
    pub pins: Option<(u8, u8)>,
    /// A smaller line under the label.
    pub caption: Option<String>,
    /// Shown beside a coin, or as "Free".
    pub price: Option<u64>,
    /// It reports going down and coming up, as `Input::Pad`, so that it can be held.
    pub can_be_held: bool,
    /// It is square and shows only its icon, however wide its row.
    pub is_compact: bool,
}

impl Button {
    pub const fn new(id: &'static str, label: &'static str, role: Role) -> Self {
        Self {
            id,
            label,
            icon: None,
            role,
            pins: None,
            caption: None,
            price: None,
            can_be_held: false,
            is_compact: false,
        }
    }

    /// A start card's.
    pub const fn play(has_saved_game: bool) -> Self {
        Self::new("play", if has_saved_game { "Carry on" } else { "Play" }, Role::Primary)
    }

    pub const fn with_icon(id: &'static str, label: &'static str, icon: Icon) -> Self {
        Self {
            id,
            label,
            icon: Some(icon),
            role: Role::Plain,
            pins: None,
            caption: None,
            price: None,
            can_be_held: false,
            is_compact: false,
        }
    }

    pub fn compact(id: &'static str, label: &'static str, icon: Icon) -> Self {
        Self { is_compact: true, ..Self::with_icon(id, label, icon) }
    }

    pub fn settings() -> Self {
        Self::compact("settings", "Settings", Icon::Sliders)
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// Minutes and whole seconds.
pub fn clock(time_us: u64) -> String {
    let seconds = time_us / 1_000_000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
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
