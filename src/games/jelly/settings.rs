//! What the Settings card can change in Jelly.

use super::rules::{Handling, Mode, Scoring, Settings};
use crate::game::Context;
use crate::game::settings::{Kind, Setting};

const STANDARD: Handling = Handling::STANDARD;
const MODES: [Mode; 3] = [Mode::Marathon, Mode::Sprint, Mode::Ultra];
/// In times gravity, where 0 is instant.
const SOFT_DROPS: [u16; 5] = [5, 10, STANDARD.soft_drop, 40, 0];

#[rustfmt::skip]
pub static SETTINGS: [Setting; 7] = [
    Setting::new("mode", "Mode", Kind::choice(&["Marathon\nendless", "Sprint\n40 lines", "Ultra\n2 minutes"]), 0).under("Game"),
    Setting::new("scoring", "Scoring", Kind::choice(&["Classic\nlines, combos", "Modern\nT-spins too"]), 0),
    Setting::new("marks", "Colour-blind marks", Kind::choice(&["Off", "On"]), 0),
    Setting::new("das", "Repeat delay (DAS)", Kind::whole(20, 400, 10, "ms"), STANDARD.das_ms as u32).under("Handling"),
    Setting::new("arr", "Repeat gap (ARR)", Kind::whole(0, 150, 5, "ms"), STANDARD.arr_ms as u32),
    Setting::new("softDrop", "Soft drop speed", Kind::choice(&["5x", "10x", "20x", "40x", "Instant"]), 2),
    Setting::new("guard", "No hard drop after a lock, for", Kind::whole(0, 400, 25, "ms"), STANDARD.guard_ms as u32),
];

pub struct Preferences {
    pub rules: Settings,
    pub has_marks: bool,
}

impl Preferences {
    pub fn stored(cx: &Context) -> Self {
        let values = super::ENTRY.stored_settings(&cx.store);
        let [mode, scoring, marks, das_ms, arr_ms, soft_drop, guard_ms] =
            SETTINGS.each_ref().map(|setting| values.get(setting) as u16);
        let rules = Settings {
            mode: MODES[usize::from(mode)],
            scoring: if scoring == 1 { Scoring::Modern } else { Scoring::Classic },
            handling: Handling { das_ms, arr_ms, soft_drop: SOFT_DROPS[usize::from(soft_drop)], guard_ms },
        };
        Self { rules, has_marks: marks == 1 }
    }
}
