//! Prints flat shapes onto curved meshes, by clipping the mesh's own triangles. A print follows its
//! surface exactly, and its edges stay sharp at any size.

use glam::{Vec2, Vec3, Vec4};

use super::{Mesh, Vertex};

/// A convex region, and the direction from which it is projected.
#[derive(Clone)]
pub struct Stencil {
    /// The region's bounding planes. A point is inside where all of them are negative.
    planes: Vec<Vec4>,
    toward_viewer: Vec3,
}

impl Stencil {
    /// A convex outline, wound either way, on a drawing with these axes and this origin.
    pub fn new(outline: &[Vec2], origin: Vec3, [right, up]: [Vec3; 2], toward_viewer: Vec3) -> Self {
        let centre = outline.iter().sum::<Vec2>() / outline.len() as f32;
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let planes = edges.filter_map(|(&from, &to)| {
            let across = (to - from).perp().try_normalize()?;
            let outward = across * across.dot(from - centre).signum();
            let normal = right * outward.x + up * outward.y;
            Some(normal.extend(-outward.dot(from) - normal.dot(origin)))
        });
        Self { planes: planes.collect(), toward_viewer }
    }

    pub fn grown(mut self, by: f32) -> Self {
        self.planes.iter_mut().for_each(|plane| plane.w -= by);
        self
    }

    /// Only the part that is within `other` too.
    pub fn within(mut self, other: &Self) -> Self {
        self.planes.extend(&other.planes);
        self
    }

    /// Only the part that is at least `distance` from the origin along `way`.
    pub fn beyond(mut self, way: Vec3, distance: f32) -> Self {
        self.planes.push((-way).extend(distance));
        self
    }

    /// The part of a mesh that the stencil covers.
    pub fn print(&self, mesh: &Mesh) -> Mesh {
        let mut printed = Mesh::default();
        for corners in mesh.indices.chunks(3).filter(|corners| self.may_touch(mesh, corners)) {
            let triangle: Vec<Vertex> = corners.iter().map(|&n| mesh.vertices[n as usize]).collect();
            let inside = self.planes.iter().fold(triangle, |polygon, &plane| clipped(&polygon, plane));
            printed.add_polygon(&inside);
        }
        printed
    }

    /// All of a mesh but the part that the stencil covers.
    pub fn cut(&self, mesh: &Mesh) -> Mesh {
        let mut kept = Mesh { vertices: mesh.vertices.clone(), indices: Vec::new() };
        for corners in mesh.indices.chunks(3) {
            if !self.may_touch(mesh, corners) {
                kept.indices.extend(corners);
                continue;
            }
            let mut rest: Vec<Vertex> = corners.iter().map(|&n| mesh.vertices[n as usize]).collect();
            for &plane in &self.planes {
                kept.add_polygon(&clipped(&rest, -plane));
                rest = clipped(&rest, plane);
            }
        }
        kept
    }

    fn may_touch(&self, mesh: &Mesh, corners: &[u32]) -> bool {
        let [a, b, c] = [0, 1, 2].map(|n| &mesh.vertices[corners[n] as usize]);
        let is_clear_of =
            |&plane: &Vec4| side(plane, a) >= 0.0 && side(plane, b) >= 0.0 && side(plane, c) >= 0.0;
        !self.planes.iter().any(is_clear_of)
            && (a.normal + b.normal + c.normal).dot(self.toward_viewer) > -0.3
    }
}

fn side(plane: Vec4, vertex: &Vertex) -> f32 {
    plane.dot(vertex.position.extend(1.0))
}

/// One step of Sutherland and Hodgman's clipping.
fn clipped(polygon: &[Vertex], plane: Vec4) -> Vec<Vertex> {
    let mut kept = Vec::with_capacity(polygon.len() + 1);
    for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (near, far) = (side(plane, from), side(plane, to));
        if near < 0.0 {
            kept.push(*from);
        }
        if (near < 0.0) != (far < 0.0) {
            kept.push(from.lerp(to, near / (near - far)));
        }
    }
    kept
}

impl Mesh {
    /// Adds a convex polygon, sharing any of its corners that the last few polygons had.
    fn add_polygon(&mut self, polygon: &[Vertex]) {
        const RECENT_VERTICES: usize = 32;
        let corners: Vec<u32> = (polygon.iter())
            .map(|vertex| {
                let mut recent = self.vertices.iter().enumerate().rev().take(RECENT_VERTICES);
                let twin = recent.find(|(_, old)| old.position.distance_squared(vertex.position) < 1e-10);
                twin.map(|(index, _)| index as u32).unwrap_or_else(|| self.add_vertex(*vertex))
            })
            .collect();
        self.add_fan(&corners);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::sheet;

    fn area(mesh: &Mesh) -> f32 {
        mesh.triangles().map(|triangle| mesh.area_normal(triangle).z).sum::<f32>() / 2.0
    }

    #[test]
    fn a_print_and_a_cut_share_the_surface_between_them() {
        let outline = [(-0.3, -0.4), (-0.3, 0.6), (0.7, -0.4)].map(Vec2::from);
        let from = |way| Stencil::new(&outline, Vec3::ZERO, [Vec3::X, Vec3::Y], way);
        assert!((area(&from(Vec3::Z).print(&sheet(5))) - 0.5).abs() < 1e-4);
        assert!((area(&from(Vec3::Z).cut(&sheet(5))) - 3.5).abs() < 1e-4);
        assert!(from(Vec3::NEG_Z).print(&sheet(5)).indices.is_empty());
    }
}
