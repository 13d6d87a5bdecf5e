//! Plays a demo at any time, however that time is reached.

use crate::game::{Context, Demo, DemoStep, Frame, Shot};
use crate::physics::STEPS_PER_SECOND;
use crate::render::Scene;
use crate::ui::Viewport;

pub const LOOP_US: u64 = 4_000_000;

/// A time as microseconds into the loop.
pub fn loop_time_us(seconds: f64) -> u64 {
    (seconds.rem_euclid(LOOP_US as f64 / 1e6) * 1e6).round() as u64 % LOOP_US
}

pub struct DemoPlayer {
    pub is_frozen: bool,
    demo: Box<dyn Demo>,
    time_us: u64,
    steps: u64,
}

impl DemoPlayer {
    pub fn new(demo: Box<dyn Demo>, time_us: u64, is_frozen: bool, cx: &mut Context) -> Self {
        let mut player = Self { is_frozen, demo, time_us: 0, steps: 0 };
        player.seek(time_us, cx);
        player
    }

    pub fn time_us(&self) -> u64 {
        self.time_us
    }

    fn millionths_of_steps(&self) -> u64 {
        self.time_us * u64::from(STEPS_PER_SECOND)
    }

    /// Always steps on from the loop's start and never drops a step, so a time has only one picture.
    pub fn seek(&mut self, time_us: u64, cx: &mut Context) {
        self.time_us = time_us % LOOP_US;
        let steps = self.millionths_of_steps() / 1_000_000 + 1;
        if steps < self.steps {
            self.demo.rewind();
            self.steps = 0;
        }
        (self.steps..steps).for_each(|step| self.demo.step(DemoStep(step as u32), &mut |cue| cx.play(cue)));
        self.steps = steps;
        cx.picture_is_stale = true;
    }

    pub fn draw(&self, viewport: Viewport, shot: Shot, scene: &mut Scene) {
        let blend = (self.millionths_of_steps() % 1_000_000) as f32 / 1e6;
        scene.clear();
        self.demo.draw(&Frame { viewport, blend, shot }, scene);
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn focus_px(&self, viewport: &Viewport) -> glam::Vec2 {
        self.demo.focus_px(viewport)
    }

    pub fn state(&self) -> serde_json::Value {
        self.demo.state()
    }
}
