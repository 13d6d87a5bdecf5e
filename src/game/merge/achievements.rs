//! Achievements: what they ask for, and those that both merge games have.

use super::Counter::{self, Earned, Merges, Orders, PlayedUs, Produced, Purchases, Wins};
use crate::ui::Icon;

const HOUR_US: u64 = 3_600_000_000;

pub enum Goal<Rules> {
    /// Over all games.
    Count(Counter, u64),
    /// This many of the exhibits whose bits are set.
    Find {
        among: u32,
        count: u32,
    },
    WinWithinSeconds(u64),
    When(fn(&Rules) -> bool),
}

impl<Rules> Goal<Rules> {
    pub const fn level(level: u8) -> Self {
        Self::Find { among: 1 << (level - 1), count: 1 }
    }
}

pub struct Achievement<Rules> {
    /// Its name in storage and in the state, which must never change.
    pub id: &'static str,
    pub name: &'static str,
    pub description: &'static str,
    pub icon: Icon,
    pub goal: Goal<Rules>,
}

impl<Rules> Achievement<Rules> {
    pub const fn new(
        id: &'static str,
        name: &'static str,
        description: &'static str,
        icon: Icon,
        goal: Goal<Rules>,
    ) -> Self {
        Self { id, name, description, icon, goal }
    }
}

impl<Rules: 'static> Achievement<Rules> {
    #[rustfmt::skip]
    pub const SHARED: &'static [Self] = &[
        Self::new("merges-25", "Getting the Knack", "Make 25 merges.", Icon::Copy, Goal::Count(Merges, 25)),
        Self::new("merges-250", "Busy Hands", "Make 250 merges.", Icon::Copy, Goal::Count(Merges, 250)),
        Self::new("merges-2500", "Merge Master", "Make 2,500 merges.", Icon::Copy, Goal::Count(Merges, 2500)),
        Self::new("produced-1000", "Keep Them Coming", "Add 1,000 things to the board.", Icon::Rise, Goal::Count(Produced, 1000)),
        Self::new("orders-1", "Open for Business", "Hand over an order.", Icon::Person, Goal::Count(Orders, 1)),
        Self::new("orders-10", "Regulars", "Hand over 10 orders.", Icon::Person, Goal::Count(Orders, 10)),
        Self::new("orders-75", "Talk of the Town", "Hand over 75 orders.", Icon::Person, Goal::Count(Orders, 75)),
        Self::new("purchases-20", "Big Spender", "Buy 20 upgrades.", Icon::Cart, Goal::Count(Purchases, 20)),
        Self::new("earned-million", "Millionaire", "Earn 1,000,000 in all.", Icon::Cart, Goal::Count(Earned, 1_000_000)),
        Self::new("played-hour", "Time Well Spent", "Play for an hour in all.", Icon::Clock, Goal::Count(PlayedUs, HOUR_US)),
        Self::new("wins-1", "Top of the Ladder", "Win a game.", Icon::Trophy, Goal::Count(Wins, 1)),
        Self::new("wins-3", "Hat Trick", "Win 3 times.", Icon::Trophy, Goal::Count(Wins, 3)),
        Self::new("win-fast", "Quick Work", "Win in under 8 minutes, by the usual rules.", Icon::Clock, Goal::WinWithinSeconds(480)),
    ];
}
