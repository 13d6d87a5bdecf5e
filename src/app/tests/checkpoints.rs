//! A long game is stored as a checkpoint and a short tail, and its past is kept apart.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::replays::tests_path;
use super::tab::Tab;
use super::*;
use crate::json_file::MAX_BYTES;
use crate::random::Random;
use crate::replay::{Recording, Replay};
use crate::storage::{Autosave, history};

const HOUR_US: u64 = 3600 * SECOND_US;

/// Cars that is played an action a second, with no shell or picture.
pub struct LongGame {
    pub game: Box<dyn Recording>,
    pub store: Store,
    autosave: Autosave,
    random: Random,
}

fn cars() -> &'static Entry {
    Entry::find("cars").unwrap()
}

impl LongGame {
    pub fn new(store: Store) -> Self {
        let game = (cars().deal)(0, 1, &Context::new(Platform::default(), LaunchOptions::default()));
        Self { game, store, autosave: Autosave::all(cars()).next().unwrap(), random: Random::new(1) }
    }

    pub fn act(&mut self) {
        let [a, b, c, d] = [(); 4].map(|()| self.random.below(3));
        let action = match self.random.below(8) {
            0..3 => r#""spawn""#.into(),
            3 => format!(r#"{{"scrap":[{a},{b}]}}"#),
            _ => format!(r#"{{"drop":{{"from":[{a},{b}],"to":[{c},{d}]}}}}"#),
        };
        self.game.wait(SECOND_US);
        assert!(self.game.act(&action));
    }

    pub fn save(&mut self) {
        assert!(self.autosave.save(&mut *self.game, 0, false, &mut self.store).is_none());
    }

    /// Saves only where a checkpoint is due, which is all that changes what is stored in the end.
    pub fn play(&mut self, actions: u64) {
        for _ in 0..actions {
            self.act();
            if self.game.needs_checkpoint() {
                self.save();
            }
        }
        self.save();
    }
}

fn stored(actions: u64) -> (MemoryStorage, String) {
    let storage = MemoryStorage::default();
    let mut long = LongGame::new(Store::on(storage.clone()));
    long.play(actions);
    (storage, long.game.hash())
}

fn replay_of(app: &mut App) -> CheckedReplay {
    let replay = CheckedReplay::read(app.call("getReplay", json!([])).as_str().unwrap().as_bytes()).unwrap();
    assert_eq!(replay.final_state()["hash"], app.get("hash"));
    replay
}

/// The game as it would be saved just after a checkpoint.
fn at_checkpoint(app: &App) -> Value {
    let mut copy =
        CheckedReplay::read(app.shell().unwrap().rules().write_save(app.entry.id).as_bytes()).unwrap().end;
    copy.make_checkpoint(None);
    serde_json::from_str(&copy.write_save(app.entry.id)).unwrap()
}

#[test]
fn a_checkpoint_at_any_moment_of_any_game_goes_on_as_the_game_does() {
    for (game, seed) in GAMES.iter().flat_map(|game| [(game, 1), (game, 2)]) {
        let mut app = App::started(game.id, seed);
        let mut starts = Vec::new();
        while starts.len() < 40 && app.get("gameOver") == false {
            app.play_at_random(seed + 2 * starts.len() as u64, 5);
            starts.push(at_checkpoint(&app));
        }
        let whole: Value = serde_json::from_str(app.call("getReplay", json!([])).as_str().unwrap()).unwrap();
        for mut start in starts {
            let [at_us, done] =
                ["atUs", "actionsBefore"].map(|name| start["checkpoint"][name].as_u64().unwrap());
            let rest = whole["actions"].as_array().unwrap()[done as usize..].iter();
            start["actions"] = rest.map(|line| json!([line[0].as_u64().unwrap() - at_us, line[1]])).collect();
            start["endUs"] = json!(whole["endUs"].as_u64().unwrap() - at_us);
            let mut end = CheckedReplay::read(start.to_string().as_bytes()).unwrap().end;
            end.make_checkpoint(None);
            // The hash leaves out a few things, such as the moves to undo, which a snapshot has.
            assert_eq!(serde_json::from_str::<Value>(&end.write_save(game.id)).unwrap(), at_checkpoint(&app));
        }
    }
}

fn leaves(value: &Value, path: String) -> Vec<String> {
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, each)| leaves(each, format!("{path}/{name}"))).collect()
        }
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(index, each)| leaves(each, format!("{path}/{index}"))).collect()
        }
        _ => vec![path],
    }
}

