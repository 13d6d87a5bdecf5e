//! A model made of painted parts, in one mesh that one material can draw. It stands on `y = 0`.
//!
//! `Vertex::detail` holds two 24-bit integers, which a float keeps exactly: the colour, and then a
//! byte each of surface, openness and tag. `painted_mesh.wgsl` unpacks them.

use glam::{Affine3A, Vec2};

use super::occlusion::Occluders;
use super::{Mesh, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// sRGB, as `0xRRGGBB`.
    pub colour: u32,
    /// The kind of surface. Each game's shader says what the kinds are.
    pub surface: u8,
    /// A byte for the game's own use, such as which parts move.
    pub tag: u8,
}

impl Paint {
    pub const fn new(colour: u32, surface: u8) -> Self {
        Self { colour, surface, tag: 0 }
    }

    pub const fn tagged(self, tag: u8) -> Self {
        Self { tag, ..self }
    }

    fn packed(self, openness: f32) -> Vec2 {
        let bytes = [self.surface, (openness * 255.0).round() as u8, self.tag, 0];
        Vec2::new(self.colour as f32, u32::from_le_bytes(bytes) as f32)
    }
}

#[derive(Clone, Default)]
pub struct PaintedMesh {
    mesh: Mesh,
    /// One for each vertex.
    paints: Vec<Paint>,
}

impl PaintedMesh {
    pub fn add(&mut self, part: Mesh, paint: Paint) {
        self.mesh.append(&part);
        self.paints.resize(self.mesh.vertices.len(), paint);
    }

    /// Adds a part and its mirror image across `x = 0`.
    pub fn add_pair(&mut self, part: Mesh, paint: Paint) {
        self.add(part.clone().mirrored(), paint);
        self.add(part, paint);
    }

    /// Adds another painted mesh, under a transform that scales all axes alike and does not mirror.
    pub fn append(&mut self, other: &Self, transform: Affine3A) {
        self.mesh.append(&other.mesh.clone().transformed(transform));
        self.paints.extend(&other.paints);
    }

    /// The finished mesh, with ambient occlusion from the parts and the ground within `occlusion_radius`. It
    /// is measured at vertices only, so a large flat face needs some in its middle.
    pub fn baked(mut self, occlusion_radius: f32) -> Mesh {
        let occluders = Occluders::new(&self.mesh, occlusion_radius);
        for (vertex, paint) in self.mesh.vertices.iter_mut().zip(self.paints) {
            vertex.detail = paint.packed(occluders.openness(vertex.position, vertex.normal));
        }
        self.mesh
    }
}

impl Vertex {
    /// The paint and the openness of a vertex of a baked `PaintedMesh`.
    pub fn unpacked(&self) -> (Paint, f32) {
        let [surface, openness, tag, _] = (self.detail.y as u32).to_le_bytes();
        (Paint { colour: self.detail.x as u32, surface, tag }, f32::from(openness) / 255.0)
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;
    use crate::shapes::solids::bevelled_box;

    #[test]
    fn paint_survives_being_packed_into_floats() {
        let mut mesh = PaintedMesh::default();
        mesh.add(bevelled_box(Vec3::ONE, 0.1), Paint::new(0xfffffd, 251).tagged(255));
        for vertex in &mesh.baked(0.5).vertices {
            assert_eq!(vertex.unpacked().0, Paint { colour: 0xfffffd, surface: 251, tag: 255 });
        }
    }

    #[test]
    fn a_roof_darkens_what_is_under_it_and_not_itself() {
        let mut mesh = PaintedMesh::default();
        mesh.add(bevelled_box(Vec3::splat(0.2), 0.02).moved(Vec3::Y * 0.2), Paint::new(0, 0));
        mesh.add(bevelled_box(Vec3::new(1.0, 0.05, 1.0), 0.02).moved(Vec3::Y * 0.7), Paint::new(0, 1));
        for vertex in mesh.baked(0.8).vertices.iter().filter(|vertex| vertex.normal.y > 0.99) {
            let (Paint { surface, .. }, openness) = vertex.unpacked();
            assert!(if surface == 1 { openness > 0.96 } else { openness < 0.55 }, "{surface} {openness}");
        }
    }
}
