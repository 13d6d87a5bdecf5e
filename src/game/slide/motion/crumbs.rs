//! The ring of crumbs that a merge puffs out.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::game::slide::rules::Tile;
use crate::math::smoothstep;
use crate::physics::{Particle, Particles};

pub const MAX_CRUMBS: usize = 160;
const GRAVITY_CELLS_PER_S2: f32 = 16.0;
const DRAG_PER_SECOND: f32 = 4.5;
const BOUNCE: f32 = 0.4;
const SHRINK_SECONDS: f32 = 0.22;

pub type Crumb = Particle<Tile>;
pub type Crumbs = Particles<Tile, MAX_CRUMBS>;

impl Crumb {
    pub fn shown_radius_cells(&self) -> f32 {
        self.radius_cells * smoothstep(0.0, SHRINK_SECONDS, self.seconds_left).max(0.01)
    }

    pub(super) fn bounce_along(&mut self) {
        self.fly((self.velocity.truncate() * DRAG_PER_SECOND).extend(GRAVITY_CELLS_PER_S2));
        if self.position.z < self.radius_cells {
            (self.position.z, self.velocity.z) = (self.radius_cells, self.velocity.z.abs() * BOUNCE);
        }
    }
}

impl Crumbs {
    /// Emits a ring of crumbs, which take `colours` in turn. `power` runs from 0 for the smallest merge to 1
    /// for a 2048.
    pub fn puff(&mut self, centre: Vec2, most: f32, power: f32, colours: impl Iterator<Item = Tile>) {
        let count = (most * self.share).ceil() as u32;
        for (index, tile) in (0..count).zip(colours).take(self.room()) {
            let random = &mut self.random;
            let out = Vec2::from_angle(TAU * (index as f32 + random.spread(0.35)) / count as f32);
            let position = (centre + out * 0.47).extend(0.3);
            let speed = (1.7 + 2.6 * power) * random.between(0.7, 1.2);
            self.alive.push(Crumb {
                kind: tile,
                seed: random.between(0.0, 1.0),
                radius_cells: random.between(0.03, 0.05 + 0.03 * power),
                position,
                previous: position,
                velocity: (out * speed).extend(random.between(2.4, 3.6 + 2.0 * power)),
                seconds_left: random.between(0.42, 0.58) + 0.25 * power,
            });
        }
    }
}
