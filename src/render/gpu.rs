//! Opens a device within WebGL2's limits, whatever the back end, so that all draw the same picture.

use glam::UVec2;
use wgpu::{Surface, SurfaceConfiguration, SurfaceTexture};

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics adapter was found (Vulkan, Metal, Direct3D 12 or OpenGL ES 3 is needed)")]
    NoAdapter,
    #[error("the graphics adapter refused to open: {0}")]
    Refused(#[from] wgpu::RequestDeviceError),
    #[error("there is nothing to draw on: {0}")]
    NoSurface(#[from] wgpu::CreateSurfaceError),
    #[error("the graphics adapter cannot show an 8-bit picture here")]
    NoFormat,
    #[error("the graphics device was lost, and did not come back")]
    Lost,
}

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The largest texture side. It is cached, since a browser is slow to give a device's limits.
    pub max_side_px: u32,
}

impl Gpu {
    pub async fn open(adapter: wgpu::Adapter) -> Result<Self, GpuError> {
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let required_features = adapter.features() & wgpu::Features::TIMESTAMP_QUERY;
        let descriptor = wgpu::DeviceDescriptor { required_limits, required_features, ..Default::default() };
        let (device, queue) = adapter.request_device(&descriptor).await?;
        let max_side_px = device.limits().max_texture_dimension_2d;
        Ok(Self { adapter, device, queue, max_side_px })
    }

    /// The nearest size of the same shape that a texture can have.
    pub fn clamp_size(&self, size_px: UVec2) -> UVec2 {
        let shrink = (self.max_side_px as f32 / size_px.max_element().max(1) as f32).min(1.0);
        (size_px.as_vec2() * shrink).as_uvec2().clamp(UVec2::ONE, UVec2::splat(self.max_side_px))
    }

    /// A configuration whose format is not sRGB. Back ends disagree on the default, so shaders encode.
    pub fn surface_config(&self, surface: &Surface<'_>) -> Result<SurfaceConfiguration, GpuError> {
        use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};
        let formats = surface.get_capabilities(&self.adapter).formats;
        let format = formats.into_iter().find(|format| matches!(format, Bgra8Unorm | Rgba8Unorm));
        let (format, default) =
            format.zip(surface.get_default_config(&self.adapter, 1, 1)).ok_or(GpuError::NoFormat)?;
        Ok(SurfaceConfiguration { format, present_mode: wgpu::PresentMode::AutoVsync, ..default })
    }

    /// The surface's next texture, if it has one to give now. An error means that a new surface is needed.
    pub fn next_frame(
        &self,
        surface: &Surface<'_>,
        config: &SurfaceConfiguration,
    ) -> Result<Option<SurfaceTexture>, GpuError> {
        use wgpu::CurrentSurfaceTexture::{
            Lost, Occluded, Outdated, Suboptimal, Success, Timeout, Validation,
        };
        match surface.get_current_texture() {
            Success(frame) | Suboptimal(frame) => return Ok(Some(frame)),
            Lost | Validation => return Err(GpuError::Lost),
            Outdated => surface.configure(&self.device, config),
            Timeout | Occluded => {}
        }
        Ok(None)
    }

    /// With its driver, where that is known.
    pub fn adapter_name(&self) -> String {
        let wgpu::AdapterInfo { name, driver_info, .. } = self.adapter.get_info();
        if driver_info.is_empty() || cfg!(target_arch = "wasm32") {
            name
        } else {
            format!("{name}, {driver_info}")
        }
    }

    /// The name of the back end, as `getState` gives it.
    pub fn backend_name(&self) -> &'static str {
        match self.adapter.get_info().backend {
            wgpu::Backend::BrowserWebGpu => "webgpu",
            wgpu::Backend::Gl if cfg!(target_arch = "wasm32") => "webgl2",
            other => other.to_str(),
        }
    }
}
