//! One locked gummy, or what a clear has left of one: its fall, and its own squash on landing.

use glam::{FloatExt, IVec2, Mat2, Vec2};

use super::pose::{Corner, Sway, strain_of};
use super::shape::{Appearance, Shape};
use crate::games::jelly::rules::COLS;
use crate::math::smoothstep;
use crate::physics::{STEP_SECONDS, Spring, Spring2d, Tuning};

/// The landing spring. It takes a 25% squash to under 1% in 0.6 s.
pub const SQUASH: Tuning = Tuning::new(4.6, 0.2);
/// In the air, the stretch follows the speed with no swing.
const STRETCH: Tuning = Tuning::new(9.0, 0.8);
const ROUND_OFF: Tuning = Tuning::new(4.0, 0.3);
const STRETCH_PER_SPEED: f32 = 0.0055;
const MAX_STRETCH: f32 = 0.3;
/// How far a side that meets a wall or a neighbour spreads, in cells for each unit of squash.
const BLOCKED_SPREAD_CELLS: f32 = 0.4;
/// How much less the top and the foot spread than the belly.
const BARREL: f32 = 0.45;

/// A landing ripples from the first of these squashes, and fully from the second.
const RIPPLING_SQUASHES: (f32, f32) = (0.11, 0.25);
const RIPPLE_SECONDS: f32 = 0.36;
/// How far past the top of the body its ripple runs.
const RIPPLE_OVERRUN_CELLS: f32 = 1.2;

/// A few fine waves that run up a body's skin after a hard landing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ripple {
    /// The height that they have reached, on the board.
    pub front_cells: f32,
    /// From 0 to 1.
    pub strength: f32,
}

/// The stretch of jelly that falls at this speed, as a negative squash.
pub fn stretch_at(cells_per_second: f32) -> f32 {
    -(cells_per_second.abs() * STRETCH_PER_SPEED).min(MAX_STRETCH)
}

/// The strength of a landing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// The share of its height that the gummy loses.
    pub squash: f32,
    /// How far the cells under it dip.
    pub dip_cells: f32,
}

/// A fall of a fixed duration. It is timed, not simulated, so that sounds and the demo know when it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub from_cells: f32,
    pub to_cells: f32,
    pub seconds: f32,
    /// The speed at the start as a share of the mean: 0 for a fall from rest, 1 for a steady one.
    pub head_start: f32,
    pub impact: Impact,
}

impl Flight {
    /// A fall that ends at the body's place in the grid.
    pub fn down(from_cells: f32, seconds: f32, head_start: f32, impact: Impact) -> Self {
        Self { from_cells, to_cells: 0.0, seconds, head_start, impact }
    }

    fn height_at(&self, seconds: f32) -> f32 {
        let t = (seconds / self.seconds).min(1.0);
        self.from_cells.lerp(self.to_cells, t * self.head_start.lerp(1.0, t))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub shape: Shape,
    pub appearance: Appearance,
    /// The box around `shape`.
    pub low: IVec2,
    pub high: IVec2,
    /// How flat the top and the bottom still are after a clear has cut them, from 1 down to 0.
    pub cuts: Spring2d,
    pub sway: Sway,
    pub squash: Spring,
    /// The flight it is on, and the seconds flown.
    flight: Option<(Flight, f32)>,
    /// The height above its place in the grid, at the last step and at this one.
    height_cells: [f32; 2],
    /// The row that it squashes toward: its highest support, so that it sinks into none of them.
    anchor_row: i32,
    /// How far the left and right sides move for each unit of squash.
    spread_cells: Vec2,
    /// A ripple's first strength, and its age in seconds.
    ripple: Option<(f32, f32)>,
}

impl Body {
    pub fn new(shape: Shape, appearance: Appearance) -> Self {
        let (low, high) = shape.bounds();
        Self {
            shape,
            appearance,
            low,
            high,
            cuts: Spring2d::default(),
            sway: Sway::default(),
            squash: Spring::default(),
            flight: None,
            height_cells: [0.0; 2],
            anchor_row: low.y,
            spread_cells: Vec2::new(-0.5, 0.5) * (high.x - low.x) as f32,
            ripple: None,
        }
    }

    pub fn height_cells(&self, blend: f32) -> f32 {
        self.height_cells[0].lerp(self.height_cells[1], blend)
    }

    pub fn ripple(&self, blend: f32) -> Ripple {
        let Some((strength, seconds)) = self.ripple else { return Ripple::default() };
        let done = (seconds + blend * STEP_SECONDS) / RIPPLE_SECONDS;
        let front_cells = (self.low.y as f32).lerp(self.high.y as f32 + RIPPLE_OVERRUN_CELLS, done);
        Ripple { front_cells, strength: strength * smoothstep(1.0, 0.5, done) }
    }

    pub fn flight(&self) -> Option<Flight> {
        self.flight.map(|(flight, _)| flight)
    }

    pub fn fly(&mut self, flight: Flight) {
        self.flight = Some((flight, 0.0));
        self.height_cells = [flight.from_cells; 2];
    }

