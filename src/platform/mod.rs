//! The page, the desktop window, and capture with no window.

#[cfg(not(target_arch = "wasm32"))]
mod capture;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(all(feature = "desktop", not(target_arch = "wasm32")))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use capture::{Offscreen, open_gpu};

/// An instance on the first family of back ends that has an adapter. Opening OpenGL beside Vulkan
/// would cost time and let its drivers print warnings.
#[cfg(not(target_arch = "wasm32"))]
fn native_instance(describe: impl Fn() -> wgpu::InstanceDescriptor) -> wgpu::Instance {
    let open = |backends| {
        let flags = wgpu::InstanceFlags::empty();
        wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags, ..describe() }.with_env())
    };
    let primary = open(wgpu::Backends::PRIMARY);
    let has_adapter = !pollster::block_on(primary.enumerate_adapters(wgpu::Backends::all())).is_empty();
    if has_adapter { primary } else { open(wgpu::Backends::GL) }
}

/// Reads at most one byte more than a file may have, which is enough for it to be refused as too large.
#[cfg(not(target_arch = "wasm32"))]
fn read_file(path: &std::path::Path) -> Result<Vec<u8>, String> {
    use std::io::Read;
    let (mut bytes, limit) = (Vec::new(), crate::json_file::MAX_BYTES as u64 + 1);
    let read = std::fs::File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| format!("it could not be read ({})", error.kind()))
}
