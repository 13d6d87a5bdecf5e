//! The `Scene` that games fill, and the wgpu passes that draw it.

mod batch;
mod blur;
mod camera;
mod encoding;
mod gpu;
mod gpu_material;
mod lights;
mod maps;
mod material;
mod pass;
mod post;
mod renderer;
mod scene;
mod targets;
#[cfg(test)]
mod tests;
mod texture;

pub use camera::{Camera, Lens, Orbit};
pub use gpu::{Gpu, GpuError};
pub use lights::{Light, Lights};
pub use material::{Blend, Depth, Material, MaterialPass};
pub use pass::{Effects, MapPass, MapSize, PassId};
pub use renderer::Renderer;
pub use scene::{MaterialId, MeshId, Scene, SpritesId};
pub use texture::Texture;

/// The text of a file in `shaders/`.
macro_rules! shader {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $path, ".wgsl"))
    };
}
pub(crate) use shader;
