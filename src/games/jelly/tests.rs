//! The modes, the count and the options, as a player meets them.

use glam::Vec2;
use serde_json::{Value, json};

use super::rules::{Mode, Settings, bot};
use crate::api::url::PageOptions;
use crate::app::{App, AppOptions};
use crate::game::{Platform, Request};
use crate::input::{Input, Phase, Pointer, Target};
use crate::replay::{CheckedReplay, Recording};
use crate::storage::{MemoryStorage, SaveFile, Store};
use crate::ui::{PadShape, Viewport, Widget};

const TODAY: u64 = 20_817;

fn open_at(query: &str, storage: &MemoryStorage, unix_seconds: fn() -> u64) -> App {
    let get = |name: &str| {
        query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
    };
    let PageOptions { app, warnings, .. } = PageOptions::read(|_| None, get);
    assert_eq!(warnings, [""; 0]);
    let (store, address) = (Store::on(storage.clone()), Some("https://example.com/".into()));
    let platform = Platform { store, unix_seconds, address, ..Platform::default() };
    let mut app = App::new(&AppOptions { manual_clock: true, ..app }, platform);
    app.set_viewport(Viewport::whole(Vec2::splat(720.0)));
    app
}

fn open(query: &str, storage: &MemoryStorage) -> App {
    open_at(query, storage, || TODAY * 86_400)
}

fn in_mode(mode: &str) -> App {
    open(&format!("game=jelly&seed=7&mode={mode}"), &MemoryStorage::default())
}

impl App {
    fn set(&mut self, settings: &[(&str, &str)]) {
        self.click("settings");
        settings.iter().for_each(|&(id, text)| assert!(self.input(0, Input::Edit { id, text })));
        self.click("done");
    }

    /// Plays well until the game ends or this many pieces are down, and returns after a result has shown.
    fn stack(&mut self, pieces: u32, seconds_a_piece: f64) {
        self.call("start", json!([]));
        for _ in 0..pieces {
            let game = self.shell().unwrap().rules() as &dyn std::any::Any;
            let rules = game.downcast_ref::<crate::replay::Recorded<super::Rules>>().unwrap();
            if rules.over {
                return self.tick(1.0);
            }
            for action in bot::best_moves(rules) {
                let key = match json!(action)["shift"].as_str() {
                    Some(side) => format!("arrow{side}"),
                    None if action == super::Action::Hold => "c".into(),
                    None => "x".into(),
                };
                self.press(&[&key]);
            }
            self.advance((seconds_a_piece * 1e6) as u64, 0);
            self.press(&[" "]);
        }
    }

    fn card_text(&mut self) -> String {
        format!(
            "{:?}",
            self.screen()
                .card
                .unwrap()
                .widgets
                .into_iter()
                .filter(|each| !matches!(each, Widget::Pictures(_)))
                .collect::<Vec<_>>()
        )
    }

    fn first_column(&mut self) -> i64 {
        self.get("piece")["cells"]
            .as_array()
            .unwrap()
            .iter()
            .map(|cell| cell[0].as_i64().unwrap())
            .min()
            .unwrap()
    }
}

#[test]
fn a_link_or_the_start_card_chooses_each_mode_and_the_address_follows() {
    let mut chooser = open("", &MemoryStorage::default());
    for mode in Mode::IDS.into_iter().rev() {
        chooser.click(mode);
        for app in [&mut chooser, &mut in_mode(mode)] {
            assert_eq!(
                (app.get("game"), app.get("mode"), app.card()),
                (json!("jelly"), json!(mode), Some("start"))
            );
            assert_eq!(app.screen_parameters()[1].1.as_deref(), Some(mode).filter(|_| mode != "marathon"));
        }
    }
    ["dig", "dig-100"].into_iter().for_each(|id| chooser.click(id));
    assert_eq!(chooser.get("toGo"), 100);
    assert_eq!(open("mode=daily", &MemoryStorage::default()).get("game"), "clay");
}

