//! Gamepad buttons that the player has chosen, and pads whose layout is not known.

use super::controls::{column, pad, tap_buttons};
use super::*;
use crate::input::GamepadButton::{East, LeftTrigger, North, South, Start, Up};
use crate::input::RawControl;

fn edit(app: &mut App, id: &str, text: &str) {
    assert!(app.input(0, Input::Edit { id, text }));
}

fn unknown_pad(app: &mut App, buttons: &[u32], axes: [f32; 2]) {
    let mut pads = Gamepads::default();
    pads.add_unknown(buttons.iter().copied().map(RawControl::Button));
    (0..).zip(axes).for_each(|(number, value)| pads.add_raw_axis(number, value));
    app.gamepads(0, pads);
}

fn reopened(app: &mut App) -> App {
    App::opened(app.entry.id, 1, std::mem::take(&mut app.cx.store))
}

#[test]
fn any_action_of_any_game_can_be_given_another_button_which_is_remembered() {
    for game in GAMES {
        let mut app = App::opened(game.id, 1, Store::default());
        app.click("settings");
        edit(&mut app, "device", "1");
        let binding = game.bindings[0];
        // B would close the card, were it not being chosen.
        for (slot, button) in [("0", East), ("2", LeftTrigger)] {
            edit(&mut app, binding.id, slot);
            tap_buttons(&mut app, &[button]);
        }
        assert_eq!(app.card(), Some("settings"));
        let app = reopened(&mut app);
        let jobs = [East, LeftTrigger]
            .map(|button| app.shell().unwrap().keymap.gamepad_command(button, crate::input::Focus::Board));
        assert_eq!(jobs, [Some(binding.command); 2], "{}", game.id);
    }
}

#[test]
fn hard_drop_can_be_taken_off_the_d_pad_and_start_cannot_be_bound() {
    let mut app = App::opened("jelly", 1, Store::default());
    app.click("settings");
    edit(&mut app, "device", "1");
    let hard_drop = app.entry.bindings.iter().find(|binding| binding.id == "key-hard").unwrap();
    let slot = hard_drop.buttons.iter().position(|&button| button == Up).unwrap().to_string();
    for button in [Start, Up] {
        edit(&mut app, "key-hard", &slot);
        tap_buttons(&mut app, &[button]);
    }
    tap_buttons(&mut app, &[East, South]);
    app.call("start", json!([]));
    let landed = |app: &mut App, button| {
        tap_buttons(app, &[button]);
        app.get("board").to_string().matches(char::is_alphabetic).count()
    };
    assert_eq!([Up, North].map(|button| landed(&mut app, button)), [0, 4]);
    tap_buttons(&mut app, &[Start]);
    assert_eq!(app.card(), Some("pause"));
}

#[test]
fn an_unknown_pad_does_nothing_until_it_is_taught_and_then_works_in_every_game() {
    // Its second axis is a trigger, which rests at one end.
    const REST: [f32; 2] = [0.0, -1.0];
    let mut app = App::started("jelly", 1);
    let hash = app.get("hash");
    for button in 0..16 {
        unknown_pad(&mut app, &[button], [-1.0, 1.0]);
    }
    assert_eq!((app.get("hash"), app.card()), (hash, None));
    assert_eq!(app.toasts(), ["Set up your gamepad in Settings"]);

    app.gamepads(0, Gamepads::default());
    app.click("settings");
    for (row, buttons, axes) in
        [("pad.left", &[][..], [-0.9, -1.0]), ("pad.b", &[7], REST), ("pad.start", &[], [0.0, 1.0])]
    {
        edit(&mut app, row, "0");
        [(&[][..], REST), (buttons, axes), (buttons, axes), (&[], REST)]
            .into_iter()
            .for_each(|(buttons, axes)| unknown_pad(&mut app, buttons, axes));
        assert_eq!(app.card(), Some("settings"), "{row}");
    }

    let mut app = reopened(&mut app);
    app.call("start", json!([]));
    let first = column(&mut app);
    [0.0, -0.7, -0.5, -0.9, 0.0].into_iter().for_each(|x| unknown_pad(&mut app, &[], [x, -1.0]));
    assert_eq!(column(&mut app), first - 1);
    for game in GAMES {
        app.switch_to(game);
        app.call("start", json!([]));
        unknown_pad(&mut app, &[], [0.0, 1.0]);
        assert_eq!(app.card(), Some("pause"), "{}", game.id);
        unknown_pad(&mut app, &[7], REST);
        assert_eq!(app.card(), None, "{}", game.id);
        pad(&mut app, &[], Vec2::ZERO);
    }
}

#[test]
fn every_start_card_points_an_unknown_pad_to_settings_where_reset_keys_forgets_it() {
    for game in GAMES {
        let mut app = App::opened(game.id, 1, Store::default());
        unknown_pad(&mut app, &[], [0.0; 2]);
        unknown_pad(&mut app, &[3], [0.0; 2]);
        let screen = app.screen();
        assert!(screen.toasts.len() == 1 && screen.arrangement.toasts.is_some(), "{}", game.id);

        app.click("settings");
        app.input(0, Input::Edit { id: "pad.left", text: "0" });
        unknown_pad(&mut app, &[4], [0.0; 2]);
        assert!(!app.cx.gamepad_layout.is_default());
        ["reset-keys", "confirm-reset"].into_iter().for_each(|id| app.click(id));
        assert!(app.cx.gamepad_layout.is_default());
    }
}
