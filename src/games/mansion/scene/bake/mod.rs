//! Turns a model into what is drawn. The camera and the sun never move, so faces that cannot be seen
//! are dropped, and soft shadows and occlusion go into a light map.
//!
//! A baked `Vertex` is packed as `model.wgsl` expects. Its `normal` holds its place in the light map
//! and then the normal as three bytes. Its `detail` holds the colour, and then a byte each for the
//! surface, the height within its part, and the way that its pattern runs.

mod atlas;
mod chart;
mod depth_map;
mod lamplight;
mod light;
mod silhouette;

use std::array;
use std::f32::consts::{FRAC_PI_4, SQRT_2};

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

pub use atlas::Atlas;
use chart::Chart;
pub use depth_map::picture_from_world;
use lamplight::Lamplight;
use light::Lighting;
pub use light::TOWARD_SUN;
pub use silhouette::Silhouette;

use super::builder::{Model, Part};
use super::layout::TOWARD_CAMERA;
use crate::math::bounds_3d;
use crate::shapes::solids::polygon;
use crate::shapes::{Mesh, Vertex};

/// A shadow on the ground is softer than one on the model, so it needs fewer texels.
const SHADOW_DETAIL: f32 = 0.42;
const SHADOW_MARGIN_TILES: f32 = 0.13;
/// A view from not quite straight above, since an exact one would have no defined right-hand axis.
const FROM_ABOVE: Vec3 = vec3(0.0, 1.0, 1e-4);
/// A part is fine if its triangles are on average smaller than this, and it is small itself.
const FINE_TRIANGLE_TILES2: f32 = 0.0016;
const FINE_PART_TILES2: f32 = 0.03;
const EDGE_ON_COSINE: f32 = 0.01;

pub struct Baked {
    pub mesh: Mesh,
    /// The same without its fine parts, for when it is drawn small.
    pub plain: Mesh,
    /// A patch of ground whose light is the model's shadow.
    pub shadow: Mesh,
    pub silhouette: Silhouette,
    pub height_tiles: f32,
}

pub fn bake(model: &Model, texels_per_tile: f32, atlas: &mut Atlas) -> Baked {
    let lighting = Lighting::new(&model.parts, texels_per_tile);
    let (mut mesh, mut plain) = (Mesh::default(), Mesh::default());
    // Details are added after what they stand on, so this order lets the depth test skip the most.
    for (number, part) in model.parts.iter().enumerate().rev() {
        let visible = bake_part(part, number as u16, &lighting, texels_per_tile, atlas);
        mesh.append(&visible);
        if !is_fine(&visible) {
            plain.append(&visible);
        }
    }
    Baked {
        mesh,
        plain,
        shadow: shadow(model, &lighting, texels_per_tile * SHADOW_DETAIL, atlas),
        silhouette: Silhouette::new(&lighting.from_camera),
        height_tiles: model.positions().map(|at| at.y).fold(0.0, f32::max),
    }
}

fn is_fine(mesh: &Mesh) -> bool {
    let area: f32 = mesh.triangles().map(|each| mesh.area_normal(each).dot(TOWARD_CAMERA) / 2.0).sum();
    area < FINE_PART_TILES2.min(FINE_TRIANGLE_TILES2 * mesh.triangles().count() as f32)
}

fn packed(bytes: [u8; 3]) -> f32 {
    u32::from_le_bytes([bytes[0], bytes[1], bytes[2], 0]) as f32
}

/// The triangles of a part that the camera sees, with their vertices packed.
fn bake_part(part: &Part, number: u16, lighting: &Lighting, density: f32, atlas: &mut Atlas) -> Mesh {
    let Part { mesh, finish } = part;
    let mut chart = Chart::new(mesh, lighting.from_camera.picture_from_world, density);
    let faces_camera = |&each: &_| mesh.area_normal(each).normalize().dot(TOWARD_CAMERA) > EDGE_ON_COSINE;
    let visible: Vec<_> =
        mesh.triangles().filter(faces_camera).filter(|&each| chart.cover(mesh, each, lighting)).collect();
    if visible.is_empty() {
        return Mesh::default();
    }
    let corner = atlas.add(chart.size, &chart.lit(lighting, &lighting.lamplight.near(mesh), number));
    let ([low, high], pattern_axis) = (bounds_3d(mesh.positions()), part.pattern_axis());
    let mut baked = mesh.clone();
    for (Vertex { position, normal, detail }, place) in baked.vertices.iter_mut().zip(chart.places) {
        let rise = (position.y - low.y) / (high.y - low.y).max(1e-6);
        let look = packed([finish.surface as u8, (rise * 255.0) as u8, pattern_axis as u8]);
        *normal = (corner + place).extend(packed(normal.to_array().map(|axis| (axis * 127.0 + 127.5) as u8)));
        *detail = Vec2::new(finish.colour as f32, look);
    }
    baked.with_only(visible.into_iter().map(|triangle| triangle.map(|index| index as usize)))
}

/// Bakes the ground shadow onto a tight octagon, since blended pixels are costly. Its `detail` is its place
/// in the light map.
fn shadow(model: &Model, lighting: &Lighting, density: f32, atlas: &mut Atlas) -> Mesh {
    let reached = model.positions().flat_map(|at| [at.xz(), (at - TOWARD_SUN * at.y / TOWARD_SUN.y).xz()]);
    let ways: [Vec2; 8] = array::from_fn(|side| Vec2::from_angle(FRAC_PI_4 * side as f32));
    let mut reaches = [f32::MIN; 8];
    for at in reached {
        for (reach, way) in reaches.iter_mut().zip(ways) {
            *reach = reach.max(way.dot(at) + SHADOW_MARGIN_TILES);
        }
    }
    let corners: [Vec3; 8] = array::from_fn(|side| {
        let at =
            ways[side].rotate(Vec2::new(reaches[side], SQRT_2 * reaches[(side + 1) % 8] - reaches[side]));
        vec3(at.x, 0.0, at.y)
    });
    let mut mesh = polygon(&corners, Vec3::Y);
    let mut chart = Chart::new(&mesh, picture_from_world(FROM_ABOVE), density);
    for triangle in mesh.triangles() {
        chart.cover(&mesh, triangle, lighting);
    }
    let corner = atlas.add(chart.size, &chart.lit(lighting, &Lamplight::new(&[]), model.parts.len() as u16));
    for (vertex, place) in mesh.vertices.iter_mut().zip(&chart.places) {
        vertex.detail = corner + place;
    }
    mesh
}
