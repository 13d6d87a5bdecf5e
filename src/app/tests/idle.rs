//! Long waits skip the steps of an idle game, and end as if every step had run.

use std::time::Instant;

use serde_json::Value;

use super::replays::fixture;
use super::*;
use crate::random::Random;

const HOUR_US: u64 = 3600 * SECOND_US;
const DAY_US: u64 = 24 * HOUR_US;

impl App {
    fn steps_run(&self) -> u64 {
        self.shell().unwrap().shown_game().steps_run()
    }

    fn pause(&mut self) {
        self.with_shell(|shell, cx| shell.lose_focus(true, cx));
    }

    /// A step at a time, which leaves nothing to skip.
    fn step_through(&mut self, mut remaining_us: u64) {
        while remaining_us > 0 {
            let slice_us = remaining_us.min(self.shell().unwrap().shown_game().until_step_us());
            self.advance(slice_us, u64::MAX);
            remaining_us -= slice_us;
        }
    }

    /// All that a player or the test hook can notice.
    fn outcome(&mut self) -> (Value, Value, Vec<String>, usize) {
        let picture = self.call("getSpringHash", json!([]));
        (self.call("getState", json!([])), picture, self.toasts(), self.take_cues().count())
    }
}

/// Two copies of a session, of which one takes each wait at once and the other step by step.
struct Pair([App; 2]);

impl Pair {
    fn new(open: impl Fn() -> App) -> Self {
        Self([open(), open()])
    }

    fn each(&mut self, act: impl Fn(&mut App)) {
        self.0.iter_mut().for_each(act);
    }

    /// Checks that both end alike, and returns how many steps were skipped.
    #[track_caller]
    fn wait(&mut self, wait_us: u64) -> u64 {
        let [skipping, stepping] = &mut self.0;
        let saved_before = stepping.steps_run() - skipping.steps_run();
        skipping.advance(wait_us, u64::MAX);
        stepping.step_through(wait_us);
        assert_eq!(skipping.outcome(), stepping.outcome(), "after {wait_us} us");
        stepping.steps_run() - skipping.steps_run() - saved_before
    }
}

fn replay_text(game: &str, settings: Value, end_us: u64, actions: &[Value]) -> String {
    let actions: Vec<_> = (1..).zip(actions).map(|(index, action)| json!([index * 70_001, action])).collect();
    json!({"squishboxReplay": 1, "game": game, "settings": settings, "seed": "7", "endUs": end_us, "actions": actions})
        .to_string()
}

/// A released replay, whose player then does nothing until `end_us`.
fn prolonged(game: &str, end_us: u64) -> String {
    let mut replay: Value = serde_json::from_str(&fixture(game)).unwrap();
    replay["endUs"] = end_us.into();
    replay.to_string()
}

fn watching(replay: &str) -> App {
    let mut app = playing(true);
    app.call("openReplay", json!([replay]));
    app
}

