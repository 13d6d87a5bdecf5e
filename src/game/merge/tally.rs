//! What has happened in one game. It changes nothing in the rules, and so is not in their hash.

use serde::{Deserialize, Serialize};

use crate::json_file::MAX_EXACT;

/// Something that is counted in a game, and added up over all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Merges,
    PlayedUs,
    Earned,
    Produced,
    Purchases,
    Orders,
    Wins,
}

impl Counter {
    /// Their names in storage, in order.
    pub const NAMES: [&str; 7] = ["merges", "played-us", "earned", "produced", "purchases", "orders", "wins"];
}

pub type Counts = [u64; Counter::NAMES.len()];

/// Its JSON is part of a checkpoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub counts: Counts,
    /// A bit for each exhibit that has been on the board.
    pub found: u32,
    /// The time played when this run began. `None` if that is not known.
    run_began_us: Option<u64>,
    won_in_us: Option<u64>,
}

impl Tally {
    pub fn begun() -> Self {
        Self { run_began_us: Some(0), ..Self::default() }
    }

    /// For a checkpoint that has no tally.
    pub fn untimed(merges: u32, highest_level: u8, top_level: u8) -> Self {
        let mut tally = Self::default();
        (1..=highest_level.min(top_level)).for_each(|level| tally.find_level(level));
        tally.add(Counter::Wins, (highest_level == top_level).into());
        tally.add(Counter::Merges, merges.into());
        tally
    }

    pub fn count(&self, counter: Counter) -> u64 {
        self.counts[counter as usize]
    }

    pub fn add(&mut self, counter: Counter, amount: u64) {
        self.counts[counter as usize] = self.count(counter).saturating_add(amount).min(MAX_EXACT);
    }

    pub fn find(&mut self, exhibit_index: usize) {
        self.found |= 1 << exhibit_index;
    }

    pub fn find_level(&mut self, level: u8) {
        self.find(usize::from(level) - 1);
    }

    pub fn win(&mut self) {
        self.add(Counter::Wins, 1);
        self.won_in_us =
            self.run_began_us.map(|began_us| self.count(Counter::PlayedUs).saturating_sub(began_us));
    }

    pub fn begin_run(&mut self) {
        (self.run_began_us, self.won_in_us) = (Some(self.count(Counter::PlayedUs)), None);
    }

    /// How long this run took to win, once it has.
    pub fn won_in_us(&self) -> Option<u64> {
        self.won_in_us
    }
}
