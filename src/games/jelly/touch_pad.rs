//! The buttons for thumbs, and where each goes for either hand.

use super::controls::{HARD_DROP, HOLD, LEFT, RIGHT, SOFT_DROP, TURN, TURN_BACK};
use crate::ui::{Button, Icon, TouchPad};

const BUTTONS: [Button; 7] = [
    Button::with_icon("pad-hold", "Hold", Icon::Swap, HOLD),
    Button::with_icon("pad-left", "Left", Icon::Left, LEFT),
    Button::with_icon("pad-back", "Back", Icon::TurnBack, TURN_BACK),
    Button::with_icon("pad-turn", "Rotate", Icon::Turn, TURN),
    Button::with_icon("pad-right", "Right", Icon::Right, RIGHT),
    Button::with_icon("pad-drop", "Drop", Icon::Drop, HARD_DROP),
    Button::with_icon("pad-soft", "Down", Icon::Down, SOFT_DROP),
];

/// By `PadShape`, without the button that turns back and with it. A slash ends a row. On its side, a phone has
/// no thumb near the board to pull with, so there it has Down.
const GRIDS: [[&str; 2]; 3] = [
    ["hold left turn right drop", "hold left back turn right drop"],
    ["hold . drop / soft . turn / left . right", "hold . drop / back . turn / left . right"],
    ["hold soft . drop drop / left right . turn turn", "hold soft . drop drop / left right . back turn"],
];

#[derive(Clone, Copy)]
pub struct PadOptions {
    pub is_left_handed: bool,
    pub has_turn_back: bool,
}

impl PadOptions {
    fn row(self, names: &str) -> Vec<Option<&'static str>> {
        let id =
            |name| BUTTONS.iter().map(|button| button.id).find(|id| id.strip_prefix("pad-") == Some(name));
        let mut row: Vec<_> = names.split_whitespace().map(id).collect();
        if self.is_left_handed {
            row.reverse();
            // Each of these pairs points apart, whichever hand has it.
            for pair in [["left", "right"], ["back", "turn"]] {
                if let [Some(first), Some(second)] =
                    pair.map(|name| row.iter().position(|&each| each == id(name)))
                {
                    row.swap(first, second);
                }
            }
        }
        row
    }

    pub fn touch_pad(self) -> TouchPad {
        let grid = |grids: [&str; 2]| {
            grids[usize::from(self.has_turn_back)].split('/').map(|names| self.row(names)).collect()
        };
        TouchPad { buttons: BUTTONS.map(Button::holdable).into(), grids: GRIDS.map(grid) }
    }
}
