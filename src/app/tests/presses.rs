//! Every press ends, and belongs to what was under it as it began.

use glam::vec2;

use super::tab::{Tab, button};
use super::*;
use crate::input::{Phase, Target};

const HERE: Vec2 = vec2(200.0, 200.0);
const FAR: Vec2 = vec2(500.0, 600.0);

fn playing(game: &str) -> Tab {
    let mut tab = Tab::new(&format!("game={game}&seed=1"));
    tab.call("start", json!([]));
    tab
}

fn pause_button(tab: &mut Tab) -> Target {
    button(tab.screen().hud.buttons().find(|button| button.command == Command::Pause).unwrap().id)
}

#[test]
fn a_finger_moves_a_slider_by_a_tap_or_along_it_and_never_as_it_scrolls() {
    let wobble = Target::Slider("wobble".into(), [100.0, 300.0]);
    for game in GAMES {
        let mut tab = Tab::new(&format!("game={}", game.id));
        tab.click("settings");
        tab.stroke(&wobble, &[vec2(110.0, 400.0), vec2(112.0, 390.0), vec2(160.0, 380.0)]);
        tab.finger(1, Phase::Down, vec2(110.0, 400.0), &wobble);
        tab.finger(1, Phase::Cancel, Vec2::ZERO, &wobble);
        assert_eq!(tab.storage.read("setting.wobble"), None, "{}", game.id);
        tab.stroke(&wobble, &[vec2(110.0, 400.0), vec2(130.0, 402.0), vec2(161.0, 450.0)]);
        assert_eq!(tab.storage.read("setting.wobble").unwrap(), "30");
        tab.tap(&wobble, vec2(250.0, 400.0));
        assert_eq!(tab.storage.read("setting.wobble").unwrap(), "75");
    }
}

#[test]
fn a_tap_presses_a_button_while_other_fingers_rest_and_a_swipe_never_does() {
    for game in GAMES {
        let mut tab = playing(game.id);
        let pause = pause_button(&mut tab);
        tab.stroke(&pause, &[HERE, HERE + vec2(30.0, 0.0), HERE]);
        assert_eq!(tab.card(), None, "{}", game.id);
        tab.finger(1, Phase::Down, Vec2::ONE, &Target::Board);
        let held = tab.screen().hud.buttons().find(|button| button.can_be_held).map(|held| button(held.id));
        held.iter().for_each(|held| tab.finger(2, Phase::Down, FAR, held));
        tab.stroke(&pause, &[HERE, HERE + 7.0]);
        assert_eq!(tab.card(), Some("pause"), "{}", game.id);
    }
}

#[test]
fn a_finger_that_was_down_as_a_card_opened_presses_nothing() {
    for game in GAMES {
        let mut tab = playing(game.id);
        let pause = pause_button(&mut tab);
        tab.finger(1, Phase::Down, HERE, &pause);
        tab.press(&["p"]);
        tab.finger(1, Phase::Up, HERE, &pause);
        assert_eq!(tab.card(), Some("pause"), "{}", game.id);
    }
}

#[test]
fn the_second_tap_of_a_double_tap_does_not_reach_what_the_first_uncovered() {
    for (game, target) in GAMES.iter().flat_map(|game| [(game, button("play")), (game, Target::Board)]) {
        let mut tab = Tab::new(&format!("game={}", game.id));
        tab.click("settings");
        tab.tap(&button("done"), HERE);
        // However long the tapping goes on.
        for _ in 0..5 {
            tab.now_us += 390_000;
            tab.tap(&target, HERE + 27.0);
            assert_eq!(tab.card(), Some("start"), "{}", game.id);
        }
        tab.now_us += 410_000;
        tab.tap(&button("play"), HERE + 27.0);
        assert_eq!(tab.card(), None, "{}", game.id);
    }
}

#[test]
fn a_quick_tap_counts_if_it_is_elsewhere_or_on_the_same_screen_or_on_the_same_tool() {
    let mut tab = playing("jelly");
    for card in [Some("pause"), None, Some("pause")] {
        tab.tap(&button("pause"), HERE);
        assert_eq!(tab.card(), card);
    }
    tab.tap(&button("resume"), HERE + vec2(41.0, 0.0));
    let before = tab.actions();
    (0..3).for_each(|_| tab.tap(&button("pad-turn"), FAR));
    assert_eq!(tab.actions(), before + 3);
}

#[test]
fn tapping_drop_through_a_top_out_does_not_press_the_result() {
    let mut tab = playing("jelly");
    for _ in 0..40 {
        let under_finger = if tab.card().is_some() { "new-game" } else { "pad-drop" };
        tab.tap(&button(under_finger), FAR);
        tab.now_us += 150_000;
        tab.advance(150_000, 1);
    }
    assert_eq!(tab.card(), Some("gameover"));
}

