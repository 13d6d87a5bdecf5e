//! Levels of detail: simplified meshes for a parked car that is about a hundred pixels wide, or less.

use glam::Vec3;

use super::paints::{HOLLOW, RUBBER, SEAM, UNSPRUNG};
use crate::shapes::{Mesh, Vertex};

/// How far outlines may move, in metres. Thin bright things need more care than panels.
const PANEL_TOLERANCE: f32 = 0.036;
const PRINT_TOLERANCE: f32 = 0.026;
const RIM_TOLERANCE: f32 = 0.02;
const HOLLOW_TOLERANCE: f32 = 0.06;
/// Simplified prints no longer follow the body exactly. Moving them this far toward the eye keeps them on
/// top, and does not show.
const PRINT_LIFT_METRES: f32 = 0.06;

fn tolerance(vertex: &Vertex) -> f32 {
    let (paint, _) = vertex.unpacked();
    match paint.tag {
        // A seam is far thinner than a pixel, and is allowed to shrink to nothing.
        _ if paint.colour == SEAM.colour => 1.0,
        0 if paint.colour == HOLLOW.colour => HOLLOW_TOLERANCE,
        UNSPRUNG if paint.colour != RUBBER.colour => RIM_TOLERANCE,
        0 | UNSPRUNG => PANEL_TOLERANCE,
        _ => PRINT_TOLERANCE,
    }
}

pub fn low_detail(culled: &Mesh, toward_eye: Vec3) -> Mesh {
    let mut mesh = culled.simplified(tolerance);
    for vertex in &mut mesh.vertices {
        let (paint, _) = vertex.unpacked();
        if paint.tag != UNSPRUNG {
            vertex.position += toward_eye * PRINT_LIFT_METRES * f32::from(paint.tag).sqrt();
        }
    }
    mesh
}

/// Simplifies the low detail mesh again, for a car drawn at half that size.
pub fn lowest_detail(low_detail: &Mesh) -> Mesh {
    const LOOSER: f32 = 2.4;
    low_detail.simplified(|vertex| LOOSER * tolerance(vertex))
}
