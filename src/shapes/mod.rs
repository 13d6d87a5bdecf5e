//! Meshes made in code.

pub mod alphabet;
mod boxes;
pub mod cell;
mod inflate;
mod mesh;

pub use boxes::{rounded_box, rounded_rail, sheet};
pub use inflate::inflate;
pub use mesh::{Mesh, Vertex};
