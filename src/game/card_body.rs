//! A game's part of a card. The shell adds the buttons that every game has.

use crate::command::Command;
use crate::ui::{Button, Place, Widget};

/// From top to bottom: the heading, `above`, the buttons, `below` and the hints.
#[derive(Default)]
pub struct CardBody {
    pub heading: Option<&'static str>,
    pub place: Place,
    pub above: Vec<Widget>,
    /// Replaces the shell's word on the highlighted button.
    pub primary_label: Option<&'static str>,
    pub primary_caption: Option<String>,
    /// The game's own, which stand with the shell's.
    pub buttons: Vec<Button>,
    pub below: Vec<Widget>,
    /// More of the game's own. They and the replay's buttons then wait behind a More button.
    pub folded: Vec<Button>,
    pub hints: Option<Hints>,
}

impl CardBody {
    pub fn new(heading: &'static str, place: Place, above: impl IntoIterator<Item = Widget>) -> Self {
        Self { heading: Some(heading), place, above: above.into_iter().collect(), ..Self::default() }
    }

    pub fn primary(self, label: &'static str) -> Self {
        Self { primary_label: Some(label), ..self }
    }
}

/// How to play. The shell shows the player's own keys, or a gamepad's buttons, or the gestures.
#[derive(Clone, Copy)]
pub struct Hints {
    /// Commands, and what they do together.
    pub keys: &'static [(&'static [Command], &'static str)],
    /// A gesture, and what it does.
    pub gestures: &'static [(&'static str, &'static str)],
}
