//! Keys and swipes as directions.

use glam::Vec2;

use super::rules::Direction;
use crate::game::settings::Command;
use crate::input::{GamepadButton as Button, Input, Phase};

pub const LEFT: Command = Command::new("key-left", "Slide left", &["arrowleft", "a"], &[Button::Left]);
pub const RIGHT: Command = Command::new("key-right", "Slide right", &["arrowright", "d"], &[Button::Right]);
pub const UP: Command = Command::new("key-up", "Slide up", &["arrowup", "w"], &[Button::Up]);
pub const NEW_GAME: Command = Command { buttons: &[Button::North], ..crate::game::NEW_GAME };
pub const DOWN: Command = Command::new("key-down", "Slide down", &["arrowdown", "s"], &[Button::Down]);

/// Far enough to tell a swipe from a wobbly tap, and short enough to feel instant.
const SWIPE_PX: f32 = 24.0;

pub fn key_direction(name: &str) -> Option<Direction> {
    Some(match name {
        "arrowleft" | "a" => Direction::Left,
        "arrowright" | "d" => Direction::Right,
        "arrowup" | "w" => Direction::Up,
        "arrowdown" | "s" => Direction::Down,
        _ => return None,
    })
}

#[derive(Default)]
pub struct Controls {
    /// The pointer that may yet swipe, and where it went down.
    press: Option<(i32, Vec2)>,
}

impl Controls {
    /// A swipe fires as it passes the threshold, and only once.
    pub fn read(&mut self, input: Input<'_>) -> Option<Direction> {
        let pointer = match input {
            Input::Key { name, down: true } => return key_direction(name),
            Input::Pointer(pointer) => pointer,
            _ => return None,
        };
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
