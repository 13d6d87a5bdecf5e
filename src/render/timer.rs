//! How long the GPU takes over a frame, by timestamp queries.

use std::sync::{Arc, OnceLock};

use wgpu::{Buffer, BufferUsages, CommandEncoder, QuerySet};

use super::Gpu;
use super::owned::{Owned, buffer};

/// The start of the first pass, and the end of the last.
const QUERIES: u32 = 2;
const QUERY_BYTES: usize = QUERIES as usize * size_of::<u64>();

pub struct GpuTimer {
    queries: QuerySet,
    resolved: Owned<Buffer>,
    readback: Owned<Buffer>,
    /// While a result is on its way. It is set to whether `readback` could be mapped.
    arrival: Option<Arc<OnceLock<bool>>>,
}

impl GpuTimer {
    /// `None` where the device has no timestamps.
    pub fn new(Gpu { device, .. }: &Gpu) -> Option<Self> {
        let descriptor =
            wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: QUERIES };
        device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| Self {
            queries: device.create_query_set(&descriptor),
            resolved: buffer(
                device,
                "timestamps",
                QUERY_BYTES,
                BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC,
            ),
            readback: buffer(device, "timestamps", QUERY_BYTES, BufferUsages::MAP_READ),
            arrival: None,
        })
    }

    /// Whether it can time the next frame. It times none while it waits for the last one's result.
    pub(super) fn is_free(&self) -> bool {
        self.arrival.is_none()
    }

    /// Every pass writes its end, so that the last one's stays.
    pub(super) fn writes(&self, is_first_pass: bool) -> wgpu::RenderPassTimestampWrites<'_> {
        wgpu::RenderPassTimestampWrites {
            query_set: &self.queries,
            beginning_of_pass_write_index: is_first_pass.then_some(0),
            end_of_pass_write_index: Some(1),
        }
    }

    /// Call it after the last pass.
    pub(super) fn request_result(&mut self, encoder: &mut CommandEncoder) {
        encoder.resolve_query_set(&self.queries, 0..QUERIES, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readback, 0, QUERY_BYTES as u64);
        let arrival = self.arrival.insert(Arc::default()).clone();
        encoder.map_buffer_on_submit(&self.readback, wgpu::MapMode::Read, .., move |mapped| {
            _ = arrival.set(mapped.is_ok())
        });
    }

    /// The time of a frame, if one has arrived since the last call.
    pub fn take_seconds(&mut self, gpu: &Gpu) -> Option<f32> {
        _ = gpu.device.poll(wgpu::PollType::Poll);
        let is_mapped = *self.arrival.as_ref()?.get()?;
        self.arrival = None;
        let bytes = is_mapped.then(|| self.readback.get_mapped_range(..).ok())??;
        let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(&bytes);
        drop(bytes);
        self.readback.unmap();
        // A GPU may reset its clock between the two.
        Some(end.checked_sub(start)? as f32 * gpu.queue.get_timestamp_period() / 1e9)
    }
}
