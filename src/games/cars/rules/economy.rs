//! Every price, reward and chance.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::merge::Order;

const AUTO_MERGE_PRICE: u64 = 1000;
const KEEP_PRICES: [u64; 5] = [300, 600, 1200, 2400, 5000];
const KEEP_PERCENT_PER_LEVEL: u32 = 10;
/// The highest chance of keeping a car after a merge, before `Upgrade::Luck`.
pub const MAX_KEEP_PERCENT: u32 = 50;
/// The price of each spawn upgrade, starting from spawn level 1, which gives cars of levels 1 and 2.
const SPAWN_UPGRADE_PRICES: [u64; 4] = [400, 800, 1600, 3200];
const SPAWN_PRICES: [u64; 5] = [0, 5, 10, 20, 40];
const FIRST_REWARD: u64 = 10;

/// The price of each tier of the upgrades from `Upgrade::Turbo` on. Paint and adverts start cheap and speed
/// nothing up, so that buying whatever is cheapest is not the quickest way to win.
const TIER_PRICES: [&[u64]; 6] = [
    &[20_000, 44_000, 54_000, 71_000],
    &[24_000, 42_000, 200_000],
    &[48_000, 90_000, 190_000],
    &[49_000, 52_000, 70_000],
    &[500, 1_000, 2_000, 3_200, 4_700, 8_100, 20_000, 50_000],
    &[900, 1_500, 2_500, 4_500, 8_100, 15_000, 33_000, 70_000],
];
/// The time between auto-merges by turbo tier, in sixths of the plain one. The first tier only adds reach.
const AUTO_MERGE_SIXTHS: [u64; 5] = [6, 6, 4, 3, 2];
const MIN_AUTO_MERGE_US: u64 = 500_000;
const VALET_US: [u64; 3] = [5_000_000, 3_000_000, 2_000_000];
const KEEP_PERCENT_PER_LUCK: u32 = 5;
/// An order pays this many times what its cars would earn by merging.
const ORDER_REWARDS: u64 = 3;
const ORDER_PERCENT_PER_ADVERT: u64 = 25;

/// What each rank of a bonus gives, from none.
const SPONSOR_PERCENTS: [u64; 4] = [100, 250, 300, 350];
const WORKSHOP_STOCK_TIERS: [u8; 4] = [0, 0, 0, 1];
const WORKSHOP_LUCK_TIERS: [u8; 4] = [0, 2, 2, 2];
const WORKSHOP_PAINT_TIERS: [u8; 4] = [0, 0, 8, 8];
const PIT_CREW_TURBO_TIERS: [u8; 4] = [0, 4, 4, 4];
const PIT_CREW_VALET_TIERS: [u8; 4] = [0, 1, 3, 3];
const PIT_CREW_ADVERT_TIERS: [u8; 4] = [0, 0, 0, 4];
pub const TOP_RANK: u8 = 3;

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
    /// Auto-merge reaches across the grid, and then gets faster.
    Turbo,
    /// Spawns cars while auto-merge is on.
    Valet,
    /// More chance to keep a car, once `Keep` is sold out.
    Luck,
    /// Raises every spawn a level, once `Spawn` is sold out.
    Stock,
    /// Makes limited editions likelier.
    Paint,
    /// Orders pay more.
    Adverts,
}

impl Upgrade {
    #[rustfmt::skip]
    pub const ALL: [Self; 11] = [
        Self::Grid4, Self::Grid5, Self::AutoMerge, Self::Keep, Self::Spawn,
        Self::Turbo, Self::Valet, Self::Luck, Self::Stock, Self::Paint, Self::Adverts,
    ];

    /// Its place in `TIER_PRICES`.
    fn tiered(self) -> Option<usize> {
        (self as usize).checked_sub(Self::Turbo as usize)
    }

    pub fn tier_count(self) -> u8 {
        self.tiered().map_or(0, |index| TIER_PRICES[index].len() as u8)
    }
}

/// A lasting bonus, chosen on starting again after a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Bonus {
    Sponsor,
    Workshop,
    PitCrew,
}

