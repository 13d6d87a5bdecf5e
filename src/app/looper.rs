//! Plays a demo at any time, however that time is reached.

use crate::games::{Demo, Frame, Shot};
use crate::physics::STEPS_PER_SECOND;
use crate::render::Scene;
use crate::ui::Viewport;

pub const LOOP_US: u64 = 4_000_000;

/// A time as microseconds into the loop.
pub fn loop_time_us(seconds: f64) -> u64 {
    (seconds.rem_euclid(LOOP_US as f64 / 1e6) * 1e6).round() as u64 % LOOP_US
}

pub struct Looper {
    demo: Box<dyn Demo>,
    steps: u64,
}

impl Looper {
    pub fn new(demo: Box<dyn Demo>) -> Self {
        Self { demo, steps: 0 }
    }

    /// Always steps on from the loop's start and never drops a step, so a time has only one picture.
    /// Returns how far the time lies between the last two steps.
    fn seek(&mut self, time_us: u64) -> f32 {
        let millionths_of_steps = time_us % LOOP_US * u64::from(STEPS_PER_SECOND);
        let steps = millionths_of_steps / 1_000_000 + 1;
        if steps < self.steps {
            self.demo.rewind();
            self.steps = 0;
        }
        (self.steps..steps).for_each(|_| self.demo.step());
        self.steps = steps;
        (millionths_of_steps % 1_000_000) as f32 / 1e6
    }

    pub fn draw(&mut self, time_us: u64, viewport: Viewport, scene: &mut Scene) {
        let blend = self.seek(time_us);
        scene.clear();
        self.demo.draw(&Frame { viewport, blend, shot: Shot::Cinema }, scene);
    }

    pub fn state(&mut self, time_us: u64) -> serde_json::Value {
        self.seek(time_us);
        self.demo.state()
    }
}
