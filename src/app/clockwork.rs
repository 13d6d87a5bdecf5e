//! A game with its clock: rules by the microsecond, and springs at 120 Hz.

use crate::game::{Frame, Game, Host, Shot};
use crate::physics::Stepper;
use crate::render::Scene;
use crate::ui::Viewport;

pub struct Clockwork {
    pub game: Box<dyn Game>,
    stepper: Stepper,
}

impl Clockwork {
    pub fn new(game: Box<dyn Game>) -> Self {
        Self { game, stepper: Stepper::default() }
    }

    /// Runs rules and springs side by side. Once `steps_left` runs out, only the rules go on.
    pub fn run(&mut self, mut remaining_us: u64, steps_left: &mut u64, host: &mut Host) {
        while remaining_us > 0 {
            let slice_us = remaining_us.min(self.stepper.until_step_us());
            remaining_us -= slice_us;
            self.game.elapse(slice_us, host);
            self.run_springs(slice_us, steps_left, host);
        }
    }

    pub fn run_springs(&mut self, elapsed_us: u64, steps_left: &mut u64, host: &mut Host) {
        for _ in 0..self.stepper.advance(elapsed_us).min(*steps_left) {
            *steps_left -= 1;
            host.picture_is_stale |= !self.game.is_still();
            self.game.step(host);
        }
        host.picture_is_stale |= elapsed_us > 0 && !self.game.is_still();
    }

    pub fn draw(&self, viewport: Viewport, shot: Shot, scene: &mut Scene) {
        scene.clear();
        self.game.draw(&Frame { viewport, blend: self.stepper.blend(), shot }, scene);
    }
}
