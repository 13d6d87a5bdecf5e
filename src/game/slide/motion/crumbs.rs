//! The ring of crumbs that a merge puffs out.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use crate::game::slide::rules::Tile;
use crate::math::smoothstep;
use crate::physics::STEP_SECONDS;
use crate::random::Random;

pub const MAX_CRUMBS: usize = 160;
const GRAVITY_CELLS_PER_S2: f32 = 16.0;
const DRAG_PER_SECOND: f32 = 4.5;
const BOUNCE: f32 = 0.4;
const SHRINK_SECONDS: f32 = 0.22;

#[derive(Clone, Copy)]
pub struct Crumb {
    pub tile: Tile,
    /// A random number in `0..1` that varies how the crumb tumbles.
    pub seed: f32,
    radius_cells: f32,
    position: Vec3,
    previous: Vec3,
    velocity: Vec3,
    seconds_left: f32,
}

impl Crumb {
    pub fn position(&self, blend: f32) -> Vec3 {
        self.previous.lerp(self.position, blend)
    }

    pub fn radius_cells(&self) -> f32 {
        self.radius_cells * smoothstep(0.0, SHRINK_SECONDS, self.seconds_left).max(0.01)
    }
}

pub struct Crumbs {
    pool: Vec<Crumb>,
    random: Random,
}

impl Default for Crumbs {
    fn default() -> Self {
        Self { pool: Vec::with_capacity(MAX_CRUMBS), random: Random::new(0) }
    }
}

impl Crumbs {
    /// Emits a ring of crumbs, which take `colours` in turn. `power` runs from 0 for the smallest merge to 1
    /// for a 2048.
    pub fn puff(&mut self, centre: Vec2, count: u32, power: f32, colours: impl Iterator<Item = Tile>) {
        let room = MAX_CRUMBS - self.pool.len();
        for (index, tile) in (0..count).zip(colours).take(room) {
            let random = &mut self.random;
            let out = Vec2::from_angle(TAU * (index as f32 + random.spread(0.35)) / count as f32);
            let position = (centre + out * 0.47).extend(0.3);
            let speed = (1.7 + 2.6 * power) * random.between(0.7, 1.2);
            self.pool.push(Crumb {
                tile,
                seed: random.between(0.0, 1.0),
                radius_cells: random.between(0.03, 0.05 + 0.03 * power),
                position,
                previous: position,
                velocity: (out * speed).extend(random.between(2.4, 3.6 + 2.0 * power)),
                seconds_left: random.between(0.42, 0.58) + 0.25 * power,
            });
        }
    }

    pub fn step(&mut self) {
        for crumb in &mut self.pool {
            crumb.previous = crumb.position;
            let drag = (crumb.velocity.truncate() * DRAG_PER_SECOND).extend(GRAVITY_CELLS_PER_S2);
            crumb.velocity -= drag * STEP_SECONDS;
            crumb.position += crumb.velocity * STEP_SECONDS;
            if crumb.position.z < crumb.radius_cells {
                (crumb.position.z, crumb.velocity.z) = (crumb.radius_cells, crumb.velocity.z.abs() * BOUNCE);
            }
            crumb.seconds_left -= STEP_SECONDS;
        }
        self.pool.retain(|crumb| crumb.seconds_left > 0.0);
    }

    pub fn all(&self) -> &[Crumb] {
        &self.pool
    }
}
