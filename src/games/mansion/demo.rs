//! The 4 s loop: three drags that end in the Mansion, and then the old houses pop back in.

use glam::ivec2;
use serde_json::Value;

use super::motion::{Motion, Target, middle};
use super::rules::{Action, MAX_SIDE, Rules, Tuning};
use super::scene::MansionScene;
use super::{hook, sounds};
use crate::audio::Cue;
use crate::game::merge::{DemoDrag, DragPhase};
use crate::game::{Demo, DemoStep, Frame, Shot};
use crate::render::Scene;
use crate::replay::Ruleset;

/// Levels, columns and rows. Their ids count from 1.
const START: [(u8, i32, i32); 9] =
    [(13, 1, 1), (12, 5, 1), (11, 4, 4), (11, 0, 5), (6, 3, 6), (2, 6, 4), (3, 4, 6), (4, 6, 5), (1, 6, 6)];
/// Each from one id onto another.
const DRAGS: [(DemoDrag, u32, u32); 3] =
    [(DemoDrag::at(0.1), 4, 3), (DemoDrag::at(0.78), 3, 2), (DemoDrag::at(1.46), 2, 1)];
const RESTOCK_AT_SECONDS: f32 = 3.15;
const SETTLE_FROM_SECONDS: f32 = 3.3;

pub struct MansionDemo {
    yard: MansionScene,
    rules: Rules,
    motion: Motion,
}

fn start() -> Rules {
    let tuning =
        Tuning { starting_cash: 0, starting_side: MAX_SIDE, starting_spawn_level: 1, income_percent: 100 };
    let mut rules = Rules::new(tuning);
    rules.set_board(START.map(|(level, col, row)| (level, ivec2(col, row))));
    rules
}

impl MansionDemo {
    pub fn new(scene: &mut Scene) -> Self {
        Self { yard: MansionScene::new(scene), rules: start(), motion: Motion::new(start().site()) }
    }
}

impl Demo for MansionDemo {
    fn rewind(&mut self) {
        self.rules = start();
        self.motion = Motion::new(self.rules.site());
    }

    fn step(&mut self, beat: DemoStep, play: &mut dyn FnMut(Cue)) {
        for (drag, item, onto) in DRAGS {
            let site = self.rules.site();
            let (Some(beat), Some(from), Some(to)) = (drag.beat(beat), site.find(item), site.find(onto))
            else {
                continue;
            };
            let target = Target::Match { onto, at: to.corner, made: site.merged(from, to, to.corner) };
            match beat {
                DragPhase::Grab => {
                    self.motion.carry(item, middle(from), target);
                    play(sounds::LIFT_CUE);
                }
                DragPhase::Carry(share) => {
                    self.motion.carry(item, middle(from).lerp(middle(to), share), target)
                }
                DragPhase::Drop => {
                    self.rules.apply(Action::Merge { item, onto, at: to.corner.as_i8vec2().into() })
                }
            }
        }
        // The fanfare would outlast the loop.
        for event in self.rules.drain_events().filter(|&event| event != super::Event::Won) {
            sounds::cues(event, self.motion.react(event), &mut *play);
        }
        if beat.is_at(RESTOCK_AT_SECONDS) {
            self.rules = start();
            self.motion.restock(self.rules.site());
        }
        self.motion.liveliness.is_settling = beat.seconds() >= SETTLE_FROM_SECONDS;
        self.motion.step();
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        match frame.shot {
            Shot::Sheet => self.yard.draw_sheet(&frame.viewport, scene, true),
            _ => self.yard.draw_game(self.rules.site(), &self.motion, frame, scene),
        }
    }

    fn state(&self) -> Value {
        hook::state(&self.rules, &self.motion, true)
    }
}
