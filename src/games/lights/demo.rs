//! The 4 s loop: two presses, and the same two again to undo them.

use serde_json::Value;

use super::lamps::Lamps;
use super::rules::{Action, Rules};
use crate::audio::Cue;
use crate::game::{Demo, DemoStep, Frame, hook};
use crate::render::Scene;
use crate::rules::Ruleset;

const SEED: u64 = 1;
/// Seconds, and the lamp. The springs need the rest of the loop to settle.
const PRESSES: [(f32, u8); 4] = [(0.4, 4), (1.0, 0), (1.6, 4), (2.2, 0)];

pub struct LightsDemo {
    rules: Rules,
    lamps: Lamps,
}

impl Demo for LightsDemo {
    fn new(scene: &mut Scene) -> Self {
        let rules = Rules::deal(SEED);
        Self { lamps: Lamps::new(&rules, scene), rules }
    }

    fn rewind(&mut self) {
        self.rules = Rules::deal(SEED);
        self.lamps.reset(&self.rules);
    }

    fn step(&mut self, step: DemoStep, _: &mut dyn FnMut(Cue)) {
        for (_, lamp) in PRESSES.into_iter().filter(|&(seconds, _)| step.is_at(seconds)) {
            self.rules.apply(Action::Press(lamp));
        }
        self.rules.events().drain(..).for_each(|event| self.lamps.react(event, 1.0));
        self.lamps.step(&self.rules);
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        self.lamps.draw(None, frame, scene);
    }

    fn state(&self) -> Value {
        hook::state(&self.rules, self.lamps.springs())
    }
}
