//! The locked gummies as they are shown, which trails the rules while rows swell, pop and fall.

use glam::{FloatExt, IVec2, Mat2, Vec2, Vec3Swizzles};

use super::body::{Body, Flight, Impact};
use super::clear::{Clear, drop_seconds};
use super::droplets::Droplets;
use super::pose::Corner;
use super::rise::Rise;
use super::shape::{Appearance, Shape};
use super::slump::Slump;
use super::waves::{self, Finger, WaveFront};
use crate::games::jelly::rules::{Board, COLS, Kind, ROWS, VISIBLE_ROWS};
use crate::physics::{Lattice, STEP_SECONDS};

/// How far each face of a swollen cell moves out, as in `cell.wgsl`.
const SWELL_CELLS: f32 = 0.06;
/// The rows above a clear squash mostly as one, through the lattice, so that no gaps open.
const PLOP: Impact = Impact { squash: 0.05, dip_cells: 0.09 };
const UNCOVERED_PLOP_SQUASH: f32 = 0.17;
const PLOP_WAVE_DIP_CELLS: f32 = 0.17;
const PLOP_WAVE_CELLS_PER_SECOND: f32 = 160.0;
const TETRIS_WAVE_DIP_CELLS: f32 = 0.42;
const TETRIS_WAVE_CELLS_PER_SECOND: f32 = 55.0;
const TETRIS_POP_POWER: f32 = 1.35;
const MELT_FLING_POWER: f32 = 0.45;
/// How hard a gummy that an undo or a redo brings back is seen to settle.
const RETURN_SQUASH: f32 = 0.14;
/// The rate of drips from each melting gummy.
const DRIPS_PER_SECOND: f32 = 0.8;

pub struct Stack {
    /// How strongly things wobble: 1, or less for reduced motion.
    pub liveliness: f32,
    /// Extra damping, from 0 to 1, with which a demo ends at exact rest.
    pub calm: f32,
    pub slump: Slump,
    pub bodies: Vec<Body>,
    /// The cells of all bodies that are not in the air.
    settled: Shape,
    lattice: Lattice,
    pub clear: Option<Clear>,
    finger: Option<Finger>,
    wave: Option<WaveFront>,
    /// The wave that starts when the rows above a clear have landed.
    wave_on_landing: Option<WaveFront>,
    /// Rows that the rules have melted, and that have yet to go here. They go one by one, from the floor.
    pub rows_to_melt: u32,
    rise: Rise,
}

impl Default for Stack {
    fn default() -> Self {
        Self {
            liveliness: 1.0,
            calm: 0.0,
            slump: Slump::default(),
            // No body is smaller than a cell.
            bodies: Vec::with_capacity(COLS * ROWS),
            settled: Shape::EMPTY,
            lattice: Lattice::new(COLS, ROWS),
            clear: None,
            finger: None,
            wave: None,
            wave_on_landing: None,
            rows_to_melt: 0,
            rise: Rise::default(),
        }
    }
}

impl Stack {
    /// Shows these bodies, at rest, in place of everything.
    pub fn reset(&mut self, bodies: impl IntoIterator<Item = Body>) {
        self.bodies.clear();
        self.bodies.extend(bodies);
        (self.clear, self.wave, self.wave_on_landing, self.slump) = (None, None, None, Slump::default());
        (self.finger, self.rows_to_melt, self.rise) = (None, 0, Rise::default());
        self.lattice.rest();
        self.refresh_settled();
        self.slump.settle();
    }

    pub fn show(&mut self, board: &Board) {
        self.reset((0..).zip(Shape::gummies_of(board)).map(|(serial, (shape, gummy))| {
            let (low, high) = shape.bounds();
            Body::new(shape, Appearance::new(gummy, (low + high).as_vec2() / 2.0, serial))
        }));
    }

