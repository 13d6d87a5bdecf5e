//! The rules as the shell, replays and bots see them.

use glam::IVec2;
use serde_json::{Value, json};

use super::snapshot::Snapshot;
use super::{Action, Economy, Event, MAX_SIDE, Rules, TOP_LEVEL, Upgrade};
use crate::game::merge::{self, Counter, EditedRules, MergeRules, OpenOrder, Tally, Wallet};
use crate::game::settings::{Setting, Values};
use crate::games::cars::settings;
use crate::rules::{Broken, Ruleset, Status};
use crate::state_hash::StateHash;

impl MergeRules for Rules {
    const EDITABLE: &'static [Setting] = &settings::RULES;
    const TOP_LEVEL: u8 = TOP_LEVEL;
    const PRODUCE: Action = Action::Spawn;
    const HAND_OVER: Action = Action::HandOver;
    const BOARD_FULL: Event = Event::GridFull;
    const WON: Event = Event::Won;

    fn deal(values: &Values, seed: u64) -> Self {
        Self::new(settings::tuning(values), seed)
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }

    fn is_standard(&self) -> bool {
        self.economy.tuning == settings::tuning(&Values::defaults(Self::EDITABLE))
    }

    fn order(&self) -> Option<OpenOrder> {
        let order = self.orders.open()?;
        Some(OpenOrder { order, pay: self.economy.pay_for(order), is_ready: self.ordered_cells().is_some() })
    }

    fn pair(&self) -> Option<[IVec2; 2]> {
        self.lowest_pair(|_, _| true).map(|(from, to)| [from.at(), to.at()])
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
                self.clear(cell);
                self.events.push(Event::Scrapped(cell));
            }
            Action::Buy(upgrade) => self.buy(upgrade),
            Action::AutoMerge(on) => self.switch_auto_merge(on),
            Action::HandOver => self.hand_over(),
            Action::Prestige(bonus) if self.can_prestige(bonus) => self.prestige(bonus),
            Action::Prestige(_) => {}
        }
    }

    fn elapse(&mut self, elapsed_us: u64) {
        self.run_for(elapsed_us);
    }

    fn status(&self) -> Status {
        let status = merge::status(self.wallet, self.highest_seen(), TOP_LEVEL);
        Status { has_progress: status.has_progress || self.economy.ranks != [0; _], ..status }
    }

    fn hash(&self) -> String {
        let Economy { side, has_auto_merge, keep_level, spawn_level, .. } = self.economy;
        let mut hash = StateHash::default();
        hash.add(self.levels.into_iter().chain([side, keep_level, spawn_level]).map(u64::from));
        hash.add([has_auto_merge, self.is_auto_merging].map(u64::from));
        hash.add([self.free_spawns, self.next_roll, self.seen.into(), self.merges].map(u64::from));
        let held = self.held.map_or(0, |cell| 1 + cell.index() as u64);
        hash.add([self.wallet.money(), self.since_auto_merge_us, held, self.random.peek()]);
        // A game that has had only the first release's actions has that release's hash.
        let Economy { tiers, ranks, .. } = self.economy;
        if tiers != [0; _] || ranks != [0; _] || self.tally.count(Counter::Orders) > 0 {
            hash.add(tiers.into_iter().chain(ranks).map(u64::from));
            hash.add([self.since_valet_us, self.limited.into(), self.edition_random.peek()]);
            hash.add(self.orders.hash_words());
        }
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
        let [sponsor, workshop, pit_crew] = self.economy.ranks;
        let tiered = Upgrade::ALL.into_iter().filter(|upgrade| upgrade.tier_count() > 0);
        let tier = |upgrade| Some((json!(upgrade).as_str()?.to_owned(), json!(self.economy.tier(upgrade))));
        json!({
            "orders": merge::orders_state(self),
            "tiers": tiered.filter_map(tier).collect::<serde_json::Map<_, _>>(),
            "bonuses": { "sponsor": sponsor, "workshop": workshop, "pitCrew": pit_crew },
            "limited": self.cells().filter(|&cell| self.is_limited(cell)).collect::<Vec<_>>(),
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
