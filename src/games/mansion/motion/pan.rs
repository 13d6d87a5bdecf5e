//! The camera's zoom and pan. The pan follows a drag or the keys, coasts, and then eases back as near to the middle
//! as still leaves the player's tiles in view.

use glam::Vec2;

use crate::physics::{STEP_SECONDS, Spring, Spring2d, Tuning};

const FOLLOW: Tuning = Tuning::new(9.0, 1.0);
pub const MAX_ZOOM: f32 = 2.4;
const KEY_SPEED_PX: f32 = 420.0;
/// How far it can be pulled past the last tile.
const SLACK_PX: f32 = 56.0;
/// Decay rates per second, of the pan's speed and of its distance outside its limits.
const FRICTION: f32 = 4.0;
const RETURN: f32 = 6.0;
const REST_PX: f32 = 0.5;

#[derive(Default)]
pub struct Pan {
    /// Where a drag holds it.
    pub held_px: Option<Vec2>,
    /// The way that keys, or an item at the screen's edge, push it.
    pub push: Vec2,
    /// How far it may rest from the middle.
    pub limit_px: Vec2,
    wanted_px: Vec2,
    velocity_px: Vec2,
    shown: Spring2d,
    /// The zoom, less 1. It is on the same spring as the pan, so the point that is zoomed on stays put.
    wanted_growth: f32,
    growth: Spring,
}

impl Pan {
    pub fn zoom(&self, blend: f32) -> f32 {
        1.0 + self.growth.at(blend)
    }

    pub fn wanted_zoom(&self) -> f32 {
        1.0 + self.wanted_growth
    }

    /// Zooms about a point, which is given from the middle of the view.
    pub fn zoom_about(&mut self, point_px: Vec2, factor: f32) {
        let (before, zoom) = (self.wanted_zoom(), (self.wanted_zoom() * factor).clamp(1.0, MAX_ZOOM));
        self.wanted_px = point_px + (self.wanted_px - point_px) * zoom / before;
        self.wanted_growth = zoom - 1.0;
    }

    /// For two fingers, which move it as they zoom it.
    pub fn shift(&mut self, by_px: Vec2) {
        self.wanted_px += by_px;
    }

    pub fn at_px(&self, blend: f32) -> Vec2 {
        self.shown.at(blend)
    }

    /// Pans by this much, clamped to the limits.
    pub fn nudge(&mut self, by_px: Vec2) {
        if by_px != Vec2::ZERO {
            self.wanted_px = (self.at_px(1.0) + by_px).clamp(-self.limit_px, self.limit_px);
        }
    }

    fn resting_px(&self) -> Vec2 {
        self.wanted_px.clamp(-self.limit_px, self.limit_px)
    }

    pub fn step(&mut self) {
        if let Some(held_px) = self.held_px {
            (self.wanted_px, self.velocity_px) = (held_px, self.shown.velocity());
        } else {
            self.velocity_px += (self.push * KEY_SPEED_PX - self.velocity_px) * FRICTION * STEP_SECONDS;
            self.wanted_px += self.velocity_px * STEP_SECONDS;
            if self.push == Vec2::ZERO {
                self.wanted_px = self.wanted_px.lerp(self.resting_px(), RETURN * STEP_SECONDS);
                if self.velocity_px.length() < 8.0 * REST_PX
                    && self.wanted_px.distance(self.resting_px()) < 2.0 * REST_PX
                {
                    (self.wanted_px, self.velocity_px) = (self.resting_px(), Vec2::ZERO);
                }
            }
        }
        self.wanted_px = self.wanted_px.clamp(-self.limit_px - SLACK_PX, self.limit_px + SLACK_PX);
        self.shown.step(self.wanted_px, FOLLOW);
        self.growth.step(self.wanted_growth, FOLLOW);
    }

    pub fn is_still(&self) -> bool {
        let is_pulled = self.push != Vec2::ZERO || self.held_px.is_some();
        !is_pulled
            && self.velocity_px == Vec2::ZERO
            && self.shown.rests_at(self.resting_px())
            && self.growth.rests_at(self.wanted_growth)
    }
}
