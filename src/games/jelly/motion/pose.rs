//! Where the corners of cells are drawn.

use glam::{Mat2, Vec2};

use crate::physics::{Spring, Tuning};

/// The most that jelly can thicken before it meets the glass.
const MAX_DEPTH: f32 = 1.36;

/// A corner that cells share. Cells are drawn from their four corners alone, so seams stay closed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub at: Vec2,
    /// How the jelly around the corner is stretched and turned.
    pub strain: Mat2,
    /// Thickness from front to back, as a multiple of that at rest.
    pub depth: f32,
    /// How `depth` changes across and up, which tilts the highlights.
    pub slope: Vec2,
    /// The swelling: up to 1 as a full row is about to pop, and down to -1 as the jelly melts.
    pub swell: f32,
}

impl Corner {
    /// A corner that keeps its volume: what flattens, bulges. `scale` is the gummy's size as a whole.
    pub fn new(at: Vec2, strain: Mat2, scale: f32) -> Self {
        let depth = scale * strain.determinant().max(MAX_DEPTH.recip()).recip();
        Self { at, strain: strain * scale, depth, slope: Vec2::ZERO, swell: 0.0 }
    }

    pub fn shrunk(self, toward: Vec2, scale: f32) -> Self {
        let Self { at, strain, depth, .. } = self;
        Self { at: toward.lerp(at, scale), strain: strain * scale, depth: depth * scale, ..self }
    }

    /// The corner after the space it is in has been bent: it is now at `at`, under a further `strain`.
    pub fn bent(self, at: Vec2, strain: Mat2) -> Self {
        let depth = (self.depth / strain.determinant().max(0.1)).min(MAX_DEPTH);
        Self { at, strain: strain * self.strain, depth, ..self }
    }
}

/// The strain of `place` at a point, by differences across one cell.
pub fn strain_of(place: impl Fn(Vec2) -> Vec2, at: Vec2) -> Mat2 {
    let [across, up] = [Vec2::X, Vec2::Y].map(|axis| place(at + axis / 2.0) - place(at - axis / 2.0));
    Mat2::from_cols(across, up)
}

/// The transform of a gummy outside the stack: a falling piece, one in a tray, or a letter.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Vec2,
    pub scale: f32,
    pub strain: Mat2,
}

impl Pose {
    pub fn corner(&self, from_centre: Vec2) -> Corner {
        Corner::new(self.centre + self.strain * from_centre * self.scale, self.strain, self.scale)
    }
}

/// A strain that flattens by `squash` and widens by a little less, which leaves volume to bulge forward.
pub fn squashed(squash: f32) -> Mat2 {
    Mat2::from_diagonal(Vec2::new(1.0 + 0.7 * squash, 1.0 - squash))
}

/// Stiff enough to stay within a frame or two of the grid, so that the picture never misleads.
const SLIDE: Tuning = Tuning::new(10.0, 0.62);
/// A quarter turn arrives in about 80 ms and overshoots by a few degrees.
const TWIST: Tuning = Tuning::new(6.6, 0.66);
pub const LEAN: Tuning = Tuning::new(4.6, 0.26);

/// How a piece trails the grid after a move or a turn. It outlives the lock, so nothing jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sway {
    pub slide_cells: Spring,
    pub twist_radians: Spring,
    /// Sideways shear, in cells for each cell of height.
    pub lean: Spring,
}

impl Sway {
    pub fn step(&mut self) {
        self.slide_cells.step(0.0, SLIDE);
        self.twist_radians.step(0.0, TWIST);
        self.lean.step(0.0, LEAN);
    }

    pub fn strain(&self, blend: f32) -> Mat2 {
        let lean = Mat2::from_cols(Vec2::X, Vec2::new(self.lean.at(blend), 1.0));
        lean * Mat2::from_angle(self.twist_radians.at(blend))
    }

    pub fn is_still(&self) -> bool {
        *self == Self::default()
    }
}