#[test]
fn a_changed_snapshot_is_refused_or_plays_soundly_even_with_its_hash_mended() {
    let numbers = [0, 1, 2, 7, 15, 16, 100, 255, 65_535, u32::MAX.into(), u64::MAX].map(Value::from);
    let others =
        json!([-1, true, false, null, "", "o", [9, 9], "T3T3T3T3T3T3T3T3T3..", "18446744073709551615"]);
    for game in GAMES {
        let mut app = App::started(game.id, 3);
        app.play_at_random(3, 30);
        let (good, mut counts) = (at_checkpoint(&app), [0; 2]);
        for path in leaves(&good["checkpoint"]["state"], "/checkpoint/state".into()) {
            for value in numbers.iter().chain(others.as_array().unwrap()) {
                let mut save = good.clone();
                *save.pointer_mut(&path).unwrap() = value.clone();
                let checked = CheckedReplay::read(save.to_string().as_bytes()).or_else(|why| {
                    assert!(why.starts_with("its checkpoint is damaged: "), "{why}");
                    counts[0] += 1;
                    save["checkpoint"]["hash"] =
                        json!(why.split_once("its state gives the hash ").ok_or(())?.1);
                    CheckedReplay::read(save.to_string().as_bytes()).map_err(drop)
                });
                let Ok(checked) = checked else { continue };
                counts[1] += 1;
                app.with_shell(|shell, cx| shell.replace_rules(checked.end, cx));
                app.call("start", json!([]));
                app.game_keys().iter().for_each(|key| app.press(&[key]));
                app.advance(600_000, 2);
                app.fill_scene(app.cx.viewport);
                assert!(
                    app.get("hash").is_string()
                        && app.screen().hud.stats.iter().all(|stat| !stat.value.is_empty())
                );
            }
        }
        assert!(counts[0] > counts[1] && counts[1] > 0, "{}: {counts:?}", game.id);
    }
}

#[test]
fn a_short_game_is_stored_and_exported_as_the_first_release_did() {
    for (actions, version) in [(999, 1), (1000, 2)] {
        let export: Value = serde_json::from_str(&SaveFile::export(&Store::on(stored(actions).0))).unwrap();
        assert_eq!([&export["squishboxSave"], &export["games"]["cars"]["squishboxReplay"]], [version; 2]);
        assert_eq!(export["games"]["cars"]["actions"].as_array().unwrap().len(), actions as usize % 1000);
    }
}

#[test]
fn a_long_game_has_a_small_save_and_its_whole_replay_after_a_reload() {
    let (storage, hash) = stored(5000);
    assert!(storage.read("cars.game").unwrap().len() < 8000);
    let mut app = App::opened("cars", 1, Store::on(storage.clone()));
    assert_eq!(app.get("hash"), hash);
    let Replay { checkpoint, actions, end_us, .. } = replay_of(&mut app).replay;
    assert!(checkpoint.is_none() && actions.len() == 5000 && end_us == 5000 * SECOND_US);

    // Its history stays while it can be brought back, and then goes.
    app.click("play");
    app.press(&["n", "n"]);
    let mut app = App::opened("cars", 1, Store::on(storage.clone()));
    app.click("bring-back");
    assert_eq!(replay_of(&mut app).replay.actions.len(), 5000);
    app.click("play");
    app.press(&["n", "n", " "]);
    App::opened("cars", 1, Store::on(storage.clone()));
    assert!(storage.volumes.borrow().is_empty());
}

#[test]
fn with_a_hole_in_its_history_the_game_is_whole_and_the_replay_says_where_it_starts() {
    let (storage, hash) = stored(5000);
    storage.volumes.borrow_mut().values_mut().for_each(|chunks| chunks[10].insert(1, ' '));
    let mut app = App::opened("cars", 1, Store::on(storage));
    assert_eq!(app.get("hash"), hash);
    let replay = replay_of(&mut app).replay;
    assert_eq!((replay.checkpoint.unwrap().actions, replay.actions.len()), (2280, 2720));
    ["play", "menu", "games", "save-replay", "watch-replay"].into_iter().for_each(|id| app.click(id));
    let name = app.take_requests().find_map(|request| match request {
        Request::SaveText { file_name, .. } => Some(file_name),
        _ => None,
    });
    assert_eq!(name.unwrap(), "cars-replay-from-checkpoint.json");
    assert_eq!(
        (app.toasts(), app.screen().hud.transport.unwrap().clock),
        (vec!["Starting from a checkpoint".into()], "38:00 / 1:23:20".into())
    );
}

#[test]
fn a_game_past_the_hours_of_a_replay_is_still_saved() {
    let first = Tab::new("game=mansion");
    first.storage.write("mansion.edit.spawnLevel", Some("6"));
    let mut tab = first.visit("game=mansion");
    tab.clicks(&["play", "buy"]);
    let entry = tab.entry;
    let (mut autosave, mut store) = (Autosave::all(entry).next().unwrap(), Store::on(tab.storage.clone()));
    let mut game = autosave.load(&mut store).ok().unwrap().unwrap();
    for _ in 0..50 {
        game.wait(24 * HOUR_US);
        autosave.save(&mut *game, 0, true, &mut store);
    }
    let mut next = tab.visit("game=mansion");
    assert_eq!(next.get("money"), 2 * 1200 * 3600);
    assert_eq!(replay_of(&mut next).replay.end_us, 960 * HOUR_US);
}

