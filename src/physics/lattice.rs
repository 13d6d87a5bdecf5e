//! A sheet of coupled springs, one at each corner of a grid of cells.
//!
//! Springs sit on the corners, not in the cells, so that neighbours share them and no seam can open.
//! The sheet stands in a box: its floor cannot sink and its walls cannot spread.

use glam::{IVec2, Vec3};

use super::{STEP_SECONDS, Tuning};

/// Each node's spring. It is damped less than a single piece, or a wave would die before its third cell.
const TUNING: Tuning = Tuning::new(4.8, 0.113);
/// The stiffness between neighbours, as a share of each spring's own. A wave keeps about a fifth of
/// its height after three cells.
const COUPLING: f32 = 0.78;
/// The furthest a corner can move. It is under half a cell in the plane, so that corners can never cross.
const MAX_OFFSET_CELLS: Vec3 = Vec3::new(0.46, 0.46, 0.55);
const SLEEP_OFFSET_CELLS: f32 = 0.0012;

#[derive(Clone, Copy, Default)]
struct Node {
    /// The offset from the corner's place in the grid, in cells. `z` is the swelling of the sheet's face.
    offset: Vec3,
    previous: Vec3,
    velocity: Vec3,
    joins_right: bool,
    joins_up: bool,
}

/// A corner's offset, and how it changes across and up the sheet.
#[derive(Clone, Copy, Default)]
pub struct NodeSample {
    pub offset: Vec3,
    pub per_x: Vec3,
    pub per_y: Vec3,
}

pub struct Lattice {
    nodes: Vec<Node>,
    /// Nodes in a row: one more than the cells.
    stride: usize,
    /// Nodes from here on have been at rest since the last sleep, and are skipped.
    live_len: usize,
    /// Nodes from here on touch no solid cell.
    solid_len: usize,
    kick_speed: f32,
}

impl Lattice {
    pub fn new(cols: usize, rows: usize) -> Self {
        let nodes = vec![Node::default(); (cols + 1) * (rows + 1)];
        Self { nodes, stride: cols + 1, live_len: 0, solid_len: 0, kick_speed: TUNING.speed_to_reach(1.0) }
    }

    fn index(&self, corner: IVec2) -> Option<usize> {
        let (x, y) = (usize::try_from(corner.x).ok()?, usize::try_from(corner.y).ok()?);
        Some(y * self.stride + x).filter(|&index| x < self.stride && index < self.nodes.len())
    }

    /// Joins the corners of these cells, and only these: a wave does not cross empty space.
    pub fn set_solid(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        for node in &mut self.nodes[..self.solid_len] {
            (node.joins_right, node.joins_up) = (false, false);
        }
        self.solid_len = 0;
        for cell in cells {
            let (Some(low), Some(high)) = (self.index(cell), self.index(cell + 1)) else { continue };
            self.nodes[low].joins_right = true;
            self.nodes[low].joins_up = true;
            self.nodes[low + 1].joins_up = true;
            self.nodes[high - 1].joins_right = true;
            self.solid_len = self.solid_len.max(high + 1);
        }
        if !self.is_asleep() {
            self.live_len = self.live_len.max(self.solid_len);
        }
    }

    /// Gives a corner the speed that would swing it out to `peak`, were it on its own.
    pub fn kick(&mut self, corner: IVec2, peak: Vec3) {
        if let Some(index) = self.index(corner) {
            self.nodes[index].velocity += peak * self.kick_speed;
            self.live_len = self.live_len.max(self.solid_len).max(index + 1);
        }
    }

    /// One step. `calm` in `0..=1` ramps up the damping.
    pub fn step(&mut self, calm: f32) {
        let tuning = TUNING.calmed(calm);
        let (keep, pull) = tuning.velocity_weights();
        let pull = pull * tuning.omega() * tuning.omega();
        let (stride, nodes) = (self.stride, &mut self.nodes[..self.live_len]);

        for node in nodes.iter_mut() {
            node.velocity = keep * node.velocity - pull * node.offset;
        }
        for index in 0..nodes.len() {
            let Node { joins_right, joins_up, .. } = nodes[index];
            for (joined, other) in [(joins_right, index + 1), (joins_up, index + stride)] {
                if joined {
                    let tug = pull * COUPLING * (nodes[other].offset - nodes[index].offset);
                    nodes[index].velocity += tug;
                    nodes[other].velocity -= tug;
                }
            }
        }

        let mut largest_swing: f32 = 0.0;
        for (y, row) in nodes.chunks_mut(stride).enumerate() {
            for (x, node) in row.iter_mut().enumerate() {
                let free = Vec3::new(f32::from(x != 0 && x != stride - 1), f32::from(y != 0), 1.0);
                let reach = free * MAX_OFFSET_CELLS;
                node.previous = node.offset;
                node.offset = (node.offset + node.velocity * STEP_SECONDS).clamp(-reach, reach);
                node.velocity = (node.offset - node.previous) / STEP_SECONDS;
                let swing = node.offset.abs().max(node.velocity.abs() / tuning.omega());
                largest_swing = largest_swing.max(swing.max_element());
            }
        }
        if largest_swing < SLEEP_OFFSET_CELLS {
            self.rest();
        }
    }

