//! The game that Auto Merge Mania and Merge Mansion both are: produce things, drag twins together, and spend
//! what that earns. Each of them is a `Board`.

mod board;
mod body;
mod controls;
mod cursor;
mod demo;
mod drag;
mod exhibit;
mod game;
mod particles;
mod rules;
pub mod sounds;
mod wallet;

pub use board::{Board, BoardView, CardText, Confetti};
pub use body::{Body, BodyPose, Liveliness, squashed};
pub use controls::MergeCommand;
pub use cursor::{Cursor, Stroke};
pub use demo::{DemoScript, DragPhase, MergeDemo};
pub use drag::{Dragger, Gesture};
pub use exhibit::{Exhibit, Shelf, ShelfSlot};
pub use game::MergeGame;
pub use particles::{CONFETTI, ParticlePose, SPARKLE, SparksAndGains, Spray, SprayPool};
pub use rules::{EditedRules, MergeRules, status};
pub use wallet::Wallet;

/// The light of a drop that would merge, of one that would be refused, and of the cursor's cell.
pub const GREEN: u32 = 0x35e57a;
pub const RED: u32 = 0xff3030;
pub const AMBER: u32 = 0xffd24a;
