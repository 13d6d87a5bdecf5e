//! Teaches by doing: a hand for each of the first three moves, and a hop from a pair that is overlooked.

use glam::IVec2;

use super::{Board, Career, Counter, MergeRules};

const HOP_AFTER_US: u64 = 7_000_000;
/// Then the board is left in peace, and can rest.
const MAX_HOPS: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Produce,
    Merge([IVec2; 2]),
    /// With the id of the button that leads to it.
    Upgrade(&'static str),
}

impl Lesson {
    /// Each is over once the player has done it, in any game.
    pub fn due<B: Board>(career: &Career, rules: &B::Rules) -> Option<Self> {
        match [Counter::Merges, Counter::Purchases].map(|counter| career.count(counter)) {
            [0, _] => Some(rules.pair().map_or(Self::Produce, Self::Merge)),
            [_, 0] => B::upgrade_button(rules).map(Self::Upgrade),
            _ => None,
        }
    }

    pub fn words<B: Board>(self) -> &'static str {
        let [produce, merge, upgrade] = B::TEXT.lessons;
        match self {
            Self::Produce => produce,
            Self::Merge(_) => merge,
            Self::Upgrade(_) => upgrade,
        }
    }
}

/// Times the hops of a pair, from the last thing that happened on the board.
pub struct PairReminder {
    pair: Option<[IVec2; 2]>,
    waited_us: u64,
}

impl PairReminder {
    pub fn new(rules: &impl MergeRules) -> Self {
        Self { pair: rules.pair(), waited_us: 0 }
    }

    pub fn until_hop_us(&self) -> Option<u64> {
        let is_waiting = self.pair.is_some() && self.waited_us < MAX_HOPS * HOP_AFTER_US;
        is_waiting.then_some(HOP_AFTER_US - self.waited_us % HOP_AFTER_US)
    }

    /// Returns the pair if it is to hop now.
    pub fn elapse(&mut self, elapsed_us: u64) -> Option<[IVec2; 2]> {
        let until_hop_us = self.until_hop_us()?;
        self.waited_us += elapsed_us;
        self.pair.filter(|_| elapsed_us >= until_hop_us)
    }
}
