//! Ambient occlusion for the exhibits, as a volume: how much sky reaches each cell from each of four sides. It is
//! read at every pixel, so a wall needs no more vertices than its corners.
//!
//! The map has a row of slices for each exhibit, from the turntable up. `exhibit.wgsl` has the same sizes.

use std::array;

use glam::{Vec2, Vec3, Vec4, vec2, vec3};

use super::showpiece::showpiece;
use crate::games::mansion::scene::models::ITEMS;
use crate::render::{Scene, Texture};
use crate::shapes::Mesh;

const SIDE: usize = 48;
const SLICES: usize = 32;
/// In radii of the turntable.
const CELL: Vec3 = vec3(0.036, 0.045, 0.036);
const SAMPLES_PER_CELL_FACE: f32 = 8.0;
/// The R2 sequence, which spreads any number of samples evenly.
const SAMPLE_STEP: Vec2 = vec2(0.754_877_7, 0.569_840_3);
/// Where in the slice above light comes from, as cells toward its side and across that, and its share.
const SPREAD: [(isize, isize, f32); 5] = [(0, 0, 0.25), (1, -1, 0.2), (1, 1, 0.2), (1, 0, 0.1), (2, 0, 0.25)];
/// Each slice is worked on inside a border of open sky, as wide as the spread.
const BORDER: usize = 2;
const ROW: usize = SIDE + 2 * BORDER;

pub fn add_map(scene: &mut Scene) {
    let volumes: [_; ITEMS.len()] =
        array::from_fn(|index| scene.defer(move || volume(&showpiece(index).mesh)));
    let texels = move || volumes.each_ref().map(|volume| &volume[..]).concat();
    scene.add_texture(move || Texture::flat((SIDE * SLICES) as u32, texels()));
}

pub(super) fn texel_index([x, y, z]: [usize; 3]) -> usize {
    (z * SLICES + y) * SIDE + x
}

/// The area of surface in each cell, in faces of a cell.
fn cover(mesh: &Mesh) -> Vec<f32> {
    let (mut cover, half) = (vec![0.0; SIDE * SIDE * SLICES], SIDE as f32 / 2.0);
    let counts = vec3(SIDE as f32, SLICES as f32, SIDE as f32);
    for triangle in mesh.triangles() {
        let [a, b, c] =
            triangle.map(|index| mesh.vertices[index as usize].position / CELL + vec3(half, 0.0, half));
        let area = (b - a).cross(c - a).length() / 2.0;
        let (samples, mut shares) = ((area * SAMPLES_PER_CELL_FACE) as u32 + 1, Vec2::splat(0.5));
        for _ in 0..samples {
            shares += SAMPLE_STEP;
            shares -= Vec2::from(shares.cmpge(Vec2::ONE));
            let inside = if shares.element_sum() > 1.0 { 1.0 - shares } else { shares };
            let at = a + (b - a) * inside.x + (c - a) * inside.y;
            if at.cmpgt(Vec3::ZERO).all() && at.cmplt(counts).all() {
                cover[texel_index(at.as_usizevec3().into())] += area / samples as f32;
            }
        }
    }
    cover
}

/// Lets light fall slice by slice from +x, -x, +z and -z. A cell holds what arrives, before it blocks any.
pub(super) fn volume(mesh: &Mesh) -> Vec<[u8; 4]> {
    let cover = cover(mesh);
    let mut texels = vec![[0; 4]; cover.len()];
    let [mut above, mut here] = [(); 2].map(|()| vec![Vec4::ONE; ROW * ROW]);
    for y in (0..SLICES).rev() {
        for (x, z) in (0..SIDE).flat_map(|z| (0..SIDE).map(move |x| (x, z))) {
            let (place, mut light) = ((z + BORDER) * ROW + x + BORDER, Vec4::ZERO);
            for (toward, across, share) in SPREAD {
                let from = |x: isize, z: isize| above[place.wrapping_add_signed(z * ROW as isize + x)];
                let [east, west] = [from(toward, across).x, from(-toward, across).y];
                light += share * Vec4::new(east, west, from(across, toward).z, from(across, -toward).w);
            }
            let index = texel_index([x, y, z]);
            texels[index] = (light * 255.0 + 0.5).as_u8vec4().into();
            here[place] = light * (1.0 - cover[index]).max(0.0);
        }
        std::mem::swap(&mut above, &mut here);
    }
    texels
}
