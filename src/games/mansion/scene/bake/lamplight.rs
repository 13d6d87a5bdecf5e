//! The light that lit windows and lanterns spill on what is near them, which shows at night.

use glam::Vec3;

use super::light::SurfacePoint;
use crate::games::mansion::scene::builder::Part;
use crate::games::mansion::scene::builder::finish::Surface;
use crate::math::bounds_3d;
use crate::shapes::Mesh;

/// A lamp reaches this far, and further by this share of its own diagonal.
const LEAST_REACH_TILES: f32 = 0.13;
const REACH_PER_DIAGONAL: f32 = 0.55;
/// What a surface gets from a lamp that is edge on to it, as a wall is to its own window.
const EDGE_ON_SHARE: f32 = 0.5;

#[derive(Clone, Copy)]
struct Lamp {
    middle: Vec3,
    reach_tiles: f32,
}

pub struct Lamplight(Vec<Lamp>);

impl Lamplight {
    pub fn new(parts: &[Part]) -> Self {
        let lamp = |part: &Part| {
            let [low, high] = bounds_3d(part.mesh.positions());
            let reach_tiles = LEAST_REACH_TILES + REACH_PER_DIAGONAL * low.distance(high);
            Lamp { middle: low.midpoint(high), reach_tiles }
        };
        Self(parts.iter().filter(|part| part.finish.surface == Surface::Lit).map(lamp).collect())
    }

    /// Only the lamps that reach a mesh, so that its texels need not ask the rest.
    pub fn near(&self, mesh: &Mesh) -> Self {
        let [low, high] = bounds_3d(mesh.positions());
        let reaches = |lamp: &Lamp| lamp.middle.clamp(low, high).distance(lamp.middle) < lamp.reach_tiles;
        Self(self.0.iter().copied().filter(reaches).collect())
    }

    /// From 0 to 1.
    pub fn at(&self, point: SurfacePoint) -> f32 {
        let from = |lamp: &Lamp| {
            let toward = lamp.middle - point.position;
            let nearness = 1.0 - toward.length_squared() / (lamp.reach_tiles * lamp.reach_tiles);
            if nearness <= 0.0 {
                return 0.0;
            }
            nearness * nearness * (EDGE_ON_SHARE + toward.normalize_or_zero().dot(point.normal)).max(0.0)
        };
        let sum: f32 = self.0.iter().map(from).sum();
        sum / (1.0 + sum)
    }
}
