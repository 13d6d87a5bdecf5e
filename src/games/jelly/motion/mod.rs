//! Everything that wobbles. It reads the rules' events and never writes back.

mod banner;
mod body;
mod clear;
mod droplets;
mod falling;
mod pose;
mod rise;
mod shape;
mod slump;
mod stack;
#[cfg(test)]
mod tests;
mod trays;
mod waves;

use glam::{FloatExt, IVec2, Vec2};

pub use banner::Banner;
pub use body::{Body, Flight, Impact, Ripple};
pub use clear::{Clear, POP_GAP_SECONDS, SWELL_SECONDS, drop_seconds};
use droplets::Droplet;
pub use droplets::{Droplets, GLASS_Z, MAX_DROPLETS, State as DropletState};
use falling::Falling;
pub use pose::{Corner, Pose, squashed};
pub use shape::{Appearance, Shape};
pub use stack::{Stack, VANISHING_CELLS};
pub use trays::Trays;
pub use waves::WaveFront;

use super::rules::{Event, Kind, MELTED_ROWS, Piece, Rules};
use crate::physics::{STEP_SECONDS, Spring, Spring2d, Tuning};

/// A cell's corners, in the order that its shader weighs them.
pub const CELL_CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];

const SOFT_LANDING: Impact = Impact { squash: 0.10, dip_cells: 0.07 };
const HARD_LANDING: Impact = Impact { squash: 0.25, dip_cells: 0.3 };
/// A hard drop from this high or higher has its full impact.
const FULL_IMPACT_ROWS: f32 = 6.0;
/// The time that a hard drop is seen to take: long enough to be followed, too short to wait for.
pub const HARD_DROP_SECONDS: f32 = 0.05;
/// A clear plays `HURRY` times as fast while the falling piece is this near the stack.
const HURRY_WITHIN_CELLS: f32 = 1.5;
const HURRY: f32 = 3.0;
pub const CHEER_SECONDS: f32 = 1.35;

const ORBIT: Tuning = Tuning::new(2.2, 0.6);
const ORBIT_HELD: Tuning = Tuning::new(7.0, 0.9);
const NUDGE: Tuning = Tuning::new(3.4, 0.32);
const NUDGE_CELLS: f32 = 0.24;
const REDUCED_LIVELINESS: f32 = 0.25;
const REDUCED_DROPLET_SHARE: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Poke {
    Tap,
    Squish,
}

#[derive(Default)]
pub struct Motion {
    pub stack: Stack,
    pub falling: Option<Falling>,
    pub droplets: Droplets,
    pub trays: Trays,
    /// "JELLY TETRIS", in the empty case before a game.
    pub title: Banner,
    /// "TETRIS", above the case after four lines.
    pub cheer: Banner,
    /// The digits from 1 to 3 of the count before a timed game.
    pub count: [Banner; 3],
    /// The yaw and pitch that a drag is holding the camera at.
    pub orbit_held_radians: Option<Vec2>,
    pub orbit_radians: Spring2d,
    pub nudge_cells: Spring,
    until_nudge_seconds: Option<f32>,
    reduced: bool,
    pieces_seen: u32,
}

impl Motion {
    pub fn adapt(&mut self, reduced_motion: bool, wobble: f32, particle_share: f32) {
        self.reduced = reduced_motion;
        self.stack.liveliness = wobble * if reduced_motion { REDUCED_LIVELINESS } else { 1.0 };
        self.droplets.share = particle_share.min(if reduced_motion { REDUCED_DROPLET_SHARE } else { 1.0 });
    }

    /// Clears the case for a new game, with one droplet from each cell of the old pieces.
    pub fn start_over(&mut self, rules: &Rules) {
        let is_piece = |body: &&Body| body.appearance.gummy.kind != Kind::Garbage;
        for body in self.stack.bodies.iter().filter(is_piece).filter(|_| !self.reduced) {
            let corners = self.stack.corners(body, 1.0);
            for cell in body.shape.cells() {
                let centre = corners(cell).at.midpoint(corners(cell + 1).at);
                self.droplets.fling(centre, body.appearance.gummy, 0.6, false);
            }
        }
        self.stack.reset([]);
        self.cheer.hide();
        (self.falling, self.until_nudge_seconds, self.trays) = (None, None, Trays::showing(rules.upcoming()));
    }

    /// Shows the board, the trays and the falling piece as the rules have them.
    pub fn show(&mut self, rules: &Rules) {
        self.stack.change_to(&rules.board);
        self.trays = Trays::showing(rules.upcoming());
        self.trays.held = rules.held.map(|gummy| (gummy, Vec2::ZERO));
        rules.piece().into_iter().for_each(|piece| self.react(Event::Spawned(piece)));
    }

    /// Shows this number of the count in place of the last.
    pub fn show_count(&mut self, number: Option<u8>) {
        for (digit, banner) in (1..).zip(&mut self.count) {
            if number == Some(digit) { banner.show(0.0, f32::INFINITY) } else { banner.hide() }
        }
    }

