//! The achievements that only this game has.

use super::editions::EDITIONS;
use super::rules::{Rules, TOP_LEVEL, Upgrade};
use crate::game::merge::{Achievement, Goal};
use crate::ui::Icon;

const EDITION_BITS: u32 = ((1 << EDITIONS.len()) - 1) << TOP_LEVEL;

fn bonus_count(rules: &Rules) -> u8 {
    rules.economy.ranks.iter().sum()
}

#[rustfmt::skip]
pub const ACHIEVEMENTS: &[Achievement<Rules>] = &[
    Achievement::new("level-6", "No More Rust", "Find the Clean Sedan.", Icon::Rise, Goal::level(6)),
    Achievement::new("level-11", "Racing Stripes", "Find the Sports Car.", Icon::Rise, Goal::level(11)),
    Achievement::new("valet", "Hands Off", "Hire the valet.", Icon::Bolt, Goal::When(|rules| rules.economy.tier(Upgrade::Valet) > 0)),
    Achievement::new("edition-1", "One of a Kind", "Find a limited edition.", Icon::Star, Goal::Find { among: EDITION_BITS, count: 1 }),
    Achievement::new("editions-all", "Collector", "Find every limited edition.", Icon::Star, Goal::Find { among: EDITION_BITS, count: EDITIONS.len() as u32 }),
    Achievement::new("prestige-1", "Second Lap", "Start again with a bonus.", Icon::Trophy, Goal::When(|rules| bonus_count(rules) >= 1)),
    Achievement::new("prestige-4", "Trophy Shelf", "Start a fifth run.", Icon::Trophy, Goal::When(|rules| bonus_count(rules) >= 4)),
];
