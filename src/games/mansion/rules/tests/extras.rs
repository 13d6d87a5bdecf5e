//! Orders and the grounds.

use super::*;
use crate::game::merge::MergeRules;
use crate::game::merge::pace::Bot;

fn with(features: &[Feature], items: &[(u8, i32, i32)]) -> Rules {
    let mut rules = site(7, items);
    (rules.wallet, rules.spawn_level) = (Wallet::holding(1_000_000), 6);
    features.iter().for_each(|&feature| rules.apply(Action::Landscape(feature)));
    rules
}

fn levels(rules: &Rules) -> Vec<u8> {
    rules.site.items.iter().map(|item| item.level).collect()
}

#[test]
fn the_lawn_the_lamps_and_each_tree_raise_the_income_and_none_is_sold_twice() {
    use Feature::{Lamps, Lawn, Tree};
    let rules = with(&[Lawn, Lawn, Lamps, Tree, Tree], &[(12, 0, 0)]);
    assert_eq!(rules.state()["grounds"], json!(["lawn", "lamps", "tree", "tree"]));
    assert_eq!((rules.income(), rules.wallet.money()), (241 * 156, 1_000_000 - 3000 - 27_000 - 500 - 1500));
}

#[test]
fn paths_bring_two_pieces_and_gates_merge_them_where_the_cabin_would_cover_nothing() {
    let bought = |features: &[Feature], items: &[(u8, i32, i32)]| {
        let mut rules = with(features, items);
        rules.apply(Action::Buy);
        levels(&rules)
    };
    assert_eq!(bought(&[Feature::Paths], &[]), [6, 6]);
    assert_eq!(bought(&[Feature::Gates], &[(6, 0, 0)]), [7]);
    assert_eq!(bought(&[Feature::Paths, Feature::Gates], &[]), [7]);
    assert_eq!(bought(&[Feature::Gates], &[(6, 0, 0), (8, 1, 1)]), [6, 8, 6]);
}

#[test]
fn the_pond_and_the_fountain_skip_their_own_levels_as_often_as_they_say() {
    let skips = |feature, level| {
        let mut rules = with(&[feature], &[]);
        let has_skipped = |_: &u32| {
            rules.set_board([(level, ivec2(0, 0)), (level, ivec2(4, 4))]);
            rules.apply(merge(&rules, rules.last_id - 1, rules.last_id));
            levels(&rules) == [level + 2]
        };
        (0..1000).filter(has_skipped).count()
    };
    assert!(
        (210..290).contains(&skips(Feature::Pond, 6)) && (160..240).contains(&skips(Feature::Fountain, 10))
    );
    let never = [(Feature::Pond, 5), (Feature::Pond, 7), (Feature::Fountain, 6), (Feature::Fountain, 11)];
    assert_eq!(never.map(|(feature, level)| skips(feature, level)), [0; 4]);
}

#[test]
fn an_order_takes_its_buildings_and_pays_150_seconds_of_their_income_and_half_again_with_hedges() {
    let mut rules = with(&[Feature::Hedges], &[(11, 0, 0), (11, 4, 4)]);
    rules.elapse(15_000_000);
    rules.apply(merge(&rules, 1, 2));
    let wanted: Vec<_> = rules.order().unwrap().order.levels().collect();
    rules.set_board([12].iter().chain(&wanted).zip(0..).map(|(&level, place)| (level, ivec2(2 * place, 0))));
    let before = rules.wallet.money();
    rules.apply(Action::HandOver);
    let pay: u64 = wanted.iter().map(|&level| 225 * INCOMES[usize::from(level) - 1]).sum();
    assert_eq!((levels(&rules), rules.wallet.money() - before, rules.order()), (vec![12], pay, None));
}

#[test]
fn a_spawn_upgrade_raises_an_order_that_could_no_longer_be_filled() {
    let mut rules = site(3, &[(3, 0, 0), (3, 1, 1)]);
    rules.elapse(15_000_000);
    rules.apply(merge(&rules, 1, 2));
    rules.wallet = Wallet::holding(1000);
    (0..3).for_each(|_| rules.apply(Action::UpgradeSpawn));
    assert!(rules.order().unwrap().order.levels().all(|level| level == 4));
}

#[test]
fn a_checkpoint_holds_a_finished_estate_and_refuses_what_could_not_be() {
    let mut rules = Rules::new(PLAIN, 3);
    Bot::Cheapest.play(&mut rules);
    let restore = |json| Rules::new(PLAIN, 3).restore(serde_json::from_value(json).unwrap());
    let snapshot = json!(rules.snapshot());
    assert_eq!(restore(snapshot.clone()), Ok(rules));
    for (path, value) in
        [("/grounds/0", 2), ("/grounds/7", 13), ("/tally/counts/5", 0), ("/orders/untilNextUs", 41_000_000)]
    {
        let mut broken = snapshot.clone();
        *broken["extras"].pointer_mut(path).unwrap() = value.into();
        assert!(restore(broken).is_err(), "{path}");
    }
}
