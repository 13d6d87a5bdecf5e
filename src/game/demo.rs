//! A game's 4 s loop.

use glam::Vec2;
use serde_json::Value;

use super::Frame;
use crate::audio::Cue;
use crate::physics::{STEP_SECONDS, STEPS_PER_SECOND};
use crate::render::Scene;
use crate::ui::Viewport;

/// A script that drives a game's real motion and scene, and is at rest at its start again after 4 s.
pub trait Demo: 'static {
    /// Adds its meshes and materials to the scene.
    fn new(scene: &mut Scene) -> Self
    where
        Self: Sized;
    fn rewind(&mut self);
    /// The page never plays a demo's sounds, but a capture may want them.
    fn step(&mut self, step: DemoStep, play: &mut dyn FnMut(Cue));
    fn draw(&self, frame: &Frame, scene: &mut Scene);
    /// For the test hook, in the shape of the game's own state.
    fn state(&self) -> Value;

    /// As in `Game`.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only a capture asks for it"))]
    fn focus_px(&self, viewport: &Viewport) -> Vec2 {
        viewport.free.centre()
    }
}

/// How many steps of a demo have gone before this one.
#[derive(Clone, Copy)]
pub struct DemoStep(pub u32);

impl DemoStep {
    pub fn is_at(self, seconds: f32) -> bool {
        self.0 == (seconds * STEPS_PER_SECOND as f32).round() as u32
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 * STEP_SECONDS
    }
}
