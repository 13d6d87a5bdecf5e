//! A material on the GPU: a pipeline for each of its passes, and its instances sorted by mesh.

use std::ops::Range;

use wgpu::CompareFunction::{Less, LessEqual};
use wgpu::{ColorWrites, RenderPipeline};

use super::batch::Batch;
use super::encoding::{plain_pipeline, shader_module};
use super::owned::{Owned, buffer};
use super::scene::{DrawList, Geometry, MeshId};
use super::targets::{COLOUR_FORMAT, DEPTH_FORMAT, SAMPLES};
use super::{Blend, Depth, MapPass, Material, MaterialPass, PassId, maps, shader};
use crate::shapes::Vertex;

const QUAD_INDICES: u32 = 6;
pub const VERTEX_ATTRIBUTES: [wgpu::VertexAttribute; 3] =
    wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2];

pub fn material_source(material: &Material, passes: &[MapPass]) -> String {
    [&[shader!("common"), &maps::wgsl_declarations(passes)], material.sources].concat().concat()
}

/// What the pipelines of all of a scene's materials are made with.
pub struct PipelineFactory<'a> {
    pub device: &'a wgpu::Device,
    pub layout: &'a wgpu::PipelineLayout,
    pub passes: &'a [MapPass],
    pub output_format: wgpu::TextureFormat,
}

pub struct GpuMaterialPass {
    pub description: MaterialPass,
    pipeline: RenderPipeline,
    /// For `Depth::NearestSurface`.
    depth_pipeline: Option<RenderPipeline>,
}

pub struct GpuMaterial {
    passes: Vec<GpuMaterialPass>,
    instances: Owned<wgpu::Buffer>,
    geometry: Geometry,
    batch: Batch,
}

impl GpuMaterial {
    pub fn new(factory: &PipelineFactory<'_>, list: &DrawList) -> Self {
        let material = &list.material;
        let instances =
            buffer(factory.device, material.name, Batch::capacity_bytes(list), wgpu::BufferUsages::VERTEX);
        let module = shader_module(factory.device, material.name, &material_source(material, factory.passes));
        let passes = material.passes.iter().map(|&description| {
            let writing = |channels| factory.pipeline(&module, list, &description, channels);
            GpuMaterialPass {
                description,
                pipeline: writing(ColorWrites::ALL),
                depth_pipeline: (description.depth == Depth::NearestSurface)
                    .then(|| writing(ColorWrites::empty())),
            }
        });
        Self { passes: passes.collect(), instances, geometry: list.geometry, batch: Batch::new(list) }
    }

    /// Uploads the instances if they have changed.
    pub fn upload(&mut self, queue: &wgpu::Queue, list: &DrawList) {
        if self.batch.update(list) && !self.batch.order.is_empty() {
            queue.write_buffer(&self.instances, 0, &self.batch.sorted_bytes);
        }
    }

    /// Its passes, or none if this frame has no instance of it.
    pub fn passes_to_draw(&self) -> &[GpuMaterialPass] {
        if self.batch.order.is_empty() { &[] } else { &self.passes }
    }

    /// Returns how many draw calls it took.
    pub fn draw(
        &self,
        how: &GpuMaterialPass,
        pass: &mut wgpu::RenderPass<'_>,
        mesh_indices: &[Range<u32>],
    ) -> u32 {
        let order = &self.batch.order;
        pass.set_vertex_buffer(1, self.instances.slice(..));
        if let Some(depth_pipeline) = &how.depth_pipeline {
            for (instance, &(MeshId(mesh), _)) in (0..).zip(order) {
                for pipeline in [depth_pipeline, &how.pipeline] {
                    pass.set_pipeline(pipeline);
                    pass.draw_indexed(mesh_indices[usize::from(mesh)].clone(), 0, instance..instance + 1);
                }
            }
            return 2 * order.len() as u32;
        }
        pass.set_pipeline(&how.pipeline);
        if self.geometry == Geometry::Sprites {
            pass.draw_indexed(0..QUAD_INDICES * order.len() as u32, 0, 0..1);
            return 1;
        }
        let (mut first, mut draw_calls) = (0, 0);
        for run in order.chunk_by(|a, b| a.0 == b.0) {
            let (MeshId(mesh), end) = (run[0].0, first + run.len() as u32);
            pass.draw_indexed(mesh_indices[usize::from(mesh)].clone(), 0, first..end);
            (first, draw_calls) = (end, draw_calls + 1);
        }
        draw_calls
    }
}

fn blend_state(how: &MaterialPass) -> Option<wgpu::BlendState> {
    use wgpu::BlendFactor::{One, OneMinusSrcAlpha, Zero};
    let operation = wgpu::BlendOperation::Add;
    let weights = |src_factor, dst_factor| wgpu::BlendComponent { src_factor, dst_factor, operation };
    let color = match how.blend {
        Blend::Replace => return None,
        Blend::Add => weights(One, One),
        Blend::Over => weights(One, OneMinusSrcAlpha),
    };
    // The scene's alpha is bloom and the output's is 1, so coverage must not leak into them.
    let alpha = if matches!(how.pass, PassId::Map(_)) { color } else { weights(Zero, One) };
    Some(wgpu::BlendState { color, alpha })
}

pub fn instance_attributes(list: &DrawList) -> Vec<wgpu::VertexAttribute> {
    let format = wgpu::VertexFormat::Float32x4;
    (0..list.instance_bytes as u64)
        .step_by(format.size() as usize)
        .zip(VERTEX_ATTRIBUTES.len() as u32..)
        .map(|(offset, shader_location)| wgpu::VertexAttribute { format, offset, shader_location })
        .collect()
}

impl PipelineFactory<'_> {
    fn pipeline(
        &self,
        module: &wgpu::ShaderModule,
        list: &DrawList,
        how: &MaterialPass,
        write_mask: ColorWrites,
    ) -> RenderPipeline {
        let instance_attributes = instance_attributes(list);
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
        let (format, has_depth) = match how.pass {
            PassId::Map(index) => (COLOUR_FORMAT, self.passes[index].has_depth),
            PassId::Scene => (COLOUR_FORMAT, true),
            PassId::Overlay => (self.output_format, false),
        };
        let targets = [Some(wgpu::ColorTargetState { format, blend: blend_state(how), write_mask })];
        let mut descriptor =
            plain_pipeline(module, self.layout, [how.vertex, how.fragment].map(Some), &targets);
        (descriptor.label, descriptor.vertex.buffers) = (Some(list.material.name), &buffers);
        if how.pass == PassId::Scene {
            (descriptor.primitive.cull_mode, descriptor.multisample.count) =
                (Some(wgpu::Face::Back), SAMPLES);
        }
        descriptor.depth_stencil = has_depth.then(|| wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(how.depth == Depth::TestAndWrite || write_mask.is_empty()),
            depth_compare: Some(if how.depth == Depth::NearestSurface { LessEqual } else { Less }),
            stencil: Default::default(),
            bias: Default::default(),
        });
        self.device.create_render_pipeline(&descriptor)
    }
}