/// A game under its start card, in play, paused, and as a replay.
fn scenes(game: &str) -> [(&'static str, App); 4] {
    let [mut played, mut paused] = [(); 2].map(|()| App::started(game, 3));
    for app in [&mut played, &mut paused] {
        app.play_at_random(1, 20);
        app.pause();
        if game == "mansion" {
            app.call(
                "setBoard",
                json!([[{"level": 5, "col": 0, "row": 0}, {"level": 7, "col": 1, "row": 1}]]),
            );
        }
    }
    played.call("start", json!([]));
    let (start, replay) = (App::opened(game, 3, Store::default()), watching(&prolonged(game, 2 * DAY_US)));
    [("start card", start), ("play", played), ("paused", paused), ("replay", replay)]
}

#[test]
fn a_day_of_any_idle_game_takes_a_few_steps() {
    for game in RELEASED_GAMES {
        for (scene, mut app) in scenes(game) {
            // Jelly's pieces fall until its case is full.
            let max_seconds = if game == "jelly" && matches!(scene, "play" | "replay") { 180 } else { 20 };
            let before = app.steps_run();
            app.advance(max_seconds * SECOND_US, u64::MAX);
            let settled = app.steps_run();
            // A minute first, so that a game which is not skipped fails soon.
            for seconds in [60.0, 86_400.0] {
                app.tick(seconds);
                assert!(settled > before && app.steps_run() - settled <= 8, "{game}, {scene}");
            }
        }
    }
}

#[test]
fn waits_between_any_play_end_as_if_every_step_had_run() {
    for game in RELEASED_GAMES {
        let (mut pair, mut random) = (Pair::new(|| App::opened(game, 5, Store::default())), Random::new(1));
        assert!(pair.wait(9_876_543) > 0, "{game}");
        let mut skipped_steps = 0;
        for round in 0..9 {
            pair.each(|app| {
                app.call("start", json!([]));
                app.play_at_random(round, 12);
                match round % 3 {
                    0 => app.pause(),
                    1 => app.cx.reduced_motion ^= true,
                    _ => {}
                }
            });
            skipped_steps += pair.wait(random.below(9_000_000).into());
            skipped_steps += pair.wait(random.below(2_000_000).into());
        }
        assert!(skipped_steps > 0, "{game}");
    }
}

#[test]
fn a_replay_is_skipped_through_before_and_after_its_end() {
    for game in RELEASED_GAMES {
        let mut pair = Pair::new(|| watching(&prolonged(game, 25 * SECOND_US)));
        let before_end = pair.wait(20_123_456);
        assert!(before_end > 0 || game == "jelly", "{game}");
        assert!(pair.wait(21_000_001) > 0, "{game}");
    }
}

#[test]
fn toasts_take_their_turns_in_a_skipped_wait() {
    let mut pair = Pair::new(|| App::started("2048", 3));
    for (wait_us, expected) in [(1_400_000, vec!["first"]), (2_900_000, vec!["second"]), (3_100_000, vec![])]
    {
        pair.each(|app| {
            app.cx.toasts.replace(format_args!("second"));
            app.cx.toasts.add(format_args!("first"), true);
        });
        pair.wait(wait_us);
        assert_eq!(pair.0[0].toasts(), expected);
    }
}

#[test]
fn the_win_card_stops_the_income_at_the_same_moment() {
    let mut pair = Pair::new(|| App::started("mansion", 3));
    pair.each(|app| {
        app.call("setMoney", json!([1000]));
        (0..5).for_each(|_| app.click("expand"));
        app.call("setBoard", json!([[{"level": 13, "col": 0, "row": 0}, {"level": 13, "col": 2, "row": 3}]]));
        app.tick(3.0);
        app.drag([3, 4], [1, 1]);
    });
    assert!(pair.wait(12 * SECOND_US) > 0);
    assert_eq!(pair.0[0].card(), Some("win"));
}

#[test]
fn a_held_button_repeats_through_a_long_wait() {
    let mut pair = Pair::new(|| App::started("cars", 3));
    pair.each(|app| assert!(app.key(0, "", " ", true)));
    assert!(pair.wait(10 * SECOND_US) > 0);
    assert!(!pair.0[0].get("board").to_string().contains('0'));
}

#[test]
fn slow_auto_merges_are_seen_at_their_own_moments() {
    let actions = [vec![json!({"buy": "autoMerge"})], vec![json!("spawn"); 9]].concat();
    let replay =
        replay_text("cars", json!({"autoMergeSeconds": 10, "startingCoins": 9000}), HOUR_US, &actions);
    let mut pair = Pair::new(|| watching(&replay));
    pair.wait(9 * SECOND_US);
    let unmerged = pair.0[0].get("board");
    pair.wait(11_500_000);
    assert_ne!(pair.0[0].get("board"), unmerged);
    assert!(pair.wait(70_300_000) > 0);
}

#[test]
fn a_site_with_more_income_than_labels_shows_the_same_ones() {
    for (income, buildings, wait_seconds) in [(1.0, 49, 40), (1.25, 37, 60), (0.73, 3, 350)] {
        let settings = json!({"startingGrid": 7, "spawnLevel": 5, "income": income});
        let replay = replay_text("mansion", settings, HOUR_US, &vec![json!("buy"); buildings]);
        let mut pair = Pair::new(|| watching(&replay));
        assert!(pair.wait(wait_seconds * SECOND_US + 4321) > 0);
        pair.wait(700_000);
    }
}

#[test]
fn a_payment_that_comes_every_few_seconds_is_not_skipped_over() {
    // It pays 1 for four seconds and then 2, so its labels seem to repeat sooner than they do.
    let replay = replay_text("mansion", json!({"spawnLevel": 5, "income": 1.2}), HOUR_US, &[json!("buy")]);
    let mut pair = Pair::new(|| watching(&replay));
    for _ in 0..20 {
        assert!(pair.wait(4_300_000) > 0);
    }
}

#[test]
fn a_slow_frame_skips_no_steps_that_it_would_drop() {
    let mut pair = Pair::new(|| App::started("clay", 3));
    pair.wait(3 * SECOND_US);
    for _ in 0..20 {
        pair.0[0].advance(5 * SECOND_US, 120);
        pair.0[1].step_through(SECOND_US);
        assert_eq!(pair.0[0].outcome(), pair.0[1].outcome());
    }
}

#[test]
#[ignore = "a benchmark, run by `cargo xtask bench`"]
fn bench_a_day_of_each_idle_game() {
    for game in RELEASED_GAMES {
        for (scene, mut app) in scenes(game) {
            app.tick(180.0);
            let began = Instant::now();
            app.step_through(HOUR_US / 10);
            let (stepped, began) = (began.elapsed() * 240, Instant::now());
            app.tick(86_400.0);
            println!("{game}, {scene}: a day takes {:.1?}, and step by step {stepped:.1?}", began.elapsed());
        }
    }
}
