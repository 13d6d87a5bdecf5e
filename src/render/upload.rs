//! Writes a scene's meshes and textures to the GPU in small batches.

use super::Gpu;

/// On WebGL2 every write is copied in wasm memory until it is submitted, and that memory never shrinks.
const BATCH_BYTES: usize = 1 << 20;

pub struct Uploader<'a> {
    pub gpu: &'a Gpu,
    pending_bytes: usize,
}

impl<'a> Uploader<'a> {
    pub fn new(gpu: &'a Gpu) -> Self {
        Self { gpu, pending_bytes: 0 }
    }

    /// The queue, for a write of this size. It submits the earlier writes first if there is no room for it.
    pub fn queue_for(&mut self, bytes: usize) -> &wgpu::Queue {
        if self.pending_bytes + bytes > BATCH_BYTES {
            self.submit();
        }
        self.pending_bytes += bytes;
        &self.gpu.queue
    }

    pub fn write_buffer<T: bytemuck::Pod>(&mut self, buffer: &wgpu::Buffer, first_item: u32, items: &[T]) {
        let offset = u64::from(first_item) * size_of::<T>() as u64;
        self.queue_for(size_of_val(items)).write_buffer(buffer, offset, bytemuck::cast_slice(items));
    }

    pub fn submit(&mut self) {
        self.gpu.queue.submit([]);
        self.pending_bytes = 0;
    }
}
