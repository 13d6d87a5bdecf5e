//! Whole sessions of both sliding games.

use glam::Vec2;
use serde_json::{Value, json};

use super::*;
use crate::app::{App, AppOptions};
use crate::game::slide::rules::Rules;
use crate::game::{LaunchOptions, Platform, Request};
use crate::input::Phase;
use crate::shapes::alphabet::Glyph;
use crate::storage::{MemoryStorage, StorageBackend, Store};
use crate::ui::Widget;

/// 25 December 2026, at noon.
const NOW_SECONDS: u64 = 1_798_200_000;
const LAST_MOVE: [[i64; 4]; 4] = [[256, 256, 8, 16], [16, 32, 64, 128], [8, 16, 32, 64], [16, 32, 64, 128]];

fn open(game: &str, mode: &'static str, storage: &MemoryStorage) -> App {
    let launch =
        LaunchOptions { seed: Some(1), game_id: "clay", mode: Some(mode), ..LaunchOptions::default() };
    let options =
        AppOptions { game: Entry::find(game).unwrap(), launch, manual_clock: true, ..AppOptions::default() };
    let (store, address) = (Store::on(storage.clone()), Some("https://example.com/".into()));
    App::new(
        &options,
        Platform { store, address, can_vibrate: true, unix_seconds: || NOW_SECONDS, ..Platform::default() },
    )
}

fn playing(game: &str, board: [[i64; 4]; 4]) -> App {
    let mut app = open(game, "classic", &MemoryStorage::default());
    app.call("start", json!([]));
    app.call("setBoard", json!([board]));
    app
}

fn row(values: [i64; 4]) -> [[i64; 4]; 4] {
    [values, [0; 4], [0; 4], [0; 4]]
}

fn play_a_while(app: &mut App) -> u64 {
    app.call("start", json!([]));
    for key in ["a", "s", "d", "w"].repeat(5) {
        app.press(&[key]);
        app.tick(0.2);
    }
    app.get("score").as_u64().unwrap()
}

fn widgets(app: &mut App) -> Vec<Widget> {
    app.screen().card.unwrap().widgets
}

#[test]
fn one_move_waits_for_the_slide_and_a_further_one_hurries_it() {
    for (game, slide_seconds) in [("clay", 0.14), ("2048", 0.12)] {
        let mut app = playing(game, row([0, 0, 0, 64]));
        app.press(&["ArrowLeft", "ArrowDown"]);
        app.tick(slide_seconds - 0.01);
        assert_eq!(app.get("moves"), 1);
        app.press(&["ArrowRight"]);
        assert_eq!((app.get("moves"), &app.get("board")[3][0]), (json!(2), &json!(64)));
        app.tick(slide_seconds - 0.01);
        assert_eq!(app.get("moves"), 2);
        app.tick(0.011);
        assert_eq!(app.get("moves"), 3);
    }
}

#[test]
fn undo_and_cards_clear_the_queue() {
    for (key, moves) in [("z", 0), ("Backspace", 0), ("Escape", 1), ("n", 1)] {
        let mut app = playing("clay", row([0, 0, 0, 64]));
        app.press(&["a", "s", key]);
        app.tick(1.0);
        assert_eq!(app.get("moves"), moves, "{key}");
    }
}

#[test]
fn a_swipe_fires_at_its_threshold_and_only_once() {
    let mut app = playing("clay", row([64, 0, 0, 0]));
    let mut moves = Vec::new();
    for (phase, x, y) in [
        (Phase::Down, 0.0, 0.0),
        (Phase::Move, 20.0, 5.0),
        (Phase::Move, 25.0, 9.0),
        (Phase::Move, 25.0, 200.0),
        (Phase::Up, 25.0, 200.0),
    ] {
        app.point(1, phase, Vec2::new(x, y));
        moves.push(app.get("moves"));
        app.tick(0.3);
    }
    assert_eq!((json!(moves), &app.get("board")[0][3]), (json!([0, 0, 1, 1, 1]), &json!(64)));
}

