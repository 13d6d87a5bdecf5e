//! Bots that play a merge game through at a person's pace, and what they measure.

use std::fmt::{self, Display};

use super::{Counter, MergeRules};
use crate::game::settings::Values;
use crate::ui::clock;

const DRAG_US: u64 = 1_000_000;
const TAP_US: u64 = 350_000;
const GIVE_UP_US: u64 = 3_600_000_000;
const SEEDS: u64 = 20;

/// What a bot must know of a game.
pub trait Playable: MergeRules {
    /// From this level on, a bot that chooses well keeps what it has and turns orders down.
    const LAST_ORDER_LEVEL: u8;

    /// Everything on sale now, with its price.
    fn stock(&self) -> Vec<(Self::Action, u64)>;
    /// What a player in a hurry saves for.
    fn best_buy(&self) -> Option<(Self::Action, u64)>;
    /// A merge, or a move that frees the board. With none, the bot produces.
    fn drag(&self) -> Option<Self::Action>;
    fn highest_level(&self) -> u8;

    fn is_run_over(&self) -> bool {
        self.status().has_won
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bot {
    /// Always buys the cheapest thing, and hands over every order that it can.
    Cheapest,
    CheapestWithoutOrders,
    Chooser,
}

#[derive(Default)]
pub struct Run {
    pub won_in_us: u64,
    /// The longest wait for a new tier, purchase or order, and for either of the first two.
    pub longest_lull_us: u64,
    longest_lull_but_orders_us: u64,
    pub unspent_percent: u64,
}

impl Bot {
    fn next_move<R: Playable>(self, rules: &R) -> (R::Action, u64) {
        let cheapest = || rules.stock().into_iter().min_by_key(|&(_, price)| price);
        let wanted = if self == Self::Chooser { rules.best_buy() } else { cheapest() };
        let takes_orders =
            self == Self::Cheapest || (self == Self::Chooser && rules.highest_level() < R::LAST_ORDER_LEVEL);
        match wanted.filter(|&(_, price)| price <= rules.status().score) {
            Some((buy, _)) => (buy, TAP_US),
            None if takes_orders && rules.order().is_some_and(|open| open.is_ready) => {
                (R::HAND_OVER, DRAG_US)
            }
            None => rules.drag().map_or((R::PRODUCE, TAP_US), |drag| (drag, DRAG_US)),
        }
    }

    pub fn play<R: Playable>(self, rules: &mut R) -> Run {
        let (mut run, mut now_us, mut news_at_us) = (Run::default(), 0, [0; 2]);
        let earned_before = rules.tally().count(Counter::Earned);
        let progress = |rules: &R| (rules.highest_level(), rules.tally().count(Counter::Purchases));
        let order = |rules: &R| rules.order().map(|open| open.order);
        while !rules.is_run_over() {
            assert!(now_us < GIVE_UP_US, "the bot is stuck at {}", rules.state());
            let (before, order_before, (action, time_us)) =
                (progress(rules), order(rules), self.next_move(rules));
            rules.elapse(time_us);
            // Auto-merge may have moved things while the hand was on its way.
            rules.apply(if time_us == DRAG_US { self.next_move(rules).0 } else { action });
            rules.events().clear();
            now_us += time_us;
            run.longest_lull_us = run.longest_lull_us.max(now_us - news_at_us[0]);
            run.longest_lull_but_orders_us = run.longest_lull_but_orders_us.max(now_us - news_at_us[1]);
            if progress(rules) != before {
                news_at_us = [now_us; 2];
            } else if order(rules).is_some_and(|order| Some(order) != order_before) {
                news_at_us[0] = now_us;
            }
        }
        let earned = rules.tally().count(Counter::Earned) - earned_before;
        Run { won_in_us: now_us, unspent_percent: 100 * rules.status().score / earned, ..run }
    }

    /// A new game for each seed, by the usual rules.
    pub fn play_seeds<R: Playable>(self) -> Runs {
        Runs(new_games::<R>().map(|mut rules| self.play(&mut rules)).collect())
    }
}

pub fn new_games<R: Playable>() -> impl Iterator<Item = R> {
    (1..=SEEDS).map(|seed| R::deal(&Values::defaults(R::EDITABLE), seed))
}

pub struct Runs(pub Vec<Run>);

impl Runs {
    /// The least, the median and the most.
    pub fn spread(&self, of: impl Fn(&Run) -> u64) -> [u64; 3] {
        let mut all: Vec<_> = self.0.iter().map(of).collect();
        all.sort_unstable();
        [all[0], all[all.len() / 2], all[all.len() - 1]]
    }

    pub fn median_win_us(&self) -> u64 {
        self.spread(|run| run.won_in_us)[1]
    }
}

impl Display for Runs {
    fn fmt(&self, words: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [soonest, median, latest] = self.spread(|run| run.won_in_us).map(clock);
        let [_, usual, most] = self.spread(|run| run.unspent_percent);
        let lull = |of: fn(&Run) -> u64| self.spread(of)[2] / 1_000_000;
        write!(words, "wins in {median} ({soonest} to {latest}), {usual}% unspent (at most {most}%), ")?;
        let (any, but_orders) = (lull(|run| run.longest_lull_us), lull(|run| run.longest_lull_but_orders_us));
        write!(words, "longest lull {any} s ({but_orders} s if orders are not counted)")
    }
}

/// Whether or not the bot takes orders. With them, the time of the win holds for every seed.
pub fn assert_has_choices_to_the_end<R: Playable>() {
    const MINUTE_US: u64 = 60_000_000;
    let [with_orders, without, chooser] =
        [Bot::Cheapest, Bot::CheapestWithoutOrders, Bot::Chooser].map(Bot::play_seeds::<R>);
    let is_in_time = |won_in_us| (8 * MINUTE_US..=15 * MINUTE_US).contains(&won_in_us);
    assert!(
        with_orders.0.iter().all(|run| is_in_time(run.won_in_us) && run.unspent_percent <= 20),
        "{with_orders}"
    );
    for runs in [with_orders, without] {
        assert!(is_in_time(runs.median_win_us()) && runs.spread(|run| run.unspent_percent)[1] < 20, "{runs}");
        assert!(runs.0.iter().all(|run| run.longest_lull_us <= MINUTE_US), "{runs}");
        assert!(4 * chooser.median_win_us() <= 3 * runs.median_win_us(), "{chooser}, against {runs}");
    }
}

pub fn print_pace<R: Playable>(game: &str) {
    let bots = [
        (Bot::Cheapest, "buys the cheapest"),
        (Bot::CheapestWithoutOrders, "buys the cheapest and ignores orders"),
        (Bot::Chooser, "chooses well"),
    ];
    bots.into_iter().for_each(|(bot, how)| println!("{game}, a bot that {how}: {}", bot.play_seeds::<R>()));
}
