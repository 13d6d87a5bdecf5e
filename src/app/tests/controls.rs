//! Gamepads, the cursor and two taps.

use super::speech::said;
use super::*;
use crate::input::GamepadButton::{self, Down, East, Left, North, Right, South, Start, Up, West};
use crate::ui::Widget;

pub fn pad(app: &mut App, pressed: &[GamepadButton], stick: Vec2) {
    let mut pads = Gamepads::default();
    pads.add(|button| pressed.contains(&button), stick);
    app.gamepads(0, pads);
}

pub fn tap_buttons(app: &mut App, buttons: &[GamepadButton]) {
    for button in buttons {
        [&[*button][..], &[*button], &[]].into_iter().for_each(|pressed| pad(app, pressed, Vec2::ZERO));
    }
}

pub fn column(app: &mut App) -> i64 {
    app.get("piece")["cells"][0][0].as_i64().unwrap()
}

fn tap(app: &mut App, cell: [i32; 2]) {
    let at_px = app.centre(cell);
    app.drag_px(at_px, at_px);
}

#[test]
fn one_press_of_a_pad_is_one_action_and_unplugging_it_pauses() {
    let mut app = App::opened("jelly", 1, Store::default());
    tap_buttons(&mut app, &[Start]);
    let first = column(&mut app);
    tap_buttons(&mut app, &[Left, Left, Right]);
    for x in [0.5, 0.7, 0.5, 0.9, 0.2] {
        pad(&mut app, &[], Vec2::new(-x, 0.3));
    }
    assert_eq!(column(&mut app), first - 2);
    tap_buttons(&mut app, &[Up, West]);
    assert_eq!(app.get("board").to_string().matches(char::is_alphabetic).count(), 4);
    assert!(app.get("hold").is_string());

    pad(&mut app, &[Right], Vec2::ZERO);
    app.gamepads(0, Gamepads::default());
    assert_eq!(app.card(), Some("pause"));
    tap_buttons(&mut app, &[Down, South]);
    let expected = [Request::MoveFocus(glam::IVec2::Y), Request::PressFocus { otherwise: Some("resume") }];
    assert_eq!(app.take_requests().collect::<Vec<_>>(), expected);
    let held_at = column(&mut app);
    tap_buttons(&mut app, &[East]);
    app.tick(0.5);
    assert_eq!((app.card(), column(&mut app)), (None, held_at));
}

pub fn cars() -> App {
    let mut app = App::started("cars", 1);
    app.call("setBoard", json!([[[1, 2, 1], [0, 0, 0], [0, 0, 3]]]));
    app
}

#[test]
fn cars_are_merged_refused_and_scrapped_by_pad() {
    let mut app = cars();
    tap_buttons(&mut app, &[South, Right, South]);
    assert_eq!((app.get("board")[0].clone(), app.get("picked")), (json!([1, 2, 1]), json!(null)));
    tap_buttons(&mut app, &[Right, Right, South, Left, East, Left, South, Right, Right, South]);
    assert_eq!(app.get("board")[0], json!([0, 2, 2]));
    tap_buttons(&mut app, &[South, GamepadButton::RightBumper, North]);
    assert_eq!((app.get("board")[0].clone(), app.card()), (json!([0, 2, 0]), Some("shop")));
}

#[test]
fn cars_are_merged_moved_and_scrapped_by_two_taps() {
    let mut app = cars();
    [[1, 0], [0, 0], [2, 0]].into_iter().for_each(|cell| tap(&mut app, cell));
    assert_eq!(app.get("board")[0], json!([0, 2, 2]));
    [[1, 0], [1, 0], [0, 1], [2, 2], [0, 2]].into_iter().for_each(|cell| tap(&mut app, cell));
    assert_eq!(app.get("board"), json!([[0, 2, 2], [0, 0, 0], [3, 0, 0]]));
    // A drag that starts on the picked car's match is a drag.
    tap(&mut app, [1, 0]);
    app.drag([2, 0], [2, 1]);
    tap(&mut app, [0, 2]);
    let bin = Vec2::from(["x", "y"].map(|axis| app.get("bin")[axis].as_f64().unwrap() as f32));
    app.drag_px(bin, bin);
    assert_eq!(app.get("board"), json!([[0, 2, 0], [0, 0, 2], [0, 0, 0]]));
}

pub fn site(expansions: usize, items: &[(u8, i32, i32)]) -> App {
    let mut app = App::started("mansion", 1);
    app.call("setMoney", json!([9000]));
    app.press(&vec!["e"; expansions]);
    let items: Vec<_> =
        items.iter().map(|(level, col, row)| json!({ "level": level, "col": col, "row": row })).collect();
    app.call("setBoard", json!([items]));
    app
}

