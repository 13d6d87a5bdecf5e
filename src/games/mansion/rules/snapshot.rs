//! The rules' state as a checkpoint holds it. Its JSON is part of the replay format.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::{CRUMBS_PER_CASH, Grounds, Item, MAX_ITEMS, MAX_SIDE, Rules, SPAWN_UPGRADE_PRICES, TOP_LEVEL};
use crate::game::merge::{Counter, Orders, Tally, Wallet};
use crate::random::Random;
use crate::rules::{Broken, MAX_COUNT, require};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    wallet: Wallet,
    cols: u8,
    rows: u8,
    /// Each one's id, level, column and row, lowest layer first.
    items: Vec<(u32, u8, u8, u8)>,
    spawn_level: u8,
    crumbs: u64,
    last_id: u32,
    highest_level: u8,
    merges: u32,
    /// Without it, these are as they were dealt.
    extras: Option<Extras>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Extras {
    grounds: Grounds,
    skip_random: Random,
    orders: Orders,
    tally: Tally,
}

impl Extras {
    fn of(rules: &Rules) -> Self {
        let (skip_random, orders) = (rules.skip_random.clone(), rules.orders.clone());
        Self { grounds: rules.grounds, skip_random, orders, tally: rules.tally }
    }
}

impl Snapshot {
    pub fn of(rules: &Rules) -> Self {
        let Rules { wallet, spawn_level, crumbs, last_id, highest_level, merges, .. } = *rules;
        let [cols, rows] = rules.site.size.to_array().map(|side| side as u8);
        let items = rules
            .site
            .items
            .iter()
            .map(|item| (item.id, item.level, item.corner.x as u8, item.corner.y as u8));
        Self {
            wallet,
            cols,
            rows,
            items: items.collect(),
            spawn_level,
            crumbs,
            last_id,
            highest_level,
            merges,
            extras: Some(Extras::of(rules)),
        }
    }

    pub fn restore(self, mut rules: Rules) -> Result<Rules, Broken> {
        let Self { wallet, cols, rows, items, spawn_level, crumbs, last_id, highest_level, merges, extras } =
            self;
        let Extras { grounds, skip_random, orders, tally } = extras.unwrap_or_else(|| Extras {
            tally: Tally::untimed(merges, highest_level, TOP_LEVEL),
            ..Extras::of(&rules)
        });
        let size = IVec2::new(cols.into(), rows.into());
        let is_for_sale =
            rules.site.size.x <= size.x && (0..=1).contains(&(size.y - size.x)) && size.y <= MAX_SIDE;
        let spawn_levels = rules.spawn_level..=SPAWN_UPGRADE_PRICES.len() as u8 + 1;
        require(
            is_for_sale && grounds.is_sound() && spawn_levels.contains(&spawn_level),
            "it has upgrades that are not for sale",
        )?;
        require(wallet.is_sound() && u128::from(crumbs) < CRUMBS_PER_CASH, "it has too much cash")?;
        require(orders.is_sound(1..=TOP_LEVEL), "its order is unknown")?;
        // Every piece that was bought is there, or has been merged, or has gone with an order of one or two.
        let gone = u64::from(last_id).checked_sub(u64::from(merges) + items.len() as u64);
        let filled = tally.count(Counter::Orders);
        let adds_up = last_id <= MAX_COUNT
            && gone.is_some_and(|gone| (filled..=filled.saturating_mul(2)).contains(&gone));
        require(
            adds_up && items.len() <= MAX_ITEMS && highest_level <= TOP_LEVEL,
            "its purchases do not add up",
        )?;
        rules.site.size = size;
        for (id, level, col, row) in items {
            let item = Item { id, level, corner: IVec2::new(col.into(), row.into()) };
            let is_new = (1..=last_id).contains(&id) && rules.site.find(id).is_none();
            require(is_new && (spawn_level..=highest_level).contains(&level), "an item is unknown")?;
            require(rules.site.contains(item), "an item is off the site")?;
            rules.site.items.push(item);
        }
        Ok(Rules {
            wallet,
            spawn_level,
            crumbs,
            last_id,
            highest_level,
            merges,
            grounds,
            skip_random,
            orders,
            tally,
            ..rules
        })
    }
}
