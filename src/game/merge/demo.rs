//! The 4 s loop of both games: three drags that end in the top model, and then the old ones come back.

use glam::Vec2;
use serde_json::Value;

use super::{Board, BoardView, Liveliness, MergeRules};
use crate::audio::Cue;
use crate::game::{Demo, DemoStep, Frame, Shot, hook};
use crate::math::smoothstep;
use crate::render::Scene;
use crate::rules::Ruleset;
use crate::ui::Viewport;

const DRAG_AT_SECONDS: [f32; 3] = [0.1, 0.78, 1.46];
/// From the start of a drag, at the pace of an unhurried hand.
const CARRY_FROM_SECONDS: f32 = 0.06;
const CARRY_TO_SECONDS: f32 = 0.36;
const DROP_AT_SECONDS: f32 = 0.4;
/// Long enough before the reset for a piece to shrink to nothing.
const CLEAR_AT_SECONDS: f32 = 3.0;
const RESET_AT_SECONDS: f32 = 3.15;

pub enum DragPhase {
    Grab,
    /// This share of the way to where it is let go.
    Carry(f32),
    Drop,
}

/// A board's part in its demo.
pub trait DemoScript: BoardView {
    /// From then on the springs are damped, so that they rest before the loop starts again.
    const SETTLE_FROM_SECONDS: f32;

    fn demo_rules() -> Self::Rules;
    /// One step of the first, second or third drag.
    fn drag(&mut self, index: usize, phase: DragPhase, rules: &mut Self::Rules, play: &mut dyn FnMut(Cue));
    /// Makes room for `sync_pieces`, where what it drops in would pass through what is leaving.
    fn clear_away(&mut self) {}
    /// Shrinks away what these rules do not have, and drops in what is missing.
    fn sync_pieces(&mut self, rules: &Self::Rules);
}

pub struct MergeDemo<B: Board> {
    board: B,
    rules: B::Rules,
}

#[cfg(test)]
impl<B: Board> MergeDemo<B> {
    pub fn board(&self) -> &B {
        &self.board
    }
}

fn drag_phase(start_seconds: f32, step: DemoStep) -> Option<DragPhase> {
    match step.seconds() - start_seconds {
        _ if step.is_at(start_seconds) => Some(DragPhase::Grab),
        _ if step.is_at(start_seconds + DROP_AT_SECONDS) => Some(DragPhase::Drop),
        seconds @ CARRY_FROM_SECONDS..CARRY_TO_SECONDS => {
            Some(DragPhase::Carry(smoothstep(CARRY_FROM_SECONDS, CARRY_TO_SECONDS, seconds)))
        }
        _ => None,
    }
}

impl<B: DemoScript> Demo for MergeDemo<B> {
    fn new(scene: &mut Scene) -> Self {
        let rules = B::demo_rules();
        Self { board: B::new(&rules, scene), rules }
    }

    fn rewind(&mut self) {
        self.rules = B::demo_rules();
        self.board.show(&self.rules);
    }

    fn step(&mut self, step: DemoStep, play: &mut dyn FnMut(Cue)) {
        for (index, start_seconds) in DRAG_AT_SECONDS.into_iter().enumerate() {
            if let Some(phase) = drag_phase(start_seconds, step) {
                self.board.drag(index, phase, &mut self.rules, play);
            }
        }
        // The win's fanfare and confetti would outlast the loop.
        for event in self.rules.events().drain(..).filter(|&event| event != B::Rules::WON) {
            self.board.animate(event, play);
        }
        if step.is_at(CLEAR_AT_SECONDS) {
            self.board.clear_away();
        }
        if step.is_at(RESET_AT_SECONDS) {
            self.rules = B::demo_rules();
            self.board.sync_pieces(&self.rules);
        }
        let is_settling = step.seconds() >= B::SETTLE_FROM_SECONDS;
        self.board.set_liveliness(Liveliness { is_settling, ..Liveliness::default() });
        self.board.step();
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        match frame.shot {
            Shot::Sheet => self.board.draw_sheet(frame, scene),
            _ => self.board.draw_board(&self.rules, frame, scene),
        }
    }

    fn focus_px(&self, viewport: &Viewport) -> Vec2 {
        self.board.focus_px(viewport)
    }

    fn state(&self) -> Value {
        let mut state = hook::state(&self.rules, self.board.springs());
        // A demo has no player.
        ["found", "editions", "achievements"]
            .into_iter()
            .for_each(|name| state[name] = Value::Array(Vec::new()));
        state
    }
}
