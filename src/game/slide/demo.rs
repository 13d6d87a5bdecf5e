//! The 4 s loop of both games: three slides that build to a 2048, and then a fresh board.

use glam::Vec2;
use serde_json::Value;

use super::motion::Motion;
use super::rules::{Board, Direction, Rules};
use super::{Puzzle, hook, scene};
use crate::audio::Cue;
use crate::game::{self, Demo, DemoStep, Frame};
use crate::render::Scene;
use crate::ui::Viewport;

const WILD: i64 = -1;
const START: [[i64; 4]; 4] = [[2, 4, 0, 8], [2, WILD, 0, 16], [128, 32, 0, 256], [1024, 512, 0, 256]];
/// Its spawns keep out of the bottom row's way.
const SEED: u64 = 3;
const MOVES: [(f32, Direction); 3] =
    [(0.3, Direction::Down), (1.0, Direction::Left), (1.7, Direction::Right)];
/// Slides last longer than in play, so that a neck of clay gets a frame of its own at 15 fps.
const SLOW_MOTION: f32 = 1.7;
/// One wave of the win is all that fits before the loop must be still again.
const WIND_DOWN_AT_SECONDS: f32 = 2.3;
const REGROW_AT_SECONDS: f32 = 2.95;
const CALM_FROM_SECONDS: f32 = 3.55;

pub struct SlideDemo<P> {
    puzzle: P,
    rules: Rules,
    motion: Motion,
}

impl<P: Puzzle> SlideDemo<P> {
    fn start() -> (Rules, Motion) {
        let variant = P::VARIANTS[0];
        let values =
            START.map(|row| row.map(|value| if value == WILD && !variant.playful { 32 } else { value }));
        let mut rules = Rules::new(variant, SEED, 0);
        rules.set_board(Board::from_values(&values).expect("the demo's board is valid"));
        let mut motion = Motion::new(P::MOTION_STYLE, &rules.position.board);
        motion.slow_motion = SLOW_MOTION;
        (rules, motion)
    }
}

impl<P: Puzzle> Demo for SlideDemo<P> {
    fn new(scene: &mut Scene) -> Self {
        let (rules, motion) = Self::start();
        Self { puzzle: P::new(scene), rules, motion }
    }

    fn rewind(&mut self) {
        (self.rules, self.motion) = Self::start();
    }

    fn step(&mut self, step: DemoStep, play: &mut dyn FnMut(Cue)) {
        let direction = MOVES.into_iter().find(|&(seconds, _)| step.is_at(seconds));
        if let Some(made) = direction.and_then(|(_, direction)| self.rules.slide(direction)) {
            self.motion.slide(&made);
            P::move_cues(&made, self.motion.slide_seconds(), false, play);
        }
        if step.is_at(WIND_DOWN_AT_SECONDS) {
            self.motion.end_celebration();
        }
        if step.is_at(REGROW_AT_SECONDS) {
            (self.rules, _) = Self::start();
            self.motion.regrow(&self.rules.position.board);
        }
        self.motion.calm = step.seconds() >= CALM_FROM_SECONDS;
        self.motion.step();
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        self.puzzle.draw(&self.motion, &self.rules, frame, scene);
    }

    fn focus_px(&self, viewport: &Viewport) -> Vec2 {
        scene::focus_px(&self.rules.position.board, viewport)
    }

    fn state(&self) -> Value {
        let mut state = game::hook::state(&self.rules, hook::springs(&self.motion));
        state["best"] = self.rules.position.score.into();
        state
    }
}
