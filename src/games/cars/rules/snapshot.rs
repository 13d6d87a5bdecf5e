//! The rules' state as a checkpoint holds it. Its JSON is part of the replay format.

use serde::{Deserialize, Serialize};

use super::{Cell, Economy, MAX_SIDE, ROLL_SIDES, Ranks, Rules, TOP_LEVEL};
use crate::game::merge::{Orders, Tally, Wallet};
use crate::games::cars::editions;
use crate::random::Random;
use crate::rules::{Broken, require};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    side: u8,
    has_auto_merge: bool,
    keep_level: u8,
    spawn_level: u8,
    wallet: Wallet,
    /// Five rows of five, whatever the grid's size.
    levels: [u8; MAX_SIDE * MAX_SIDE],
    held: Option<Cell>,
    free_spawns: u32,
    next_roll: u32,
    is_auto_merging: bool,
    since_auto_merge_us: u64,
    seen: u16,
    merges: u32,
    random: Random,
    /// Without it, these are as they were dealt.
    extras: Option<Extras>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Extras {
    tiers: [u8; 6],
    ranks: Ranks,
    since_valet_us: u64,
    limited: u32,
    edition_random: Random,
    orders: Orders,
    tally: Tally,
}

impl Extras {
    fn of(rules: &Rules) -> Self {
        let Rules { economy: Economy { tiers, ranks, .. }, since_valet_us, limited, tally, .. } = *rules;
        let (edition_random, orders) = (rules.edition_random.clone(), rules.orders.clone());
        Self { tiers, ranks, since_valet_us, limited, edition_random, orders, tally }
    }
}

impl Snapshot {
    pub fn of(rules: &Rules) -> Self {
        let Economy { side, has_auto_merge, keep_level, spawn_level, .. } = rules.economy;
        let Rules { wallet, levels, held, free_spawns, next_roll, is_auto_merging, .. } = *rules;
        let Rules { since_auto_merge_us, seen, merges, .. } = *rules;
        Self {
            side,
            has_auto_merge,
            keep_level,
            spawn_level,
            wallet,
            levels,
            held,
            free_spawns,
            next_roll,
            is_auto_merging,
            since_auto_merge_us,
            seen,
            merges,
            random: rules.random.clone(),
            extras: Some(Extras::of(rules)),
        }
    }

    pub fn restore(self, dealt: Rules) -> Result<Rules, Broken> {
        let Self { side, has_auto_merge, keep_level, spawn_level, wallet, levels, held, free_spawns, .. } =
            self;
        let Self { next_roll, is_auto_merging, since_auto_merge_us, seen, merges, random, extras, .. } = self;
        let Extras { tiers, ranks, since_valet_us, limited, edition_random, orders, tally } = extras
            .unwrap_or_else(|| Extras {
                tally: Tally::untimed(merges, seen.checked_ilog2().unwrap_or(0) as u8, TOP_LEVEL),
                ..Extras::of(&dealt)
            });
        let economy =
            Economy { side, has_auto_merge, keep_level, spawn_level, tiers, ranks, ..dealt.economy };
        require(economy.can_be_bought(), "it has upgrades that the shop does not sell")?;
        require(wallet.is_sound() && free_spawns <= dealt.free_spawns, "it has too much to spend")?;
        let has_timer = since_auto_merge_us < economy.auto_merge_us()
            && since_valet_us < economy.valet_us().unwrap_or(1)
            && (has_auto_merge || !is_auto_merging);
        require(has_timer && next_roll < ROLL_SIDES, "its next car or auto-merge is wrong")?;
        let rules = Rules {
            economy,
            wallet,
            levels,
            held,
            free_spawns,
            next_roll,
            is_auto_merging,
            since_auto_merge_us,
            seen,
            merges,
            random,
            since_valet_us,
            limited,
            edition_random,
            orders,
            tally,
            ..dealt
        };
        let on_grid = rules.cells().filter_map(|cell| rules.level(cell));
        let is_known = |level: u8| level <= TOP_LEVEL && seen >> level & 1 == 1;
        let cars = levels.iter().filter(|&&level| level > 0).count();
        require(
            on_grid.filter(|&level| is_known(level)).count() == cars && !is_known(0),
            "a car is unknown, or off the grid",
        )?;
        require(held.is_none_or(|cell| rules.level(cell).is_some()), "it holds a car that is not there")?;
        let has_edition = |cell: &Cell| rules.level(*cell).and_then(editions::index_of).is_some();
        let may_be_limited = rules.cells().filter(has_edition).fold(0, |bits, cell| bits | 1 << cell.index());
        require(limited & !may_be_limited == 0, "a limited edition is unknown")?;
        require(rules.orders.is_sound(1..=TOP_LEVEL), "its order is unknown")?;
        Ok(rules)
    }
}
