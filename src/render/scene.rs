//! What a game shows, as plain data. A renderer can be built from it, or rebuilt, at any moment.

use std::borrow::Borrow;
use std::marker::PhantomData;

use bytemuck::Pod;
use glam::Vec4;

use super::deferred::{BakeSteps, Deferred};
use super::{Camera, Lights, MapPass, Material, MaterialPass, PassId, Texture};
use crate::shapes::Mesh;

/// It belongs to the scene, or is lent to it by a `static`.
type Asset<T> = Deferred<Box<dyn Borrow<T>>>;
type Sources = &'static [&'static str];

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

/// A material whose mesh is always a square from -1 to 1. Hundreds of them cost one plain draw, where
/// instances of so small a mesh would leave most of a GPU idle.
#[derive(Clone, Copy)]
pub struct SpritesId<Instance>(MaterialId<Instance>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Geometry {
    Meshes,
    Sprites,
}

/// One material and the instances of it in this frame.
pub(super) struct DrawList {
    pub material: Material,
    pub geometry: Geometry,
    pub instance_bytes: usize,
    pub instances: Instances,
}

#[derive(PartialEq)]
pub(super) struct Instances {
    pub bytes: Vec<u8>,
    pub meshes: Vec<MeshId>,
}

impl Instances {
    pub fn with_capacity(capacity: usize, instance_bytes: usize) -> Self {
        Self { bytes: Vec::with_capacity(capacity * instance_bytes), meshes: Vec::with_capacity(capacity) }
    }
}

#[derive(Default)]
pub struct Scene {
    pub camera: Camera,
    pub lights: Lights,
    /// Numbers that all of a game's materials share, as `frame.shared_values`.
    pub shared_values: Vec4,
    /// Whether any material is ever bright enough to bloom.
    pub blooms: bool,
    /// Whether the device is slow, so that small things should use coarse meshes.
    pub prefers_coarse_meshes: bool,
    pub(super) passes: Vec<MapPass>,
    pub(super) bake_steps: BakeSteps,
    textures: Vec<Asset<Texture>>,
    meshes: Vec<Asset<Mesh>>,
    pub(super) lists: Vec<DrawList>,
}

impl Scene {
    /// Adds a pass, which runs after those added before it.
    pub fn add_pass(&mut self, pass: MapPass) -> PassId {
        self.passes.push(pass);
        PassId::Map(self.passes.len() - 1)
    }

    /// Puts off slow work until a renderer is built, which does one such step at a time. Keep each to a few
    /// tens of milliseconds. Reading the value any sooner makes it there and then.
    pub fn defer<T: 'static>(&mut self, make: impl FnOnce() -> T + 'static) -> Deferred<T> {
        self.bake_steps.add(make)
    }

    pub fn add_mesh(&mut self, mesh: Mesh) -> MeshId {
        self.add_mesh_with(|| mesh)
    }

    /// For a mesh that is slow to make, which is [deferred](Self::defer).
    pub fn add_mesh_with<M: Borrow<Mesh> + 'static>(&mut self, make: impl FnOnce() -> M + 'static) -> MeshId {
        self.meshes.push(self.bake_steps.add(|| Box::new(make()) as _));
        MeshId(self.meshes.len() as u16 - 1)
    }

    /// Adds a [deferred](Self::defer) texture. Materials find texture `n` at binding `2n` of group 2, with its
    /// sampler after it.
    pub fn add_texture<T: Borrow<Texture> + 'static>(&mut self, make: impl FnOnce() -> T + 'static) {
        self.textures.push(self.bake_steps.add(|| Box::new(make()) as _));
    }

    pub(super) fn meshes(&self) -> impl Iterator<Item = &Mesh> {
        self.meshes.iter().map(|mesh| (***mesh).borrow())
    }

    pub(super) fn textures(&self) -> impl Iterator<Item = &Texture> {
        self.textures.iter().map(|texture| (***texture).borrow())
    }

    pub fn add_material<Instance: Pod>(&mut self, material: Material) -> MaterialId<Instance> {
        self.add_list(material, Geometry::Meshes)
    }

    pub fn add_opaque<T: Pod>(
        &mut self,
        name: &'static str,
        capacity: usize,
        sources: Sources,
    ) -> MaterialId<T> {
        self.add_material(Material { name, sources, capacity, passes: vec![MaterialPass::OPAQUE] })
    }

    pub fn add_transparent<T: Pod>(
        &mut self,
        name: &'static str,
        capacity: usize,
        sources: Sources,
    ) -> MaterialId<T> {
        self.add_material(Material { name, sources, capacity, passes: vec![MaterialPass::TRANSPARENT] })
    }

    pub fn add_sprites<Instance: Pod>(&mut self, material: Material) -> SpritesId<Instance> {
        SpritesId(self.add_list(material, Geometry::Sprites))
    }

    fn add_list<Instance: Pod>(&mut self, material: Material, geometry: Geometry) -> MaterialId<Instance> {
        const { assert!(size_of::<Instance>().is_multiple_of(size_of::<Vec4>())) };
        let instance_bytes = size_of::<Instance>();
        let instances = Instances::with_capacity(material.capacity, instance_bytes);
        self.lists.push(DrawList { material, geometry, instance_bytes, instances });
        MaterialId(self.lists.len() - 1, PhantomData)
    }

    /// Forgets the last frame's instances.
    pub fn clear(&mut self) {
        for DrawList { instances, .. } in &mut self.lists {
            instances.bytes.clear();
            instances.meshes.clear();
        }
    }

    pub fn draw<Instance: Pod>(&mut self, material: MaterialId<Instance>, mesh: MeshId, instance: &Instance) {
        let DrawList { material, instances, .. } = &mut self.lists[material.0];
        if instances.meshes.len() < material.capacity {
            instances.bytes.extend_from_slice(bytemuck::bytes_of(instance));
            instances.meshes.push(mesh);
        }
    }

    pub fn draw_sprite<Instance: Pod>(&mut self, sprites: SpritesId<Instance>, instance: &Instance) {
        self.draw(sprites.0, MeshId(0), instance);
    }

    #[cfg(test)]
    pub fn materials(&self) -> impl Iterator<Item = &Material> {
        self.lists.iter().map(|list| &list.material)
    }

    /// Every instance of the frame, byte for byte.
    pub fn instance_bytes(&self) -> Vec<u8> {
        self.lists.iter().flat_map(|list| list.instances.bytes.iter().copied()).collect()
    }
}
