//! A point on a plane that is pulled to its target by a spring on each axis.

use glam::Vec2;

use super::{Spring, Tuning};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spring2d(pub [Spring; 2]);

impl Spring2d {
    pub fn at_rest(at: Vec2) -> Self {
        Self(at.to_array().map(Spring::at_rest))
    }

    pub fn step(&mut self, target: Vec2, tuning: Tuning) {
        self.0.iter_mut().zip(target.to_array()).for_each(|(spring, target)| spring.step(target, tuning));
    }

    pub fn at(&self, blend: f32) -> Vec2 {
        self.0.map(|spring| spring.at(blend)).into()
    }

    pub fn velocity(&self) -> Vec2 {
        self.0.map(|spring| spring.velocity).into()
    }

    pub fn rests_at(&self, target: Vec2) -> bool {
        *self == Self::at_rest(target)
    }
}
