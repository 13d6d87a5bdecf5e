//! Bloom at quarter size, then one full-size pass that adds it and the vignette.

use super::encoding::{FrameEncoder, shader_module};
use super::shader;
use super::targets::{COLOUR_FORMAT, RenderTextureFactory, Targets};

pub const SOURCE: &str = concat!(shader!("cover"), shader!("vignette"), shader!("post"));

pub struct Post {
    gather: wgpu::RenderPipeline,
    blur_across: wgpu::RenderPipeline,
    blur_down: wgpu::RenderPipeline,
    finish_with_bloom: wgpu::RenderPipeline,
    finish: wgpu::RenderPipeline,
}

impl Post {
    pub fn new(factory: &RenderTextureFactory, output_format: wgpu::TextureFormat) -> Self {
        let module = shader_module(&factory.device, "post", SOURCE);
        let pipeline =
            |entry_point, inputs, format| factory.filter_pipeline(&module, entry_point, inputs, format);
        Self {
            gather: pipeline("gather", 1, COLOUR_FORMAT),
            blur_across: pipeline("blur_across", 1, COLOUR_FORMAT),
            blur_down: pipeline("blur_down", 1, COLOUR_FORMAT),
            finish_with_bloom: pipeline("finish_with_bloom", 2, output_format),
            finish: pipeline("finish", 1, output_format),
        }
    }

    pub fn draw(
        &self,
        frame: &mut FrameEncoder<'_>,
        targets: &Targets,
        bloom: bool,
        output: &wgpu::TextureView,
    ) {
        let Targets { resolved, glow: [glow, across], .. } = targets;
        if bloom {
            frame.cover(&self.gather, &[&resolved.binding], 0..3, &glow.view);
            frame.cover(&self.blur_across, &[&glow.binding], 0..3, &across.view);
            frame.cover(&self.blur_down, &[&across.binding], 0..3, &glow.view);
            frame.cover(&self.finish_with_bloom, &[&resolved.binding, &glow.binding], 0..3, output);
        } else {
            frame.cover(&self.finish, &[&resolved.binding], 0..3, output);
        }
    }
}
