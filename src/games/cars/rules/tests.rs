mod extras;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;
use crate::game::settings::Values;
use crate::games::cars::settings;
use crate::rules::Ruleset;

const UPGRADES: [Upgrade; 5] =
    [Upgrade::Grid4, Upgrade::Grid5, Upgrade::AutoMerge, Upgrade::Keep, Upgrade::Spawn];

fn plain() -> Tuning {
    settings::tuning(&Values::defaults(&settings::RULES))
}

fn rich(levels: &[u8]) -> Rules {
    let mut rules = Rules::new(Tuning { starting_coins: 100_000, ..plain() }, 1);
    rules.set_board(levels);
    rules
}

fn levels(rules: &Rules) -> Vec<u8> {
    rules.cells().map(|cell| rules.level(cell).unwrap_or(0)).collect()
}

/// What the action does to the coins.
fn change(rules: &mut Rules, action: Action) -> i64 {
    let before = rules.wallet.money();
    rules.apply(action);
    rules.wallet.money() as i64 - before as i64
}

const FIRST_PAIR: Action = Action::Drop { from: Cell(0, 0), to: Cell(1, 0) };

#[test]
fn every_merge_pays_its_reward_and_two_top_cars_do_not_merge() {
    let paid: Vec<i64> = (1..=15).map(|level| change(&mut rich(&[level, level]), FIRST_PAIR)).collect();
    assert_eq!(paid, [10, 20, 40, 80, 160, 320, 640, 1280, 2560, 5120, 10240, 20480, 40960, 81920, 0]);
}

#[test]
fn every_upgrade_costs_its_price_until_there_is_no_more() {
    let mut rules = rich(&[]);
    assert_eq!(change(&mut rules, Action::Buy(Upgrade::Grid5)), 0, "it needs 4x4");
    let paid = UPGRADES.map(|upgrade| {
        let prices = std::iter::repeat_with(|| -change(&mut rules, Action::Buy(upgrade)));
        prices.take_while(|&price| price > 0).collect::<Vec<_>>()
    });
    assert_eq!(paid, [&[500][..], &[2000], &[1000], &[300, 600, 1200, 2400, 5000], &[400, 800, 1600, 3200]]);
    assert_eq!(rules.state()["upgrades"], json!({ "grid": 5, "autoMerge": true, "keep": 5, "spawn": 5 }));
}

#[test]
fn spawns_are_priced_uniform_and_as_previewed() {
    let mut rules = rich(&[]);
    for (top, price) in [(2, 0), (3, 5), (4, 10), (5, 20), (6, 40)] {
        let mut counts = [0u32; 7];
        for _ in 0..6000 {
            rules.set_board(&[0; 9]);
            rules.wallet = Wallet::holding(5000);
            let (previewed, _) = rules.next();
            assert_eq!(change(&mut rules, Action::Spawn), -price);
            assert_eq!(levels(&rules).into_iter().sum::<u8>(), previewed);
            counts[usize::from(previewed)] += 1;
        }
        assert!(counts[1..=top].iter().all(|count| count.abs_diff(6000 / top as u32) < 130), "{counts:?}");
        assert_eq!(counts[1..=top].iter().sum::<u32>(), 6000);
        rules.apply(Action::Buy(Upgrade::Spawn));
    }
}

#[test]
fn a_poor_player_gets_a_small_car_free_and_a_full_grid_costs_nothing() {
    let mut rules =
        Rules::new(Tuning { starting_top_spawn: 6, starting_coins: 39, free_spawns: 2, ..plain() }, 3);
    // The highest roll shows how far the range goes.
    let spawned = [(); 9].map(|()| {
        rules.next_roll = ROLL_SIDES - 1;
        (rules.next().0, change(&mut rules, Action::Spawn))
    });
    assert_eq!(spawned, [6, 6, 2, 2, 2, 2, 2, 2, 2].map(|level| (level, 0)));
    rules.wallet = Wallet::holding(40);
    let before = rules.hash();
    rules.apply(Action::Spawn);
    assert_eq!((rules.hash(), rules.events.last()), (before, Some(&Event::GridFull)));
}

#[test]
fn keep_leaves_the_dragged_car_as_often_as_it_says() {
    let mut rules = rich(&[]);
    for percent in [0u32, 10, 20, 30, 40, 50] {
        let kept = (0..4000).filter(|_| {
            rules.set_board(&[3, 3]);
            rules.apply(FIRST_PAIR);
            assert!(matches!(levels(&rules)[..2], [0 | 3, 4]));
            levels(&rules)[0] == 3
        });
        assert!((kept.count() as u32).abs_diff(40 * percent) <= percent.min(1) * 100, "{percent}");
        rules.apply(Action::Buy(Upgrade::Keep));
    }
}

#[test]
fn edit_mode_scales_prices_and_caps_the_keep_chance() {
    let tuning = Tuning { reward_percent: 10, upgrade_cost_percent: 150, spawn_cost_percent: 250, ..plain() };
    let economy =
        Economy::new(Tuning { starting_side: 4, starting_top_spawn: 4, base_keep_percent: 45, ..tuning });
    assert_eq!(
        UPGRADES.map(|upgrade| economy.price(upgrade)),
        [None, Some(3000), Some(1500), Some(450), Some(2400)]
    );
    assert_eq!((economy.reward(1), economy.spawn_price()), (1, 25));
    let lucky = economy.with(Upgrade::Keep);
    assert_eq!((lucky.keep_percent(), lucky.price(Upgrade::Keep)), (50, None));
}

