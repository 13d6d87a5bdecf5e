//! Turns elapsed microseconds into whole steps, carrying the remainder exactly.

use super::STEPS_PER_SECOND;

/// A step is 8333.3 us, so the phase is counted in 120ths of a microsecond.
const PHASE_PER_STEP: u64 = 1_000_000;

#[derive(Default)]
pub struct Stepper {
    phase: u64,
}

impl Stepper {
    pub fn until_step_us(&self) -> u64 {
        (PHASE_PER_STEP - self.phase).div_ceil(STEPS_PER_SECOND.into())
    }

    /// Moves the clock on and returns how many steps fell due.
    pub fn advance(&mut self, elapsed_us: u64) -> u64 {
        self.phase += elapsed_us * u64::from(STEPS_PER_SECOND);
        let steps = self.phase / PHASE_PER_STEP;
        self.phase %= PHASE_PER_STEP;
        steps
    }

    /// The time until the last step that falls due within `limit_us`, or 0 if none does.
    pub fn until_last_step_us(&self, limit_us: u64) -> u64 {
        let steps = (self.phase + limit_us * u64::from(STEPS_PER_SECOND)) / PHASE_PER_STEP;
        (steps * PHASE_PER_STEP).saturating_sub(self.phase).div_ceil(STEPS_PER_SECOND.into())
    }

    /// How far the clock is from the last step to the next, in `0..1`.
    pub fn blend(&self) -> f32 {
        self.phase as f32 / PHASE_PER_STEP as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_is_120_steps_at_any_display_rate() {
        for hertz in [15, 30, 60, 75, 90, 144, 240] {
            let mut stepper = Stepper::default();
            let stamp_us = |frame: u64| frame * 1_000_000 / hertz;
            let steps: u64 = (0..hertz).map(|n| stepper.advance(stamp_us(n + 1) - stamp_us(n))).sum();
            assert_eq!((steps, stepper.blend()), (120, 0.0), "{hertz} Hz");
        }
    }

    #[test]
    fn the_last_step_within_a_limit_is_where_stepping_would_stop() {
        for (start_us, limit_us) in [(0, 8333), (0, 8334), (1, 24_999), (8334, 1_000_000), (777, 987_654)] {
            let (mut stepper, mut stepped_us) = (Stepper::default(), 0);
            stepper.advance(start_us);
            let at_once_us = stepper.until_last_step_us(limit_us);
            while stepped_us + stepper.until_step_us() <= limit_us {
                stepped_us += stepper.until_step_us();
                stepper.advance(stepper.until_step_us());
            }
            assert_eq!(at_once_us, stepped_us, "{limit_us} from {start_us}");
        }
    }

    #[test]
    fn the_time_until_a_step_gives_exactly_one() {
        let mut stepper = Stepper::default();
        for _ in 0..500 {
            assert_eq!(stepper.advance(stepper.until_step_us() - 1), 0);
            assert_eq!(stepper.advance(1), 1);
        }
    }
}
