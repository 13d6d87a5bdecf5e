//! The exact game: integers only, with time as an argument.

mod automation;
mod economy;
#[cfg(test)]
mod pace;
mod ruleset;
mod snapshot;
#[cfg(test)]
mod tests;

use glam::IVec2;
use serde::{Deserialize, Serialize};

pub use economy::{Bonus, Economy, Ranks, TOP_RANK, Tuning, Upgrade};

use super::editions::{self, EDITIONS};
use crate::game::merge::{Counter, Orders, Tally, Wallet};
use crate::random::Random;

pub const TOP_LEVEL: u8 = 15;
pub const MAX_SIDE: usize = 5;
/// A player with no coins is given one of the lowest few cars, so that nobody is ever broke for good.
const CHARITY_LEVELS: u8 = 2;
/// Every count of spawn levels divides it, so one roll is fair whatever is unlocked when it is used.
const ROLL_SIDES: u32 = 60;

/// A column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell(pub u8, pub u8);

impl Cell {
    pub fn at(self) -> IVec2 {
        IVec2::new(self.0.into(), self.1.into())
    }

    pub fn index(self) -> usize {
        usize::from(self.1) * MAX_SIDE + usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Spawn,
    /// A held car stays in its cell, where auto-merge leaves it alone.
    Grab(Cell),
    Release,
    Drop {
        from: Cell,
        to: Cell,
    },
    Scrap(Cell),
    Buy(Upgrade),
    AutoMerge(bool),
    HandOver,
    /// With enough top cars: starts again, with one more rank of a bonus.
    Prestige(Bonus),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `is_new` the first time that its level is seen.
    Spawned {
        cell: Cell,
        level: u8,
        is_new: bool,
    },
    GridFull,
    Grabbed(Cell),
    Released(Cell),
    Moved {
        from: Cell,
        to: Cell,
    },
    /// `level` is the one that was made. If `kept`, the car in `from` is still there.
    Merged {
        from: Cell,
        to: Cell,
        level: u8,
        coins: u64,
        kept: bool,
        is_new: bool,
    },
    /// The car in this cell could not go where it was dropped.
    Refused(Cell),
    Scrapped(Cell),
    Bought(Upgrade),
    CannotBuy(Upgrade),
    /// A leftover that was below every spawn has been raised to this level.
    Promoted(Cell, u8),
    /// The car that has just been made here is the edition at this place in `EDITIONS`.
    Limited(Cell, usize),
    HandedOver {
        cells: [Option<Cell>; 2],
        coins: u64,
    },
    Prestiged(Bonus),
    Won,
}

/// What dropping a car on a cell would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Stay,
    Move,
    Merge,
    Refuse,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub economy: Economy,
    pub wallet: Wallet,
    /// By `Cell::index`, with 0 for none.
    levels: [u8; MAX_SIDE * MAX_SIDE],
    held: Option<Cell>,
    free_spawns: u32,
    next_roll: u32,
    is_auto_merging: bool,
    since_auto_merge_us: u64,
    /// A bit for each level that has been on the grid.
    seen: u16,
    merges: u32,
    random: Random,
    since_valet_us: u64,
    /// A bit for each cell that has a limited edition.
    limited: u32,
    /// Orders and editions have streams of their own, so that they never change a spawn or a keep.
    edition_random: Random,
    orders: Orders,
    tally: Tally,
    events: Vec<Event>,
}

impl Rules {
    pub fn new(tuning: Tuning, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let order_random = random.sibling();
        Self {
            economy: Economy::new(tuning),
            wallet: Wallet::holding(tuning.starting_coins),
            levels: Default::default(),
            held: None,
            free_spawns: tuning.free_spawns,
            next_roll: random.below(ROLL_SIDES),
            is_auto_merging: false,
            since_auto_merge_us: 0,
            seen: 0,
            merges: 0,
            random,
            since_valet_us: 0,
            limited: 0,
            edition_random: order_random.sibling(),
            orders: Orders::new(order_random),
            tally: Tally::begun(),
            events: Vec::with_capacity(MAX_SIDE * MAX_SIDE + 8),
        }
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let side = self.economy.side;
        (0..side * side).map(move |index| Cell(index % side, index / side))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.0.max(cell.1) < self.economy.side
    }

    pub fn level(&self, cell: Cell) -> Option<u8> {
        self.contains(cell).then(|| self.levels[cell.index()]).filter(|&level| level > 0)
    }

