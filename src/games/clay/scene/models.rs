//! The things that are made of clay. `z` is up.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, FloatExt, Vec2, Vec3, Vec3Swizzles};

use crate::game::slide::scene::{RIM_CELLS, TRAY_DEPTH};
use crate::math::smoothstep;
use crate::shapes::{Mesh, Vertex, superellipse};

/// As in `lump.wgsl`.
const LUMP_HALF_WIDTH: f32 = 0.445;
/// The lump is widest this high, which is low, so that it has a belly.
const BELLY_Z: f32 = 0.15;
const ABOVE_BELLY: f32 = 0.33;
const BELOW_BELLY: f32 = 0.22;
/// Superellipse powers, for its outline from above and from the side.
const OUTLINE_POWER: f32 = 3.3;
const PROFILE_POWER: f32 = 2.75;

fn outline_norm(at: Vec2) -> f32 {
    libm::powf(at.abs().powf(OUTLINE_POWER).element_sum(), OUTLINE_POWER.recip())
}

/// The point of the lump in a direction from the middle of its belly.
fn on_lump(direction: Vec3) -> Vec3 {
    let norm = Vec2::new(outline_norm(direction.xy()), direction.z.abs()).powf(PROFILE_POWER).element_sum();
    let unit = direction / libm::powf(norm, PROFILE_POWER.recip());
    (unit.xy() * LUMP_HALF_WIDTH)
        .extend(BELLY_Z + unit.z * if unit.z > 0.0 { ABOVE_BELLY } else { BELOW_BELLY })
}

/// The height of the lump's top.
pub fn lump_top(at: Vec2) -> f32 {
    let reach = outline_norm(at / LUMP_HALF_WIDTH).min(1.0);
    BELLY_Z + ABOVE_BELLY * libm::powf(1.0 - libm::powf(reach, PROFILE_POWER), PROFILE_POWER.recip())
}

/// A unit sphere's point, with its poles on the x axis.
fn about_x(u: f32, v: f32) -> Vec3 {
    let (ring, latitude) = (Vec2::from_angle(TAU * u), Vec2::from_angle(PI * v - FRAC_PI_2));
    Vec3::new(latitude.y, ring.x * latitude.x, ring.y * latitude.x)
}

/// The lump's mesh. Its rings run round the x axis, so that one end can open into a neck. `Vertex::detail` is
/// the `y` and `z` of the middle ring, at the same angle.
pub fn lump(around: usize) -> Mesh {
    /// Rings crowd toward the corners, where the outline bends most, by this share of their spacing.
    const CROWDING: f32 = 0.42;
    let crowded = |v: f32| v + CROWDING * libm::sinf(2.0 * TAU * v) / (2.0 * TAU);
    let mut mesh = Mesh::surface(around, around * 7 / 20 * 2, |u, v| on_lump(about_x(u, crowded(v))));
    for (index, vertex) in mesh.vertices.iter_mut().enumerate() {
        vertex.detail = on_lump(about_x((index % (around + 1)) as f32 / around as f32, 0.5)).yz();
    }
    without_underside(&mesh)
}

/// Leaves out the triangles that face the table so squarely that no camera sees them.
fn without_underside(mesh: &Mesh) -> Mesh {
    const HIDDEN_NORMAL_Z: f32 = -0.6;
    let triangles = mesh.triangles().map(|triangle| triangle.map(|index| index as usize));
    let is_hidden = |index: &usize| mesh.vertices[*index].normal.z < HIDDEN_NORMAL_Z;
    mesh.with_only(triangles.filter(|triangle| !triangle.iter().all(is_hidden)))
}

/// As much of a unit ball as stands out of the clay. Its rings run round z, so that its outline is round.
pub fn bead(around: usize) -> Mesh {
    const LOWEST_RADIANS: f32 = -0.5;
    Mesh::surface(around, around / 3, |u, v| {
        let latitude = Vec2::from_angle(LOWEST_RADIANS.lerp(FRAC_PI_2, v));
        (Vec2::from_angle(TAU * u) * latitude.x).extend(latitude.y)
    })
}

pub fn ball(segments: usize) -> Mesh {
    Mesh::surface(segments, segments * 2 / 3, about_x)
}

/// A plump star of radius 1.
pub fn star() -> Mesh {
    Mesh::surface(40, 4, |u, v| {
        let from_tip = ((5.0 * u).rem_euclid(1.0) - 0.5).abs() * 2.0;
        let radius = 0.5.lerp(1.0, smoothstep(-0.25, 1.2, from_tip * from_tip) * 1.08);
        let profile = Vec2::from_angle(0.6 * PI * v - 0.1 * PI);
        (Vec2::from_angle(TAU * u + FRAC_PI_2) * radius * profile.x).extend(0.42 * profile.y)
    })
}