#[test]
fn a_mode_that_waits_for_the_next_game_is_named_on_the_cards() {
    let mut app = in_mode("marathon");
    app.call("start", json!([]));
    app.press(&[" ", "p"]);
    ["title", "zen"].into_iter().for_each(|id| app.click(id));
    app.press(&["Enter"]);
    assert!(app.card_text().contains("Your next game is Zen."));
    app.call("start", json!([]));
    app.press(&[" "; 20]);
    app.tick(1.0);
    assert_eq!(app.screen().card.unwrap().primary_button().unwrap().caption.as_deref(), Some("Zen"));
}

#[test]
fn a_link_is_for_its_own_game_alone() {
    let mut app = open("game=jelly&mode=daily&day=2026-03-01&beat=83450", &MemoryStorage::default());
    assert_eq!((app.get("day"), app.stat("beat")), (json!(20_513), "1:23.45".into()));
    ["clay", "daily"].into_iter().for_each(|id| app.click(id));
    assert_eq!(app.screen_parameters().map(|(_, value)| value.is_some()), [true, true, false, false, false]);
}

#[test]
fn another_mode_asks_before_it_takes_a_game_by_link_or_by_card() {
    let storage = MemoryStorage::default();
    let mut first = open("game=jelly", &storage);
    first.stack(3, 0.1);
    let mut linked = open("game=jelly&mode=zen", &storage);
    first.press(&["p"]);
    ["title", "zen"].into_iter().for_each(|id| first.click(id));
    for (app, answer, mode) in [(&mut linked, "resume", "marathon"), (&mut first, "confirm-restart", "zen")] {
        assert!(app.card() == Some("confirm") && app.card_text().contains("Mode: Zen"));
        app.click(answer);
        assert_eq!((app.card(), app.get("mode")), (Some("start"), json!(mode)));
    }
}

#[test]
fn a_timed_game_counts_in_at_its_start_and_after_a_pause_and_its_clock_waits() {
    let mut app = in_mode("sprint");
    for (keys, seconds) in [(&["q"][..], 0.0), (&["p", "p"], 0.5)] {
        app.press(keys);
        for number in [3, 2, 1] {
            app.press(&[" "]);
            assert_eq!(
                (app.get("count"), app.get("seconds"), app.get("score")),
                (json!(number), json!(seconds), json!(0))
            );
            app.tick(0.6);
        }
        app.tick(0.5);
        assert_eq!((app.get("count"), app.get("seconds")), (Value::Null, json!(seconds + 0.5)));
    }
}

#[test]
fn there_is_no_count_for_a_program_in_an_untimed_mode_or_once_it_is_switched_off() {
    let mut apps = ["sprint", "ultra", "marathon", "dig"].map(in_mode);
    apps[0].click("play");
    apps[0].call("start", json!([]));
    for name in ["start", "pause", "resume"] {
        apps[1].host_command(0, &json!(name), &Value::Null).unwrap();
    }
    apps[3].set(&[("count", "0")]);
    apps[2..].iter_mut().for_each(|app| app.click("play"));
    for app in &mut apps {
        assert!(app.get("count").is_null() && app.get("piece").is_object());
    }
}

#[test]
fn an_arrow_that_is_held_through_a_pause_or_the_count_acts_as_play_goes_on_and_stops_as_it_lifts() {
    let mut app = in_mode("marathon");
    app.call("start", json!([]));
    let middle = app.first_column();
    app.press(&["p"]);
    app.key(0, "", "ArrowRight", true);
    app.press(&["p"]);
    assert_eq!(app.first_column(), middle + 1);

    let mut app = in_mode("sprint");
    app.key(0, "", "ArrowLeft", true);
    app.tick(1.8 + 0.18);
    assert_eq!(app.first_column(), middle - 2);
    app.key(0, "", "ArrowLeft", false);
    app.tick(0.5);
    assert_eq!(app.first_column(), middle - 2);
}

