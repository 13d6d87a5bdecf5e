//! Textures and buffers that give their memory back as they are dropped. On WebGPU, wgpu's own leave that to
//! the garbage collector, which cannot see how large they are and so is in no hurry.

use std::ops::Deref;

pub trait Destroy {
    fn destroy(&self);
}

impl Destroy for wgpu::Buffer {
    fn destroy(&self) {
        self.destroy();
    }
}

/// A view stands for its whole texture.
impl Destroy for wgpu::TextureView {
    fn destroy(&self) {
        self.texture().destroy();
    }
}

/// Work that has been submitted still finishes after it is dropped.
pub struct Owned<T: Destroy>(pub T);

impl<T: Destroy> Deref for Owned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Destroy> Drop for Owned<T> {
    fn drop(&mut self) {
        self.0.destroy();
    }
}

/// An empty buffer that can be written. It is never mapped at creation, since a browser that is short of
/// memory throws on that, where it would otherwise report an error that can be recovered from.
pub fn buffer(
    device: &wgpu::Device,
    label: &str,
    bytes: usize,
    usage: wgpu::BufferUsages,
) -> Owned<wgpu::Buffer> {
    Owned(device.create_buffer(&wgpu::BufferDescriptor {
        label: Some(label),
        size: bytes as u64,
        usage: usage | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    }))
}
