//! Two windows on one storage, and records that only rise.

use super::tab::{TODAY, Tab};
use super::*;

/// Mansion with something on the site that earns.
fn earning() -> Tab {
    let first = Tab::new("game=mansion");
    first.storage.write("mansion.edit.spawnLevel", Some("6"));
    let mut tab = first.visit("game=mansion");
    tab.clicks(&["play", "buy"]);
    tab
}

fn items(tab: &mut Tab) -> usize {
    tab.get("board").as_array().unwrap().len()
}

#[test]
fn an_idle_window_takes_up_the_game_that_another_has_played_on_whether_it_is_told_or_not() {
    for is_told in [false, true] {
        let mut idle = earning();
        let mut second = idle.visit("game=mansion");
        // The idle one goes on saving its income, which is no reason for the other to lose a move.
        idle.tick(1.0);
        second.clicks(&["play", "buy"]);
        second.clicks(&["buy"]);
        drop(second);
        if is_told {
            idle.input(0, Input::StorageChanged);
        }
        (0..3).for_each(|_| idle.tick(1.0));
        assert_eq!((items(&mut idle), idle.card()), (3, Some("pause")));
        assert_eq!(items(&mut idle.visit("game=mansion")), 3);
    }
}

#[test]
fn a_window_that_is_behind_never_writes_over_a_newer_game() {
    for game in GAMES {
        let query = format!("game={}", game.id);
        let mut behind = Tab::new(&query);
        behind.make_progress();
        let mut ahead = behind.visit(&query);
        while ahead.actions() <= behind.actions() {
            ahead.call("start", json!([]));
            ahead.now_us += 1;
            let seed = ahead.now_us;
            ahead.play_at_random(seed, 5);
        }
        ahead.input(0, Input::Blur { hidden: true });
        let stored = ahead.storage.contents.borrow().clone();
        for key in behind.game_keys() {
            if behind.card().is_none() {
                behind.press(&[key]);
            }
        }
        behind.input(0, Input::StorageChanged);
        behind.tick(3.0);
        assert_eq!(behind.get("hash"), ahead.get("hash"), "{}", game.id);
        let games = |contents: &std::collections::BTreeMap<String, String>| {
            contents.clone().into_iter().filter(|(key, _)| key.ends_with(".game")).collect::<Vec<_>>()
        };
        assert_eq!(games(&ahead.storage.contents.borrow()), games(&stored), "{}", game.id);
    }
}

#[test]
fn a_waiting_window_follows_the_income_and_a_new_game_is_not_undone() {
    let mut idle = earning();
    let mut second = idle.visit("game=mansion");
    idle.tick(60.0);
    second.input(0, Input::StorageChanged);
    assert_eq!(second.get("money"), 120);
    second.clicks(&["new-game", "confirm-restart"]);
    idle.tick(1.0);
    assert_eq!(
        (items(&mut idle), idle.storage.read("mansion.game"), idle.has_button("bring-back")),
        (0, None, true)
    );
}

#[test]
fn a_write_that_crossed_with_a_move_or_a_cleared_storage_loses_nothing() {
    let mut tab = earning();
    let stale = tab.storage.read("mansion.game");
    tab.click("buy");
    for crossed in [stale.as_deref(), None] {
        tab.storage.write("mansion.game", crossed);
        tab.input(0, Input::StorageChanged);
        tab.tick(1.0);
        assert_eq!((tab.card(), items(&mut tab.visit("game=mansion"))), (None, 2));
    }
}

#[test]
fn an_import_lowers_no_daily_best_and_a_wrong_clock_blocks_none() {
    let import = |tab: &mut Tab, day: u32, score: u64| {
        let save =
            json!({ "squishboxSave": 1, "numbers": { "clay.daily.day": day, "clay.daily.score": score } });
        tab.import(&SaveFile::read(save.to_string().as_bytes()).unwrap());
        let latest = ["day", "score"].map(|part| tab.cx.store.number(&format!("clay.daily.{part}")));
        (tab.shell().unwrap().best(&tab.cx).of_day, latest)
    };
    let (mut tab, today) = (Tab::new("mode=daily"), u64::from(TODAY));
    assert_eq!(import(&mut tab, TODAY + 3650, 900), (None, [today + 3650, 900]));
    for (day, score) in [(TODAY, 56), (TODAY, 8), (TODAY - 1, 4), (TODAY + 9, 4)] {
        assert_eq!(import(&mut tab, day, score), (Some(56), [today, 56]));
    }
    assert_eq!(tab.cx.store.number(&format!("clay.best.day.{}", TODAY + 3650)), 900);
}
