//! What the player did, in the same words on every platform.

use glam::Vec2;

/// A press that ends within this distance and time is a tap.
pub const TAP_SLOP_PX: f32 = 6.0;
pub const TAP_US: u64 = 450_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    /// A key by its `event.key` name, in lower case. Auto-repeat never gets this far.
    Key {
        name: &'a str,
        down: bool,
    },
    Pointer(Pointer),
    /// A button of the screen was pressed and released.
    Click(&'a str),
    /// A setting was given this text.
    Edit {
        id: &'a str,
        text: &'a str,
    },
    /// A button that can be held went down or came up.
    Pad {
        id: &'a str,
        down: bool,
    },
    /// The window lost focus or was hidden, so no key or pointer will report its release.
    Blur {
        hidden: bool,
    },
    /// Whether the platform could copy the text, or save the picture, that the game asked it to.
    Outcome {
        done: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub phase: Phase,
    /// CSS pixels from the top left of the viewport.
    pub at_px: Vec2,
    /// A finger or a pen, not a mouse.
    pub is_touch: bool,
    pub shift: bool,
    /// When it happened, by the device's clock, so that a slow frame does not make a tap long.
    pub stamp_us: u64,
}

/// Whether a key belongs to the browser or the desktop, whatever the game.
pub fn is_reserved_key(name: &str) -> bool {
    let is_function_key = name.strip_prefix('f').is_some_and(|number| number.parse::<u8>().is_ok());
    is_function_key || matches!(name, "tab" | "control" | "alt" | "altgraph" | "meta" | "os")
}

/// By their places in the standard layout. Their labels are an Xbox pad's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamepadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

impl GamepadButton {
    #[rustfmt::skip]
    pub const ALL: [Self; 12] = [
        Self::South, Self::East, Self::West, Self::North, Self::LeftBumper, Self::RightBumper,
        Self::Select, Self::Start, Self::Up, Self::Down, Self::Left, Self::Right,
    ];

    pub fn label(self) -> &'static str {
        ["A", "B", "X", "Y", "LB", "RB", "Back", "Start", "\u{2191}", "\u{2193}", "\u{2190}", "\u{2192}"]
            [self as usize]
    }

    pub fn is_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}
