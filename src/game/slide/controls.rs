//! The commands of a sliding game, and swipes.

use glam::Vec2;

use super::rules::Direction::{self, Down, Left, Right, Up};
use crate::command::{Command, GameCommand};
use crate::input::{Binding, GamepadButton as Pad, Phase, Pointer, SWIPE_PX};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SlideCommand<Own> {
    Slide(Direction),
    Undo,
    Own(Own),
}

#[rustfmt::skip]
impl<Own: Copy> SlideCommand<Own> where Self: GameCommand {
    pub const LEFT: Binding = Binding::new(Command::Game(&Self::Slide(Left)), "key-left", "Slide left", &["arrowleft", "a"], &[Pad::Left]);
    pub const RIGHT: Binding = Binding::new(Command::Game(&Self::Slide(Right)), "key-right", "Slide right", &["arrowright", "d"], &[Pad::Right]);
    pub const UP: Binding = Binding::new(Command::Game(&Self::Slide(Up)), "key-up", "Slide up", &["arrowup", "w"], &[Pad::Up]);
    pub const DOWN: Binding = Binding::new(Command::Game(&Self::Slide(Down)), "key-down", "Slide down", &["arrowdown", "s"], &[Pad::Down]);
    pub const UNDO: Binding = Binding::new(Command::Game(&Self::Undo), "key-undo", "Undo", &["z", "backspace"], &[Pad::East]);
    pub const NEW_GAME: Binding = Binding { buttons: &[Pad::North], ..Binding::NEW_GAME };
}

#[derive(Default)]
pub struct SwipeDetector {
    /// The pointer that may yet swipe, and where it went down.
    press: Option<(i32, Vec2)>,
}

impl SwipeDetector {
    /// A swipe fires as it passes the threshold, and only once.
    pub fn read(&mut self, pointer: Pointer) -> Option<Direction> {
        if pointer.phase == Phase::Down {
            self.press = Some((pointer.id, pointer.at_px));
        }
        let (_, from_px) = self.press.filter(|&(id, _)| id == pointer.id)?;
        let moved = pointer.at_px - from_px;
        let swiped = pointer.phase != Phase::Cancel && moved.abs().max_element() >= SWIPE_PX;
        if swiped || matches!(pointer.phase, Phase::Up | Phase::Cancel) {
            self.press = None;
        }
        let along = |direction: &Direction| moved.dot(direction.step().as_vec2());
        Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).filter(|_| swiped)
    }
}
