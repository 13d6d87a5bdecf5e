//! The passes of one frame, and what all of their pipelines have in common.

use wgpu::{Color, LoadOp, RenderPass, RenderPassColorAttachment, TextureView};

use super::Effects;
use super::targets::Targets;

pub const CLEAR: LoadOp<Color> = LoadOp::Clear(Color::TRANSPARENT);

/// A frame that is being recorded.
pub struct FrameEncoder<'a> {
    pub encoder: wgpu::CommandEncoder,
    pub targets: &'a Targets,
    pub effects: Effects,
}

impl FrameEncoder<'_> {
    /// Begins a pass over one plain target.
    pub fn begin_pass(&mut self, label: &str, view: &TextureView, load: LoadOp<Color>) -> RenderPass<'_> {
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let colour = RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(label),
            color_attachments: &[Some(colour)],
            ..Default::default()
        })
    }

    /// Only the resolved picture is kept, which lets a phone's GPU leave the samples in tile memory.
    pub fn begin_scene_pass(&mut self) -> RenderPass<'_> {
        let store = wgpu::StoreOp::Discard;
        self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("scene"),
            color_attachments: &[Some(RenderPassColorAttachment {
                view: &self.targets.multisampled,
                depth_slice: None,
                resolve_target: Some(&self.targets.resolved.view),
                ops: wgpu::Operations { load: CLEAR, store },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.targets.depth,
                depth_ops: Some(wgpu::Operations { load: LoadOp::Clear(1.0), store }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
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
