//! Draws a scene: its maps, its picture, post-processing, and then the overlay.

use std::ops::Range;

use encase::ShaderType;
use glam::{Mat4, UVec2, Vec3, Vec4};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BindingResource, BindingType, BufferUsages, SamplerBindingType};

use super::blur::Blur;
use super::encoding::{Attachments, FrameEncoder};
use super::gpu_material::{GpuMaterial, GpuMaterialPass, PipelineFactory};
use super::maps::{self, Maps};
use super::post::Post;
use super::scene::Geometry;
use super::targets::{RenderTextureFactory, Targets, bind_group, bind_group_layout};
use super::{Blend, Effects, Gpu, Light, Lights, PassId, Scene};
use crate::shapes::{Mesh, sheet};

/// `Frame` in `common.wgsl`.
#[derive(ShaderType)]
struct FrameUniform {
    clip_from_world: Mat4,
    world_from_clip: Mat4,
    eye: Vec3,
    aspect: f32,
    shared_values: Vec4,
    key: Light,
    fill: Light,
    rim: Light,
}

pub(super) const FRAME_BYTES: usize = <FrameUniform as encase::ShaderSize>::SHADER_SIZE.get() as usize;
/// Group 0 in `common.wgsl`.
const FRAME_BINDINGS: [BindingType; 4] = [
    BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    },
    BindingType::Sampler(SamplerBindingType::Filtering),
    BindingType::Sampler(SamplerBindingType::Filtering),
    BindingType::Sampler(SamplerBindingType::Comparison),
];

pub struct Renderer {
    frame: wgpu::Buffer,
    frame_binding: wgpu::BindGroup,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    mesh_indices: Vec<Range<u32>>,
    materials: Vec<GpuMaterial>,
    factory: RenderTextureFactory,
    textures: wgpu::BindGroup,
    maps_layout: wgpu::BindGroupLayout,
    /// Made for the size of the last frame.
    targets: Option<(Targets, Maps)>,
    /// Only a scene with a blurred map has one.
    blur: Option<Blur>,
    post: Post,
}

