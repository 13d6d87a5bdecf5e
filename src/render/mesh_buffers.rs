//! All of a scene's meshes in one pair of buffers, with absolute indices, since WebGL2 has no base vertex.

use std::ops::Range;

use wgpu::{Buffer, BufferUsages};

use super::Scene;
use super::owned::{Owned, buffer};
use super::scene::Geometry;
use super::upload::Uploader;
use crate::shapes::{Mesh, sheet};

pub struct MeshBuffers {
    pub vertices: Owned<Buffer>,
    pub indices: Owned<Buffer>,
    /// By `MeshId`.
    pub index_ranges: Vec<Range<u32>>,
}

impl MeshBuffers {
    /// Meshes are written one by one, since a copy of them all would need one large block of wasm memory.
    pub fn new(uploader: &mut Uploader<'_>, scene: &Scene) -> Self {
        let device = &uploader.gpu.device;
        // The sprites' squares come first, so that their vertices count from 0 as their instances do.
        let sprites = scene.lists.iter().filter(|list| list.geometry == Geometry::Sprites);
        let (square, mut squares) = (sheet(1), Mesh::default());
        (0..sprites.map(|list| list.material.capacity).max().unwrap_or(0))
            .for_each(|_| squares.append(&square));
        let meshes = || std::iter::once(&squares).chain(scene.meshes());

        let vertex_bytes = meshes().map(|mesh| size_of_val(&mesh.vertices[..])).sum();
        let index_bytes = meshes().map(|mesh| size_of_val(&mesh.indices[..])).sum();
        let vertices = buffer(device, "vertices", vertex_bytes, BufferUsages::VERTEX);
        let indices = buffer(device, "indices", index_bytes, BufferUsages::INDEX);
        let (mut first_vertex, mut first_index, mut index_ranges) = (0, 0, Vec::new());
        for mesh in meshes() {
            let absolute: Vec<u32> = mesh.indices.iter().map(|index| index + first_vertex).collect();
            uploader.write_buffer(&vertices, first_vertex, &mesh.vertices);
            uploader.write_buffer(&indices, first_index, &absolute);
            index_ranges.push(first_index..first_index + absolute.len() as u32);
            first_vertex += mesh.vertices.len() as u32;
            first_index += absolute.len() as u32;
        }
        Self { vertices, indices, index_ranges: index_ranges.split_off(1) }
    }
}
