//! Pads whose layout the system does not know. They do nothing until the player says which control is which.

use super::GamepadButton;
use super::slot_table::{Bindable, Row, SlotTable};
use crate::storage::Store;

/// The standard buttons that a layout gives, in the order that they are asked for, each with its name in
/// storage and on the Settings card.
pub const LAYOUT_ROWS: [(GamepadButton, &str, &str); GamepadButton::ALL.len()] = [
    (GamepadButton::Up, "pad.up", "Up"),
    (GamepadButton::Down, "pad.down", "Down"),
    (GamepadButton::Left, "pad.left", "Left"),
    (GamepadButton::Right, "pad.right", "Right"),
    (GamepadButton::South, "pad.a", "A, the bottom button"),
    (GamepadButton::East, "pad.b", "B, the right button"),
    (GamepadButton::West, "pad.x", "X, the left button"),
    (GamepadButton::North, "pad.y", "Y, the top button"),
    (GamepadButton::Start, "pad.start", "Start"),
    (GamepadButton::Select, "pad.back", "Back"),
    (GamepadButton::LeftBumper, "pad.lb", "LB, the left bumper"),
    (GamepadButton::RightBumper, "pad.rb", "RB, the right bumper"),
    (GamepadButton::LeftTrigger, "pad.lt", "LT, the left trigger"),
    (GamepadButton::RightTrigger, "pad.rt", "RT, the right trigger"),
];

/// By the number that the system gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawControl {
    Button(u32),
    AxisLow(u32),
    AxisHigh(u32),
    /// A way that a hat switch points, in quarter turns clockwise from up.
    Hat(u32),
}

const KINDS: [fn(u32) -> RawControl; 4] =
    [RawControl::Button, RawControl::AxisLow, RawControl::AxisHigh, RawControl::Hat];

impl Bindable for RawControl {
    const NOUN: &str = "button";
    /// Enough for a D-pad and a stick.
    const SLOTS: usize = 2;

    fn code(&self) -> u64 {
        let (kind, number) = match *self {
            Self::Button(number) => (0, number),
            Self::AxisLow(number) => (1, number),
            Self::AxisHigh(number) => (2, number),
            Self::Hat(number) => (3, number),
        };
        1 + kind + KINDS.len() as u64 * u64::from(number)
    }

    fn from_code(code: u64) -> Option<Self> {
        let (index, kinds) = (code.checked_sub(1)?, KINDS.len() as u64);
        Some(KINDS[(index % kinds) as usize]((index / kinds).try_into().ok()?))
    }

    /// On the desktop, the high half of a number is only the kind of control.
    fn label(&self) -> String {
        match *self {
            Self::Button(number) => format!("Button {}", number as u16),
            Self::AxisLow(number) => format!("Axis {} -", number as u16),
            Self::AxisHigh(number) => format!("Axis {} +", number as u16),
            Self::Hat(turns) => format!("Hat {}", ["up", "right", "down", "left"][turns as usize % 4]),
        }
    }
}

/// One for all games and all such pads. Its rows are `LAYOUT_ROWS`.
pub type GamepadLayout = SlotTable<RawControl>;

pub fn stored_layout(store: &Store) -> GamepadLayout {
    let row = |(_, key, label): (_, &str, _)| Row { store_key: key.into(), label, defaults: Vec::new() };
    SlotTable::stored(LAYOUT_ROWS.map(row), store)
}
