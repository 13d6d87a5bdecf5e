//! Draws a scene: the shade map, the opaque and transparent materials, then post. Where it can, it draws
//! only the part of the picture that has changed.

use std::ops::Range;

use encase::ShaderType;
use glam::{Mat4, UVec2, Vec3, Vec4};
use wgpu::util::DeviceExt;

use super::bounds::Region;
use super::materials::GpuMaterial;
use super::plan::{DamageTracker, Redraw};
use super::post::{Post, scene_needed, spread};
use super::scene::Geometry;
use super::targets::{CLEAR, RenderTexture, RenderTextureFactory, Targets, begin_pass, size_of_view};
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
        let (frame, frame_layout, frame_binding) = frame_uniform(device);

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
        let buffer = |contents: &[u8], usage| {
            device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: Some("meshes"),
                contents,
                usage,
            })
        };

        let (textures_layout, textures) = super::texture::bind(gpu, &scene.textures);
        let groups = [Some(&frame_layout), Some(&factory.layout), Some(&textures_layout)];
        let [shade_layout, scene_layout] = [&groups[..1], &groups[..]].map(|bind_group_layouts| {
            device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts,
                ..Default::default()
            })
        });
        let layout = |pass| if pass == Pass::Shade { &shade_layout } else { &scene_layout };
        Self {
            frame,
            frame_binding,
            vertices: buffer(bytemuck::cast_slice(&all.vertices), wgpu::BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&all.indices), wgpu::BufferUsages::INDEX),
            mesh_indices,
            materials: scene
                .lists
                .iter()
                .map(|list| GpuMaterial::new(device, layout(list.material.pass), list))
                .collect(),
            textures,
            shade_map: factory.create(device, "shade map", scene.shade_map_size),
            targets: None,
            post: Post::new(device, &factory, output_format),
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
            Targets::new(&gpu.device, &self.factory, size_px, output)
        });
        let effects = Effects { bloom: effects.bloom && scene.blooms, ..effects };
        let changed = self.upload(&gpu.queue, scene, effects, size_px);

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let Redraw { region, is_kept } = self.damage.plan(changed, size_px);
        if is_kept {
            self.draw_region(&mut encoder, &targets, effects, region, &targets.kept.view);
            self.post.copy_kept(&mut encoder, &targets, Region::default(), output);
        } else {
            self.post.copy_kept(&mut encoder, &targets, spread(region, effects.bloom, size_px), output);
            self.draw_region(&mut encoder, &targets, effects, region, output);
        }
        gpu.queue.submit([encoder.finish()]);
        self.targets = Some(targets);
        region
    }

    /// Returns the part of the scene that differs from the last frame's, or `None` if all of it may.
    fn upload(
        &mut self,
        queue: &wgpu::Queue,
        scene: &Scene,
        effects: Effects,
        size_px: UVec2,
    ) -> Option<Region> {
        let frame = FrameUniform {
            clip_from_world: scene.camera.clip_from_world,
            eye: scene.camera.eye,
            aspect: size_px.x as f32 / size_px.y as f32,
            shared_values: scene.shared_values,
        };
        let lists = self.materials.iter_mut().zip(&scene.lists);
        let changed =
            lists.map(|(material, list)| material.upload(queue, list)).fold(Bounds::NOWHERE, Bounds::union);
        if self.last_setting.replace((frame, effects)) == Some((frame, effects)) {
            return changed.on_screen(frame.clip_from_world, size_px);
        }
        let mut bytes = encase::UniformBuffer::new([0; FRAME_BYTES]);
        bytes.write(&frame).expect("the array is sized from the type");
        queue.write_buffer(&self.frame, 0, bytes.as_ref());
        None
    }

    fn draw_region(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        targets: &Targets,
        effects: Effects,
        changed: Region,
        output: &wgpu::TextureView,
    ) {
        if changed.is_empty() {
            return;
        }
        {
            let mut pass = begin_pass(encoder, "shade", &self.shade_map.view, CLEAR);
            if effects.shadows {
                self.draw_materials(&mut pass, &[Pass::Shade]);
            }
        }
        {
            let mut pass = begin_scene_pass(encoder, targets);
            scene_needed(changed, effects.bloom, targets.size_px).set_scissor(&mut pass);
            pass.set_bind_group(1, &self.shade_map.binding, &[]);
            pass.set_bind_group(2, &self.textures, &[]);
            self.draw_materials(&mut pass, &[Pass::Opaque]);
            self.draw_materials(&mut pass, &[Pass::Transparent, Pass::SeeThrough]);
            // On GL the scissor would also clip the resolve, and only a whole one takes the fast path.
            Region::whole(targets.size_px).set_scissor(&mut pass);
        }
        self.post.draw(encoder, targets, effects.bloom, changed, output);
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

fn frame_uniform(device: &wgpu::Device) -> (wgpu::Buffer, wgpu::BindGroupLayout, wgpu::BindGroup) {
    let label = Some("frame");
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label,
        size: FRAME_BYTES as u64,
        usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });
    let ty = wgpu::BufferBindingType::Uniform;
    let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label,
        entries: &[wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
            ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None },
            count: None,
        }],
    });
    let entries = [wgpu::BindGroupEntry { binding: 0, resource: buffer.as_entire_binding() }];
    let binding =
        device.create_bind_group(&wgpu::BindGroupDescriptor { label, layout: &layout, entries: &entries });
    (buffer, layout, binding)
}

/// Only the resolved picture is kept, which lets a phone's GPU leave the samples in tile memory.
fn begin_scene_pass<'a>(encoder: &'a mut wgpu::CommandEncoder, targets: &Targets) -> wgpu::RenderPass<'a> {
    let store = wgpu::StoreOp::Discard;
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some("scene"),
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &targets.multisampled,
            depth_slice: None,
            resolve_target: Some(&targets.resolved.view),
            ops: wgpu::Operations { load: CLEAR, store },
        })],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &targets.depth,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}
