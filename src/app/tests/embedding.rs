//! A host's commands, and the news that it gets.

use serde_json::{Value, json};

use super::*;
use crate::app::saves::Bundle;
use crate::game::GAMES;

impl App {
    fn order(&mut self, command: &str, value: Value) -> Value {
        self.command(0, &json!(command), &value).unwrap()
    }

    fn news(&mut self) -> Vec<&'static str> {
        let names = self.take_news().into_iter().map(|(name, _)| name).collect();
        self.take_screen();
        names
    }
}

#[test]
fn every_game_starts_pauses_resumes_and_restarts() {
    let mut app = open(true);
    for game in GAMES {
        app.order("game", json!(game.id));
        app.order("resume", Value::Null);
        assert_eq!((app.get("game"), app.card()), (json!(game.id), Some("start")));
        app.order("start", Value::Null);
        let fresh = app.get("hash");
        for (command, running) in [("pause", false), ("pause", false), ("resume", true), ("resume", true)] {
            app.order(command, Value::Null);
            assert_eq!(app.get("running"), running, "{} {command}", game.id);
        }
        for (key, command) in
            [" ", "ArrowLeft", "ArrowUp"].iter().flat_map(|key| [(key, "keydown"), (key, "keyup")])
        {
            app.order(command, json!(key));
            app.tick(0.1);
        }
        assert_ne!(app.get("hash"), fresh);
        app.order("restart", Value::Null);
        assert_eq!((app.get("hash"), app.card()), (fresh, None), "{}", game.id);
    }
}

#[test]
fn news_waits_for_a_host_and_comes_once() {
    let mut app = playing(true);
    app.press(&[" "]);
    assert_eq!(app.news(), [""; 0]);
    app.order("getState", Value::Null);
    app.press(&[" "; 20]);
    assert_eq!(app.news(), ["score", "gameover", "save"]);
    app.tick(2.0);
    assert_eq!(app.news(), [""; 0]);

    app.order("game", json!("2048"));
    app.order("start", Value::Null);
    assert_eq!(app.news(), [""; 0]);
    app.call("setBoard", json!([[[1024, 1024, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]));
    app.press(&["ArrowLeft"]);
    assert_eq!(app.take_news(), [("score", json!(2048)), ("win", json!(2048))]);
}

#[test]
fn a_save_goes_to_the_host_and_comes_back() {
    let mut app = App::started("2048", 1);
    app.order("getState", Value::Null);
    app.monkey_around(1, 60);
    assert!(app.news().contains(&"save"));
    let (best, save) = (app.get("best"), app.order("exportSave", Value::Null));
    let hash = app.get("hash");

    let mut later = App::started("2048", 1);
    later.order("importSave", save.clone());
    assert_eq!(later.get("hash"), hash);
    assert_eq!((later.get("best"), later.order("exportSave", Value::Null)), (best, save));
}

#[test]
fn a_host_with_a_newer_save_is_never_sent_one_to_replace_it() {
    let mut app = playing(true);
    app.command(0, &json!("importSave"), &json!({ "squishboxSave": 2 })).unwrap_err();
    app.press(&[" "]);
    assert_eq!(app.news(), ["score"]);
}

#[test]
fn a_bad_command_gets_an_error_that_names_its_fault_and_changes_nothing() {
    let mut app = playing(true);
    app.host.store.set("muted", 0);
    let before = (app.call("getState", json!([])), Bundle::export(&app.host.store));
    for (command, value, named) in [
        (json!("setBoard"), Value::Null, "command must be"),
        (json!(["start"]), Value::Null, "command must be"),
        (json!("keydown"), json!(37), "event.key"),
        (json!("mute"), json!("yes"), "true or false"),
        (json!("game"), json!({}), "jelly"),
        (json!("seek"), json!(1), "demo=1"),
        (json!("openReplay"), json!("{"), "cut off"),
        (json!("importSave"), json!("junk"), "not a whole Squishbox save"),
        (json!("importSave"), json!({ "squishboxSave": 2 }), "newer"),
        (json!("importSave"), json!({ "squishboxSave": 1, "numbers": { "muted": -1 } }), "damaged"),
    ] {
        let problem = app.command(0, &command, &value).unwrap_err();
        assert!(problem.contains(named), "{problem}");
        assert_eq!((app.call("getState", json!([])), Bundle::export(&app.host.store)), before);
    }
}

#[test]
fn a_demo_keeps_real_time_at_any_frame_rate_until_a_host_seeks() {
    for frame_us in [4_167, 16_667, 700_000, 9_300_000] {
        let mut app = App::new(&Options { demo: true, ..Options::default() }, Platform::default());
        (0..=3).for_each(|frame| assert!(app.frame(frame * frame_us)));
        assert_eq!(app.get("time"), (3 * frame_us % 4_000_000) as f64 / 1e6);
        app.order("seek", json!(-0.5));
        app.order("game", json!("2048"));
        app.frame(60 * SECOND_US);
        assert_eq!((app.get("time"), app.get("game")), (json!(3.5), json!("2048")));
    }
}
