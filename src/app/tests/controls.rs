//! The Settings card, remapped keys, gamepads, the cursor, and what is said to a screen reader.

use super::*;
use crate::games::{Drawer, GAMES, Store};
use crate::input::GamepadButton::{self, Down, East, Left, North, Right, South, Start, Up, West};
use crate::ui::{Widget, clock};

fn edit(app: &mut App, id: &str, text: &str) {
    assert!(app.input(0, Input::Edit { id, text }), "nothing took {id}");
}

/// From play, and back to whatever card the change leads to.
fn set(app: &mut App, settings: &[(&str, &str)]) {
    app.press(&["Escape"]);
    app.click("settings");
    settings.iter().for_each(|(id, text)| edit(app, id, text));
    app.click("back");
}

fn pad(app: &mut App, pressed: &[GamepadButton], stick: Vec2) {
    let mut pads = Gamepads::default();
    pads.add(|button| pressed.contains(&button), stick);
    app.gamepads(0, pads);
}

fn tap_buttons(app: &mut App, buttons: &[GamepadButton]) {
    for button in buttons {
        [&[*button][..], &[*button], &[]].into_iter().for_each(|pressed| pad(app, pressed, Vec2::ZERO));
    }
}

fn column(app: &mut App) -> i64 {
    app.get("piece")["cells"][0][0].as_i64().unwrap()
}

fn tap(app: &mut App, cell: [i32; 2]) {
    let at_px = app.centre(cell);
    app.drag_px(at_px, at_px);
}

fn said(app: &mut App, keys: &[&str]) -> String {
    app.screen();
    app.press(keys);
    app.screen().speech.trim_end().into()
}

#[test]
fn every_start_and_pause_card_leads_to_settings() {
    for game in GAMES {
        let mut app = App::opened(game.id, 1, Store::default());
        assert!(app.screen().card.unwrap().has_button("settings"), "{}", game.id);
        app.call("start", json!([]));
        app.press(&["Escape"]);
        let paused = app.screen().card.unwrap();
        assert!(paused.has_button("settings"), "{}", game.id);
        app.click("settings");
        app.press(&[" ", "n", "n"]);
        assert_eq!(app.card(), Some("settings"));
        app.press(&["Escape"]);
        assert_eq!(app.card(), Some(paused.id));
    }
}

#[test]
fn a_remapped_key_plays_and_is_remembered_and_the_old_one_rests() {
    let drawer = Drawer::default();
    let mut app = App::opened("jelly", 1, Store::on(drawer.clone()));
    app.click("settings");
    edit(&mut app, "key-left", "0");
    app.press(&["\u{424}", "Escape"]);

    let mut app = App::opened("jelly", 1, Store::on(drawer));
    let hints =
        app.screen().card.unwrap().widgets.into_iter().find(|widget| matches!(widget, Widget::Hints { .. }));
    assert!(matches!(hints, Some(Widget::Hints { keys, .. }) if keys[0].keys == ["\u{424}", "\u{2192}"]));
    app.press(&["ArrowLeft"]);
    let first = column(&mut app);
    app.press(&["ArrowLeft", "\u{444}"]);
    assert_eq!(column(&mut app), first - 1);

    app.press(&["Escape"]);
    ["settings", "reset-keys", "back", "resume"].into_iter().for_each(|id| app.click(id));
    app.press(&["ArrowLeft", "\u{444}"]);
    assert_eq!(column(&mut app), first - 2);
}

#[test]
fn shift_tab_chooses_no_key_and_starts_no_game() {
    let shift_tab = |app: &mut App| {
        [("Shift", true), ("Tab", true), ("Tab", false), ("Shift", false)]
            .map(|(name, down)| app.key(0, name, down))
    };
    let mut app = App::opened("jelly", 1, Store::default());
    shift_tab(&mut app);
    app.click("settings");
    edit(&mut app, "key-left", "0");
    shift_tab(&mut app);
    assert!(!app.is_listening_for_key());
    edit(&mut app, "key-left", "0");
    app.point(1, crate::input::Phase::Down, Vec2::ZERO);
    app.press(&["1", "Escape"]);
    assert_eq!((app.card(), app.host.store.keys().count()), (Some("start"), 0));

    app.click("settings");
    edit(&mut app, "key-mute", "0");
    app.press(&["Shift", "m", "Shift"]);
    assert!(app.is_muted(), "Shift alone is a key, and a remapped one works under a card");
}

#[test]
fn a_new_game_brings_the_cursor_back_onto_the_board() {
    let mut app = site(4, &[(1, 0, 0)]);
    app.press(&[["ArrowRight"; 4], ["ArrowDown"; 4], ["n", "n", "x", "x"]].concat());
    assert_eq!(app.get("cursor"), json!([2, 2]));
}

