//! The exact game: integers only, with time as an argument.

pub mod grounds;
#[cfg(test)]
mod pace;
mod ruleset;
mod site;
mod snapshot;
#[cfg(test)]
mod tests;

use glam::IVec2;
use serde::{Deserialize, Serialize};

pub use grounds::{Feature, Grounds};
pub use site::{Item, Site, TOP_LEVEL, size_of};

use crate::game::merge::{Counter, Order, Orders, Tally, Wallet};
use crate::random::Random;

pub const MAX_SIDE: i32 = 7;
/// Only a pile of buildings that are never merged can come near it.
pub const MAX_ITEMS: usize = 80;
/// Cash a second, by level from 1.
const INCOMES: [u64; TOP_LEVEL as usize] = [0, 0, 0, 0, 1, 2, 4, 9, 20, 46, 105, 241, 553, 1268];
const SPAWN_UPGRADE_PRICES: [u64; 5] = [5, 25, 125, 625, 3125];
/// From 3x3, a row and then a column in turn.
const EXPANSION_PRICES: [u64; 8] = [3, 9, 27, 81, 243, 729, 2187, 2187];
const CASH_PER_MERGE: u64 = 1;
/// An order pays what its buildings would earn in this time. Timber earns nothing, and doubles with each level.
const ORDER_INCOME_SECONDS: u64 = 150;
/// Income is counted in hundredths of a cash times microseconds.
const CRUMBS_PER_CASH: u128 = 100 * 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub starting_cash: u64,
    pub starting_side: i32,
    pub starting_spawn_level: u8,
    pub income_percent: u64,
}

/// Items are named by their ids, and tiles by column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Buy,
    Move {
        item: u32,
        to: [i8; 2],
    },
    /// `at` is the tile of `onto` that the new item is built round.
    Merge {
        item: u32,
        onto: u32,
        at: [i8; 2],
    },
    UpgradeSpawn,
    Expand,
    Landscape(Feature),
    HandOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Bought(Item),
    SiteFull,
    Moved(Item),
    /// `is_new` if no higher level has been made before.
    Merged {
        dragged: Item,
        made: Item,
        is_new: bool,
    },
    /// This item could not go where it was put.
    Refused(Item),
    SpawnUpgraded(u8),
    /// A leftover that was below the new spawn level has been raised to it.
    Promoted(Item),
    Expanded,
    /// With its price, unless there is no more of it.
    CannotBuy(Option<u64>),
    Landscaped(Feature),
    HandedOver {
        items: [Option<Item>; 2],
        cash: u64,
    },
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub wallet: Wallet,
    site: Site,
    spawn_level: u8,
    tuning: Tuning,
    /// Income that is not yet a whole cash.
    crumbs: u64,
    last_id: u32,
    highest_level: u8,
    merges: u32,
    grounds: Grounds,
    skip_random: Random,
    orders: Orders,
    tally: Tally,
    events: Vec<Event>,
}

