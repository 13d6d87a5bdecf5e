//! A material on the GPU: its pipeline, and its instances sorted into one draw for each mesh.

use std::ops::Range;

use wgpu::CompareFunction::{Less, LessEqual};

use super::Bounds;
use super::passes::plain_pipeline;
use super::plan::Batch;
use super::scene::{DrawList, Geometry, Material, MeshId, Pass};
use super::targets::{COLOUR_FORMAT, DEPTH_FORMAT, SAMPLES};
use crate::shapes::Vertex;

const COMMON: &str = include_str!("../../shaders/common.wgsl");
const QUAD_INDICES: u32 = 6;
const VERTEX_ATTRIBUTES: [wgpu::VertexAttribute; 3] =
    wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2];

pub fn material_source(material: &Material) -> String {
    [&[COMMON], material.sources].concat().concat()
}

pub struct GpuMaterial {
    pub pass: Pass,
    pipeline: wgpu::RenderPipeline,
    /// The depth pre-pass of a see-through instance, so that `pipeline` colours only its nearest surface.
    depth_pipeline: Option<wgpu::RenderPipeline>,
    instances: wgpu::Buffer,
    geometry: Geometry,
    batch: Batch,
}

impl GpuMaterial {
    pub fn new(device: &wgpu::Device, layout: &wgpu::PipelineLayout, list: &DrawList) -> Self {
        let Material { name, pass, .. } = list.material;
        let instances = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(name),
            size: Batch::capacity_bytes(list) as u64,
            usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(name),
            source: wgpu::ShaderSource::Wgsl(material_source(&list.material).into()),
        });
        let writing = |channels| pipeline(device, layout, &module, list, channels);
        Self {
            pass,
            pipeline: writing(wgpu::ColorWrites::ALL),
            depth_pipeline: (pass == Pass::SeeThrough).then(|| writing(wgpu::ColorWrites::empty())),
            instances,
            geometry: list.geometry,
            batch: Batch::new(list),
        }
    }

    /// Uploads the instances if they have changed. Returns the bounds of the change.
    pub fn upload(&mut self, queue: &wgpu::Queue, list: &DrawList) -> Bounds {
        let Some(changed) = self.batch.update(list) else { return Bounds::NOWHERE };
        if !self.batch.order.is_empty() {
            queue.write_buffer(&self.instances, 0, &self.batch.sorted_bytes);
        }
        changed
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, mesh_indices: &[Range<u32>]) {
        let order = &self.batch.order;
        if order.is_empty() {
            return;
        }
        pass.set_vertex_buffer(1, self.instances.slice(..));
        if let Some(depth_pipeline) = &self.depth_pipeline {
            for (instance, &(MeshId(mesh), _)) in (0..).zip(order) {
                for pipeline in [depth_pipeline, &self.pipeline] {
                    pass.set_pipeline(pipeline);
                    pass.draw_indexed(mesh_indices[usize::from(mesh)].clone(), 0, instance..instance + 1);
                }
            }
            return;
        }
        pass.set_pipeline(&self.pipeline);
        if self.geometry == Geometry::Sprites {
            return pass.draw_indexed(0..QUAD_INDICES * order.len() as u32, 0, 0..1);
        }
        let mut first = 0;
        for run in order.chunk_by(|a, b| a.0 == b.0) {
            let (MeshId(mesh), end) = (run[0].0, first + run.len() as u32);
            pass.draw_indexed(mesh_indices[usize::from(mesh)].clone(), 0, first..end);
            first = end;
        }
    }
}

fn blend(pass: Pass) -> Option<wgpu::BlendState> {
    use wgpu::BlendFactor::{One, OneMinusSrcAlpha, Zero};
    let operation = wgpu::BlendOperation::Add;
    let weights = |src_factor, dst_factor| wgpu::BlendComponent { src_factor, dst_factor, operation };
    match pass {
        Pass::Shade => Some(wgpu::BlendState { color: weights(One, One), alpha: weights(One, One) }),
        Pass::Opaque => None,
        // The target's alpha is bloom, so coverage must not leak into it.
        Pass::Transparent | Pass::SeeThrough => {
            Some(wgpu::BlendState { color: weights(One, OneMinusSrcAlpha), alpha: weights(Zero, One) })
        }
    }
}

fn pipeline(
    device: &wgpu::Device,
    layout: &wgpu::PipelineLayout,
    module: &wgpu::ShaderModule,
    list: &DrawList,
    write_mask: wgpu::ColorWrites,
) -> wgpu::RenderPipeline {
    let Material { name, pass, .. } = list.material;
    let format = wgpu::VertexFormat::Float32x4;
    let instance_attributes: Vec<_> = (0..list.instance_bytes as u64)
        .step_by(format.size() as usize)
        .zip(VERTEX_ATTRIBUTES.len() as u32..)
        .map(|(offset, shader_location)| wgpu::VertexAttribute { format, offset, shader_location })
        .collect();
    let buffer = |stride: usize, step_mode, attributes| {
        Some(wgpu::VertexBufferLayout { array_stride: stride as u64, step_mode, attributes })
    };
    let instance_step = match list.geometry {
        Geometry::Meshes => wgpu::VertexStepMode::Instance,
        Geometry::Sprites => wgpu::VertexStepMode::Vertex,
    };
    let buffers = [
        buffer(size_of::<Vertex>(), wgpu::VertexStepMode::Vertex, &VERTEX_ATTRIBUTES[..]),
        buffer(list.instance_bytes, instance_step, &instance_attributes),
    ];
    let targets = [Some(wgpu::ColorTargetState { format: COLOUR_FORMAT, blend: blend(pass), write_mask })];
    let mut descriptor = plain_pipeline(module, layout, [Some("vertex"), Some("fragment")], &targets);
    (descriptor.label, descriptor.vertex.buffers) = (Some(name), &buffers);
    if pass != Pass::Shade {
        descriptor.primitive.cull_mode = Some(wgpu::Face::Back);
        descriptor.multisample.count = SAMPLES;
        descriptor.depth_stencil = Some(wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(pass == Pass::Opaque || write_mask.is_empty()),
            depth_compare: Some(if pass == Pass::SeeThrough { LessEqual } else { Less }),
            stencil: Default::default(),
            bias: Default::default(),
        });
    }
    device.create_render_pipeline(&descriptor)
}
