//! Meshes made in code.

pub mod alphabet;
mod boxes;
pub mod cell;
mod culling;
mod inflate;
mod mesh;
mod occlusion;
pub mod outline;
mod painted_mesh;
mod simplify;
pub mod solids;
mod stencil;
mod strokes;

use glam::Vec2;

pub use boxes::{bevelled_slab, rounded_box, rounded_rail, sheet};
pub use inflate::inflate;
pub use mesh::{Mesh, Vertex};
pub use painted_mesh::{Paint, PaintedMesh};
pub use stencil::Stencil;

/// A point on the unit superellipse in the direction `angle`, and the gradient of its norm there.
pub fn superellipse(angle: f32, power: f32) -> (Vec2, Vec2) {
    let direction = Vec2::from_angle(angle).map(|c| if c.abs() < 1e-6 { 0.0 } else { c });
    let point = direction / direction.abs().powf(power).element_sum().powf(power.recip());
    (point, point.abs().powf(power - 1.0) * point.signum())
}
