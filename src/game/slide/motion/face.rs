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
        self.step_blink(calm);
    }

    fn step_blink(&mut self, calm: bool) {
        if !calm || self.until_blink_seconds < 0.0 {
            self.until_blink_seconds -= STEP_SECONDS;
        }
        if self.until_blink_seconds < -BLINK_SECONDS {
            self.until_blink_seconds =
                self.random.between(BLINK_EVERY_SECONDS.0, BLINK_EVERY_SECONDS.1 - BLINK_SECONDS);
        }
    }

    /// Leaves an idle face exactly as this many steps would.
    pub fn skip_steps(&mut self, mut steps: u64) {
        while steps > 0 {
            steps -= count_down(&mut self.until_blink_seconds, steps - 1) + 1;
            self.step_blink(false);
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
        self.until_blink_seconds >= 0.0 && self.is_idle()
    }

    /// Whether it does nothing but blink.
    pub fn is_idle(&self) -> bool {
        self.squint.rests_at(0.0) && self.surprise.rests_at(0.0) && self.gaze.rests_at(self.gaze_target)
    }
}

/// Takes up to `max_steps` steps off a timer at once, rounded as they would be one by one, and returns how many.
/// Floats are evenly spaced down to the next power of two, so each step that far takes off the same amount.
fn count_down(seconds: &mut f32, max_steps: u64) -> u64 {
    /// Clear of the range just above a step, where a subtraction can round either way.
    const MIN_SECONDS: f32 = 4.0 * STEP_SECONDS;
    const EXPONENT_BITS: u32 = 0x7f80_0000;
    if *seconds < MIN_SECONDS {
        return 0;
    }
    let power_of_two = f32::from_bits(seconds.to_bits() & EXPONENT_BITS);
    let rounded_step = *seconds - (*seconds - STEP_SECONDS);
    // One short, in case the division has rounded up.
    let steps = (((*seconds - power_of_two) / rounded_step) as u64).saturating_sub(1).min(max_steps);
    *seconds -= steps as f32 * rounded_step;
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skipped_blinks_leave_a_face_as_stepped_ones_do() {
        for seed in 0..20 {
            let (mut stepped, mut skipped) = (Face::new(seed), Face::new(seed));
            for steps in (0..60).chain([599, 100_000]) {
                (0..steps).for_each(|_| stepped.step_blink(false));
                skipped.skip_steps(steps);
                assert_eq!(skipped, stepped, "seed {seed}, {steps} steps");
            }
        }
    }
}
