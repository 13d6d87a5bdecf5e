//! What the Settings card can change in Jelly.

use super::rules::{Contest, Handling, Mode, Scoring};
use crate::game::settings::{CINEMA, Command, Kind, MUTE, PAUSE, Setting, Values};
use crate::input::GamepadButton as Button;

const STANDARD: Handling = Handling::STANDARD;
const MODES: [Mode; 3] = [Mode::Marathon, Mode::Sprint, Mode::Ultra];
/// In times gravity, where 0 is instant.
const SOFT_DROPS: [u16; 5] = [5, 10, STANDARD.soft_drop, 40, 0];

const fn choice(labels: &'static [&'static str]) -> Kind {
    Kind::Choice { first: 0, labels }
}

#[rustfmt::skip]
pub static SETTINGS: [Setting; 7] = [
    Setting::new("mode", "Mode", choice(&["Marathon\nendless", "Sprint\n40 lines", "Ultra\n2 minutes"]), 0).under("Game"),
    Setting::new("scoring", "Scoring", choice(&["Classic\nlines, combos", "Modern\nT-spins too"]), 0),
    Setting::new("marks", "Colour-blind marks", choice(&["Off", "On"]), 0),
    Setting::new("das", "Repeat delay (DAS)", Kind::whole(20, 400, 10, "ms"), STANDARD.das_ms as u32).under("Handling"),
    Setting::new("arr", "Repeat gap (ARR)", Kind::whole(0, 150, 5, "ms"), STANDARD.arr_ms as u32),
    Setting::new("softDrop", "Soft drop speed", choice(&["5x", "10x", "20x", "40x", "Instant"]), 2),
    Setting::new("guard", "No hard drop after a lock, for", Kind::whole(0, 400, 25, "ms"), STANDARD.guard_ms as u32),
];

pub static COMMANDS: [Command; 11] = [
    Command::new("key-left", "Move left", &["arrowleft"], &[Button::Left]),
    Command::new("key-right", "Move right", &["arrowright"], &[Button::Right]),
    Command::new("key-turn", "Rotate", &["arrowup", "x"], &[Button::South]),
    Command::new("key-back", "Rotate back", &["z"], &[Button::East]),
    Command::new("key-soft", "Soft drop", &["arrowdown"], &[Button::Down]),
    Command::new("key-hard", "Hard drop", &[" "], &[Button::Up, Button::North]),
    Command::new(
        "key-hold",
        "Hold",
        &["c", "shift"],
        &[Button::West, Button::LeftBumper, Button::RightBumper],
    ),
    PAUSE,
    Command::new("key-restart", "Restart", &["r"], &[Button::Select]),
    MUTE,
    CINEMA,
];

#[derive(Clone, Copy)]
pub struct Choices {
    pub contest: Contest,
    pub handling: Handling,
    pub has_marks: bool,
}

impl From<Values> for Choices {
    fn from(values: Values) -> Self {
        let [mode, scoring, marks, das_ms, arr_ms, soft_drop, guard_ms] =
            SETTINGS.each_ref().map(|setting| values.get(setting) as u16);
        let scoring = if scoring == 1 { Scoring::Modern } else { Scoring::Classic };
        Self {
            contest: Contest { mode: MODES[usize::from(mode)], scoring },
            handling: Handling { das_ms, arr_ms, soft_drop: SOFT_DROPS[usize::from(soft_drop)], guard_ms },
            has_marks: marks == 1,
        }
    }
}
