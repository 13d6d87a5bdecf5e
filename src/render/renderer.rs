//! Draws a scene: its maps, its picture, post-processing, and then the overlay.

use encase::ShaderType;
use glam::{Mat4, UVec2, Vec3, Vec4};
use wgpu::{BindingResource, BindingType, BufferUsages, SamplerBindingType};

use super::blur::Blur;
use super::encoding::{Attachments, FrameCounts, FrameEncoder};
use super::gpu_material::{GpuMaterial, GpuMaterialPass, PipelineFactory};
use super::maps::{self, Maps};
use super::mesh_buffers::MeshBuffers;
use super::owned::{Owned, buffer};
use super::post::Post;
use super::targets::{RenderTextureFactory, Targets, bind_group, bind_group_layout};
use super::texture::{self, BoundTextures};
use super::upload::Uploader;
use super::{Blend, Effects, Gpu, GpuTimer, Light, Lights, PassId, Scene};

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

/// A scene's meshes and textures on the GPU.
pub(super) struct Uploads {
    meshes: MeshBuffers,
    textures: BoundTextures,
}

impl Uploads {
    pub fn new(gpu: &Gpu, scene: &Scene) -> Self {
        let mut uploader = Uploader::new(gpu);
        let meshes = MeshBuffers::new(&mut uploader, scene);
        let textures = texture::bind(&mut uploader, scene);
        // The copies would otherwise wait for the first frame, and lengthen it.
        uploader.submit();
        Self { meshes, textures }
    }
}

pub struct Renderer {
    frame: Owned<wgpu::Buffer>,
    frame_binding: wgpu::BindGroup,
    meshes: MeshBuffers,
    materials: Vec<GpuMaterial>,
    pipeline_layout: wgpu::PipelineLayout,
    output_format: wgpu::TextureFormat,
    factory: RenderTextureFactory,
    textures: BoundTextures,
    maps_layout: wgpu::BindGroupLayout,
    /// Made for the size of the last frame.
    targets: Option<(Targets, Maps)>,
    /// Only a scene with a blurred map has one.
    blur: Option<Blur>,
    post: Post,
}

impl Renderer {
    /// Makes every buffer and pipeline that the scene will need, in one go. `RendererLoader` does it in steps.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new(gpu: &Gpu, scene: &Scene, output_format: wgpu::TextureFormat) -> Self {
        let mut renderer = Self::without_materials(gpu, scene, Uploads::new(gpu, scene), output_format);
        scene.lists.iter().for_each(|_| renderer.add_next_material(gpu, scene));
        renderer
    }

    pub(super) fn without_materials(
        gpu: &Gpu,
        scene: &Scene,
        Uploads { meshes, textures }: Uploads,
        output_format: wgpu::TextureFormat,
    ) -> Self {
        let device = &gpu.device;
        let factory = RenderTextureFactory::new(device);
        let frame = buffer(device, "frame", FRAME_BYTES, BufferUsages::UNIFORM);
        let frame_layout = bind_group_layout(device, &FRAME_BINDINGS);
        let [bilinear, trilinear, comparison] =
            [&factory.bilinear, &factory.trilinear, &factory.comparison].map(BindingResource::Sampler);
        let frame_binding =
            bind_group(device, &frame_layout, &[frame.as_entire_binding(), bilinear, trilinear, comparison]);

        let maps_layout = maps::layout(device, &scene.passes);
        Self {
            frame_binding,
            frame,
            meshes,
            materials: Vec::new(),
            pipeline_layout: device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[&frame_layout, &maps_layout, &textures.layout].map(Some),
                ..Default::default()
            }),
            output_format,
            textures,
            maps_layout,
            targets: None,
            blur: scene.passes.iter().any(|pass| pass.blurred_levels > 0).then(|| Blur::new(&factory)),
            post: Post::new(&factory, output_format),
            factory,
        }
    }

    pub(super) fn add_next_material(&mut self, Gpu { device, .. }: &Gpu, scene: &Scene) {
        let (layout, output_format) = (&self.pipeline_layout, self.output_format);
        let pipelines = PipelineFactory { device, layout, passes: &scene.passes, output_format };
        self.materials.push(GpuMaterial::new(&pipelines, &scene.lists[self.materials.len()]));
    }

    /// Draws the scene at `size_px`, and stretches that over the output.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        scene: &Scene,
        effects: Effects,
        size_px: UVec2,
        output: &wgpu::TextureView,
        timer: Option<&mut GpuTimer>,
    ) -> FrameCounts {
        let fitting = self.targets.take().filter(|(targets, _)| targets.size_px == size_px);
        let (targets, mut maps) = fitting.unwrap_or_else(|| {
            // wgpu keeps the views and bind groups of destroyed textures until it is polled.
            _ = gpu.device.poll(wgpu::PollType::Poll);
            let targets = Targets::new(&self.factory, size_px);
            let maps = Maps::new(&self.factory, &self.maps_layout, &scene.passes, &targets.resolved.view);
            (targets, maps)
        });
        self.upload(gpu, scene, size_px);

        let mut frame = FrameEncoder::new(&gpu.device, timer);
        for index in 0..maps.maps.len() {
            self.draw_map(&mut frame, &mut maps, index, effects);
        }
        let (depth, resolve_target) = (Some(&*targets.depth), Some(&*targets.resolved.view));
        let picture = Attachments { depth, resolve_target, ..Attachments::cleared(&targets.multisampled) };
        self.draw_pass(&mut frame, picture, PassId::Scene, &maps, effects);
        self.post.draw(&mut frame, &targets, effects.bloom && scene.blooms, output);
        if self.drawn_in(PassId::Overlay, effects).next().is_some() {
            let finished = Attachments { load: wgpu::LoadOp::Load, ..Attachments::cleared(output) };
            self.draw_pass(&mut frame, finished, PassId::Overlay, &maps, effects);
        }
        self.targets = Some((targets, maps));
        frame.submit(&gpu.queue)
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
    fn draw_map(&self, frame: &mut FrameEncoder<'_>, maps: &mut Maps, index: usize, effects: Effects) {
        let is_blank = self.drawn_in(PassId::Map(index), effects).next().is_none();
        let was_blank = std::mem::replace(&mut maps.maps[index].is_blank, is_blank);
        if is_blank && was_blank {
            return;
        }
        let map = &maps.maps[index];
        let attachments =
            Attachments { depth: map.depth.as_deref(), ..Attachments::cleared(&map.first_level) };
        self.draw_pass(frame, attachments, PassId::Map(index), maps, effects);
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

    fn draw_pass(
        &self,
        frame: &mut FrameEncoder<'_>,
        into: Attachments<'_>,
        id: PassId,
        maps: &Maps,
        effects: Effects,
    ) {
        let (mut pass, mut draw_calls) = (frame.begin_pass("materials", into), 0);
        for (group, binding) in (0..).zip([&self.frame_binding, maps.inputs(id), &self.textures.binding]) {
            pass.set_bind_group(group, binding, &[]);
        }
        pass.set_vertex_buffer(0, self.meshes.vertices.slice(..));
        pass.set_index_buffer(self.meshes.indices.slice(..), wgpu::IndexFormat::Uint32);
        for replaces in [true, false] {
            for (material, how) in self.drawn_in(id, effects) {
                if (how.description.blend == Blend::Replace) == replaces {
                    draw_calls += material.draw(how, &mut pass, &self.meshes.index_ranges);
                }
            }
        }
        drop(pass);
        frame.counts.draw_calls += draw_calls;
    }
}