    /// The level and the price of the car that the button would give now.
    pub fn next(&self) -> (u8, u64) {
        let price = if self.free_spawns > 0 { 0 } else { self.economy.spawn_price() };
        let (count, price) = match self.wallet.covers(Some(price)) {
            true => (self.economy.spawn_level + 1, price),
            false => (CHARITY_LEVELS, 0),
        };
        (self.economy.spawn_levels().start() + (self.next_roll * u32::from(count) / ROLL_SIDES) as u8, price)
    }

    pub fn is_limited(&self, cell: Cell) -> bool {
        self.limited >> cell.index() & 1 == 1
    }

    /// The cars that the open order would take, if they are all there.
    pub fn ordered_cells(&self) -> Option<[Option<Cell>; 2]> {
        self.orders.open()?.pick(self.cells().filter_map(|cell| Some((cell, self.level(cell)?))))
    }

    /// How many top cars there are toward the next bonus, and how many it takes.
    pub fn top_cars(&self) -> (u8, u8) {
        let on_grid = self.levels.iter().filter(|&&level| level == TOP_LEVEL).count() as u8;
        let needed = self.economy.stakes();
        // The first counts even if it has been scrapped.
        (if self.highest_seen() == TOP_LEVEL { on_grid.clamp(1, needed) } else { 0 }, needed)
    }

    pub fn can_prestige(&self, bonus: Bonus) -> bool {
        let (made, needed) = self.top_cars();
        made == needed && self.economy.ranks[bonus as usize] < TOP_RANK
    }

    pub fn has_bonus_waiting(&self) -> bool {
        Bonus::ALL.into_iter().any(|bonus| self.can_prestige(bonus))
    }

    pub fn landing(&self, from: Cell, to: Cell) -> Landing {
        match (self.level(from), self.level(to)) {
            _ if from == to => Landing::Stay,
            (Some(_), None) if self.contains(to) => Landing::Move,
            (Some(level), Some(other)) if level == other && level < TOP_LEVEL => Landing::Merge,
            _ => Landing::Refuse,
        }
    }

    pub fn is_full(&self) -> bool {
        self.cells().all(|cell| self.level(cell).is_some())
    }

    /// The first of the lowest pairs that pass this test. The later in reading order goes to the earlier.
    fn lowest_pair(&self, is_allowed: impl Fn(Cell, Cell) -> bool) -> Option<(Cell, Cell)> {
        let later =
            |to: Cell| self.cells().filter(move |from| from.index() > to.index()).map(move |from| (from, to));
        let pairs = self.cells().filter(|&to| self.level(to).is_some()).flat_map(later);
        (pairs.filter(|&(from, to)| self.landing(from, to) == Landing::Merge && is_allowed(from, to)))
            .min_by_key(|&(from, _)| self.level(from))
    }

    pub fn has_pair(&self) -> bool {
        self.lowest_pair(|_, _| true).is_some()
    }

    /// Only the scrap bin or a larger grid will help.
    pub fn is_jammed(&self) -> bool {
        self.is_full() && !self.has_pair()
    }

    pub fn highest_seen(&self) -> u8 {
        self.seen.checked_ilog2().unwrap_or(0) as u8
    }

    /// Replaces the cars with rows of levels, which must fit the grid. A top car is not counted as a win.
    pub fn set_board(&mut self, levels: &[u8]) {
        (self.held, self.limited) = (None, 0);
        for (cell, &level) in self.cells().zip(levels) {
            (level > 0).then(|| self.tally.find_level(level));
            self.levels[cell.index()] = level;
            self.seen |= if (1..TOP_LEVEL).contains(&level) { 1 << level } else { 0 };
        }
    }

    /// Returns whether the level is new.
    fn put(&mut self, cell: Cell, level: u8) -> bool {
        self.clear(cell);
        self.levels[cell.index()] = level;
        self.tally.find_level(level);
        let seen = self.seen | 1 << level;
        std::mem::replace(&mut self.seen, seen) != seen
    }

    fn clear(&mut self, cell: Cell) {
        self.levels[cell.index()] = 0;
        self.limited &= !(1 << cell.index());
    }

    fn earn(&mut self, coins: u64) {
        self.wallet.earn(coins);
        self.tally.add(Counter::Earned, coins);
    }

