//! The Settings card: remapped keys, handling, modes and comforts.

use super::controls::column;
use super::*;
use crate::ui::{Widget, clock};

fn edit(app: &mut App, id: &str, text: &str) {
    assert!(app.input(0, Input::Edit { id, text }), "nothing took {id}");
}

/// From play, and back to whatever card the change leads to.
fn set(app: &mut App, settings: &[(&str, &str)]) {
    app.press(&["Escape"]);
    app.click("settings");
    settings.iter().for_each(|(id, text)| edit(app, id, text));
    app.click("done");
}

#[test]
fn every_start_and_pause_card_leads_to_settings() {
    for game in GAMES {
        let mut app = App::opened(game.id, 1, Store::default());
        assert!(app.has_button("settings"), "{}", game.id);
        app.call("start", json!([]));
        app.press(&["Escape"]);
        assert!(app.has_button("settings"), "{}", game.id);
        app.click("settings");
        app.press(&[" ", "n", "n"]);
        assert_eq!(app.card(), Some("settings"));
        app.press(&["Escape"]);
        assert_eq!(app.card(), Some("pause"));
    }
}

#[test]
fn a_remapped_key_plays_and_is_remembered_and_the_old_one_rests() {
    let storage = MemoryStorage::default();
    let mut app = App::opened("jelly", 1, Store::on(storage.clone()));
    app.click("settings");
    edit(&mut app, "key-left", "0");
    app.press(&["\u{424}", "Escape"]);

    let mut app = App::opened("jelly", 1, Store::on(storage));
    let hints =
        app.screen().card.unwrap().widgets.into_iter().find(|widget| matches!(widget, Widget::Hints { .. }));
    assert!(matches!(hints, Some(Widget::Hints { keys, .. }) if keys[0].keys == ["\u{424}", "\u{2192}"]));
    app.press(&["ArrowLeft"]);
    let first = column(&mut app);
    app.press(&["ArrowLeft", "\u{444}"]);
    assert_eq!(column(&mut app), first - 1);

    app.press(&["Escape"]);
    ["settings", "reset-keys", "confirm-reset", "done", "resume"].into_iter().for_each(|id| app.click(id));
    app.press(&["ArrowLeft", "\u{444}"]);
    assert_eq!(column(&mut app), first - 2);
}

#[test]
fn shift_tab_chooses_no_key_and_starts_no_game() {
    let shift_tab = |app: &mut App| {
        [("Shift", true), ("Tab", true), ("Tab", false), ("Shift", false)]
            .map(|(name, down)| app.key(0, "", name, down))
    };
    let mut app = App::opened("jelly", 1, Store::default());
    shift_tab(&mut app);
    app.click("settings");
    edit(&mut app, "key-left", "0");
    shift_tab(&mut app);
    assert!(!app.is_capturing_key());
    edit(&mut app, "key-left", "0");
    app.point(1, crate::input::Phase::Down, Vec2::ZERO);
    app.press(&["1", "Escape"]);
    assert_eq!((app.card(), app.cx.store.keys().count()), (Some("start"), 0));

    app.click("settings");
    edit(&mut app, "key-mute", "0");
    app.press(&["Shift", "m", "Shift"]);
    assert!(app.cx.is_muted, "Shift alone is a key, and a remapped one works under a card");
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
    assert_eq!(app.card(), Some("confirm"));
}

