//! The edge where a platform's key names and button ids become commands. Each is applied at its own time
//! stamp, so that a slow frame never turns a tap into a held key.

use super::App;
use crate::command::Command;
use crate::games::GAMES;
use crate::input::{Focus, Held, Input, Source, is_reserved_key};
use crate::shell::{Pressed, Shell};
use crate::ui::Button;

/// About four notches.
const WHEEL_PX_PER_DOUBLING: f32 = 420.0;

impl App {
    /// Returns whether it was used.
    pub fn input(&mut self, stamp_us: u64, input: Input<'_>) -> bool {
        self.catch_up(stamp_us);
        let was_used = match input {
            Input::Click(id) => self.click_button(id),
            Input::Edit { id, text } => self.with_shell(|shell, cx| shell.edit(id, text, cx)) == Some(true),
            Input::Wheel { at_px, down_px } => {
                let factor = (-down_px / WHEEL_PX_PER_DOUBLING).clamp(-1.0, 1.0).exp2();
                factor.is_finite() && self.with_shell(|shell, cx| shell.zoom(at_px, factor, cx)) == Some(true)
            }
            Input::StorageChanged => self.with_shell(Shell::catch_up_with_storage).is_some(),
            Input::Blur { hidden } => {
                self.cx.is_shift_down = false;
                self.with_shell(|shell, cx| shell.lose_focus(hidden, cx));
                self.release_keys();
                self.cancel_pointers();
                true
            }
        };
        // The click that opens the Games card must leave nothing out of an export.
        self.save(matches!(input, Input::Blur { .. } | Input::Click(_)));
        was_used
    }

    /// A key by its place on the keyboard, which may be empty, and its `event.key` name. Returns whether it
    /// was the game's.
    pub fn key(&mut self, stamp_us: u64, code: &str, name: &str, down: bool) -> bool {
        let (source, name) = (Source::key(code, name), name.to_lowercase());
        if name == "tab" && down {
            self.with_shell(Shell::stop_listening);
            self.held.forget_deferred();
        }
        self.catch_up(stamp_us);
        // macOS reports no release of a key that comes up while Command is down.
        if matches!(name.as_str(), "meta" | "os") {
            self.release_keys();
        }
        if is_reserved_key(&name) || self.shell().is_none() {
            return false;
        }
        if name == "shift" {
            self.cx.is_shift_down = down;
        }
        let was_used = match down {
            true if name == "shift" && self.shell().is_some_and(|shell| shell.top_card().is_some()) => {
                self.held.press(source, Held { is_deferred: true, ..Held::default() });
                false
            }
            true => self.press_key(code, &name),
            false => {
                if self.held.get(&source).is_some_and(|held| held.is_deferred) {
                    self.press_key(code, &name);
                }
                self.let_go(&source)
            }
        };
        self.save(false);
        was_used
    }

    /// Whether a key is down that was the game's. Its auto-repeats must not scroll the page.
    #[cfg(target_arch = "wasm32")]
    pub fn is_key_held(&self, code: &str, name: &str) -> bool {
        self.held.get(&Source::key(code, name)).is_some_and(|held| held.was_used)
    }

    /// Whether the Settings card wants the next key, even one that would press a button.
    pub fn is_capturing_key(&self) -> bool {
        self.shell().and_then(Shell::listening).is_some()
    }

    /// Does nothing if the screen has no such button, as when a click comes after its card has gone.
    pub(super) fn click_button(&mut self, id: &str) -> bool {
        let button = self.shell().and_then(|shell| shell.screen(&self.cx).button(id).cloned());
        let Some(Button { command, can_be_held, .. }) = button else { return false };
        let was_used = self.press_command(command);
        if can_be_held {
            self.with_shell(|shell, cx| shell.release(command, cx));
        }
        was_used
    }

    fn release_keys(&mut self) {
        while let Some(key) = self.held.any_key() {
            self.let_go(&key);
        }
    }

    fn press_key(&mut self, code: &str, name: &str) -> bool {
        let names = self.keyboard.names(code, name, self.cx.is_shift_down);
        self.presses.forget_clicks();
        let Some(shell) = self.shell() else { return false };
        let (focus, is_in_menu) = (shell.focus(), shell.is_in_menu());
        let command = names.iter().find_map(|name| shell.keymap.key_command(name, focus));
        let command_in_play = names.iter().find_map(|name| shell.keymap.key_command(name, Focus::Board));
        let was_used = if shell.listening().is_some() {
            self.with_shell(|shell, cx| shell.capture(Pressed::Key(&names[0]), cx)).is_some()
        } else {
            // A game's keys stay its own under its cards, but a sheet or a menu may need the arrows to scroll.
            let is_reserved = command.is_some() && focus != Focus::Sheet && !is_in_menu;
            command.is_some_and(|command| self.press_command(command)) || is_reserved
        };
        self.note_held(
            Source::key(code, name),
            Held { command, command_in_play, was_used, is_deferred: false },
        );
        was_used
    }

    pub(super) fn hold(
        &mut self,
        source: Source,
        command: Option<Command>,
        command_in_play: Option<Command>,
    ) {
        let was_used = command.is_some_and(|command| self.press_command(command));
        self.note_held(source, Held { command, command_in_play, was_used, is_deferred: false });
    }

    fn note_held(&mut self, source: Source, held: Held) {
        self.held.press(source, held);
        self.tell_what_is_held();
    }

    fn tell_what_is_held(&mut self) {
        self.cx.held_commands = self.held.commands_in_play().take(self.cx.held_commands.capacity()).collect();
    }

    pub(super) fn let_go(&mut self, source: &Source) -> bool {
        let Held { command, command_in_play, was_used, .. } = self.held.release(source).unwrap_or_default();
        self.tell_what_is_held();
        let was_pressed_again =
            |other: &Command| Some(*other) != command && self.entry.held_commands.contains(other);
        for command in command.into_iter().chain(command_in_play.filter(was_pressed_again)) {
            self.with_shell(|shell, cx| shell.release(command, cx));
        }
        was_used
    }

    /// The shell carries out all but the commands that replace it.
    pub(super) fn press_command(&mut self, command: Command) -> bool {
        self.last_command = command;
        match command {
            Command::SwitchGame(index) if GAMES[index].id == self.entry.id => {
                _ = self.with_shell(Shell::park)
            }
            Command::SwitchGame(index) => self.switch_to(&GAMES[index]),
            Command::ConfirmImport => {
                let Some(Some(file)) = self.with_shell(|shell, _| shell.take_import()) else { return false };
                self.import(&file);
            }
            _ => return self.with_shell(|shell, cx| shell.press(command, cx)) == Some(true),
        }
        true
    }
}
