//! Recording, reading and watching replays, in every game.

use std::path::{Path, PathBuf};

use glam::UVec2;
use serde_json::{Value, json};

use super::*;

pub fn tests_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

pub fn fixture(game: &str) -> String {
    std::fs::read_to_string(tests_path(&format!("replays/{game}.json"))).unwrap()
}

fn refusal(text: &str) -> String {
    CheckedReplay::read(text.as_bytes()).err().expect("it should be refused")
}

#[test]
fn any_play_of_any_game_replays_to_the_same_state_checked_or_watched() {
    for (game, seed) in GAMES.iter().flat_map(|game| [(game, 1), (game, 2)]) {
        let mut app = App::started(game.id, seed);
        app.play_at_random(seed, 120);
        let (played, text) = (app.call("getState", json!([])), app.call("getReplay", json!([])));
        assert!(text.as_str().unwrap().lines().count() > 12, "{text}");
        let replay = CheckedReplay::read(text.as_str().unwrap().as_bytes()).unwrap();
        assert_eq!(replay.final_state()["hash"], played["hash"], "{}", game.id);
        replay
            .final_state()
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(name, value)| assert_eq!(*value, played[name]));

        let mut watcher = playing(true);
        watcher.call("openReplay", json!([text]));
        watcher.tick(replay.length_us() as f64 / 1e6 + 5.0);
        assert_eq!((watcher.get("hash"), watcher.card()), (played["hash"].clone(), Some("replayend")));
    }
}

#[test]
fn a_moment_of_a_replay_has_one_picture_however_it_is_reached() {
    for game in RELEASED_GAMES.map(|id| Entry::find(id).unwrap()) {
        let subject =
            CaptureSubject::Replay(CheckedReplay::read(fixture(game.id).as_bytes()).unwrap().into());
        let picture = |times_us: &[u64]| {
            let mut source = CaptureSource::new(&subject, UVec2::splat(300));
            times_us.iter().map(|&time_us| source.scene_at(time_us).instance_bytes()).last().unwrap()
        };
        let played: Vec<u64> = (0..=97).map(|frame| frame * 33_333).collect();
        let direct = picture(&played[97..]);
        assert!(direct == picture(&played) && direct == picture(&[5_000_000, played[97]]), "{}", game.id);
        assert!(direct != picture(&[0]), "{}", game.id);
    }
}

/// The fixtures are of released formats. Add to them, and never change one or its hash.
#[test]
fn released_replays_still_give_their_hashes() {
    let pinned: Value = serde_json::from_str(&fixture("hashes")).unwrap();
    for game in RELEASED_GAMES {
        assert_eq!(
            CheckedReplay::read(fixture(game).as_bytes()).unwrap().final_state()["hash"],
            pinned[game]
        );
    }
}

/// The browser tests hold wasm to the same file.
#[test]
fn pinned_scenes_give_their_spring_hash_and_sleep_step() {
    let mut scenes = json!({});
    for game in RELEASED_GAMES {
        let (mut app, text) = (playing(true), fixture(game));
        app.call("openReplay", json!([text]));
        app.tick(serde_json::from_str::<Value>(&text).unwrap()["endUs"].as_f64().unwrap() / 1e6);
        let hash = app.call("getSpringHash", json!([]));
        let sleep_step = (0..2000).find(|_| {
            app.tick(1.0 / 120.0);
            app.get("sleeping") == true
        });
        assert!(sleep_step.unwrap() > 10, "{game} should still be moving at its end");
        scenes[game] = json!({ "springHash": hash, "sleepStep": sleep_step });
    }
    let path = tests_path("golden/springs.json");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(&path, format!("{scenes:#}\n")).unwrap();
    }
    assert_eq!(scenes, serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()).unwrap());
}

#[test]
fn a_replay_loads_however_an_editor_has_spaced_it() {
    let text = fixture("jelly");
    let value: Value = serde_json::from_str(&text).unwrap();
    let hash = |text: &str| CheckedReplay::read(text.as_bytes()).unwrap().final_state()["hash"].clone();
    let windows = format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n"));
    for spaced in [windows, value.to_string(), format!(" \t{value:#}"), text.replace("\"7\"", "7")] {
        assert_eq!(hash(&spaced), hash(&text));
    }
}

