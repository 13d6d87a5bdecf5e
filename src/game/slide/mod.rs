//! What Clay Merge and Classic 2048 share: the rules, the swipe, the motion and the board's framing.

mod controls;
pub mod demo;
mod hook;
pub mod motion;
mod puzzle;
pub mod rules;
pub mod scene;
mod speech;

pub use controls::SlideCommand;
pub use puzzle::{Puzzle, SlideGame};