#[test]
fn a_new_game_asks_first_and_restores_the_pins() {
    let mut app = open("clay", "classic", &MemoryStorage::default());
    play_a_while(&mut app);
    app.press(&["z", "n"]);
    assert_eq!((app.card(), app.get("undos")), (Some("confirm"), json!(2)));
    app.press(&["n"]);
    assert_eq!((app.card(), app.get("undos"), app.get("moves")), (None, json!(3), json!(0)));
}

#[test]
fn a_move_that_wins_and_ends_the_game_shows_the_win_first() {
    for game in ["clay", "2048"] {
        let mut board = LAST_MOVE;
        board[0][..2].fill(1024);
        let mut app = playing(game, board);
        app.press(&["a"]);
        assert_eq!((app.get("won"), app.get("gameOver"), app.card()), (json!(true), json!(true), None));
        app.tick(1.0);
        assert_eq!(app.card(), Some("win"));
        app.click("resume");
        assert_eq!(app.card(), Some("gameover"));
        app.click("new-game");
        assert_eq!((app.card(), app.get("won"), app.get("score")), (None, json!(false), json!(0)));
    }
}

#[test]
fn undo_works_from_the_cards_and_never_lowers_the_best() {
    let mut app = playing("clay", row([1024, 1024, 0, 0]));
    app.press(&["a"]);
    app.tick(1.0);
    app.click("undo");
    assert_eq!((app.card(), app.get("score"), app.get("best")), (None, json!(0), json!(2048)));
    app.press(&["a"]);
    app.tick(1.0);
    assert_eq!(app.card(), None, "the win is not celebrated again");
}

#[test]
fn a_quick_key_never_costs_the_player_a_card() {
    let mut undone = playing("clay", row([1024, 1024, 0, 0]));
    undone.press(&["a", "z", "a"]);
    let mut away = playing("clay", row([1024, 1024, 0, 0]));
    away.press(&["a"]);
    ["menu", "title", "play"].into_iter().for_each(|id| away.click(id));
    let mut ended = playing("clay", LAST_MOVE);
    ended.press(&["a", "n", "Escape"]);
    for (mut app, card) in [(undone, "win"), (away, "win"), (ended, "gameover")] {
        app.tick(1.0);
        assert_eq!(app.card(), Some(card));
    }
}

#[test]
fn each_mode_keeps_its_own_best_and_an_edited_game_keeps_none() {
    let storage = MemoryStorage::default();
    let scores = [("clay", "classic"), ("clay", "roomy"), ("clay", "daily"), ("2048", "classic")].map(
        |(game, mode)| {
            let mut app = open(game, mode, &storage);
            assert_eq!((app.get("best"), app.get("mode")), (json!(0), json!(mode)));
            let score = play_a_while(&mut app);
            assert!(score > 0 && open(game, mode, &storage).get("best") == score);
            score
        },
    );
    let Widget::Badges(badges) = &widgets(&mut open("clay", "daily", &storage))[0] else {
        panic!("no badges")
    };
    assert_eq!((badges[2].label, &badges[2].value), ("Today", &scores[2].to_string()));

    let before = storage.contents.borrow().clone();
    let mut edited = open("clay", "daily", &storage);
    edited.call("setBoard", json!([row([512, 512, 0, 0])]));
    assert!(play_a_while(&mut edited) > 1000);
    assert_eq!(*storage.contents.borrow(), before);
}

#[test]
fn a_second_tab_never_lowers_a_best_and_junk_in_storage_counts_as_none() {
    let storage = MemoryStorage::default();
    storage.write("clay.best.classic", Some("<b>"));
    let mut app = open("clay", "classic", &storage);
    assert_eq!(app.get("best"), 0);
    storage.write("clay.best.classic", Some("9000"));
    play_a_while(&mut app);
    assert_eq!((storage.read("clay.best.classic").unwrap().as_str(), app.get("best")), ("9000", json!(9000)));
}

