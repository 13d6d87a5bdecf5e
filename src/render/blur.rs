//! Fills in a map's blurred levels.

use glam::UVec2;
use wgpu::{BindGroup, RenderPipeline, TextureView};

use super::encoding::{FrameEncoder, shader_module};
use super::shader;
use super::targets::{COLOUR_FORMAT, RenderTexture, RenderTextureFactory, level_view};

pub const SOURCE: &str = concat!(shader!("cover"), shader!("blur"));

/// What one map's levels are made with. Each goes by way of a texture of its own, since not every WebGL2
/// driver can draw into one level of a texture while it reads another.
pub struct BlurredLevels {
    all_levels: BindGroup,
    /// From level 1 on: the level blurred only across, and the level itself.
    levels: Vec<(RenderTexture, TextureView)>,
}

impl BlurredLevels {
    pub fn new(factory: &RenderTextureFactory, map: &wgpu::Texture) -> Self {
        let level = |level: u32| {
            let size_px = (UVec2::new(map.width(), map.height()) >> level).max(UVec2::ONE);
            (factory.create("half blurred", size_px), level_view(map, level))
        };
        Self {
            all_levels: factory.bind(&map.create_view(&Default::default())),
            levels: (1..map.mip_level_count()).map(level).collect(),
        }
    }
}

pub struct Blur {
    halve_and_blur_across: RenderPipeline,
    blur_down: RenderPipeline,
}

impl Blur {
    pub fn new(factory: &RenderTextureFactory) -> Self {
        let module = shader_module(&factory.device, "blur", SOURCE);
        let pipeline = |entry_point| factory.filter_pipeline(&module, entry_point, 1, COLOUR_FORMAT);
        Self { halve_and_blur_across: pipeline("halve_and_blur_across"), blur_down: pipeline("blur_down") }
    }

    pub fn draw(&self, frame: &mut FrameEncoder<'_>, map: &BlurredLevels) {
        for (source_level, (across, level)) in (0..).zip(&map.levels) {
            // The triangle's number tells the shader which level to read.
            let triangle = 3 * source_level..3 * (source_level + 1);
            frame.cover(&self.halve_and_blur_across, &[&map.all_levels], triangle, &across.view);
            frame.cover(&self.blur_down, &[&across.binding], 0..3, level);
        }
    }
}
