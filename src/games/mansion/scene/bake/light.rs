//! How much of the sun and the sky reaches a point of a model.

use std::array;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::depth_map::DepthMap;
use super::lamplight::Lamplight;
use crate::games::mansion::scene::builder::Part;
use crate::games::mansion::scene::layout::TOWARD_CAMERA;
use crate::math::GOLDEN_ANGLE_RADIANS;

/// Above the top left of the screen.
pub const TOWARD_SUN: Vec3 = Vec3::new(-0.47, 0.73, 0.496);
const DEPTH_TEXELS_PER_LIGHT_TEXEL: f32 = 1.5;
/// Neighbouring texels take turns with this many sets of taps, and a blur then pools them.
const TAP_SETS: usize = 4;
const SUN_TAPS: usize = 2;
const SKY_TAPS: usize = 5;
const PENUMBRA_TEXELS: f32 = 0.9;
const SUN_BIAS_TEXELS: f32 = 0.9;
const SKY_REACH_TILES: f32 = 0.2;
/// Things lower than this over a surface's horizon hide no sky, which forgives coarse depths.
const HORIZON_SINE: f32 = 0.15;
const OCCLUSION_STRENGTH: f32 = 2.3;

/// A point on a part's surface.
#[derive(Clone, Copy)]
pub struct SurfacePoint {
    pub position: Vec3,
    pub normal: Vec3,
}

pub struct Lighting {
    pub from_camera: DepthMap,
    from_sun: DepthMap,
    pub lamplight: Lamplight,
    texel_tiles: f32,
    sun_taps: [[Vec2; SUN_TAPS]; TAP_SETS],
    sky_taps: [[Vec2; SKY_TAPS]; TAP_SETS],
}

/// Interleaved arms of a spiral that crowds toward its middle.
fn spiral<const TAPS: usize>(radius: f32) -> [[Vec2; TAPS]; TAP_SETS] {
    let point =
        |n: f32| Vec2::from_angle(n * GOLDEN_ANGLE_RADIANS) * (n + 2.0) / (TAPS * TAP_SETS + 1) as f32;
    array::from_fn(|set| array::from_fn(|tap| point((set * TAPS + tap) as f32) * radius))
}

impl Lighting {
    pub fn new(parts: &[Part], texels_per_tile: f32) -> Self {
        let map = |toward| DepthMap::new(parts, toward, texels_per_tile * DEPTH_TEXELS_PER_LIGHT_TEXEL);
        Self {
            from_camera: map(TOWARD_CAMERA),
            from_sun: map(TOWARD_SUN),
            lamplight: Lamplight::new(parts),
            texel_tiles: texels_per_tile.recip(),
            sun_taps: spiral(PENUMBRA_TEXELS / texels_per_tile),
            sky_taps: spiral(SKY_REACH_TILES),
        }
    }

    /// The shares of sun and sky that reach a point on this part.
    pub fn at(&self, point: SurfacePoint, part: u16, tap_set: usize) -> Vec2 {
        Vec2::new(self.sun(point, part, tap_set), self.sky(point, tap_set))
    }

    /// The share of sun that reaches a point. A part never shadows itself, which avoids shadow acne: the
    /// shader darkens its far side instead.
    fn sun(&self, point: SurfacePoint, part: u16, tap_set: usize) -> f32 {
        let bias = SUN_BIAS_TEXELS * self.texel_tiles;
        let at = self.from_sun.picture_from_world * (point.position + point.normal * bias * 0.5);
        let is_lit = |tap: &&Vec2| {
            let hit = self.from_sun.hit(at.xy() + **tap);
            hit.part == part || hit.nearness < at.z + bias
        };
        self.sun_taps[tap_set].iter().filter(is_lit).count() as f32 / SUN_TAPS as f32
    }

    /// Screen-space occlusion, which can be baked because the camera never turns.
    fn sky(&self, point: SurfacePoint, tap_set: usize) -> f32 {
        let turn = &self.from_camera.picture_from_world;
        let (at, normal) = (*turn * point.position, *turn * point.normal);
        let mut hidden = 0.0;
        for &tap in &self.sky_taps[tap_set] {
            let toward = tap.extend(self.from_camera.hit(at.xy() + tap).nearness - at.z);
            let closeness = 1.0 - toward.length_squared() / (3.0 * SKY_REACH_TILES * SKY_REACH_TILES);
            if closeness > 0.0 {
                let sine = toward.dot(normal) / (toward.length() + self.texel_tiles * 0.5);
                hidden += (sine - HORIZON_SINE).max(0.0) * closeness;
            }
        }
        1.0 - OCCLUSION_STRENGTH * hidden / SKY_TAPS as f32
    }
}
