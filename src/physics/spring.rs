//! One damped spring.

use std::f32::consts::TAU;

use glam::FloatExt;

use super::STEP_SECONDS;

/// Nearer its target than this, and about as slow, a spring snaps to exact rest.
const REST_DISTANCE: f32 = 0.0008;

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub hertz: f32,
    pub damping_ratio: f32,
}

impl Tuning {
    pub const fn new(hertz: f32, damping_ratio: f32) -> Self {
        Self { hertz, damping_ratio }
    }

    pub fn omega(self) -> f32 {
        TAU * self.hertz
    }

    /// The same spring, `calm` of the way to a damping that stops it within one swing.
    pub fn calmed(self, calm: f32) -> Self {
        Self { damping_ratio: self.damping_ratio.lerp(self.damping_ratio.max(0.7), calm), ..self }
    }

    /// The weights `(keep, pull)` in `v' = keep * v + pull * acceleration`. Damping is split between
    /// the old and the new velocity, which keeps the decay true to the ratio and stable at any.
    pub(super) fn velocity_weights(self) -> (f32, f32) {
        let drag = self.damping_ratio * self.omega() * STEP_SECONDS;
        ((1.0 - drag) / (1.0 + drag), STEP_SECONDS / (1.0 + drag))
    }

    /// The speed that carries a spring at rest out to `peak` on its first swing.
    pub fn speed_to_reach(self, peak: f32) -> f32 {
        let zeta = self.damping_ratio.min(0.99);
        let lost = libm::expf(-zeta * libm::acosf(zeta) / (1.0 - zeta * zeta).sqrt());
        // A kick meets a whole step of drag before it moves anything, where a true spring meets half.
        let first_step = 1.0 - zeta * self.omega() * STEP_SECONDS;
        peak * self.omega() / (lost * first_step)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spring {
    pub value: f32,
    pub velocity: f32,
    previous: f32,
}

impl Spring {
    pub const fn at_rest(value: f32) -> Self {
        Self { value, velocity: 0.0, previous: value }
    }

    pub fn step(&mut self, target: f32, tuning: Tuning) {
        let omega = tuning.omega();
        let (keep, pull) = tuning.velocity_weights();
        self.previous = self.value;
        self.velocity = keep * self.velocity + pull * omega * omega * (target - self.value);
        self.value += self.velocity * STEP_SECONDS;
        if (self.value - target).abs() < REST_DISTANCE && self.velocity.abs() < REST_DISTANCE * omega {
            (self.value, self.velocity) = (target, 0.0);
        }
    }

    /// One step of falling to a floor at 0, where it stops dead. Returns its speed as it lands.
    pub fn fall(&mut self, gravity: f32) -> Option<f32> {
        self.previous = self.value;
        self.velocity -= gravity * STEP_SECONDS;
        self.value += self.velocity * STEP_SECONDS;
        if self.value > 0.0 {
            return None;
        }
        let speed = -self.velocity;
        (self.value, self.velocity) = (0.0, 0.0);
        (self.previous > 0.0).then_some(speed)
    }

    /// Adds the speed that would swing the spring out by `peak`.
    pub fn kick(&mut self, peak: f32, tuning: Tuning) {
        self.velocity += tuning.speed_to_reach(peak);
    }

    /// Sends the spring out to `peak` from wherever it is, whatever it was doing.
    pub fn strike(&mut self, peak: f32, tuning: Tuning) {
        // The peak has no closed form from a displaced start, so the swing is simulated. The peak grows
        // steadily with the speed, so a few corrections are enough.
        self.velocity = tuning.speed_to_reach(peak);
        for _ in 0..3 {
            let mut trial = *self;
            while trial.velocity * peak > 0.0 {
                trial.step(0.0, tuning);
            }
            self.velocity += tuning.speed_to_reach(peak - trial.previous);
        }
    }

    /// Moves the spring with no interpolation between steps, for when its frame of reference jumps.
    pub fn shift(&mut self, by: f32) {
        self.value += by;
        self.previous += by;
    }

    pub fn at(&self, blend: f32) -> f32 {
        // Exact at rest, which `lerp` is not.
        self.previous + (self.value - self.previous) * blend
    }

    pub fn rests_at(&self, target: f32) -> bool {
        *self == Self::at_rest(target)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kick_reaches_its_peak_and_ends_at_exact_rest() {
        for tuning in [Tuning::new(3.0, 0.1), Tuning::new(6.0, 0.25), Tuning::new(8.0, 0.6)] {
            let mut spring = Spring::default();
            spring.kick(0.25, tuning);
            let mut peak: f32 = 0.0;
            for _ in 0..600 {
                spring.step(0.0, tuning);
                peak = peak.max(spring.value);
            }
            assert!((peak - 0.25).abs() < 0.01, "{tuning:?} peaked at {peak}");
            assert!(spring.rests_at(0.0));
        }
    }

    #[test]
    fn a_spring_swings_at_its_frequency() {
        let mut spring = Spring::at_rest(1.0);
        let crossings = (0..120).filter(|_| {
            spring.step(0.0, Tuning::new(6.0, 0.05));
            spring.at(0.0) * spring.at(1.0) < 0.0
        });
        assert_eq!(crossings.count(), 12);
    }
}
