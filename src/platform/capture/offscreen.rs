//! Draws a scene into bytes.

use glam::UVec2;

use super::CaptureError;
use crate::render::{Effects, FrameCounts, Gpu, GpuError, GpuTimer, Renderer, Scene};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub struct Offscreen<'a> {
    gpu: &'a Gpu,
    renderer: Renderer,
    target: wgpu::Texture,
    readback: wgpu::Buffer,
    padded_row_bytes: u32,
}

impl<'a> Offscreen<'a> {
    pub fn new(gpu: &'a Gpu, scene: &Scene, size_px: UVec2) -> Result<Self, CaptureError> {
        if size_px.max_element() > gpu.max_side_px {
            return Err(CaptureError::TooLarge(gpu.max_side_px));
        }
        let target = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("capture"),
            size: wgpu::Extent3d { width: size_px.x, height: size_px.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        let padded_row_bytes = (size_px.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let readback = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("capture"),
            size: u64::from(padded_row_bytes) * u64::from(size_px.y),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        Ok(Self { renderer: Renderer::new(gpu, scene, FORMAT), gpu, target, readback, padded_row_bytes })
    }

    /// Draws at `size_px`, stretched to the target's size, and reads nothing back.
    pub fn draw_and_wait(
        &mut self,
        scene: &Scene,
        effects: Effects,
        size_px: UVec2,
        timer: Option<&mut GpuTimer>,
    ) -> Result<FrameCounts, CaptureError> {
        let output = self.target.create_view(&Default::default());
        let counts = self.renderer.draw(self.gpu, scene, effects, size_px, &output, timer);
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|_| GpuError::Lost)?;
        Ok(counts)
    }

    /// The scene as 8-bit sRGB, top row first.
    pub fn draw(&mut self, scene: &Scene) -> Result<Vec<u8>, CaptureError> {
        let size_px = UVec2::new(self.target.width(), self.target.height());
        let output = self.target.create_view(&Default::default());
        self.renderer.draw(self.gpu, scene, Effects::ALL, size_px, &output, None);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(self.padded_row_bytes), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &self.readback, layout };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(self.target.as_image_copy(), destination, self.target.size());
        self.gpu.queue.submit([encoder.finish()]);

        // A failure to map shows up as a range that cannot be read.
        self.readback.map_async(wgpu::MapMode::Read, .., |_| ());
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|_| CaptureError::ReadBack)?;
        let padded = self.readback.get_mapped_range(..).map_err(|_| CaptureError::ReadBack)?;
        let rows = padded.chunks(self.padded_row_bytes as usize);
        let pixels = rows.flat_map(|row| row.chunks(4).take(self.target.width() as usize));
        let rgb = pixels.flat_map(|pixel| &pixel[..3]).copied().collect();
        drop(padded);
        self.readback.unmap();
        Ok(rgb)
    }
}