    /// Stops every spring, exactly on its corner.
    pub fn rest(&mut self) {
        for node in &mut self.nodes[..self.live_len] {
            (node.offset, node.previous, node.velocity) = (Vec3::ZERO, Vec3::ZERO, Vec3::ZERO);
        }
        self.live_len = 0;
    }

    pub fn is_asleep(&self) -> bool {
        self.live_len == 0
    }

    pub fn max_offset_cells(&self) -> f32 {
        self.nodes[..self.live_len].iter().map(|node| node.offset.truncate().length()).fold(0.0, f32::max)
    }

    pub fn sample(&self, corner: IVec2, blend: f32) -> NodeSample {
        let Some(index) = self.index(corner).filter(|&index| index < self.live_len) else {
            return NodeSample::default();
        };
        let offset = |index: usize| self.nodes[index].previous.lerp(self.nodes[index].offset, blend);
        let slope = |stride: usize, joins: fn(&Node) -> bool| {
            let back = usize::from(index >= stride && joins(&self.nodes[index - stride]));
            let ahead = usize::from(joins(&self.nodes[index]));
            (offset(index + ahead * stride) - offset(index - back * stride)) / (back + ahead).max(1) as f32
        };
        NodeSample {
            offset: offset(index),
            per_x: slope(1, |node| node.joins_right),
            per_y: slope(self.stride, |node| node.joins_up),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wave_does_not_cross_a_gap() {
        let mut lattice = Lattice::new(10, 4);
        lattice.set_solid([2, 3, 4, 6, 7].map(|x| IVec2::new(x, 1)));
        lattice.kick(IVec2::new(3, 2), Vec3::Y * 0.3);
        (0..20).for_each(|_| lattice.step(0.0));
        assert_ne!(lattice.sample(IVec2::new(5, 2), 1.0).offset, Vec3::ZERO);
        assert_eq!(lattice.sample(IVec2::new(6, 2), 1.0).offset, Vec3::ZERO);
    }

    #[test]
    #[ignore = "a benchmark, run by `cargo xtask bench`"]
    fn bench_the_cost_is_linear_in_the_cells() {
        for (cols, rows) in [(10, 20), (20, 20), (25, 40), (40, 50)] {
            let mut lattice = Lattice::new(cols as usize, rows as usize);
            lattice.set_solid((0..cols * rows).map(|cell| IVec2::new(cell % cols, cell / cols)));
            let rounds = (0..200).map(|_| {
                lattice.kick(IVec2::new(cols / 2, rows), Vec3::Y * 0.3);
                let began = std::time::Instant::now();
                (0..20).for_each(|_| lattice.step(0.0));
                began.elapsed() / 20
            });
            let step = rounds.min().unwrap();
            assert!(!lattice.is_asleep());
            println!(
                "lattice of {} cells: {step:.1?} a step, {:?} a cell",
                cols * rows,
                step / (cols * rows) as u32
            );
        }
    }

    #[test]
    fn the_floor_and_walls_hold() {
        let mut lattice = Lattice::new(2, 2);
        let (floor, wall) = (IVec2::new(1, 0), IVec2::new(2, 1));
        lattice.kick(floor, Vec3::splat(-0.3));
        lattice.kick(wall, Vec3::splat(0.3));
        lattice.step(0.0);
        let [floor, wall] = [floor, wall].map(|corner| lattice.sample(corner, 1.0).offset);
        assert!(floor.y == 0.0 && floor.x < 0.0);
        assert!(wall.x == 0.0 && wall.y > 0.0);
    }
}