#[test]
fn the_hint_shows_only_the_first_time_and_changing_mode_loses_no_game() {
    let says = |app: &mut App, words| format!("{:?}", widgets(app)).contains(words);
    let storage = MemoryStorage::default();
    let mut app = open("clay", "classic", &storage);
    assert!(says(&mut app, "Use the arrows. Matching blobs merge."));
    app.cx.space.is_touch = true;
    assert!(says(&mut app, "Swipe to slide. Matching blobs merge."));
    play_a_while(&mut app);
    assert!(!says(&mut open("clay", "classic", &storage), "Matching blobs"));

    let hash = app.get("hash");
    for id in ["menu", "title", "roomy", "play"] {
        app.click(id);
    }
    assert_eq!(app.get("board").as_array().unwrap().len(), 5);
    for id in ["menu", "title", "classic", "play"] {
        app.click(id);
    }
    assert_eq!(app.get("hash"), hash);
}

#[test]
fn only_a_big_merge_vibrates_and_only_while_that_is_on() {
    let buzzes = |value: i64, clicks: &[&str]| {
        let mut app = playing("clay", row([value, value, 0, 0]));
        clicks.iter().for_each(|id| app.click(id));
        app.press(&["a"]);
        app.take_requests().count()
    };
    assert_eq!([buzzes(32, &[]), buzzes(64, &[]), buzzes(64, &["menu", "vibration", "resume"])], [0, 1, 0]);
}

#[test]
fn the_result_text_is_copied_or_else_shown() {
    let mut app = playing("clay", LAST_MOVE);
    app.press(&["a"]);
    app.tick(1.0);
    app.click("copy-result");
    let text = "Clay Merge: made a 512 Mound, 512 pts in 1 move. Can you out-squish me? https://example.com/?beat=512";
    assert_eq!(app.take_requests().last(), Some(Request::CopyText(text.into())));
    app.finish_request(Request::CopyText(text.into()), false);
    assert!(widgets(&mut app).contains(&Widget::Selectable(text.into())));

    let daily = Rules::new(Variant::DAILY, 0, 0);
    let at = |address: Option<&str>| {
        let platform = Platform { address: address.map(Into::into), ..Platform::default() };
        Context::new(platform, Default::default())
    };
    assert!(share::result_text(&daily, &at(None)).ends_with("0 pts in 0 moves. Can you out-squish me?"));
    assert!(
        share::result_text(&daily, &at(Some("http://a/")))
            .ends_with("? http://a/?mode=daily&day=1970-01-01&beat=0")
    );
}

#[test]
fn the_alphabet_can_print_every_placard() {
    let mut rules = Rules::new(Variant::CLASSIC, 1, 0);
    assert_eq!(
        share::placard(&rules, 20_812),
        ["Exhibit No. 0: Pebble", "Score 0    Highest tile 2", "25 December 2026"]
    );
    for (power, day) in (1..14).cycle().zip(0..366) {
        rules.set_board(crate::game::slide::rules::Board::from_values(&row([1 << power, 0, 0, 0])).unwrap());
        for character in
            (share::placard(&rules, day).concat() + ",").chars().filter(|&character| character != ' ')
        {
            assert!(!Glyph::new(character).is_blank(), "{character}");
        }
    }
}

#[test]
fn a_bad_board_is_refused_by_name() {
    for (game, board) in [
        ("clay", json!([[2]])),
        ("clay", json!(row([3, 0, 0, 0]))),
        ("clay", json!([[2], [2], [2], [2]])),
        ("2048", json!(row([-1, 0, 0, 0]))),
        ("2048", Value::Null),
    ] {
        let mut app = playing(game, LAST_MOVE);
        assert!(app.hook(0, "setBoard", &[board]).unwrap_err().starts_with("setBoard: board "));
        assert_eq!(app.get("board"), json!(LAST_MOVE));
    }
}

#[test]
fn both_demos_build_to_a_2048() {
    for (game, moves) in [("clay", 3), ("2048", 8)] {
        let options = AppOptions {
            game: Entry::find(game).unwrap(),
            demo: true,
            frozen_seconds: Some(2.5),
            ..AppOptions::default()
        };
        let mut app = App::new(&options, Platform::default());
        assert_eq!((app.get("moves"), app.get("won")), (json!(moves), json!(true)), "{game}");
    }
}
