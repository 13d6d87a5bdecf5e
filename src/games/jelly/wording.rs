//! The words that change when a site gives the game a name of its own.

use super::listing::LISTING;
use crate::game::Context;

#[derive(Clone, Copy)]
pub struct Wording {
    pub title: &'static str,
    /// What four lines at once are called, and the same in capitals.
    pub four_lines: &'static str,
    pub cheer: &'static str,
}

impl Wording {
    pub const STANDARD: Self = Self { title: LISTING.title, four_lines: "Tetris", cheer: "TETRIS" };

    pub fn of(cx: &Context) -> Self {
        cx.branding.own_title(&LISTING).map_or(Self::STANDARD, |title| Self {
            title,
            four_lines: "Quad",
            cheer: "QUAD",
        })
    }
}
