//! A whole session, driven as a platform drives it.

use glam::Vec2;
use serde_json::json;

use crate::app::App;
use crate::input::{Input, Phase, Pointer, Target};
use crate::ui::{Role, Widget};

fn with_row(row: [u8; 3]) -> App {
    let mut app = App::started("cars", 1);
    app.call("setBoard", json!([[row, [0, 0, 0], [0, 0, 0]]]));
    app
}

/// Each offer's button, as its label or price and whether it can be pressed.
fn shop(app: &mut App) -> Vec<(String, bool)> {
    let Widget::List(offers) = app.screen().card.unwrap().widgets.remove(1) else { panic!("no list") };
    let button = |widget| match widget {
        Widget::Offer(offer) => offer.button.unwrap(),
        _ => panic!("not an offer"),
    };
    let shown = |button: crate::ui::Button| {
        (button.price.map_or(button.label.into(), |price| price.to_string()), button.role != Role::Disabled)
    };
    offers.into_iter().map(button).map(shown).collect()
}

#[test]
fn a_drag_merges_and_names_the_new_car_and_the_springs_come_to_rest() {
    let mut app = with_row([6, 0, 6]);
    app.drag([0, 0], [2, 0]);
    assert_eq!((&app.get("board")[0], app.get("money")), (&json!([0, 0, 7]), json!(320)));
    assert_eq!(&app.screen().toasts[0].text, "New! 2005 Modern Hatchback");
    app.tick(0.3);
    assert!(app.get("maxWobble").as_f64().unwrap() > 0.02 && app.get("sleeping") == false);
    app.tick(3.0);
    assert!(app.frame(0) && app.get("sleeping") == true);
    app.tick(1.0);
    assert!(!app.frame(0));
}

#[test]
fn an_interrupted_drag_puts_the_car_back() {
    let interruptions: [fn(&mut App); 4] = [
        |app| app.point(1, Phase::Cancel, Vec2::ZERO),
        |app| _ = app.input(0, Input::Blur { hidden: false }),
        |app| app.press(&["s", "Escape"]),
        |app| app.point(1, Phase::Up, Vec2::new(600.0, -5.0)),
    ];
    for interrupt in interruptions {
        let mut app = with_row([2, 2, 0]);
        let (hash, [from, to]) = (app.get("hash"), [[0, 0], [1, 0]].map(|cell| app.centre(cell)));
        app.point(1, Phase::Down, from);
        app.point(1, Phase::Move, to);
        interrupt(&mut app);
        app.point(1, Phase::Up, to);
        app.tick(3.0);
        assert_eq!((app.get("hash"), app.get("sleeping")), (hash, json!(true)));
    }
}

