//! The 4 s loop of both games: slides that build to a 2048, and then a fresh board.

use glam::Vec2;
use serde_json::Value;

use super::motion::Motion;
use super::rules::{Board, Direction, Rules};
use super::{Puzzle, hook, scene};
use crate::audio::Cue;
use crate::game::{self, Demo, DemoStep, Frame};
use crate::render::Scene;
use crate::ui::Viewport;

/// What a sliding game's demo plays.
pub struct Script {
    /// Rows of values, with 0 empty and -1 wild.
    pub start: [[i64; 4]; 4],
    /// Its spawns must keep out of the moves' way.
    pub seed: u64,
    /// Each with its time in seconds. The last one wins.
    pub moves: &'static [(f32, Direction)],
    /// Slides last this many times as long as in play, so that they show at 15 fps.
    pub slow_motion: f32,
    /// One wave of the win is all that fits before the loop must be still again.
    pub wind_down_at_seconds: f32,
    pub regrow_at_seconds: f32,
    pub calm_from_seconds: f32,
}

pub struct SlideDemo<P> {
    puzzle: P,
    /// Kept, since a copy allocates nothing and a new deal does.
    start: Rules,
    rules: Rules,
    motion: Motion,
}

#[cfg(test)]
impl<P> SlideDemo<P> {
    pub fn motion(&self) -> &Motion {
        &self.motion
    }
}

impl<P: Puzzle> Demo for SlideDemo<P> {
    fn new(scene: &mut Scene) -> Self {
        let mut start = Rules::new(P::VARIANTS[0], P::DEMO.seed, 0);
        start.set_board(Board::from_values(&P::DEMO.start).expect("the demo's board is valid"));
        let mut motion = Motion::new(P::MOTION_STYLE, &start.position.board);
        motion.slow_motion = P::DEMO.slow_motion;
        Self { puzzle: P::new(scene, None), rules: start.clone(), start, motion }
    }

    fn rewind(&mut self) {
        self.rules = self.start.clone();
        self.motion.start_over(&self.rules.position.board);
    }

    fn step(&mut self, step: DemoStep, play: &mut dyn FnMut(Cue)) {
        let direction = P::DEMO.moves.iter().find(|&&(seconds, _)| step.is_at(seconds));
        if let Some(made) = direction.and_then(|&(_, direction)| self.rules.slide(direction)) {
            self.motion.slide(&made);
            P::move_cues(&made, self.motion.slide_seconds(), false, play);
        }
        if step.is_at(P::DEMO.wind_down_at_seconds) {
            self.motion.end_celebration();
        }
        if step.is_at(P::DEMO.regrow_at_seconds) {
            self.rules = self.start.clone();
            self.motion.regrow(&self.rules.position.board);
        }
        self.motion.calm = step.seconds() >= P::DEMO.calm_from_seconds;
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
