//! Ambient occlusion, from short rays marched through a grid of voxels.

use std::array;

use glam::{UVec3, Vec2, Vec3};

use super::Mesh;

const VOXELS_ALONG_LONGEST_SIDE: f32 = 64.0;
const RAYS: usize = 10;
const GOLDEN_ANGLE_RADIANS: f32 = 2.399_963;
/// Rays start this far off their surface, or they would hit its own voxels.
const CLEARANCE_VOXELS: f32 = 1.5;
const STRIDE_VOXELS: f32 = 1.1;

pub struct Occluders {
    corner: Vec3,
    voxel_size: f32,
    counts: UVec3,
    is_filled: Vec<bool>,
    steps: u32,
    /// Spread over the hemisphere about +z, more densely where light counts for more.
    rays: [Vec3; RAYS],
}

impl Occluders {
    pub fn new(mesh: &Mesh, reach: f32) -> Self {
        let positions = mesh.vertices.iter().map(|vertex| vertex.position);
        let (low, high) = positions.fold((Vec3::ZERO, Vec3::ZERO), |(l, h), at| (l.min(at), h.max(at)));
        let voxel_size = (high - low).max_element().max(f32::EPSILON) / VOXELS_ALONG_LONGEST_SIDE;
        let counts = ((high - low) / voxel_size).as_uvec3() + 1;
        let mut occluders = Self {
            corner: low,
            voxel_size,
            counts,
            is_filled: vec![false; counts.element_product() as usize],
            steps: (reach / voxel_size / STRIDE_VOXELS).ceil() as u32,
            rays: array::from_fn(|ray| {
                let spread = 0.9 * (ray as f32 + 0.5) / RAYS as f32;
                (Vec2::from_angle(ray as f32 * GOLDEN_ANGLE_RADIANS) * spread.sqrt())
                    .extend((1.0 - spread).sqrt())
            }),
        };
        for triangle in mesh.indices.chunks(3) {
            occluders
                .fill(array::from_fn(|n| (mesh.vertices[triangle[n] as usize].position - low) / voxel_size));
        }
        occluders
    }

    fn index(&self, voxel: Vec3) -> Option<usize> {
        let (x, y, z) = (voxel.x as u32, voxel.y as u32, voxel.z as u32);
        let is_inside = voxel.x >= 0.0 && voxel.y >= 0.0 && voxel.z >= 0.0;
        (is_inside && x < self.counts.x && y < self.counts.y && z < self.counts.z)
            .then(|| ((z * self.counts.y + y) * self.counts.x + x) as usize)
    }

    /// Fills the voxels that a triangle passes through, in lines parallel to one of its sides.
    fn fill(&mut self, [a, b, c]: [Vec3; 3]) {
        let cuts = |length: f32| (length * 1.3) as u32 + 1;
        let lines = cuts(a.distance(b).max(a.distance(c)));
        for line in 0..=lines {
            let share = line as f32 / lines as f32;
            let (from, across) = (a.lerp(b, share), (c - b) * share);
            let points = cuts(across.length());
            for point in 0..=points {
                if let Some(index) = self.index(from + across * (point as f32 / points as f32)) {
                    self.is_filled[index] = true;
                }
            }
        }
    }

    /// How much of the sky a point sees, from 0 to 1. Near things hide more of it than far ones.
    pub fn openness(&self, at: Vec3, normal: Vec3) -> f32 {
        let start = (at - self.corner) / self.voxel_size + normal * CLEARANCE_VOXELS;
        let ground = -self.corner.y / self.voxel_size;
        let (tangent, bitangent) = normal.any_orthonormal_pair();
        let hidden = self.rays.iter().filter_map(|ray| {
            let stride = (tangent * ray.x + bitangent * ray.y + normal * ray.z) * STRIDE_VOXELS;
            let hit = (0..self.steps).find(|&step| {
                let voxel = start + stride * (step as f32 + 0.5);
                voxel.y < ground || self.index(voxel).is_some_and(|index| self.is_filled[index])
            })?;
            let distance = hit as f32 / self.steps as f32;
            Some(1.0 - distance * distance)
        });
        1.0 - hidden.sum::<f32>() / RAYS as f32
    }
}
