//! Level badges and floating gains, which share a strip of distance fields: 0 to 15, and a plus.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, UVec2, Vec2, Vec3, Vec4, vec2, vec4};

use super::{CarPose, NAMES, Painter};
use crate::math::{matrix_rows, srgb};
use crate::render::Scene;
use crate::shapes::alphabet::{Glyph, lay_out};

const PLUS_SLOT: u32 = 16;
const SLOT_PX: u32 = 32;
/// The largest distance that the field holds, in half widths of a slot, as in `numeral.wgsl`.
const FIELD_REACH: f32 = 0.5;
const FIGURE_HEIGHTS: [f32; 2] = [0.92, 0.8];
const GAIN_ADVANCE: f32 = 0.96;
const GAIN_COLOUR: u32 = 0xffcf2e;
/// Each size is a part that shrinks with the bays and a part that does not, so that numerals stay readable.
const BADGE_RADIUS_CELLS: (f32, f32) = (0.06, 0.095);
const GAIN_SIZE_CELLS: (f32, f32) = (0.058, 0.136);
/// A badge's depth bias. It shows over its own car, and under one that is carried across it.
const BADGE_PULL_CELLS: f32 = 0.55;
/// The rims of the badges, three levels to each: bronze, steel, blue, violet and gold.
const BADGE_COLOURS: [u32; 5] = [0xc4875a, 0xb4c0d0, 0x4db2ff, 0xc685ff, 0xffcf2e];
const STAR_COLOUR: u32 = 0xffcf2e;
/// A star's points reach beyond its radius, so it is drawn a little smaller than a round badge.
const STAR_SCALE: f32 = 0.88;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct NumeralInstance {
    rows: [Vec4; 3],
    colour_opacity: Vec4,
    slot_is_badge_pull_is_star: Vec4,
}

pub fn add_texture(scene: &mut Scene) {
    let texts = (0..PLUS_SLOT).map(|number| number.to_string()).chain(["+".to_owned()]);
    let glyphs =
        |text: String| lay_out(&text, 0.42).into_iter().map(|(figure, x)| (Glyph::new(figure), x)).collect();
    let slots: Vec<Vec<(Glyph, f32)>> = texts.map(glyphs).collect();
    scene.bake_texture(UVec2::new(SLOT_PX * slots.len() as u32, SLOT_PX), move |texel| {
        let figures = &slots[(texel.x / SLOT_PX) as usize];
        let height = FIGURE_HEIGHTS[figures.len() - 1];
        let at =
            (((texel % SLOT_PX).as_vec2() + 0.5) * 2.0 / SLOT_PX as f32 - 1.0) * vec2(1.0, -1.0) / height;
        let distances = figures.iter().map(|(glyph, x)| glyph.distance(at - Vec2::X * x, 0.0) * height);
        Vec4::splat(distances.fold(FIELD_REACH, f32::min) / FIELD_REACH)
    });
}

impl Painter<'_> {
    pub(super) fn badge_radius(&self, car_scale: f32) -> f32 {
        let shown = (car_scale / self.layout.preview_scale()).min(1.0);
        BADGE_RADIUS_CELLS.0 * car_scale + BADGE_RADIUS_CELLS.1 * self.layout.unit() * shown
    }

    /// Draws a car's level, on a star if it is a limited edition.
    pub(super) fn draw_badge(&mut self, car: &CarPose, world: Vec3, radius: f32, opacity: f32) {
        let (level, is_star) = (car.level.clamp(1, 15), car.model_index() >= NAMES.len());
        let colour = if is_star { STAR_COLOUR } else { BADGE_COLOURS[usize::from(level - 1) / 3] };
        let instance = NumeralInstance {
            rows: matrix_rows(
                self.layout.facing_camera(world, radius * if is_star { STAR_SCALE } else { 1.0 }),
            ),
            colour_opacity: srgb(colour).extend(opacity),
            slot_is_badge_pull_is_star: vec4(level.into(), 1.0, BADGE_PULL_CELLS, is_star.into()),
        };
        self.scene.draw(self.assets.numeral, self.assets.quad, &instance);
    }

    /// Draws a gold "+640" over everything else, kept within the width of the grid.
    pub fn draw_gain(&mut self, (at, coins, opacity): (Vec3, u64, f32)) {
        let digits = coins.checked_ilog10().unwrap_or(0) + 1;
        let size = GAIN_SIZE_CELLS.0 + GAIN_SIZE_CELLS.1 * self.layout.unit();
        let room = (self.layout.side / 2.0 - size * GAIN_ADVANCE * (digits + 1) as f32 / 2.0).max(0.0);
        let world = self.layout.world(at.truncate(), at.z);
        let line = self.layout.facing_camera(world.with_x(world.x.clamp(-room, room)), size);
        for place in 0..=digits {
            let slot = if place == 0 { PLUS_SLOT } else { (coins / 10u64.pow(digits - place) % 10) as u32 };
            let x = (place as f32 - digits as f32 / 2.0) * GAIN_ADVANCE;
            let instance = NumeralInstance {
                rows: matrix_rows(line * Affine3A::from_translation(Vec3::X * x)),
                colour_opacity: srgb(GAIN_COLOUR).extend(opacity.clamp(0.0, 1.0)),
                slot_is_badge_pull_is_star: vec4(
                    slot as f32,
                    0.0,
                    self.layout.camera.eye.length() / 2.0,
                    0.0,
                ),
            };
            self.scene.draw(self.assets.numeral, self.assets.quad, &instance);
        }
    }
}
