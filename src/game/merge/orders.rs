//! Customers' orders. They come and go only at a merge, so a board at rest stays at rest.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::random::Random;

#[rustfmt::skip]
const CUSTOMERS: [&str; 12] =
    ["Ada", "Benny", "Cleo", "Dev", "Elsa", "Finn", "Gus", "Hana", "Ivy", "Jo", "Kofi", "Luna"];
/// How long a customer waits before the next may take their place.
const PATIENCE_US: u64 = 40_000_000;
/// Before the first order, and after one is handed over.
const PAUSE_US: u64 = 15_000_000;
/// Orders start once this level has been made, so that the first merges have the player to themselves.
const FIRST_ORDER_LEVEL: u8 = 4;
/// An order stays this far under the highest level yet, and reaches at most this far over what is produced.
const UNDER_HIGHEST_LEVELS: u8 = 2;
const OVER_PRODUCED_LEVELS: u8 = 3;
const LEVEL_CHOICES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    customer: u8,
    levels: (u8, Option<u8>),
}

impl Order {
    pub fn customer(self) -> &'static str {
        CUSTOMERS[usize::from(self.customer)]
    }

    pub fn levels(self) -> impl Iterator<Item = u8> + Clone {
        [self.levels.0].into_iter().chain(self.levels.1)
    }

    /// The things that would fill it, from among these and their levels.
    pub fn pick<Thing: Copy + PartialEq>(
        self,
        things: impl Iterator<Item = (Thing, u8)> + Clone,
    ) -> Option<[Option<Thing>; 2]> {
        let find =
            |wanted, taken| things.clone().find(|&(thing, level)| level == wanted && Some(thing) != taken);
        let (first, _) = find(self.levels.0, None)?;
        match self.levels.1 {
            Some(level) => find(level, Some(first)).map(|(second, _)| [Some(first), Some(second)]),
            None => Some([Some(first), None]),
        }
    }

    pub fn state(self, pay: u64, is_ready: bool) -> Value {
        let levels: Vec<_> = self.levels().collect();
        json!({ "customer": self.customer(), "levels": levels, "pay": pay, "ready": is_ready })
    }
}

/// Its JSON is part of a checkpoint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Orders {
    open: Option<Order>,
    until_next_us: u64,
    random: Random,
}

impl Orders {
    pub fn new(random: Random) -> Self {
        Self { open: None, until_next_us: PAUSE_US, random }
    }

    pub fn open(&self) -> Option<Order> {
        self.open
    }

    pub fn elapse(&mut self, elapsed_us: u64) {
        self.until_next_us = self.until_next_us.saturating_sub(elapsed_us);
    }

    /// Brings the next customer if one is due. `produced` holds the levels that the player's button gives.
    pub fn after_merge(&mut self, produced: RangeInclusive<u8>, highest_level: u8) {
        if self.until_next_us > 0 || highest_level < FIRST_ORDER_LEVEL {
            return;
        }
        let is_pair = self.random.below(2) == 1;
        let top = (highest_level - UNDER_HIGHEST_LEVELS).min(produced.end() + OVER_PRODUCED_LEVELS);
        // Two things are each a level lower, so that they take about as long to make as one.
        let mut level = || {
            let under_top = self.random.below(LEVEL_CHOICES) as u8 + u8::from(is_pair);
            top.saturating_sub(under_top).max(*produced.start())
        };
        let (first, second) = (level(), is_pair.then(&mut level));
        let levels = (first.max(second.unwrap_or(0)), second.map(|second| second.min(first)));
        // Never the same customer twice running, so that a new order is seen to be new.
        let step = 1 + self.random.below(CUSTOMERS.len() as u32 - 1) as u8;
        let customer = (self.open.map_or(0, |last| last.customer) + step) % CUSTOMERS.len() as u8;
        (self.open, self.until_next_us) = (Some(Order { customer, levels }), PATIENCE_US);
    }

    pub fn close(&mut self) {
        (self.open, self.until_next_us) = (None, self.until_next_us.min(PAUSE_US));
    }

    /// Keeps the order possible once lower levels can no longer be made.
    pub fn raise_to(&mut self, lowest_level: u8) {
        if let Some(Order { levels: (first, second), .. }) = &mut self.open {
            [first].into_iter().chain(second).for_each(|level| *level = lowest_level.max(*level));
        }
    }

    /// Whether the rules could hold it, given the levels that an order may have.
    pub fn is_sound(&self, levels: RangeInclusive<u8>) -> bool {
        let is_known = |order: Order| {
            usize::from(order.customer) < CUSTOMERS.len()
                && order.levels().all(|level| levels.contains(&level))
        };
        self.until_next_us <= PATIENCE_US && self.open.is_none_or(is_known)
    }

    pub fn hash_words(&self) -> [u64; 5] {
        let (customer, (first, second)) =
            self.open.map_or((0, (0, None)), |order| (order.customer, order.levels));
        [customer.into(), first.into(), second.unwrap_or(0).into(), self.until_next_us, self.random.peek()]
    }
}