#[test]
fn a_press_that_is_meant_for_another_window_does_nothing() {
    let (mut app, mut pads) = (App::opened("jelly", 1, Store::default()), Gamepads::default());
    pads.add(|button| button == Start, Vec2::ZERO);
    pads.are_elsewhere = true;
    app.gamepads(0, pads);
    pad(&mut app, &[], Vec2::ZERO);
    assert_eq!(app.card(), Some("start"));
    tap_buttons(&mut app, &[Start, Start]);
    assert_eq!(app.card(), Some("paused"));
}

#[test]
fn enter_works_a_card_whatever_it_does_in_play() {
    let mut app = App::opened("2048", 1, Store::default());
    app.click("settings");
    edit(&mut app, "key-new-game", "0");
    app.press(&["Enter", "Escape", "x", "ArrowUp"]);
    app.tick(1.0);
    app.press(&["ArrowLeft", "Escape", "Enter"]);
    assert_eq!(app.card(), None);
    app.press(&["Enter"]);
    assert_eq!(app.card(), Some("ask-restart"));
}

#[test]
fn a_key_that_shift_renames_while_it_is_held_still_comes_up() {
    let mut app = App::opened("jelly", 1, Store::default());
    app.click("settings");
    edit(&mut app, "key-left", "1");
    app.press(&[",", "Escape", "x"]);
    let first = column(&mut app);
    app.key_at(0, "Comma", ",", true);
    app.key_at(0, "Comma", "<", false);
    app.tick(0.5);
    assert_eq!(column(&mut app), first - 1);
}

#[test]
fn a_replay_holds_the_handling_and_each_change_of_it() {
    let mut app = App::opened("jelly", 1, Store::default());
    app.click("settings");
    [("arr", "0"), ("softDrop", "4"), ("scoring", "1"), ("das", "nonsense")]
        .into_iter()
        .for_each(|(id, text)| edit(&mut app, id, text));
    app.click("back");
    app.call("start", json!([]));
    app.monkey_around(1, 12);
    set(&mut app, &[("das", "60")]);
    app.click("resume");
    app.monkey_around(2, 12);

    let text = app.call("getReplay", json!([])).as_str().unwrap().to_owned();
    let replay: serde_json::Value = serde_json::from_str(&text).unwrap();
    let handling = json!({ "dasMs": 170, "arrMs": 0, "softDrop": 0, "guardMs": 0 });
    assert_eq!(replay["settings"], json!({ "scoring": "modern", "handling": handling }));
    let end = Film::read(text.as_bytes()).unwrap().final_state;
    assert_eq!((&end["hash"], &end["handling"]["dasMs"]), (&app.get("hash"), &json!(60)));
}

#[test]
fn a_new_mode_asks_before_it_ends_a_game_and_has_a_best_of_its_own() {
    let drawer = Drawer::default();
    let mut app = App::opened("jelly", 1, Store::on(drawer.clone()));
    app.press(&["x", " "]);
    let score = app.get("score");
    set(&mut app, &[("mode", "2"), ("mode", "0")]);
    assert_eq!(app.card(), Some("paused"));
    app.click("resume");
    set(&mut app, &[("mode", "2"), ("scoring", "1")]);
    assert_eq!((app.card(), app.get("mode")), (Some("ask-restart"), json!("marathon")));
    app.click("confirm-restart");
    let stat = |app: &mut App, id| app.screen().stats.into_iter().find(|stat| stat.id == id).unwrap().value;
    assert_eq!([stat(&mut app, "time"), stat(&mut app, "best")], [clock(120_000_000), "0".into()]);
    app.press(&["ArrowDown"]);
    for side in ["ArrowLeft", "ArrowRight"] {
        app.press(&[side; 4]);
        app.tick(21.0);
    }
    app.tick(79.0);
    assert_eq!(
        (app.card(), app.get("won"), app.get("seconds")),
        (Some("game-over"), json!(true), json!(120.0))
    );
    let stored = |key: &str| drawer.contents.borrow()[key].clone();
    assert_eq!([stored("jelly.best"), stored("jelly.best.ultra.modern")], [score.to_string(), "1".into()]);
}

