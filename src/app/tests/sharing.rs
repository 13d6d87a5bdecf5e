//! The clip and the result that a last card offers, and the prize that ends a winning replay.

use serde_json::Value;

use super::tab::Tab;
use super::*;
use crate::api::bot::Rules;
use crate::game::Entry;

/// A game of Cars up to its winning merge, at ten actions a second.
fn won_cars() -> String {
    let settings = json!({ "startingGrid": 5, "topSpawn": 6, "startingCoins": 3000, "rewards": 3 });
    let mut game = Rules::new("cars", 1, &settings).unwrap();
    for _ in 0..5000 {
        let state = game.state();
        if state["won"] == true {
            return game.replay().unwrap();
        }
        let level = |index: usize| state["board"][index / 5][index % 5].clone();
        let mut pairs = (0..25).flat_map(|from| (0..from).map(move |to| [from, to]));
        let pair = pairs.find(|&[from, to]| level(from) != 0 && level(from) == level(to));
        let cells = pair.map(|pair| pair.map(|index| [index % 5, index / 5]));
        game.wait(std::time::Duration::from_millis(100));
        game.act(&cells.map_or(json!("spawn"), |[from, to]| json!({ "drop": { "from": from, "to": to } })))
            .unwrap();
    }
    panic!("the bot did not win")
}

/// Hands back a plain frame for each that is asked for. Returns their scenes, and the GIF.
fn record(app: &mut App) -> (Vec<Vec<u8>>, Vec<u8>) {
    let mut scenes = Vec::new();
    loop {
        let size_px = app.fill_clip_frame().expect("the clip is not done");
        scenes.push(app.scene.instance_bytes());
        if let Some(gif) = app.add_clip_frame(&vec![90; 3 * size_px.element_product() as usize]) {
            return (scenes, gif.to_vec());
        }
    }
}

#[test]
fn the_best_moment_is_the_largest_gain_even_between_actions() {
    let checked = |text: &str| CheckedReplay::read(text.as_bytes()).unwrap();
    let mut app = App::started("2048", 1);
    let mut gains = Vec::new();
    for (turn, key) in (1..60).zip(["a", "s", "d", "s"].into_iter().cycle()) {
        let before = app.get("score").as_u64().unwrap();
        app.tick(1.0);
        app.press(&[key]);
        gains.push((app.get("score").as_u64().unwrap() - before, turn * SECOND_US));
    }
    let (_, best_us) = *gains.iter().max().unwrap();
    assert!(best_us < 59 * SECOND_US);
    assert_eq!(checked(app.call("getReplay", json!([])).as_str().unwrap()).best_moment_us(), best_us);

    let auto_merged = r#"{"squishboxReplay":1,"game":"cars","settings":{"startingCoins":3000},"seed":1,"endUs":9000000,
        "actions":[[0,{"buy":"autoMerge"}],[0,"spawn"],[0,"spawn"],[0,"spawn"]]}"#;
    assert_eq!(checked(auto_merged).best_moment_us(), 3 * SECOND_US);
}

#[test]
fn every_last_card_makes_a_looping_clip_and_copies_a_result_and_the_game_stays_as_it_was() {
    for (game, card) in [("jelly", "gameover"), ("clay", "gameover"), ("2048", "gameover"), ("cars", "win")] {
        let mut tab = Tab::new(&format!("game={game}&seed=1"));
        match game {
            "jelly" => {
                tab.call("start", json!([]));
                (0..15).for_each(|_| (tab.press(&[" "]), tab.tick(0.3)).0);
            }
            "cars" => {
                // The player takes over just before the winning merge.
                let mut replay: Value = serde_json::from_str(&won_cars()).unwrap();
                let last = replay["actions"].as_array_mut().unwrap().pop().unwrap();
                let save = json!({ "squishboxSave": 1, "games": { "cars": replay } });
                tab.host_command(0, &json!("importSave"), &save).unwrap();
                tab.call("start", json!([]));
                let [from, to] =
                    ["from", "to"].map(|end| serde_json::from_value(last[1]["drop"][end].clone()).unwrap());
                tab.drag(from, to);
            }
            _ => tab.slide_until(card),
        }
        tab.tick(2.0);
        let before = (tab.card(), tab.get("hash"), SaveFile::export(&tab.cx.store));
        assert_eq!(before.0, Some(card));
        tab.click("make-clip");
        assert!(tab.words().contains("0%") && !tab.has_button("save-clip"));
        tab.take_cues().count();
        let (mut scenes, gif) = record(&mut tab);
        assert_eq!(tab.take_cues().count(), 0);
        let mut decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
        let hundredths: u16 = std::iter::from_fn(|| Some(decoder.read_next_frame().unwrap()?.delay)).sum();
        scenes.dedup();
        assert!(
            [300, 490].contains(&hundredths)
                && decoder.repeat() == gif::Repeat::Infinite
                && scenes.len() > 30,
            "{game}"
        );

        tab.clicks(&["save-clip", "copy-result"]);
        let requests: Vec<_> = tab.take_requests().collect();
        tab.finish_request(requests[1].clone(), false);
        for card in ["text", "clip"] {
            assert_eq!(tab.card(), Some(card));
            tab.click("back");
        }
        let [Request::SaveClip { gif: saved, .. }, Request::CopyText(text)] = &requests[..] else {
            panic!("{game}")
        };
        assert!(
            saved[..] == gif
                && text.starts_with(tab.entry.listing.title)
                && text.contains("? https://example.com/?"),
            "{text}"
        );
        assert_eq!((tab.card(), tab.get("hash"), SaveFile::export(&tab.cx.store)), before);
    }
}

#[test]
fn a_winning_replay_ends_on_the_prize_however_that_is_reached() {
    let replay = Rc::new(CheckedReplay::read(won_cars().as_bytes()).unwrap());
    let (won_us, end_us) = (replay.replay.end_us, replay.length_us());
    assert_eq!(
        (replay.best_moment_us(), end_us - won_us),
        (won_us, Entry::find("cars").unwrap().ending_delay_us + 2 * SECOND_US)
    );
    let subject = CaptureSubject::Replay(replay);
    let source = || CaptureSource::new(&subject, UVec2::splat(400));
    let mut stepped = source();
    let board = stepped.scene_at(won_us + SECOND_US).camera.eye;
    (1..=28).for_each(|tenth| _ = stepped.scene_at(won_us + SECOND_US + tenth * 100_000));
    let prize = stepped.scene_at(end_us);
    assert!(
        prize.camera.eye != board && prize.instance_bytes() == source().scene_at(end_us).instance_bytes()
    );
    assert_eq!(stepped.scene_at(won_us).camera.eye, board);
}
