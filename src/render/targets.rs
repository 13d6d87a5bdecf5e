//! The textures that a frame is drawn into, and how later passes read them.

use glam::UVec2;

/// Eight bits are enough because materials tone-map for themselves. Unlike a float target, this
/// multisamples on every WebGL2 device and keeps bright edges smooth.
pub const COLOUR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth24Plus;
pub const SAMPLES: u32 = 4;

/// A texture that one pass draws and another samples.
pub struct RenderTexture {
    pub view: wgpu::TextureView,
    pub binding: wgpu::BindGroup,
}

pub struct RenderTextureFactory {
    pub layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
}

impl RenderTextureFactory {
    pub fn new(device: &wgpu::Device) -> Self {
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        Self { layout: sampled_layout(device, 1), sampler }
    }

    pub fn create(&self, device: &wgpu::Device, label: &str, size_px: UVec2) -> RenderTexture {
        self.create_in(COLOUR_FORMAT, device, label, size_px)
    }

    fn create_in(
        &self,
        format: wgpu::TextureFormat,
        device: &wgpu::Device,
        label: &str,
        size_px: UVec2,
    ) -> RenderTexture {
        let view = attachment(device, label, size_px, format, 1);
        RenderTexture { binding: bind_sampled(device, &self.layout, [(&view, &self.sampler)]), view }
    }
}

/// The layout of this many textures, each followed by a sampler.
pub fn sampled_layout(device: &wgpu::Device, textures: u32) -> wgpu::BindGroupLayout {
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let types =
        [texture, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)].into_iter().cycle();
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries: Vec<_> = (0..2 * textures)
        .zip(types)
        .map(|(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub fn bind_sampled<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    textures: impl IntoIterator<Item = (&'a wgpu::TextureView, &'a wgpu::Sampler)>,
) -> wgpu::BindGroup {
    use wgpu::BindingResource::{Sampler, TextureView};
    let resources = textures.into_iter().flat_map(|(view, sampler)| [TextureView(view), Sampler(sampler)]);
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

fn attachment(
    device: &wgpu::Device,
    label: &str,
    size_px: UVec2,
    format: wgpu::TextureFormat,
    sample_count: u32,
) -> wgpu::TextureView {
    // WebGL2 cannot sample a multisampled texture, and refuses one that asks to be.
    let mut usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
    usage.set(wgpu::TextureUsages::TEXTURE_BINDING, sample_count == 1);
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width: size_px.x, height: size_px.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    });
    texture.create_view(&Default::default())
}

/// Everything whose size follows the viewport's.
pub struct Targets {
    pub size_px: UVec2,
    pub multisampled: wgpu::TextureView,
    pub depth: wgpu::TextureView,
    pub resolved: RenderTexture,
    /// The scene's over-bright light, at quarter size.
    pub glow: RenderTexture,
    /// The glow blurred across, and then down too.
    pub blurred: [RenderTexture; 2],
    /// The finished picture, in the output's size and format, for frames that change only a part of it.
    pub kept: RenderTexture,
}

impl Targets {
    pub fn new(
        device: &wgpu::Device,
        factory: &RenderTextureFactory,
        size_px: UVec2,
        output: &wgpu::TextureView,
    ) -> Self {
        let bloom_px = (size_px / 4).max(UVec2::ONE);
        Self {
            size_px,
            multisampled: attachment(device, "multisampled", size_px, COLOUR_FORMAT, SAMPLES),
            depth: attachment(device, "depth", size_px, DEPTH_FORMAT, SAMPLES),
            resolved: factory.create(device, "resolved", size_px),
            glow: factory.create(device, "glow", bloom_px),
            blurred: [(); 2].map(|()| factory.create(device, "blurred glow", bloom_px)),
            kept: factory.create_in(output.texture().format(), device, "kept", size_of_view(output)),
        }
    }
}

pub fn size_of_view(view: &wgpu::TextureView) -> UVec2 {
    UVec2::new(view.texture().width(), view.texture().height())
}

pub const CLEAR: wgpu::LoadOp<wgpu::Color> = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);

/// Begins a pass over one plain target.
pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    label: &str,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some(label),
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })],
        ..Default::default()
    })
}