#[test]
fn a_save_carries_settings_and_only_betters_a_sprint_time() {
    let drawer = Drawer::default();
    let mut app = App::opened("jelly", 1, Store::on(drawer.clone()));
    app.host.store.set("jelly.fastest.sprint", 60_000);
    app.host.store.set("jelly.key-cinema.0", 113);
    let numbers = json!({ "jelly.fastest.sprint": 70_000, "jelly.fastest.sprint.modern": 9, "setting.volume": 50, "jelly.key-hard.0": 113 });
    app.open_file(Ok(json!({ "squishboxSave": 1, "numbers": numbers }).to_string().into_bytes()));
    app.click("import");
    app.press(&["x", "q"]);
    let times =
        ["", ".modern"].map(|scoring| app.host.store.number(&format!("jelly.fastest.sprint{scoring}")));
    assert_eq!((times, app.gain()), ([60_000, 9], 0.25));
    assert!(app.get("score").as_u64() > Some(0));
}

#[test]
fn with_no_wobble_nothing_squashes() {
    for (game, key, landed_seconds) in [("jelly", " ", 0.1), ("cars", " ", 0.0), ("mansion", " ", 0.0)] {
        let [lively, still] = ["100", "0"].map(|wobble| {
            let mut app = App::started(game, 1);
            set(&mut app, &[("wobble", wobble)]);
            app.click("resume");
            app.tick(0.6);
            app.press(&[key]);
            app.tick(landed_seconds);
            if game == "jelly" {
                app.call("spawn", json!(["O"]));
            }
            let wobbles = (0..40).map(|_| {
                app.tick(0.01);
                app.get("maxWobble").as_f64().unwrap()
            });
            wobbles.fold(0.0, f64::max)
        });
        assert!(lively > 0.04 && still < 0.001, "{game}: {lively} {still}");
    }
}

