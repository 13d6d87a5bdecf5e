//! Draws a scene: the shade map, the opaque and transparent materials, then post. Where it can, it draws
//! only the part of the picture that has changed.

use std::ops::Range;

use encase::ShaderType;
use glam::{Mat4, UVec2, Vec3, Vec4};
use wgpu::BufferUsages;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use super::bounds::Region;
use super::materials::GpuMaterial;
use super::passes::{CLEAR, FrameEncoder};
use super::plan::{DamageTracker, Redraw};
use super::post::{Post, scene_needed, spread};
use super::scene::{DrawList, Geometry};
use super::targets::{
    COLOUR_FORMAT, RenderTexture, RenderTextureFactory, Targets, bind_group, bind_group_layout, size_of_view,
};
use super::{Bounds, Effects, Gpu, Pass, Scene};
use crate::shapes::{Mesh, sheet};

/// `Frame` in `common.wgsl`.
#[derive(Clone, Copy, PartialEq, ShaderType)]
struct FrameUniform {
    clip_from_world: Mat4,
    eye: Vec3,
    aspect: f32,
    shared_values: Vec4,
}

const FRAME_BYTES: usize = <FrameUniform as encase::ShaderSize>::SHADER_SIZE.get() as usize;
const UNIFORM_BINDING: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

pub struct Renderer {
    frame: wgpu::Buffer,
    frame_binding: wgpu::BindGroup,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    mesh_indices: Vec<Range<u32>>,
    materials: Vec<GpuMaterial>,
    factory: RenderTextureFactory,
    textures: wgpu::BindGroup,
    shade_map: RenderTexture,
    targets: Option<Targets>,
    post: Post,
    /// What the last frame was drawn with, apart from its instances.
    last_setting: Option<(FrameUniform, Effects)>,
    damage: DamageTracker,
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
        let frame_layout = bind_group_layout(device, &[UNIFORM_BINDING]);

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
        let groups = [Some(&frame_layout), Some(&factory.layout), Some(&textures_layout)];
        let [shade_layout, scene_layout] = [&groups[..1], &groups[..]].map(|bind_group_layouts| {
            device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts,
                ..Default::default()
            })
        });
        let layout = |pass| if pass == Pass::Shade { &shade_layout } else { &scene_layout };
        let material = |list: &DrawList| GpuMaterial::new(device, layout(list.material.pass), list);
        Self {
            frame_binding: bind_group(device, &frame_layout, &[frame.as_entire_binding()]),
            frame,
            vertices: buffer("vertices", bytemuck::cast_slice(&all.vertices), BufferUsages::VERTEX),
            indices: buffer("indices", bytemuck::cast_slice(&all.indices), BufferUsages::INDEX),
            mesh_indices,
            materials: scene.lists.iter().map(material).collect(),
            textures,
            shade_map: factory.create("shade map", scene.shade_map_size.max(UVec2::ONE), COLOUR_FORMAT),
            targets: None,
            post: Post::new(&factory, output_format),
            factory,
            last_setting: None,
            damage: DamageTracker::default(),
        }
    }

    /// Draws the scene at `size_px`, and stretches that over the output. Returns the part that it drew again.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        scene: &Scene,
        effects: Effects,
        size_px: UVec2,
        output: &wgpu::TextureView,
    ) -> Region {
        let fits = |targets: &Targets| {
            targets.size_px == size_px && size_of_view(&targets.kept.view) == size_of_view(output)
        };
        let targets = self.targets.take().filter(fits).unwrap_or_else(|| {
            self.last_setting = None;
            Targets::new(&self.factory, size_px, output)
        });
        let effects = Effects { bloom: effects.bloom && scene.blooms, ..effects };
        let changed = self.upload(gpu, scene, effects, size_px);

        let encoder = gpu.device.create_command_encoder(&Default::default());
        let mut frame = FrameEncoder { encoder, targets: &targets, effects };
        let Redraw { region, is_kept } = self.damage.plan(changed, size_px);
        if is_kept {
            self.draw_region(&mut frame, region, &targets.kept.view);
            self.post.copy_kept(&mut frame, Region::default(), output);
        } else {
            self.post.copy_kept(&mut frame, spread(region, effects.bloom, size_px), output);
            self.draw_region(&mut frame, region, output);
        }
        gpu.queue.submit([frame.encoder.finish()]);
        self.targets = Some(targets);
        region
    }

    /// Returns the part of the scene that differs from the last frame's, or `None` if all of it may.
    fn upload(&mut self, gpu: &Gpu, scene: &Scene, effects: Effects, size_px: UVec2) -> Option<Region> {
        let frame = FrameUniform {
            clip_from_world: scene.camera.clip_from_world,
            eye: scene.camera.eye,
            aspect: size_px.x as f32 / size_px.y as f32,
            shared_values: scene.shared_values,
        };
        let lists = self.materials.iter_mut().zip(&scene.lists);
        let changed = lists
            .map(|(material, list)| material.upload(&gpu.queue, list))
            .fold(Bounds::NOWHERE, Bounds::union);
        if self.last_setting.replace((frame, effects)) == Some((frame, effects)) {
            return changed.on_screen(frame.clip_from_world, size_px);
        }
        let mut bytes = encase::UniformBuffer::new([0; FRAME_BYTES]);
        bytes.write(&frame).expect("the array is sized from the type");
        gpu.queue.write_buffer(&self.frame, 0, bytes.as_ref());
        None
    }

    fn draw_region(&self, frame: &mut FrameEncoder<'_>, changed: Region, output: &wgpu::TextureView) {
        let FrameEncoder { targets, effects, .. } = *frame;
        if changed.is_empty() {
            return;
        }
        {
            let mut pass = frame.begin_pass("shade", &self.shade_map.view, CLEAR);
            if effects.shadows {
                self.draw_materials(&mut pass, &[Pass::Shade]);
            }
        }
        {
            let mut pass = frame.begin_scene_pass();
            scene_needed(changed, effects.bloom, targets.size_px).set_scissor(&mut pass);
            pass.set_bind_group(1, &self.shade_map.binding, &[]);
            pass.set_bind_group(2, &self.textures, &[]);
            self.draw_materials(&mut pass, &[Pass::Opaque]);
            self.draw_materials(&mut pass, &[Pass::Transparent, Pass::SeeThrough]);
            // On GL the scissor would also clip the resolve, and only a whole one takes the fast path.
            Region::whole(targets.size_px).set_scissor(&mut pass);
        }
        self.post.draw(frame, changed, output);
    }

    fn draw_materials(&self, pass: &mut wgpu::RenderPass<'_>, kinds: &[Pass]) {
        pass.set_bind_group(0, &self.frame_binding, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for material in self.materials.iter().filter(|material| kinds.contains(&material.pass)) {
            material.draw(pass, &self.mesh_indices);
        }
    }
}