    pub fn react(&mut self, event: Event) {
        let liveliness = self.stack.liveliness;
        match (event, &mut self.falling) {
            (Event::Spawned(piece), _) => {
                self.pieces_seen += 1;
                self.falling = Some(Falling::new(piece, self.pieces_seen));
            }
            (Event::Shifted(piece), Some(falling)) => falling.shift_to(piece, liveliness),
            (Event::Fell { piece, .. }, Some(falling)) => falling.move_to(piece),
            (Event::Turned(piece, turn), Some(falling)) => falling.turn_to(piece, turn, liveliness),
            (Event::Held(gummy), Some(falling)) => {
                self.trays.hold(gummy, falling.pose(1.0).centre, liveliness)
            }
            (Event::Dealt(next), _) => self.trays.deal(next, liveliness),
            (Event::Locked { piece, hard_drop_rows }, _) => self.lock(piece, hard_drop_rows),
            (Event::Cleared { rows, golden, .. }, _) => {
                self.clear(Clear::new(rows, golden, HARD_DROP_SECONDS, POP_GAP_SECONDS));
                if rows.count() >= 4 {
                    self.cheer.show(HARD_DROP_SECONDS, CHEER_SECONDS);
                } else {
                    self.cheer.hide();
                }
            }
            (Event::Rose { hole }, _) => self.stack.push_garbage(hole, self.pieces_seen),
            (Event::Melted, _) => self.stack.rows_to_melt += MELTED_ROWS,
            (Event::Finished, _) => self.falling = None,
            (Event::GameOver, _) => {
                self.falling = None;
                self.stack.slump.start_melting();
            }
            _ => {}
        }
    }

    fn lock(&mut self, piece: Piece, hard_drop_rows: Option<u32>) {
        let Some(falling) = self.falling.take() else { return };
        let clearance_cells = falling.clearance_cells(self.stack.lag_cells(1.0), 1.0);
        let (body, above_cells) = falling.into_body(piece);
        let from_cells = above_cells + clearance_cells;
        // Even a hard drop of no height lands more firmly than a soft one.
        let hardness =
            hard_drop_rows.map_or(0.0, |rows| 0.35.lerp(1.0, (rows as f32 / FULL_IMPACT_ROWS).min(1.0)));
        let impact = Impact {
            squash: SOFT_LANDING.squash.lerp(HARD_LANDING.squash, hardness),
            dip_cells: SOFT_LANDING.dip_cells.lerp(HARD_LANDING.dip_cells, hardness),
        };
        let seconds = HARD_DROP_SECONDS * (from_cells / FULL_IMPACT_ROWS).clamp(0.15, 1.0);
        self.stack.catch_up(seconds, &mut self.droplets);
        self.stack.add(body, Flight::down(from_cells, seconds, 1.0, impact));
    }

    pub fn clear(&mut self, clear: Clear) {
        self.stack.clear = Some(clear);
        if clear.is_tetris() && !self.reduced {
            self.until_nudge_seconds = Some(clear.until_first_pop_seconds());
        }
    }

    /// Pokes a cell. Returns whether there was jelly in it.
    pub fn poke(&mut self, cell: IVec2, poke: Poke) -> bool {
        let (radius_cells, strength) = match poke {
            Poke::Tap => (2.3, 0.8),
            Poke::Squish => (4.0, 1.8),
        };
        let is_there = self.stack.is_settled(cell);
        if is_there {
            self.stack.poke(cell, radius_cells, strength);
        }
        is_there
    }

    pub fn step(&mut self) {
        let liveliness = self.stack.liveliness;
        let lowest_row = self.falling.as_ref().map_or(f32::MAX, |falling| falling.piece.lowest_row() as f32);
        // A piece waits out a melt, so that need not hurry.
        let crowded = self.stack.is_clearing()
            && self.stack.rows_to_melt == 0
            && lowest_row < self.stack.top_cells() + HURRY_WITHIN_CELLS;
        self.stack.step(if crowded { HURRY } else { 1.0 }, &mut self.droplets);
        self.droplets.step(Droplet::flow);
        self.trays.step();
        self.title.step(liveliness);
        self.cheer.step(liveliness);
        self.count.iter_mut().filter(|digit| !digit.is_still()).for_each(|digit| digit.step(liveliness));
        if let Some(falling) = &mut self.falling {
            falling.step(liveliness);
            let (low, high) = Shape::from(falling.piece).bounds();
            self.droplets.wipe(low.as_vec2(), high.as_vec2());
        }
        self.step_camera();
    }

    fn step_camera(&mut self) {
        let tuning =
            if self.orbit_held_radians.is_some() { ORBIT_HELD } else { ORBIT.calmed(self.reduced.into()) };
        self.orbit_radians.step(self.orbit_held_radians.unwrap_or_default(), tuning);
        self.until_nudge_seconds = self.until_nudge_seconds.map(|seconds| seconds - STEP_SECONDS);
        if self.until_nudge_seconds.take_if(|seconds| *seconds <= 0.0).is_some() {
            self.nudge_cells.strike(NUDGE_CELLS * self.stack.liveliness, NUDGE);
        }
        self.nudge_cells.step(0.0, NUDGE);
    }

    /// Whether the next frame would be the same as the last.
    pub fn is_still(&self) -> bool {
        self.stack.is_asleep()
            && self.falling.as_ref().is_none_or(Falling::is_still)
            && self.droplets.alive.is_empty()
            && self.trays.is_still()
            && self.title.is_still()
            && self.cheer.is_still()
            && self.count.iter().all(Banner::is_still)
            && self.orbit_radians.rests_at(self.orbit_held_radians.unwrap_or_default())
            && self.nudge_cells.rests_at(0.0)
    }

    pub fn max_wobble_cells(&self) -> f32 {
        self.stack.max_wobble_cells().max(self.falling.as_ref().map_or(0.0, Falling::max_wobble_cells))
    }
}
