//! The game that Auto Merge Mania and Merge Mansion both are: produce things, drag twins together, and spend
//! what that earns. Each of them is a `Board`.

mod achievements;
mod board;
mod body;
mod cards;
mod career;
mod coach;
mod collection;
mod controls;
mod cursor;
mod demo;
mod drag;
mod exhibit;
mod game;
mod orders;
#[cfg(test)]
pub mod pace;
mod particles;
mod rules;
pub mod sounds;
mod tally;
mod wallet;

pub use achievements::{Achievement, Goal};
pub use board::{Board, BoardView, CardText, Confetti};
pub use body::{Body, BodyPose, Liveliness, squashed};
pub use career::Career;
pub use controls::MergeCommand;
pub use cursor::{Cursor, Stroke};
pub use demo::{DemoScript, DragPhase, MergeDemo};
pub use drag::{Dragger, Gesture};
pub use exhibit::{Exhibit, Shelf, ShelfSlot};
pub use game::MergeGame;
pub use orders::{Order, Orders};
pub use particles::{CONFETTI, ParticlePose, SPARKLE, SparksAndGains, Spray, SprayPool};
pub use rules::{EditedRules, MergeRules, OpenOrder, orders_state, status};
pub use tally::{Counter, Tally};
pub use wallet::Wallet;

/// The light of a drop that would merge, of one that would be refused, and of the cursor's cell.
pub const GREEN: u32 = 0x35e57a;
pub const RED: u32 = 0xff3030;
pub const AMBER: u32 = 0xffd24a;
/// The light under what an order would take.
pub const ORDER_VIOLET: u32 = 0xc47aff;