    /// Like `show`, but a gummy that is already there keeps its bubbles, and the others settle in.
    pub fn change_to(&mut self, board: &Board) {
        let before: Vec<_> = self.bodies.iter().map(|body| (body.shape, body.appearance)).collect();
        self.show(board);
        for body in &mut self.bodies {
            match before
                .iter()
                .find(|(shape, was)| (*shape, was.gummy) == (body.shape, body.appearance.gummy))
            {
                Some(&(_, appearance)) => body.appearance = appearance,
                None => body.land(RETURN_SQUASH * self.liveliness, &self.settled),
            }
        }
    }

    /// Lifts everything by a row of garbage.
    pub fn push_garbage(&mut self, hole: i32, serial: u32) {
        self.bodies.iter_mut().for_each(|body| body.lower(-1));
        for bar in [0..hole, hole + 1..COLS as i32].into_iter().filter(|bar| !bar.is_empty()) {
            let (mut shape, middle) = (Shape::EMPTY, Vec2::new((bar.start + bar.end) as f32 / 2.0, 0.5));
            bar.for_each(|x| shape.insert(IVec2::X * x));
            self.bodies
                .push(Body::new(shape, Appearance::new(Kind::Garbage.into(), middle, serial + hole as u32)));
        }
        self.rise.add_row();
        self.refresh_settled();
    }

    pub fn is_settled(&self, cell: IVec2) -> bool {
        self.settled.contains(cell)
    }

    /// Whether rows are swelling, popping or falling.
    pub fn is_clearing(&self) -> bool {
        self.clear.is_some() || self.wave_on_landing.is_some() || self.rows_to_melt > 0
    }

    /// How far the top of the stack is shown above where the rules already have it.
    pub fn lag_cells(&self, blend: f32) -> f32 {
        let under_way = match self.clear {
            Some(clear) => clear.rows.count() as f32,
            None if self.wave_on_landing.is_some() => {
                self.bodies.iter().map(|body| body.height_cells(blend)).fold(0.0, f32::max)
            }
            None => 0.0,
        };
        under_way + self.rows_to_melt as f32
    }

    /// The height of the stack as it is shown. Rows that are falling count, but a piece that is
    /// still on its way down to them does not.
    pub fn top_cells(&self) -> f32 {
        let falling = f32::from(self.wave_on_landing.is_some());
        let top = |body: &Body| body.high.y as f32 + body.height_cells(1.0) * falling;
        self.bodies.iter().map(top).fold(0.0, f32::max)
    }

    /// Adds a body, which flies in.
    pub fn add(&mut self, mut body: Body, flight: Flight) {
        body.fly(flight);
        self.bodies.push(body);
    }

    /// Starts every body on a flight. A body whose flight ends in the air is removed.
    pub fn send_off(&mut self, flight: Flight) {
        self.bodies.iter_mut().for_each(|body| body.fly(flight));
        self.refresh_settled();
    }

    /// Finishes any clear and fall within `seconds`, ahead of a piece that lands then.
    pub fn catch_up(&mut self, seconds: f32, droplets: &mut Droplets) {
        self.run_clear(f32::MAX, droplets);
        while self.begin_melting_row() {
            self.run_clear(f32::MAX, droplets);
        }
        for body in &mut self.bodies {
            if let Some(flight) = body.flight() {
                body.fly(Flight { from_cells: body.height_cells(1.0), seconds, head_start: 1.0, ..flight });
            }
        }
    }

    pub fn start_wave(&mut self, wave: WaveFront) {
        self.wave = Some(WaveFront { dip_cells: wave.dip_cells * self.liveliness, ..wave });
    }

    pub fn poke(&mut self, cell: IVec2, radius_cells: f32, strength: f32) {
        self.finger = Some(Finger::jab(&mut self.lattice, cell, radius_cells, strength * self.liveliness));
    }

    /// Whether a poke is still pressing, even one too faint to wake the lattice.
    pub fn is_poked(&self) -> bool {
        self.finger.is_some()
    }

