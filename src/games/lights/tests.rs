//! What is particular to Lights Out. The tests in `app/tests` check the rest for every game in the list.

use serde_json::json;

use super::rules::{Action, LAMPS, Rules, cell};
use crate::app::App;
use crate::rules::Ruleset;

/// The order of presses does not matter, so every set of lamps is tried.
fn solution(seed: u64) -> Vec<u8> {
    let sets = (0..1 << LAMPS).map(|set| (0..LAMPS as u8).filter(|lamp| set >> lamp & 1 == 1).collect());
    let solves = |lamps: &Vec<u8>| {
        let mut rules = Rules::deal(seed);
        lamps.iter().for_each(|&lamp| rules.apply(Action::Press(lamp)));
        rules.status().has_won
    };
    sets.filter(solves).min_by_key(Vec::len).expect("every deal can be solved")
}

#[test]
fn a_corner_flips_three_lamps_and_a_lamp_off_the_board_flips_none() {
    let mut rules = Rules::deal(3);
    let before = rules.is_lit;
    rules.apply(Action::Press(0));
    rules.apply(Action::Press(9));
    let flipped: Vec<_> = (0..LAMPS).filter(|&lamp| rules.is_lit[lamp] != before[lamp]).collect();
    assert_eq!((flipped, rules.presses), (vec![0, 1, 3], 1));
}

#[test]
fn tapping_the_solution_ends_the_game_with_the_top_score() {
    let mut app = App::started("lights", 3);
    for lamp in solution(3) {
        let place = cell(lamp.into()).into();
        app.drag(place, place);
    }
    app.tick(1.0);
    assert_eq!((app.get("card"), app.get("score")), (json!("gameover"), json!(100)));
    app.press(&["Enter"]);
    assert_eq!((app.get("presses"), app.stat("best")), (json!(0), "100".into()));
}
