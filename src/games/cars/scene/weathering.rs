//! The repeating noise from which `car.wgsl` ages paint: blotches, grain, and the slopes of dents.

use glam::{IVec2, UVec2, Vec2, vec4};

use crate::render::Scene;

const SIDE_PX: u32 = 192;
/// Lattice cells across the texture, and the weight of each octave.
const BLOTCH_OCTAVES: [(i32, f32); 3] = [(6, 0.5), (13, 0.27), (29, 0.14)];
const GRAIN_CELLS: i32 = 70;
const DENT_CELLS: i32 = 11;

fn hash(cell: IVec2, seed: i32) -> f32 {
    let mixed = (cell.x + 157 * cell.y + 7919 * seed).cast_unsigned().wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65535.0
}

/// Value noise in `0..1` that repeats when `at` grows by 1, and its slope.
fn noise(at: Vec2, cells: i32) -> (f32, Vec2) {
    let (cell, within) = ((at * cells as f32).as_ivec2(), (at * cells as f32).fract());
    let [a, b, c, d] =
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|corner| hash((cell + corner) % cells, cells));
    let eased = within * within * (3.0 - 2.0 * within);
    let twist = a - b - c + d;
    let rise = Vec2::new(b - a + twist * eased.y, c - a + twist * eased.x);
    (a + (b - a) * eased.x + rise.y * eased.y, rise * 6.0 * within * (1.0 - within))
}

pub fn add_texture(scene: &mut Scene) {
    scene.bake_texture(UVec2::splat(SIDE_PX), |texel| {
        let at = texel.as_vec2() / SIDE_PX as f32;
        let (grain, _) = noise(at, GRAIN_CELLS);
        let blotches: f32 = BLOTCH_OCTAVES.iter().map(|&(cells, weight)| noise(at, cells).0 * weight).sum();
        // Only the hollows of the noise are dented, so that smooth metal lies between them.
        let (height, slope) = noise(at, DENT_CELLS);
        let dent = (slope * (2.0 - 3.0 * height).clamp(0.0, 1.0) * 0.45)
            .clamp(Vec2::splat(-0.5), Vec2::splat(0.5))
            + 0.5;
        vec4(blotches + 0.09 * grain, grain, dent.x, dent.y)
    });
}
