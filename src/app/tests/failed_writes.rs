//! Storage that is full, fails once, or stops with the process.

use super::checkpoints::{LongGame, released_storage};
use super::tab::Tab;
use super::*;
use crate::replay::Replay;

/// The hashes of all the games that are stored, under whatever key.
fn stored_games(storage: &MemoryStorage) -> Vec<String> {
    let contents = storage.contents.borrow();
    let games = contents.iter().filter(|(key, _)| key.ends_with(".game"));
    games.map(|(_, text)| CheckedReplay::read(text.as_bytes()).unwrap().end.hash()).collect()
}

/// Opens a game and does something, with each change to storage in turn the first that does not happen.
fn assert_survives_every_failure(start: &MemoryStorage, query: &str, work: impl Fn(&mut Tab)) {
    let run = |failing| {
        let storage = start.copy();
        storage.failing_changes.replace(failing);
        let mut tab = Tab::on(&storage, query);
        work(&mut tab);
        (storage, tab)
    };
    let (finished, mut tab) = run(0..0);
    let hashes = [Tab::on(&start.copy(), query).get("hash"), tab.get("hash")];
    let kept: Vec<_> =
        stored_games(start).into_iter().filter(|hash| stored_games(&finished).contains(hash)).collect();
    assert!(finished.changes.get() >= 2, "{query}");
    for step in 0..finished.changes.get() {
        let killed = run(step..u32::MAX).0.copy();
        assert!(kept.iter().all(|hash| stored_games(&killed).contains(hash)), "{query}, killed at {step}");
        let mut next = Tab::on(&killed, query);
        let hash = next.get("hash");
        assert!(
            next.card() != Some("notice") && (hashes.contains(&hash) || next.actions() == 0),
            "{query}, killed at {step}"
        );
        let replay = next.call("getReplay", json!([]));
        assert_eq!(
            CheckedReplay::read(replay.as_str().unwrap().as_bytes()).unwrap().final_state()["hash"],
            hash
        );

        let (storage, mut tab) = run(step..step + 1);
        tab.save(true);
        assert_eq!(tab.get("saving"), "stored");
        assert_eq!(stored_games(&storage), stored_games(&finished), "{query}, failing at {step}");
    }
}

#[test]
fn a_kill_or_a_failed_write_at_any_step_leaves_the_old_game_or_the_new() {
    for actions in [999, 1127] {
        let storage = MemoryStorage::default();
        LongGame::new(Store::on(storage.clone())).play(actions);
        assert_survives_every_failure(&storage, "game=cars", |tab| tab.clicks(&["play", "spawn"]));
        assert_survives_every_failure(&storage, "game=cars", |tab| {
            tab.clicks(&["new-game", "confirm-restart"])
        });
    }
    let (released, _) = released_storage();
    assert_survives_every_failure(&released, "game=cars", |_| {});
    let long = SaveFile::read(SaveFile::export(&Store::on(released)).as_bytes()).unwrap();
    let mut old_daily = Tab::new("mode=daily&day=2026-12-22");
    old_daily.make_progress();
    assert_survives_every_failure(&old_daily.storage, "game=2048", |tab| tab.import(&long));

    old_daily.clicks(&["menu", "title", "day-1"]);
    old_daily.make_progress();
    assert_survives_every_failure(&old_daily.storage, "mode=daily", |tab| tab.click("day-0"));
}

#[test]
fn a_failed_write_is_shown_with_an_export_button_until_one_works() {
    for game in GAMES {
        let mut tab = Tab::new(&format!("game={}", game.id));
        assert_eq!((tab.get("saving"), tab.screen().banner), (json!("stored"), None));
        tab.storage.is_full.set(true);
        tab.make_progress();
        assert_eq!(tab.get("saving"), "failed");
        assert!(tab.screen().banner.unwrap().text.contains("not being saved"));
        tab.press(&["p"]);
        tab.click("export-unsaved");
        let Some(Request::SaveText { text, .. }) = tab.take_requests().last() else { panic!("no file") };
        let mut elsewhere = Tab::new(&format!("game={}", game.id));
        elsewhere.import(&SaveFile::read(text.as_bytes()).unwrap());
        assert_eq!(elsewhere.get("hash"), tab.get("hash"), "{}", game.id);

        // With no further move.
        tab.storage.is_full.set(false);
        tab.frame(2 * SECOND_US);
        assert_eq!((tab.take_screen().unwrap().banner, tab.get("saving")), (None, json!("stored")));
        assert_eq!(tab.visit(&format!("game={}", game.id)).get("hash"), tab.get("hash"));
    }
    assert_eq!(App::started("2048", 1).get("saving"), "memory");
}

#[test]
fn a_write_that_is_tried_again_lowers_no_record_and_replaces_no_newer_game() {
    let mut tab = Tab::new("game=2048");
    tab.storage.is_full.set(true);
    tab.slide_until("gameover");
    tab.click("new-game");
    tab.make_progress();
    tab.storage.is_full.set(false);
    let mut other = tab.visit("game=2048");
    other.make_progress();
    tab.storage.write("2048.best.classic", Some("8"));
    let [best, unstored] = ["best", "hash"].map(|field| tab.get(field));
    tab.save(true);
    let mut next = tab.visit("game=2048");
    assert_eq!([next.get("hash"), next.get("best")], [other.get("hash"), best]);
    // Neither game is lost, whichever the player goes on with.
    for hash in [other.get("hash"), unstored, other.get("hash")] {
        assert_eq!([tab.get("hash"), tab.visit("game=2048").get("hash")], [hash.clone(), hash]);
        tab.click("bring-back");
        tab.press(&["p"]);
    }
}

#[test]
fn history_that_could_not_be_written_follows_once_there_is_room() {
    let (storage, _) = released_storage();
    let whole = storage.read("cars.game").unwrap();
    storage.is_full.set(true);
    let mut tab = Tab::on(&storage, "game=cars");
    storage.is_full.set(false);
    tab.save(true);
    assert!(storage.read("cars.game").unwrap().len() < 1500);
    assert_eq!(tab.visit("game=cars").call("getReplay", json!([])), whole);
}

#[test]
fn a_long_import_is_stored_short() {
    let mut long = LongGame::new(Store::default());
    (0..3000).for_each(|_| long.act());
    let text = format!(r#"{{"squishboxSave":1,"games":{{"cars":{}}}}}"#, long.game.write("cars").unwrap());
    let mut tab = Tab::new("game=jelly");
    tab.import(&SaveFile::read(text.as_bytes()).unwrap());
    assert!(Replay::parse(tab.storage.read("cars.game").unwrap().as_bytes()).unwrap().actions.is_empty());
    assert_eq!(tab.visit("game=cars").get("hash"), long.game.hash());
}
