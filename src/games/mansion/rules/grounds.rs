//! The grounds that cash can buy, their prices, and how each helps.

use serde::{Deserialize, Serialize};

/// In the order of `Feature`. What speeds the game up costs more than most of the trees, and is worth saving for.
const PRICES: [&[u64]; Feature::ALL.len()] = [
    &[3_000],
    &[14_000],
    &[6_500],
    &[27_000],
    &[15_000],
    &[16_000],
    &[30_000],
    &[500, 1_500, 3_000, 7_000, 11_000, 12_000, 13_000, 13_500, 14_500, 18_000, 26_000, 36_000],
];
pub const LAWN_INCOME_PERCENT: u64 = 20;
pub const LAMPS_INCOME_PERCENT: u64 = 30;
pub const TREE_INCOME_PERCENT: u64 = 3;
pub const HEDGES_ORDER_PERCENT: u64 = 50;
/// One in this many merges skips a level.
pub const POND_ONE_IN: u32 = 4;
pub const FOUNTAIN_ONE_IN: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Feature {
    Lawn,
    /// Buy brings two pieces.
    Paths,
    Hedges,
    Lamps,
    /// A new cabin may skip a level.
    Pond,
    /// A bought piece merges with its twin at once, where the result has room.
    Gates,
    /// A new house may skip a level.
    Fountain,
    Tree,
}

impl Feature {
    #[rustfmt::skip]
    pub const ALL: [Self; 8] =
        [Self::Lawn, Self::Paths, Self::Hedges, Self::Lamps, Self::Pond, Self::Gates, Self::Fountain, Self::Tree];

    /// How many of it can be bought.
    pub fn limit(self) -> u8 {
        PRICES[self as usize].len() as u8
    }
}

/// How many are owned of each feature. Its JSON is part of a checkpoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grounds([u8; Feature::ALL.len()]);

impl Grounds {
    pub fn count(self, feature: Feature) -> u8 {
        self.0[feature as usize]
    }

    pub fn has(self, feature: Feature) -> bool {
        self.count(feature) > 0
    }

    pub fn is_sound(self) -> bool {
        Feature::ALL.into_iter().all(|feature| self.count(feature) <= feature.limit())
    }

    /// `None` once there is no more of it.
    pub fn price(self, feature: Feature) -> Option<u64> {
        PRICES[feature as usize].get(usize::from(self.count(feature))).copied()
    }

    pub fn add(&mut self, feature: Feature) {
        self.0[feature as usize] += 1;
    }

    fn times(self, feature: Feature, percent: u64) -> u64 {
        u64::from(self.count(feature)) * percent
    }

    pub fn income_percent(self) -> u64 {
        100 + self.times(Feature::Lawn, LAWN_INCOME_PERCENT)
            + self.times(Feature::Lamps, LAMPS_INCOME_PERCENT)
            + self.times(Feature::Tree, TREE_INCOME_PERCENT)
    }

    pub fn order_percent(self) -> u64 {
        100 + self.times(Feature::Hedges, HEDGES_ORDER_PERCENT)
    }

    /// One in this many merges that make this level skips it. A skip never changes the footprint.
    pub fn skip_odds(self, made_level: u8) -> Option<u32> {
        match made_level {
            7 => self.has(Feature::Pond).then_some(POND_ONE_IN),
            8..=11 => self.has(Feature::Fountain).then_some(FOUNTAIN_ONE_IN),
            _ => None,
        }
    }
}
