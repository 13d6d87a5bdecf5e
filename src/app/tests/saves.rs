//! What survives a reload, and what a bad save cannot do.

use serde_json::{Value, json};

use super::replays::tests_path;
use super::*;

fn open_on(storage: &MemoryStorage, game: &str) -> App {
    App::opened(game, 1, Store::on(storage.clone()))
}

fn played_on(storage: &MemoryStorage, game: &str) -> App {
    let mut app = open_on(storage, game);
    app.call("start", json!([]));
    app.play_at_random(3, 40);
    app.call("start", json!([]));
    app
}

#[test]
fn every_game_comes_back_from_a_killed_run_and_its_replay_is_still_whole() {
    let storage = MemoryStorage::default();
    for game in GAMES {
        let mut app = played_on(&storage, game.id);
        // Held keys are let go on resuming, and they are part of the hash.
        app.input(0, Input::Blur { hidden: false });
        let hash = app.get("hash");
        std::mem::forget(app);
        let mut next = open_on(&storage, game.id);
        assert_eq!(next.card(), Some(if game.is_real_time { "pause" } else { "start" }));
        next.call("start", json!([]));
        assert_eq!((next.get("hash"), next.get("running")), (hash, json!(true)), "{}", game.id);
        next.play_at_random(4, 10);
        let replay = next.call("getReplay", json!([]));
        assert_eq!(
            CheckedReplay::read(replay.as_str().unwrap().as_bytes()).unwrap().final_state()["hash"],
            next.get("hash")
        );
    }
    assert!(storage.read("jelly.best").is_some());
}

#[test]
fn an_action_is_saved_at_once_and_time_alone_each_second() {
    let storage = MemoryStorage::default();
    let options = AppOptions { game: Entry::find("mansion").unwrap(), ..AppOptions::default() };
    storage.write("mansion.edit.spawnLevel", Some("6"));
    let mut app = App::new(&options, Platform { store: Store::on(storage.clone()), ..Platform::default() });
    ["Enter", "b"].into_iter().for_each(|key| _ = [true, false].map(|down| app.key(0, "", key, down)));
    let saved_money = || {
        CheckedReplay::read(storage.read("mansion.game").unwrap().as_bytes()).unwrap().final_state()["money"]
            .clone()
    };
    let seen = [900_000, 1_000_000, 1_900_000].map(|now_us| (app.frame(now_us), saved_money()).1);
    assert_eq!(seen, [0, 2, 2]);
    app.input(1_950_000, Input::Blur { hidden: true });
    assert_eq!(saved_money(), 3);
}

#[test]
fn a_game_that_is_over_or_thrown_away_is_no_longer_the_save_and_an_edited_one_stores_nothing() {
    let storage = MemoryStorage::default();
    let mut app = played_on(&storage, "jelly");
    let before = storage.contents.borrow().clone();
    app.clear(4);
    app.press(&[" "; 30]);
    assert_eq!(*storage.contents.borrow(), before);
    app.call("start", json!([]));
    app.press(&[" "; 30]);
    played_on(&storage, "cars").press(&["n", "n"]);
    let mut keys = storage.keys();
    keys.retain(|key| !key.starts_with("cars.best."));
    assert_eq!(
        keys,
        ["cars.last.game", "jelly.best", "jelly.earlier.best", "jelly.last.game", "jelly.result.0"]
    );
}

#[test]
fn a_damaged_save_is_set_aside_and_the_others_still_load() {
    let storage = MemoryStorage::default();
    let hash = played_on(&storage, "2048").get("hash");
    let good = storage.read("2048.game").unwrap();
    for bad in [&good[..good.len() / 2], "", &good] {
        storage.write("cars.game", Some(bad));
        let mut app = open_on(&storage, "cars");
        assert_eq!((app.card(), storage.read("cars.game")), (Some("notice"), None));
        assert_eq!(storage.read("cars.game.damaged").as_deref(), Some(bad));
        app.click("back");
        app.click("2048");
        assert_eq!((app.get("hash"), app.card()), (hash.clone(), Some("start")));
    }
}

