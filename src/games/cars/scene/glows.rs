//! The soft shapes of `glow.wgsl`. `Vertex::detail` is how much a vertex covers and how white it is.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3, Vec4, vec2, vec3};

use super::Painter;
use crate::math::matrix_rows;
use crate::render::{MeshId, Scene};
use crate::shapes::{Mesh, Vertex, superellipse};

/// The gap between the platform, its bays and the glows on them, which prevents z-fighting.
pub const ABOVE_FLOOR_CELLS: f32 = 0.006;
const SHADOW_COLOUR: Vec3 = vec3(0.01, 0.012, 0.03);

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GlowInstance {
    rows: [Vec4; 3],
    colour: Vec4,
}

/// The glow meshes, in drawing order. Each lies in the plane `z = 0`, with a radius of about 1.
pub struct Glows {
    pub card: MeshId,
    shadow: MeshId,
    pub platform_shadow: MeshId,
    pub rim: MeshId,
    pub halo: MeshId,
    pub rays: MeshId,
    pub ring: MeshId,
    pub spark: MeshId,
    pub card_frame: MeshId,
}

/// Rings of `(radius, cover, whiteness)` that all have the shape of `outline`, a function of angle.
fn rings(sides: usize, stops: &[(f32, f32, f32)], outline: impl Fn(f32) -> Vec2) -> Mesh {
    Mesh::patch(sides + 1, stops.len(), |side, stop| {
        let (radius, cover, whiteness) = stops[stop];
        let at = outline(TAU * (side % sides) as f32 / sides as f32) * radius;
        Vertex::flat(at, vec2(cover, whiteness))
    })
}

/// A square with round corners. Its points crowd into the corners, where they are needed.
fn rounded_square(corner: f32) -> impl Fn(f32) -> Vec2 + Copy {
    move |angle| {
        let way = Vec2::from_angle(angle + 0.01);
        way.signum() * (1.0 - corner) + way * corner
    }
}

fn rays() -> Mesh {
    const RAYS: usize = 12;
    let mut mesh = Mesh::default();
    for ray in 0..RAYS {
        let length = if ray % 2 == 0 { 1.0 } else { 0.72 };
        mesh.add_patch(3, 3, |across, along| {
            let angle = TAU * (ray as f32 + 0.36 * (across as f32 - 1.0)) / RAYS as f32;
            let (reach, cover) = [(0.0, 1.0), (0.5, 0.9), (1.0, 0.0)][along];
            let cover = if across == 1 || along == 0 { cover } else { 0.25 * cover };
            Vertex::flat(Vec2::from_angle(angle) * reach * length, vec2(cover, 0.7 - 0.7 * reach))
        });
    }
    mesh
}

impl Glows {
    pub fn new(scene: &mut Scene) -> Self {
        let car_outline = |angle: f32| superellipse(angle + TAU / 24.0, 5.0).0;
        let star = |angle: f32| Vec2::from_angle(angle) * (0.3 + 0.7 * libm::cosf(2.0 * angle).powi(2));
        let ring = [(0.62, 0.0, 0.0), (0.92, 0.7, 0.1), (0.97, 1.0, 0.8), (1.0, 1.0, 0.6), (1.06, 0.0, 0.0)];
        let rim = [
            (0.975, 0.0, 0.0),
            (0.996, 0.65, 0.0),
            (0.998, 1.0, 0.5),
            (1.003, 1.0, 0.5),
            (1.005, 0.65, 0.0),
            (1.04, 0.0, 0.0),
        ];
        let frame =
            [(0.8, 0.0, 0.0), (0.945, 0.5, 0.0), (0.955, 1.0, 0.2), (1.0, 1.0, 0.2), (1.012, 0.0, 0.0)];
        let (platform_outline, card_outline) = (rounded_square(0.06), rounded_square(0.2));
        let mut add = |mesh| scene.add_mesh(mesh);
        Self {
            card: add(rings(48, &[(0.0, 0.8, 0.0), (1.0, 1.0, 0.0)], card_outline)),
            shadow: add(rings(12, &[(0.0, 1.0, 0.0), (0.95, 1.0, 0.0), (1.26, 0.0, 0.0)], car_outline)),
            platform_shadow: add(rings(24, &[(0.97, 1.0, 0.0), (1.1, 0.0, 0.0)], platform_outline)),
            rim: add(rings(32, &rim, platform_outline)),
            halo: add(rings(20, &[(0.0, 1.0, 0.5), (0.4, 0.75, 0.1), (1.0, 0.0, 0.0)], Vec2::from_angle)),
            rays: add(rays()),
            ring: add(rings(40, &ring, Vec2::from_angle)),
            spark: add(rings(8, &[(0.0, 1.0, 0.9), (0.55, 1.0, 0.1), (1.0, 0.8, 0.0)], star)),
            card_frame: add(rings(48, &frame, card_outline)),
        }
    }
}

impl Painter<'_> {
    /// Draws a glow mesh. `colour` is sRGB and premultiplied.
    pub(super) fn draw_glow(&mut self, mesh: MeshId, transform: Affine3A, colour: Vec4) {
        self.scene.draw(self.assets.glow, mesh, &GlowInstance { rows: matrix_rows(transform), colour });
    }

    /// Shades the floor under a model whose footprint has this half size, in its own `x` and `z`.
    pub(super) fn draw_shadow(&mut self, model: Affine3A, half_size: Vec2, opacity: f32) {
        let footprint = model * Affine3A::from_scale(vec3(half_size.x, 1.0, half_size.y));
        let centre = footprint.translation.with_y(ABOVE_FLOOR_CELLS);
        let flat = Affine3A::from_cols(footprint.x_axis, -footprint.z_axis, Vec3::Y.into(), centre);
        self.draw_glow(self.assets.glows.shadow, flat, SHADOW_COLOUR.extend(1.0) * opacity);
    }
}