#[test]
fn zen_undoes_by_key_and_by_button_also_after_a_reload_and_its_picture_follows() {
    let storage = MemoryStorage::default();
    let mut app = open("game=jelly&mode=zen", &storage);
    app.stack(3, 0.1);
    let board = app.get("board");
    app.press(&[" ", " ", "Backspace"]);
    let mut app = open("game=jelly", &storage);
    app.call("start", json!([]));
    app.click("undo");
    assert_eq!((app.get("board"), app.get("undos"), app.get("redos")), (board, json!(3), json!(2)));
    app.press(&["y"]);
    assert_eq!(app.get("redos"), 1);
}

#[test]
fn a_race_shows_how_it_stands_against_the_best_run_whose_replay_is_kept_and_exported() {
    let storage = MemoryStorage::default();
    let mut app = open("game=jelly&seed=7&mode=dig", &storage);
    app.stack(200, 0.2);
    let (best_hash, best_seconds) = (app.get("hash"), app.get("seconds"));
    assert!(app.get("won") == true && app.stat("best") != "None");
    for (seconds_a_piece, marker) in [(0.1, "ahead"), (0.3, "behind")] {
        app.host_command(0, &json!("restart"), &Value::Null).unwrap();
        app.stack(12, seconds_a_piece);
        assert_ne!(app.stat(marker), "0.0 s");
    }
    app.stack(200, 0.3);
    assert!(app.card_text().contains("Last 2 games") && app.card_text().contains("Pace"));

    let mut elsewhere = in_mode("dig");
    elsewhere.import(&SaveFile::read(SaveFile::export(&app.cx.store).as_bytes()).unwrap());
    elsewhere.call("start", json!([]));
    elsewhere.press(&["p"]);
    ["games", "watch-best"].into_iter().for_each(|id| elsewhere.click(id));
    elsewhere.tick(60.0);
    assert_eq!((elsewhere.get("hash"), elsewhere.get("seconds")), (best_hash, best_seconds));
}

#[test]
fn the_last_50_results_of_a_mode_are_kept_once_each() {
    let mut app = in_mode("marathon");
    for _ in 0..53 {
        app.call("start", json!([]));
        app.press(&[" "; 20]);
    }
    let kept = |store: &Store| {
        store.keys().filter(|key| key.starts_with("jelly.result.") && store.get(key).is_some()).count()
    };
    assert_eq!(kept(&app.cx.store), 50);
    app.tick(1.0);
    assert!(app.card_text().contains("Last 50 games"));
}

