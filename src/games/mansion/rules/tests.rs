mod extras;

use glam::ivec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;
use crate::rules::Ruleset;

const PLAIN: Tuning =
    Tuning { starting_cash: 0, starting_side: 3, starting_spawn_level: 1, income_percent: 100 };

/// Items get ids from 1, in this order.
fn site(side: i32, items: &[(u8, i32, i32)]) -> Rules {
    let mut rules = Rules::new(Tuning { starting_side: side, ..PLAIN }, 0);
    rules.set_board(items.iter().map(|&(level, col, row)| (level, ivec2(col, row))));
    rules
}

fn items(rules: &Rules) -> Vec<(u8, i32, i32)> {
    rules.site.items.iter().map(|item| (item.level, item.corner.x, item.corner.y)).collect()
}

fn merge(rules: &Rules, item: u32, onto: u32) -> Action {
    Action::Merge { item, onto, at: rules.site.find(onto).unwrap().corner.as_i8vec2().into() }
}

#[test]
fn each_level_earns_what_the_table_says() {
    let earned = (1..=14).map(|level| {
        let mut rules = site(3, &[(level, 0, 0)]);
        rules.elapse(1_000_000);
        rules.wallet.money()
    });
    assert!(earned.eq([0, 0, 0, 0, 1, 2, 4, 9, 20, 46, 105, 241, 553, 1268]));
}

#[test]
fn fractions_add_up_however_time_is_sliced() {
    for slice_us in [1, 7, 8_333, 700_000, 7_000_000] {
        let mut rules = Rules::new(Tuning { income_percent: 50, ..PLAIN }, 0);
        rules.set_board([(5, IVec2::ZERO), (7, IVec2::ONE)]);
        (0..7_000_000 / slice_us).for_each(|_| rules.elapse(slice_us));
        rules.elapse(7_000_000 % slice_us);
        assert_eq!(
            (rules.wallet.money(), rules.crumbs, &rules.state()["income"]),
            (17, 50_000_000, &json!(2.5))
        );
    }
}

#[test]
fn upgrades_cost_their_prices_and_the_site_grows_by_a_row_and_a_column_in_turn() {
    let mut rules = Rules::new(Tuning { starting_cash: 10_000, ..PLAIN }, 0);
    let mut buy = |action| {
        let before = rules.wallet.money();
        rules.apply(action);
        (before - rules.wallet.money(), rules.site.size.to_array())
    };
    assert_eq!([Action::UpgradeSpawn; 6].map(|action| buy(action).0), [5, 25, 125, 625, 3125, 0]);
    let (prices, sizes): (Vec<_>, Vec<_>) = [Action::Expand; 9].map(buy).into_iter().unzip();
    assert_eq!(prices, [3, 9, 27, 81, 243, 729, 2187, 2187, 0]);
    assert_eq!(sizes, [[3, 4], [4, 4], [4, 5], [5, 5], [5, 6], [6, 6], [6, 7], [7, 7], [7, 7]]);

    let mut head_start =
        Rules::new(Tuning { starting_side: 5, starting_spawn_level: 4, starting_cash: 242, ..PLAIN }, 0);
    head_start.apply(Action::Expand);
    assert_eq!((head_start.expansion_price(), head_start.spawn_upgrade_price()), (Some(243), Some(625)));
}

#[test]
fn buying_is_free_and_fills_from_the_bottom_then_the_middle_then_the_left() {
    let mut rules = site(3, &[]);
    (0..10).for_each(|_| rules.apply(Action::Buy));
    let order = [(2, 2), (1, 2), (2, 1), (1, 1), (0, 2), (2, 0), (0, 1), (1, 0), (0, 0)];
    assert_eq!(items(&rules), order.map(|(col, row)| (1, col, row)));
    assert_eq!(rules.events.last(), Some(&Event::SiteFull));
    assert_eq!(site(3, &[(7, 1, 1)]).next_tile(), Some(ivec2(0, 2)));
}

#[test]
fn a_spawn_upgrade_promotes_the_leftovers() {
    let mut rules = site(3, &[(1, 0, 0), (2, 1, 0), (4, 2, 0)]);
    rules.wallet = Wallet::holding(30);
    (0..2).for_each(|_| rules.apply(Action::UpgradeSpawn));
    assert_eq!(items(&rules), [(3, 0, 0), (3, 1, 0), (4, 2, 0)]);
}

#[test]
fn a_new_building_keeps_to_the_site_and_covers_the_least_and_buildings_last() {
    for (side, before, made) in [
        (3, &[(6, 0, 0), (6, 2, 2)][..], (7, 1, 1)),
        (3, &[(6, 0, 0), (6, 1, 1), (1, 2, 2), (1, 0, 2), (1, 2, 0)], (7, 0, 0)),
        (4, &[(6, 3, 3), (6, 0, 1), (1, 0, 0), (1, 1, 0), (7, 1, 2)], (7, 0, 0)),
        (5, &[(12, 0, 0), (12, 3, 3)], (13, 2, 2)),
        (5, &[(8, 0, 0), (8, 2, 2)], (9, 2, 2)),
    ] {
        let mut rules = site(side, before);
        rules.apply(merge(&rules, 1, 2));
        assert_eq!(
            items(&rules).into_iter().max(),
            Some(made).max(before.iter().copied().max()),
            "{before:?}"
        );
        assert_eq!((rules.site.find(2).unwrap().corner, rules.wallet.money()), (ivec2(made.1, made.2), 1));
    }
}

