//! A host's commands, and the events that it gets.

use serde_json::{Value, json};

use super::*;

impl App {
    fn command(&mut self, command: &str, value: Value) -> Value {
        self.host_command(0, &json!(command), &value).unwrap()
    }

    fn events(&mut self) -> Vec<&'static str> {
        let names = self.take_host_events().into_iter().map(|(name, _)| name).collect();
        self.take_screen();
        names
    }
}

#[test]
fn every_game_starts_pauses_resumes_and_restarts() {
    let mut app = open(true);
    for game in GAMES {
        app.command("game", json!(game.id));
        app.command("resume", Value::Null);
        assert_eq!((app.get("game"), app.card()), (json!(game.id), Some("start")));
        app.command("start", Value::Null);
        let fresh = app.get("hash");
        for (command, running) in [("pause", false), ("pause", false), ("resume", true), ("resume", true)] {
            app.command(command, Value::Null);
            assert_eq!(app.get("running"), running, "{} {command}", game.id);
        }
        for (key, command) in app.game_keys().iter().flat_map(|key| [(key, "keydown"), (key, "keyup")]) {
            app.command(command, json!(key));
            app.tick(0.1);
        }
        app.drag([0, 0], [1, 1]);
        assert_ne!(app.get("hash"), fresh, "{}", game.id);
        app.command("restart", Value::Null);
        assert_eq!((app.get("hash"), app.card()), (fresh, None), "{}", game.id);
    }
}

