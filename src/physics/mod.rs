//! Springs on a fixed 120 Hz step. Everything keeps its previous value, so that a frame between two
//! steps can be drawn at `blend` of the way from one to the other.

mod lattice;
mod particles;
mod spring;
mod spring_2d;
mod stepper;

pub use lattice::Lattice;
pub use particles::{Particle, Particles};
pub use spring::{Spring, Tuning};
pub use spring_2d::Spring2d;
pub use stepper::Stepper;

pub const STEPS_PER_SECOND: u32 = 120;
pub const STEP_SECONDS: f32 = 1.0 / STEPS_PER_SECOND as f32;
