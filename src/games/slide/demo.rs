//! The 4 s loop of both games: three slides that build to a 2048, and then a fresh board.

use serde_json::Value;

use super::hook;
use super::motion::{Feel, Motion};
use super::rules::{Board, Direction, Rules, Variant};
use super::scene::Painter;
use crate::games::{Demo, Frame};
use crate::physics::{STEP_SECONDS, STEPS_PER_SECOND};
use crate::render::Scene;

const WILD: i64 = -1;
const START: [[i64; 4]; 4] = [[2, 4, 0, 8], [2, WILD, 0, 16], [128, 32, 0, 256], [1024, 512, 0, 256]];
/// Its spawns keep out of the bottom row's way.
const SEED: u64 = 3;
const MOVES: [(f32, Direction); 3] =
    [(0.3, Direction::Down), (1.0, Direction::Left), (1.7, Direction::Right)];
/// Slides last longer than in play, so that a neck of clay gets a frame of its own at 15 fps.
const SLOW_MOTION: f32 = 1.7;
const REGROW_AT_SECONDS: f32 = 2.95;
const CALM_FROM_SECONDS: f32 = 3.55;

pub struct SlideDemo<Look> {
    painter: Look,
    variant: Variant,
    feel: &'static Feel,
    rules: Rules,
    motion: Motion,
    steps: u32,
}

fn start(variant: Variant) -> Rules {
    let values = START.map(|row| row.map(|value| if value == WILD && !variant.playful { 32 } else { value }));
    let mut rules = Rules::new(variant, SEED, 0);
    rules.set_board(Board::from_values(&values).expect("the demo's board is valid"));
    rules
}

fn slowed(feel: &'static Feel, rules: &Rules) -> Motion {
    let mut motion = Motion::new(feel, &rules.position().board);
    motion.slow_motion = SLOW_MOTION;
    motion
}

impl<Look: Painter> SlideDemo<Look> {
    pub fn new(painter: Look, variant: Variant, feel: &'static Feel) -> Self {
        let rules = start(variant);
        let motion = slowed(feel, &rules);
        Self { painter, variant, feel, rules, motion, steps: 0 }
    }

    fn is_time(&self, seconds: f32) -> bool {
        self.steps == (seconds * STEPS_PER_SECOND as f32).round() as u32
    }
}

impl<Look: Painter> Demo for SlideDemo<Look> {
    fn rewind(&mut self) {
        (self.rules, self.steps) = (start(self.variant), 0);
        self.motion = slowed(self.feel, &self.rules);
    }

    fn step(&mut self) {
        if let Some((_, direction)) = MOVES.into_iter().find(|&(seconds, _)| self.is_time(seconds)) {
            self.rules.slide(direction).iter().for_each(|made| self.motion.slide(made));
        }
        if self.is_time(REGROW_AT_SECONDS) {
            self.rules = start(self.variant);
            self.motion.regrow(&self.rules.position().board);
        }
        self.motion.calm = self.steps as f32 * STEP_SECONDS >= CALM_FROM_SECONDS;
        self.motion.step();
        self.steps += 1;
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        self.painter.draw_board(&self.motion, frame, scene);
    }

    fn state(&self) -> Value {
        hook::state(&self.rules, &self.motion, self.rules.position().score, true)
    }
}
