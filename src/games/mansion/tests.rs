//! A whole session, driven as a platform drives it.

mod estate;
pub mod fixture;
mod picking;
mod stacking;

use glam::Vec2;
use serde_json::{Value, json};

use crate::app::App;
use crate::input::{Input, Phase};
use crate::ui::Viewport;

fn site(side: usize, items: &[(u8, i32, i32)]) -> App {
    let mut app = App::started("mansion", 1);
    app.call("setMoney", json!([9000]));
    app.press(&["e"; 8][..2 * (side - 3)]);
    app.call("setMoney", json!([0]));
    fill(&mut app, items);
    app
}

fn fill(app: &mut App, items: &[(u8, i32, i32)]) {
    let board: Vec<Value> =
        items.iter().map(|(level, col, row)| json!({ "level": level, "col": col, "row": row })).collect();
    app.call("setBoard", json!([board]));
}

fn items(app: &mut App) -> Vec<[i64; 3]> {
    let item = |item: &Value| ["level", "col", "row"].map(|name| item[name].as_i64().unwrap());
    app.get("board").as_array().unwrap().iter().map(item).collect()
}

#[test]
fn every_tile_of_a_crowded_site_can_be_picked_and_dropped_on() {
    let tiles: Vec<[i32; 2]> = (0..16).map(|index| [index % 4, index / 4]).collect();
    let mut app = site(4, &[]);
    for level in [1, 3, 6] {
        for &from in &tiles[1..] {
            fill(&mut app, &tiles.iter().map(|&[col, row]| (level, col, row)).collect::<Vec<_>>());
            app.drag(from, [0, 0]);
            let left = items(&mut app);
            assert!(left.contains(&[(level + 1).into(), 0, 0]), "{level} from {from:?}: {left:?}");
            assert!(!left.contains(&[level.into(), from[0].into(), from[1].into()]), "{level} from {from:?}");
        }
    }
}

#[test]
fn a_house_is_grabbed_by_its_roof_and_a_plank_behind_it_is_still_reached() {
    let mut app = site(5, &[(1, 1, 1), (10, 2, 2)]);
    let ([behind, beside, far], roof_px) =
        ([[1, 1], [0, 4], [2, 1]].map(|tile| app.centre(tile)), app.centre([1, 2]));
    let one_col_px = app.centre([3, 1]) - far;
    app.drag_px(roof_px, roof_px + one_col_px);
    assert_eq!(items(&mut app), [[1, 1, 1], [10, 3, 2]]);
    app.drag([3, 2], [2, 2]);
    app.drag_px(behind, beside);
    assert_eq!(items(&mut app), [[10, 2, 2], [1, 0, 4]]);
}

#[test]
fn a_building_over_a_plank_is_locked_until_that_is_dragged_out() {
    let mut app = site(4, &[(1, 0, 0), (7, 2, 2)]);
    app.drag([2, 2], [0, 0]);
    app.drag([1, 1], [3, 3]);
    assert_eq!((items(&mut app), &app.get("board")[1]["locked"]), (vec![[1, 0, 0], [7, 0, 0]], &json!(true)));
    assert_eq!(&app.screen().toasts[0].text, "Move what is under it first");
    app.drag([0, 0], [3, 0]);
    app.drag([1, 1], [1, 3]);
    assert_eq!(items(&mut app), [[1, 3, 0], [7, 0, 2]]);
}

#[test]
fn nothing_is_earned_under_a_card_and_the_keys_need_the_cash() {
    let mut app = site(3, &[(6, 0, 0)]);
    app.tick(2.0);
    app.press(&["q", "Escape"]);
    app.tick(60.0);
    app.press(&["b", "Escape", "e", "b", " "]);
    assert_eq!([app.get("money"), app.get("spawnLevel"), app.get("rows")], [1, 1, 4]);
    assert_eq!(items(&mut app), [[6, 0, 0], [1, 2, 3], [1, 2, 2]]);
}

