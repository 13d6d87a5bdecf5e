//! How passes are begun, and what all of their pipelines have in common.

use std::ops::Range;

use wgpu::{BindGroup, Color, LoadOp, RenderPass, RenderPipeline, StoreOp, TextureView};

use super::GpuTimer;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameCounts {
    pub passes: u32,
    pub draw_calls: u32,
}

/// A frame that is being recorded.
pub struct FrameEncoder<'a> {
    encoder: wgpu::CommandEncoder,
    timer: Option<&'a mut GpuTimer>,
    pub counts: FrameCounts,
}

impl<'a> FrameEncoder<'a> {
    pub fn new(device: &wgpu::Device, timer: Option<&'a mut GpuTimer>) -> Self {
        let encoder = device.create_command_encoder(&Default::default());
        Self { encoder, timer: timer.filter(|timer| timer.is_free()), counts: FrameCounts::default() }
    }

    pub fn submit(mut self, queue: &wgpu::Queue) -> FrameCounts {
        if let Some(timer) = self.timer {
            timer.request_result(&mut self.encoder);
        }
        queue.submit([self.encoder.finish()]);
        self.counts
    }

    pub fn begin_pass(&mut self, label: &str, attachments: Attachments<'_>) -> RenderPass<'_> {
        let Attachments { colour, load, depth, resolve_target } = attachments;
        let store = if resolve_target.is_some() { StoreOp::Discard } else { StoreOp::Store };
        self.counts.passes += 1;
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
            timestamp_writes: self.timer.as_ref().map(|timer| timer.writes(self.counts.passes == 1)),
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
        self.counts.draw_calls += 1;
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
