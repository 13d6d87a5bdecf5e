//! Nothing is thrown away without a question.

use super::tab::Tab;
use super::*;
use crate::game::Request;

fn in_progress(game: &str) -> Tab {
    let mut tab = Tab::new(&format!("game={game}"));
    tab.make_progress();
    tab
}

fn new_game_key(tab: &Tab) -> String {
    tab.shell().unwrap().keymap.key_labels(&[Command::NewGame]).remove(0)
}

fn type_in(tab: &mut Tab, id: &str, text: &str) {
    assert!(tab.input(0, Input::Edit { id, text }));
}

#[test]
fn the_key_twice_starts_over_and_the_old_game_can_come_back_until_the_first_move() {
    for game in GAMES {
        let mut tab = in_progress(game.id);
        let (key, hash) = (new_game_key(&tab), tab.get("hash"));
        tab.press(&[&key]);
        assert!(tab.words().contains(&format!("Press {key} again")), "{}", game.id);
        tab.press(&[&key]);
        assert_eq!(tab.toasts(), ["Your last game is in the menu"]);
        assert_ne!(tab.get("hash"), hash);
        // Neither another new game nor a reload loses it.
        tab.press(&[&key, &key]);
        tab.reload();
        tab.call("start", json!([]));
        tab.press(&["p"]);
        tab.click("bring-back");
        assert_eq!(tab.get("hash"), hash, "{}", game.id);
        tab.reload();
        assert_eq!(tab.get("hash"), hash, "{}", game.id);

        tab.call("start", json!([]));
        tab.press(&[&key, &key]);
        tab.make_progress();
        tab.press(&["p"]);
        assert!(!tab.has_button("bring-back"), "{}", game.id);
        assert!(tab.storage.keys().iter().all(|key| !key.contains(".last.")), "{}", game.id);
    }
}

#[test]
fn an_upgrade_bought_before_anything_else_is_asked_about() {
    let cases = [
        ("cars", "startingCoins", &["shop", "buy-grid-4", "close"][..]),
        ("mansion", "startingCash", &["expand"]),
    ];
    for (game, money, purchase) in cases {
        let mut tab = Tab::new(&format!("game={game}"));
        tab.click("edit");
        type_in(&mut tab, money, "900");
        tab.clicks(&["done", "play"]);
        tab.clicks(purchase);
        tab.press(&["n"]);
        assert_eq!(tab.card(), Some("confirm"), "{game}");
    }
}

#[test]
fn new_rules_are_named_and_wait_for_the_next_game_if_this_one_is_kept() {
    let cases = [
        (
            "jelly",
            "settings",
            [("mode", "1"), ("das", "90")],
            "Mode: Marathon to Sprint\"",
            "mode",
            json!("sprint"),
        ),
        (
            "cars",
            "edit",
            [("startingCoins", "700"), ("pattern", "1")],
            "Starting coins: 0 to 700\"",
            "money",
            json!(700),
        ),
    ];
    for (game, card, edits, change, field, value) in cases {
        let mut tab = in_progress(game);
        tab.press(&["p"]);
        tab.click(card);
        edits.into_iter().for_each(|(id, text)| type_in(&mut tab, id, text));
        tab.click("done");
        tab.reload();
        assert!(tab.words().contains(change), "{}", tab.words());
        assert_eq!(tab.screen().card.unwrap().primary_button().unwrap().label, "Keep this game");
        tab.press(&["Enter"]);
        assert_ne!(tab.get(field), value);
        let key = new_game_key(&tab);
        tab.press(&[&key, &key]);
        assert_eq!(tab.get(field), value);
    }
}

#[test]
fn a_reset_asks_only_if_it_would_lose_something_and_says_what() {
    let mut tab = Tab::new("game=cars");
    tab.clicks(&["edit", "reset"]);
    assert_eq!(tab.card(), Some("edit"));
    type_in(&mut tab, "pattern", "2");
    tab.click("reset");
    assert!(tab.words().contains("looks will be lost"));
    tab.press(&["Enter"]);
    assert_eq!((tab.card(), tab.cx.store.number("cars.edit.pattern")), (Some("edit"), 2));
    tab.clicks(&["reset", "confirm-reset"]);
    assert_eq!((tab.card(), tab.cx.store.number("cars.edit.pattern")), (Some("edit"), 0));
}

#[test]
fn reset_all_clears_every_switch() {
    let mut tab = in_progress("cars");
    tab.clicks(&["mute", "music", "menu", "settings", "reset"]);
    assert_eq!((tab.get("muted"), tab.music().is_some()), (json!(false), false));
    tab.reload();
    assert_eq!((tab.get("muted"), tab.cx.store.number("cars.music-off")), (json!(false), 0));
}

#[test]
fn refused_text_holds_the_card_open_at_done_and_once_at_escape() {
    for game in GAMES {
        let mut tab = Tab::new(&format!("game={}", game.id));
        tab.click("settings");
        type_in(&mut tab, "wobble", "500");
        tab.press(&["Escape"]);
        tab.clicks(&["done", "done"]);
        assert_eq!(tab.card(), Some("settings"));
        assert_eq!(tab.take_requests().last(), Some(Request::FocusField("wobble")));
        tab.press(&["Escape"]);
        assert_eq!((tab.card(), tab.cx.wobble), (Some("start"), 1.0));
    }
}

#[test]
fn every_start_card_can_open_a_file() {
    GAMES.iter().for_each(|game| assert!(Tab::new(&format!("game={}", game.id)).has_button("open-file")));
}

#[test]
fn the_end_of_a_replay_shows_its_result() {
    for game in GAMES {
        let mut tab = in_progress(game.id);
        let result = tab.screen().hud.stats.remove(0);
        tab.press(&["p"]);
        tab.clicks(&["games", "watch-replay"]);
        tab.advance(60 * SECOND_US, 1);
        assert!(tab.words().contains(&format!("{result:?}")), "{}", game.id);
    }
}