#[test]
fn the_camera_pans_only_at_seven_tiles_and_eases_back() {
    let shift = |side, width_px, pan: fn(&mut App), seconds| {
        let mut app = site(side, &[]);
        app.set_viewport(Viewport::whole(Vec2::new(width_px, 720.0)));
        let before = app.centre([0, 0]);
        pan(&mut app);
        app.tick(seconds);
        (app.centre([0, 0]) - before).x
    };
    let hold: fn(&mut App) = |app| assert!(app.key(0, "", "d", true));
    let flick: fn(&mut App) = |app| {
        app.point(1, Phase::Down, Vec2::new(100.0, 40.0));
        app.point(1, Phase::Move, Vec2::new(112.0, 40.0));
        app.tick(0.04);
        app.point(1, Phase::Up, Vec2::new(112.0, 40.0));
    };
    assert_eq!([shift(6, 360.0, hold, 1.0), shift(6, 360.0, flick, 0.2)], [0.0; 2]);
    assert!(shift(7, 300.0, hold, 1.0) < -60.0);
    assert!(shift(7, 300.0, flick, 0.25) > 20.0, "it coasts on past the finger");
    assert!(shift(7, 300.0, flick, 4.0) > 12.0, "and stays where tiles were out of view");
    assert_eq!(
        [360.0, 1200.0].map(|width_px| shift(7, width_px, flick, 4.0)),
        [0.0; 2],
        "but comes back when all of them fit"
    );
}

#[test]
fn blur_during_a_drag_puts_the_item_back() {
    let mut app = site(3, &[(2, 0, 0), (2, 2, 2)]);
    let (hash, [from, to]) = (app.get("hash"), [[0, 0], [2, 2]].map(|tile| app.centre(tile)));
    app.point(1, Phase::Down, from);
    app.point(1, Phase::Move, to);
    app.tick(0.2);
    app.input(0, Input::Blur { hidden: false });
    app.point(1, Phase::Up, to);
    app.tick(3.0);
    assert_eq!((app.get("hash"), app.get("sleeping")), (hash, json!(true)));
}

#[test]
fn the_victory_card_keeps_building_or_asks_before_a_new_game() {
    let mut app = site(6, &[(13, 0, 0), (13, 3, 3)]);
    app.drag([4, 4], [1, 1]);
    app.tick(2.0);
    assert_eq!((app.get("won"), app.card()), (json!(true), Some("win")));
    app.click("new-game");
    app.click("resume");
    assert_eq!((items(&mut app), app.get("running")), (vec![[14, 0, 0]], json!(true)));
    app.press(&["n", "n"]);
    assert_eq!([app.get("money"), app.get("cols")], [0, 3]);
}

#[test]
fn a_bad_hook_argument_is_named_and_changes_nothing() {
    let plank = json!({ "level": 1, "col": 0, "row": 0 });
    site(3, &[(1, 0, 0)]).assert_refuses(&[
        ("setBoard", json!([{}]), "list"),
        ("setBoard", json!([[{ "level": 15, "col": 0, "row": 0 }]]), "level"),
        ("setBoard", json!([[{ "level": 7, "col": 2, "row": 0 }]]), "col"),
        ("setBoard", json!([[plank, plank]]), "one tile"),
        ("setMoney", json!(["1"]), "n must"),
        ("cellCenter", json!([0, 3]), "row"),
    ]);
}

#[test]
fn a_plank_that_arrives_under_a_carried_one_changes_where_that_would_land() {
    let picture = |keys: &[&str]| {
        let mut app = site(3, &[(1, 2, 1)]);
        app.press(&["ArrowRight", "ArrowRight", "ArrowDown", "Enter"]);
        app.press(keys);
        app.tick(5.0);
        app.frame(0);
        app.scene.instance_bytes()
    };
    assert!(picture(&["ArrowDown", "b"]) == picture(&["b", "ArrowDown"]));
}
