//! What a finished game says about itself: the result text and the exhibit's placard.

use glam::UVec2;

use super::listing::LISTING;
use crate::date;
use crate::game::slide::rules::{Rules, Variant, rank};
use crate::game::{Context, Request};
use crate::ui::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Tall,
    Wide,
}

impl Format {
    pub fn request(self, rules: &Rules) -> Request {
        let (suffix, size_px) = match self {
            Self::Tall => ("", UVec2::new(1080, 1350)),
            Self::Wide => ("-wide", UVec2::new(1200, 630)),
        };
        let file_name = format!("clay-merge-{}{suffix}.png", rules.position.score);
        Request::SavePicture { file_name, size_px }
    }
}

/// The value of the highest tile, and its rank.
pub fn highest(rules: &Rules) -> (u64, &'static str) {
    let power = rules.position.board.highest_power();
    (1 << power, rank(power))
}

/// The text to share. It ends with a challenge link, if the game has an address.
pub fn result_text(rules: &Rules, cx: &Context) -> String {
    let (score, moves, (tile, rank)) = (rules.position.score, rules.position.moves, highest(rules));
    let article = if tile.to_string().starts_with('8') { "an" } else { "a" };
    let moves = format!("{} {}", grouped(moves.into()), if moves == 1 { "move" } else { "moves" });
    let (title, mode) = match rules.variant {
        Variant::CLASSIC => (String::new(), String::new()),
        Variant { daily: true, mode, .. } => (
            format!(" Daily, {}", date::long(rules.day)),
            format!("mode={mode}&day={}&", date::iso(rules.day)),
        ),
        Variant { mode, .. } => (String::new(), format!("mode={mode}&")),
    };
    let (name, link) = (cx.branding.title(&LISTING), cx.link(&format!("{mode}beat={score}")));
    format!(
        "{name}{title}: made {article} {tile} {rank}, {} pts in {moves}. Can you out-squish me?{link}",
        grouped(score)
    )
}

/// The exhibit's placard: a heading and two more lines. `day` counts from 1970.
pub fn placard(rules: &Rules, day: u32) -> [String; 3] {
    let (score, (tile, rank)) = (rules.position.score, highest(rules));
    [
        format!("Exhibit No. {score}: {rank}"),
        format!("Score {}    Highest tile {tile}", grouped(score)),
        date::long(day),
    ]
}