    /// One step, with flights running `hurry` times as fast. Returns the impact if it has landed.
    pub fn step(&mut self, hurry: f32, liveliness: f32, calm: f32) -> Option<Impact> {
        self.sway.step();
        self.cuts.step(Vec2::ZERO, ROUND_OFF.calmed(1.0 - liveliness));
        self.height_cells[0] = self.height_cells[1];
        let aged = self.ripple.map(|(strength, seconds)| (strength, seconds + STEP_SECONDS));
        self.ripple = aged.filter(|&(_, seconds)| seconds < RIPPLE_SECONDS);
        let Some((flight, flown_seconds)) = &mut self.flight else {
            self.squash.step(0.0, SQUASH.calmed(calm));
            return None;
        };
        *flown_seconds += STEP_SECONDS * hurry;
        let arrived = *flown_seconds + STEP_SECONDS / 2.0 > flight.seconds;
        self.height_cells[1] = if arrived { flight.to_cells } else { flight.height_at(*flown_seconds) };
        let speed = (self.height_cells[1] - self.height_cells[0]) / STEP_SECONDS;
        self.squash.step(stretch_at(speed) * liveliness, STRETCH);
        self.flight.take_if(|_| arrived).map(|(flight, _)| flight.impact)
    }

    /// Starts the landing squash, spreading only where `others` and the walls leave room.
    pub fn land(&mut self, squash: f32, others: &Shape) {
        let resting = self.shape.cells().filter(|&at| others.contains(at - IVec2::Y));
        self.anchor_row = resting.map(|at| at.y).max().unwrap_or(self.low.y);
        let spread = |side: i32| {
            let mut beside =
                self.shape.cells().filter(|at| at.y >= self.anchor_row).map(|at| at + IVec2::X * side);
            let is_blocked = beside.any(|at| others.contains(at) || !(0..COLS as i32).contains(&at.x));
            side as f32
                * if is_blocked { BLOCKED_SPREAD_CELLS } else { (self.high.x - self.low.x) as f32 / 2.0 }
        };
        self.spread_cells = Vec2::new(spread(-1), spread(1));
        // The fall's stretch is dropped at once, so that the squash peaks as the stack dips.
        self.squash.value = self.squash.value.max(0.0);
        self.squash.strike(squash, SQUASH);
        let strength = smoothstep(RIPPLING_SQUASHES.0, RIPPLING_SQUASHES.1, squash);
        self.ripple = (strength > 0.0).then_some((strength, 0.0));
    }

    /// The part of the body below or above a row that is popping, with its cut side flat.
    pub fn part_beside(&self, row: i32, above: bool) -> Option<Self> {
        let shape = self.shape.rows_where(|y| if above { y > row } else { y < row })?;
        let (low, high) = shape.bounds();
        let mut part = Self { shape, low, high, ..*self };
        let [top, bottom] = &mut part.cuts.0;
        *if above { bottom } else { top } = Spring::at_rest(1.0);
        part.anchor_row = self.anchor_row.clamp(low.y, high.y);
        Some(part)
    }

    /// Moves its place in the grid down, or up for a negative count.
    pub fn lower(&mut self, rows: i32) {
        self.shape.lower(rows);
        self.low.y -= rows;
        self.high.y -= rows;
        self.anchor_row -= rows;
        self.appearance.pivot.y -= rows as f32;
    }

    pub fn is_still(&self) -> bool {
        self.flight.is_none()
            && self.height_cells == [0.0; 2]
            && self.squash.rests_at(0.0)
            && self.ripple.is_none()
            && self.sway.is_still()
            && self.cuts.rests_at(Vec2::ZERO)
    }

    /// Where the body's own motion puts each of its corners.
    pub fn corners(&self, blend: f32) -> impl Fn(IVec2) -> Corner {
        let (squash, sway) = (self.squash.at(blend), self.sway.strain(blend));
        let offset = Vec2::new(self.sway.slide_cells.at(blend), self.height_cells(blend));
        let foot = Vec2::new(self.low.x as f32, self.anchor_row as f32);
        let size = (self.high.as_vec2() - foot).max(Vec2::ONE);
        let place = move |rest: Vec2| {
            let mut from_foot = rest - foot;
            if self.anchor_row > self.low.y {
                from_foot.y = from_foot.y.max(0.0);
            }
            let share = from_foot / size;
            let belly = 1.0 - BARREL * (2.0 * share.y - 1.0) * (2.0 * share.y - 1.0);
            let spread = self.spread_cells.x.lerp(self.spread_cells.y, share.x) * belly;
            let squashed = rest + squash * Vec2::new(spread, -from_foot.y);
            self.appearance.pivot + sway * (squashed - self.appearance.pivot) + offset
        };
        // Most bodies are still, so skip the strain, which costs four more calls to `place`.
        let is_still = self.is_still();
        move |corner| match corner.as_vec2() {
            rest if is_still => Corner::new(rest, Mat2::IDENTITY, 1.0),
            rest => Corner::new(place(rest), strain_of(place, rest), 1.0),
        }
    }
}