#[test]
fn the_daily_has_a_streak_and_a_result_whose_link_opens_the_same_deal_with_the_time_to_beat() {
    let storage = MemoryStorage::default();
    open_at("game=jelly&mode=daily", &storage, || (TODAY - 1) * 86_400).stack(200, 0.2);
    let mut app = open("game=jelly", &storage);
    let deal = app.get("hash");
    app.stack(200, 0.25);
    assert!(app.card_text().contains(r#"label: "Streak", value: "2""#));
    app.click("copy-result");
    let Some(Request::CopyText(text)) = app.take_requests().next() else { panic!("nothing was copied") };
    let time = super::statistics::race_time((app.get("seconds").as_f64().unwrap() * 1000.0) as u64);
    let (words, query) = text.split_once(" https://example.com/?").unwrap();
    assert_eq!(words, format!("Jelly Tetris Daily, 30 December 2026: 40 lines in {time}. Can you beat it?"));
    let mut friend = open_at(query, &MemoryStorage::default(), || (TODAY + 3) * 86_400);
    assert_eq!((friend.get("hash"), friend.stat("beat")), (deal, time));
}

#[test]
fn previews_and_the_ghost_change_only_the_picture() {
    let drawn = |settings: &[(&str, &str)]| {
        let mut app = in_mode("marathon");
        app.set(settings);
        app.call("start", json!([]));
        app.tick(0.9);
        app.frame(0);
        (app.scene.instance_bytes().len() as i64, app.get("hash"))
    };
    let (usual, hash) = drawn(&[]);
    let [one, four, six, no_ghost] =
        [("previews", "0"), ("previews", "3"), ("previews", "5"), ("ghost", "0")].map(|setting| {
            let (bytes, other_hash) = drawn(&[setting]);
            assert_eq!(other_hash, hash);
            bytes - usual
        });
    assert!(
        four > 0 && [one, six, no_ghost] == [-2 * four, 3 * four, -four / 2],
        "{one} {four} {six} {no_ghost}"
    );
}

#[test]
fn the_default_screen_is_calm_and_silent_and_each_option_adds_its_part() {
    let mut app = in_mode("marathon");
    app.set(&[]);
    app.stack(30, 0.1);
    let hud = app.screen().hud;
    assert_eq!((hud.stats.len(), hud.tools.len(), hud.live_stats, app.music().is_none()), (4, 2, None, true));
    app.press(&["p"]);
    app.set(&[("liveStats", "1"), ("music", "1"), ("hand", "1"), ("backButton", "1")]);
    app.click("resume");
    let (hud, slow) = (app.screen().hud, app.music().unwrap().speed);
    assert_eq!(hud.live_stats.unwrap().stats[0].value, "10.00");
    let pad = hud.touch_pad.unwrap();
    let row: Vec<_> = pad.buttons_in(PadShape::Row).iter().map(|button| button.label).collect();
    assert_eq!(row, ["Drop", "Left", "Back", "Rotate", "Right", "Hold"]);
    app.stack(30, 0.1);
    assert!(app.music().unwrap().speed > slow);
}

#[test]
fn a_flick_up_turns_back() {
    let mut app = in_mode("zen");
    app.call("start", json!([]));
    let from_px = app.centre([4, 12]);
    for (phase, up_px) in [(Phase::Down, 0.0), (Phase::Move, 50.0), (Phase::Up, 90.0)] {
        let at_px = from_px + Vec2::new(0.2, -1.0) * up_px;
        app.pointer(Pointer { id: 1, phase, at_px, is_touch: true, shift: false, stamp_us: 0 }, || {
            Target::Board
        });
    }
    assert_eq!((&app.get("piece")["rotation"], &app.get("stats")["keys"]), (&json!(3), &json!(1)));
}

#[test]
fn a_screen_reader_can_hear_the_piece_its_columns_and_the_stack() {
    let mut app = in_mode("zen");
    app.set(&[("speech", "1")]);
    app.call("start", json!([]));
    let rows = [vec![".........."; 18], vec!["JJ........", ".JOO......"]].concat();
    app.call("setBoard", json!([rows]));
    app.call("spawn", json!(["T"]));
    app.screen();
    app.press(&["ArrowRight"]);
    assert_eq!(app.screen().speech, "T pointing up, columns 5 to 7. ");
    app.press(&["x"]);
    assert_eq!(app.screen().speech, "T pointing right, columns 6 to 7, leaves a gap. ");
    app.press(&["b"]);
    assert!(
        app.screen()
            .speech
            .contains("Heights: 2, 2, 1, 1, 0, 0, 0, 0, 0, 0. Covered gaps in columns: 1. Next: ")
    );
    app.press(&[" "]);
    assert!(app.screen().speech.ends_with("Heights: 2, 2, 1, 1, 0, 3, 2, 0, 0, 0. "));
}

#[test]
#[ignore = "a benchmark, run by `cargo xtask bench`"]
fn bench_checking_an_hour_and_seeking_in_it() {
    let text = bot::play(Settings::default(), 7216).write("jelly").unwrap();
    let began = std::time::Instant::now();
    let (checked, spent) = (CheckedReplay::read(text.as_bytes()).unwrap(), began.elapsed());
    assert!(!checked.end.status().is_over);
    let (actions, mut app) = (checked.replay.actions.len(), in_mode("marathon"));
    app.watch(checked.into()).unwrap();
    let seek = |step: u32| {
        let began = std::time::Instant::now();
        app.input(
            0,
            Input::Edit { id: "watch-time", text: &(f64::from(step * 37 % 101) / 100.0).to_string() },
        );
        app.frame(0);
        began.elapsed()
    };
    println!(
        "\njelly, a replay of an hour ({actions} actions, {} kB): {spent:.0?} to check, and at most {:.1?} to seek",
        text.len() / 1000,
        (0..101).map(seek).max().unwrap()
    );
}