#[test]
fn with_no_wobble_clay_does_not_lean_on_a_wall() {
    let [lively, still] = ["100", "0"].map(|wobble| {
        let mut app = App::started("clay", 1);
        set(&mut app, &[("wobble", wobble)]);
        app.click("resume");
        app.call("setBoard", json!([[[2, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]));
        app.press(&["ArrowLeft"]);
        app.tick(0.03);
        app.get("maxWobble").as_f64().unwrap()
    });
    assert!(lively > 0.02 && still == 0.0, "{lively} {still}");
}

#[test]
fn one_press_of_a_pad_is_one_action_and_unplugging_it_pauses() {
    let mut app = App::opened("jelly", 1, Store::default());
    tap_buttons(&mut app, &[Start]);
    let first = column(&mut app);
    tap_buttons(&mut app, &[Left, Left, Right]);
    for x in [0.5, 0.7, 0.5, 0.9, 0.2] {
        pad(&mut app, &[], Vec2::new(-x, 0.3));
    }
    assert_eq!(column(&mut app), first - 2);
    tap_buttons(&mut app, &[Up, West]);
    assert_eq!(app.get("board").to_string().matches(char::is_alphabetic).count(), 4);
    assert!(app.get("hold").is_string());

    pad(&mut app, &[Right], Vec2::ZERO);
    app.gamepads(0, Gamepads::default());
    assert_eq!(app.card(), Some("paused"));
    tap_buttons(&mut app, &[Down, South]);
    let expected = [Request::MoveFocus(glam::IVec2::Y), Request::PressFocus { otherwise: Some("resume") }];
    assert_eq!(app.take_requests().collect::<Vec<_>>(), expected);
    let held_at = column(&mut app);
    tap_buttons(&mut app, &[East]);
    app.tick(0.5);
    assert_eq!((app.card(), column(&mut app)), (None, held_at));
}

fn cars() -> App {
    let mut app = App::started("cars", 1);
    app.call("setBoard", json!([[[1, 2, 1], [0, 0, 0], [0, 0, 3]]]));
    app
}

#[test]
fn cars_are_merged_refused_and_scrapped_by_pad() {
    let mut app = cars();
    tap_buttons(&mut app, &[South, Right, South]);
    assert_eq!((app.get("board")[0].clone(), app.get("picked")), (json!([1, 2, 1]), json!(null)));
    tap_buttons(&mut app, &[Right, Right, South, Left, East, Left, South, Right, Right, South]);
    assert_eq!(app.get("board")[0], json!([0, 2, 2]));
    tap_buttons(&mut app, &[South, GamepadButton::RightBumper, North]);
    assert_eq!((app.get("board")[0].clone(), app.card()), (json!([0, 2, 0]), Some("shop")));
}

#[test]
fn cars_are_merged_moved_and_scrapped_by_two_taps() {
    let mut app = cars();
    [[1, 0], [0, 0], [2, 0]].into_iter().for_each(|cell| tap(&mut app, cell));
    assert_eq!(app.get("board")[0], json!([0, 2, 2]));
    [[1, 0], [1, 0], [0, 1], [2, 2], [0, 2]].into_iter().for_each(|cell| tap(&mut app, cell));
    assert_eq!(app.get("board"), json!([[0, 2, 2], [0, 0, 0], [3, 0, 0]]));
    // A drag that starts on the picked car's match is a drag.
    tap(&mut app, [1, 0]);
    app.drag([2, 0], [2, 1]);
    tap(&mut app, [0, 2]);
    let bin = Vec2::from(["x", "y"].map(|axis| app.get("bin")[axis].as_f64().unwrap() as f32));
    app.drag_px(bin, bin);
    assert_eq!(app.get("board"), json!([[0, 2, 0], [0, 0, 2], [0, 0, 0]]));
}

fn site(expansions: usize, items: &[(u8, i32, i32)]) -> App {
    let mut app = App::started("mansion", 1);
    app.call("setMoney", json!([9000]));
    app.press(&vec!["e"; expansions]);
    let items: Vec<_> =
        items.iter().map(|(level, col, row)| json!({ "level": level, "col": col, "row": row })).collect();
    app.call("setBoard", json!([items]));
    app
}

fn items(app: &mut App) -> Vec<[i64; 3]> {
    let numbers = |item: &serde_json::Value| ["level", "col", "row"].map(|name| item[name].as_i64().unwrap());
    app.get("board").as_array().unwrap().iter().map(numbers).collect()
}

#[test]
fn the_cursor_frees_a_locked_building_and_merges_it() {
    let mut app = site(2, &[(1, 0, 0), (7, 0, 0), (7, 2, 2)]);
    assert!(
        said(&mut app, &["ArrowRight", "Enter"]).starts_with("level 7 Small Cabin, 2 by 2, row 1, column 2.")
    );
    assert_eq!(app.get("picked"), json!(null));
    app.press(&["ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]);
    app.press(&["ArrowLeft", "ArrowLeft", "Enter", "ArrowLeft", "Escape"]);
    assert_eq!((app.card(), app.get("cursor")), (None, json!([1, 0])));
    assert!(said(&mut app, &["Enter", "ArrowDown", "ArrowRight"]).contains("Match:"));
    app.press(&["Enter"]);
    assert_eq!(items(&mut app).iter().map(|item| item[0]).collect::<Vec<_>>(), [8, 1]);
}

#[test]
fn buildings_are_moved_and_merged_by_two_taps() {
    let mut app = site(4, &[(7, 0, 0), (2, 4, 0), (2, 4, 4)]);
    [[4, 0], [4, 4], [0, 0], [0, 4]].into_iter().for_each(|cell| tap(&mut app, cell));
    assert_eq!(items(&mut app), [[3, 4, 4], [7, 0, 3]]);
}

#[test]
fn on_a_site_that_pans_the_arrows_pan_until_enter_calls_the_cursor() {
    let mut app = site(8, &[]);
    app.press(&["ArrowRight"]);
    assert_eq!(app.get("cursor"), json!(null));
    app.press(&["Enter", "ArrowRight"]);
    assert_eq!(app.get("cursor"), json!([1, 0]));
}

#[test]
fn a_slide_is_told_with_the_board_after_it() {
    let mut app = App::started("clay", 1);
    app.call("setBoard", json!([[[0, 2, 0, 2], [-1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]));
    assert_eq!(
        said(&mut app, &["r"]),
        "Row 1: empty, 2, empty, 2. Row 2: wild, empty, empty, empty. Row 3: empty. Row 4: empty. Score 0."
    );
    let (words, spawn) = (said(&mut app, &["ArrowLeft"]), app.get("lastSpawn"));
    let [row, col] = ["row", "col"].map(|axis| spawn[axis].as_u64().unwrap() + 1);
    assert!(
        words.starts_with(&format!(
            "Left. Made 4. New {}, row {row}, column {col}. Row 1: 4, ",
            spawn["value"]
        )),
        "{words}"
    );
    assert!(said(&mut app, &["z"]).starts_with("Undone. Row 1: empty, 2"));
    app.call("setBoard", json!([[[2, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]));
    assert_eq!(said(&mut app, &["ArrowUp"]), "Up moves nothing.");
}

#[test]
fn the_cursor_tells_of_each_car_and_of_a_match() {
    let mut app = cars();
    assert!(
        said(&mut app, &["r"]).starts_with("Row 1: 1, 2, 1. Row 2: empty. Row 3: empty, empty, 3. 0 coins.")
    );
    assert!(said(&mut app, &["Enter"]).starts_with("Holding level 1 "));
    assert_eq!(said(&mut app, &["ArrowDown"]), "empty, row 2, column 1.");
    app.press(&["ArrowUp", "ArrowRight"]);
    assert!(said(&mut app, &["ArrowRight"]).starts_with("Match: level 1 "));
    assert!(said(&mut app, &["Enter"]).starts_with("Made level 2 "));
}
