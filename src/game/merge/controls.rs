//! The commands of a merge game, and the button that repeats while it is held.

use glam::IVec2;

use crate::command::{CardKind, Command, GameCommand};
use crate::input::{Binding, GamepadButton as Pad};

pub const COLLECTION: CardKind = CardKind::Own("collection");
pub const ACHIEVEMENTS: CardKind = CardKind::Own("achievements");

const FIRST_REPEAT_US: u64 = 380_000;
const REPEAT_US: u64 = 140_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MergeCommand<Own> {
    /// Spawns a car, or buys a piece.
    Produce,
    /// By this many columns and rows.
    MoveCursor(IVec2),
    /// Picks up what is under the cursor, or drops what it holds.
    Pick,
    PutBack,
    HandOver,
    ToggleMusic,
    Own(Own),
}

#[rustfmt::skip]
impl<Own: Copy> MergeCommand<Own> where Self: GameCommand {
    pub const PRODUCE: Command = Command::Game(&Self::Produce);
    pub const TOGGLE_MUSIC: Command = Command::Game(&Self::ToggleMusic);
    pub const LEFT: Binding = Binding::new(Command::Game(&Self::MoveCursor(IVec2::NEG_X)), "key-left", "Cursor left", &["arrowleft"], &[Pad::Left]);
    pub const RIGHT: Binding = Binding::new(Command::Game(&Self::MoveCursor(IVec2::X)), "key-right", "Cursor right", &["arrowright"], &[Pad::Right]);
    pub const UP: Binding = Binding::new(Command::Game(&Self::MoveCursor(IVec2::NEG_Y)), "key-up", "Cursor up", &["arrowup"], &[Pad::Up]);
    pub const DOWN: Binding = Binding::new(Command::Game(&Self::MoveCursor(IVec2::Y)), "key-down", "Cursor down", &["arrowdown"], &[Pad::Down]);
    pub const PICK: Binding = Binding::new(Command::Game(&Self::Pick), "key-pick", "Pick up and drop", &["enter"], &[Pad::South]);
    pub const PUT_BACK: Binding = Binding::new(Command::Game(&Self::PutBack), "key-put-back", "Put back", &["backspace"], &[Pad::East]);
    pub const HAND_OVER: Binding = Binding::new(Command::Game(&Self::HandOver), "key-hand-over", "Hand over the order", &["h"], &[Pad::RightTrigger]);
    pub const COLLECTION: Binding = Binding::new(Command::Open(COLLECTION), "key-collection", "Collection", &["c"], &[]);
    pub const ACHIEVEMENTS: Binding = Binding::new(Command::Open(ACHIEVEMENTS), "key-achievements", "Achievements", &["t"], &[]);
    /// For a hint.
    pub const ARROWS: &[Command] = &[Self::LEFT.command, Self::RIGHT.command, Self::UP.command, Self::DOWN.command];
}

#[derive(Default)]
pub struct AutoRepeat {
    until_next_us: Option<u64>,
}

impl AutoRepeat {
    pub fn press(&mut self) {
        self.until_next_us = Some(FIRST_REPEAT_US);
    }

    pub fn release(&mut self) {
        self.until_next_us = None;
    }

    pub fn is_held(&self) -> bool {
        self.until_next_us.is_some()
    }

    /// Returns whether it has repeated. Time comes a step at a time, so it repeats once at most.
    pub fn elapse(&mut self, elapsed_us: u64) -> bool {
        let Some(until_next_us) = &mut self.until_next_us else { return false };
        let repeats = elapsed_us >= *until_next_us;
        *until_next_us = (*until_next_us + if repeats { REPEAT_US } else { 0 }).saturating_sub(elapsed_us);
        repeats
    }
}
