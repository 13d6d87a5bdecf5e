//! The edge where a platform's pointers become clicks, holds, edits and play on the board.

use super::App;
use crate::command::{CardKind, Command};
use crate::input::{Focus, Guard, Phase, Pointer, Press, Source, Target};
use crate::shell::Shell;

impl App {
    /// `target` is asked as the pointer goes down. Returns false for a press that is to be ignored.
    pub fn pointer(&mut self, pointer: Pointer, target: impl FnOnce() -> Target) -> bool {
        self.catch_up(pointer.stamp_us);
        let counts = match (pointer.phase, self.presses.is_down(pointer.id)) {
            (Phase::Down, was_down) => {
                // Its release was lost.
                if was_down {
                    self.follow_press(Pointer { phase: Phase::Cancel, ..pointer });
                }
                self.begin_press(pointer, target())
            }
            (_, true) => self.follow_press(pointer),
            (Phase::Move | Phase::Cancel, false) => {
                self.with_shell(|shell, cx| shell.point(pointer, cx)).is_some()
            }
            (Phase::Up, false) => false,
        };
        self.save(false);
        counts
    }

    pub(super) fn cancel_pointers(&mut self) {
        while let Some(pointer) = self.presses.any_down() {
            self.follow_press(Pointer { phase: Phase::Cancel, ..pointer });
        }
    }

    fn begin_press(&mut self, pointer: Pointer, target: Target) -> bool {
        let Some(shell) = self.shell() else { return false };
        let (guard, held_command) = match &target {
            Target::Board if shell.top_card().is_none() => (Guard::Light, None),
            Target::Button(id) => {
                let screen = shell.screen(&self.cx);
                match screen.button(id) {
                    Some(button) if button.can_be_held => (Guard::Light, Some(button.command)),
                    Some(button)
                        if screen.hud.tools.contains(button)
                            || button.command == Command::CopyDeviceStats =>
                    {
                        (Guard::Fixed, None)
                    }
                    _ => (Guard::Strict, None),
                }
            }
            _ => (Guard::Strict, None),
        };
        let counts = self.presses.begin(pointer, target, guard, shell.screen_id());
        if counts && held_command.is_some() {
            self.hold(Source::Pointer(pointer.id), held_command, held_command);
        } else {
            self.follow_press(pointer);
        }
        counts
    }

    fn follow_press(&mut self, pointer: Pointer) -> bool {
        let Some(screen) = self.shell().map(Shell::screen_id) else { return false };
        let Some(press) = self.presses.follow(pointer, screen) else { return false };
        let (Press { target, pointer, .. }, source) = (&press, Source::Pointer(pointer.id));
        let starts_on_tap = self.shell().is_some_and(|shell| shell.focus() == Focus::AnyKeyStarts);
        let has_ended = matches!(pointer.phase, Phase::Up | Phase::Cancel);
        // On a card, a swipe may yet turn out to scroll it, and be cancelled.
        let is_sure_swipe = pointer.phase == Phase::Up || (*target == Target::Board && !has_ended);
        match target {
            _ if self.held.get(&source).is_some() => _ = has_ended && self.let_go(&source),
            _ if screen.card == Some(CardKind::Start) && press.is_swipe() && is_sure_swipe => {
                self.press_command(Command::Play);
            }
            Target::Board | Target::Card if starts_on_tap && press.is_click() => {
                self.press_command(Command::Play);
            }
            Target::Board | Target::Card => _ = self.with_shell(|shell, cx| shell.point(*pointer, cx)),
            Target::Button(id) if press.is_click() => {
                self.click_button(id);
                // The click that opens the Games card must leave nothing out of an export.
                self.save(true);
            }
            Target::Choice(id, index) if press.is_click() => {
                self.with_shell(|shell, cx| shell.edit(id, &index.to_string(), cx));
            }
            Target::Slider(id, [low_px, high_px]) if press.moves_slider() => {
                let share = (pointer.at_px.x - low_px) / (high_px - low_px).max(1.0);
                self.with_shell(|shell, cx| shell.slide(id, share.clamp(0.0, 1.0), cx));
            }
            Target::Button(_) | Target::Choice(..) | Target::Slider(..) => {}
        }
        true
    }
}
