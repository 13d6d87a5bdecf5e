//! The list of games.

pub mod cars;
pub mod classic;
pub mod clay;
pub mod jelly;
pub mod mansion;

use crate::game::Entry;

/// The first is the default.
pub static GAMES: &[Entry] = &[jelly::ENTRY, clay::ENTRY, classic::ENTRY, cars::ENTRY, mansion::ENTRY];
