//! The 7-bag and the queue of next pieces.

use super::piece::{Gummy, Kind};
use crate::json_file::MAX_EXACT;
use crate::random::Random;

/// How many pieces are drawn ahead, and how many a player may be shown.
pub const PREVIEWS: usize = 3;
pub const MAX_PREVIEWS: usize = 6;
const PIECES_BEFORE_GOLD: u64 = 20;
const GOLD_ONE_IN: u32 = 40;

/// Its JSON is part of a checkpoint.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Bag {
    order: Random,
    /// Decides which pieces are golden. It is a separate stream, so gold never changes the order of pieces.
    gold: Random,
    kinds: [Kind; 7],
    drawn: u64,
    pub next: [Gummy; PREVIEWS],
}

impl Bag {
    pub fn new(seed: u64) -> Self {
        let order = Random::new(seed);
        let next = [Kind::I.into(); PREVIEWS];
        let mut bag = Self { gold: order.sibling(), order, kinds: Kind::ALL, drawn: 0, next };
        bag.next = std::array::from_fn(|_| bag.draw());
        bag
    }

    fn draw(&mut self) -> Gummy {
        let place = (self.drawn % 7) as usize;
        if place == 0 {
            self.order.shuffle(&mut self.kinds);
        }
        self.drawn += 1;
        let golden = self.drawn > PIECES_BEFORE_GOLD && self.gold.below(GOLD_ONE_IN) == 0;
        Gummy { kind: self.kinds[place], golden }
    }

    pub fn deal(&mut self) -> Gummy {
        let drawn = self.draw();
        let dealt = std::mem::replace(&mut self.next[0], drawn);
        self.next.rotate_left(1);
        dealt
    }

    /// It looks ahead in a copy, so that how many are shown never changes the hash.
    pub fn upcoming(&self) -> [Gummy; MAX_PREVIEWS] {
        let mut bag = self.clone();
        std::array::from_fn(|index| self.next.get(index).copied().unwrap_or_else(|| bag.draw()))
    }

    pub fn is_sound(&self) -> bool {
        let has_all = Kind::ALL.iter().all(|kind| self.kinds.contains(kind));
        has_all && (PREVIEWS as u64..=MAX_EXACT).contains(&self.drawn)
    }

    /// The bag's part of the state hash. The generator and the count of draws decide every piece to come.
    pub fn fingerprint_words(&self) -> [u64; 2] {
        [self.order.peek(), self.drawn]
    }
}
