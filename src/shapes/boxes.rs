//! Sheets, rounded boxes and rails.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};

use super::{Mesh, Vertex};

const BOX_ARC_SEGMENTS: usize = 5;
/// How far a rail's normals lean outward across its face, as on a polished edge.
const RAIL_CROWN: f32 = 0.04;

/// A square from -1 to 1 that faces +z, cut into `cuts` by `cuts` tiles.
pub fn sheet(cuts: usize) -> Mesh {
    Mesh::patch(cuts + 1, cuts + 1, |i, j| {
        let at = Vec2::new(i as f32, j as f32) * 2.0 / cuts as f32 - 1.0;
        Vertex::flat(at, at)
    })
}

/// Point `index` of a closed walk round a rounded rectangle, and the outward normal there.
fn rounded_loop(index: usize, arc_segments: usize, half: Vec2, radius: f32) -> (Vec2, Vec2) {
    let (corner, segment) = (index / (arc_segments + 1) % 4, index % (arc_segments + 1));
    let normal = Vec2::from_angle(FRAC_PI_2 * (corner as f32 + segment as f32 / arc_segments as f32));
    let sign = Vec2::from_angle(FRAC_PI_2 * (corner as f32 + 0.5)).signum();
    (sign * (half - radius) + normal * radius, normal)
}

fn loop_points(arc_segments: usize) -> usize {
    4 * (arc_segments + 1) + 1
}

/// A slab about the origin: a rectangle with round corners seen from above, with round edges.
pub fn rounded_box(half: Vec3, corner_radius: f32, edge_radius: f32) -> Mesh {
    bevelled_slab(half, corner_radius, edge_radius, BOX_ARC_SEGMENTS)
}

/// A `rounded_box` whose edges have this many segments. Few will do for an edge that is a pixel or two wide.
pub fn bevelled_slab(half: Vec3, corner_radius: f32, edge_radius: f32, edge_segments: usize) -> Mesh {
    let arc_points = 2 * (edge_segments + 1);
    // Two rows close the top, and two the bottom. They go by way of the corners' centres, since a fan straight
    // to the middle would be mostly slivers, whose pixels a GPU shades many times over.
    Mesh::patch(loop_points(BOX_ARC_SEGMENTS), arc_points + 4, |around, row| {
        let (outline, outward) =
            rounded_loop(around, BOX_ARC_SEGMENTS, Vec2::new(half.x, half.z), corner_radius);
        let arc = row.clamp(2, arc_points + 1) - 2;
        let (edge, tilt) = rounded_loop(arc, edge_segments, Vec2::new(half.y, edge_radius), edge_radius);
        let plan = match row.abs_diff(arc + 2) {
            0 => outline + outward * (edge.y - edge_radius),
            1 => outline.signum() * (Vec2::new(half.x, half.z) - corner_radius.max(edge_radius)),
            _ => Vec2::ZERO,
        };
        let normal = Vec3::new(outward.x * tilt.y, tilt.x, outward.y * tilt.y);
        Vertex { position: Vec3::new(plan.x, edge.x, plan.y), normal, detail: Vec2::ZERO }
    })
}

/// A bar with a rounded rectangular section, swept along a path in the plane `z = 0`. Each point of
/// the path comes with its sideways direction and a scale, which rounds an end off by going to 0.
/// `Vertex::detail` is the place on the section, from -1 to 1 sideways and in depth.
pub fn rounded_rail(path: &[(Vec2, Vec2, f32)], half: Vec2, radius: f32, arc_segments: usize) -> Mesh {
    Mesh::patch(loop_points(arc_segments), path.len(), |around, along| {
        let (centre, sideways, scale) = path[along];
        let (section, outward) = rounded_loop(around, arc_segments, half, radius);
        let section = section - outward * radius * (1.0 - scale);
        let toward_end =
            if along < path.len() / 2 { path[0].0 - path[1].0 } else { centre - path[along - 1].0 };
        let cap = toward_end.normalize_or_zero() * (1.0 - scale * scale).sqrt();
        Vertex {
            position: (centre + sideways * section.x).extend(section.y),
            normal: (sideways * (outward.x * scale + RAIL_CROWN * section.x / half.x) + cap)
                .extend(outward.y * scale),
            detail: section / half,
        }
    })
}