impl Bonus {
    pub const ALL: [Self; 3] = [Self::Sponsor, Self::Workshop, Self::PitCrew];
}

/// By `Bonus`, each from 0 to `TOP_RANK`.
pub type Ranks = [u8; 3];

/// The upgrades that have been bought, and the tuning that sets all prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Economy {
    pub tuning: Tuning,
    pub side: u8,
    pub has_auto_merge: bool,
    pub keep_level: u8,
    pub spawn_level: u8,
    /// As `TIER_PRICES`.
    pub tiers: [u8; TIER_PRICES.len()],
    pub ranks: Ranks,
}

/// A percentage of some coins, rounded to the nearest coin.
fn scaled(coins: u64, percent: u64) -> u64 {
    (coins * percent + 50) / 100
}

impl Economy {
    pub fn new(tuning: Tuning) -> Self {
        let (side, spawn_level) = (tuning.starting_side, tuning.starting_top_spawn - 1);
        Self { tuning, side, has_auto_merge: false, keep_level: 0, spawn_level, tiers: [0; _], ranks: [0; _] }
    }

    /// The start of a run with these bonuses.
    pub fn with_bonuses(tuning: Tuning, ranks: Ranks) -> Self {
        let mut economy = Self { ranks, ..Self::new(tuning) };
        let [_, workshop, crew] = ranks.map(usize::from);
        if workshop > 0 {
            (economy.side, economy.spawn_level) = (super::MAX_SIDE as u8, SPAWN_PRICES.len() as u8);
            economy.keep_level = KEEP_PRICES.len() as u8;
        }
        if crew > 0 {
            (economy.side, economy.has_auto_merge) = (super::MAX_SIDE as u8, true);
        }
        let [turbo, valet, adverts] =
            [PIT_CREW_TURBO_TIERS, PIT_CREW_VALET_TIERS, PIT_CREW_ADVERT_TIERS].map(|tiers| tiers[crew]);
        let [luck, stock, paint] =
            [WORKSHOP_LUCK_TIERS, WORKSHOP_STOCK_TIERS, WORKSHOP_PAINT_TIERS].map(|tiers| tiers[workshop]);
        economy.tiers = [turbo, valet, luck, stock, paint, adverts];
        economy
    }

    /// Bonuses would soon leave nothing to do, so later runs take this many top cars, and their upgrades from
    /// `Upgrade::Turbo` on cost this many times as much.
    pub fn stakes(&self) -> u8 {
        self.ranks.iter().sum::<u8>().max(1)
    }

    /// How many tiers are owned of an upgrade from `Upgrade::Turbo` on.
    pub fn tier(&self, upgrade: Upgrade) -> u8 {
        upgrade.tiered().map_or(0, |index| self.tiers[index])
    }

    /// An upgrade's price as the shop lists it, or `None` once it is sold out.
    pub fn listed_price(&self, upgrade: Upgrade) -> Option<u64> {
        let price = match upgrade {
            Upgrade::Grid4 => (self.side < 4).then_some(self.tuning.grid_prices[0]),
            Upgrade::Grid5 => (self.side < 5).then_some(self.tuning.grid_prices[1]),
            Upgrade::AutoMerge => (!self.has_auto_merge).then_some(AUTO_MERGE_PRICE),
            Upgrade::Keep if self.plain_keep_percent() == MAX_KEEP_PERCENT => None,
            Upgrade::Keep => KEEP_PRICES.get(usize::from(self.keep_level)).copied(),
            Upgrade::Spawn => SPAWN_UPGRADE_PRICES.get(usize::from(self.spawn_level) - 1).copied(),
            _ => TIER_PRICES[upgrade.tiered()?]
                .get(usize::from(self.tier(upgrade)))
                .map(|price| price * u64::from(self.stakes())),
        };
        price.map(|price| scaled(price, self.tuning.upgrade_cost_percent))
    }

