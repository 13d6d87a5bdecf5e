//! The ways the lattice gets hit: a landing, a poke, and a wave that rolls through everything.

use glam::{IVec2, Vec2, Vec3};

use super::body::Body;
use super::shape::Shape;
use crate::games::jelly::rules::{COLS, ROWS};
use crate::physics::{Lattice, STEP_SECONDS};

/// Pressed jelly swells toward the glass by this much for each cell that it gives way.
const SWELL_PER_DIP: f32 = 0.8;
/// The share of a dip that is felt at once, 0, 1 and 2 cells from the contact.
const DIP_FALLOFF: [f32; 3] = [1.0, 0.62, 0.25];
const SIDE_PUSH_PER_DIP: f32 = 0.45;
const POKE_DENT: f32 = 0.6;
const POKE_SPREAD_CELLS: f32 = 0.3;
/// A dent alone is seen only in the highlights, so the jelly around it bobs too.
const POKE_SINK_CELLS: f32 = 0.24;
/// How long a poke presses, and how much of it comes at first and at each step after.
const POKE_SECONDS: f32 = 0.11;
const POKE_JAB_SHARE: f32 = 0.45;
const POKE_HOLD_SHARE: f32 = 0.17;
/// A wave moves cells this far above its base by two thirds of its full dip.
const WAVE_HEIGHT_CELLS: f32 = 2.2;

/// Kicks the lattice under and beside a body that has landed.
pub fn land(lattice: &mut Lattice, body: &Body, others: &Shape, dip_cells: f32) {
    for (side, strength) in
        [(IVec2::NEG_Y, 1.0), (IVec2::X, SIDE_PUSH_PER_DIP), (IVec2::NEG_X, SIDE_PUSH_PER_DIP)]
    {
        let push = side.as_vec2().extend(SWELL_PER_DIP) * dip_cells * strength;
        for at in body.shape.cells() {
            let pressed = (1..).map(|cells| at + side * cells).take_while(|&cell| others.contains(cell));
            for (cell, falloff) in pressed.zip(DIP_FALLOFF) {
                // The two corners of the cell's near side, which the cells beside it press again.
                let near = cell + (-side).max(IVec2::ZERO);
                for corner in [near, near + side.perp().abs()] {
                    lattice.kick(corner, push * falloff);
                }
            }
        }
    }
}

/// A fingertip that dents a cell, pushes the jelly around it away, and stays a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger {
    cell: IVec2,
    radius_cells: f32,
    strength: f32,
    seconds_left: f32,
}

impl Finger {
    pub fn jab(lattice: &mut Lattice, cell: IVec2, radius_cells: f32, strength: f32) -> Self {
        let finger = Self { cell, radius_cells, strength, seconds_left: POKE_SECONDS };
        finger.push(lattice, POKE_JAB_SHARE);
        finger
    }

    /// Presses on the lattice for one step. Returns false once the poke is over.
    pub fn step(&mut self, lattice: &mut Lattice) -> bool {
        self.push(lattice, POKE_HOLD_SHARE);
        self.seconds_left -= STEP_SECONDS;
        self.seconds_left > 0.0
    }

    fn push(&self, lattice: &mut Lattice, share: f32) {
        let reach = self.radius_cells.ceil() as i32;
        for corner in (-reach..=reach + 1).flat_map(|y| (-reach..=reach + 1).map(move |x| IVec2::new(x, y))) {
            let away = corner.as_vec2() - 0.5;
            let nearness = (1.0 - away.length_squared() / (self.radius_cells * self.radius_cells)).max(0.0);
            let push = (away.normalize() * POKE_SPREAD_CELLS - Vec2::Y * POKE_SINK_CELLS)
                .extend(-POKE_DENT * nearness);
            lattice.kick(self.cell + corner, push * nearness * self.strength * share);
        }
    }
}

/// A travelling wave front that squashes the stack above `base_row` as it passes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WaveFront {
    /// A point on the front.
    pub front: Vec2,
    pub cells_per_second: Vec2,
    pub base_row: i32,
    pub dip_cells: f32,
}

impl WaveFront {
    /// A level front that climbs from `base_row`.
    pub fn rising(base_row: i32, cells_per_second: f32, dip_cells: f32) -> Self {
        let front = Vec2::Y * base_row as f32;
        Self { front, cells_per_second: Vec2::Y * cells_per_second, base_row, dip_cells }
    }

    /// Moves the front on by a step. False once it has left the board.
    pub fn step(&mut self, lattice: &mut Lattice, stack_rows: i32) -> bool {
        let travel = self.cells_per_second * STEP_SECONDS;
        let mut more_ahead = false;
        for y in self.base_row..=stack_rows.min(ROWS as i32) {
            let dip = self.dip_cells * (1.0 - libm::expf((self.base_row - y) as f32 / WAVE_HEIGHT_CELLS));
            for corner in (0..=COLS as i32).map(|x| IVec2::new(x, y)) {
                let steps_away = (corner.as_vec2() - self.front).dot(travel) / travel.length_squared();
                more_ahead |= steps_away >= 1.0;
                if (0.0..1.0).contains(&steps_away) {
                    let along = travel.normalize().x * SIDE_PUSH_PER_DIP;
                    lattice.kick(corner, Vec3::new(along, -1.0, SWELL_PER_DIP / 2.0) * dip);
                }
            }
        }
        self.front += travel;
        more_ahead
    }
}
