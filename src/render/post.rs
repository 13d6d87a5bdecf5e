//! Bloom at quarter size, then one full-size pass that adds it and the vignette.

use glam::UVec2;

use super::bounds::Region;
use super::targets::{CLEAR, COLOUR_FORMAT, Picture, PictureFactory, Targets, begin_pass, size_of_view};

pub const SOURCE: &str = include_str!("../../shaders/post.wgsl");

/// `BLOOM_REACH` in `post.wgsl`, and what filtering at quarter size adds to it.
const BLOOM_REACH_PER_HEIGHT: f32 = 0.011;
const BLOOM_FILTER_PX: u32 = 12;
/// Stretching the picture reads this far.
const STRETCH_FILTER_PX: u32 = 2;

/// How far a change to one pixel of the scene can spread.
pub fn spread_px(bloom: bool, size_px: UVec2) -> u32 {
    match bloom {
        true => (BLOOM_REACH_PER_HEIGHT * size_px.y as f32) as u32 + BLOOM_FILTER_PX,
        false => STRETCH_FILTER_PX,
    }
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
    pub fn new(device: &wgpu::Device, pictures: &PictureFactory, output_format: wgpu::TextureFormat) -> Self {
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some("post"),
            source: wgpu::ShaderSource::Wgsl(SOURCE.into()),
        });
        let pipeline = |entry_point: &str, inputs: usize, format: wgpu::TextureFormat| {
            let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&pictures.layout); 2][..inputs],
                ..Default::default()
            });
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(entry_point),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: Some("cover"),
                    compilation_options: Default::default(),
                    buffers: &[],
                },
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(entry_point),
                    compilation_options: Default::default(),
                    targets: &[Some(format.into())],
                }),
                multiview_mask: None,
                cache: None,
            })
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

    /// Finishes one region of the output, and leaves the rest as it is. The scene must have been drawn
    /// for `spread_px` around that region.
    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        targets: &Targets,
        bloom: bool,
        region: Region,
        output: &wgpu::TextureView,
    ) {
        let Targets { size_px, resolved, bloom: [near, far], .. } = targets;
        let load = if region == Region::whole(*size_px) { CLEAR } else { wgpu::LoadOp::Load };
        let mut run = |pipeline, inputs: &[&Picture], output, load, region: Region| {
            let mut pass = begin_pass(encoder, "post", output, load);
            region.resized(*size_px, size_of_view(output)).confine(&mut pass);
            cover(&mut pass, pipeline, inputs);
        };
        if bloom {
            let sources = region.grown(spread_px(bloom, *size_px), *size_px);
            run(&self.gather, &[resolved], &near.view, CLEAR, sources);
            run(&self.blur_across, &[near], &far.view, CLEAR, sources);
            run(&self.blur_down, &[far], &near.view, CLEAR, sources);
            run(&self.finish_with_bloom, &[resolved, near], output, load, region);
        } else {
            run(&self.finish, &[resolved], output, load, region);
        }
    }

    pub fn copy(&self, encoder: &mut wgpu::CommandEncoder, picture: &Picture, output: &wgpu::TextureView) {
        cover(&mut begin_pass(encoder, "copy", output, CLEAR), &self.copy, &[picture]);
    }
}

fn cover(pass: &mut wgpu::RenderPass<'_>, pipeline: &wgpu::RenderPipeline, inputs: &[&Picture]) {
    pass.set_pipeline(pipeline);
    for (group, input) in (0..).zip(inputs) {
        pass.set_bind_group(group, &input.binding, &[]);
    }
    pass.draw(0..3, 0..1);
}