#[test]
fn a_game_past_the_actions_of_a_replay_is_still_saved_and_its_oldest_history_goes() {
    let storage = MemoryStorage::default();
    let mut long = LongGame::new(Store::on(storage.clone()));
    for count in 0..760_000 {
        assert!(long.game.act(if count % 2 == 0 { r#""spawn""# } else { r#"{"scrap":[0,0]}"# }));
        if count % 20_000 == 19_999 {
            long.save();
        }
    }
    let mut elsewhere = App::opened("cars", 1, Store::default());
    elsewhere.import(&SaveFile::read(SaveFile::export(&long.store).as_bytes()).unwrap());
    assert_eq!(elsewhere.get("hash"), long.game.hash());
    let text = history::whole_replay(cars(), &*long.game, &long.store).unwrap();
    assert!(text.len() <= MAX_BYTES && text.contains(r#""actionsBefore":260000"#));
    assert_eq!(
        (text.lines().filter(|line| line.starts_with("[0,")).count(), storage.volumes.borrow().len()),
        (500_000, 6)
    );
}

/// The stored keys of the released page, with each game's hash there.
pub fn released_storage() -> (MemoryStorage, Value) {
    let file: Value =
        serde_json::from_slice(&std::fs::read(tests_path("saves/stored-keys-1.json")).unwrap()).unwrap();
    let storage = MemoryStorage::default();
    storage.contents.replace(serde_json::from_value(file["keys"].clone()).unwrap());
    (storage, file["hashes"].clone())
}

fn assert_has_every_game(storage: &MemoryStorage, hashes: &Value) {
    for (slot, hash) in hashes.as_object().unwrap() {
        let query = slot.split_once('.').map_or(format!("game={slot}"), |(_, mode)| format!("mode={mode}"));
        assert_eq!(Tab::on(storage, &query).get("hash"), *hash, "{slot}");
    }
}

/// The fixtures are of released formats. Add to them, and never change one.
#[test]
fn the_stored_keys_of_the_first_release_open_whole_and_a_long_game_shrinks_whichever_opens_first() {
    let (storage, hashes) = released_storage();
    let before = storage.contents.borrow().clone();
    let mut tab = Tab::on(&storage, "game=2048");
    let changed: Vec<_> =
        before.iter().filter(|&(key, text)| storage.read(key).as_ref() != Some(text)).collect();
    assert!(
        matches!(changed[..], [(key, old)] if key == "cars.game" && old.len() > 20 * storage.read(key).unwrap().len())
    );
    assert_has_every_game(&storage, &hashes);
    assert_eq!(
        (tab.get("best"), tab.cx.volume),
        (json!(before["2048.best.classic"].parse::<u64>().unwrap()), 0.6)
    );
    let whole = Tab::on(&storage, "game=cars").call("getReplay", json!([]));
    assert_eq!(whole, before["cars.game"]);
}

/// The fixtures are of released formats. Add to them, and never change one.
#[test]
fn a_save_with_checkpoints_opens_whole() {
    let (storage, (_, hashes)) = (MemoryStorage::default(), released_storage());
    let file = std::fs::read(tests_path("saves/version-2.json")).unwrap();
    assert_eq!(SaveFile::read(&file).unwrap().unpack_into(0, &mut Store::on(storage.clone())), 0);
    assert!(storage.contents.borrow().values().filter(|text| text.contains("checkpoint")).count() == 7);
    assert_has_every_game(&storage, &hashes);
}

#[test]
#[ignore = "a benchmark, run by `cargo xtask bench`"]
fn bench_saving_and_opening_a_long_game() {
    const ROUNDS: usize = 15;
    // From one checkpoint to the next, so that making one is counted.
    const TIMED_ACTIONS: u32 = 128;
    let saves = [0, 100, 1000].map(|hours| (hours, stored(hours * 3600).0.contents.take()));
    let mut best = [(Duration::MAX, Duration::MAX, 0); 3];
    for _ in 0..ROUNDS {
        for ((_, contents), (opening, action, bytes)) in saves.iter().zip(&mut best) {
            let storage = MemoryStorage::default();
            storage.contents.replace(contents.clone());
            let began = Instant::now();
            let mut app = App::opened("cars", 1, Store::on(storage.clone()));
            *opening = began.elapsed().min(*opening);
            app.call("start", json!([]));
            let began = Instant::now();
            for _ in 0..TIMED_ACTIONS {
                app.press(&[" "]);
                app.take_screen();
                *bytes = storage.contents.borrow()["cars.game"].len().max(*bytes);
            }
            *action = (began.elapsed() / TIMED_ACTIONS).min(*action);
        }
    }
    for ((hours, _), (opening, action, bytes)) in saves.iter().zip(best) {
        print!(
            "\ncars after {hours} h: {bytes} bytes saved, {action:.0?} an action with its save, {opening:.0?} to open"
        );
    }
    println!();
}