impl Rules {
    pub fn new(tuning: Tuning, seed: u64) -> Self {
        let skip_random = Random::new(seed);
        Self {
            wallet: Wallet::holding(tuning.starting_cash),
            site: Site { size: IVec2::splat(tuning.starting_side), items: Vec::with_capacity(MAX_ITEMS) },
            spawn_level: tuning.starting_spawn_level,
            tuning,
            crumbs: 0,
            last_id: 0,
            highest_level: 0,
            merges: 0,
            grounds: Grounds::default(),
            orders: Orders::new(skip_random.sibling()),
            skip_random,
            tally: Tally::begun(),
            events: Vec::with_capacity(MAX_ITEMS + 1),
        }
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    pub fn spawn_level(&self) -> u8 {
        self.spawn_level
    }

    pub fn grounds(&self) -> Grounds {
        self.grounds
    }

    /// The items that the open order would take, if they are all there.
    pub fn ordered_items(&self) -> Option<[Option<Item>; 2]> {
        self.orders.open()?.pick(self.site.items.iter().map(|&item| (item, item.level)))
    }

    fn pay_for(&self, order: Order) -> u64 {
        let worth = |level: u8| (INCOMES[usize::from(level) - 1] * ORDER_INCOME_SECONDS).max(1 << level);
        order.levels().map(worth).sum::<u64>() * self.grounds.order_percent() / 100
    }

    pub fn highest_level(&self) -> u8 {
        self.highest_level
    }

    /// `None` at the top.
    pub fn spawn_upgrade_price(&self) -> Option<u64> {
        SPAWN_UPGRADE_PRICES.get(usize::from(self.spawn_level) - 1).copied()
    }

    /// `None` at the top.
    pub fn expansion_price(&self) -> Option<u64> {
        EXPANSION_PRICES.get(self.site.size.element_sum() as usize - 6).copied()
    }

    pub fn expanded_size(&self) -> IVec2 {
        self.site.size + if self.site.size.y > self.site.size.x { IVec2::X } else { IVec2::Y }
    }

    /// In hundredths of a cash a second.
    pub fn income_of(&self, level: u8) -> u64 {
        INCOMES[usize::from(level) - 1] * self.tuning.income_percent * self.grounds.income_percent() / 100
    }

    /// Of the whole site, likewise.
    pub fn income(&self) -> u64 {
        self.site.items.iter().map(|item| self.income_of(item.level)).sum()
    }

    pub fn next_tile(&self) -> Option<IVec2> {
        self.site.lowest_free_tile().filter(|_| self.site.items.len() < MAX_ITEMS)
    }

    /// Replaces the items with these levels and corners. A Mansion among them is not counted as a win.
    pub fn set_board(&mut self, items: impl IntoIterator<Item = (u8, IVec2)>) {
        self.site.items.clear();
        for (level, corner) in items {
            self.add(level, corner);
        }
    }

    fn add(&mut self, level: u8, corner: IVec2) -> Item {
        self.last_id += 1;
        self.tally.find_level(level);
        self.highest_level = self.highest_level.max(level.min(TOP_LEVEL - 1));
        self.site.items.push(Item { id: self.last_id, level, corner });
        Item { id: self.last_id, level, corner }
    }

    fn earn(&mut self, cash: u64) {
        self.wallet.earn(cash);
        self.tally.add(Counter::Earned, cash);
    }

    /// Returns whether it could. `None` is the price of what is not for sale.
    fn purchase(&mut self, price: Option<u64>) -> bool {
        let has_paid = self.wallet.pay(price);
        self.tally.add(Counter::Purchases, has_paid.into());
        self.events.extend((!has_paid).then_some(Event::CannotBuy(price)));
        has_paid
    }

    fn buy(&mut self) {
        self.events.extend(self.next_tile().is_none().then_some(Event::SiteFull));
        for _ in 0..=self.grounds.count(Feature::Paths) {
            let Some(tile) = self.next_tile() else { return };
            let item = self.add(self.spawn_level, tile);
            self.tally.add(Counter::Produced, 1);
            self.events.push(Event::Bought(item));
            if let Some(twin) = self.twin_with_room(item).filter(|_| self.grounds.has(Feature::Gates)) {
                self.merge(item, Some(twin), twin.corner);
            }
        }
    }

    /// A match for this item whose merge would stand over nothing else.
    fn twin_with_room(&self, item: Item) -> Option<Item> {
        let items = || self.site.items.iter().copied();
        items().filter(|&twin| item.matches(twin)).find(|&twin| {
            let made = self.site.merged(item, twin, twin.corner);
            items().all(|other| other == item || other == twin || !other.overlaps(made))
        })
    }

    fn move_item(&mut self, item: Item, corner: IVec2) {
        let moved = Item { corner, ..item };
        if corner != item.corner && (self.site.is_locked(item.id) || !self.site.accepts(moved)) {
            return self.events.push(Event::Refused(item));
        }
        self.site.replace(moved);
        self.events.push(Event::Moved(moved));
    }

    fn merge(&mut self, dragged: Item, target: Option<Item>, tile: IVec2) {
        let target = target.filter(|&target| dragged.matches(target) && target.holds(tile));
        let Some(target) = target.filter(|_| !self.site.is_locked(dragged.id)) else {
            return self.events.push(Event::Refused(dragged));
        };
        let mut made = self.site.merged(dragged, target, tile);
        let skips =
            self.grounds.skip_odds(made.level).is_some_and(|one_in| self.skip_random.below(one_in) == 0);
        made.level += u8::from(skips);
        self.site.items.retain(|item| item.id != dragged.id);
        self.site.replace(made);
        self.earn(CASH_PER_MERGE);
        self.merges += 1;
        self.tally.add(Counter::Merges, 1);
        self.tally.find_level(made.level);
        let is_new = made.level > self.highest_level;
        self.highest_level = self.highest_level.max(made.level);
        self.events.push(Event::Merged { dragged, made, is_new });
        self.orders.after_merge(self.spawn_level..=self.spawn_level, self.highest_level);
        if is_new && made.level == TOP_LEVEL {
            self.tally.win();
            self.events.push(Event::Won);
        }
    }

    fn upgrade_spawn(&mut self) {
        if !self.purchase(self.spawn_upgrade_price()) {
            return;
        }
        self.spawn_level += 1;
        self.orders.raise_to(self.spawn_level);
        for item in self.site.items.iter_mut().filter(|item| item.level < self.spawn_level) {
            item.level = self.spawn_level;
            self.highest_level = self.highest_level.max(item.level);
            self.tally.find_level(item.level);
            self.events.push(Event::Promoted(*item));
        }
        self.events.push(Event::SpawnUpgraded(self.spawn_level));
    }

    fn expand(&mut self) {
        if self.purchase(self.expansion_price()) {
            self.site.size = self.expanded_size();
            self.events.push(Event::Expanded);
        }
    }

    fn landscape(&mut self, feature: Feature) {
        if self.purchase(self.grounds.price(feature)) {
            self.grounds.add(feature);
            self.events.push(Event::Landscaped(feature));
        }
    }

    fn hand_over(&mut self) {
        let Some((order, items)) = self.orders.open().zip(self.ordered_items()) else { return };
        self.site.items.retain(|&item| !items.contains(&Some(item)));
        let cash = self.pay_for(order);
        self.earn(cash);
        self.orders.close();
        self.tally.add(Counter::Orders, 1);
        self.events.push(Event::HandedOver { items, cash });
    }
}
