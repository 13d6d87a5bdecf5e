//! What Auto Merge Mania and Merge Mansion share: dragging, buying, edit mode, their cards and sparkle.

mod body;
pub mod cursor;
mod demo_drag;
mod desk;
mod drag;
pub mod editor;
mod particles;
mod repeater;
pub mod sounds;
mod wallet;

pub use body::{Body, BodyPose, Liveliness};
pub use demo_drag::{DemoDrag, DragPhase};
pub use desk::{Desk, Stage, Turn};
pub use drag::{Dragger, Gesture};
pub use particles::{CONFETTI, Gains, ParticlePose, Particles, SPARKLE, Spray};
pub use repeater::Repeater;
pub use wallet::Wallet;

/// The light of a drop that would merge, and of one that would be refused.
pub const GREEN: u32 = 0x35e57a;
pub const RED: u32 = 0xff3030;
