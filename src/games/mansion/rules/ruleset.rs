//! The rules as the shell, replays and bots see them.

use glam::IVec2;
use serde_json::{Value, json};

use super::snapshot::Snapshot;
use super::{Action, CRUMBS_PER_CASH, Event, Feature, Grounds, Item, Rules, TOP_LEVEL};
use crate::game::merge::{self, Counter, EditedRules, MergeRules, OpenOrder, Tally, Wallet};
use crate::game::settings::{Setting, Values};
use crate::games::mansion::settings;
use crate::rules::{Broken, Ruleset, Status};
use crate::state_hash::StateHash;

impl MergeRules for Rules {
    const EDITABLE: &'static [Setting] = &settings::RULES;
    const TOP_LEVEL: u8 = TOP_LEVEL;
    const PRODUCE: Action = Action::Buy;
    const HAND_OVER: Action = Action::HandOver;
    const BOARD_FULL: Event = Event::SiteFull;
    const WON: Event = Event::Won;

    fn deal(values: &Values, seed: u64) -> Self {
        Self::new(settings::tuning(values), seed)
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }

    fn is_standard(&self) -> bool {
        self.tuning == settings::tuning(&Values::defaults(Self::EDITABLE))
    }

    fn order(&self) -> Option<OpenOrder> {
        let order = self.orders.open()?;
        Some(OpenOrder { order, pay: self.pay_for(order), is_ready: self.ordered_items().is_some() })
    }

    fn pair(&self) -> Option<[IVec2; 2]> {
        self.site.lowest_pair().map(|pair| pair.map(|item| item.corner))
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
        match action {
            Action::Buy => self.buy(),
            Action::Move { item, to } => _ = self.site.find(item).map(|item| self.move_item(item, tile(to))),
            Action::Merge { item, onto, at } => {
                _ = self.site.find(item).map(|item| self.merge(item, self.site.find(onto), tile(at)))
            }
            Action::UpgradeSpawn => self.upgrade_spawn(),
            Action::Expand => self.expand(),
            Action::Landscape(feature) => self.landscape(feature),
            Action::HandOver => self.hand_over(),
        }
    }

    fn elapse(&mut self, elapsed_us: u64) {
        let crumbs = u128::from(self.crumbs) + u128::from(self.income()) * u128::from(elapsed_us);
        self.earn((crumbs / CRUMBS_PER_CASH) as u64);
        self.crumbs = (crumbs % CRUMBS_PER_CASH) as u64;
        self.orders.elapse(elapsed_us);
        self.tally.add(Counter::PlayedUs, elapsed_us);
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
        // A game that has had only the first release's actions has that release's hash.
        if self.grounds != Grounds::default() || self.tally.count(Counter::Orders) > 0 {
            hash.add(Feature::ALL.map(|feature| self.grounds.count(feature).into()));
            hash.add(self.orders.hash_words().into_iter().chain([self.skip_random.peek()]));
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
        let locks = self.site.locks();
        let item = |(layer, item): (usize, &Item)| {
            let (Item { id, level, corner }, locked) = (item, locks >> layer & 1 == 1);
            json!({ "id": id, "level": level, "col": corner.x, "row": corner.y, "size": item.size(), "locked": locked })
        };
        let income = self.income();
        let owned = |feature| std::iter::repeat_n(feature, self.grounds.count(feature).into());
        json!({
            "orders": merge::orders_state(self),
            "grounds": Feature::ALL.into_iter().flat_map(owned).collect::<Vec<_>>(),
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
