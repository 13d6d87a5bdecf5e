//! Orders, the later upgrades, limited editions and starting again.

use super::*;
use crate::game::merge::pace::{Bot, new_games};
use crate::game::merge::{MergeRules, OpenOrder};

const MINUTE_US: u64 = 60_000_000;

fn with_upgrades(upgrades: &[Upgrade]) -> Rules {
    let mut rules = Rules::new(Tuning { starting_coins: 10_000_000, starting_side: 5, ..plain() }, 1);
    upgrades.iter().for_each(|&upgrade| rules.apply(Action::Buy(upgrade)));
    rules
}

/// Merges a pair of 8s once the first customer is due.
fn with_order() -> (Rules, OpenOrder) {
    let mut rules = rich(&[8, 8, 0, 0, 0, 0, 0, 0, 0]);
    rules.elapse(MINUTE_US);
    assert_eq!(rules.order(), None, "time alone brings nobody");
    rules.apply(Action::Drop { from: Cell(0, 0), to: Cell(1, 0) });
    let open = rules.order().unwrap();
    (rules, open)
}

#[test]
fn an_order_takes_its_cars_and_pays_three_times_their_merges_but_only_once_they_are_all_there() {
    let (mut rules, open) = with_order();
    let (hash, wanted): (_, Vec<_>) = (rules.hash(), open.order.levels().collect());
    assert_eq!((open.is_ready, change(&mut rules, Action::HandOver), rules.hash()), (false, 0, hash));
    rules.set_board(&[&[8, 9], &wanted[..]].concat());
    let pay: i64 = wanted.iter().map(|level| 3 * (10 << (level - 1))).sum();
    assert_eq!(change(&mut rules, Action::HandOver), pay);
    assert_eq!((levels(&rules), rules.order()), (vec![8, 9, 0, 0, 0, 0, 0, 0, 0], None));
}

#[test]
fn an_ignored_order_gives_way_to_another_after_40_seconds() {
    let (mut rules, first) = with_order();
    for (wait_us, is_new) in [(39_999_999, false), (1, true)] {
        rules.elapse(wait_us);
        rules.set_board(&[1, 1]);
        rules.apply(Action::Drop { from: Cell(0, 0), to: Cell(1, 0) });
        assert_eq!(rules.order().unwrap().order != first.order, is_new);
    }
}

#[test]
fn later_upgrades_wait_for_those_that_they_build_on() {
    let mut rules = with_upgrades(&[]);
    for upgrade in [Upgrade::Turbo, Upgrade::Valet, Upgrade::Luck, Upgrade::Stock] {
        assert_eq!(change(&mut rules, Action::Buy(upgrade)), 0, "{upgrade:?}");
    }
    (0..9).flat_map(|_| Upgrade::ALL).for_each(|upgrade| rules.apply(Action::Buy(upgrade)));
    let economy = rules.economy;
    assert!(Upgrade::ALL.into_iter().all(|upgrade| economy.listed_price(upgrade).is_none()));
    assert_eq!((economy.keep_percent(), economy.spawn_levels(), economy.spawn_price()), (65, 4..=9, 320));
    assert_eq!((economy.auto_merge_us(), economy.valet_us()), (1_000_000, Some(2_000_000)));
}

#[test]
fn turbo_reaches_across_the_grid_and_better_stock_leaves_no_dead_car() {
    let mut rules = with_upgrades(&[Upgrade::AutoMerge]);
    rules.set_board(&[3, 0, 3, 0, 1]);
    rules.elapse(MINUTE_US);
    assert_eq!(levels(&rules)[..5], [3, 0, 3, 0, 1]);
    [Upgrade::Turbo]
        .into_iter()
        .chain([Upgrade::Spawn; 4])
        .for_each(|upgrade| rules.apply(Action::Buy(upgrade)));
    rules.apply(Action::Buy(Upgrade::Stock));
    rules.elapse(3_000_000);
    assert_eq!(levels(&rules)[..5], [4, 0, 0, 0, 2]);
}

