//! The textures that a frame is drawn into, and how later passes read them.

use glam::UVec2;
use wgpu::{BindGroup, BindGroupLayout, BindingResource, BindingType, Device, TextureFormat, TextureView};

/// Eight bits are enough because materials tone-map for themselves. Unlike a float target, this
/// multisamples on every WebGL2 device and keeps bright edges smooth.
pub const COLOUR_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth24Plus;
pub const SAMPLES: u32 = 4;

/// A texture that one pass draws and another samples.
pub struct RenderTexture {
    pub view: TextureView,
    pub binding: BindGroup,
}

pub struct RenderTextureFactory {
    pub device: Device,
    pub layout: BindGroupLayout,
    sampler: wgpu::Sampler,
}

impl RenderTextureFactory {
    pub fn new(device: &Device) -> Self {
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        Self { device: device.clone(), layout: bind_group_layout(device, &SAMPLED_TEXTURE), sampler }
    }

    pub fn create(&self, label: &str, size_px: UVec2, format: TextureFormat) -> RenderTexture {
        let view = self.attachment(label, size_px, format, 1);
        let resources = [BindingResource::TextureView(&view), BindingResource::Sampler(&self.sampler)];
        RenderTexture { binding: bind_group(&self.device, &self.layout, &resources), view }
    }

    fn attachment(&self, label: &str, size_px: UVec2, format: TextureFormat, samples: u32) -> TextureView {
        // WebGL2 cannot sample a multisampled texture, and refuses one that asks to be.
        let mut usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
        usage.set(wgpu::TextureUsages::TEXTURE_BINDING, samples == 1);
        let plain = texture_descriptor(label, size_px);
        let descriptor = wgpu::TextureDescriptor { sample_count: samples, format, usage, ..plain };
        self.device.create_texture(&descriptor).create_view(&Default::default())
    }
}

/// Describes a texture of one level that shaders can sample.
pub fn texture_descriptor(label: &str, size_px: UVec2) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width: size_px.x, height: size_px.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: COLOUR_FORMAT,
        usage: wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    }
}

/// The bindings of a texture and its sampler.
pub const SAMPLED_TEXTURE: [BindingType; 2] = [
    BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    },
    BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
];

/// A layout whose bindings are numbered from 0, and seen by both stages.
pub fn bind_group_layout(device: &Device, types: &[BindingType]) -> BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub fn bind_group(device: &Device, layout: &BindGroupLayout, resources: &[BindingResource<'_>]) -> BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = (0..).zip(resources.iter().cloned()).map(entry).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// Everything whose size follows the viewport's.
pub struct Targets {
    pub size_px: UVec2,
    pub multisampled: TextureView,
    pub depth: TextureView,
    pub resolved: RenderTexture,
    /// The scene's over-bright light, at quarter size.
    pub glow: RenderTexture,
    /// The glow blurred across, and then down too.
    pub blurred: [RenderTexture; 2],
    /// The finished picture, in the output's size and format, for frames that change only a part of it.
    pub kept: RenderTexture,
}

impl Targets {
    pub fn new(factory: &RenderTextureFactory, size_px: UVec2, output: &TextureView) -> Self {
        let bloom_px = (size_px / 4).max(UVec2::ONE);
        Self {
            size_px,
            multisampled: factory.attachment("multisampled", size_px, COLOUR_FORMAT, SAMPLES),
            depth: factory.attachment("depth", size_px, DEPTH_FORMAT, SAMPLES),
            resolved: factory.create("resolved", size_px, COLOUR_FORMAT),
            glow: factory.create("glow", bloom_px, COLOUR_FORMAT),
            blurred: [(); 2].map(|()| factory.create("blurred glow", bloom_px, COLOUR_FORMAT)),
            kept: factory.create("kept", size_of_view(output), output.texture().format()),
        }
    }
}

pub fn size_of_view(view: &TextureView) -> UVec2 {
    UVec2::new(view.texture().width(), view.texture().height())
}
