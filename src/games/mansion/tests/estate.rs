//! Zooming, the grounds, the themes and the picture.

use super::*;
use crate::game::Request;
use crate::games::mansion::scene::Layout;
use crate::input::{Pointer, Target};
use crate::ui::{Arrangement, Space};

fn tile_step_px(app: &mut App) -> f32 {
    app.tick(2.0);
    app.centre([1, 0]).distance(app.centre([0, 0]))
}

fn picture(app: &mut App) -> Value {
    app.tick(6.0);
    app.call("getSpringHash", json!([]))
}

fn use_grounds_card(app: &mut App, ids: &[&str]) {
    ["grounds"].iter().chain(ids).chain(&["close"]).for_each(|id| app.click(id));
}

#[test]
fn on_a_phone_the_site_fills_the_width_at_every_size() {
    let (space, screen) = (Space::window(Vec2::new(390.0, 780.0)), site(3, &[]).screen());
    let free = Arrangement::new(&space, screen.theme.layout, &screen.hud, None, false).board;
    let viewport = Viewport { free, ..Viewport::whole(space.safe.max) };
    for size in (6..=14).map(|sum| Vec2::new((sum / 2) as f32, (sum - sum / 2) as f32)) {
        let layout = Layout::new(&viewport, size, 1.0, Vec2::ZERO);
        let [left, right] = [Vec2::Y, Vec2::X].map(|way| layout.project(size * way, 0.0).x);
        assert!((0.0..8.0).contains(&left) && (382.0..390.0).contains(&right), "{size}: {left} {right}");
    }
}

#[test]
fn the_wheel_zooms_on_what_is_under_it_and_then_the_ground_pans_and_drags_still_land() {
    let mut app = site(5, &[(2, 2, 2), (2, 3, 2)]);
    let (plain_px, at_px) = (tile_step_px(&mut app), app.centre([3, 2]));
    let wheel = |app: &mut App, down_px| app.input(0, Input::Wheel { at_px, down_px });
    assert!(wheel(&mut app, 100.0), "at its limit it still keeps the wheel from the browser");
    assert!(wheel(&mut app, -420.0));
    assert!(
        (tile_step_px(&mut app) / plain_px - 2.0).abs() < 0.01 && app.centre([3, 2]).distance(at_px) < 1.0
    );
    let ground_px = app.centre([3, 3]);
    app.point(1, Phase::Down, ground_px);
    app.point(1, Phase::Move, ground_px + Vec2::X * 80.0);
    app.tick(1.0);
    app.point(1, Phase::Up, ground_px + Vec2::X * 80.0);
    app.tick(2.0);
    assert!((app.centre([3, 2]).x - at_px.x - 80.0).abs() < 2.0);
    app.drag([2, 2], [3, 2]);
    assert_eq!(items(&mut app), [[3, 3, 2]]);
    app.press(&["z"]);
    assert!((tile_step_px(&mut app) / plain_px - 2.4).abs() < 0.01);
    app.press(&["z"]);
    assert_eq!((tile_step_px(&mut app), app.centre([3, 2])), (plain_px, at_px));
}

#[test]
fn two_fingers_pinch_and_move_nothing_but_a_late_second_finger_leaves_a_drag_alone() {
    for (second_at_us, zoom, board) in
        [(50_000, 2.0, &[[2, 1, 1], [2, 0, 2]][..]), (900_000, 1.0, &[[3, 0, 2]])]
    {
        let mut app = site(3, &[(2, 1, 1), (2, 0, 2)]);
        let (plain_px, [item_px, twin_px]) =
            (tile_step_px(&mut app), [[1, 1], [0, 2]].map(|cell| app.centre(cell)));
        let other_px = item_px + (item_px - twin_px);
        let path = [
            (1, Phase::Down, item_px),
            (2, Phase::Down, other_px),
            (1, Phase::Move, twin_px),
            (2, Phase::Up, other_px),
            (1, Phase::Up, twin_px),
        ];
        for (index, (id, phase, at_px)) in path.into_iter().enumerate() {
            let stamp_us = if index == 0 { 0 } else { second_at_us };
            app.pointer(Pointer { id, phase, at_px, is_touch: true, shift: false, stamp_us }, || {
                Target::Board
            });
        }
        assert!((tile_step_px(&mut app) / plain_px - zoom).abs() < 0.01);
        assert_eq!((&items(&mut app)[..], app.get("picked")), (board, Value::Null));
    }
}

#[test]
fn each_purchase_on_the_grounds_card_changes_the_scene() {
    let mut app = site(7, &[]);
    app.call("setMoney", json!([1_000_000]));
    app.click("grounds");
    let mut pictures = vec![picture(&mut app)];
    for id in [
        "buy-lawn",
        "buy-paths",
        "buy-hedges",
        "buy-lamps",
        "buy-pond",
        "buy-gates",
        "buy-fountain",
        "buy-tree",
        "buy-tree",
    ] {
        app.click(id);
        let now = picture(&mut app);
        assert!(!pictures.contains(&now), "{id}");
        pictures.push(now);
    }
    assert_eq!(app.get("grounds").as_array().unwrap().len(), 9);
}

#[test]
fn a_win_earns_the_night_and_a_picture_and_the_music_has_its_own_switch() {
    let mut app = site(7, &[(13, 0, 0), (13, 4, 4)]);
    use_grounds_card(&mut app, &["theme-night"]);
    assert_eq!((app.cx.store.get("mansion.theme"), app.music().is_some()), (None, true));
    app.drag([1, 1], [5, 5]);
    let by_day = picture(&mut app);
    app.click("save-image");
    assert!(
        matches!(app.take_requests().next(), Some(Request::SavePicture { size_px, .. }) if size_px.x == 1600)
    );
    app.call("start", json!([]));
    use_grounds_card(&mut app, &["theme-night", "music"]);
    assert!(app.cx.store.get("mansion.theme") == Some(3) && picture(&mut app) != by_day);
    assert!(app.music().is_none() && !app.cx.is_muted);
}

#[test]
fn a_picked_piece_that_the_gates_merge_into_stays_in_hand() {
    let [merged, plain] = [1, 2].map(|level| {
        let mut app = site(3, &[(level, 1, 1)]);
        app.call("setMoney", json!([30_000]));
        use_grounds_card(&mut app, &["buy-gates"]);
        app.drag([1, 1], [1, 1]);
        (level == 1).then(|| app.press(&["b"]));
        (picture(&mut app), items(&mut app), app.get("picked"))
    });
    assert_eq!((&merged, &merged.2), (&plain, &json!([1, 1])));
}