#[test]
fn a_drop_moves_merges_or_returns() {
    let mut rules = rich(&[1, 2, 0, 1]);
    for to in [Cell(1, 0), Cell(3, 0), Cell(255, 255)] {
        rules.apply(Action::Drop { from: Cell(0, 0), to });
        assert_eq!(rules.events.pop(), Some(Event::Refused(Cell(0, 0))));
    }
    rules.apply(Action::Drop { from: Cell(0, 0), to: Cell(2, 2) });
    rules.apply(Action::Drop { from: Cell(0, 1), to: Cell(2, 2) });
    assert_eq!(change(&mut rules, Action::Scrap(Cell(1, 0))), 0);
    assert_eq!(levels(&rules), [0, 0, 0, 0, 0, 0, 0, 0, 2]);
}

#[test]
fn auto_merge_takes_the_lowest_neighbours_every_three_seconds_and_never_a_held_car() {
    let mut rules = rich(&[5, 5, 1, 3, 1, 0, 3, 7, 7]);
    rules.apply(Action::Buy(Upgrade::AutoMerge));
    rules.elapse(2_999_999);
    assert_eq!(rules.merges, 0);
    rules.elapse(1);
    assert_eq!(levels(&rules), [5, 5, 1, 4, 1, 0, 0, 7, 7]);
    rules.apply(Action::Grab(Cell(1, 0)));
    rules.elapse(60_000_000);
    assert_eq!(levels(&rules), [5, 5, 1, 4, 1, 0, 0, 8, 0]);
    rules.apply(Action::Release);
    rules.apply(Action::AutoMerge(false));
    rules.elapse(60_000_000);
    assert_eq!((rules.merges, rules.wallet.money()), (2, 99_000 + 40 + 640));
}

#[test]
fn the_win_comes_once() {
    let mut rules = rich(&[14, 14, 0, 14, 14]);
    rules.apply(FIRST_PAIR);
    rules.apply(Action::Drop { from: Cell(0, 1), to: Cell(1, 1) });
    assert_eq!(rules.events().drain(..).filter(|&event| event == Event::Won).count(), 1);
}

/// Shops, merges, and spawns or scraps. Returns how many cars it spawned to win.
fn bot_wins(rules: &mut Rules) -> u32 {
    let mut spawns = 0;
    for _ in 0..100_000 {
        if rules.highest_seen() == TOP_LEVEL {
            return spawns;
        }
        let upgrade = UPGRADES.into_iter().find(|&upgrade| rules.wallet.covers(rules.economy.price(upgrade)));
        let mut pairs = rules.cells().flat_map(|from| rules.cells().map(move |to| (from, to)));
        let pair = pairs.find(|&(from, to)| rules.landing(from, to) == Landing::Merge);
        let action = upgrade.map(Action::Buy).or(pair.map(|(from, to)| Action::Drop { from, to }));
        let worst = rules.cells().min_by_key(|&cell| rules.level(cell)).filter(|_| rules.is_full());
        let action = action.or(worst.map(Action::Scrap)).unwrap_or(Action::Spawn);
        spawns += u32::from(action == Action::Spawn);
        rules.apply(action);
        rules.events().clear();
    }
    panic!("the bot is stuck at {}", rules.state());
}

#[test]
fn a_bot_that_shops_wins_in_about_250_spawns() {
    let mean = (0..20).map(|seed| bot_wins(&mut Rules::new(plain(), seed))).sum::<u32>() / 20;
    assert!((150..=350).contains(&mean), "{mean}");
}

fn any_action() -> impl Strategy<Value = Action> {
    let cell = || (0..6u8, 0..6u8).prop_map(|(col, row)| Cell(col, row));
    prop_oneof![
        6 => Just(Action::Spawn),
        9 => (cell(), cell()).prop_map(|(from, to)| Action::Drop { from, to }),
        1 => cell().prop_map(Action::Grab),
        1 => Just(Action::Release),
        1 => cell().prop_map(Action::Scrap),
        2 => prop::sample::select(&UPGRADES[..]).prop_map(Action::Buy),
        1 => any::<bool>().prop_map(Action::AutoMerge),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn from_any_state_the_books_balance_and_the_game_can_still_be_won(
        seed: u64,
        coins in prop::sample::select(&[0, 700, 20_000, u64::MAX][..]),
        moves in prop::collection::vec((any_action(), 0..4_000_000u64), 0..300),
    ) {
        let mut rules = Rules::new(Tuning { starting_coins: coins, ..plain() }, seed);
        let mut sliced = rules.clone();
        for (action, wait_us) in moves {
            let (before, mut cars) = (rules.clone(), levels(&rules).iter().filter(|&&level| level > 0).count());
            let mut wallet = before.wallet;
            rules.apply(action);
            rules.elapse(wait_us);
            for event in rules.events().drain(..) {
                match event {
                    Event::Spawned { .. } => {
                        prop_assert!(wallet.pay(Some(before.next().1)));
                        cars += 1;
                    }
                    Event::Merged { coins, kept, .. } => {
                        wallet.earn(coins);
                        cars -= usize::from(!kept);
                    }
                    Event::Scrapped(_) => cars -= 1,
                    Event::Bought(upgrade) => prop_assert!(wallet.pay(before.economy.price(upgrade))),
                    _ => {}
                }
            }
            prop_assert_eq!((rules.wallet, rules.levels.iter().filter(|&&level| level > 0).count()), (wallet, cars));
            prop_assert!(rules.wallet.money() < 1 << 53);
            sliced.apply(action);
            [wait_us / 3, wait_us - wait_us / 3].into_iter().for_each(|slice_us| sliced.elapse(slice_us));
        }
        prop_assert_eq!(sliced.hash(), rules.hash());
        bot_wins(&mut rules);
    }
}
