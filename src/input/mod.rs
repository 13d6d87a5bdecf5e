//! Keys, gamepads and pointers, in the same words on every platform, and the commands that they stand for.

mod binding;
mod gamepad;
mod gamepad_layout;
mod held;
mod keyboard;
mod keymap;
mod press;
mod slot_table;

use glam::Vec2;

pub use binding::{Binding, Focus};
pub use gamepad::{GamepadButton, GamepadState, Gamepads};
pub use gamepad_layout::{GamepadLayout, LAYOUT_ROWS, RawControl, stored_layout};
pub use held::{Held, HeldInputs, Source};
pub use keyboard::KeyboardLayout;
pub use keymap::{KeyName, Keymap};
pub use press::{Guard, Press, Presses, ScreenId, Target};
pub use slot_table::{Bindable, Slot, SlotTable};

/// A pointer that has moved no further than this is still being held in one place.
pub const TAP_SLOP_PX: f32 = 6.0;
/// Far enough to tell a swipe from a wobbly tap, and short enough to feel instant.
pub const SWIPE_PX: f32 = 24.0;
/// What a wheel that counts in lines scrolls for each.
pub const WHEEL_LINE_PX: f32 = 40.0;
/// A press that lasts longer is no tap.
pub const TAP_US: u64 = 450_000;

/// What a platform reports, beside keys, pointers and gamepads. Ids are those of the `Screen` that it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    /// A button was pressed and released by a key, a gamepad or a screen reader.
    Click(&'a str),
    /// A field was given this text.
    Edit { id: &'a str, text: &'a str },
    /// A wheel has turned over the board, by this many CSS pixels of scrolling down.
    Wheel { at_px: Vec2, down_px: f32 },
    /// Another window may have saved something.
    StorageChanged,
    /// The window lost focus or was hidden, so no key or pointer will report its release.
    Blur { hidden: bool },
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
