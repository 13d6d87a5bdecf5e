//! The falling piece and its ghost, as they chase the grid.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat2, Vec2};

use super::body::{Body, SQUASH, stretch_at};
use super::pose::{LEAN, Pose, Sway, squashed};
use super::shape::Appearance;
use crate::games::jelly::rules::{Piece, Turn};
use crate::physics::{Spring, Spring2d, Tuning};

const FOLLOW: Tuning = Tuning::new(8.0, 0.68);
const GROW: Tuning = Tuning::new(6.0, 0.55);
const GHOST_FOLLOW: Tuning = Tuning::new(16.0, 0.9);
/// The furthest that the drawn piece may lag its place in the rules, however fast the input.
const MAX_LAG_CELLS: f32 = 1.25;
const SPAWN_SCALE: f32 = 0.55;
const LEAN_PER_SHIFT: f32 = 0.1;
const MAX_LEAN: f32 = 0.2;
const TURN_SQUASH: f32 = 0.08;
const TURN_LEAN: f32 = 0.06;
/// A steered piece moves far slower than a dropped one, so its stretch is made to show more.
const STRETCH_GAIN: f32 = 1.3;

pub struct Falling {
    pub piece: Piece,
    /// Where it would land.
    pub ghost: Piece,
    serial: u32,
    sway: Sway,
    rise_cells: Spring,
    squash: Spring,
    scale: Spring,
    ghost_lag_cells: Spring2d,
}

/// Offsets a spring by a jump of the piece on the grid, so that the picture lags by `limit` at most.
fn absorb(spring: &mut Spring, jump: f32, limit: f32) {
    spring.shift((spring.value - jump).clamp(-limit, limit) - spring.value);
}

impl Falling {
    pub fn new(piece: Piece, serial: u32) -> Self {
        Self {
            piece,
            ghost: piece,
            serial,
            sway: Sway::default(),
            rise_cells: Spring::default(),
            squash: Spring::default(),
            scale: Spring::at_rest(SPAWN_SCALE),
            ghost_lag_cells: Default::default(),
        }
    }

    /// Skips the spawn animation.
    pub fn settle(&mut self) {
        self.scale = Spring::at_rest(1.0);
    }

    pub fn move_to(&mut self, piece: Piece) {
        let jump = (piece.origin - self.piece.origin).as_vec2();
        absorb(&mut self.sway.slide_cells, jump.x, MAX_LAG_CELLS);
        absorb(&mut self.rise_cells, jump.y, MAX_LAG_CELLS);
        self.piece = piece;
    }

    pub fn shift_to(&mut self, piece: Piece, liveliness: f32) {
        let direction = (piece.origin.x - self.piece.origin.x) as f32;
        self.lean(direction * LEAN_PER_SHIFT * liveliness);
        self.move_to(piece);
    }

    pub fn turn_to(&mut self, piece: Piece, turn: Turn, liveliness: f32) {
        let direction = if turn == Turn::Counterclockwise { -1.0 } else { 1.0 };
        let quarters = if turn == Turn::Half { 2.0 } else { 1.0 };
        absorb(&mut self.sway.twist_radians, -direction * quarters * FRAC_PI_2, (quarters + 0.5) * FRAC_PI_2);
        self.squash.strike(TURN_SQUASH * liveliness, SQUASH);
        self.lean(direction * TURN_LEAN * liveliness);
        self.move_to(piece);
    }

    fn lean(&mut self, peak: f32) {
        let limit = LEAN.speed_to_reach(MAX_LEAN);
        self.sway.lean.kick(peak, LEAN);
        self.sway.lean.velocity = self.sway.lean.velocity.clamp(-limit, limit);
    }

    /// Moves the ghost. It glides to a place that is near, and jumps to one that is not.
    pub fn aim_at(&mut self, ghost: Piece) {
        let jump = (ghost.origin - self.ghost.origin).as_vec2();
        let glides = jump.abs().max_element() <= MAX_LAG_CELLS;
        for (spring, jump) in self.ghost_lag_cells.0.iter_mut().zip(jump.to_array()) {
            absorb(spring, jump, if glides { MAX_LAG_CELLS } else { 0.0 });
        }
        self.ghost = ghost;
    }

    pub fn step(&mut self, liveliness: f32) {
        self.sway.step();
        self.rise_cells.step(0.0, FOLLOW);
        self.squash.step(stretch_at(self.rise_cells.velocity * STRETCH_GAIN) * liveliness, SQUASH);
        self.scale.step(1.0, GROW);
        self.ghost_lag_cells.step(Vec2::ZERO, GHOST_FOLLOW);
    }

    pub fn is_still(&self) -> bool {
        self.sway.is_still()
            && self.scale.rests_at(1.0)
            && self.rise_cells.rests_at(0.0)
            && self.squash.rests_at(0.0)
            && self.ghost_lag_cells.rests_at(Vec2::ZERO)
    }

    pub fn appearance(&self) -> Appearance {
        Appearance::of(self.piece, self.serial)
    }

    /// The piece's pose, about its pivot.
    pub fn pose(&self, blend: f32) -> Pose {
        let lag = Vec2::new(self.sway.slide_cells.at(blend), self.rise_cells.at(blend));
        let strain = squashed(self.squash.at(blend)) * self.sway.strain(blend);
        Pose { centre: self.appearance().pivot + lag, scale: self.scale.at(blend), strain }
    }

    /// How far to raise the piece so that it stays clear of a stack that is shown `lag_cells` too high.
    pub fn clearance_cells(&self, lag_cells: f32, blend: f32) -> f32 {
        let above_ghost =
            (self.piece.origin.y - self.ghost.origin.y) as f32 + self.rise_cells.at(blend).max(0.0);
        (lag_cells - above_ghost).max(0.0)
    }

    /// The ghost's pose, about the board's origin.
    pub fn ghost_pose(&self, blend: f32) -> Pose {
        Pose { centre: self.ghost_lag_cells.at(blend), scale: 1.0, strain: Mat2::IDENTITY }
    }

    pub fn max_wobble_cells(&self) -> f32 {
        let (pose, pivot) = (self.pose(1.0), self.appearance().pivot);
        let corners =
            self.piece.cells().into_iter().flat_map(|at| super::CELL_CORNERS.map(|c| (at + c).as_vec2()));
        corners.map(|at| pose.corner(at - pivot).at.distance(at)).fold(0.0, f32::max)
    }

    /// The body that the piece becomes when it locks at `landed`, and how far above that it now is.
    pub fn into_body(self, landed: Piece) -> (Body, f32) {
        let mut body = Body::new(landed.into(), Appearance::of(landed, self.serial));
        (body.sway, body.squash) = (self.sway, self.squash);
        (body, ((self.piece.origin.y - landed.origin.y) as f32 + self.rise_cells.value).max(0.0))
    }
}
