//! What the Settings card can change in Jelly.

use super::rules::{DIG_ROWS, FIRST_LEVELS, Handling, Mode, PREVIEWS, Scoring, Settings};
use super::scene::Aids;
use super::touch_pad::PadOptions;
use crate::game::Context;
use crate::game::settings::{Kind, Setting};

const STANDARD: Handling = Handling::STANDARD;
/// In times gravity, where 0 is instant.
const SOFT_DROPS: [u16; 5] = [5, 10, STANDARD.soft_drop, 40, 0];
const SWITCH: Kind = Kind::choice(&["Off", "On"]);

pub const MODE_NAMES: [&str; Mode::ALL.len()] = ["Marathon", "Sprint", "Ultra", "Zen", "Dig", "Daily"];
pub const DIG_NAMES: [&str; DIG_ROWS.len()] = ["10 rows", "18 rows", "100 rows"];
pub const MODE: Setting = Setting::new("mode", "Mode", Kind::choice(&MODE_NAMES), 0).under("Game");
pub const DIG: Setting = Setting::new("rows", "Dig", Kind::choice(&DIG_NAMES), 0);

#[rustfmt::skip]
pub static SETTINGS: [Setting; 18] = [
    MODE,
    DIG,
    Setting::new("scoring", "Scoring", Kind::choice(&["Classic\nlines, combos", "Modern\nT-spins too"]), 0),
    Setting::new("level", "Starting level, in Marathon and Zen", Kind::whole(*FIRST_LEVELS.start(), *FIRST_LEVELS.end(), 1, ""), 1),
    Setting::new("gravity", "Gravity in Zen", SWITCH, 0),
    Setting::new("count", "3, 2, 1 in timed modes", SWITCH, 1),
    Setting::new("previews", "Next pieces", Kind::Choice { first: 1, labels: &["1", "2", "3", "4", "5", "6"] }, PREVIEWS as u32).under("See and hear"),
    Setting::new("ghost", "Ghost piece", SWITCH, 1),
    Setting::new("liveStats", "Statistics as you play", SWITCH, 0),
    Setting::new("marks", "Colour-blind marks", SWITCH, 0),
    Setting::new("music", "Music", SWITCH, 0),
    Setting::new("speech", "Tell a screen reader each move", SWITCH, 0),
    Setting::new("hand", "Touch buttons", Kind::choice(&["Right-handed", "Left-handed"]), 0).under("Handling"),
    Setting::new("backButton", "Rotate back button", SWITCH, 0),
    Setting::new("das", "Repeat delay (DAS)", Kind::whole(20, 400, 10, "ms"), STANDARD.das_ms as u32),
    Setting::new("arr", "Repeat gap (ARR)", Kind::whole(0, 150, 5, "ms"), STANDARD.arr_ms as u32),
    Setting::new("softDrop", "Soft drop speed", Kind::choice(&["5x", "10x", "20x", "40x", "Instant"]), 2),
    Setting::new("guard", "No hard drop after a lock, for", Kind::whole(0, 400, 25, "ms"), STANDARD.guard_ms as u32),
];

pub struct Preferences {
    /// For the next game. Each mode has only the options that it uses.
    pub rules: Settings,
    pub aids: Aids,
    pub pad: PadOptions,
    pub counts_in: bool,
    pub shows_stats: bool,
    pub has_music: bool,
    pub says_moves: bool,
}

impl Preferences {
    pub fn stored(cx: &Context) -> Self {
        let values = super::ENTRY.stored_settings(&cx.store);
        #[rustfmt::skip]
        let [
            mode, rows, scoring, level, gravity, count, previews, ghost, live_stats, marks, music, speech,
            hand, back_button, das_ms, arr_ms, soft_drop, guard_ms,
        ] = SETTINGS.each_ref().map(|setting| values.get(setting) as u16);
        let mode = Mode::ALL[usize::from(mode)];
        let rules = Settings {
            mode,
            scoring: if scoring == 1 { Scoring::Modern } else { Scoring::Classic },
            handling: Handling { das_ms, arr_ms, soft_drop: SOFT_DROPS[usize::from(soft_drop)], guard_ms },
            level: (level > 1 && !mode.is_timed()).then_some(level.into()),
            gravity: gravity == 1 && mode == Mode::Zen,
            rows: (mode == Mode::Dig).then_some(DIG_ROWS[usize::from(rows)]),
            day: (mode == Mode::Daily).then(|| cx.puzzle_day()),
        };
        Self {
            rules,
            aids: Aids { has_marks: marks == 1, has_ghost: ghost == 1, previews: previews.into() },
            pad: PadOptions { is_left_handed: hand == 1, has_turn_back: back_button == 1 },
            counts_in: count == 1,
            shows_stats: live_stats == 1,
            has_music: music == 1,
            says_moves: speech == 1,
        }
    }
}