fn items(app: &mut App) -> Vec<[i64; 3]> {
    let numbers = |item: &serde_json::Value| ["level", "col", "row"].map(|name| item[name].as_i64().unwrap());
    app.get("board").as_array().unwrap().iter().map(numbers).collect()
}

#[test]
fn the_cursor_frees_a_locked_building_and_merges_it() {
    let mut app = site(2, &[(1, 0, 0), (7, 0, 0), (7, 2, 2)]);
    assert!(
        said(&mut app, &["ArrowRight", "Enter"]).starts_with("level 7 Small Cabin, 2 by 2, row 1, column 2.")
    );
    assert_eq!(app.get("picked"), json!(null));
    app.press(&["ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]);
    app.press(&["ArrowLeft", "ArrowLeft", "Enter", "ArrowLeft", "Escape"]);
    assert_eq!((app.card(), app.get("cursor")), (None, json!([1, 0])));
    assert!(said(&mut app, &["Enter", "ArrowDown", "ArrowRight"]).contains("Match:"));
    app.press(&["Enter"]);
    assert_eq!(items(&mut app).iter().map(|item| item[0]).collect::<Vec<_>>(), [8, 1]);
}

#[test]
fn buildings_are_moved_and_merged_by_two_taps() {
    let mut app = site(4, &[(7, 0, 0), (2, 4, 0), (2, 4, 4)]);
    [[4, 0], [4, 4], [0, 0], [0, 4]].into_iter().for_each(|cell| tap(&mut app, cell));
    assert_eq!(items(&mut app), [[3, 4, 4], [7, 0, 3]]);
}

#[test]
fn on_a_site_that_pans_the_arrows_pan_until_enter_calls_the_cursor() {
    let mut app = site(8, &[]);
    app.press(&["ArrowRight"]);
    assert_eq!(app.get("cursor"), json!(null));
    app.press(&["Enter", "ArrowRight"]);
    assert_eq!(app.get("cursor"), json!([1, 0]));
}

#[test]
fn a_second_tap_reaches_each_empty_tile_behind_a_building() {
    for (level, corner, tile) in [(10, 1, [0, 0]), (10, 1, [1, 0]), (10, 1, [0, 1]), (6, 1, [0, 0])] {
        let mut app = site(2, &[(level, corner, corner), (1, 3, 3)]);
        [[3, 3], tile].into_iter().for_each(|cell| tap(&mut app, cell));
        assert!(items(&mut app).contains(&[1, tile[0].into(), tile[1].into()]), "{level}, {tile:?}");
    }
}

#[test]
fn the_cursor_first_shows_on_the_last_piece_that_was_bought() {
    let mut app = site(0, &[]);
    app.press(&["b", "Enter", "ArrowUp", "Enter", "b"]);
    assert_eq!((items(&mut app), app.get("cursor")), (vec![[1, 2, 1], [1, 2, 2]], json!([2, 1])));
}

#[test]
fn the_pause_card_lists_the_buttons_of_a_pad_in_use_and_says_when_it_has_gone() {
    let pick_up = |app: &mut App| {
        let Some(Widget::Hints { keys, .. }) = app.screen().card.unwrap().widgets.pop() else {
            panic!("no hints")
        };
        keys.into_iter().find(|hint| hint.meaning == "Pick up, drop").unwrap().keys
    };
    let says_so = |app: &mut App| matches!(app.screen().card.unwrap().widgets[1], Widget::Text(text) if text.contains("unplugged"));
    let mut app = cars();
    tap_buttons(&mut app, &[Start]);
    assert_eq!((pick_up(&mut app), says_so(&mut app)), (vec!["A".into()], false));
    app.gamepads(0, Gamepads::default());
    assert!(app.screen().speech.contains("unplugged"));
    assert_eq!((pick_up(&mut app), says_so(&mut app)), (vec!["Enter".into()], true));
    said(&mut app, &["Escape"]);
    app.press(&["Escape"]);
    assert!(!says_so(&mut app));
}

#[test]
fn a_new_game_brings_the_cursor_back_onto_the_board() {
    let mut app = site(4, &[(1, 0, 0)]);
    app.press(&[["ArrowRight"; 4], ["ArrowDown"; 4], ["n", "n", "x", "x"]].concat());
    assert_eq!(app.get("cursor"), json!([2, 2]));
}

#[test]
fn a_press_that_is_meant_for_another_window_does_nothing() {
    let (mut app, mut pads) = (App::opened("jelly", 1, Store::default()), Gamepads::default());
    pads.add(|button| button == Start, Vec2::ZERO);
    pads.are_elsewhere = true;
    app.gamepads(0, pads);
    pad(&mut app, &[], Vec2::ZERO);
    assert_eq!(app.card(), Some("start"));
    tap_buttons(&mut app, &[Start, Start]);
    assert_eq!(app.card(), Some("pause"));
}
