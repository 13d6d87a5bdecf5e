//! The edge where a platform's gamepads become commands.

use super::App;
use crate::game::GamepadUse;
use crate::input::{Focus, GamepadButton, Gamepads, Input, RawControl, Source};
use crate::shell::{Pressed, Shell, Table, UNPLUGGED_NOTE};

impl App {
    /// Takes the pads as they are now. Only a change does anything, so one press is one command.
    pub fn gamepads(&mut self, now_us: u64, mut pads: Gamepads) {
        let (was_unplugged, are_ours) = (self.gamepads.has_more_pads_than(&pads), !pads.are_elsewhere);
        self.cx.screen_is_stale |= self.cx.has_unknown_gamepad != pads.has_unknown;
        self.cx.has_unknown_gamepad = pads.has_unknown;
        let raw_press = self.gamepads.apply_layout(&mut pads, &self.cx.gamepad_layout).filter(|_| are_ours);
        let was_captured = raw_press.is_some_and(|control| self.press_raw(control));
        if was_captured {
            // The control is still down, and its new meaning must not count as a press at the next poll.
            self.gamepads.apply_layout(&mut pads, &self.cx.gamepad_layout);
        }
        for (button, down) in self.gamepads.update(pads) {
            self.catch_up(now_us);
            if !down {
                self.let_go(&Source::Gamepad(button));
            } else if are_ours && !was_captured {
                self.press_gamepad_button(button);
            }
            self.save(true);
        }
        if was_unplugged {
            self.input(now_us, Input::Blur { hidden: true });
            self.cx.gamepad = GamepadUse::Unplugged;
            self.cx.say(format_args!("{UNPLUGGED_NOTE}"));
        }
    }

    /// Returns whether the Settings card has taken it.
    fn press_raw(&mut self, control: RawControl) -> bool {
        if self.shell().and_then(Shell::listening) == Some(Table::Layout) {
            return self.with_shell(|shell, cx| shell.capture(Pressed::Raw(control), cx)).is_some();
        }
        if self.cx.gamepad_layout.is_default() {
            self.cx.toasts.replace(format_args!("Set up your gamepad in Settings"));
            self.cx.screen_is_stale = true;
        }
        false
    }

    fn press_gamepad_button(&mut self, button: GamepadButton) {
        (self.cx.gamepad, self.cx.screen_is_stale) = (GamepadUse::InHand, true);
        if self.shell().and_then(Shell::listening).is_some() {
            self.with_shell(|shell, cx| shell.capture(Pressed::Button(button), cx));
        } else {
            let Some(shell) = self.shell() else { return };
            let [command, in_play] =
                [shell.focus(), Focus::Board].map(|focus| shell.keymap.gamepad_command(button, focus));
            self.hold(Source::Gamepad(button), command, in_play);
        }
    }
}