#[test]
fn a_double_tap_on_keep_squishing_keeps_the_win() {
    let mut tab = playing("clay");
    tab.call("setBoard", json!([[[1024, 1024, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]));
    tab.press(&["a"]);
    tab.tick(1.0);
    ["resume", "undo"].into_iter().for_each(|id| tab.tap(&button(id), HERE));
    assert_eq!((tab.card(), tab.get("score")), (None, json!(2048)));
}

#[test]
fn a_finger_that_wobbles_is_still_a_tap() {
    for wobble_px in [7.0, 12.0, 20.0] {
        let wobbly_tap = |tab: &mut Tab, cell: [i32; 2]| {
            let at_px = tab.centre(cell);
            tab.stroke(&Target::Board, &[at_px, at_px + vec2(wobble_px, 0.0)]);
        };
        let mut jelly = playing("jelly");
        jelly.call("spawn", json!(["T"]));
        wobbly_tap(&mut jelly, [4, 10]);
        assert_eq!(jelly.get("piece")["rotation"], 1, "{wobble_px}");

        for (game, key) in [("cars", "board"), ("mansion", "board")] {
            let mut tab = playing(game);
            let cells = if game == "cars" {
                tab.call("setBoard", json!([[[1, 1, 0], [0, 0, 0], [0, 0, 0]]]));
                [[0, 0], [1, 0]]
            } else {
                tab.press(&[" ", " "]);
                [[2, 2], [1, 2]]
            };
            tab.tick(2.0);
            let before = tab.get(key);
            wobbly_tap(&mut tab, cells[0]);
            assert_eq!(tab.get("picked"), json!(cells[0]), "{game} {wobble_px}");
            wobbly_tap(&mut tab, cells[1]);
            assert_ne!(tab.get(key), before, "{game} {wobble_px}");
        }
    }
}

#[test]
fn a_swipe_or_one_of_its_keys_starts_every_game_and_does_nothing_else() {
    for game in GAMES {
        let untouched = playing(game.id).get("hash");
        for target in [Some(Target::Board), Some(Target::Card), Some(button("settings")), None] {
            let mut tab = Tab::new(&format!("game={}&seed=1", game.id));
            match &target {
                Some(target) => tab.stroke(target, &[HERE, HERE + vec2(30.0, 0.0), HERE + vec2(90.0, 0.0)]),
                None => tab.press(&["ArrowLeft"]),
            }
            assert_eq!((tab.card(), tab.get("hash")), (None, untouched.clone()), "{} {target:?}", game.id);
        }
    }
}

#[test]
fn forty_quick_moves_are_all_played() {
    for game in ["clay", "2048"] {
        let [quick, slow] = [100_000, 400_000].map(|gap_us| {
            let mut tab = playing(game);
            for key in ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"].repeat(10) {
                tab.press(&[key]);
                tab.advance(gap_us, 1);
            }
            tab.tick(1.0);
            (tab.actions(), tab.get("hash"))
        });
        assert_eq!((quick.0, &quick.1), (40, &slow.1), "{game}");
    }
}

#[test]
fn command_lets_go_of_every_key_since_macos_will_not() {
    let mut tab = playing("jelly");
    tab.key(0, "ArrowDown", "ArrowDown", true);
    tab.key(0, "MetaLeft", "Meta", true);
    tab.key(0, "MetaLeft", "Meta", false);
    tab.tick(10.0);
    assert_eq!(tab.get("board")[19], "..........");
}

#[test]
fn keys_work_in_a_russian_layout_and_under_shift() {
    let mut tab = playing("jelly");
    let turn = |tab: &mut Tab, code, name| {
        [true, false].into_iter().for_each(|down| _ = tab.key(0, code, name, down));
        tab.get("piece")["rotation"].clone()
    };
    tab.call("spawn", json!(["T"]));
    assert_eq!(turn(&mut tab, "KeyZ", "\u{44f}"), 3);

    tab.clicks(&["pause", "settings"]);
    tab.input(0, Input::Edit { id: "key-back", text: "0" });
    tab.key(0, "Comma", ",", true);
    tab.clicks(&["done", "resume"]);
    tab.key(0, "ShiftLeft", "Shift", true);
    tab.call("spawn", json!(["T"]));
    assert_eq!(turn(&mut tab, "Comma", "<"), 3);
}

#[test]
fn cinema_says_the_way_back() {
    let mut tab = playing("jelly");
    tab.press(&["v"]);
    assert_eq!((tab.toasts(), tab.screen().hud.stats), (vec!["Press V to come back".into()], vec![]));
    tab.tick(2.0);
    assert_eq!(tab.toasts(), [""; 0]);
}
