//! The `Scene` that games fill, and the wgpu passes that draw it.

mod camera;
mod gpu;
mod materials;
mod post;
mod renderer;
mod scene;
mod targets;

pub use camera::{Camera, Lens, Orbit};
pub use gpu::{Gpu, GpuError};
pub use renderer::Renderer;
pub use scene::{Effects, Material, MaterialId, MeshId, Pass, Scene};

#[cfg(test)]
pub use {materials::material_source, post::SOURCE as POST_SOURCE};
