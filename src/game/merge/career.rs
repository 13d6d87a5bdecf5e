//! What outlasts a game: the statistics, the collection and the achievements.
//!
//! Each is stored as a record, so that no import and no other window can lower it.

use super::achievements::{Achievement, Goal};
use super::tally::Counts;
use super::{Board, Counter, Exhibit, MergeRules};
use crate::json_file::MAX_EXACT;
use crate::storage::Store;

/// The counts are stored this often in play, if more than the time has changed.
const STORE_INTERVAL_US: u64 = 5_000_000;

#[derive(Default)]
pub struct Career {
    counts: Counts,
    /// A bit for each exhibit, and for each achievement.
    found: u32,
    earned: u32,
    fastest_win_ms: Option<u64>,
    unannounced: u32,
    /// The counts of the game in play when it was last followed, and how much of them is not stored yet.
    followed: Counts,
    unstored: Counts,
    /// Something has happened for the first time, and must be stored at once.
    has_news: bool,
}

pub fn achievements<B: Board>() -> impl Iterator<Item = &'static Achievement<B::Rules>> {
    B::ACHIEVEMENTS.iter().chain(Achievement::SHARED)
}

fn count_keys<B: Board>() -> [String; Counter::NAMES.len()] {
    Counter::NAMES.map(|name| format!("{}.best.total.{name}", B::ENTRY.id))
}

fn found_keys<B: Board>() -> impl Iterator<Item = String> {
    (1..=B::EXHIBIT_COUNT).map(|number| format!("{}.best.found.{number}", B::ENTRY.id))
}

fn earned_keys<B: Board>() -> impl Iterator<Item = String> {
    achievements::<B>().map(|achievement| format!("{}.best.achievement.{}", B::ENTRY.id, achievement.id))
}

fn fastest_key<B: Board>() -> String {
    format!("{}.fastest.win", B::ENTRY.id)
}

fn stored_bits(keys: impl Iterator<Item = String>, store: &Store) -> u32 {
    keys.enumerate().map(|(bit, key)| u32::from(store.is_on(&key)) << bit).sum()
}

fn store_bits(bits: u32, keys: impl Iterator<Item = String>, store: &mut Store) {
    keys.enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).for_each(|(_, key)| store.keep(&key, 1));
}

impl Career {
    /// For a game that is coming into play. What it has done so far was counted as it was played.
    pub fn load<B: Board>(rules: &B::Rules, store: &Store) -> Self {
        let (followed, stored) = (rules.tally().counts, count_keys::<B>().map(|key| store.number(&key)));
        let mut career = Self {
            // A game may be older than the statistics.
            counts: std::array::from_fn(|index| stored[index].max(followed[index])),
            found: stored_bits(found_keys::<B>(), store),
            earned: stored_bits(earned_keys::<B>(), store),
            fastest_win_ms: store.get(&fastest_key::<B>()).filter(|&time_ms| time_ms > 0),
            followed,
            ..Self::default()
        };
        career.follow::<B>(rules);
        Self { unannounced: 0, ..career }
    }

    /// Takes in what the game has done since the last call. Returns whether any of it is a first.
    pub fn follow<B: Board>(&mut self, rules: &B::Rules) -> bool {
        let firsts = |career: &Self| {
            let lessons_learnt =
                [Counter::Merges, Counter::Purchases].map(|counter| career.count(counter) > 0);
            (career.found, career.earned, career.fastest_win_ms, lessons_learnt)
        };
        let (before, tally) = (firsts(self), rules.tally());
        for (index, &now) in tally.counts.iter().enumerate() {
            let gain = now.saturating_sub(std::mem::replace(&mut self.followed[index], now));
            self.counts[index] = self.counts[index].saturating_add(gain);
            self.unstored[index] += gain;
        }
        self.found |= tally.found;
        if self.fastest_win_ms.is_none_or(|best| win_ms(rules).is_some_and(|time_ms| time_ms < best)) {
            self.fastest_win_ms = win_ms(rules).filter(|_| rules.is_standard()).or(self.fastest_win_ms);
        }
        for (bit, achievement) in achievements::<B>().enumerate() {
            let (done, needed) = self.progress(&achievement.goal, rules);
            let newly = u32::from(done >= needed) << bit & !self.earned;
            (self.earned, self.unannounced) = (self.earned | newly, self.unannounced | newly);
        }
        let has_news = firsts(self) != before;
        self.has_news |= has_news;
        has_news
    }

    /// Cheap unless it is due. `is_urgent` when this may be the last chance.
    pub fn store<B: Board>(&mut self, is_urgent: bool, store: &mut Store) {
        let (time_us, changes) =
            (self.unstored[Counter::PlayedUs as usize], self.unstored.iter().sum::<u64>());
        let is_due = changes > time_us && time_us >= STORE_INTERVAL_US;
        if !(self.has_news || is_due || (is_urgent && changes > 0)) {
            return;
        }
        // Two windows play the same game, so the higher total stands, and they are not added up.
        count_keys::<B>()
            .iter()
            .zip(self.counts)
            .for_each(|(key, count)| store.keep(key, count.min(MAX_EXACT)));
        self.unstored = Counts::default();
        if std::mem::take(&mut self.has_news) {
            store_bits(self.found, found_keys::<B>(), store);
            store_bits(self.earned, earned_keys::<B>(), store);
            self.fastest_win_ms.into_iter().for_each(|time_ms| store.keep(&fastest_key::<B>(), time_ms));
        }
    }

    /// How far a goal has got, and how far it must.
    pub fn progress<Rules>(&self, goal: &Goal<Rules>, rules: &Rules) -> (u64, u64) {
        match *goal {
            Goal::Count(counter, needed) => (self.count(counter), needed),
            Goal::Find { among, count } => ((self.found & among).count_ones().into(), count.into()),
            Goal::WinWithinSeconds(seconds) => {
                (self.fastest_win_ms.is_some_and(|time_ms| time_ms < seconds * 1000).into(), 1)
            }
            Goal::When(holds) => (holds(rules).into(), 1),
        }
    }

    pub fn count(&self, counter: Counter) -> u64 {
        self.counts[counter as usize]
    }

    pub fn fastest_win_ms(&self) -> Option<u64> {
        self.fastest_win_ms
    }

    pub fn exhibit(&self, index: usize) -> Exhibit {
        Exhibit { index, is_found: self.found >> index & 1 == 1 }
    }

    /// Every achievement, and whether it has been earned.
    pub fn achievements<B: Board>(&self) -> impl Iterator<Item = (&'static Achievement<B::Rules>, bool)> {
        achievements::<B>().enumerate().map(|(bit, achievement)| (achievement, self.earned >> bit & 1 == 1))
    }

    pub fn has_earned<B: Board>(&self, id: &str) -> bool {
        self.achievements::<B>().any(|(achievement, is_earned)| is_earned && achievement.id == id)
    }

    /// One that the player has earned and not yet been told of.
    pub fn take_unannounced<B: Board>(&mut self) -> Option<&'static Achievement<B::Rules>> {
        let bit = self.unannounced.trailing_zeros();
        self.unannounced &= self.unannounced.wrapping_sub(1);
        achievements::<B>().nth(bit as usize)
    }
}

/// How long the run in play took to win, once it has.
pub fn win_ms(rules: &impl MergeRules) -> Option<u64> {
    rules.tally().won_in_us().map(|time_us| time_us.div_ceil(1000).max(1))
}