#[test]
fn events_wait_for_a_host_and_come_once() {
    let mut app = playing(true);
    app.press(&[" "]);
    assert_eq!(app.events(), [""; 0]);
    app.command("getState", Value::Null);
    app.press(&[" "; 20]);
    assert_eq!(app.events(), ["score", "gameover", "save"]);
    app.tick(2.0);
    assert_eq!(app.events(), [""; 0]);

    app.command("game", json!("2048"));
    app.command("start", Value::Null);
    assert_eq!(app.events(), [""; 0]);
    app.call("setBoard", json!([[[1024, 1024, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]));
    app.press(&["ArrowLeft"]);
    assert_eq!(app.take_host_events(), [("score", json!(2048)), ("win", json!(2048))]);
}

#[test]
fn a_save_goes_to_the_host_and_comes_back() {
    let mut app = App::started("2048", 1);
    app.command("getState", Value::Null);
    app.play_at_random(1, 60);
    assert!(app.events().contains(&"save"));
    let (best, save) = (app.get("best"), app.command("exportSave", Value::Null));
    let hash = app.get("hash");

    let mut later = App::started("2048", 1);
    later.command("importSave", save.clone());
    assert_eq!(later.get("hash"), hash);
    assert_eq!((later.get("best"), later.command("exportSave", Value::Null)), (best, save));
}

#[test]
fn a_host_with_a_newer_save_is_never_sent_one_to_replace_it() {
    let mut app = playing(true);
    app.host_command(0, &json!("importSave"), &json!({ "squishboxSave": 3 })).unwrap_err();
    app.press(&[" "]);
    assert_eq!(app.events(), ["score"]);
}

#[test]
fn a_bad_command_gets_an_error_that_names_its_fault_and_changes_nothing() {
    let mut app = playing(true);
    app.cx.store.set("muted", 0);
    let before = (app.call("getState", json!([])), SaveFile::export(&app.cx.store));
    for (command, value, named) in [
        (json!("setBoard"), Value::Null, "command must be"),
        (json!(["start"]), Value::Null, "command must be"),
        (json!("keydown"), json!(37), "event.key"),
        (json!("mute"), json!("yes"), "true or false"),
        (json!("game"), json!({}), "jelly"),
        (json!("seek"), json!(1), "demo=1"),
        (json!("openReplay"), json!("{"), "cut off"),
        (json!("importSave"), json!("junk"), "not a Squishbox save"),
        (json!("importSave"), json!({ "squishboxSave": 3 }), "newer"),
        (json!("importSave"), json!({ "squishboxSave": 1, "numbers": { "muted": -1 } }), "damaged"),
    ] {
        let problem = app.host_command(0, &command, &value).unwrap_err();
        assert!(problem.contains(named), "{problem}");
        assert_eq!((app.call("getState", json!([])), SaveFile::export(&app.cx.store)), before);
    }
}

#[test]
fn a_demo_keeps_real_time_at_any_frame_rate_until_a_host_seeks() {
    for frame_us in [4_167, 16_667, 700_000, 9_300_000] {
        let mut app = App::new(&AppOptions { demo: true, ..AppOptions::default() }, Platform::default());
        (0..=3).for_each(|frame| assert!(app.frame(frame * frame_us)));
        assert_eq!(app.get("time"), (3 * frame_us % 4_000_000) as f64 / 1e6);
        app.command("seek", json!(-0.5));
        app.command("game", json!("2048"));
        app.frame(60 * SECOND_US);
        assert_eq!((app.get("time"), app.get("game")), (json!(3.5), json!("2048")));
    }
}

fn saves_after(app: &mut App, now_us: u64, command: &str, value: Value) -> Vec<Value> {
    app.host_command(now_us, &json!(command), &value).unwrap();
    app.take_host_events().into_iter().filter(|event| event.0 == "save").map(|event| event.1).collect()
}

#[test]
fn a_command_that_changes_nothing_sends_no_save() {
    let mut store = Store::default();
    store.set("mansion.edit.spawnLevel", 6);
    let options = AppOptions { game: Entry::find("mansion").unwrap(), ..AppOptions::default() };
    let mut app = App::new(&options, Platform { store, ..Platform::default() });
    saves_after(&mut app, 0, "start", Value::Null);
    assert_eq!(saves_after(&mut app, 0, "keydown", json!("b")).len(), 1);
    // Income comes in between any two of them.
    for (now_us, command) in (1..100).zip(["getState", "getReplay", "exportSave"].into_iter().cycle()) {
        assert_eq!(saves_after(&mut app, now_us * 1000, command, Value::Null).len(), 0, "{command}");
    }
}

#[test]
fn a_merged_save_brings_another_windows_game_and_lowers_no_best() {
    let [mut first, mut second] = [1, 2].map(|seed| App::started("2048", seed));
    saves_after(&mut first, 0, "importSave", json!({ "squishboxSave": 1, "numbers": { "jelly.best": 900 } }));
    saves_after(&mut second, 0, "importSave", json!({ "squishboxSave": 1, "numbers": { "jelly.best": 20 } }));
    second.call("start", json!([]));
    second.play_at_random(1, 20);
    let theirs = second.host_command(0, &json!("exportSave"), &Value::Null).unwrap();
    let merged = saves_after(&mut first, 0, "mergeSave", theirs).remove(0);
    assert_eq!((first.get("hash"), first.cx.store.number("jelly.best")), (second.get("hash"), 900));
    // The two then agree, and neither has anything to send back.
    assert_eq!(saves_after(&mut second, 0, "mergeSave", merged).len(), 0);
    assert_eq!((second.card(), second.cx.store.number("jelly.best")), (None, 900));
}

#[test]
fn a_save_that_crossed_with_a_move_does_not_undo_it() {
    for (now_us, moves) in [(900_000, 1), (1_100_000, 0)] {
        let mut app = App::opened("2048", 1, Store::default());
        saves_after(&mut app, 0, "start", Value::Null);
        saves_after(&mut app, 0, "keydown", json!("a"));
        let sent_back = saves_after(&mut app, now_us, "mergeSave", json!({ "squishboxSave": 1 }));
        assert_eq!((app.get("moves"), sent_back.len()), (json!(moves), moves));
    }
}

#[test]
fn the_host_hears_of_a_game_that_the_player_chooses() {
    let mut app = App::opened("2048", 1, Store::default());
    app.host_command(0, &json!("game"), &json!("clay")).unwrap();
    assert_eq!(app.take_host_events(), []);
    app.click("jelly");
    assert_eq!(app.take_host_events(), [("game", json!("jelly"))]);
}
