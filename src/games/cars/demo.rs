//! The 4 s loop: three drags that end in the Ultimate Supercar, and then the old cars drop back in.

use serde_json::Value;

use super::motion::Motion;
use super::rules::{Action, Cell, Rules};
use super::scene::{CarsScene, Look};
use super::{controls, hook, settings, sounds};
use crate::audio::Cue;
use crate::game::merge::{DemoDrag, DragPhase};
use crate::game::settings::Values;
use crate::game::{Demo, DemoStep, Frame, Shot};
use crate::render::Scene;
use crate::replay::Ruleset;

const START: [u8; 9] = [1, 8, 3, 12, 14, 13, 5, 12, 11];
const DRAGS: [(DemoDrag, Cell, Cell); 3] = [
    (DemoDrag::at(0.1), Cell(0, 1), Cell(1, 2)),
    (DemoDrag::at(0.78), Cell(1, 2), Cell(2, 1)),
    (DemoDrag::at(1.46), Cell(2, 1), Cell(1, 1)),
];
const RESTOCK_AT_SECONDS: f32 = 3.15;
const SETTLE_FROM_SECONDS: f32 = 3.4;

pub struct CarsDemo {
    showroom: CarsScene,
    rules: Rules,
    motion: Motion,
}

fn start() -> Rules {
    let mut rules = Rules::new(settings::tuning(&Values::of(&settings::RULES)), 1);
    rules.set_board(&START);
    rules
}

impl CarsDemo {
    pub fn new(scene: &mut Scene) -> Self {
        Self { showroom: CarsScene::new(scene), rules: start(), motion: Motion::new(&start()) }
    }
}

impl Demo for CarsDemo {
    fn rewind(&mut self) {
        self.rules = start();
        self.motion = Motion::new(&self.rules);
    }

    fn step(&mut self, beat: DemoStep, play: &mut dyn FnMut(Cue)) {
        for (drag, from, to) in DRAGS {
            match drag.beat(beat) {
                Some(DragPhase::Grab) => self.rules.apply(Action::Grab(from)),
                Some(DragPhase::Carry(share)) => {
                    let place = from.at().as_vec2().lerp(to.at().as_vec2(), share);
                    self.motion.carry(from, place, controls::target(&self.rules, from, to.at().as_vec2()));
                }
                Some(DragPhase::Drop) => self.rules.apply(Action::Drop { from, to }),
                None => {}
            }
        }
        // The fanfare and its confetti would outlast the loop.
        for event in self.rules.drain_events().filter(|&event| event != super::Event::Won) {
            sounds::cues(event, self.motion.react(event), &mut *play);
        }
        if beat.is_at(RESTOCK_AT_SECONDS) {
            self.rules = start();
            self.motion.restock(&self.rules);
        }
        self.motion.liveliness.is_settling = beat.seconds() >= SETTLE_FROM_SECONDS;
        self.motion.step();
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        match frame.shot {
            Shot::Sheet => self.showroom.draw_sheet(&frame.viewport, scene, true),
            _ => self.showroom.draw_game(&self.rules, &self.motion, &Look::DEFAULT, frame, scene),
        }
    }

    fn state(&self) -> Value {
        hook::state(&self.rules, &self.motion, true)
    }
}
