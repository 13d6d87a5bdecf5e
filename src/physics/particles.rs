//! A pool of short-lived particles, such as droplets and crumbs.

use glam::Vec3;

use super::STEP_SECONDS;
use crate::random::Random;

#[derive(Clone, Copy)]
pub struct Particle<Kind> {
    pub kind: Kind,
    pub position: Vec3,
    pub previous: Vec3,
    pub velocity: Vec3,
    pub radius_cells: f32,
    /// A random number in `0..1` that varies how it looks.
    pub seed: f32,
    pub seconds_left: f32,
}

impl<Kind> Particle<Kind> {
    pub fn at(&self, blend: f32) -> Vec3 {
        self.previous.lerp(self.position, blend)
    }

    /// One step of flight against gravity and drag, which together make `deceleration`.
    pub fn fly(&mut self, deceleration: Vec3) {
        self.velocity -= deceleration * STEP_SECONDS;
        self.position += self.velocity * STEP_SECONDS;
    }
}

pub struct Particles<Kind, const CAPACITY: usize> {
    /// The share of particles that are made, which slow devices and reduced motion lower.
    pub share: f32,
    pub alive: Vec<Particle<Kind>>,
    pub random: Random,
}

impl<Kind, const CAPACITY: usize> Default for Particles<Kind, CAPACITY> {
    fn default() -> Self {
        Self { share: 1.0, alive: Vec::with_capacity(CAPACITY), random: Random::new(0) }
    }
}

impl<Kind, const CAPACITY: usize> Particles<Kind, CAPACITY> {
    /// Empties the pool and starts its randomness over.
    pub fn reset(&mut self) {
        self.alive.clear();
        self.random = Random::new(0);
    }

    /// How many more fit without allocating.
    pub fn room(&self) -> usize {
        CAPACITY - self.alive.len()
    }

    /// Ages each particle by a step, moves it with `advance`, and drops those whose time is up.
    pub fn step(&mut self, advance: impl Fn(&mut Particle<Kind>)) {
        self.alive.retain_mut(|particle| {
            particle.previous = particle.position;
            particle.seconds_left -= STEP_SECONDS;
            advance(particle);
            particle.seconds_left > 0.0
        });
    }
}
