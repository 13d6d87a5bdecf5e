//! Seeking and stepping in a replay, and playing on from it, in every game.

use serde_json::Value;

use super::replays::fixture;
use super::*;

fn watching(game: &str) -> App {
    let mut app = playing(true);
    app.call("openReplay", json!([fixture(game)]));
    app
}

impl App {
    fn scrub(&mut self, share: f64) {
        assert!(self.input(0, Input::Edit { id: "watch-time", text: &share.to_string() }));
    }

    /// All that the store holds but its games in progress.
    fn numbers(&self) -> Value {
        serde_json::from_str::<Value>(&SaveFile::export(&self.cx.store)).unwrap()["numbers"].clone()
    }
}

#[test]
fn a_seek_in_either_direction_stops_at_the_game_that_playing_there_gives() {
    for game in RELEASED_GAMES {
        let mut seeker = watching(game);
        for share in [0.9, 0.25, 1.0, 0.0, 0.6] {
            seeker.scrub(share);
            seeker.tick(1.0);
            let mut player = watching(game);
            player.tick(seeker.get("time").as_f64().unwrap());
            assert_eq!((seeker.get("hash"), seeker.card()), (player.get("hash"), None), "{game} at {share}");
        }
        seeker.press(&[" "]);
        seeker.tick(60.0);
        assert_eq!(seeker.get("hash"), CheckedReplay::read(fixture(game).as_bytes()).unwrap().end.hash());
    }
}

#[test]
fn a_seek_past_several_keyframes_is_exact() {
    let moves = (0..3500)
        .map(|index| json!([index * 1000, if index % 3 == 0 { json!("buy") } else { json!("expand") }]));
    let replay = |count: usize| {
        let actions: Vec<_> = moves.clone().take(count).collect();
        json!({ "squishboxReplay": 1, "game": "mansion", "settings": { "spawnLevel": 6 }, "seed": 1, "endUs": count * 1000 - 500, "actions": actions })
    };
    let mut app = playing(true);
    app.call("openReplay", json!([replay(3500).to_string()]));
    for count in [3000, 999, 1000, 2001] {
        app.scrub((count as f64 - 0.5) / 3499.5);
        assert_eq!(
            app.get("hash"),
            CheckedReplay::read(replay(count).to_string().as_bytes()).unwrap().end.hash()
        );
    }
}

#[test]
fn steps_take_one_action_each_and_retrace_themselves() {
    for game in RELEASED_GAMES {
        let (mut app, replay) = (watching(game), CheckedReplay::read(fixture(game).as_bytes()).unwrap());
        app.scrub(0.0);
        let first = replay.replay.actions.iter().filter(|action| action.time_us() == 0).count();
        let mut seen = Vec::new();
        for action in &replay.replay.actions[first..] {
            app.click("watch-step");
            app.tick(0.1);
            assert_eq!(app.get("time"), action.time_us() as f64 / 1e6, "{game}");
            seen.push(app.get("hash"));
        }
        for hash in seen.iter().rev() {
            assert_eq!(app.get("hash"), *hash, "{game}");
            app.press(&[","]);
        }
    }
}

#[test]
fn the_speeds_go_from_a_quarter_to_eight_times() {
    let mut app = watching("jelly");
    app.press(&["ArrowLeft"; 2]);
    for speed in [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 0.25] {
        app.press(&["Home"]);
        (0..1000).for_each(|_| app.advance(101, 1));
        assert_eq!(app.get("time"), 0.101 * speed);
        app.click("watch-speed");
    }
}

#[test]
fn playing_on_from_a_replay_is_saved_and_sets_no_record_even_after_a_reload() {
    for game in RELEASED_GAMES {
        let storage = MemoryStorage::default();
        let mut app = App::opened(game, 3, Store::on(storage.clone()));
        app.host_command(0, &json!("openReplay"), &json!(fixture(game))).unwrap();
        app.scrub(0.8);
        let board = app.get("board");
        app.click("watch-play");
        assert_eq!((app.get("board"), app.get("time")), (board, Value::Null), "{game}");
        app.call("start", json!([]));
        app.play_at_random(1, 4);
        let (hash, replay) = (app.get("hash"), app.call("getReplay", json!([])));
        assert_eq!(hash, CheckedReplay::read(replay.as_str().unwrap().as_bytes()).unwrap().end.hash());
        assert!(
            app.take_host_events()
                .iter()
                .all(|event| ["save", "play", "stop"].map(Value::from).contains(&event["event"])),
            "{game}"
        );

        let mut app = App::opened(game, 3, Store::on(storage));
        app.call("start", json!([]));
        assert!(app.shell().unwrap().rules().is_practice(), "{game}");
        app.play_at_random(2, 25);
        let numbers = app.numbers().to_string();
        assert!(["best", "fastest", "result"].iter().all(|word| !numbers.contains(word)), "{numbers}");
    }
}

#[test]
fn playing_on_asks_before_it_takes_a_game_and_is_refused_at_a_game_over() {
    let mut app = playing(true);
    app.press(&[" "]);
    let hash = app.get("hash");
    app.call("openReplay", json!([fixture("jelly")]));
    app.press(&["Enter", "Enter", "Escape"]);
    assert_eq!((app.get("hash"), app.card()), (hash.clone(), Some("pause")));
    app.call("openReplay", json!([fixture("jelly")]));
    ["watch-play", "confirm-play"].into_iter().for_each(|id| app.click(id));
    assert!(app.get("hash") != hash && app.card() == Some("pause"));

    app.call("start", json!([]));
    app.press(&[" "; 20]);
    app.tick(1.0);
    app.click("watch-replay");
    app.scrub(1.0);
    app.click("watch-play");
    assert!(app.shell().unwrap().replay().is_some() && app.card().is_none());
}
