//! A texture that a game bakes for its materials. It repeats.

use glam::{UVec2, Vec4};
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::util::DeviceExt;

use super::owned::Owned;
use super::targets::{SAMPLED_TEXTURE, bind_group, bind_group_layout, texture_descriptor};
use super::{Gpu, Scene};

pub struct Texture {
    size_px: UVec2,
    levels: u32,
    /// Every level, largest first.
    texels: Vec<[u8; 4]>,
}

impl Texture {
    /// Bakes a texture and its mipmaps. `texel` gives four linear numbers in `0..=1`.
    pub fn bake(size_px: UVec2, texel: impl Fn(UVec2) -> Vec4) -> Self {
        let places = |size: UVec2| (0..size.y).flat_map(move |y| (0..size.x).map(move |x| UVec2::new(x, y)));
        let to_bytes = |texel: &Vec4| (texel * 255.0 + 0.5).to_array().map(|byte| byte as u8);
        let mut texture = Self { size_px, levels: 0, texels: Vec::new() };
        let (mut size, mut level) = (size_px, places(size_px).map(texel).collect::<Vec<_>>());
        loop {
            texture.texels.extend(level.iter().map(to_bytes));
            texture.levels += 1;
            if size.min_element() < 2 {
                return texture;
            }
            let quad =
                |at: UVec2| [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|corner| at * 2 + corner);
            let mean =
                |at| quad(at).iter().map(|at| level[(at.y * size.x + at.x) as usize]).sum::<Vec4>() / 4.0;
            (level, size) = (places(size / 2).map(mean).collect(), size / 2);
        }
    }

    /// Rows of ready texels with no mipmaps, for an atlas or for a picture that is never shrunk.
    pub fn flat(width_px: u32, texels: Vec<[u8; 4]>) -> Self {
        Self { size_px: UVec2::new(width_px, texels.len() as u32 / width_px), levels: 1, texels }
    }

    fn upload(&self, gpu: &Gpu) -> Owned<wgpu::TextureView> {
        let mut descriptor = texture_descriptor("baked", self.size_px);
        descriptor.mip_level_count = self.levels;
        let bytes = self.texels.as_flattened();
        let texture = gpu.device.create_texture_with_data(&gpu.queue, &descriptor, Default::default(), bytes);
        Owned(texture.create_view(&Default::default()))
    }
}

/// A scene's textures as one bind group. Texture `n` is at binding `2n`, with a sampler after it.
pub struct BoundTextures {
    pub layout: wgpu::BindGroupLayout,
    pub binding: wgpu::BindGroup,
    _views: Vec<Owned<wgpu::TextureView>>,
}

pub fn bind(gpu: &Gpu, scene: &Scene) -> BoundTextures {
    let mipmapped = wgpu::SamplerDescriptor {
        address_mode_u: wgpu::AddressMode::Repeat,
        address_mode_v: wgpu::AddressMode::Repeat,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter: wgpu::MipmapFilterMode::Linear,
        ..Default::default()
    };
    // A software renderer is quicker when it knows that there is only one level.
    let flat = wgpu::SamplerDescriptor {
        lod_max_clamp: 0.0,
        mipmap_filter: wgpu::MipmapFilterMode::Nearest,
        ..mipmapped.clone()
    };
    let [mipmapped, flat] = [mipmapped, flat].map(|descriptor| gpu.device.create_sampler(&descriptor));
    let samplers = scene.textures().map(|texture| if texture.levels > 1 { &mipmapped } else { &flat });
    let views: Vec<_> = scene.textures().map(|texture| texture.upload(gpu)).collect();
    let resources = views.iter().zip(samplers).map(|(view, sampler)| [TextureView(view), Sampler(sampler)]);
    let layout = bind_group_layout(&gpu.device, &SAMPLED_TEXTURE.repeat(views.len()));
    let binding = bind_group(&gpu.device, &layout, &resources.flatten().collect::<Vec<_>>());
    BoundTextures { layout, binding, _views: views }
}