    fn spawn(&mut self) {
        let levels = self.levels;
        let mut empty = self.cells().filter(|cell| levels[cell.index()] == 0);
        let count = empty.clone().count() as u32;
        let Some(cell) = (count > 0).then(|| empty.nth(self.random.below(count) as usize)).flatten() else {
            return self.events.push(Event::GridFull);
        };
        let (level, price) = self.next();
        self.wallet.pay(Some(price));
        // A free spawn is not spent on a car that costs nothing.
        self.free_spawns = self.free_spawns.saturating_sub((self.economy.spawn_price() > 0).into());
        self.next_roll = self.random.below(ROLL_SIDES);
        self.tally.add(Counter::Produced, 1);
        let is_new = self.put(cell, level);
        self.events.push(Event::Spawned { cell, level, is_new });
    }

    fn merge(&mut self, from: Cell, to: Cell) {
        let level = self.levels[from.index()] + 1;
        let (coins, kept) =
            (self.economy.reward(level - 1), self.random.below(100) < self.economy.keep_percent());
        // A kept car is a plain one, or a rare one could be copied.
        self.clear(from);
        self.levels[from.index()] = if kept { level - 1 } else { 0 };
        self.earn(coins);
        self.merges = self.merges.saturating_add(1);
        self.tally.add(Counter::Merges, 1);
        let is_new = self.put(to, level);
        self.events.push(Event::Merged { from, to, level, coins, kept, is_new });
        self.roll_edition(to, level);
        self.orders.after_merge(self.economy.spawn_levels(), self.highest_seen());
        if is_new && level == TOP_LEVEL {
            self.tally.win();
            self.events.push(Event::Won);
        }
    }

    fn roll_edition(&mut self, cell: Cell, level: u8) {
        let Some(index) = editions::index_of(level) else { return };
        if self.edition_random.below(EDITIONS[index].one_in) < self.economy.edition_odds() {
            self.limited |= 1 << cell.index();
            self.tally.find(usize::from(TOP_LEVEL) + index);
            self.events.push(Event::Limited(cell, index));
        }
    }

    fn drop_car(&mut self, from: Cell, to: Cell) {
        match self.landing(from, to) {
            Landing::Stay => self.events.push(Event::Released(from)),
            Landing::Refuse => self.events.push(Event::Refused(from)),
            Landing::Merge => self.merge(from, to),
            Landing::Move => {
                self.levels[to.index()] = self.levels[from.index()];
                self.limited |= u32::from(self.is_limited(from)) << to.index();
                self.clear(from);
                self.events.push(Event::Moved { from, to });
            }
        }
    }

    fn buy(&mut self, upgrade: Upgrade) {
        if !self.wallet.pay(self.economy.price(upgrade)) {
            return self.events.push(Event::CannotBuy(upgrade));
        }
        self.economy = self.economy.with(upgrade);
        self.is_auto_merging |= upgrade == Upgrade::AutoMerge;
        self.since_auto_merge_us %= self.economy.auto_merge_us();
        self.since_valet_us %= self.economy.valet_us().unwrap_or(1);
        self.tally.add(Counter::Purchases, 1);
        self.events.push(Event::Bought(upgrade));
        self.promote_leftovers();
    }

    /// A car below every spawn would never find a twin.
    fn promote_leftovers(&mut self) {
        let lowest = *self.economy.spawn_levels().start();
        self.orders.raise_to(lowest);
        for cell in self.cells() {
            if self.level(cell).is_some_and(|level| level < lowest) {
                self.put(cell, lowest);
                self.events.push(Event::Promoted(cell, lowest));
            }
        }
    }

    fn hand_over(&mut self) {
        let Some((order, cells)) = self.orders.open().zip(self.ordered_cells()) else { return };
        self.events.extend(self.held.take().map(Event::Released));
        cells.into_iter().flatten().for_each(|cell| self.clear(cell));
        let coins = self.economy.pay_for(order);
        self.earn(coins);
        self.orders.close();
        self.tally.add(Counter::Orders, 1);
        self.events.push(Event::HandedOver { cells, coins });
    }

    fn prestige(&mut self, bonus: Bonus) {
        let Economy { tuning, mut ranks, .. } = self.economy;
        ranks[bonus as usize] += 1;
        (self.economy, self.wallet) =
            (Economy::with_bonuses(tuning, ranks), Wallet::holding(tuning.starting_coins));
        (self.levels, self.limited, self.seen, self.held) = Default::default();
        (self.is_auto_merging, self.since_auto_merge_us, self.since_valet_us) =
            (self.economy.has_auto_merge, 0, 0);
        self.orders.close();
        self.tally.begin_run();
        self.events.push(Event::Prestiged(bonus));
    }
}
