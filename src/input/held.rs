//! The keys and buttons that are down. A release ends the command that its press began, whatever has
//! changed in between.

use super::GamepadButton;
use crate::command::Command;

#[derive(Clone, Debug)]
pub enum Source {
    /// `code` is its place on the keyboard, if the platform says. Shift may change `name` while it is held.
    Key {
        code: String,
        name: String,
    },
    Gamepad(GamepadButton),
    /// One that is holding an on-screen button, by the pointer's id.
    Pointer(i32),
}

impl Source {
    pub fn key(code: &str, name: &str) -> Self {
        Self::Key { code: code.into(), name: name.to_lowercase() }
    }

    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Key { code, name }, Self::Key { code: other_code, name: other_name }) => {
                name == other_name || (!code.is_empty() && code == other_code)
            }
            (Self::Gamepad(button), Self::Gamepad(other)) => button == other,
            (Self::Pointer(id), Self::Pointer(other)) => id == other,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Held {
    pub command: Option<Command>,
    /// What it would have been in play, where a card gave it another job or none.
    pub command_in_play: Option<Command>,
    /// Whether the press was the game's, and so must not also scroll the page.
    pub was_used: bool,
    /// Shift on a card may be the start of Shift+Tab, so it is pressed only as it comes up.
    pub is_deferred: bool,
}

#[derive(Default)]
pub struct HeldInputs(Vec<(Source, Held)>);

impl HeldInputs {
    pub fn press(&mut self, source: Source, held: Held) {
        self.release(&source);
        self.0.push((source, held));
    }

    pub fn release(&mut self, source: &Source) -> Option<Held> {
        self.0.extract_if(.., |(each, _)| each.is(source)).last().map(|(_, held)| held)
    }

    pub fn get(&self, source: &Source) -> Option<Held> {
        self.0.iter().find(|(each, _)| each.is(source)).map(|&(_, held)| held)
    }

    pub fn commands_in_play(&self) -> impl Iterator<Item = Command> {
        self.0.iter().filter_map(|(_, held)| held.command_in_play)
    }

    pub fn any_key(&self) -> Option<Source> {
        self.0.iter().map(|(source, _)| source).find(|source| matches!(source, Source::Key { .. })).cloned()
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn forget_deferred(&mut self) {
        self.0.retain(|(_, held)| !held.is_deferred);
    }
}
