//! Every price, reward and chance.

use serde::{Deserialize, Serialize};

const AUTO_MERGE_PRICE: u64 = 1000;
const KEEP_PRICES: [u64; 5] = [300, 600, 1200, 2400, 5000];
const KEEP_PERCENT_PER_LEVEL: u32 = 10;
/// The highest chance of keeping a car after a merge. Any more, and merging could go on for ever.
pub const MAX_KEEP_PERCENT: u32 = 50;
/// The price of each spawn upgrade, starting from spawn level 1, which gives cars of levels 1 and 2.
const SPAWN_UPGRADE_PRICES: [u64; 4] = [400, 800, 1600, 3200];
const SPAWN_PRICES: [u64; 5] = [0, 5, 10, 20, 40];
const FIRST_REWARD: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub starting_side: u8,
    pub starting_coins: u64,
    pub reward_percent: u64,
    pub upgrade_cost_percent: u64,
    pub starting_top_spawn: u8,
    pub spawn_cost_percent: u64,
    pub free_spawns: u32,
    pub auto_merge_us: u64,
    pub base_keep_percent: u32,
    /// The prices of the 4x4 grid and of the 5x5.
    pub grid_prices: [u64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Upgrade {
    Grid4,
    Grid5,
    AutoMerge,
    Keep,
    Spawn,
}

/// The upgrades that have been bought, and the tuning that sets all prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Economy {
    pub tuning: Tuning,
    pub side: u8,
    pub has_auto_merge: bool,
    pub keep_level: u8,
    pub spawn_level: u8,
}

/// A percentage of some coins, rounded to the nearest coin.
fn scaled(coins: u64, percent: u64) -> u64 {
    (coins * percent + 50) / 100
}

impl Economy {
    pub fn new(tuning: Tuning) -> Self {
        let (side, spawn_level) = (tuning.starting_side, tuning.starting_top_spawn - 1);
        Self { tuning, side, has_auto_merge: false, keep_level: 0, spawn_level }
    }

    /// An upgrade's price as the shop lists it, or `None` once it is sold out.
    pub fn listed_price(&self, upgrade: Upgrade) -> Option<u64> {
        let price = match upgrade {
            Upgrade::Grid4 => (self.side < 4).then_some(self.tuning.grid_prices[0]),
            Upgrade::Grid5 => (self.side < 5).then_some(self.tuning.grid_prices[1]),
            Upgrade::AutoMerge => (!self.has_auto_merge).then_some(AUTO_MERGE_PRICE),
            Upgrade::Keep if self.keep_percent() == MAX_KEEP_PERCENT => None,
            Upgrade::Keep => KEEP_PRICES.get(usize::from(self.keep_level)).copied(),
            Upgrade::Spawn => SPAWN_UPGRADE_PRICES.get(usize::from(self.spawn_level) - 1).copied(),
        };
        price.map(|price| scaled(price, self.tuning.upgrade_cost_percent))
    }

    /// An upgrade's price, or `None` if it is sold out or needs another upgrade first.
    pub fn price(&self, upgrade: Upgrade) -> Option<u64> {
        self.listed_price(upgrade).filter(|_| upgrade != Upgrade::Grid5 || self.side == 4)
    }

    pub fn with(mut self, upgrade: Upgrade) -> Self {
        match upgrade {
            Upgrade::Grid4 | Upgrade::Grid5 => self.side += 1,
            Upgrade::AutoMerge => self.has_auto_merge = true,
            Upgrade::Keep => self.keep_level += 1,
            Upgrade::Spawn => self.spawn_level += 1,
        }
        self
    }

    /// Whether its upgrades are ones that a game with its tuning can come to have.
    pub fn can_be_bought(&self) -> bool {
        let first = Self::new(self.tuning);
        (first.side..=super::MAX_SIDE as u8).contains(&self.side)
            && usize::from(self.keep_level) <= KEEP_PRICES.len()
            && (first.spawn_level..=SPAWN_PRICES.len() as u8).contains(&self.spawn_level)
    }

    /// The coins earned by merging two cars of this level.
    pub fn reward(&self, level: u8) -> u64 {
        scaled(FIRST_REWARD << (level - 1), self.tuning.reward_percent)
    }

    pub fn keep_percent(&self) -> u32 {
        (self.tuning.base_keep_percent + KEEP_PERCENT_PER_LEVEL * u32::from(self.keep_level))
            .min(MAX_KEEP_PERCENT)
    }

    pub fn top_spawn(&self) -> u8 {
        self.spawn_level + 1
    }

    pub fn spawn_price(&self) -> u64 {
        scaled(SPAWN_PRICES[usize::from(self.spawn_level) - 1], self.tuning.spawn_cost_percent)
    }
}