#[test]
fn holding_spawn_repeats_until_the_grid_is_full_and_a_jam_points_to_the_bin() {
    let mut app = App::started("cars", 1);
    let count = |app: &mut App| app.get("board").to_string().matches(['1', '2']).count();
    let down =
        Pointer { id: 2, phase: Phase::Down, at_px: Vec2::ZERO, is_touch: true, shift: false, stamp_us: 0 };
    app.pointer(down, || Target::Button("spawn".into()));
    app.tick(0.55);
    assert_eq!(count(&mut app), 3);
    app.tick(5.0);
    assert_eq!(count(&mut app), 9);

    app.call("setBoard", json!([[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]));
    app.press(&[" "]);
    assert!(app.screen().toasts[0].text.contains("scrap bin"));
    let (from, bin) = (app.centre([0, 0]), app.get("bin"));
    app.drag_px(from, Vec2::from(["x", "y"].map(|axis| bin[axis].as_f64().unwrap() as f32)));
    assert_eq!((&app.get("board")[0], app.get("money")), (&json!([0, 2, 3]), json!(0)));
}

#[test]
fn a_hand_that_overshoots_the_top_row_never_scraps_a_car() {
    for size in [Vec2::new(360.0, 536.0), Vec2::new(440.0, 344.0)] {
        let mut app = with_row([0; 3]);
        app.set_viewport(crate::ui::Viewport::whole(size));
        let [from, to] = [[2, 1], [2, 0]].map(|cell| app.centre(cell));
        for (cells_over, column) in [(0.65, [10, 0]), (0.76, [9, 9])] {
            app.call("setBoard", json!([[[0, 0, 9], [0, 0, 9], [0, 0, 0]]]));
            app.drag_px(from, to + (to - from) * cells_over);
            assert_eq!([0, 1].map(|row| app.get("board")[row][2].clone()), column, "{size} {cells_over}");
        }
    }
}

#[test]
fn the_shop_shows_each_state() {
    let mut app = with_row([0; 3]);
    app.call("setMoney", json!([499]));
    app.click("shop");
    let later = [("20000", false), ("24000", false), ("500", false), ("900", false), ("Visit", true)];
    let wanted = |first: [(&str, bool); 5]| {
        first.into_iter().chain(later).map(|(text, enabled)| (text.to_owned(), enabled)).collect::<Vec<_>>()
    };
    assert_eq!(
        shop(&mut app),
        wanted([("500", false), ("2000", false), ("1000", false), ("300", true), ("400", true)])
    );
    app.call("setMoney", json!([11_000]));
    ["buy-grid-4", "buy-auto"].into_iter().chain(["buy-keep"; 6]).for_each(|id| app.click(id));
    app.click("auto");
    assert_eq!(
        shop(&mut app),
        wanted([("OWNED", false), ("2000", false), ("Off", true), ("48000", false), ("400", false)])
    );
    assert_eq!(app.get("money"), 0);
    app.call("setMoney", json!([328_000]));
    (0..4).for_each(|_| app.click("buy-keep"));
    assert_eq!((shop(&mut app).remove(3), app.get("money")), (("MAX".into(), false), json!(0)));
}

#[test]
fn the_win_is_celebrated_once_and_play_goes_on() {
    let mut app = with_row([14, 14, 14]);
    app.drag([0, 0], [1, 0]);
    assert_eq!((app.get("won"), app.card()), (json!(true), None));
    app.tick(2.0);
    assert_eq!(app.card(), Some("win"));
    app.click("resume");
    app.call("setBoard", json!([[[14, 14, 15], [0, 0, 0], [0, 0, 0]]]));
    app.drag([0, 0], [1, 0]);
    app.drag([1, 0], [2, 0]);
    app.tick(3.0);
    assert_eq!((&app.get("board")[0], app.card()), (&json!([0, 15, 15]), None));
}

#[test]
fn edit_mode_applies_looks_at_once_and_rules_after_asking() {
    let mut app = App::started("cars", 1);
    app.press(&[" ", "Escape"]);
    let (hash, theme) = (app.get("hash"), app.screen().theme);
    app.click("edit");
    for (id, text) in [("scheme", "2"), ("startingGrid", "2"), ("startingCoins", "1 000"), ("rewards", "11")]
    {
        app.input(0, Input::Edit { id, text });
    }
    app.click("done");
    assert!(app.card() == Some("edit") && app.screen().theme != theme, "a refused value holds it open");
    app.input(0, Input::Edit { id: "rewards", text: "1,5" });
    app.click("done");
    assert_eq!((app.card(), app.get("hash")), (Some("confirm"), hash));
    app.click("confirm-restart");
    assert_eq!((app.get("money"), &app.get("upgrades")["grid"]), (json!(1000), &json!(5)));
    assert!(app.call("getReplay", json!([])).as_str().unwrap().contains("\"rewards\":1.5"));

    app.press(&["Escape"]);
    ["edit", "reset", "confirm-reset", "done"].into_iter().for_each(|id| app.click(id));
    assert_eq!((app.get("money"), app.screen().theme, app.card()), (json!(0), theme, None));
}

#[test]
fn the_music_has_its_own_switch_and_stops_for_mute_pause_and_a_hidden_tab() {
    let mut app = App::started("cars", 1);
    let mut heard = vec![app.music().is_some()];
    for id in ["music", "music", "mute", "mute", "menu", "resume", "shop"] {
        app.click(id);
        heard.push(app.music().is_some());
    }
    app.input(0, Input::Blur { hidden: true });
    heard.push(app.music().is_some());
    assert_eq!(heard, [true, false, true, false, true, false, true, true, false]);
}

#[test]
fn a_bad_hook_argument_is_named_and_changes_nothing() {
    with_row([1, 2, 3]).assert_refuses(&[
        ("setBoard", json!([[[1, 2], [3, 4]]]), "3 rows of 3"),
        ("setBoard", json!([[[1, 2, 16], [0, 0, 0], [0, 0, 0]]]), "level"),
        ("setMoney", json!([-1]), "n must"),
        ("setMoney", json!([1.5]), "n must"),
        ("cellCenter", json!([3, 0]), "col"),
        ("poke", json!([0, 0]), "no such call"),
    ]);
}

#[test]
fn a_car_that_arrives_under_a_carried_one_changes_where_that_would_land() {
    let picture = |keys: &[&str]| {
        let mut app = App::started("cars", 1);
        app.call("setBoard", json!([[[9, 0, 3], [4, 5, 6], [7, 8, 10]]]));
        app.press(keys);
        app.tick(5.0);
        app.frame(0);
        app.scene.instance_bytes()
    };
    assert!(picture(&["Enter", "ArrowRight", " "]) == picture(&["Enter", " ", "ArrowRight"]));
}
