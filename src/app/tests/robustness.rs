//! Mutated files, URLs and messages, and a soak of random input.

use serde_json::{Value, json};

use super::replays::{fixture, tests_path};
use super::*;
use crate::api::url::PageOptions;
use crate::input::Phase;
use crate::random::Random;
use crate::ui::Widget;

const SCRAPS: [&str; 14] = [
    "0",
    "-1",
    "255",
    "1e400",
    "0.5",
    "18446744073709551615",
    "null",
    "[]",
    "{}",
    "\"",
    "\\u0000",
    "\u{feff}",
    "[[[[",
    "\u{1f36c}",
];

fn pick<T: Copy>(random: &mut Random, all: &[T]) -> T {
    all[random.below(all.len() as u32) as usize]
}

/// Mostly changes digits, which leaves the JSON whole and so reaches the rules.
fn mutated(text: &str, random: &mut Random) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=random.below(3) {
        let at = random.below(bytes.len() as u32) as usize;
        let digit = bytes.iter().skip(at).position(u8::is_ascii_digit).map(|ahead| at + ahead);
        match (random.below(8), digit) {
            (0, _) => bytes.truncate(at + 1),
            (1, _) => bytes[at] = random.bits() as u8,
            (2, _) | (_, None) => drop(bytes.splice(at..at, pick(random, &SCRAPS).bytes())),
            (3 | 4, Some(at)) => drop(bytes.splice(at..=at, pick(random, &SCRAPS).bytes())),
            (_, Some(at)) => bytes[at] = b'0' + random.below(10) as u8,
        }
    }
    bytes
}

/// The game's own replay must lead to exactly its state, so that state is one that the rules reach.
fn assert_is_sound(app: &mut App) {
    let state = app.call("getState", json!([]));
    // A piece in a hard drop is drawn up to a whole case from where it is.
    assert!(state["maxWobble"].as_f64().is_some_and(|cells| cells < 24.0), "{state}");
    app.fill_scene(app.cx.viewport);
    let (bytes, camera) = (app.scene.instance_bytes(), app.scene.camera.clip_from_world);
    assert!(!bytes.is_empty() && camera.is_finite() && app.scene.shared_values.is_finite(), "{state}");
    assert!(bytes.as_chunks().0.iter().all(|&bytes| f32::from_ne_bytes(bytes).is_finite()), "{state}");
    if let Ok(Value::String(replay)) = app.hook(0, "getReplay", &[]) {
        assert_eq!(
            CheckedReplay::read(replay.as_bytes()).unwrap().final_state()["hash"],
            state["hash"],
            "{replay}"
        );
    }
}

#[test]
fn a_mutated_replay_is_refused_or_resumes_and_plays_soundly() {
    let mut random = Random::new(1);
    for game in RELEASED_GAMES {
        let (text, mut app) = (fixture(game), App::started(game, 1));
        let replays: Vec<_> =
            (0..1500).filter_map(|_| CheckedReplay::read(&mutated(&text, &mut random)).ok()).collect();
        assert!((20..1400).contains(&replays.len()), "{game}: {}", replays.len());
        for replay in replays.into_iter().filter(|replay| replay.entry.id == game).take(40) {
            app.with_shell(|shell, cx| shell.replace_rules(replay.end, cx));
            app.call("start", json!([]));
            app.play_at_random(2, 4);
            assert_is_sound(&mut app);
        }
    }
}

#[test]
fn a_mutated_save_is_refused_or_stores_only_what_loads() {
    let (text, mut random) =
        (std::fs::read_to_string(tests_path("saves/version-1.json")).unwrap(), Random::new(2));
    let saves: Vec<SaveFile> =
        (0..400).filter_map(|_| SaveFile::read(&mutated(&text, &mut random)).ok()).collect();
    assert!((50..390).contains(&saves.len()), "{}", saves.len());
    for save in saves {
        let storage = MemoryStorage::default();
        save.unpack_into(0, &mut Store::on(storage.clone()));
        let is_sound = |(key, text): (&String, &String)| match key.ends_with(".game") {
            true => CheckedReplay::read(text.as_bytes()).is_ok(),
            false => text.parse::<u64>().is_ok(),
        };
        assert!(storage.contents.borrow().iter().all(is_sound));
    }
}

#[test]
fn stored_settings_out_of_range_are_passed_over() {
    let storage = MemoryStorage::default();
    for key in
        ["clay.mode", "cars.edit.startingGrid", "cars.edit.scheme", "mansion.edit.spawnLevel", "jelly.best"]
    {
        storage.write(key, Some(&u64::MAX.to_string()));
    }
    for game in GAMES {
        let mut app = App::opened(game.id, 1, Store::on(storage.clone()));
        assert_eq!(
            (app.card(), app.get("hash")),
            (Some("start"), App::opened(game.id, 1, Store::default()).get("hash"))
        );
    }
}