    /// The upgrade that must be bought before this one can be.
    pub fn needs(&self, upgrade: Upgrade) -> Option<Upgrade> {
        let first = match upgrade {
            Upgrade::Grid5 => Upgrade::Grid4,
            Upgrade::Turbo => Upgrade::AutoMerge,
            Upgrade::Valet if self.tier(Upgrade::Turbo) == 0 => Upgrade::Turbo,
            Upgrade::Luck => Upgrade::Keep,
            Upgrade::Stock => Upgrade::Spawn,
            _ => return None,
        };
        self.listed_price(first).map(|_| first)
    }

    /// An upgrade's price, or `None` if it is sold out or needs another upgrade first.
    pub fn price(&self, upgrade: Upgrade) -> Option<u64> {
        self.listed_price(upgrade).filter(|_| self.needs(upgrade).is_none())
    }

    pub fn with(mut self, upgrade: Upgrade) -> Self {
        match upgrade {
            Upgrade::Grid4 | Upgrade::Grid5 => self.side += 1,
            Upgrade::AutoMerge => self.has_auto_merge = true,
            Upgrade::Keep => self.keep_level += 1,
            Upgrade::Spawn => self.spawn_level += 1,
            _ => upgrade.tiered().into_iter().for_each(|index| self.tiers[index] += 1),
        }
        self
    }

    /// Whether its upgrades are ones that a game with its tuning can come to have.
    pub fn can_be_bought(&self) -> bool {
        let first = Self::new(self.tuning);
        (first.side..=super::MAX_SIDE as u8).contains(&self.side)
            && usize::from(self.keep_level) <= KEEP_PRICES.len()
            && (first.spawn_level..=SPAWN_PRICES.len() as u8).contains(&self.spawn_level)
            && Upgrade::ALL.into_iter().all(|upgrade| self.tier(upgrade) <= upgrade.tier_count())
            && self.ranks.iter().all(|&rank| rank <= TOP_RANK)
    }

    /// The coins earned by merging two cars of this level.
    pub fn reward(&self, level: u8) -> u64 {
        scaled(scaled(FIRST_REWARD << (level - 1), self.tuning.reward_percent), self.sponsor_percent())
    }

    pub fn sponsor_percent(&self) -> u64 {
        SPONSOR_PERCENTS[usize::from(self.ranks[Bonus::Sponsor as usize])]
    }

    /// How much more than the usual an order pays.
    pub fn advert_percent(&self) -> u64 {
        ORDER_PERCENT_PER_ADVERT * u64::from(self.tier(Upgrade::Adverts))
    }

    pub fn pay_for(&self, order: Order) -> u64 {
        let rewards: u64 = order.levels().map(|level| self.reward(level)).sum();
        scaled(ORDER_REWARDS * rewards, 100 + self.advert_percent())
    }

    fn plain_keep_percent(&self) -> u32 {
        (self.tuning.base_keep_percent + KEEP_PERCENT_PER_LEVEL * u32::from(self.keep_level))
            .min(MAX_KEEP_PERCENT)
    }

    pub fn keep_percent(&self) -> u32 {
        self.plain_keep_percent() + KEEP_PERCENT_PER_LUCK * u32::from(self.tier(Upgrade::Luck))
    }

    /// How many times likelier than the usual a limited edition is.
    pub fn edition_odds(&self) -> u32 {
        1 + u32::from(self.tier(Upgrade::Paint))
    }

    pub fn auto_merge_us(&self) -> u64 {
        let sixths = AUTO_MERGE_SIXTHS[usize::from(self.tier(Upgrade::Turbo))];
        (self.tuning.auto_merge_us * sixths / AUTO_MERGE_SIXTHS[0]).max(MIN_AUTO_MERGE_US)
    }

    /// The time between the valet's spawns, if there is one.
    pub fn valet_us(&self) -> Option<u64> {
        usize::from(self.tier(Upgrade::Valet)).checked_sub(1).map(|index| VALET_US[index])
    }

    pub fn spawn_levels(&self) -> RangeInclusive<u8> {
        let lowest = 1 + self.tier(Upgrade::Stock);
        lowest..=lowest + self.spawn_level
    }

    pub fn spawn_price(&self) -> u64 {
        let price = SPAWN_PRICES[usize::from(self.spawn_level) - 1] << self.tier(Upgrade::Stock);
        scaled(price, self.tuning.spawn_cost_percent)
    }
}
