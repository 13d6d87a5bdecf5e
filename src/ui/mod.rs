//! The interface as plain data. The page turns it into DOM, and the desktop into egui.

mod icon;
mod screen;
mod toasts;
mod viewport;

pub use icon::Icon;
pub use screen::{
    Anchor, Button, Card, Finish, KeyHint, Layout, PictureButton, Place, Role, Screen, Stat, Theme, Widget,
    grouped,
};
pub use toasts::{Toast, Toasts};
pub use viewport::{Rect, Viewport};
