//! The interface as plain data. The page turns it into DOM, and the desktop into egui.

mod arrangement;
mod button;
mod card;
mod icon;
mod plot;
mod screen;
mod theme;
mod toasts;
mod viewport;

pub use arrangement::{Arrangement, CardArea, PadShape, Space};
pub use button::{Button, Role};
pub use card::{Card, Field, FieldControl, KeyHint, Notice, Offer, PictureButton, Place, Widget};
pub use icon::Icon;
pub use plot::Plot;
pub use screen::{
    Anchor, Banner, Hud, Label, LiveStats, Progress, Screen, Stat, StatsPanel, TouchPad, Transport, clock,
    grouped,
};
pub use theme::{Layout, Surface, Theme};
pub use toasts::{Toast, Toasts};
pub use viewport::{Rect, Viewport};
