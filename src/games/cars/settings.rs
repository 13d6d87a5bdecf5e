//! What edit mode can change.

use super::listing::LISTING;
use super::rules::Tuning;
use super::scene::{Border, CellStyle, Look, Pattern};
use crate::game::settings::{Kind, Setting, Values};
use crate::ui::Theme;

const MULTIPLIER: Kind = Kind::decimal(10, 1000, "x");
const COINS: Kind = Kind::whole(0, 100_000, 100, "");

#[rustfmt::skip]
pub static RULES: [Setting; 11] = [
    Setting::new("startingGrid", "Starting grid", Kind::Choice { first: 3, labels: &["3x3", "4x4", "5x5"] }, 3).under("Economy"),
    Setting::new("startingCoins", "Starting coins", COINS, 0),
    Setting::new("rewards", "Merge rewards", MULTIPLIER, 100),
    Setting::new("upgradeCosts", "Upgrade costs", MULTIPLIER, 100),
    Setting::new("topSpawn", "Starting spawn levels", Kind::Choice { first: 2, labels: &["1-2", "1-3", "1-4", "1-5", "1-6"] }, 2).under("Spawning"),
    Setting::new("spawnCosts", "Spawn costs", MULTIPLIER, 100),
    Setting::new("freeSpawns", "Free spawns", Kind::whole(0, 100, 1, ""), 0),
    Setting::new("autoMergeSeconds", "Auto-merge every", Kind::decimal(50, 1000, "s"), 300).under("Upgrades"),
    Setting::new("keepChance", "Base keep chance", Kind::whole(0, 50, 1, "%"), 0),
    Setting::new("price4x4", "4x4 grid price", COINS, 500),
    Setting::new("price5x5", "5x5 grid price", COINS, 2000),
];

const PLAIN: Look = Look::DEFAULT;

#[rustfmt::skip]
pub static LOOKS: [Setting; 9] = [
    Setting::new("floor", "Grid colour", Kind::Colour, PLAIN.floor).under("Grid look"),
    Setting::new("pattern", "Grid pattern", Kind::choice(&["Plain", "Checker", "Stripes", "Dots"]), PLAIN.pattern as u32),
    Setting::new("cell", "Cell colour", Kind::Colour, PLAIN.cell),
    Setting::new("cellStyle", "Cell shape", Kind::choice(&["Square", "Rounded", "Round"]), PLAIN.cell_style as u32),
    Setting::new("border", "Border colour", Kind::Colour, PLAIN.border),
    Setting::new("borderStyle", "Border style", Kind::choice(&["Metal", "Neon", "Dashed", "None"]), PLAIN.border_style as u32),
    Setting::new("backdropTop", "Background top", Kind::Colour, PLAIN.backdrop_top).under("Showroom look"),
    Setting::new("backdropBottom", "Background bottom", Kind::Colour, PLAIN.backdrop_bottom),
    Setting::new("scheme", "Button colours", Kind::choice(&["Blue", "Gold", "Red", "Green"]), 0),
];

const fn scheme(card: u32, accent: u32, accent_ink: u32, button_rgba: u32) -> Theme {
    Theme { card, accent, accent_ink, button_rgba, ..LISTING.theme }
}

static SCHEMES: [Theme; 4] = [
    LISTING.theme,
    scheme(0x2a2519, 0xf7bd2e, 0x2a1c00, 0x3f3b30ff),
    scheme(0x301c24, 0xd92b40, 0xffffff, 0x45333aff),
    scheme(0x172b27, 0x2fcf7f, 0x03230f, 0x2e403dff),
];

pub fn tuning(rules: &Values) -> Tuning {
    let [side, coins, rewards, upgrades, top_spawn, spawns, free_spawns, auto_merge, keep, grid_prices @ ..] =
        RULES.each_ref().map(|setting| rules.get(setting));
    Tuning {
        starting_side: side as u8,
        starting_coins: coins.into(),
        reward_percent: rewards.into(),
        upgrade_cost_percent: upgrades.into(),
        starting_top_spawn: top_spawn as u8,
        spawn_cost_percent: spawns.into(),
        free_spawns,
        auto_merge_us: u64::from(auto_merge) * 10_000,
        base_keep_percent: keep,
        grid_prices: grid_prices.map(u64::from),
    }
}

pub fn look(looks: &Values) -> (Look, &'static Theme) {
    let [floor, pattern, cell, cell_style, border, border_style, backdrop_top, backdrop_bottom, scheme] =
        LOOKS.each_ref().map(|setting| looks.get(setting));
    let look = Look {
        backdrop_top,
        backdrop_bottom,
        floor,
        cell,
        border,
        pattern: [Pattern::Plain, Pattern::Checker, Pattern::Stripes, Pattern::Dots][pattern as usize],
        border_style: [Border::Metal, Border::Neon, Border::Dashed, Border::None][border_style as usize],
        cell_style: [CellStyle::Square, CellStyle::Rounded, CellStyle::Round][cell_style as usize],
    };
    (look, &SCHEMES[scheme as usize])
}
