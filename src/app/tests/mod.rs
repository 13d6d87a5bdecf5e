//! A whole session, driven as a platform drives it.

mod allocations;
mod allocator;
mod branding;
mod cards;
mod checkpoints;
mod controls;
mod devices;
mod driver;
mod embedding;
mod failed_writes;
mod idle;
mod jelly_pictures;
mod layout;
mod merging;
mod presses;
mod questions;
mod redrawing;
mod reloads;
mod remapping;
mod replays;
mod robustness;
mod saves;
mod settings;
mod sharing;
mod speech;
mod studying;
mod tab;
mod walk;
mod windows;

use glam::Vec2;
use serde_json::json;

use super::*;
use crate::game::LaunchOptions;
use crate::games::GAMES;
use crate::input::{Gamepads, Input};
use crate::replay::CheckedReplay;
use crate::storage::{MemoryStorage, SaveFile, StorageBackend, Store};

/// The games that have released replays and saves in `tests/`. Tests over `GAMES` need no such files.
const RELEASED_GAMES: [&str; 5] = ["jelly", "clay", "2048", "cars", "mansion"];
const SECOND_US: u64 = 1_000_000;

fn open(manual_clock: bool) -> App {
    let mut app = App::new(
        &AppOptions {
            launch: LaunchOptions { seed: Some(7), ..LaunchOptions::default() },
            manual_clock,
            ..AppOptions::default()
        },
        Platform::default(),
    );
    app.set_viewport(Viewport::whole(Vec2::splat(720.0)));
    app.frame(0);
    app
}

fn playing(manual_clock: bool) -> App {
    let mut app = open(manual_clock);
    app.call("start", json!([]));
    app
}

impl App {
    /// Clears this many lines with an I.
    fn clear(&mut self, lines: usize) {
        let board: Vec<_> =
            (0..20).map(|row| if row + lines < 20 { ".........." } else { "OOOOOOOOO." }).collect();
        self.call("setBoard", json!([board]));
        self.call("spawn", json!(["I", { "col": 7, "row": 0, "rotation": 1 }]));
        self.press(&[" "]);
    }
}

#[test]
fn the_key_that_starts_the_game_does_nothing_else() {
    let expected = playing(true).get("hash");
    for key in [" ", "ArrowLeft", "p", "m", "Shift", "q"] {
        let mut app = open(true);
        app.press(&["Tab", "F5", "Control"]);
        assert_eq!(app.card(), Some("start"));
        app.press(&[key]);
        assert_eq!((app.card(), app.get("hash"), app.cx.is_muted), (None, expected.clone(), false), "{key}");
    }
}

#[test]
fn letters_work_in_either_case_and_cards_own_the_keys() {
    let mut app = playing(true);
    app.press(&["X", "x", "Z"]);
    assert_eq!(app.get("piece")["rotation"], 1);
    app.press(&["P"]);
    let hash = app.get("hash");
    app.press(&["ArrowLeft", "x", "c"]);
    app.tick(5.0);
    assert_eq!((app.card(), app.get("hash"), app.get("running")), (Some("pause"), hash, json!(false)));
    app.press(&["Escape"]);
    assert_eq!(app.get("running"), true);
}

#[test]
fn restarting_asks_first_and_keeps_the_best() {
    let mut app = playing(true);
    app.press(&[" ", "r"]);
    assert_eq!(app.card(), Some("confirm"));
    app.press(&["Escape"]);
    assert_eq!((app.card(), app.get("score")), (None, json!(38)));
    app.press(&["r", "r"]);
    assert_eq!(app.get("hash"), playing(true).get("hash"));
    assert_eq!(app.stat("best"), "38");
}

#[test]
fn games_with_no_seed_differ() {
    let mut app = App::new(&AppOptions::default(), Platform::default());
    app.call("start", json!([]));
    let first = app.get("hash");
    app.press(&["r", "r"]);
    assert_ne!(app.get("hash"), first);
}

#[test]
fn hammering_through_a_game_over_does_not_start_the_next_game() {
    let mut app = playing(true);
    app.press(&[" "; 40]);
    app.press(&["Enter"]);
    app.tick(1.0);
    app.press(&[" "]);
    assert_eq!((app.get("gameOver"), app.card()), (json!(true), Some("gameover")));
    app.press(&["Enter"]);
    assert_eq!((app.get("gameOver"), app.get("score"), app.card()), (json!(false), json!(0), None));
}

#[test]
fn toasts_name_the_clear_the_combo_and_the_level() {
    let mut app = playing(true);
    app.clear(2);
    assert_eq!(app.toasts(), ["Double"]);
    app.clear(3);
    assert_eq!(app.toasts(), ["Triple", "Combo x1"]);
    app.clear(1);
    app.clear(4);
    for expected in [&["TETRIS"][..], &["Combo x3", "Level 2"], &[]] {
        assert_eq!(app.toasts(), expected);
        app.tick(1.5);
    }
    [4, 4, 4, 2].into_iter().for_each(|lines| app.clear(lines));
    assert_eq!(app.toasts(), ["Level 3", "Double", "Combo x7"], "a quick clear does not lose the level");
}

