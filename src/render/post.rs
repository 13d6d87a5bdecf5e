//! Bloom at quarter size, then one full-size pass that adds it and the vignette.

use glam::UVec2;

use super::bounds::Region;
use super::passes::{CLEAR, FrameEncoder, plain_pipeline};
use super::targets::{COLOUR_FORMAT, RenderTexture, RenderTextureFactory, Targets, size_of_view};

pub const SOURCE: &str = include_str!("../../shaders/post.wgsl");

/// `BLOOM_REACH` in `post.wgsl`, and what filtering at quarter size adds to it.
const BLOOM_REACH_PER_HEIGHT: f32 = 0.011;
const BLOOM_FILTER_PX: u32 = 12;
/// How far the filter reads when the scene is scaled to the output.
const STRETCH_FILTER_PX: u32 = 2;

/// The output pixels that a change to this region of the scene can affect, through bloom and scaling.
pub fn spread(region: Region, bloom: bool, size_px: UVec2) -> Region {
    let reach_px = match bloom {
        true => (BLOOM_REACH_PER_HEIGHT * size_px.y as f32) as u32 + BLOOM_FILTER_PX,
        false => STRETCH_FILTER_PX,
    };
    region.grown(reach_px, size_px)
}

/// The part of the scene that post-processing reads to produce the `spread` of a change.
pub fn scene_needed(changed: Region, bloom: bool, size_px: UVec2) -> Region {
    spread(changed, bloom, size_px).grown(STRETCH_FILTER_PX, size_px)
}

pub struct Post {
    gather: wgpu::RenderPipeline,
    blur_across: wgpu::RenderPipeline,
    blur_down: wgpu::RenderPipeline,
    finish_with_bloom: wgpu::RenderPipeline,
    finish: wgpu::RenderPipeline,
    copy: wgpu::RenderPipeline,
}

impl Post {
    pub fn new(factory: &RenderTextureFactory, output_format: wgpu::TextureFormat) -> Self {
        let device = &factory.device;
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some("post"),
            source: wgpu::ShaderSource::Wgsl(SOURCE.into()),
        });
        let pipeline = |entry_point: &str, inputs: usize, format: wgpu::TextureFormat| {
            let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&factory.layout); 2][..inputs],
                ..Default::default()
            });
            let (entry_points, targets) = ([Some("cover"), Some(entry_point)], [Some(format.into())]);
            device.create_render_pipeline(&plain_pipeline(&module, &layout, entry_points, &targets))
        };
        Self {
            gather: pipeline("gather", 1, COLOUR_FORMAT),
            blur_across: pipeline("blur_across", 1, COLOUR_FORMAT),
            blur_down: pipeline("blur_down", 1, COLOUR_FORMAT),
            finish_with_bloom: pipeline("finish_with_bloom", 2, output_format),
            finish: pipeline("finish", 1, output_format),
            copy: pipeline("copy", 1, output_format),
        }
    }

    /// Post-processes the `spread` of a change, and leaves the rest of the output as it is.
    pub fn draw(&self, frame: &mut FrameEncoder<'_>, changed: Region, output: &wgpu::TextureView) {
        let Targets { size_px, resolved, glow, blurred: [across, halo], .. } = frame.targets;
        let bloom = frame.effects.bloom;
        let mut run = |pipeline, inputs: &[&RenderTexture], output, region: Region| {
            let load = if region == Region::whole(*size_px) { CLEAR } else { wgpu::LoadOp::Load };
            let mut pass = frame.begin_pass("post", output, load);
            region.resized(*size_px, size_of_view(output)).set_scissor(&mut pass);
            cover(&mut pass, pipeline, inputs);
        };
        let finished = spread(changed, bloom, *size_px);
        if bloom {
            // The three bloom textures persist between frames, so each is redrawn only where it can differ.
            run(&self.gather, &[resolved], &glow.view, changed);
            run(&self.blur_across, &[glow], &across.view, finished);
            run(&self.blur_down, &[across], &halo.view, finished);
            run(&self.finish_with_bloom, &[resolved, halo], output, finished);
        } else {
            run(&self.finish, &[resolved], output, finished);
        }
    }

    /// Copies the kept picture to the output, apart from a hole that is about to be drawn.
    pub fn copy_kept(&self, frame: &mut FrameEncoder<'_>, hole: Region, output: &wgpu::TextureView) {
        let (targets, output_px) = (frame.targets, size_of_view(output));
        if hole == Region::whole(targets.size_px) {
            return;
        }
        let mut pass = frame.begin_pass("copy", output, CLEAR);
        for band in hole.resized(targets.size_px, output_px).surroundings(output_px) {
            band.set_scissor(&mut pass);
            cover(&mut pass, &self.copy, &[&targets.kept]);
        }
    }
}

fn cover(pass: &mut wgpu::RenderPass<'_>, pipeline: &wgpu::RenderPipeline, inputs: &[&RenderTexture]) {
    pass.set_pipeline(pipeline);
    for (group, input) in (0..).zip(inputs) {
        pass.set_bind_group(group, &input.binding, &[]);
    }
    pass.draw(0..3, 0..1);
}
