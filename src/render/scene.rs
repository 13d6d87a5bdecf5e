//! What a game shows, as plain data. A renderer can be built from it, or rebuilt, at any moment.

use std::marker::PhantomData;

use bytemuck::Pod;
use glam::{UVec2, Vec4};

use super::{Camera, Texture};
use crate::shapes::Mesh;

/// When a material is drawn and how it blends. Within a pass, materials are drawn in the order they
/// were added, and so are the meshes within a material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Summed into the shade map, a small picture of what blocks the light, for later passes to read.
    Shade,
    /// Writes depth. Its alpha is the over-bright energy that blooms.
    Opaque,
    /// Premultiplied by its alpha, and laid over what is behind.
    Transparent,
    /// Blends like `Transparent` and takes its turn among those materials, but shows only the nearest
    /// surface of each instance. Give near ones first, as suits opaque things: the last is drawn first.
    SeeThrough,
}

pub struct Material {
    pub name: &'static str,
    /// WGSL that follows `common.wgsl`, with the entry points `vertex` and `fragment`.
    pub sources: &'static [&'static str],
    pub pass: Pass,
    /// The most instances in one frame. Any more are left out.
    pub capacity: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MeshId(pub(super) u16);

/// A material whose instances are `Instance`: a run of `vec4f` attributes from location 3.
pub struct MaterialId<Instance>(usize, PhantomData<Instance>);

impl<Instance> Clone for MaterialId<Instance> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Instance> Copy for MaterialId<Instance> {}

/// One material and the instances of it in this frame.
pub(super) struct DrawList {
    pub material: Material,
    pub instance_bytes: usize,
    pub instances: Vec<u8>,
    /// The mesh of each instance.
    pub meshes: Vec<MeshId>,
}

/// The parts of the picture that may be given up for speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effects {
    pub shadows: bool,
    pub bloom: bool,
}

impl Effects {
    pub const ALL: Self = Self { shadows: true, bloom: true };
}

pub struct Scene {
    pub camera: Camera,
    /// Numbers that all of a game's materials share, as `frame.shared_values`.
    pub shared_values: Vec4,
    /// Fixed before the renderer is built.
    pub shade_map_size: UVec2,
    /// Whether any material is ever bright enough to bloom.
    pub blooms: bool,
    pub(super) textures: Vec<Texture>,
    pub(super) meshes: Vec<Mesh>,
    pub(super) lists: Vec<DrawList>,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            shared_values: Vec4::ZERO,
            shade_map_size: UVec2::ONE,
            blooms: false,
            textures: Vec::new(),
            meshes: Vec::new(),
            lists: Vec::new(),
        }
    }
}

impl Scene {
    pub fn add_mesh(&mut self, mesh: Mesh) -> MeshId {
        self.meshes.push(mesh);
        MeshId(self.meshes.len() as u16 - 1)
    }

    /// Materials find texture `n` at binding `2n` of group 2, with its sampler after it.
    pub fn add_texture(&mut self, texture: Texture) {
        self.textures.push(texture);
    }

    pub fn add_material<Instance: Pod>(&mut self, material: Material) -> MaterialId<Instance> {
        const { assert!(size_of::<Instance>().is_multiple_of(size_of::<Vec4>())) };
        self.lists.push(DrawList {
            instance_bytes: size_of::<Instance>(),
            instances: Vec::with_capacity(material.capacity * size_of::<Instance>()),
            meshes: Vec::with_capacity(material.capacity),
            material,
        });
        MaterialId(self.lists.len() - 1, PhantomData)
    }

    /// Forgets the last frame's instances.
    pub fn clear(&mut self) {
        for list in &mut self.lists {
            list.instances.clear();
            list.meshes.clear();
        }
    }

    pub fn draw<Instance: Pod>(&mut self, material: MaterialId<Instance>, mesh: MeshId, instance: &Instance) {
        let list = &mut self.lists[material.0];
        if list.meshes.len() < list.material.capacity {
            list.instances.extend_from_slice(bytemuck::bytes_of(instance));
            list.meshes.push(mesh);
        }
    }

    #[cfg(test)]
    pub fn materials(&self) -> impl Iterator<Item = &Material> {
        self.lists.iter().map(|list| &list.material)
    }

    /// Every instance of the frame, byte for byte.
    pub fn instance_bytes(&self) -> Vec<u8> {
        self.lists.iter().flat_map(|list| list.instances.iter().copied()).collect()
    }
}