#[test]
fn cinema_hides_the_interface_but_not_a_later_card() {
    let mut app = playing(true);
    app.press(&["p", "v"]);
    app.tick(2.0);
    let Screen { hud, toasts, card, .. } = app.screen();
    assert_eq!((hud, toasts, card), Default::default());
    app.press(&["p"]);
    assert_eq!(app.card(), None);
    app.press(&["p"]);
    assert_eq!((app.card(), app.screen().hud.stats.len()), (Some("pause"), 0));
}

#[test]
fn a_10_second_stall_counts_as_one_and_blows_nothing_up() {
    let mut app = playing(false);
    app.clear(4);
    let top = app.get("piece")["cells"][0][1].as_i64().unwrap();
    app.frame(10 * SECOND_US);
    assert_eq!(app.get("piece")["cells"][0][1], top + 1);
    assert!(app.get("maxWobble").as_f64().unwrap() < 1.5);
    for frame in 1..200 {
        app.frame(10 * SECOND_US + frame * 16_667);
    }
    assert_eq!(app.get("sleeping"), true);
}

#[test]
fn a_tap_within_a_slow_frame_moves_one_column() {
    let mut app = playing(false);
    let left = app.get("piece")["cells"][0][0].as_i64().unwrap();
    app.key(10_000, "", "ArrowLeft", true);
    app.key(60_000, "", "ArrowLeft", false);
    app.frame(600_000);
    assert_eq!(app.get("piece")["cells"][0][0], left - 1);
}

#[test]
fn nothing_is_drawn_while_nothing_changes() {
    let mut app = playing(true);
    app.tick(0.9);
    app.press(&["p"]);
    app.tick(3.0);
    assert!(app.frame(1));
    app.tick(1.0);
    assert!(!app.frame(2));
    app.press(&["p", "ArrowLeft"]);
    assert!(app.frame(3));
}

#[test]
fn the_picture_does_not_depend_on_how_time_is_sliced() {
    let [whole, sliced] = [1, 90].map(|slices| {
        let mut app = playing(true);
        app.clear(3);
        (0..slices).for_each(|_| app.tick(0.5 / f64::from(slices)));
        app.frame(0);
        (app.scene.instance_bytes(), app.get("hash"))
    });
    assert!(whole == sliced);
}

#[test]
fn every_tick_of_a_120th_is_one_step() {
    let mut app = playing(true);
    app.clear(4);
    let mut other = playing(true);
    other.clear(4);
    for step in 0..6 {
        app.tick(1.0 / 120.0);
        other.tick(if step == 0 { 0.0084 } else { 1.0 / 120.0 });
        assert_eq!(app.get("maxWobble"), other.get("maxWobble"), "step {step}");
    }
}

#[test]
fn each_demo_has_one_picture_for_each_time_and_ends_as_it_began() {
    for game in GAMES {
        let picture = |seconds: &[f64]| {
            let mut app =
                App::new(&AppOptions { game, demo: true, ..AppOptions::default() }, Platform::default());
            for seconds in [0.0].iter().chain(seconds) {
                app.frame((seconds * 1e6).round() as u64);
            }
            app.scene.instance_bytes()
        };
        assert!(picture(&[1.8]) == picture(&[0.4, 1.0, 3.7, 5.8]), "{}", game.id);
        assert!(picture(&[1.8]) != picture(&[1.802]), "{}: frames between steps are interpolated", game.id);
        assert!(picture(&[3.999]) == picture(&[]), "{}", game.id);
    }
}

#[test]
fn switching_games_loses_none_of_them() {
    let mut app = playing(true);
    app.press(&[" ", "m", "p"]);
    let hash = app.get("hash");
    app.click("games");
    app.press(&["p", "r"]);
    assert_eq!(app.card(), Some("games"));
    app.click("clay");
    assert_eq!((app.get("game"), app.card(), app.cx.is_muted), (json!("clay"), Some("start"), true));
    app.click("2048");
    app.click("jelly");
    assert_eq!((app.get("hash"), app.card()), (hash, Some("pause")));
}

#[test]
fn a_bad_hook_argument_is_named_and_changes_nothing() {
    playing(true).assert_refuses(&[
        ("press", json!([5]), "key"),
        ("tick", json!([-1]), "seconds"),
        ("tick", json!([null]), "seconds"),
        ("setBoard", json!([["OO........"]]), "board"),
        ("setBoard", json!([vec!["OO"; 20]]), "board row 0"),
        ("setBoard", json!([vec!["X........."; 20]]), "'X'"),
        ("poke", json!([10, 0]), "col"),
        ("cellCenter", json!([0, 1.5]), "row"),
        ("spawn", json!(["Q"]), "type"),
        ("spawn", json!(["T", "here"]), "col"),
        ("spawn", json!(["T", { "col": 0, "row": 0, "rotation": 4 }]), "rotation"),
        ("spawn", json!(["T", { "col": 8, "row": 0, "rotation": 0 }]), "does not fit"),
    ]);
}

#[test]
fn spawn_places_the_top_left_of_the_box() {
    let mut app = playing(true);
    app.call("spawn", json!(["I", { "col": -2, "row": -1, "rotation": 1 }]));
    assert_eq!(
        app.get("piece"),
        json!({ "type": "I", "rotation": 1, "cells": [[0, -1], [0, 0], [0, 1], [0, 2]] })
    );
}
