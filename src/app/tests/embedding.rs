//! A host's commands, and the events that it gets.

use serde_json::{Value, json};

use super::*;

impl App {
    fn command(&mut self, command: &str, value: Value) -> Value {
        self.host_command(0, &json!(command), &value).unwrap()
    }

    fn events(&mut self) -> Vec<Value> {
        let names = self.take_host_events().into_iter().map(|event| event["event"].clone()).collect();
        self.take_screen();
        names
    }

    /// Each event but the saves, as its name and its value.
    fn news(&mut self) -> Vec<String> {
        let events = self.take_host_events().into_iter().filter(|event| event["event"] != "save");
        events.map(|event| format!("{} {}", event["event"], event["value"]).replace('"', "")).collect()
    }

    fn run_id(&mut self) -> Value {
        self.run().event("", 0)["run"].clone()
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
    assert_eq!(app.news(), ["play null"]);
    app.press(&[" "; 20]);
    assert_eq!(app.events(), ["stop", "score", "gameover", "save"]);
    app.tick(2.0);
    assert_eq!(app.events(), [""; 0]);

    app.command("game", json!("2048"));
    app.command("start", Value::Null);
    assert_eq!(app.news(), ["game 2048", "play null", "score 0"]);
    app.call("setBoard", json!([[[1024, 1024, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]));
    app.press(&["ArrowLeft"]);
    assert_eq!(app.news(), ["score 2048", "win 2048"]);
}

#[test]
fn a_save_goes_to_the_host_and_comes_back() {
    let mut app = App::started("2048", 1);
    app.command("getState", Value::Null);
    app.play_at_random(1, 60);
    assert!(app.events().contains(&json!("save")));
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
    assert_eq!(app.events(), ["play", "score"]);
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
    let saves = app.take_host_events().into_iter().filter(|event| event["event"] == "save");
    saves.map(|event| event["value"].clone()).collect()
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
fn a_switch_or_an_import_is_followed_by_its_score() {
    let mut app = App::started("2048", 1);
    app.play_at_random(1, 60);
    app.call("start", json!([]));
    let (save, score) = (app.command("exportSave", Value::Null), format!("score {}", app.get("score")));
    app.news();
    app.command("game", json!("clay"));
    let games: Vec<_> =
        app.take_host_events().iter().map(|event| json!([event["event"], event["game"]])).collect();
    assert_eq!(json!(games[..3]), json!([["stop", "2048"], ["game", "clay"], ["score", "clay"]]));
    app.click("2048");
    assert_eq!(app.news(), ["game 2048", &score]);
    app.command("importSave", save);
    assert_eq!(app.news(), [score]);
}

#[test]
fn play_and_stop_take_turns_whatever_ends_play() {
    for game in GAMES {
        let mut app = App::opened(game.id, 1, Store::default());
        let mut playing = None;
        app.command("getState", Value::Null);
        for turn in 0..150 {
            match turn % 25 {
                3 => drop(app.command("restart", Value::Null)),
                9 => drop(app.input(0, Input::Blur { hidden: true })),
                14 => {
                    let replay = app.call("getReplay", json!([]));
                    app.command("openReplay", replay);
                }
                0 | 11 | 15 => drop(app.command("start", Value::Null)),
                20 => app.press(&["Escape"]),
                _ => app.play_at_random(turn, 1),
            }
            for event in app.take_host_events() {
                match event["event"].as_str() {
                    Some("play") => assert_eq!(playing.replace(event["run"].clone()), None),
                    Some("stop") => assert_eq!(playing.take(), Some(event["run"].clone())),
                    _ => {}
                }
            }
            let is_playing = app.get("running") == true && app.get("time").is_null();
            assert_eq!(playing, is_playing.then(|| app.run_id()), "{} {turn}", game.id);
        }
    }
}

#[test]
fn a_run_keeps_its_id_over_a_reload_and_the_next_has_another_even_with_one_seed() {
    for query in GAMES.iter().flat_map(|game| ["", "&seed=5"].map(|seed| format!("game={}{seed}", game.id))) {
        let mut tab = tab::Tab::new(&query);
        tab.make_progress();
        let first = tab.run_id();
        tab.input(0, Input::Blur { hidden: true });
        let mut later = tab.visit(&query);
        assert_eq!(later.run_id(), first, "{query}");
        later.command("restart", Value::Null);
        assert_ne!(later.run_id(), first, "{query}");
        let mut other_player = tab::Tab::new("").visit(&query);
        assert_ne!(other_player.run_id(), first, "{query}");
    }
}

#[test]
fn a_result_has_a_replay_that_gives_it_and_is_final_once_it_cannot_be_undone() {
    let mut tab = tab::Tab::new("game=clay&seed=2");
    tab.command("start", Value::Null);
    let mut results = Vec::new();
    for _ in 0..4 {
        tab.take_host_events();
        tab.slide_until("gameover");
        let events = tab.take_host_events();
        let result = events.into_iter().find(|event| event["event"] == "gameover").unwrap();
        let replay = CheckedReplay::read(result["replay"].as_str().unwrap().as_bytes()).unwrap();
        let state = replay.final_state();
        assert_eq!(
            [&state["score"], &state["hash"], &state["mode"]],
            ["value", "hash", "mode"].map(|name| &result[name])
        );
        assert_eq!(result["time"], (replay.replay.end_us / 1000) as f64 / 1e3);
        results.push(result);
        tab.press(&["z"]);
    }
    assert!(results.iter().all(|result| result["run"] == results[0]["run"] && result["game"] == "clay"));
    assert_eq!(
        results.iter().map(|result| &result["final"]).collect::<Vec<_>>(),
        [false, false, false, true]
    );
}
