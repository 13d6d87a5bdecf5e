//! The 4 s loop of both games: three slides that build to a 2048, and then a fresh board.

use serde_json::Value;

use super::hook;
use super::motion::{Motion, MotionStyle};
use super::rules::{Board, Direction, Move, Rules, Variant};
use super::scene::BoardScene;
use crate::audio::Cue;
use crate::game::{Demo, DemoStep, Frame};
use crate::render::Scene;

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

/// Plays a move whose slide takes this many seconds.
pub type MoveSounds = fn(&Move, f32, &mut dyn FnMut(Cue));

pub struct SlideDemo<Look> {
    painter: Look,
    variant: Variant,
    style: &'static MotionStyle,
    rules: Rules,
    motion: Motion,
    sounds: MoveSounds,
}

fn start(variant: Variant) -> Rules {
    let values = START.map(|row| row.map(|value| if value == WILD && !variant.playful { 32 } else { value }));
    let mut rules = Rules::new(variant, SEED, 0);
    rules.set_board(Board::from_values(&values).expect("the demo's board is valid"));
    rules
}

fn slowed(style: &'static MotionStyle, rules: &Rules) -> Motion {
    let mut motion = Motion::new(style, &rules.position().board);
    motion.slow_motion = SLOW_MOTION;
    motion
}

impl<Look: BoardScene> SlideDemo<Look> {
    pub fn new(painter: Look, variant: Variant, style: &'static MotionStyle, sounds: MoveSounds) -> Self {
        let rules = start(variant);
        let motion = slowed(style, &rules);
        Self { painter, variant, style, rules, motion, sounds }
    }
}

impl<Look: BoardScene> Demo for SlideDemo<Look> {
    fn rewind(&mut self) {
        self.rules = start(self.variant);
        self.motion = slowed(self.style, &self.rules);
    }

    fn step(&mut self, beat: DemoStep, play: &mut dyn FnMut(Cue)) {
        let direction = MOVES.into_iter().find(|&(seconds, _)| beat.is_at(seconds));
        if let Some(made) = direction.and_then(|(_, direction)| self.rules.slide(direction)) {
            self.motion.slide(&made);
            (self.sounds)(&made, self.motion.slide_seconds(), play);
        }
        if beat.is_at(WIND_DOWN_AT_SECONDS) {
            self.motion.wind_down_party();
        }
        if beat.is_at(REGROW_AT_SECONDS) {
            self.rules = start(self.variant);
            self.motion.regrow(&self.rules.position().board);
        }
        self.motion.calm = beat.seconds() >= CALM_FROM_SECONDS;
        self.motion.step();
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        self.painter.draw_board(&self.motion, frame, scene);
    }

    fn state(&self) -> Value {
        hook::state(&self.rules, &self.motion, self.rules.position().score, true)
    }
}