#[test]
fn whole_numbers_load_however_they_are_written() {
    let hash = |text: &str| CheckedReplay::read(text.as_bytes()).unwrap().end.hash();
    let text = fixture("cars");
    let changes = [
        ("[300000,", "[3e5,"),
        ("6400000", "6400000.0"),
        (":3000", ":3.0E3"),
        ("[0,0]", "[0.0,0]"),
        (": 1,", ": 1.0,"),
    ];
    for (plain, spelled) in changes {
        assert!(text.contains(plain), "{plain}");
        assert_eq!(hash(&text.replace(plain, spelled)), hash(&text));
    }
    let save = |number: &str| {
        SaveFile::read(format!(r#"{{"squishboxSave":1,"numbers":{{"jelly.best":{number}}}}}"#).as_bytes())
    };
    assert!(save("1200.0").unwrap() == save("1200").unwrap());
    assert_eq!(save("1200.5").err().unwrap(), "it is damaged: jelly.best must be a whole number, 0 or more");
}

#[test]
fn a_file_of_the_wrong_kind_or_encoding_is_refused_by_name() {
    assert_eq!(SaveFile::read(fixture("clay").as_bytes()).err().unwrap(), "it is a replay, not a save");
    for mark in ["\u{feff}", ""] {
        let utf_16: Vec<u8> =
            (mark.to_owned() + &fixture("clay")).encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(
            [CheckedReplay::read(&utf_16).err(), SaveFile::read(&utf_16).err()].map(Option::unwrap),
            ["it is not UTF-8 text"; 2]
        );
    }
}

#[test]
fn a_replay_cut_off_anywhere_is_refused_as_cut_off() {
    let text = fixture("clay");
    for length in 1..text.trim_end().len() {
        assert_eq!(refusal(&text[..length]), "it is cut off", "{}", &text[..length]);
    }
}

#[test]
fn a_bad_replay_is_refused_with_its_reason_on_one_short_line() {
    let with = |field: &str, value: Value| {
        let mut replay: Value = serde_json::from_str(&fixture("2048")).unwrap();
        replay[field] = value;
        replay.to_string()
    };
    for (text, reason) in [
        (String::new(), "not a Squishbox replay"),
        ("[1, 2]".into(), "not a Squishbox replay"),
        ("{\"name\": \"a package\"}".into(), "not a Squishbox replay"),
        ("{\"squishboxReplay\": 3, \"actions\": \"packed\"}".into(), "newer Squishbox (replay version 3)"),
        (with("actions", json!([[5, "undo"], [4, "undo"]])), "action 2 is earlier"),
        (with("endUs", json!(0)), "ends before its last action"),
        (with("endUs", json!(u64::MAX)), "1,000 hours"),
        (with("endUs", json!(-1)), "endUs must be a whole number"),
        (with("actions", json!([[0.5, "undo"]])), "the time of action 1 must be a whole number"),
        (with("settings", json!(vec![json!({}); 40_000])), "the limit for its settings"),
        (with("squishboxReplay", json!("1")), "squishboxReplay must be a version number"),
        (with("squishboxReplay", json!(2)), "it has no checkpoint"),
        ("{\"squishboxSave\": 1}".into(), "it is a save, not a replay"),
        (with("actions", json!(vec![(0, "undo"); 500_001])), "500,000 actions"),
        (fixture("2048") + &" ".repeat(32 << 20), "32 MiB"),
        (with("actions", json!([[0, "<b>\n".repeat(500)]])), "action 1 is not one of this game's"),
        (with("game", json!("chess")), "its game is unknown"),
        (with("seed", json!("1.5")), "seed must be"),
        (with("settings", json!({ "mode": "roomy" })), "settings"),
        (with("settings", json!({ "mode": "classic", "cheat": 1 })), "cheat"),
    ] {
        let why = refusal(&text);
        assert!(why.contains(reason) && why.len() < 240 && !why.contains('\n'), "{why}");
    }
}

#[test]
fn the_game_over_card_watches_and_saves_and_loses_nothing() {
    let mut app = playing(true);
    app.press(&[" "; 20]);
    app.tick(1.0);
    let (hash, text) = (app.get("hash"), app.call("getReplay", json!([])));
    app.click("save-replay");
    let text = text.as_str().unwrap().to_owned();
    let request = Request::SaveText { file_name: "jelly-replay.json".into(), text };
    assert!(app.take_requests().eq([request.clone()]));
    app.finish_request(request, false);
    assert_eq!(app.card(), Some("text"));
    app.click("back");

    app.click("watch-replay");
    assert_eq!((app.card(), app.get("time")), (None, json!(0.0)));
    app.click("watch-speed");
    app.click("watch-speed");
    app.tick(0.25);
    app.press(&[" "]);
    app.tick(9.0);
    assert_eq!(app.get("time"), 1.0);
    app.press(&["Escape"]);
    assert_eq!((app.card(), app.get("hash"), app.get("time")), (Some("gameover"), hash, Value::Null));
}

#[test]
fn opening_a_file_good_or_bad_keeps_the_game_in_progress_and_stores_nothing() {
    let mut app = playing(true);
    app.press(&[" "]);
    let (hash, store) = (app.get("hash"), SaveFile::export(&app.cx.store));
    app.open_file(Ok(b"{\"squishboxReplay\": 1".into()));
    assert_eq!(app.card(), Some("notice"));
    app.open_file(Ok(fixture("clay").into()));
    app.tick(60.0);
    assert!(app.get("score").as_u64().unwrap() > 0 && app.get("game") == "clay");
    app.click("watch-close");
    app.click("jelly");
    assert_eq!((app.get("hash"), app.card(), SaveFile::export(&app.cx.store)), (hash, Some("pause"), store));
}

#[test]
fn an_edited_game_has_no_replay_and_a_refused_edit_is_no_edit() {
    let mut app = playing(true);
    app.hook(0, "spawn", &[json!("T"), json!({ "col": 8, "row": 0 })]).unwrap_err();
    app.call("getReplay", json!([]));
    app.call("spawn", json!(["T"]));
    assert!(app.hook(0, "getReplay", &[]).unwrap_err().contains("no replay"));
    app.press(&[" "; 20]);
    app.tick(1.0);
    assert!(!app.has_button("watch-replay"));
}