#[test]
fn a_game_that_is_left_running_gets_on_however_time_is_sliced_and_at_last_comes_to_rest() {
    use Upgrade::{AutoMerge, Keep, Spawn, Turbo, Valet};
    let mut whole = with_upgrades(&[&[AutoMerge, Turbo, Valet][..], &[Keep; 5], &[Spawn; 4]].concat());
    let mut sliced = whole.clone();
    whole.elapse(20 * MINUTE_US);
    (0..3 * 20 * 60).for_each(|third| sliced.elapse(333_333 + u64::from(third % 3 == 0)));
    assert!(whole == sliced && whole.highest_seen() >= 13 && !whole.is_full(), "{}", whole.state());
    whole.elapse(6000 * MINUTE_US);
    assert!(whole.status().has_won && !whole.will_play_by_itself());
}

#[test]
fn a_limited_edition_moves_and_merges_as_its_level_and_is_found_for_good() {
    let mut rules = rich(&[]);
    let (from, to) = (Cell(0, 0), Cell(1, 0));
    let tries = (1..).find(|_| {
        rules.set_board(&[11, 11, 12]);
        rules.apply(Action::Drop { from, to });
        rules.is_limited(to)
    });
    assert!(tries < Some(600) && rules.events().contains(&Event::Limited(to, 4)));
    rules.apply(Action::Drop { from: to, to: from });
    assert_eq!(rules.state()["limited"], json!([[0, 0]]));
    rules.apply(Action::Drop { from, to: Cell(2, 0) });
    assert_eq!(
        (&levels(&rules)[..3], rules.limited, rules.tally.found >> TOP_LEVEL),
        (&[0, 0, 13][..], 0, 0b10000)
    );
}

#[test]
fn a_first_game_turns_up_a_few_editions_and_seldom_all() {
    let count = |mut rules: Rules| {
        Bot::CheapestWithoutOrders.play(&mut rules);
        (rules.tally.found >> TOP_LEVEL).count_ones()
    };
    let counts: Vec<_> = new_games().map(count).collect();
    assert!(
        (20..=80).contains(&counts.iter().sum::<u32>())
            && counts.iter().filter(|&&count| count == 5).count() < 4,
        "{counts:?}"
    );
}

#[test]
fn starting_again_needs_a_win_and_keeps_only_the_bonus() {
    let mut rules = rich(&[14, 14]);
    let hash = rules.hash();
    rules.apply(Action::Prestige(Bonus::Sponsor));
    assert_eq!(rules.hash(), hash);
    rules.apply(Action::Buy(Upgrade::Grid4));
    rules.elapse(MINUTE_US);
    rules.apply(Action::Drop { from: Cell(0, 0), to: Cell(1, 0) });
    assert_eq!(rules.tally.won_in_us(), Some(MINUTE_US));
    [Bonus::Sponsor, Bonus::Workshop].into_iter().for_each(|bonus| rules.apply(Action::Prestige(bonus)));
    assert_eq!((levels(&rules), rules.wallet.money(), rules.economy.ranks), (vec![0; 9], 100_000, [1, 0, 0]));
    assert!(rules.status().has_progress && !rules.status().has_won);
    rules.set_board(&[14, 14]);
    rules.elapse(1_000_000);
    assert_eq!(change(&mut rules, Action::Drop { from: Cell(0, 0), to: Cell(1, 0) }), 204_800);
    assert_eq!(rules.tally.won_in_us(), Some(1_000_000));
}

#[test]
fn a_checkpoint_holds_all_of_a_later_run_and_refuses_what_could_not_be() {
    let mut rules = Rules::new(plain(), 3);
    for bonus in [Bonus::PitCrew, Bonus::Workshop] {
        Bot::Cheapest.play(&mut rules);
        rules.apply(Action::Prestige(bonus));
    }
    rules.elapse(2 * MINUTE_US + 1);
    rules.events().clear();
    let restore = |json| Rules::new(plain(), 3).restore(serde_json::from_value(json).unwrap());
    let snapshot = json!(rules.snapshot());
    assert_eq!(restore(snapshot.clone()), Ok(rules));
    let faults = [
        ("/tiers/0", 5),
        ("/ranks/0", 4),
        ("/sinceValetUs", 9_000_000),
        ("/limited", 1 << 25),
        ("/orders/open/customer", 12),
        ("/orders/open/levels/0", 0),
        ("/orders/untilNextUs", 41_000_000),
    ];
    for (path, value) in faults {
        let mut broken = snapshot.clone();
        *broken["extras"].pointer_mut(path).unwrap() = value.into();
        assert!(restore(broken).is_err(), "{path}");
    }
}
