//! A word in jelly letters that wobble in one after another, and shrink away.

use glam::{Mat2, Vec2};

use super::pose::{Pose, squashed};
use crate::physics::{STEP_SECONDS, Spring, Tuning};

const MAX_LETTERS: usize = 11;
const GROW: Tuning = Tuning::new(3.4, 0.42);
const SHRINK: Tuning = Tuning::new(5.5, 0.95);
const WOBBLE: Tuning = Tuning::new(3.6, 0.16);
const LETTER_GAP_SECONDS: f32 = 0.022;
const SQUASH: f32 = 0.26;
const TILT_PER_SQUASH: f32 = 0.7;

#[derive(Clone, Copy, Default)]
struct Letter {
    scale: Spring,
    wobble: Spring,
}

#[derive(Clone, Copy, Default)]
pub struct Banner {
    letters: [Letter; MAX_LETTERS],
    /// How many letters have started to appear.
    called: usize,
    until_next_seconds: f32,
    /// How much longer the word stays, which may be infinite. `None` once it is leaving.
    stay_seconds: Option<f32>,
}

impl Banner {
    pub fn show(&mut self, delay_seconds: f32, stay_seconds: f32) {
        (self.called, self.until_next_seconds) = (0, delay_seconds);
        self.stay_seconds = Some(delay_seconds + stay_seconds);
    }

    /// Shows the word whole from the first frame, and only jiggles it in.
    pub fn stand(&mut self) {
        self.show(0.0, f32::INFINITY);
        self.letters.iter_mut().for_each(|letter| letter.scale = Spring::at_rest(1.0));
    }

    pub fn hide(&mut self) {
        self.stay_seconds = None;
    }

    pub fn step(&mut self, liveliness: f32) {
        self.stay_seconds =
            self.stay_seconds.map(|seconds| seconds - STEP_SECONDS).filter(|&seconds| seconds > 0.0);
        let staying = self.stay_seconds.is_some();
        self.until_next_seconds -= STEP_SECONDS;
        if staying && self.called < MAX_LETTERS && self.until_next_seconds <= 0.0 {
            self.letters[self.called].wobble.strike(-SQUASH * liveliness, WOBBLE);
            (self.called, self.until_next_seconds) = (self.called + 1, LETTER_GAP_SECONDS);
        }
        for (index, letter) in self.letters.iter_mut().enumerate() {
            match staying {
                true if index < self.called => letter.scale.step(1.0, GROW.calmed(1.0 - liveliness)),
                true => {}
                false => letter.scale.step(0.0, SHRINK),
            }
            letter.wobble.step(0.0, if staying { WOBBLE } else { SHRINK });
        }
    }

    pub fn is_still(&self) -> bool {
        let scale = match self.stay_seconds {
            None => 0.0,
            Some(f32::INFINITY) if self.called == MAX_LETTERS => 1.0,
            Some(_) => return false,
        };
        self.letters.iter().all(|letter| letter.scale.rests_at(scale) && letter.wobble.rests_at(0.0))
    }

    /// The pose of a letter that is `size` tall at rest, unless it is too small to see. The letters of a long
    /// title share springs.
    pub fn pose(&self, index: usize, centre: Vec2, size: f32, blend: f32) -> Option<Pose> {
        let Letter { scale, wobble } = self.letters[index % MAX_LETTERS];
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        let tilt = Mat2::from_angle(side * (0.045 + TILT_PER_SQUASH * wobble.at(blend)));
        let strain = squashed(wobble.at(blend)) * tilt;
        (scale.at(blend) > 0.02).then_some(Pose { centre, scale: size * scale.at(blend), strain })
    }
}
