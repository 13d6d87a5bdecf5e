//! The flow of cards, which is the same in every game.

use serde_json::Value;

use super::*;
use crate::command::CardKind;
use crate::ui::{Button, Role};

/// With something to lose.
fn in_progress(game: &Entry) -> App {
    let has_progress = |app: &App| {
        let status = app.shell().unwrap().rules().status();
        status.has_progress && !status.is_over && app.shell().unwrap().top_card().is_none()
    };
    let played = (1..20).map(|seed| {
        let mut app = App::started(game.id, seed);
        app.play_at_random(seed, 12);
        app.input(0, Input::Blur { hidden: false });
        app.call("start", json!([]));
        app.tick(1.0);
        app
    });
    played.into_iter().find(has_progress).unwrap_or_else(|| panic!("{} made no progress", game.id))
}

/// What `getState` says, which must be what is on screen.
fn card(app: &mut App) -> Value {
    let card = app.get("card");
    assert_eq!(card, json!(app.card()));
    card
}

/// The id of the first button on the screen that gives this command.
fn button_for(app: &mut App, command: Command) -> &'static str {
    let screen = app.screen();
    let mut buttons = screen.card.iter().flat_map(|card| card.buttons()).chain(screen.hud.buttons());
    let found = buttons.find(|button| button.command == command);
    found.unwrap_or_else(|| panic!("{} has no button for {command:?}", app.entry.id)).id
}

#[test]
fn every_game_names_its_cards_with_the_same_words() {
    for game in GAMES {
        let mut app = App::opened(game.id, 1, Store::default());
        let mut seen = vec![card(&mut app)];
        for id in
            [Some("settings"), Some("done"), Some("play"), None, Some("games"), Some("back"), Some("resume")]
        {
            // Each game has its own name for the button that pauses.
            let id = id.unwrap_or_else(|| button_for(&mut app, Command::Pause));
            app.click(id);
            seen.push(card(&mut app));
        }
        let wanted = json!(["start", "settings", "start", null, "pause", "games", "pause", null]);
        assert_eq!(json!(seen), wanted, "{}", game.id);
    }
}

#[test]
fn p_and_escape_pause_every_game_and_nothing_plays_under_the_card() {
    for game in GAMES {
        let mut app = in_progress(game);
        for key in ["p", "P", "Escape"] {
            app.press(&[key]);
            let hash = app.get("hash");
            // Enter and Space would press Resume.
            app.game_keys()
                .iter()
                .filter(|key| !["enter", " "].contains(key))
                .for_each(|key| app.press(&[key]));
            app.drag([0, 0], [1, 1]);
            app.tick(5.0);
            assert_eq!((card(&mut app), app.get("hash")), (json!("pause"), hash), "{} {key}", game.id);
            app.press(&[key]);
            assert_eq!((card(&mut app), app.get("running")), (Value::Null, json!(true)), "{} {key}", game.id);
        }
    }
}

#[test]
fn a_new_game_asks_first_and_enter_gives_the_safe_answer() {
    for game in GAMES {
        let mut app = in_progress(game);
        let ask = |app: &mut App| {
            app.press(&["Escape"]);
            app.click("new-game");
            assert_eq!(card(app), "confirm", "{}", game.id);
        };
        let hash = app.get("hash");
        ask(&mut app);
        app.press(&["Enter"]);
        assert_eq!((card(&mut app), app.get("hash")), (Value::Null, hash.clone()), "{}", game.id);
        ask(&mut app);
        app.click("confirm-restart");
        assert!(card(&mut app).is_null() && app.get("hash") != hash, "{}", game.id);
    }
}

#[test]
fn a_click_that_comes_after_its_card_has_gone_does_nothing() {
    for game in GAMES {
        let mut app = in_progress(game);
        let hash = app.get("hash");
        assert!(!app.input(0, Input::Click("confirm-restart")));
        assert_eq!((card(&mut app), app.get("hash")), (Value::Null, hash), "{}", game.id);
    }
}

#[test]
fn every_button_of_the_start_and_pause_cards_is_taken_and_has_an_id_of_its_own() {
    for (game, kind) in GAMES.iter().flat_map(|game| [(game, CardKind::Start), (game, CardKind::Pause)]) {
        let mut app = App::opened(game.id, 1, Store::default());
        let show = |app: &mut App| {
            app.call("start", json!([]));
            let command = if kind == CardKind::Start { Command::Open(kind) } else { Command::Pause };
            app.with_shell(|shell, cx| shell.press(command, cx));
            app.screen().card.unwrap()
        };
        let card = show(&mut app);
        let buttons: Vec<&Button> = card.buttons().collect();
        assert_eq!(buttons.iter().filter(|button| button.role == Role::Primary).count(), 1, "{}", game.id);
        for button in buttons.iter().filter(|button| !matches!(button.command, Command::SwitchGame(_))) {
            assert_eq!(buttons.iter().filter(|other| other.id == button.id).count(), 1, "{}", button.id);
            show(&mut app);
            app.click(button.id);
        }
    }
}

/// Roomy Clay can be won by sliding round in circles.
fn slide_round(app: &mut App, turn: usize) {
    app.press(&[["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][turn % 4]]);
}

fn spawn_and_merge(app: &mut App, _turn: usize) {
    app.press(&[" "]);
    let board: Vec<Vec<u8>> = serde_json::from_value(app.get("board")).unwrap();
    let cells = || (0..25).map(|index| [index % 5, index / 5]);
    let level = |[col, row]: [i32; 2]| board[row as usize][col as usize];
    let mut pairs = cells().flat_map(|from| cells().map(move |to| (from, to)));
    if let Some((from, to)) =
        pairs.find(|&(from, to)| from != to && level(from) > 0 && level(from) == level(to))
    {
        app.drag(from, to);
    }
}

#[test]
fn a_win_has_the_same_card_and_replay_buttons_in_a_sliding_game_and_a_merge_game() {
    for (game, play) in [("clay", slide_round as fn(&mut App, usize)), ("cars", spawn_and_merge)] {
        let mut store = Store::default();
        let stored = [("clay.mode", 1), ("cars.edit.startingGrid", 5), ("cars.edit.topSpawn", 6)];
        stored.into_iter().for_each(|(key, value)| store.set(key, value));
        let mut app = App::opened(game, 1, store);
        app.call("start", json!([]));
        for turn in 0..3000 {
            if app.shell().unwrap().top_card().is_none() {
                play(&mut app, turn);
                app.advance(200_000, 20);
            }
        }
        assert_eq!(card(&mut app), "win", "{game}");
        let hash = app.get("hash");
        ["save-replay", "watch-replay", "watch-close", "new-game"].into_iter().for_each(|id| app.click(id));
        assert_eq!((card(&mut app), app.get("hash")), (json!("confirm"), hash), "{game}");
    }
}
