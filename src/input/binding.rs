//! Which keys and gamepad buttons give which commands, until the player changes them.

use super::GamepadButton;
use crate::command::Command;
use crate::command::ReplayCommand::{Rewind, Skip, Speed, Step};

const REPLAY_SKIP_SECONDS: i8 = 5;

/// A command with its default keys and its gamepad buttons. The player can change both.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub command: Command,
    /// Its name in storage, which starts with `key-` and must never change.
    pub id: &'static str,
    pub label: &'static str,
    /// At most two, by their `event.key` names in lower case.
    pub keys: &'static [&'static str],
    /// At most three.
    pub buttons: &'static [GamepadButton],
}

impl Binding {
    pub const PAUSE: Self = Self::new(Command::Pause, "key-pause", "Pause", &["p"], &[]);
    pub const NEW_GAME: Self = Self::new(Command::NewGame, "key-new-game", "New game", &["n"], &[]);
    pub const MUTE: Self = Self::new(Command::Mute, "key-mute", "Mute", &["m"], &[]);
    pub const CINEMA: Self = Self::new(Command::Cinema, "key-cinema", "Cinema", &["v"], &[]);
    pub const READ_BOARD: Self =
        Self::new(Command::ReadBoard, "key-read", "Read board", &["r"], &[GamepadButton::Select]);

    pub const fn new(
        command: Command,
        id: &'static str,
        label: &'static str,
        keys: &'static [&'static str],
        buttons: &'static [GamepadButton],
    ) -> Self {
        Self { command, id, label, keys, buttons }
    }

    /// Whether one game could not have both.
    pub fn clashes_with(&self, other: &Self) -> bool {
        self.command == other.command || self.keys.iter().any(|key| other.keys.contains(key))
    }
}

/// What is in front of the player. A few keys and buttons have fixed jobs there, whatever their bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Board,
    Replay,
    /// A start card that any key leaves.
    AnyKeyStarts,
    /// The card of a win or a game over. It ignores Space, which the player may still be hammering.
    Result,
    /// A card that scrolls.
    Sheet,
    Card,
}

impl Focus {
    pub(super) fn key_command(self, name: &str) -> Option<Command> {
        Some(match (self, name) {
            (Self::AnyKeyStarts, _) => Command::Play,
            (_, "escape") => Command::Back,
            (Self::Replay, " ") => Command::Pause,
            (Self::Replay, "arrowright") => Command::Replay(Speed(1)),
            (Self::Replay, "arrowleft") => Command::Replay(Speed(-1)),
            (Self::Replay, "arrowup") => Command::Replay(Skip(REPLAY_SKIP_SECONDS)),
            (Self::Replay, "arrowdown") => Command::Replay(Skip(-REPLAY_SKIP_SECONDS)),
            (Self::Replay, ".") => Command::Replay(Step(1)),
            (Self::Replay, ",") => Command::Replay(Step(-1)),
            (Self::Replay, "home") => Command::Replay(Rewind),
            (Self::Replay, "enter") => Command::PlayFromHere,
            (Self::Result, "enter") | (Self::Card, "enter" | " ") => Command::Accept,
            _ => return None,
        })
    }

    pub(super) fn gamepad_command(self, button: GamepadButton) -> Option<Command> {
        use GamepadButton::{Down, East, Left, LeftBumper, North, Right, RightBumper, South, Start, Up};
        Some(match (self, button) {
            (Self::Board, Start) | (Self::Replay, South | Start) => Command::Pause,
            (Self::Board, _) => return None,
            (Self::Replay, Right) => Command::Replay(Speed(1)),
            (Self::Replay, Left) => Command::Replay(Speed(-1)),
            (Self::Replay, Up) => Command::Replay(Skip(REPLAY_SKIP_SECONDS)),
            (Self::Replay, Down) => Command::Replay(Skip(-REPLAY_SKIP_SECONDS)),
            (Self::Replay, RightBumper) => Command::Replay(Step(1)),
            (Self::Replay, LeftBumper) => Command::Replay(Step(-1)),
            (Self::Replay, North) => Command::PlayFromHere,
            (_, East) | (Self::Sheet, Start) => Command::Back,
            (_, Start) => Command::Accept,
            (_, South) => Command::PressFocus,
            _ => Command::MoveFocus(button.direction()?),
        })
    }
}
