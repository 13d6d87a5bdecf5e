//! Builds the models from solids, roofs, openings and plants. Lengths are in tiles: x runs along columns, z
//! along rows, and y up.
//!
//! The camera sees the sunny front, which faces +z, and the shaded side, which faces +x. Everything
//! is written for the front, and `crosswise` builds it on the side. The collection turns its models round, so
//! it builds them `whole`, with backs and finer details that the site never pays for.

pub mod finish;
mod garden;
mod openings;
mod ornaments;
mod roofs;
mod solids;

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles};

use finish::{Finish, PatternAxis, Surface};
pub use garden::PLOT_HEIGHT_TILES;
pub use openings::Window;
pub use roofs::Roof;

use crate::math::bounds_3d;
use crate::random::Random;
use crate::shapes::Mesh;

/// From and to, along one axis.
pub type Span = [f32; 2];

pub fn about(middle: f32, half: f32) -> Span {
    [middle - half, middle + half]
}

pub fn widened([from, to]: Span, by: f32) -> Span {
    [from - by, to + by]
}

pub fn rectangle(x: Span, y: Span) -> [[f32; 2]; 4] {
    [[x[0], y[0]], [x[1], y[0]], [x[1], y[1]], [x[0], y[1]]]
}

/// `count` even steps from one end of a span to the other.
pub fn spaced([from, to]: Span, count: u32) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |step| from + (to - from) * step as f32 / (count - 1).max(1) as f32)
}

/// A solid that is convex, or nearly: the light map gives it one patch and no shadow of its own.
pub struct Part {
    pub mesh: Mesh,
    pub finish: Finish,
}

impl Part {
    pub fn pattern_axis(&self) -> PatternAxis {
        use Surface::*;
        match self.finish.surface {
            Timber => {
                let [low, high] = bounds_3d(self.mesh.positions());
                [PatternAxis::AlongX, PatternAxis::Upright, PatternAxis::AlongZ][(high - low).max_position()]
            }
            Tiles | Slates | Tin => {
                let normals = self.mesh.vertices.iter().map(|vertex| vertex.normal);
                let facing: Vec3 = normals.map(|normal| normal.abs() * normal.y.max(0.0)).sum();
                match (facing.x > 2.0 * facing.z, facing.z > 2.0 * facing.x) {
                    (true, _) => PatternAxis::EavesAlongZ,
                    (_, true) => PatternAxis::EavesAlongX,
                    _ => PatternAxis::RoundWalls,
                }
            }
            Boards => PatternAxis::Upright,
            Decking | Paving | Lawn | Water => PatternAxis::OverFloor,
            Leaves => PatternAxis::AcrossPicture,
            Plain | Siding | Brick | Stone | Thatch | Gold | Glass | Lit => PatternAxis::RoundWalls,
        }
    }
}

pub struct Model {
    pub parts: Vec<Part>,
    /// For the small differences between planks, stones and leaves.
    pub random: Random,
    /// Whether it will be seen close up and from all round.
    pub is_whole: bool,
}

impl Model {
    pub fn built(build: impl FnOnce(&mut Self)) -> Self {
        let mut model = Self { parts: Vec::new(), random: Random::new(7), is_whole: false };
        build(&mut model);
        model
    }

    pub fn whole(build: impl FnOnce(&mut Self)) -> Self {
        Self::built(|model| {
            model.is_whole = true;
            build(model);
        })
    }

    pub fn positions(&self) -> impl Iterator<Item = Vec3> {
        self.parts.iter().flat_map(|part| part.mesh.positions())
    }

    pub fn add(&mut self, finish: Finish, mesh: Mesh) {
        self.parts.push(Part { mesh, finish });
    }

    /// A surface with no thickness, which a whole model shows from both sides.
    pub fn add_cloth(&mut self, finish: Finish, mut mesh: Mesh) {
        if self.is_whole {
            let mut reverse = mesh.clone().reflected(|at| at);
            reverse.vertices.iter_mut().for_each(|vertex| vertex.normal *= -1.0);
            mesh.append(&reverse);
        }
        self.add(finish, mesh);
    }

    /// A finish made a little lighter or darker, as no two boards match.
    pub fn varied(&mut self, finish: Finish) -> Finish {
        finish.toned(self.random.between(0.9, 1.03))
    }

    fn reshaped(&mut self, build: impl FnOnce(&mut Self), reshape: impl Fn(Mesh) -> Mesh) {
        let first = self.parts.len();
        build(self);
        for part in &mut self.parts[first..] {
            part.mesh = reshape(std::mem::take(&mut part.mesh));
        }
    }

    /// Builds with x and z exchanged.
    pub fn crosswise(&mut self, build: impl FnOnce(&mut Self)) {
        self.reshaped(build, |mesh| mesh.reflected(Vec3::zyx));
    }

    /// Builds only on a whole model.
    pub fn close_up(&mut self, build: impl FnOnce(&mut Self)) {
        if self.is_whole {
            build(self);
        }
    }

    /// On a whole model, builds at the back of walls that span `z` what is written for their front.
    pub fn behind(&mut self, z: Span, build: impl FnOnce(&mut Self)) {
        let mirror = |mesh: Mesh| mesh.reflected(|at| at.with_z(-at.z)).moved(Vec3::Z * (z[0] + z[1]));
        self.close_up(|model| model.reshaped(build, mirror));
    }

    /// Builds on the front, and also `behind`.
    pub fn front_and_back(&mut self, z: Span, build: impl Fn(&mut Self)) {
        build(self);
        self.behind(z, build);
    }

    /// Builds as written, and on a whole model also its mirror image across the middle of `x`.
    pub fn left_and_right(&mut self, x: Span, build: impl Fn(&mut Self)) {
        build(self);
        self.crosswise(|model| model.behind(x, |model| model.crosswise(build)));
    }

    /// Builds about the origin, then turns the result and moves it to `at`.
    pub fn placed(&mut self, at: [f32; 3], turn: Quat, build: impl FnOnce(&mut Self)) {
        let transform = Affine3A::from_rotation_translation(turn, at.into());
        self.reshaped(build, |mesh| mesh.transformed(transform));
    }
}
