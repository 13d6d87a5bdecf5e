//! Takes out the triangles that a small picture cannot show, by collapsing edges. The measure is from
//! Garland and Heckbert 1997, "Surface Simplification Using Quadric Error Metrics".

use fnv::FnvHashMap;
use glam::{Mat4, Vec3, Vec4};

use super::{Mesh, Vertex};

/// Each pass allows this share of the error, so that the cheapest edges go first.
const PASSES: [f32; 3] = [0.2, 1.0, 1.0];
/// A face's weight against a boundary edge's. It is low, since a vertex has more faces and edges show more.
const FACE_WEIGHT: f32 = 0.14;
/// Vertices whose normals differ by more than this are kept apart, unless they are very close.
const SAME_SHADE_COSINE: f32 = 0.8;

/// The quadric that gives a point's squared distance from the plane through `on_plane`.
fn quadric(normal: Vec3, on_plane: Vec3) -> Mat4 {
    let plane: Vec4 = normal.extend(-normal.dot(on_plane));
    Mat4::from_cols(plane * plane.x, plane * plane.y, plane * plane.z, plane * plane.w)
}

struct EdgeCollapser<'a> {
    mesh: &'a Mesh,
    /// The mesh's triangles. One that has collapsed has two equal corners.
    triangles: Vec<[usize; 3]>,
    /// The triangles round each vertex.
    fans: Vec<Vec<usize>>,
    quadrics: Vec<Mat4>,
}

fn is_whole([a, b, c]: [usize; 3]) -> bool {
    a != b && b != c && c != a
}

impl<'a> EdgeCollapser<'a> {
    fn new(mesh: &'a Mesh) -> Self {
        let mut firsts = FnvHashMap::default();
        let welded: Vec<usize> = (mesh.vertices.iter().enumerate())
            .map(|(index, vertex)| {
                let key = [vertex.position * 1e3, vertex.normal * 3.0].map(|v| v.round().as_ivec3());
                *firsts.entry((key, vertex.detail.x.to_bits())).or_insert(index)
            })
            .collect();
        let triangles = mesh.indices.chunks(3).map(|t| [0, 1, 2].map(|n| welded[t[n] as usize]));
        let triangles: Vec<_> = triangles.filter(|&triangle| is_whole(triangle)).collect();
        let mut fans = vec![Vec::new(); welded.len()];
        for (index, triangle) in triangles.iter().enumerate() {
            triangle.iter().for_each(|&corner| fans[corner].push(index));
        }
        let mut collapser = Self { mesh, triangles, fans, quadrics: vec![Mat4::ZERO; welded.len()] };
        (0..collapser.triangles.len()).for_each(|index| collapser.add_planes(index));
        collapser
    }

    fn position(&self, vertex: usize) -> Vec3 {
        self.mesh.vertices[vertex].position
    }

    fn area(&self, [a, b, c]: [usize; 3]) -> Vec3 {
        (self.position(b) - self.position(a)).cross(self.position(c) - self.position(a))
    }

    /// Adds a triangle's plane to its corners' quadrics, and a plane for each of its boundary edges.
    fn add_planes(&mut self, index: usize) {
        let [a, b, c] = self.triangles[index];
        let normal = self.area([a, b, c]).normalize_or_zero();
        let face = quadric(normal, self.position(a)) * FACE_WEIGHT;
        for (from, to) in [(a, b), (b, c), (c, a)] {
            self.quadrics[from] += face;
            if !self.fans[from].iter().any(|&other| other != index && self.triangles[other].contains(&to)) {
                let outward = (self.position(to) - self.position(from)).cross(normal).normalize_or_zero();
                let edge = quadric(outward, self.position(from));
                self.quadrics[from] += edge;
                self.quadrics[to] += edge;
            }
        }
    }

    fn would_fold(&self, from: usize, to: usize) -> bool {
        let mut surviving = self.fans[from].iter().map(|&n| self.triangles[n]).filter(|t| !t.contains(&to));
        surviving.any(|triangle| {
            let moved = triangle.map(|corner| if corner == from { to } else { corner });
            self.area(triangle).dot(self.area(moved)) <= 0.0
        })
    }

    /// Moves a vertex onto the neighbour that changes the shape least, if that is little enough.
    fn collapse(&mut self, from: usize, max_error: f32) {
        let triangles = &self.triangles;
        self.fans[from].retain(|&index| is_whole(triangles[index]));
        let mut best = (max_error, from);
        for to in self.fans[from].iter().flat_map(|&index| self.triangles[index]).filter(|&to| to != from) {
            let (here, there) = (&self.mesh.vertices[from], &self.mesh.vertices[to]);
            let point = there.position.extend(1.0);
            let error = point.dot(self.quadrics[from] * point);
            let is_alike = || {
                here.normal.dot(there.normal) > SAME_SHADE_COSINE
                    || here.position.distance_squared(there.position) < 4.0 * max_error
            };
            if error < best.0 && is_alike() && !self.would_fold(from, to) {
                best = (error, to);
            }
        }
        let (_, to) = best;
        if to != from {
            let inherited = self.quadrics[from];
            self.quadrics[to] += inherited;
            for index in std::mem::take(&mut self.fans[from]) {
                self.triangles[index] =
                    self.triangles[index].map(|corner| if corner == from { to } else { corner });
                self.fans[to].push(index);
            }
        }
    }
}

impl Mesh {
    /// Much the same shape in fewer triangles. No vertex's outline moves by much more than its `tolerance`.
    pub fn simplified(&self, tolerance: impl Fn(&Vertex) -> f32) -> Self {
        let errors: Vec<f32> = self.vertices.iter().map(|vertex| tolerance(vertex).powi(2)).collect();
        let mut collapser = EdgeCollapser::new(self);
        for share in PASSES {
            errors.iter().enumerate().for_each(|(vertex, error)| collapser.collapse(vertex, share * error));
        }
        self.with_only(collapser.triangles.into_iter().filter(|&triangle| is_whole(triangle)))
    }

    /// These triangles, and only the vertices that they use.
    pub fn with_only(&self, triangles: impl Iterator<Item = [usize; 3]>) -> Self {
        let (mut kept, mut new_indices) = (Self::default(), vec![None; self.vertices.len()]);
        for old in triangles.flatten() {
            let index = *new_indices[old].get_or_insert_with(|| kept.add_vertex(self.vertices[old]));
            kept.indices.push(index);
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use crate::shapes::sheet;
    use crate::shapes::solids::bevelled_box;

    #[test]
    fn flat_parts_lose_their_triangles_and_corners_stay() {
        let flat = sheet(6).simplified(|_| 0.01);
        assert!(flat.indices.len() / 3 <= 4, "{}", flat.indices.len() / 3);
        assert_eq!(flat.vertices.iter().filter(|vertex| vertex.position.length() > 1.41).count(), 4);
        assert_eq!(bevelled_box(glam::Vec3::ONE, 0.2).simplified(|_| 0.01).indices.len() / 3, 44);
    }
}