    /// One step, with clears and falls running `hurry` times as fast.
    pub fn step(&mut self, hurry: f32, droplets: &mut Droplets) {
        let mut any_landed = false;
        for body in self.bodies.iter_mut().filter(|body| !body.is_still()) {
            let Some(impact) = body.step(hurry, self.liveliness, self.calm) else { continue };
            body.land(impact.squash * self.liveliness, &self.settled);
            waves::land(&mut self.lattice, body, &self.settled, impact.dip_cells * self.liveliness);
            any_landed = true;
        }
        if any_landed {
            self.bodies.retain(|body| body.flight().is_some() || body.height_cells(1.0) == 0.0);
            self.refresh_settled();
            let all_down = self.bodies.iter().all(|body| body.flight().is_none());
            if let Some(wave) = self.wave_on_landing.take_if(|_| all_down) {
                self.start_wave(wave);
            }
        }
        self.run_clear(STEP_SECONDS * hurry, droplets);
        if self.rows_to_melt > 0
            && self.clear.is_none()
            && self.bodies.iter().all(|body| body.flight().is_none())
        {
            self.begin_melting_row();
        }
        self.rise.step(self.liveliness);

        let stack_rows = self.wave.map_or(0, |_| self.top_cells() as i32);
        self.wave.take_if(|wave| !wave.step(&mut self.lattice, stack_rows));
        self.finger.take_if(|finger| !finger.step(&mut self.lattice));
        self.lattice.step(self.calm);
        self.slump.step();
        for body in self.bodies.iter().filter(|_| self.slump.is_melting()) {
            let lowest_cell = || body.shape.cells().next().unwrap_or(body.low);
            let foot = || self.corners(body, 1.0)(lowest_cell()).at + Vec2::new(0.5, 0.1);
            droplets.maybe_drip(DRIPS_PER_SECOND * STEP_SECONDS, body.appearance.gummy, foot);
        }
    }

    /// Returns whether there was one left.
    fn begin_melting_row(&mut self) -> bool {
        let Some(left) = self.rows_to_melt.checked_sub(1) else { return false };
        (self.clear, self.rows_to_melt) = (Some(Clear::melt()), left);
        true
    }

    fn run_clear(&mut self, seconds: f32, droplets: &mut Droplets) {
        let Some(mut clear) = self.clear else { return };
        clear.elapse(seconds);
        while let Some(row) = clear.pop_due() {
            self.pop(row, &clear, droplets);
        }
        self.clear = Some(clear).filter(|clear| !clear.is_done());
        if clear.is_done() {
            self.collapse(&clear);
        }
    }

    fn pop(&mut self, row: i32, clear: &Clear, droplets: &mut Droplets) {
        let power = if clear.is_tetris() { TETRIS_POP_POWER } else { 1.0 };
        for index in (0..self.bodies.len()).rev() {
            let Some(popping) = self.bodies[index].shape.rows_where(|y| y == row) else { continue };
            let body = self.bodies.swap_remove(index);
            for cell in popping.cells() {
                let (centre, gummy) = (cell.as_vec2() + 0.5, body.appearance.gummy);
                match clear.is_melt {
                    true => (0..2).for_each(|_| droplets.fling(centre, gummy, MELT_FLING_POWER, false)),
                    false => droplets.burst(centre, gummy, power, clear.golden),
                }
            }
            self.bodies.extend([false, true].into_iter().filter_map(|above| body.part_beside(row, above)));
        }
        self.refresh_settled();
    }

