//! The shape that a droplet takes in each part of its life.

use glam::{FloatExt, Vec2};

use super::{Droplet, HANG_SECONDS, Liquid, State};
use crate::math::smoothstep;

/// A droplet as it is drawn: a head, and a tail that narrows to a neck.
pub struct DropletShape {
    pub radius_cells: f32,
    /// The head's size along the tail and across it, in radii.
    pub stretch: Vec2,
    pub tail_cells: Vec2,
    /// The tail's radius at its middle, and at its end.
    pub neck_cells: f32,
    pub tail_end_cells: f32,
    /// How flat it lies on the glass, from 0 to 1.
    pub splat: f32,
}

impl Droplet {
    pub fn shape(&self, blend: f32) -> DropletShape {
        const SHED_SECONDS: f32 = 0.3;
        const FADE_SECONDS: f32 = 0.3;
        const SPLAT_SECONDS: f32 = 0.06;
        const POOL_SECONDS: f32 = 0.16;
        const GLASS_SPREAD: f32 = 1.2;
        const POOL_STRETCH: Vec2 = Vec2::new(0.72, 3.1);
        const JIGGLE: f32 = 0.16;
        const JIGGLE_RADIANS_PER_SECOND: f32 = 32.0;
        /// In radii of the head: a string as it starts and as it snaps, a free tail, a trail, and either's end.
        const STRAND_RADII: (f32, f32) = (0.8, 0.22);
        const TAIL_RADII: f32 = 0.42;
        const TRAIL_RADII: f32 = 0.32;
        const TRAIL_END_RADII: f32 = 0.23;

        let Liquid { state, seconds_in_state, age_seconds, tail_cells, strand, shed_cells, wiped, .. } =
            self.kind;
        // Shrinking as it fades keeps a droplet looking wet to the end.
        let presence = (smoothstep(0.0, FADE_SECONDS, self.seconds_left).sqrt() * (1.0 - wiped)).max(0.01);
        let settled = |seconds: f32| 2.0 * smoothstep(-seconds, seconds, seconds_in_state) - 1.0;
        let splat = if state == State::OnGlass { settled(SPLAT_SECONDS) } else { 0.0 };
        let full_cells = self.radius_cells + shed_cells * smoothstep(SHED_SECONDS, 0.0, age_seconds);
        let radius_cells = full_cells * presence * 1.0.lerp(GLASS_SPREAD, splat);
        let tail_cells = tail_cells[0].lerp(tail_cells[1], blend) * presence;
        let (stretch, neck_radii, end_radii) = match (state, strand) {
            (State::OnFloor, _) => {
                (Vec2::ONE.lerp(POOL_STRETCH, settled(POOL_SECONDS)), TRAIL_RADII, TRAIL_END_RADII)
            }
            (State::OnGlass, _) => {
                let sag = 1.0.lerp(1.15, smoothstep(0.0, HANG_SECONDS.1, seconds_in_state));
                (Vec2::new(sag, sag.recip()), TRAIL_RADII, TRAIL_END_RADII)
            }
            (_, Some(strand)) => {
                let drawn = tail_cells.length() / strand.snaps_at_cells;
                let long = 1.0 + 0.25 * drawn;
                (
                    Vec2::new(long, long.recip()),
                    STRAND_RADII.0.lerp(STRAND_RADII.1, drawn.sqrt()),
                    STRAND_RADII.0,
                )
            }
            (_, None) => {
                let long =
                    1.0 + JIGGLE * libm::sinf(age_seconds * JIGGLE_RADIANS_PER_SECOND * (0.7 + self.seed));
                (Vec2::new(long, long.recip()), TAIL_RADII, TRAIL_END_RADII)
            }
        };
        let [neck_cells, tail_end_cells] = [neck_radii, end_radii].map(|radii| radii * radius_cells);
        DropletShape { radius_cells, stretch, tail_cells, neck_cells, tail_end_cells, splat }
    }
}