/// A crown of radius 1: a flared band with five points, each with a ball on it.
pub fn crown() -> Mesh {
    let rim = |u: f32| 0.62 + 0.75 * (((5.0 * u).rem_euclid(1.0) - 0.5).abs() * 2.0).powi(2).min(0.92);
    let on_band = |u: f32, height: f32, out: f32| {
        (Vec2::from_angle(TAU * u - FRAC_PI_2) * (0.8 + 0.24 * height + out)).extend(height)
    };
    let mut mesh = Mesh::surface(40, 8, |u, v| {
        let section = superellipse(TAU * v - FRAC_PI_2, 3.0).0;
        on_band(u, rim(u) * (0.5 + 0.5 * section.y), 0.15 * section.x)
    });
    for u in (0..5u8).map(|point| f32::from(point) / 5.0) {
        mesh.append(&ball(8).transformed(
            Affine3A::from_translation(on_band(u, rim(u), 0.0)) * Affine3A::from_scale(Vec3::splat(0.23)),
        ));
    }
    mesh
}

/// A slab with a flat top at `z = 0`, and a fat edge that was rolled by hand.
pub fn tray(size: i32, around: usize) -> Mesh {
    const CORNER_RADIUS: f32 = 0.62;
    const EDGE_RADIUS: f32 = 0.17;
    const EDGE_RINGS: usize = 8;
    /// The edge rolls under by this much. No camera sees further round it.
    const LOWEST_RADIANS: f32 = -0.18 * PI;
    /// The top's inner outline has this many points, at this share of its width.
    const TOP_POINTS: f32 = 24.0;
    const TOP_SHARE: f32 = 0.93;
    let core = size as f32 / 2.0 + RIM_CELLS - CORNER_RADIUS;
    let on_edge = |u: f32, v: f32| {
        let direction = Vec2::from_angle(TAU * u);
        let edge = direction / direction.abs().max_element() * (core + CORNER_RADIUS);
        let centre = edge.clamp(Vec2::splat(-core), Vec2::splat(core));
        let outward = (edge - centre).normalize();
        let wander: f32 = [(7.0, 0.022), (12.0, 0.014), (23.0, 0.007)]
            .iter()
            .map(|(waves, size)| size * libm::sinf(waves * (TAU * u + 1.0)))
            .sum();
        let roll = Vec2::from_angle(LOWEST_RADIANS.lerp(FRAC_PI_2, v));
        let at = centre + outward * (CORNER_RADIUS + wander - EDGE_RADIUS * (1.0 - roll.x));
        at.extend((roll.y - 1.0) * TRAY_DEPTH * 0.55)
    };
    let edge = Mesh::surface(around, EDGE_RINGS, on_edge);
    // The top narrows to a few points first. A fan from all of them would be slivers, whose pixels a GPU
    // shades many times over.
    Mesh::patch(around + 1, EDGE_RINGS + 3, |step, ring| match ring.saturating_sub(EDGE_RINGS) {
        0 => edge.vertices[ring * (around + 1) + step],
        1 => {
            let u = (TOP_POINTS * step as f32 / around as f32).round() % TOP_POINTS / TOP_POINTS;
            Vertex::flat(on_edge(u, 1.0).xy() * TOP_SHARE, Vec2::ZERO)
        }
        _ => Vertex::flat(Vec2::ZERO, Vec2::ZERO),
    })
}

/// The table from under the tray's edge to out of sight, with rings close together where the tray's shadow
/// falls. It is made for a tray whose corners have their centres at (±1, ±1). `Vertex::detail` is the nearest
/// point of that square, by which the shader stretches it round any other.
pub fn table_ring() -> Mesh {
    /// As in `table.wgsl`.
    const TRAY_CORNER: f32 = 0.6;
    const FROM_TRAY_CELLS: [f32; 16] =
        [-0.2, -0.08, 0.02, 0.11, 0.2, 0.29, 0.38, 0.47, 0.58, 1.2, 2.0, 3.0, 4.5, 7.0, 12.0, 60.0];
    /// A quarter of the way round is a side and then a corner, each in this many steps.
    const STEPS: usize = 5;
    Mesh::patch(8 * STEPS + 1, FROM_TRAY_CELLS.len(), |around, ring| {
        let quarter = Vec2::from_angle(FRAC_PI_2 * (around / (2 * STEPS)) as f32);
        let progress = (around % (2 * STEPS)) as f32 / STEPS as f32;
        let on_square = Vec2::new(1.0, 2.0 * progress.min(1.0) - 1.0);
        let outward = Vec2::from_angle(FRAC_PI_2 * (progress - 1.0).max(0.0));
        let at = on_square + outward * (TRAY_CORNER + FROM_TRAY_CELLS[ring]);
        Vertex::flat(quarter.rotate(at), quarter.rotate(on_square))
    })
}
