//! Bloom at quarter size, then one full-size pass that adds it and the vignette.

use super::targets::{COLOUR_FORMAT, Picture, PictureFactory, Targets, begin_pass};

pub const SOURCE: &str = include_str!("../../shaders/post.wgsl");

pub struct Post {
    gather: wgpu::RenderPipeline,
    blur_across: wgpu::RenderPipeline,
    blur_down: wgpu::RenderPipeline,
    finish_with_bloom: wgpu::RenderPipeline,
    finish: wgpu::RenderPipeline,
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
        }
    }

    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        targets: &Targets,
        bloom: bool,
        output: &wgpu::TextureView,
    ) {
        let mut run = |pipeline: &wgpu::RenderPipeline, inputs: &[&Picture], output: &wgpu::TextureView| {
            let mut pass = begin_pass(encoder, "post", output);
            pass.set_pipeline(pipeline);
            for (group, input) in (0..).zip(inputs) {
                pass.set_bind_group(group, &input.binding, &[]);
            }
            pass.draw(0..3, 0..1);
        };
        let Targets { resolved, bloom: [near, far], .. } = targets;
        if bloom {
            run(&self.gather, &[resolved], &near.view);
            run(&self.blur_across, &[near], &far.view);
            run(&self.blur_down, &[far], &near.view);
            run(&self.finish_with_bloom, &[resolved, near], output);
        } else {
            run(&self.finish, &[resolved], output);
        }
    }
}
