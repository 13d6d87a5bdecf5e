//! The exact game: integers only, with time as an argument.

mod economy;
mod snapshot;
#[cfg(test)]
mod tests;

use glam::IVec2;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use economy::{Economy, Tuning, Upgrade};

use snapshot::Snapshot;

use super::settings;
use crate::game::merge::{self, EditedRules, MergeRules, Wallet};
use crate::game::settings::{Setting, Values};
use crate::random::Random;
use crate::rules::{Broken, Ruleset, Status};
use crate::state_hash::StateHash;

pub const TOP_LEVEL: u8 = 15;
pub const MAX_SIDE: usize = 5;
/// The highest car that a player with no coins is given, so that nobody is ever broke for good.
const TOP_CHARITY_LEVEL: u8 = 2;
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
    events: Vec<Event>,
}

impl Rules {
    pub fn new(tuning: Tuning, seed: u64) -> Self {
        let mut random = Random::new(seed);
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
            events: Vec::with_capacity(8),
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
        let (top, price) = match self.wallet.covers(Some(price)) {
            true => (self.economy.top_spawn(), price),
            false => (TOP_CHARITY_LEVEL, 0),
        };
        (1 + (self.next_roll * u32::from(top) / ROLL_SIDES) as u8, price)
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

    pub fn has_pair(&self) -> bool {
        self.cells().any(|from| self.cells().any(|to| self.landing(from, to) == Landing::Merge))
    }

    /// Only the scrap bin or a larger grid will help.
    pub fn is_jammed(&self) -> bool {
        self.is_full() && !self.has_pair()
    }

    pub fn is_auto_merging(&self) -> bool {
        self.is_auto_merging
    }

    /// If not, time alone merges nothing.
    pub fn will_auto_merge(&self) -> bool {
        self.is_auto_merging && self.auto_pair().is_some()
    }

    pub fn highest_seen(&self) -> u8 {
        self.seen.checked_ilog2().unwrap_or(0) as u8
    }

    /// Replaces the cars with rows of levels, which must fit the grid. A top car is not counted as a win.
    pub fn set_board(&mut self, levels: &[u8]) {
        self.held = None;
        for (cell, &level) in self.cells().zip(levels) {
            self.levels[cell.index()] = level;
            self.seen |= if (1..TOP_LEVEL).contains(&level) { 1 << level } else { 0 };
        }
    }

    /// Returns whether the level is new.
    fn put(&mut self, cell: Cell, level: u8) -> bool {
        self.levels[cell.index()] = level;
        let seen = self.seen | 1 << level;
        std::mem::replace(&mut self.seen, seen) != seen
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
        let is_new = self.put(cell, level);
        self.events.push(Event::Spawned { cell, level, is_new });
    }

    fn merge(&mut self, from: Cell, to: Cell) {
        let level = self.levels[from.index()] + 1;
        let (coins, kept) =
            (self.economy.reward(level - 1), self.random.below(100) < self.economy.keep_percent());
        self.levels[from.index()] *= u8::from(kept);
        self.wallet.earn(coins);
        self.merges = self.merges.saturating_add(1);
        let is_new = self.put(to, level);
        self.events.push(Event::Merged { from, to, level, coins, kept, is_new });
        self.events.extend((is_new && level == TOP_LEVEL).then_some(Event::Won));
    }

    fn drop_car(&mut self, from: Cell, to: Cell) {
        match self.landing(from, to) {
            Landing::Stay => self.events.push(Event::Released(from)),
            Landing::Refuse => self.events.push(Event::Refused(from)),
            Landing::Merge => self.merge(from, to),
            Landing::Move => {
                self.levels.swap(from.index(), to.index());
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
        self.events.push(Event::Bought(upgrade));
    }

    /// The lowest pair of neighbours. The later in reading order goes to the earlier.
    fn auto_pair(&self) -> Option<(Cell, Cell)> {
        let pairs = self.cells().flat_map(|to| [(Cell(to.0 + 1, to.1), to), (Cell(to.0, to.1 + 1), to)]);
        let is_free = |cell| self.held != Some(cell);
        (pairs.filter(|&(from, to)| is_free(from) && is_free(to) && self.landing(from, to) == Landing::Merge))
            .min_by_key(|&(from, _)| self.level(from))
    }
}

impl MergeRules for Rules {
    const EDITABLE: &'static [Setting] = &settings::RULES;
    const USES_SEED: bool = true;
    const PRODUCE: Action = Action::Spawn;
    const BOARD_FULL: Event = Event::GridFull;
    const WON: Event = Event::Won;

    fn deal(values: &Values, seed: u64) -> Self {
        Self::new(settings::tuning(values), seed)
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
        if let Action::Grab(cell) | Action::Drop { from: cell, .. } | Action::Scrap(cell) = action {
            if self.level(cell).is_none() {
                return;
            }
            self.events.extend(self.held.take().filter(|&held| held != cell).map(Event::Released));
        }
        match action {
            Action::Spawn => self.spawn(),
            Action::Grab(cell) => {
                self.held = Some(cell);
                self.events.push(Event::Grabbed(cell));
            }
            Action::Release => self.events.extend(self.held.take().map(Event::Released)),
            Action::Drop { from, to } => self.drop_car(from, to),
            Action::Scrap(cell) => {
                self.levels[cell.index()] = 0;
                self.events.push(Event::Scrapped(cell));
            }
            Action::Buy(upgrade) => self.buy(upgrade),
            Action::AutoMerge(on) => {
                (self.is_auto_merging, self.since_auto_merge_us) = (on && self.economy.has_auto_merge, 0)
            }
        }
    }

    fn elapse(&mut self, elapsed_us: u64) {
        let interval_us = self.economy.tuning.auto_merge_us;
        self.since_auto_merge_us += if self.is_auto_merging { elapsed_us } else { 0 };
        while self.since_auto_merge_us >= interval_us {
            // With no pair now, there will be none until the player acts.
            let Some((from, to)) = self.auto_pair() else { return self.since_auto_merge_us %= interval_us };
            self.since_auto_merge_us -= interval_us;
            self.merge(from, to);
        }
    }

    fn status(&self) -> Status {
        merge::status(self.wallet, self.highest_seen(), TOP_LEVEL)
    }

    fn hash(&self) -> String {
        let Economy { side, has_auto_merge, keep_level, spawn_level, .. } = self.economy;
        let mut hash = StateHash::default();
        hash.add(self.levels.into_iter().chain([side, keep_level, spawn_level]).map(u64::from));
        hash.add([has_auto_merge, self.is_auto_merging].map(u64::from));
        hash.add([self.free_spawns, self.next_roll, self.seen.into(), self.merges].map(u64::from));
        let held = self.held.map_or(0, |cell| 1 + cell.index() as u64);
        hash.add([self.wallet.money(), self.since_auto_merge_us, held, self.random.peek()]);
        hash.finish()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }

    fn restore(self, snapshot: Snapshot) -> Result<Self, Broken> {
        snapshot.restore(self)
    }

    fn state_fields(&self) -> Value {
        let Economy { side, has_auto_merge, keep_level, spawn_level, .. } = self.economy;
        let rows = self.levels.chunks(MAX_SIDE).take(side.into()).map(|row| &row[..side.into()]);
        json!({
            "board": rows.collect::<Vec<_>>(),
            "money": self.wallet.money(),
            "next": self.next().0,
            "spawnCost": self.next().1,
            "won": self.highest_seen() == TOP_LEVEL,
            "upgrades": { "grid": side, "autoMerge": has_auto_merge, "keep": keep_level, "spawn": spawn_level },
            "autoMerging": self.is_auto_merging,
        })
    }

    fn ignores(&self, action: Action) -> bool {
        action == Action::Release && self.held.is_none()
    }

    fn events(&mut self) -> &mut Vec<Event> {
        &mut self.events
    }
}
