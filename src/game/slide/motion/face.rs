//! A pair of eyes: their blinks, their squint and where they look.

use glam::Vec2;

use crate::physics::{STEP_SECONDS, Spring, Spring2d, Tuning};
use crate::random::Random;

const EXPRESSION: Tuning = Tuning::new(2.6, 0.8);
const GAZE: Tuning = Tuning::new(6.0, 0.75);
const BLINK_SECONDS: f32 = 0.16;
const BLINK_EVERY_SECONDS: (f32, f32) = (2.0, 5.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// How far the eyes are narrowed: up to 1 on an impact.
    pub squint: Spring,
    /// How far the eyes are widened: up to 1 on a merge.
    pub surprise: Spring,
    gaze: Spring2d,
    gaze_target: Vec2,
    /// Negative during a blink.
    until_blink_seconds: f32,
    random: Random,
}

impl Face {
    /// A face at rest. The seed sets the times of its blinks.
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let (squint, surprise, gaze) = Default::default();
        let until_blink_seconds = random.between(0.4, BLINK_EVERY_SECONDS.1);
        Self { squint, surprise, gaze, gaze_target: Vec2::ZERO, until_blink_seconds, random }
    }

    /// One step, looking along `gaze`, which is at most 1 long. A `calm` face starts no blink.
    pub fn step(&mut self, gaze: Vec2, calm: bool) {
        self.squint.step(0.0, EXPRESSION);
        self.surprise.step(0.0, EXPRESSION);
        self.gaze_target = gaze;
        self.gaze.step(gaze, GAZE);
        if !calm || self.until_blink_seconds < 0.0 {
            self.until_blink_seconds -= STEP_SECONDS;
        }
        if self.until_blink_seconds < -BLINK_SECONDS {
            self.until_blink_seconds =
                self.random.between(BLINK_EVERY_SECONDS.0, BLINK_EVERY_SECONDS.1 - BLINK_SECONDS);
        }
    }

    pub fn gaze(&self, blend: f32) -> Vec2 {
        self.gaze.at(blend)
    }

    /// How far a blink has closed the eyes, from 0 to 1.
    pub fn blink(&self) -> f32 {
        let progress = (-self.until_blink_seconds / BLINK_SECONDS).max(0.0);
        (5.0 * progress * (1.0 - progress)).clamp(0.0, 1.0)
    }

    pub fn is_still(&self) -> bool {
        self.until_blink_seconds >= 0.0
            && self.squint.rests_at(0.0)
            && self.surprise.rests_at(0.0)
            && self.gaze.rests_at(self.gaze_target)
    }
}
