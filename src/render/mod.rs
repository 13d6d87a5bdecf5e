//! The `Scene` that games fill, and the wgpu passes that draw it.

mod batch;
mod blur;
mod camera;
mod deferred;
mod encoding;
mod gpu;
mod gpu_material;
mod lights;
mod loader;
mod maps;
mod material;
mod mesh_buffers;
mod owned;
mod pass;
mod post;
mod renderer;
mod scene;
mod targets;
#[cfg(test)]
mod tests;
mod texture;
mod timer;
mod upload;

pub use camera::{Camera, Lens, Orbit};
#[cfg(not(target_arch = "wasm32"))]
pub use encoding::FrameCounts;
pub use gpu::{Gpu, GpuError};
pub use lights::{Light, Lights};
pub use loader::RendererLoader;
pub use material::{Blend, Depth, Material, MaterialPass};
pub use pass::{Effects, MapPass, MapSize, PassId};
pub use renderer::Renderer;
pub use scene::{MaterialId, MeshId, Scene, SpritesId};
pub use texture::Texture;
pub use timer::GpuTimer;

/// The text of a file in `shaders/`.
macro_rules! shader {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $path, ".wgsl"))
    };
}
pub(crate) use shader;
