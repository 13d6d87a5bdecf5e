//! The `Scene` that games fill, and the wgpu passes that draw it.

mod bounds;
mod camera;
mod gpu;
mod materials;
mod passes;
mod plan;
mod post;
mod renderer;
mod scene;
mod targets;
mod texture;

pub use bounds::Bounds;
pub use camera::{Camera, Lens, Orbit};
pub use gpu::{Gpu, GpuError};
pub use renderer::Renderer;
pub use scene::{Effects, Material, MaterialId, MeshId, Pass, Scene, SpritesId};
pub use texture::Texture;

/// The text of a file in `shaders/`.
macro_rules! shader {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $path, ".wgsl"))
    };
}
pub(crate) use shader;

#[cfg(test)]
pub use {materials::material_source, post::SOURCE as POST_SOURCE};
