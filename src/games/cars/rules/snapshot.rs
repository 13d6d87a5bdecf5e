//! The rules' state as a checkpoint holds it. Its JSON is part of the replay format.

use serde::{Deserialize, Serialize};

use super::{Cell, Economy, MAX_SIDE, ROLL_SIDES, Rules, TOP_LEVEL};
use crate::game::merge::Wallet;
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
        }
    }

    pub fn restore(self, dealt: Rules) -> Result<Rules, Broken> {
        let Self { side, has_auto_merge, keep_level, spawn_level, wallet, levels, held, free_spawns, .. } =
            self;
        let Self { next_roll, is_auto_merging, since_auto_merge_us, seen, merges, random, .. } = self;
        let economy = Economy { side, has_auto_merge, keep_level, spawn_level, ..dealt.economy };
        require(economy.can_be_bought(), "it has upgrades that the shop does not sell")?;
        require(wallet.is_sound() && free_spawns <= dealt.free_spawns, "it has too much to spend")?;
        let has_timer =
            since_auto_merge_us < economy.tuning.auto_merge_us && (has_auto_merge || !is_auto_merging);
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
        Ok(rules)
    }
}