#[test]
fn a_building_over_an_item_is_locked_until_that_is_moved_but_still_takes_its_match() {
    let mut rules = site(5, &[(1, 0, 0), (7, 3, 3), (7, 3, 0)]);
    rules.apply(Action::Move { item: 2, to: [0, 0] });
    for refused in
        [Action::Move { item: 2, to: [0, 3] }, merge(&rules, 2, 3), Action::Move { item: 1, to: [1, 1] }]
    {
        rules.apply(refused);
        assert!(matches!(rules.events.last(), Some(Event::Refused(_))), "{refused:?}");
    }
    rules.apply(merge(&rules, 3, 2));
    assert_eq!((items(&rules), rules.site.locks(), rules.income()), (vec![(1, 0, 0), (8, 0, 0)], 0b10, 900));
    rules.apply(Action::Move { item: 1, to: [4, 4] });
    assert_eq!(rules.site.locks(), 0);
}

#[test]
fn a_building_unlocks_when_nothing_under_it_can_move() {
    let full = [(1, 0, 0), (2, 2, 0), (3, 2, 1), (4, 2, 2), (5, 1, 2), (6, 0, 2), (7, 0, 0)];
    assert_eq!(site(3, &full).site.locks(), 0);
    assert_eq!(site(4, &full).site.locks(), 1 << 6);
}

#[test]
fn mansions_do_not_merge_and_the_win_comes_once() {
    let mut rules = site(7, &[(13, 0, 0), (13, 4, 0), (13, 0, 4), (13, 4, 4)]);
    [(1, 2), (3, 4), (2, 4)].into_iter().for_each(|(item, onto)| rules.apply(merge(&rules, item, onto)));
    assert_eq!(items(&rules), [(14, 4, 0), (14, 4, 4)]);
    assert_eq!(rules.events().drain(..).filter(|&event| event == Event::Won).count(), 1);
}

/// Upgrades, merges, frees what is covered and buys, two moves a second. Returns how many it bought.
fn bot_wins(rules: &mut Rules) -> u32 {
    let mut buys = 0;
    for _ in 0..100_000 {
        if rules.highest_level == TOP_LEVEL {
            return buys;
        }
        let (site, locks) = (&rules.site, rules.site.locks());
        let free = || site.items.iter().copied().enumerate().filter(|(layer, _)| locks >> layer & 1 == 0);
        let upgrades =
            [(Action::UpgradeSpawn, rules.spawn_upgrade_price()), (Action::Expand, rules.expansion_price())];
        let upgrade =
            upgrades.into_iter().find(|(_, price)| rules.wallet.covers(*price)).map(|(action, _)| action);
        let pair = || {
            let twin = |item: Item| site.items.iter().find(|&&other| item.matches(other));
            free().find_map(|(_, item)| Some(merge(rules, item.id, twin(item)?.id)))
        };
        let rescue = || {
            let (_, item) = free().find(|&(layer, _)| site.is_covered(layer))?;
            let to = site
                .tiles()
                .find(|&corner| corner != item.corner && site.accepts(Item { corner, ..item }))?;
            Some(Action::Move { item: item.id, to: to.as_i8vec2().into() })
        };
        let action = upgrade.or_else(pair).or_else(rescue).unwrap_or(Action::Buy);
        rules.apply(action);
        buys += rules.events().drain(..).filter(|event| matches!(event, Event::Bought(_))).count() as u32;
        rules.elapse(500_000);
    }
    panic!("the bot is stuck at {}", rules.state());
}

#[test]
fn a_bot_builds_the_mansion_in_about_360_buys() {
    let buys = bot_wins(&mut Rules::new(PLAIN, 0));
    assert!((300..=450).contains(&buys), "{buys}");
}

/// The planks that it is made of.
fn worth(rules: &Rules) -> u64 {
    rules.site.items.iter().map(|item| 1 << item.level).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn nothing_is_lost_copied_out_of_bounds_or_stuck_for_good(
        side in 3..=7,
        spawn_level in 1..=6u8,
        moves in prop::collection::vec((0..16, any::<[usize; 2]>(), [-1..8i8, -1..8i8]), 0..400),
    ) {
        let mut rules = Rules::new(Tuning { starting_side: side, starting_spawn_level: spawn_level, ..PLAIN }, 0);
        for (kind, picks, to) in moves {
            let items = &rules.site.items;
            let [item, other] = picks.map(|pick| items.get(pick % items.len().max(1)).copied());
            let twin = item.and_then(|item| items.iter().copied().find(|&twin| item.matches(twin)));
            let action = match (kind, item, if kind == 9 { other } else { twin }) {
                (0, ..) => Action::UpgradeSpawn,
                (1, ..) => Action::Expand,
                (2..=4, Some(item), _) => Action::Move { item: item.id, to },
                (5..=9, Some(item), Some(onto)) => merge(&rules, item.id, onto.id),
                _ => Action::Buy,
            };
            let before = rules.clone();
            rules.apply(action);
            rules.elapse(40_000);
            let added = rules.events().drain(..).map(|event| match event {
                Event::Bought(item) => 1 << item.level,
                Event::Promoted(item) => (1 << item.level) - (1 << before.site.find(item.id).unwrap().level),
                _ => 0,
            });
            prop_assert_eq!(worth(&before) + added.sum::<u64>(), worth(&rules));
            for (layer, &item) in rules.site.items.iter().enumerate() {
                prop_assert!(rules.site.contains(item) && item.level >= rules.spawn_level);
                prop_assert!(item.size() > 1 || !rules.site.is_covering(layer));
            }
        }
        bot_wins(&mut rules);
    }
}
