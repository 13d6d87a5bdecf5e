//! The exact game: integers only, with time as an argument, and no chance in it.

mod site;
mod snapshot;
#[cfg(test)]
mod tests;

use glam::IVec2;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use site::{Item, Site, TOP_LEVEL, size_of};

use snapshot::Snapshot;

use super::settings;
use crate::game::merge::{self, EditedRules, MergeRules, Wallet};
use crate::game::settings::{Setting, Values};
use crate::rules::{Broken, Ruleset, Status};
use crate::state_hash::StateHash;

pub const MAX_SIDE: i32 = 7;
/// Only a pile of buildings that are never merged can come near it.
pub const MAX_ITEMS: usize = 80;
/// Cash a second, by level from 1.
const INCOMES: [u64; TOP_LEVEL as usize] = [0, 0, 0, 0, 1, 2, 4, 9, 20, 46, 105, 241, 553, 1268];
const SPAWN_UPGRADE_PRICES: [u64; 5] = [5, 25, 125, 625, 3125];
/// From 3x3, a row and then a column in turn.
const EXPANSION_PRICES: [u64; 8] = [3, 9, 27, 81, 243, 729, 2187, 2187];
const CASH_PER_MERGE: u64 = 1;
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
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub wallet: Wallet,
    site: Site,
    spawn_level: u8,
    income_percent: u64,
    /// Income that is not yet a whole cash.
    crumbs: u64,
    last_id: u32,
    highest_level: u8,
    merges: u32,
    events: Vec<Event>,
}

impl Rules {
    pub fn new(tuning: Tuning) -> Self {
        Self {
            wallet: Wallet::holding(tuning.starting_cash),
            site: Site { size: IVec2::splat(tuning.starting_side), items: Vec::with_capacity(MAX_ITEMS) },
            spawn_level: tuning.starting_spawn_level,
            income_percent: tuning.income_percent,
            crumbs: 0,
            last_id: 0,
            highest_level: 0,
            merges: 0,
            events: Vec::with_capacity(MAX_ITEMS + 1),
        }
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    pub fn spawn_level(&self) -> u8 {
        self.spawn_level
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
        INCOMES[usize::from(level) - 1] * self.income_percent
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
        self.highest_level = self.highest_level.max(level.min(TOP_LEVEL - 1));
        self.site.items.push(Item { id: self.last_id, level, corner });
        Item { id: self.last_id, level, corner }
    }

    fn buy(&mut self) -> Event {
        self.next_tile().map_or(Event::SiteFull, |tile| Event::Bought(self.add(self.spawn_level, tile)))
    }

    fn move_item(&mut self, item: Item, corner: IVec2) -> Event {
        let moved = Item { corner, ..item };
        if corner != item.corner && (self.site.is_locked(item.id) || !self.site.accepts(moved)) {
            return Event::Refused(item);
        }
        self.site.replace(moved);
        Event::Moved(moved)
    }

    fn merge(&mut self, dragged: Item, target: Option<Item>, tile: IVec2) -> Event {
        let target = target.filter(|&target| dragged.matches(target) && target.holds(tile));
        let Some(target) = target.filter(|_| !self.site.is_locked(dragged.id)) else {
            return Event::Refused(dragged);
        };
        let made = self.site.merged(dragged, target, tile);
        self.site.items.retain(|item| item.id != dragged.id);
        self.site.replace(made);
        self.wallet.earn(CASH_PER_MERGE);
        self.merges += 1;
        let is_new = made.level > self.highest_level;
        self.highest_level = self.highest_level.max(made.level);
        Event::Merged { dragged, made, is_new }
    }

    fn upgrade_spawn(&mut self) -> Event {
        self.spawn_level += 1;
        for item in self.site.items.iter_mut().filter(|item| item.level < self.spawn_level) {
            item.level = self.spawn_level;
            self.highest_level = self.highest_level.max(item.level);
            self.events.push(Event::Promoted(*item));
        }
        Event::SpawnUpgraded(self.spawn_level)
    }
}

impl MergeRules for Rules {
    const EDITABLE: &'static [Setting] = &settings::RULES;
    const USES_SEED: bool = false;
    const PRODUCE: Action = Action::Buy;
    const BOARD_FULL: Event = Event::SiteFull;
    const WON: Event = Event::Won;

