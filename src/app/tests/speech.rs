//! What is said to a screen reader.

use super::controls::{cars, site};
use super::*;

pub fn said(app: &mut App, keys: &[&str]) -> String {
    app.screen();
    app.press(keys);
    app.screen().speech.trim_end().into()
}

#[test]
fn a_slide_is_told_with_the_board_after_it() {
    let mut app = App::started("clay", 1);
    app.call("setBoard", json!([[[0, 2, 0, 2], [-1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]));
    assert_eq!(
        said(&mut app, &["r"]),
        "Row 1: empty, 2, empty, 2. Row 2: wild, empty, empty, empty. Row 3: empty. Row 4: empty. Score 0."
    );
    let (words, spawn) = (said(&mut app, &["ArrowLeft"]), app.get("lastSpawn"));
    let [row, col] = ["row", "col"].map(|axis| spawn[axis].as_u64().unwrap() + 1);
    assert!(
        words.starts_with(&format!(
            "Left. Made 4. New {}, row {row}, column {col}. Row 1: 4, ",
            spawn["value"]
        )),
        "{words}"
    );
    assert!(said(&mut app, &["z"]).starts_with("Undone, 2 left. Row 1: empty, 2"));
    assert_eq!(said(&mut app, &["z"]), "Nothing to undo.");
    app.call("setBoard", json!([[[2, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]));
    assert_eq!(said(&mut app, &["ArrowUp"]), "Up moves nothing.");
}

#[test]
fn the_cursor_tells_of_each_car_and_of_a_match() {
    let mut app = cars();
    assert!(
        said(&mut app, &["r"]).starts_with("Row 1: 1, 2, 1. Row 2: empty. Row 3: empty, empty, 3. 0 coins.")
    );
    assert!(said(&mut app, &["Enter"]).starts_with("Holding level 1 "));
    assert_eq!(said(&mut app, &["ArrowDown"]), "empty, row 2, column 1.");
    app.press(&["ArrowUp", "ArrowRight"]);
    assert!(said(&mut app, &["ArrowRight"]).starts_with("Match: level 1 "));
    assert!(said(&mut app, &["Enter"]).starts_with("Made level 2 "));
}

#[test]
fn a_purchase_is_named_and_a_refusal_has_its_reason() {
    let mut app = cars();
    app.call("setMoney", json!([1200]));
    app.press(&["s"]);
    let mut after_click = |id| {
        app.screen();
        app.click(id);
        app.screen().speech.trim_end().to_owned()
    };
    assert_eq!(
        ["buy-grid-5", "buy-auto", "buy-auto", "buy-keep"].map(&mut after_click),
        [
            "Needs Grid 4x4 first.",
            "Bought Auto-Merge. 200 coins left.",
            "Auto-merge is off.",
            "Not yet. It costs 300, and you have 200."
        ]
    );

    let mut app = site(8, &[]);
    app.call("setMoney", json!([2]));
    assert_eq!(said(&mut app, &["q"]), "Not yet. It costs 5, and you have 2.");
    assert_eq!(said(&mut app, &["e"]), "That is at its top already.");
}

#[test]
fn a_key_that_cannot_work_yet_says_what_it_needs() {
    let mut app = cars();
    for (key, words) in [("a", "Auto-merge is in the shop"), ("x", "Pick up a car to scrap it")] {
        app.press(&[key]);
        assert_eq!(app.toasts(), [words]);
    }
}
