//! Triangles, wound counterclockwise.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// Two numbers for the material. Each kind of mesh says what they mean.
    pub detail: Vec2,
}

#[derive(Clone, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl Mesh {
    pub fn add_vertex(&mut self, vertex: Vertex) -> u32 {
        self.vertices.push(vertex);
        self.vertices.len() as u32 - 1
    }

    /// Adds a triangle facing the way its normals do, so that mirrored parts need no care. One with
    /// no area, as at the pole of a dome, is left out.
    pub fn add_triangle(&mut self, [a, b, c]: [u32; 3]) {
        let [p, q, r] = [a, b, c].map(|index| self.vertices[index as usize]);
        let area = (q.position - p.position).cross(r.position - p.position);
        if area.length_squared() > 1e-14 {
            let faces_out = area.dot(p.normal + q.normal + r.normal) > 0.0;
            self.indices.extend(if faces_out { [a, b, c] } else { [a, c, b] });
        }
    }

    /// Adds a grid of `across` by `along` vertices and the triangles between them.
    pub fn add_patch(&mut self, across: usize, along: usize, vertex: impl Fn(usize, usize) -> Vertex) {
        let first = self.vertices.len();
        self.vertices.extend((0..across * along).map(|index| vertex(index % across, index / across)));
        for (i, j) in (1..along).flat_map(|j| (1..across).map(move |i| (i, j))) {
            let [a, b, c, d] = [(i - 1, j - 1), (i, j - 1), (i, j), (i - 1, j)]
                .map(|(i, j)| (first + j * across + i) as u32);
            self.add_triangle([a, b, c]);
            self.add_triangle([a, c, d]);
        }
    }

    pub fn moved(mut self, by: Vec3) -> Self {
        self.vertices.iter_mut().for_each(|vertex| vertex.position += by);
        self
    }

    pub fn append(&mut self, other: &Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(&other.vertices);
        self.indices.extend(other.indices.iter().map(|index| first + index));
    }
}