    /// Lets everything above the popped rows fall.
    fn collapse(&mut self, clear: &Clear) {
        let mut all = Shape::EMPTY;
        self.bodies.iter().for_each(|body| all.add(&body.shape));
        for body in &mut self.bodies {
            let rows = clear.rows.count_below(body.low.y);
            if rows > 0 {
                let mut above = body.shape.cells().map(|at| at + IVec2::Y);
                let covered = above.any(|at| all.contains(at) && !body.shape.contains(at));
                let impact =
                    Impact { squash: if covered { PLOP.squash } else { UNCOVERED_PLOP_SQUASH }, ..PLOP };
                let from_cells = body.height_cells(1.0) + rows as f32;
                body.lower(rows);
                body.fly(Flight::down(from_cells, drop_seconds(from_cells), 0.0, impact));
            }
        }
        self.refresh_settled();

        let base_row = clear.rows.iter().next().unwrap_or(0);
        let wave = match clear.is_tetris() {
            true => WaveFront::rising(0, TETRIS_WAVE_CELLS_PER_SECOND, TETRIS_WAVE_DIP_CELLS),
            false => WaveFront::rising(base_row, PLOP_WAVE_CELLS_PER_SECOND, PLOP_WAVE_DIP_CELLS),
        };
        if self.bodies.iter().any(|body| body.flight().is_some()) {
            self.wave_on_landing = Some(wave);
        } else {
            self.start_wave(wave);
        }
    }

    fn refresh_settled(&mut self) {
        self.settled = Shape::EMPTY;
        for body in self.bodies.iter().filter(|body| body.flight().is_none()) {
            self.settled.add(&body.shape);
        }
        self.lattice.set_solid(self.settled.cells());
        self.slump.bear(self.settled.count());
    }

    /// Where each corner of a body is, with everything that moves it.
    pub fn corners(&self, body: &Body, blend: f32) -> impl Fn(IVec2) -> Corner {
        let wobbling = self.wobbling_corners(body, blend);
        move |corner| self.slump.bend(self.rise.bend(wobbling(corner), blend), blend)
    }

    fn wobbling_corners(&self, body: &Body, blend: f32) -> impl Fn(IVec2) -> Corner {
        let own = body.corners(blend);
        // A body joins the lattice over the last cell of its fall.
        let grip = (1.0 - body.height_cells(blend)).max(0.0);
        let swell = move |row: i32| match &self.clear {
            Some(clear) if (body.low.y..body.high.y).contains(&row) => clear.swell(row, blend * STEP_SECONDS),
            _ => 0.0,
        };
        move |at| {
            let (own, wave) = (own(at), self.lattice.sample(at, blend));
            let strain = Mat2::IDENTITY + Mat2::from_cols(wave.per_x.xy(), wave.per_y.xy()) * grip;
            let corner = own.bent(own.at + wave.offset.xy() * grip, strain);
            let swollen = corner.depth.lerp(corner.depth + wave.offset.z, grip);
            Corner {
                depth: swollen.clamp(0.4, corner.depth.max(1.3)),
                slope: Vec2::new(wave.per_x.z, wave.per_y.z) * grip,
                swell: if swell(at.y) == 0.0 { swell(at.y - 1) } else { swell(at.y) },
                ..corner
            }
        }
    }

    /// The furthest that any corner is from its place, apart from the slump, which does not swing.
    pub fn max_wobble_cells(&self) -> f32 {
        let wobble = |body| {
            let corners = self.wobbling_corners(body, 1.0);
            let places = body.shape.cells().flat_map(|cell| super::CELL_CORNERS.map(|corner| cell + corner));
            places.map(move |at| corners(at).at.distance(at.as_vec2()) + corners(at).swell * SWELL_CELLS)
        };
        self.bodies.iter().flat_map(wobble).fold(self.lattice.max_offset_cells(), f32::max)
    }

    pub fn is_asleep(&self) -> bool {
        self.lattice.is_asleep()
            && self.clear.is_none()
            && self.wave.is_none()
            && self.rows_to_melt == 0
            && self.rise.is_still()
            && self.slump.is_still()
            && self.bodies.iter().all(Body::is_still)
    }
}

/// Jelly this far above the floor has shrunk to nothing, so that a demo's pieces come and go softly.
pub const VANISHING_CELLS: f32 = VISIBLE_ROWS as f32 + 7.0;
