//! How long the game and its later runs take, and whether there is always something to choose.

use super::{Action, Bonus, Rules, Upgrade};
use crate::game::merge::pace::{self, Bot, Playable, Runs};
use crate::rules::Ruleset;

impl Playable for Rules {
    const LAST_ORDER_LEVEL: u8 = 8;

    fn stock(&self) -> Vec<(Action, u64)> {
        Upgrade::ALL
            .into_iter()
            .filter_map(|upgrade| Some((Action::Buy(upgrade), self.economy.price(upgrade)?)))
            .collect()
    }

    fn best_buy(&self) -> Option<(Action, u64)> {
        use Upgrade::{AutoMerge, Grid4, Keep, Luck, Spawn, Stock, Turbo};
        let cheapest = |upgrades: &[Upgrade]| {
            let stock = upgrades
                .iter()
                .filter_map(|&upgrade| Some((Action::Buy(upgrade), self.economy.price(upgrade)?)));
            stock.min_by_key(|&(_, price)| price)
        };
        cheapest(&[Grid4, AutoMerge, Keep, Spawn])
            .or_else(|| cheapest(&[Stock, Turbo]))
            .or_else(|| cheapest(&[Luck]))
    }

    fn drag(&self) -> Option<Action> {
        let worst = self.cells().min_by_key(|&cell| self.level(cell)).filter(|_| self.is_full());
        self.lowest_pair(|_, _| true).map(|(from, to)| Action::Drop { from, to }).or(worst.map(Action::Scrap))
    }

    fn highest_level(&self) -> u8 {
        self.highest_seen()
    }

    fn is_run_over(&self) -> bool {
        self.has_bonus_waiting()
    }
}

/// The run that follows these choices, for every seed.
fn run_after(bonuses: &[Bonus]) -> Runs {
    let play = |mut rules: Rules| {
        for &bonus in bonuses {
            Bot::Chooser.play(&mut rules);
            rules.apply(Action::Prestige(bonus));
        }
        Bot::Cheapest.play(&mut rules)
    };
    Runs(pace::new_games().map(play).collect())
}

const TO_FIFTH_RUN: [Bonus; 4] = [Bonus::Workshop, Bonus::Sponsor, Bonus::PitCrew, Bonus::Workshop];

#[test]
fn there_are_choices_to_the_end() {
    pace::assert_has_choices_to_the_end::<Rules>();
}

#[test]
fn a_second_run_takes_about_60_percent_of_the_first_and_the_fifth_still_takes_minutes() {
    let first_us = run_after(&[]).median_win_us();
    for bonus in Bonus::ALL {
        let percent = 100 * run_after(&[bonus]).median_win_us() / first_us;
        assert!((54..=66).contains(&percent), "{bonus:?}: {percent}%");
    }
    let fifth = run_after(&TO_FIFTH_RUN);
    assert!(fifth.median_win_us() > 240_000_000 && fifth.median_win_us() < first_us / 2, "{fifth}");
}

#[test]
#[ignore = "a benchmark"]
fn bench_cars_pace() {
    pace::print_pace::<Rules>("Cars");
    Bonus::ALL
        .into_iter()
        .for_each(|bonus| println!("Cars, a second run with {bonus:?}: {}", run_after(&[bonus])));
    println!("Cars, a fifth run: {}", run_after(&TO_FIFTH_RUN));
}