#[test]
fn mutated_urls_and_messages_get_a_warning_or_an_answer() {
    const QUERY: &str =
        "game=2048&seed=12&t=1.5&mode=daily&beat=64&quality=low&renderer=webgl2&mute=1&test=1&clock=manual";
    const MESSAGES: [&str; 7] = [
        r#"["keydown", "ArrowLeft"]"#,
        r#"["keyup", 37]"#,
        r#"["mute", 0]"#,
        r#"["seek", 1.5]"#,
        r#"["game", "2048"]"#,
        r#"["restart", {"a": [1]}]"#,
        r#"["importSave", {"squishboxSave": 1, "numbers": {"2048.best.classic": 100}}]"#,
    ];
    let mut random = Random::new(3);
    let demo = App::new(
        &AppOptions { game: Entry::find("2048").unwrap(), demo: true, ..AppOptions::default() },
        Platform::default(),
    );
    let mut apps = [App::started("2048", 1), demo];
    for _ in 0..1500 {
        let query = String::from_utf8_lossy(&mutated(QUERY, &mut random)).into_owned();
        let get = |name: &str| {
            query.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        };
        let PageOptions { app, warnings, .. } = PageOptions::read(|_| None, get);
        assert!(
            app.frozen_seconds.is_none_or(f64::is_finite)
                && warnings.iter().all(|warning| warning.len() < 500)
        );

        let message = pick(&mut random, &MESSAGES);
        let Ok(message) = serde_json::from_slice::<Value>(&mutated(message, &mut random)) else { continue };
        for app in &mut apps {
            let before = app.get("hash");
            if app.host_command(0, &message[0], &message[1]).is_err() {
                assert_eq!(app.get("hash"), before, "{message}");
            }
            assert_is_sound(app);
        }
    }
}

fn field_ids(widgets: &[Widget]) -> Vec<&'static str> {
    let ids = |widget: &Widget| match widget {
        Widget::Field(field) => vec![field.id],
        Widget::List(list) => field_ids(list),
        _ => Vec::new(),
    };
    widgets.iter().flat_map(ids).collect()
}

/// Anything that a player or a browser could do, on the real clock, with stalls and stamps out of order.
fn soak(game: &'static Entry, inputs: u32) {
    const KEYS: [&str; 18] = [
        "ArrowLeft",
        "ArrowRight",
        "ArrowUp",
        "ArrowDown",
        " ",
        " ",
        "z",
        "c",
        "Shift",
        "Enter",
        "q",
        "e",
        "b",
        "a",
        "s",
        "w",
        "v",
        "x",
    ];
    let storage = MemoryStorage::default();
    let open = || {
        App::new(
            &AppOptions { game, ..AppOptions::default() },
            Platform { store: Store::on(storage.clone()), ..Platform::default() },
        )
    };
    let (mut app, mut random, mut now_us, mut ids) = (open(), Random::new(4), 0u64, vec!["play"]);
    for count in 1..=inputs {
        now_us += if random.below(500) == 0 { random.bits() % 100_000_000 } else { random.bits() % 12_000 };
        let stamp_us = now_us.saturating_sub(random.bits() % 20_000);
        let at_px = app.cx.viewport.size * (Vec2::new(random.spread(0.55), random.spread(0.55)) + 0.5);
        match random.below(1000) {
            0..300 => _ = app.key(stamp_us, "", pick(&mut random, &KEYS), random.below(2) == 0),
            300..900 => {
                let phase = pick(
                    &mut random,
                    &[Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Up, Phase::Cancel],
                );
                app.point((random.below(8) == 0).into(), phase, at_px);
            }
            900..960 => _ = app.frame(now_us),
            960..985 => _ = app.input(stamp_us, Input::Click(pick(&mut random, &ids))),
            985..993 => {
                _ = app.input(
                    stamp_us,
                    Input::Edit {
                        id: pick(&mut random, &ids),
                        text: pick(&mut random, &["1", "2", "4", "5000", "x"]),
                    },
                )
            }
            993..996 => _ = app.key(stamp_us, "", pick(&mut random, &["Escape", "n", "r"]), true),
            996..998 => _ = app.input(stamp_us, Input::Blur { hidden: random.below(2) == 0 }),
            _ => app.set_viewport(Viewport::whole(
                Vec2::new(random.between(-200.0, 1500.0), random.between(-200.0, 1500.0)).max(Vec2::ZERO),
            )),
        }
        for request in app.take_requests() {
            app.finish_request(request, random.below(2) == 0);
        }
        drop(app.take_cues());
        if let Some(screen) = app.take_screen() {
            ids = screen.hud.buttons().map(|button| button.id).chain(["mute"]).collect();
            if let Some(card) = screen.card {
                let buttons =
                    card.buttons().filter(|button| !matches!(button.command, Command::SwitchGame(_)));
                ids =
                    buttons.map(|button| button.id).chain(field_ids(&card.widgets)).chain(["mute"]).collect();
            }
            // Watching builds a second game, which is too slow to do thousands of times.
            ids.retain(|id| !id.starts_with("watch-") || *id == "watch-close" || count % 20 == 0);
        }
        if count % 250 == 0 {
            assert_is_sound(&mut app);
        }
    }
    app.call("start", json!([]));
    app.press(&["ArrowLeft", "ArrowUp", " "]);
    app.input(now_us, Input::Blur { hidden: true });
    let mut next = open();
    assert!(app.get("gameOver") == true || next.get("hash") == app.get("hash"), "{}", game.id);
}

#[test]
fn a_short_soak_breaks_no_invariant() {
    GAMES.iter().for_each(|game| soak(game, 6000));
}

#[test]
#[ignore = "a soak, run by `cargo xtask bench`"]
fn bench_a_million_random_inputs_to_each_game() {
    for game in GAMES {
        let began = std::time::Instant::now();
        soak(game, 1_000_000);
        println!("\n{}: a million random inputs broke no invariant, in {:.0?}", game.id, began.elapsed());
    }
}
