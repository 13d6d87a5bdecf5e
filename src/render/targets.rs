//! The textures that a frame is drawn into, and how later passes read them.

use glam::UVec2;
use wgpu::{BindGroup, BindGroupLayout, BindingResource, BindingType, Device, TextureFormat, TextureView};

use super::encoding::plain_pipeline;
use super::owned::Owned;

/// Eight bits are enough because materials tone-map for themselves. Unlike a float target, this
/// multisamples on every WebGL2 device and keeps bright edges smooth.
pub const COLOUR_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth24Plus;
pub const SAMPLES: u32 = 4;

/// A texture that one pass draws and another samples.
pub struct RenderTexture {
    pub view: Owned<TextureView>,
    pub binding: BindGroup,
}

pub struct RenderTextureFactory {
    pub device: Device,
    layout: BindGroupLayout,
    pub bilinear: wgpu::Sampler,
    pub trilinear: wgpu::Sampler,
    pub comparison: wgpu::Sampler,
    /// One texel of colour and one of depth, for bindings that must be filled and are never read.
    pub placeholders: [Owned<TextureView>; 2],
}

impl RenderTextureFactory {
    pub fn new(device: &Device) -> Self {
        let sampler = |mipmap_filter, compare| {
            let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
            let descriptor = wgpu::SamplerDescriptor {
                mag_filter,
                min_filter,
                mipmap_filter,
                compare,
                ..Default::default()
            };
            device.create_sampler(&descriptor)
        };
        let placeholder = |format| {
            let descriptor = wgpu::TextureDescriptor { format, ..texture_descriptor("nothing", UVec2::ONE) };
            Owned(device.create_texture(&descriptor).create_view(&Default::default()))
        };
        Self {
            device: device.clone(),
            layout: bind_group_layout(device, &SAMPLED_TEXTURE),
            bilinear: sampler(wgpu::MipmapFilterMode::Nearest, None),
            trilinear: sampler(wgpu::MipmapFilterMode::Linear, None),
            comparison: sampler(wgpu::MipmapFilterMode::Nearest, Some(wgpu::CompareFunction::Less)),
            placeholders: [COLOUR_FORMAT, DEPTH_FORMAT].map(placeholder),
        }
    }

    /// Binds a texture as a filter's input.
    pub fn bind(&self, view: &TextureView) -> BindGroup {
        let resources = [BindingResource::TextureView(view), BindingResource::Sampler(&self.bilinear)];
        bind_group(&self.device, &self.layout, &resources)
    }

    pub fn create(&self, label: &str, size_px: UVec2) -> RenderTexture {
        let view = self.attachment(label, size_px, COLOUR_FORMAT, 1);
        RenderTexture { binding: self.bind(&view), view }
    }

    pub fn attachment(
        &self,
        label: &str,
        size_px: UVec2,
        format: TextureFormat,
        samples: u32,
    ) -> Owned<TextureView> {
        Owned(self.texture(label, size_px, format, samples, 1).create_view(&Default::default()))
    }

    pub fn texture(
        &self,
        label: &str,
        size_px: UVec2,
        format: TextureFormat,
        sample_count: u32,
        mip_level_count: u32,
    ) -> wgpu::Texture {
        // WebGL2 cannot sample a multisampled texture, and refuses one that asks to be.
        let mut usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
        usage.set(wgpu::TextureUsages::TEXTURE_BINDING, sample_count == 1);
        let plain = texture_descriptor(label, size_px);
        self.device.create_texture(&wgpu::TextureDescriptor {
            sample_count,
            mip_level_count,
            format,
            usage,
            ..plain
        })
    }

    /// A pipeline for `FrameEncoder::cover` that reads this many bound textures.
    pub fn filter_pipeline(
        &self,
        module: &wgpu::ShaderModule,
        fragment: &str,
        inputs: usize,
        format: TextureFormat,
    ) -> wgpu::RenderPipeline {
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &vec![Some(&self.layout); inputs],
            ..Default::default()
        });
        let (entry_points, targets) = ([Some("cover"), Some(fragment)], [Some(format.into())]);
        self.device.create_render_pipeline(&plain_pipeline(module, &layout, entry_points, &targets))
    }
}

pub fn level_view(texture: &wgpu::Texture, level: u32) -> TextureView {
    let (base_mip_level, mip_level_count) = (level, Some(1));
    texture.create_view(&wgpu::TextureViewDescriptor {
        base_mip_level,
        mip_level_count,
        ..Default::default()
    })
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

/// The scene's own targets, whose size follows the viewport's.
pub struct Targets {
    pub size_px: UVec2,
    pub multisampled: Owned<TextureView>,
    pub depth: Owned<TextureView>,
    pub resolved: RenderTexture,
    /// The scene's over-bright light at quarter size, and room to blur it.
    pub glow: [RenderTexture; 2],
}

impl Targets {
    pub fn new(factory: &RenderTextureFactory, size_px: UVec2) -> Self {
        Self {
            size_px,
            multisampled: factory.attachment("multisampled", size_px, COLOUR_FORMAT, SAMPLES),
            depth: factory.attachment("depth", size_px, DEPTH_FORMAT, SAMPLES),
            resolved: factory.create("resolved", size_px),
            glow: [(); 2].map(|()| factory.create("glow", (size_px / 4).max(UVec2::ONE))),
        }
    }
}