#[test]
fn a_newer_save_is_never_overwritten_even_one_that_comes_later() {
    let (storage, newer) = (MemoryStorage::default(), r#"{"squishboxReplay": 3}"#);
    let mut early = played_on(&storage, "2048");
    let export = SaveFile::export(&early.cx.store);
    storage.write("2048.game", Some(newer));
    assert_eq!(open_on(&storage, "2048").card(), Some("notice"));
    early.play_at_random(5, 20);
    assert_eq!(early.get("saving"), "failed");
    played_on(&storage, "2048").press(&["n", "n"]);
    early.open_file(Ok(export.into()));
    early.click("import");
    assert_eq!((storage.read("2048.game").as_deref(), early.card()), (Some(newer), Some("notice")));
}

#[test]
fn full_storage_leaves_the_last_save_and_plays_on_from_memory() {
    let storage = MemoryStorage::default();
    let mut app = played_on(&storage, "2048");
    let before = storage.contents.borrow().clone();
    storage.is_full.set(true);
    app.play_at_random(5, 30);
    assert_eq!(*storage.contents.borrow(), before);
    assert!(app.get("best").as_u64() > before["2048.best.classic"].parse().ok());
    storage.is_full.set(false);
    app.play_at_random(6, 10);
    assert_eq!(open_on(&storage, "2048").get("hash"), app.get("hash"));
}

#[test]
fn a_second_tab_lowers_no_best_and_removes_no_game() {
    let storage = MemoryStorage::default();
    let (mut idle, mut slow) = (open_on(&storage, "2048"), open_on(&storage, "jelly"));
    let hash = played_on(&storage, "2048").get("hash");
    idle.press(&["Enter", "n"]);
    idle.tick(5.0);
    assert_eq!(open_on(&storage, "2048").get("hash"), hash);
    storage.write("jelly.best", Some("9000"));
    slow.press(&["Enter", " "]);
    assert_eq!(storage.read("jelly.best").unwrap(), "9000");
}

/// The fixtures are of released formats. Add to them, and never change one.
#[test]
fn a_released_save_loads_whole_after_asking() {
    let (storage, file) =
        (MemoryStorage::default(), std::fs::read(tests_path("saves/version-1.json")).unwrap());
    let hashes: Value =
        serde_json::from_slice(&std::fs::read(tests_path("replays/hashes.json")).unwrap()).unwrap();
    storage.write("jelly.best", Some("9000"));
    let mut app = open_on(&storage, "jelly");
    app.open_file(Ok(file));
    assert_eq!((app.card(), storage.keys().len()), (Some("confirm"), 1));
    app.click("import");
    for game in RELEASED_GAMES {
        assert_eq!(open_on(&storage, game).get("hash"), hashes[game], "{game}");
    }
    assert_eq!((app.get("hash"), app.cx.is_muted), (hashes["jelly"].clone(), true));
    let numbers = ["jelly.best", "clay.best.roomy", "cars.edit.scheme"].map(|key| app.cx.store.number(key));
    assert_eq!(numbers, [9000, 6420, 2]);
}

#[test]
fn an_export_loads_elsewhere_and_a_key_cannot_name_another_file() {
    let mut app = played_on(&MemoryStorage::default(), "cars");
    ["menu", "games", "export"].into_iter().for_each(|id| app.click(id));
    let Some(Request::SaveText { text, .. }) = app.take_requests().next() else { panic!("no file") };
    let mut other = App::started("cars", 9);
    other.open_file(Ok(format!("\u{feff}{text}").into()));
    other.click("import");
    assert_eq!(other.get("hash"), app.get("hash"));
    for key in ["../muted", "cars./x", "cars..x", "cars.game", "other", "cars.\\x"] {
        let text = json!({ "squishboxSave": 1, "numbers": { key: 1 } }).to_string();
        assert!(SaveFile::read(text.as_bytes()).is_err(), "{key}");
    }
}
