//! The interface as plain data. The page turns it into DOM, and the desktop into egui.

mod card;
mod icon;
mod screen;
mod theme;
mod toasts;
mod viewport;

pub use card::{Card, Control, Field, KeyHint, Offer, PictureButton, Place, Widget};
pub use icon::Icon;
pub use screen::{Anchor, Button, Progress, Role, Screen, Stat, clock, grouped};
pub use theme::{Finish, Layout, Theme};
pub use toasts::{Toast, Toasts};
pub use viewport::{Rect, Viewport};
