//! What a merge throws off: coins, sparks and a burst of light.

use glam::{Affine3A, Quat, Vec2, Vec3, Vec4, vec2, vec3};

use super::glows::ABOVE_FLOOR_CELLS;
use super::{Painter, rough_srgb};
use crate::game::merge::ParticlePose;
use crate::math::smoothstep;

const COIN_RADIUS_CELLS: f32 = 0.11;
const SPARK_RADIUS_CELLS: f32 = 0.09;
const BURST_LIGHT: Vec3 = vec3(1.0, 0.76, 0.3);
const RING_RADII_CELLS: (f32, f32) = (0.25, 0.85);
/// A burst's scale, and its ring's height over its width on screen.
const GRID_BURST_SHAPE: (f32, f32) = (1.0, 0.8);
const HERO_BURST_SHAPE: (f32, f32) = (0.78, 0.36);
const RAYS_RADIUS_CELLS: f32 = 1.45;
const RAYS_TURN_RADIANS: f32 = 0.7;

impl Painter<'_> {
    pub fn draw_coin(&mut self, coin: ParticlePose) {
        let ParticlePose { at, height_cells, scale, spin_radians, .. } = coin;
        if scale > 0.0 {
            let upright =
                self.layout.facing_camera(self.layout.world(at, height_cells), COIN_RADIUS_CELLS * scale);
            let spin = Quat::from_rotation_z(0.25) * Quat::from_rotation_y(spin_radians);
            self.draw_prop(self.assets.props.coin, upright * Affine3A::from_quat(spin), Vec4::ZERO);
        }
    }

    /// Draws a spark. `zoom` scales both its size and its place, for a close-up.
    pub fn draw_spark(&mut self, spark: ParticlePose, zoom: f32) {
        let (at, height_cells, scale) = (spark.at * zoom, spark.height_cells * zoom, spark.scale * zoom);
        let upright =
            self.layout.facing_camera(self.layout.world(at, height_cells), SPARK_RADIUS_CELLS * scale);
        // The spin comes from the position, so the spark needs no clock.
        let twirl = Affine3A::from_rotation_z(3.0 * (at.x + height_cells));
        self.draw_glow(self.assets.glows.spark, upright * twirl, rough_srgb(spark.rgb).extend(0.7));
    }

    /// A ring that spreads from a merge as `progress` runs from 0 to 1, with rays for a new tier.
    pub fn draw_burst(&mut self, at: Vec2, progress: f32, is_reveal: bool) {
        let left = 1.0 - progress.clamp(0.0, 1.0);
        let spread = 1.0 - left * left * left;
        let centre = self.layout.world(at, 2.0 * ABOVE_FLOOR_CELLS);
        let light = |strength: f32| (BURST_LIGHT * strength).extend(0.25 * strength);
        let (reach, roundness) = if self.layout.is_hero { HERO_BURST_SHAPE } else { GRID_BURST_SHAPE };
        let radius = reach * (RING_RADII_CELLS.0 + (RING_RADII_CELLS.1 - RING_RADII_CELLS.0) * spread);
        let on_floor = self.layout.lying_flat(centre, vec2(1.0, roundness) * radius);
        self.draw_glow(self.assets.glows.halo, on_floor, light(left * left));
        self.draw_glow(self.assets.glows.ring, on_floor, light(smoothstep(0.0, 0.7, left)));
        if is_reveal {
            // The rays lie on the floor, so that cars stand in front of them.
            let behind =
                self.layout.lying_flat(centre, Vec2::splat(reach * RAYS_RADIUS_CELLS * (0.3 + 0.7 * spread)));
            let turned = behind * Affine3A::from_rotation_z(RAYS_TURN_RADIANS * progress);
            self.draw_glow(self.assets.glows.rays, turned, light(0.7 * smoothstep(0.0, 0.5, left)));
        }
    }
}
