//! On-screen buttons.

use super::Icon;
use crate::command::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Primary,
    Plain,
    /// A switch, or one of a set of choices.
    Switch {
        on: bool,
    },
    /// Greyed out. The page still reports a press, so that the game can say why it does nothing.
    Disabled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// What a platform calls it. No two buttons of a card, or of a HUD, have the same.
    pub id: &'static str,
    pub label: &'static str,
    pub command: Command,
    pub icon: Option<Icon>,
    pub role: Role,
    /// How many uses are left, and of how many.
    pub pins: Option<(u8, u8)>,
    /// A smaller line under the label.
    pub caption: Option<String>,
    /// Shown beside a coin, or as "Free".
    pub price: Option<u64>,
    /// Its command is pressed as it goes down and released as it comes up, like a key's.
    pub can_be_held: bool,
    /// It is square and shows only its icon, however wide its row.
    pub is_compact: bool,
    /// A hand points at it, to show a new player what to press.
    pub has_hand: bool,
}

impl Button {
    pub const CLOSE: Self = Self::with_icon("close", "Close", Icon::Close, Command::Back);
    pub const MORE: Self = Self::with_icon("more", "More", Icon::Down, Command::Unfold);

    pub const fn new(id: &'static str, label: &'static str, command: Command) -> Self {
        Self {
            id,
            label,
            command,
            icon: None,
            role: Role::Plain,
            pins: None,
            caption: None,
            price: None,
            can_be_held: false,
            is_compact: false,
            has_hand: false,
        }
    }

    pub const fn with_icon(id: &'static str, label: &'static str, icon: Icon, command: Command) -> Self {
        let mut button = Self::new(id, label, command);
        button.icon = Some(icon);
        button
    }

    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub fn primary(self) -> Self {
        self.role(Role::Primary)
    }

    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    pub fn holdable(self) -> Self {
        Self { can_be_held: true, ..self }
    }

    pub fn compact(self) -> Self {
        Self { is_compact: true, ..self }
    }
}
