//! What survives a reload, and what a bad save cannot do.

use serde_json::{Value, json};

use super::replays::tests_path;
use super::*;
use crate::app::saves::Bundle;
use crate::game::{Drawer, GAMES, Shelf, Store};

fn open_on(drawer: &Drawer, game: &str) -> App {
    App::opened(game, 1, Store::on(drawer.clone()))
}

fn played_on(drawer: &Drawer, game: &str) -> App {
    let mut app = open_on(drawer, game);
    app.call("start", json!([]));
    app.monkey_around(3, 40);
    app.call("start", json!([]));
    app
}

#[test]
fn every_game_comes_back_from_a_killed_run_and_its_replay_is_still_whole() {
    let drawer = Drawer::default();
    for game in GAMES {
        let mut app = played_on(&drawer, game.id);
        // Held keys are let go on resuming, and they are part of the hash.
        app.input(0, Input::Blur { hidden: false });
        let hash = app.get("hash");
        std::mem::forget(app);
        let mut next = open_on(&drawer, game.id);
        assert_eq!(next.card(), Some(if game.id == "jelly" { "paused" } else { "start" }));
        next.call("start", json!([]));
        assert_eq!((next.get("hash"), next.get("running")), (hash, json!(true)), "{}", game.id);
        next.monkey_around(4, 10);
        let replay = next.call("getReplay", json!([]));
        assert_eq!(
            Film::read(replay.as_str().unwrap().as_bytes()).unwrap().final_state["hash"],
            next.get("hash")
        );
    }
    assert!(drawer.read("jelly.best").is_some());
}

#[test]
fn an_action_is_saved_at_once_and_time_alone_each_second() {
    let drawer = Drawer::default();
    let options = Options { game: Entry::find("mansion").unwrap(), ..Options::default() };
    drawer.write("mansion.edit.spawnLevel", Some("6"));
    let mut app = App::new(&options, Platform { store: Store::on(drawer.clone()), ..Platform::default() });
    ["Enter", "b"].into_iter().for_each(|key| _ = [true, false].map(|down| app.key(0, key, down)));
    let saved_money =
        || Film::read(drawer.read("mansion.game").unwrap().as_bytes()).unwrap().final_state["money"].clone();
    let seen = [900_000, 1_000_000, 1_900_000].map(|now_us| (app.frame(now_us), saved_money()).1);
    assert_eq!(seen, [0, 2, 2]);
    app.input(1_950_000, Input::Blur { hidden: true });
    assert_eq!(saved_money(), 3);
}

#[test]
fn a_game_that_is_over_or_thrown_away_leaves_no_save_and_an_edited_one_leaves_it_alone() {
    let drawer = Drawer::default();
    let mut app = played_on(&drawer, "jelly");
    let before = drawer.contents.borrow().clone();
    app.clear(4);
    app.press(&[" "; 30]);
    assert_eq!(*drawer.contents.borrow(), before);
    app.call("start", json!([]));
    app.press(&[" "; 30]);
    played_on(&drawer, "cars").press(&["n", "n"]);
    assert_eq!(drawer.keys(), ["jelly.best"]);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_others_still_load() {
    let drawer = Drawer::default();
    let hash = played_on(&drawer, "2048").get("hash");
    let good = drawer.read("2048.game").unwrap();
    for bad in [&good[..good.len() / 2], "", &good] {
        drawer.write("cars.game", Some(bad));
        let mut app = open_on(&drawer, "cars");
        assert_eq!((app.card(), drawer.read("cars.game")), (Some("notice"), None));
        assert_eq!(drawer.read("cars.game.damaged").as_deref(), Some(bad));
        app.click("back");
        app.click("2048");
        assert_eq!((app.get("hash"), app.card()), (hash.clone(), Some("start")));
    }
}

#[test]
fn a_newer_save_is_never_overwritten_even_one_that_comes_later() {
    let (drawer, newer) = (Drawer::default(), r#"{"squishboxReplay": 2}"#);
    let mut early = played_on(&drawer, "2048");
    let export = Bundle::export(&early.host.store);
    drawer.write("2048.game", Some(newer));
    assert_eq!(open_on(&drawer, "2048").card(), Some("notice"));
    early.monkey_around(5, 20);
    played_on(&drawer, "2048").press(&["n", "n"]);
    early.open_file(Ok(export.into()));
    early.click("import");
    assert_eq!((drawer.read("2048.game").as_deref(), early.card()), (Some(newer), Some("notice")));
}

#[test]
fn full_storage_leaves_the_last_save_and_plays_on_from_memory() {
    let drawer = Drawer::default();
    let mut app = played_on(&drawer, "2048");
    let before = drawer.contents.borrow().clone();
    drawer.is_full.set(true);
    app.monkey_around(5, 60);
    assert_eq!(*drawer.contents.borrow(), before);
    assert!(app.get("best").as_u64() > before["2048.best.classic"].parse().ok());
    drawer.is_full.set(false);
    app.monkey_around(6, 10);
    assert_eq!(open_on(&drawer, "2048").get("hash"), app.get("hash"));
}

#[test]
fn a_second_tab_lowers_no_best_and_removes_no_game() {
    let drawer = Drawer::default();
    let (mut idle, mut slow) = (open_on(&drawer, "2048"), open_on(&drawer, "jelly"));
    let hash = played_on(&drawer, "2048").get("hash");
    idle.press(&["Enter", "n"]);
    idle.tick(5.0);
    assert_eq!(open_on(&drawer, "2048").get("hash"), hash);
    drawer.write("jelly.best", Some("9000"));
    slow.press(&["Enter", " "]);
    assert_eq!(drawer.read("jelly.best").unwrap(), "9000");
}

/// The fixtures are of released formats. Add to them, and never change one.
#[test]
fn a_released_save_loads_whole_after_asking() {
    let (drawer, file) = (Drawer::default(), std::fs::read(tests_path("saves/version-1.json")).unwrap());
    let hashes: Value =
        serde_json::from_slice(&std::fs::read(tests_path("replays/hashes.json")).unwrap()).unwrap();
    drawer.write("jelly.best", Some("9000"));
    let mut app = open_on(&drawer, "jelly");
    app.open_file(Ok(file));
    assert_eq!((app.card(), drawer.keys().len()), (Some("ask-import"), 1));
    app.click("import");
    for game in GAMES {
        assert_eq!(open_on(&drawer, game.id).get("hash"), hashes[game.id], "{}", game.id);
    }
    assert_eq!((app.get("hash"), app.is_muted()), (hashes["jelly"].clone(), true));
    let numbers = ["jelly.best", "clay.best.roomy", "cars.edit.scheme"].map(|key| app.host.store.number(key));
    assert_eq!(numbers, [9000, 6420, 2]);
}

#[test]
fn an_export_loads_elsewhere_and_a_key_cannot_name_another_file() {
    let mut app = played_on(&Drawer::default(), "cars");
    ["menu", "games", "export"].into_iter().for_each(|id| app.click(id));
    let Some(Request::SaveText { text, .. }) = app.take_requests().next() else { panic!("no file") };
    let mut other = App::started("cars", 9);
    other.open_file(Ok(format!("\u{feff}{text}").into()));
    other.click("import");
    assert_eq!(other.get("hash"), app.get("hash"));
    for key in ["../muted", "cars./x", "cars..x", "cars.game", "other", "cars.\\x"] {
        let text = json!({ "squishboxSave": 1, "numbers": { key: 1 } }).to_string();
        assert!(Bundle::read(text.as_bytes()).is_err(), "{key}");
    }
}
