//! The 4 s loop: an I falls down the well, four rows pop, and the stack rains back in.

use glam::{IVec2, Vec2};
use serde_json::Value;

use super::hook;
use super::motion::{Appearance, Body, Clear, Flight, Impact, Motion, VANISHING_CELLS, WaveFront};
use super::rules::{Board, COLS, Kind, Piece, Rules, VISIBLE_ROWS};
use super::scene::{Aids, JellyScene, Layout, SceneParts};
use super::sounds;
use crate::audio::Cue;
use crate::game::{Demo, DemoStep, Frame};
use crate::math::smoothstep;
use crate::render::Scene;
use crate::ui::Viewport;

/// The stack in the order it rains in: each piece's kind, box origin and rotation.
const STACK: [(Kind, (i32, i32), u8); 11] = [
    (Kind::I, (-1, 0), 3),
    (Kind::O, (1, 0), 0),
    (Kind::I, (5, -2), 0),
    (Kind::S, (3, -1), 0),
    (Kind::T, (2, 1), 2),
    (Kind::L, (1, 2), 2),
    (Kind::T, (6, 0), 0),
    (Kind::Z, (4, 1), 0),
    (Kind::J, (6, 2), 2),
    (Kind::T, (1, 3), 0),
    (Kind::S, (5, 3), 0),
];
const WELL_PIECE: (Kind, (i32, i32), u8) = (Kind::I, (7, 0), 1);

const DROP_AT_SECONDS: f32 = 0.3;
const LAND_AT_SECONDS: f32 = 1.1;
const SWELL_AT_SECONDS: f32 = 1.4;
/// Wider apart than in play, so that each pop gets a frame of its own at 15 fps.
const POP_GAP_SECONDS: f32 = 0.07;
const LIFT_AT_SECONDS: f32 = 2.46;
const LIFT_SECONDS: f32 = 0.24;
const RAIN_AT_SECONDS: f32 = 2.64;
const RAIN_GAP_SECONDS: f32 = 0.066;
const RAIN_FALL_SECONDS: f32 = 0.3;
const CALM_FROM_SECONDS: f32 = 3.62;
const CALM_BY_SECONDS: f32 = 3.8;

const BIG_LANDING: Impact = Impact { squash: 0.3, dip_cells: 0.34 };
const RAIN_LANDING: Impact = Impact { squash: 0.15, dip_cells: 0.11 };
const WAVE: WaveFront = WaveFront {
    front: Vec2::new(COLS as f32, 0.0),
    cells_per_second: Vec2::new(-40.0, 0.0),
    base_row: 0,
    dip_cells: 0.34,
};

fn body(index: usize) -> Body {
    let (kind, origin, rotation) = STACK.get(index).copied().unwrap_or(WELL_PIECE);
    let piece = Piece { gummy: kind.into(), origin: IVec2::from(origin), rotation };
    Body::new(piece.into(), Appearance::of(piece, index as u32))
}

pub struct JellyDemo {
    scene_builder: JellyScene,
    motion: Motion,
}

impl JellyDemo {
    fn drop_in(&mut self, index: usize, seconds: f32, head_start: f32, impact: Impact) {
        let body = body(index);
        let from_cells = VANISHING_CELLS - body.low.y as f32;
        self.motion.stack.add(body, Flight::down(from_cells, seconds, head_start, impact));
    }
}

impl Demo for JellyDemo {
    fn new(scene: &mut Scene) -> Self {
        let mut demo = Self {
            scene_builder: JellyScene::new(scene, super::Wording::STANDARD),
            motion: Motion::default(),
        };
        demo.rewind();
        demo
    }

    fn rewind(&mut self) {
        self.motion.stack.reset((0..STACK.len()).map(body));
        self.motion.droplets.reset();
        self.motion.nudge_cells = Default::default();
    }

    fn step(&mut self, step: DemoStep, play: &mut dyn FnMut(Cue)) {
        if step.is_at(DROP_AT_SECONDS) {
            self.drop_in(STACK.len(), LAND_AT_SECONDS - DROP_AT_SECONDS, 0.6, BIG_LANDING);
        }
        if step.is_at(LAND_AT_SECONDS) {
            self.motion.stack.start_wave(WAVE);
            play(sounds::landing_cue(Some(VISIBLE_ROWS as u32)));
        }
        if step.is_at(SWELL_AT_SECONDS) {
            self.motion.clear(Clear::new((0..4).collect(), false, 0.0, POP_GAP_SECONDS));
            sounds::four_rows_cues(POP_GAP_SECONDS, &mut *play);
        }
        if step.is_at(LIFT_AT_SECONDS) {
            let from_rest = Flight::down(0.0, LIFT_SECONDS, 0.0, Impact { squash: 0.0, dip_cells: 0.0 });
            self.motion.stack.send_off(Flight { to_cells: VANISHING_CELLS, ..from_rest });
        }
        for index in 0..STACK.len() {
            if step.is_at(RAIN_AT_SECONDS + RAIN_GAP_SECONDS * index as f32) {
                self.drop_in(index, RAIN_FALL_SECONDS, 1.0, RAIN_LANDING);
                play(sounds::landing_cue(None).after(RAIN_FALL_SECONDS));
            }
        }
        self.motion.stack.calm = smoothstep(CALM_FROM_SECONDS, CALM_BY_SECONDS, step.seconds());
        self.motion.step();
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        self.scene_builder.draw(&self.motion, SceneParts::CaseOnly, Aids::STANDARD, frame, scene);
    }

    fn focus_px(&self, viewport: &Viewport) -> Vec2 {
        Layout::new(viewport).focus_px(0.0)
    }

    /// The springs are the demo's, and the rules are those of a game that has the settled stack.
    fn state(&self) -> Value {
        let mut board = Board::default();
        for body in self.motion.stack.bodies.iter().filter(|body| body.flight().is_none()) {
            board.place(body.appearance.gummy, &body.shape.cells().collect::<Vec<_>>());
        }
        let mut rules = Rules::new(0);
        rules.set_board(board);
        let mut state = crate::game::hook::state(&rules, hook::springs(&self.motion));
        hook::add_droplets(&mut state, &self.motion);
        state
    }
}

#[cfg(test)]
mod tests;
