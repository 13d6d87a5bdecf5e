//! Triangles, wound counterclockwise.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3};

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// Two numbers for the material. Each kind of mesh says what they mean.
    pub detail: Vec2,
}

impl Vertex {
    /// A vertex in the plane `z = 0` that faces +z.
    pub fn flat(at: Vec2, detail: Vec2) -> Self {
        Self { position: at.extend(0.0), normal: Vec3::Z, detail }
    }

    pub fn lerp(&self, other: &Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            normal: self.normal.lerp(other.normal, share).normalize_or(self.normal),
            detail: self.detail.lerp(other.detail, share),
        }
    }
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
        let area = self.area_normal([a, b, c]);
        if area.length_squared() > 1e-14 {
            let faces_out = area.dot(p.normal + q.normal + r.normal) > 0.0;
            self.indices.extend(if faces_out { [a, b, c] } else { [a, c, b] });
        }
    }

    /// Adds the triangles of a convex polygon.
    pub fn add_fan(&mut self, corners: &[u32]) {
        (2..corners.len()).for_each(|last| self.add_triangle([corners[0], corners[last - 1], corners[last]]));
    }

    /// Adds a grid of `across` by `along` vertices and the triangles between them.
    pub fn add_patch(&mut self, across: usize, along: usize, vertex: impl Fn(usize, usize) -> Vertex) {
        let first = self.vertices.len();
        self.vertices.extend((0..across * along).map(|index| vertex(index % across, index / across)));
        for (i, j) in (1..along).flat_map(|j| (1..across).map(move |i| (i, j))) {
            let corners = [(i - 1, j - 1), (i, j - 1), (i, j), (i - 1, j)];
            self.add_fan(&corners.map(|(i, j)| (first + j * across + i) as u32));
        }
    }

    /// A mesh of one such grid.
    pub fn patch(across: usize, along: usize, vertex: impl Fn(usize, usize) -> Vertex) -> Self {
        let mut mesh = Self::default();
        mesh.add_patch(across, along, vertex);
        mesh
    }

    /// A smooth surface through `point(u, v)` for both in `0..=1`, in `across` by `along` tiles. It
    /// faces the side from which `u` turns counterclockwise into `v`.
    pub fn surface(across: usize, along: usize, point: impl Fn(f32, f32) -> Vec3) -> Self {
        const STEP: f32 = 0.002;
        Self::patch(across + 1, along + 1, |i, j| {
            let (u, v) = (i as f32 / across as f32, j as f32 / along as f32);
            // Just off a pole, where the surface has no width to measure.
            let inner = v.clamp(2.0 * STEP, 1.0 - 2.0 * STEP);
            let du = (point(u + STEP, inner) - point(u - STEP, inner)).normalize();
            let dv = (point(u, inner + STEP) - point(u, inner - STEP)).normalize();
            Vertex { position: point(u, v), normal: du.cross(dv).normalize(), detail: Vec2::ZERO }
        })
    }

    pub fn positions(&self) -> impl Iterator<Item = Vec3> {
        self.vertices.iter().map(|vertex| vertex.position)
    }

    /// Each triangle's three indices.
    pub fn triangles(&self) -> impl Iterator<Item = [u32; 3]> {
        self.indices.as_chunks().0.iter().copied()
    }

    /// A triangle's normal, with a length of twice its area.
    pub fn area_normal(&self, triangle: [u32; 3]) -> Vec3 {
        let [a, b, c] = triangle.map(|index| self.vertices[index as usize].position);
        (b - a).cross(c - a)
    }

    /// The mirror image across `x = 0`.
    pub fn mirrored(self) -> Self {
        self.reflected(|at| at.with_x(-at.x))
    }

    /// The image under a reflection, with its winding reversed so that it still faces outward.
    pub fn reflected(mut self, reflect: impl Fn(Vec3) -> Vec3) -> Self {
        for Vertex { position, normal, .. } in &mut self.vertices {
            (*position, *normal) = (reflect(*position), reflect(*normal));
        }
        self.indices.chunks_mut(3).for_each(|triangle| triangle.swap(1, 2));
        self
    }

    pub fn moved(self, by: Vec3) -> Self {
        self.transformed(Affine3A::from_translation(by))
    }

    /// Applies a transform, which must scale all axes alike and must not mirror.
    pub fn transformed(mut self, transform: Affine3A) -> Self {
        for vertex in &mut self.vertices {
            vertex.position = transform.transform_point3(vertex.position);
            vertex.normal = transform.transform_vector3(vertex.normal).normalize();
        }
        self
    }

    pub fn append(&mut self, other: &Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(&other.vertices);
        self.indices.extend(other.indices.iter().map(|index| first + index));
    }
}
