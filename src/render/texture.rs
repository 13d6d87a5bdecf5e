//! A texture that a game bakes for its materials. It repeats.

use std::rc::Rc;

use glam::{UVec2, Vec4};
use wgpu::BindingResource::{Sampler, TextureView};

use super::Scene;
use super::owned::Owned;
use super::targets::{SAMPLED_TEXTURE, bind_group, bind_group_layout, texture_descriptor};
use super::upload::Uploader;

/// Textures are baked and uploaded in bands of rows. That keeps each step short, and each block of memory
/// small: wasm memory grows for good whenever no gap fits a block, and on WebGL2 every upload needs one.
const BANDS: u32 = 16;

pub struct Texture {
    size_px: UVec2,
    /// The texels of each level, largest first.
    levels: Vec<Vec<[u8; 4]>>,
}

/// Row by row.
fn places(size_px: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size_px.element_product()).map(move |index| UVec2::new(index % size_px.x, index / size_px.x))
}

impl Scene {
    /// [Adds a texture](Self::add_texture) with mipmaps. `texel` gives four linear numbers in `0..=1`.
    pub fn bake_texture(&mut self, size_px: UVec2, texel: impl Fn(UVec2) -> Vec4 + 'static) {
        let (texel, band_rows) = (Rc::new(texel), size_px.y.div_ceil(BANDS));
        let bands = (0..size_px.y).step_by(band_rows as usize).map(|top| {
            let (texel, band_size) = (texel.clone(), size_px.with_y(band_rows.min(size_px.y - top)));
            self.defer(move || places(band_size).map(|at| texel(at + UVec2::Y * top)).collect::<Vec<_>>())
        });
        let bands: Vec<_> = bands.collect();
        self.add_texture(move || {
            let mut texture = Texture { size_px, levels: Vec::new() };
            texture.add_levels(size_px, &|at| {
                bands[(at.y / band_rows) as usize][(at.y % band_rows * size_px.x + at.x) as usize]
            });
            texture
        });
    }
}

impl Texture {
    /// Adds a level of this size, and all the smaller ones.
    fn add_levels(&mut self, size_px: UVec2, texel: &dyn Fn(UVec2) -> Vec4) {
        let to_bytes = |at| (texel(at) * 255.0 + 0.5).to_array().map(|byte| byte as u8);
        self.levels.push(places(size_px).map(to_bytes).collect());
        let half_px = size_px / 2;
        if half_px.min_element() > 0 {
            let corners = [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE];
            let mean = |at: UVec2| corners.iter().map(|corner| texel(at * 2 + corner)).sum::<Vec4>() / 4.0;
            let means: Vec<_> = places(half_px).map(mean).collect();
            self.add_levels(half_px, &|at| means[(at.y * half_px.x + at.x) as usize]);
        }
    }

    /// Rows of ready texels with no mipmaps, for an atlas or for a picture that is never shrunk.
    pub fn flat(width_px: u32, texels: Vec<[u8; 4]>) -> Self {
        Self { size_px: UVec2::new(width_px, texels.len() as u32 / width_px), levels: vec![texels] }
    }

    fn upload(&self, uploader: &mut Uploader<'_>) -> Owned<wgpu::TextureView> {
        let gpu = uploader.gpu;
        let mut descriptor = texture_descriptor("baked", self.size_px);
        descriptor.mip_level_count = self.levels.len() as u32;
        descriptor.usage |= wgpu::TextureUsages::COPY_DST;
        let (texture, band_rows) = (gpu.device.create_texture(&descriptor), self.size_px.y.div_ceil(BANDS));
        for (mip_level, texels) in (0..).zip(&self.levels) {
            let width = self.size_px.x >> mip_level;
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..Default::default() };
            for (index, band) in (0..).zip(texels.chunks((band_rows * width) as usize)) {
                let origin = wgpu::Origin3d { y: index * band_rows, ..wgpu::Origin3d::ZERO };
                let place = wgpu::TexelCopyTextureInfo { mip_level, origin, ..texture.as_image_copy() };
                let size = wgpu::Extent3d { width, height: band.len() as u32 / width, ..Default::default() };
                uploader.queue_for(size_of_val(band)).write_texture(place, band.as_flattened(), layout, size);
            }
        }
        Owned(texture.create_view(&Default::default()))
    }
}

/// A scene's textures as one bind group. Texture `n` is at binding `2n`, with a sampler after it.
pub struct BoundTextures {
    pub layout: wgpu::BindGroupLayout,
    pub binding: wgpu::BindGroup,
    _views: Vec<Owned<wgpu::TextureView>>,
}

pub fn bind(uploader: &mut Uploader<'_>, scene: &Scene) -> BoundTextures {
    let gpu = uploader.gpu;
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
    let samplers = scene.textures().map(|texture| if texture.levels.len() > 1 { &mipmapped } else { &flat });
    let views: Vec<_> = scene.textures().map(|texture| texture.upload(uploader)).collect();
    let resources = views.iter().zip(samplers).map(|(view, sampler)| [TextureView(view), Sampler(sampler)]);
    let layout = bind_group_layout(&gpu.device, &SAMPLED_TEXTURE.repeat(views.len()));
    let binding = bind_group(&gpu.device, &layout, &resources.flatten().collect::<Vec<_>>());
    BoundTextures { layout, binding, _views: views }
}
