//! How passes are begun, and what all of their pipelines have in common.

use std::ops::Range;

use wgpu::{BindGroup, Color, LoadOp, RenderPass, RenderPipeline, StoreOp, TextureView};

pub const CLEAR: LoadOp<Color> = LoadOp::Clear(Color::TRANSPARENT);

/// What a pass draws into.
#[derive(Clone, Copy)]
pub struct Attachments<'a> {
    pub colour: &'a TextureView,
    pub load: LoadOp<Color>,
    pub depth: Option<&'a TextureView>,
    /// If there is one, only it is kept, which lets a phone's GPU leave the samples in tile memory.
    pub resolve_target: Option<&'a TextureView>,
}

impl<'a> Attachments<'a> {
    pub fn cleared(colour: &'a TextureView) -> Self {
        Self { colour, load: CLEAR, depth: None, resolve_target: None }
    }
}

/// A frame that is being recorded.
pub struct FrameEncoder {
    pub encoder: wgpu::CommandEncoder,
    pub passes_begun: u32,
}

impl FrameEncoder {
    pub fn begin_pass(&mut self, label: &str, attachments: Attachments<'_>) -> RenderPass<'_> {
        let Attachments { colour, load, depth, resolve_target } = attachments;
        let store = if resolve_target.is_some() { StoreOp::Discard } else { StoreOp::Store };
        self.passes_begun += 1;
        self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(label),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: colour,
                depth_slice: None,
                resolve_target,
                ops: wgpu::Operations { load, store },
            })],
            depth_stencil_attachment: depth.map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations { load: LoadOp::Clear(1.0), store }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }

    /// Fills `output` with one triangle, which `cover` in `cover.wgsl` makes of these three vertices.
    pub fn cover(
        &mut self,
        pipeline: &RenderPipeline,
        inputs: &[&BindGroup],
        vertices: Range<u32>,
        output: &TextureView,
    ) {
        let mut pass = self.begin_pass("filter", Attachments::cleared(output));
        pass.set_pipeline(pipeline);
        for (group, &input) in (0..).zip(inputs) {
            pass.set_bind_group(group, input, &[]);
        }
        pass.draw(vertices, 0..1);
    }
}

/// Describes a pipeline with no vertex buffers, culling, depth or multisampling.
pub fn plain_pipeline<'a>(
    module: &'a wgpu::ShaderModule,
    layout: &'a wgpu::PipelineLayout,
    [vertex, fragment]: [Option<&'a str>; 2],
    targets: &'a [Option<wgpu::ColorTargetState>],
) -> wgpu::RenderPipelineDescriptor<'a> {
    let compilation_options = wgpu::PipelineCompilationOptions::default();
    wgpu::RenderPipelineDescriptor {
        label: fragment,
        layout: Some(layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: vertex,
            compilation_options: Default::default(),
            buffers: &[],
        },
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState { module, entry_point: fragment, compilation_options, targets }),
        multiview_mask: None,
        cache: None,
    }
}

pub fn shader_module(device: &wgpu::Device, label: &str, source: &str) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(label), source })
}
