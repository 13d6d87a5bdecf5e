//! How the program was asked to start: by URL in the page, by flags on the desktop.

use std::rc::Rc;

use super::Preset;
use crate::game::{Branding, Entry, LaunchOptions};
use crate::games::GAMES;
use crate::replay::CheckedReplay;
use crate::shell::ResumePoint;

pub struct AppOptions {
    pub game: &'static Entry,
    pub launch: LaunchOptions,
    pub branding: Branding,
    /// A replay to show first.
    pub replay: Option<Rc<CheckedReplay>>,
    /// A save to offer to load.
    pub save: Option<Vec<u8>>,
    /// Where the player was before a reload.
    pub resume: Option<ResumePoint>,
    pub demo: bool,
    /// Freezes the demo at this time.
    pub frozen_seconds: Option<f64>,
    /// Time moves only through the test hook.
    pub manual_clock: bool,
    pub quality: Preset,
    pub muted: bool,
}

impl Default for AppOptions {
    fn default() -> Self {
        Self {
            game: &GAMES[0],
            launch: LaunchOptions::default(),
            branding: Branding::default(),
            replay: None,
            save: None,
            resume: None,
            demo: false,
            frozen_seconds: None,
            manual_clock: false,
            quality: Preset::Auto,
            muted: false,
        }
    }
}

/// Any whole number. Negative ones wrap round.
pub fn parse_seed(text: &str) -> Result<u64, String> {
    (text.parse().or_else(|_| text.parse::<i64>().map(i64::cast_unsigned)))
        .map_err(|_| "it must be a whole number that fits in 64 bits".into())
}

pub fn parse_seconds(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|seconds: &f64| seconds.is_finite())
        .ok_or_else(|| "it must be a number of seconds".into())
}