    fn deal(values: &Values, _: u64) -> Self {
        Self::new(settings::tuning(values))
    }

    fn merges(&self) -> u32 {
        self.merges
    }

    fn wallet_mut(&mut self) -> &mut Wallet {
        &mut self.wallet
    }
}

impl Ruleset for Rules {
    type Settings = EditedRules<Self>;
    type Action = Action;
    type Event = Event;
    type Snapshot = Snapshot;

    fn apply(&mut self, action: Action) {
        let tile = |tile: [i8; 2]| IVec2::from(tile.map(i32::from));
        let event = match action {
            Action::Buy => Some(self.buy()),
            Action::Move { item, to } => self.site.find(item).map(|item| self.move_item(item, tile(to))),
            Action::Merge { item, onto, at } => {
                self.site.find(item).map(|item| self.merge(item, self.site.find(onto), tile(at)))
            }
            Action::UpgradeSpawn if self.wallet.pay(self.spawn_upgrade_price()) => Some(self.upgrade_spawn()),
            Action::Expand if self.wallet.pay(self.expansion_price()) => {
                self.site.size = self.expanded_size();
                Some(Event::Expanded)
            }
            Action::UpgradeSpawn => Some(Event::CannotBuy(self.spawn_upgrade_price())),
            Action::Expand => Some(Event::CannotBuy(self.expansion_price())),
        };
        let wins =
            matches!(event, Some(Event::Merged { made: Item { level: TOP_LEVEL, .. }, is_new: true, .. }));
        self.events.extend(event.into_iter().chain(wins.then_some(Event::Won)));
    }

    fn elapse(&mut self, elapsed_us: u64) {
        let crumbs = u128::from(self.crumbs) + u128::from(self.income()) * u128::from(elapsed_us);
        self.wallet.earn((crumbs / CRUMBS_PER_CASH) as u64);
        self.crumbs = (crumbs % CRUMBS_PER_CASH) as u64;
    }

    fn status(&self) -> Status {
        merge::status(self.wallet, self.highest_level, TOP_LEVEL)
    }

    fn hash(&self) -> String {
        let mut hash = StateHash::default();
        for Item { id, level, corner } in &self.site.items {
            hash.add([(*id).into(), (*level).into(), corner.x as u64, corner.y as u64]);
        }
        hash.add([self.site.size.x as u64, self.site.size.y as u64, self.wallet.money(), self.crumbs]);
        hash.add(
            [self.spawn_level.into(), self.highest_level.into(), self.last_id, self.merges].map(u64::from),
        );
        hash.finish()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }

    fn restore(self, snapshot: Snapshot) -> Result<Self, Broken> {
        snapshot.restore(self)
    }

    fn state_fields(&self) -> Value {
        let locks = self.site.locks();
        let item = |(layer, item): (usize, &Item)| {
            let (Item { id, level, corner }, locked) = (item, locks >> layer & 1 == 1);
            json!({ "id": id, "level": level, "col": corner.x, "row": corner.y, "size": item.size(), "locked": locked })
        };
        let income = self.income();
        json!({
            "board": self.site.items.iter().enumerate().map(item).collect::<Vec<_>>(),
            "cols": self.site.size.x,
            "rows": self.site.size.y,
            "money": self.wallet.money(),
            "income": if income.is_multiple_of(100) { json!(income / 100) } else { json!(income as f64 / 100.0) },
            "spawnLevel": self.spawn_level,
            "spawnCost": self.spawn_upgrade_price(),
            "expandCost": self.expansion_price(),
            "won": self.highest_level == TOP_LEVEL,
        })
    }

    fn events(&mut self) -> &mut Vec<Event> {
        &mut self.events
    }
}