#[test]
fn a_key_that_shift_renames_while_it_is_held_still_comes_up() {
    let mut app = App::opened("jelly", 1, Store::default());
    app.click("settings");
    edit(&mut app, "key-left", "1");
    app.press(&[",", "Escape", "x"]);
    let first = column(&mut app);
    app.key(0, "Comma", ",", true);
    app.key(0, "Comma", "<", false);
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
    app.click("done");
    assert_eq!(app.card(), Some("settings"), "a refused value holds it open");
    app.click("close");
    app.call("start", json!([]));
    app.play_at_random(1, 12);
    set(&mut app, &[("das", "60")]);
    app.click("resume");
    app.play_at_random(2, 12);

    let text = app.call("getReplay", json!([])).as_str().unwrap().to_owned();
    let replay: serde_json::Value = serde_json::from_str(&text).unwrap();
    let handling = json!({ "dasMs": 170, "arrMs": 0, "softDrop": 0, "guardMs": 0 });
    assert_eq!(replay["settings"], json!({ "scoring": "modern", "handling": handling }));
    let end = CheckedReplay::read(text.as_bytes()).unwrap().final_state();
    assert_eq!((&end["hash"], &end["handling"]["dasMs"]), (&app.get("hash"), &json!(60)));
}

#[test]
fn a_new_mode_asks_before_it_ends_a_game_and_has_a_best_of_its_own() {
    let storage = MemoryStorage::default();
    let mut app = App::opened("jelly", 1, Store::on(storage.clone()));
    app.press(&["x", " "]);
    let score = app.get("score");
    set(&mut app, &[("mode", "2"), ("mode", "0")]);
    assert_eq!(app.card(), Some("pause"));
    app.click("resume");
    set(&mut app, &[("mode", "2"), ("scoring", "1")]);
    assert_eq!((app.card(), app.get("mode")), (Some("confirm"), json!("marathon")));
    app.click("confirm-restart");
    assert_eq!([app.stat("time"), app.stat("best")], [clock(120_000_000), "0".into()]);
    app.tick(1.8);
    app.press(&["ArrowDown"]);
    for side in ["ArrowLeft", "ArrowRight"] {
        app.press(&[side; 4]);
        app.tick(21.0);
    }
    app.tick(79.0);
    assert_eq!(
        (app.card(), app.get("won"), app.get("seconds")),
        (Some("gameover"), json!(true), json!(120.0))
    );
    let stored = |key: &str| storage.contents.borrow()[key].clone();
    assert_eq!([stored("jelly.best"), stored("jelly.best.ultra.modern")], [score.to_string(), "1".into()]);
}

#[test]
fn a_save_carries_settings_and_only_betters_a_sprint_time() {
    let storage = MemoryStorage::default();
    let mut app = App::opened("jelly", 1, Store::on(storage.clone()));
    app.cx.store.set("jelly.fastest.sprint", 60_000);
    app.cx.store.set("jelly.key-cinema.0", 113);
    let numbers = json!({ "jelly.fastest.sprint": 70_000, "jelly.fastest.sprint.modern": 9, "setting.volume": 50, "jelly.key-hard.0": 113 });
    app.open_file(Ok(json!({ "squishboxSave": 1, "numbers": numbers }).to_string().into_bytes()));
    app.click("import");
    app.press(&["x", "q"]);
    let times = ["", ".modern"].map(|scoring| app.cx.store.number(&format!("jelly.fastest.sprint{scoring}")));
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
fn after_a_key_that_cannot_be_used_the_card_waits_for_another() {
    let mut app = playing(true);
    app.press(&["Escape"]);
    app.click("settings");
    edit(&mut app, "key-hold", "0");
    app.press(&["CapsLock", "h"]);
    app.click("done");
    app.press(&["Escape", "h"]);
    assert!(app.get("hold").is_string());
}

#[test]
fn ultra_says_why_it_needs_a_new_game_and_calls_out_its_last_seconds() {
    let mut app = playing(true);
    set(&mut app, &[("mode", "2")]);
    assert!(
        matches!(&app.screen().card.unwrap().widgets[2], Widget::Note(why) if why.contains("need a new game"))
    );
    app.click("confirm-restart");
    let mut heard = Vec::new();
    for _ in 0..120 {
        app.call("setBoard", json!([vec![".........."; 20]]));
        app.tick(1.0);
        heard.extend(app.toasts());
    }
    heard.dedup();
    assert_eq!(
        heard,
        ["Your last game is in the menu", "30 seconds left", "10 seconds left", "5 seconds left"]
    );
}