impl Renderer {
    /// Makes every buffer and pipeline that the scene's meshes and materials will need.
    pub fn new(gpu: &Gpu, scene: &Scene, output_format: wgpu::TextureFormat) -> Self {
        let device = &gpu.device;
        let factory = RenderTextureFactory::new(device);
        let buffer = |label, contents: &[u8], usage| {
            device.create_buffer_init(&BufferInitDescriptor { label: Some(label), contents, usage })
        };
        let frame = buffer("frame", &[0; FRAME_BYTES], BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        let frame_layout = bind_group_layout(device, &FRAME_BINDINGS);
        let [bilinear, trilinear, comparison] =
            [&factory.bilinear, &factory.trilinear, &factory.comparison].map(BindingResource::Sampler);
        let frame_binding =
            bind_group(device, &frame_layout, &[frame.as_entire_binding(), bilinear, trilinear, comparison]);

        // All meshes share one buffer with absolute indices, since WebGL2 has no base vertex.
        // The sprites' squares come first, so that their vertices count from 0 as their instances do.
        let mut all = Mesh::default();
        let sprites = scene.lists.iter().filter(|list| list.geometry == Geometry::Sprites);
        let (square, most_sprites) = (sheet(1), sprites.map(|list| list.material.capacity).max());
        (0..most_sprites.unwrap_or(0)).for_each(|_| all.append(&square));
        let mesh_indices = (scene.meshes.iter())
            .map(|mesh| {
                let first = all.indices.len() as u32;
                all.append(mesh);
                first..all.indices.len() as u32
            })
            .collect();

        let (textures_layout, textures) = super::texture::bind(gpu, &scene.textures);
        let maps_layout = maps::layout(device, &scene.passes);
        let layout = &device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[&frame_layout, &maps_layout, &textures_layout].map(Some),
            ..Default::default()
        });
        let pipelines = PipelineFactory { device, layout, passes: &scene.passes, output_format };
        Self {
            frame_binding,
            frame,
            vertices: buffer("vertices", bytemuck::cast_slice(&all.vertices), BufferUsages::VERTEX),
            indices: buffer("indices", bytemuck::cast_slice(&all.indices), BufferUsages::INDEX),
            mesh_indices,
            materials: scene.lists.iter().map(|list| GpuMaterial::new(&pipelines, list)).collect(),
            textures,
            maps_layout,
            targets: None,
            blur: scene.passes.iter().any(|pass| pass.blurred_levels > 0).then(|| Blur::new(&factory)),
            post: Post::new(&factory, output_format),
            factory,
        }
    }

    /// Draws the scene at `size_px`, and stretches that over the output. Returns how many passes it took.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        scene: &Scene,
        effects: Effects,
        size_px: UVec2,
        output: &wgpu::TextureView,
    ) -> u32 {
        let fitting = self.targets.take().filter(|(targets, _)| targets.size_px == size_px);
        let (targets, mut maps) = fitting.unwrap_or_else(|| {
            let targets = Targets::new(&self.factory, size_px);
            let maps = Maps::new(&self.factory, &self.maps_layout, &scene.passes, &targets.resolved.view);
            (targets, maps)
        });
        self.upload(gpu, scene, size_px);

        let encoder = gpu.device.create_command_encoder(&Default::default());
        let mut frame = FrameEncoder { encoder, passes_begun: 0 };
        for index in 0..maps.maps.len() {
            self.draw_map(&mut frame, &mut maps, index, effects);
        }
        let (depth, resolve_target) = (Some(&targets.depth), Some(&targets.resolved.view));
        let picture = Attachments { depth, resolve_target, ..Attachments::cleared(&targets.multisampled) };
        self.draw_pass(&mut frame.begin_pass("scene", picture), PassId::Scene, &maps, effects);
        self.post.draw(&mut frame, &targets, effects.bloom && scene.blooms, output);
        if self.drawn_in(PassId::Overlay, effects).next().is_some() {
            let finished = Attachments { load: wgpu::LoadOp::Load, ..Attachments::cleared(output) };
            self.draw_pass(&mut frame.begin_pass("overlay", finished), PassId::Overlay, &maps, effects);
        }
        gpu.queue.submit([frame.encoder.finish()]);
        self.targets = Some((targets, maps));
        frame.passes_begun
    }

    fn upload(&mut self, gpu: &Gpu, scene: &Scene, size_px: UVec2) {
        for (material, list) in self.materials.iter_mut().zip(&scene.lists) {
            material.upload(&gpu.queue, list);
        }
        let Lights { key, fill, rim } = scene.lights;
        let frame = FrameUniform {
            clip_from_world: scene.camera.clip_from_world,
            world_from_clip: scene.camera.clip_from_world.inverse(),
            eye: scene.camera.eye,
            aspect: size_px.x as f32 / size_px.y as f32,
            shared_values: scene.shared_values,
            key,
            fill,
            rim,
        };
        let mut bytes = encase::UniformBuffer::new([0; FRAME_BYTES]);
        bytes.write(&frame).expect("the array is sized from the type");
        gpu.queue.write_buffer(&self.frame, 0, bytes.as_ref());
    }

    /// A map that nothing draws in is cleared once, and then left alone.
    fn draw_map(&self, frame: &mut FrameEncoder, maps: &mut Maps, index: usize, effects: Effects) {
        let is_blank = self.drawn_in(PassId::Map(index), effects).next().is_none();
        let was_blank = std::mem::replace(&mut maps.maps[index].is_blank, is_blank);
        if is_blank && was_blank {
            return;
        }
        let map = &maps.maps[index];
        let attachments = Attachments { depth: map.depth.as_ref(), ..Attachments::cleared(&map.first_level) };
        self.draw_pass(&mut frame.begin_pass("map", attachments), PassId::Map(index), maps, effects);
        if let Some(blur) = &self.blur {
            blur.draw(frame, &map.blurred);
        }
    }

    fn drawn_in(
        &self,
        id: PassId,
        effects: Effects,
    ) -> impl Iterator<Item = (&GpuMaterial, &GpuMaterialPass)> {
        let all =
            self.materials.iter().flat_map(|each| each.passes_to_draw().iter().map(move |how| (each, how)));
        all.filter(move |(_, how)| how.description.pass == id && (how.description.is_on)(effects))
    }

    fn draw_pass(&self, pass: &mut wgpu::RenderPass<'_>, id: PassId, maps: &Maps, effects: Effects) {
        for (group, binding) in (0..).zip([&self.frame_binding, maps.inputs(id), &self.textures]) {
            pass.set_bind_group(group, binding, &[]);
        }
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for replaces in [true, false] {
            for (material, how) in self.drawn_in(id, effects) {
                if (how.description.blend == Blend::Replace) == replaces {
                    material.draw(how, pass, &self.mesh_indices);
                }
            }
        }
    }
}
