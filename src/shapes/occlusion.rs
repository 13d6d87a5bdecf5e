//! Ambient occlusion, from short rays marched through a grid of voxels.

use std::array;

use glam::{Vec2, Vec3};

use super::Mesh;
use crate::math::{GOLDEN_ANGLE_RADIANS, bounds_3d};

const VOXELS_ALONG_LONGEST_SIDE: f32 = 64.0;
const RAYS: usize = 10;
/// Rays start this far off their surface, or they would hit its own voxels.
const CLEARANCE_VOXELS: f32 = 2.0;
/// The longest ray, which bounds the size of the grid.
const MAX_STEPS: f32 = 32.0;

pub struct Occluders {
    corner: Vec3,
    voxel_size: f32,
    /// Voxels run along x, then z, then y.
    row: usize,
    layer: usize,
    is_filled: Vec<bool>,
    steps: u32,
    /// Ray directions over the hemisphere about +z, cosine-weighted.
    rays: [Vec3; RAYS],
}

impl Occluders {
    pub fn new(mesh: &Mesh, radius: f32) -> Self {
        let [low, high] = bounds_3d(mesh.positions().chain([Vec3::ZERO]));
        let voxel_size = (high - low).max_element().max(f32::EPSILON) / VOXELS_ALONG_LONGEST_SIDE;
        let steps = (radius / voxel_size).min(MAX_STEPS).round();
        // No ray can cross this margin, so marching needs no test for the edge of the grid.
        let margin = steps + CLEARANCE_VOXELS + 1.0;
        let corner = low - margin * voxel_size;
        let counts = ((high - corner) / voxel_size + margin).ceil().as_usizevec3();
        let (row, layer) = (counts.x, counts.x * counts.z);
        let mut is_filled = vec![false; layer * counts.y];
        is_filled[..layer * (-corner.y / voxel_size).round() as usize].fill(true);
        let rays = array::from_fn(|ray| {
            let spread = 0.9 * (ray as f32 + 0.5) / RAYS as f32;
            (Vec2::from_angle(ray as f32 * GOLDEN_ANGLE_RADIANS) * spread.sqrt())
                .extend((1.0 - spread).sqrt())
        });
        let mut occluders = Self { corner, voxel_size, row, layer, is_filled, steps: steps as u32, rays };
        let voxels: Vec<Vec3> = mesh.positions().map(|at| (at - corner) / voxel_size).collect();
        for triangle in mesh.triangles() {
            occluders.fill(triangle.map(|index| voxels[index as usize]));
        }
        occluders
    }

    /// Fills the voxels that a triangle passes through, in lines parallel to one of its sides.
    fn fill(&mut self, [a, b, c]: [Vec3; 3]) {
        let cuts = |length: f32| (length * 1.2).floor() + 1.0;
        let lines = cuts(a.distance(b).max(a.distance(c)));
        let mut line = 0.5;
        while line < lines {
            let across = (c - b) * (line / lines);
            let mut points = cuts(across.length());
            let stride = across / points;
            let mut at = a.lerp(b, line / lines) + stride / 2.0;
            while points > 0.0 {
                self.is_filled[at.y as usize * self.layer + at.z as usize * self.row + at.x as usize] = true;
                (at, points) = (at + stride, points - 1.0);
            }
            line += 1.0;
        }
    }

    /// How much of the sky a point sees, from 0 to 1. Near things hide more of it than far ones.
    pub fn openness(&self, at: Vec3, normal: Vec3) -> f32 {
        let normal = normal.normalize_or(Vec3::Y);
        let start = (at - self.corner) / self.voxel_size + normal * CLEARANCE_VOXELS;
        let (tangent, bitangent) = normal.any_orthonormal_pair();
        let (is_filled, mut seen) = (&self.is_filled[..], 0.0);
        for ray in &self.rays {
            let stride = tangent * ray.x + bitangent * ray.y + normal * ray.z;
            let (mut at, mut step) = (start, 0);
            while step < self.steps
                && !is_filled[at.y as usize * self.layer + at.z as usize * self.row + at.x as usize]
            {
                (at, step) = (at + stride, step + 1);
            }
            let free = if step == self.steps { 1.0 } else { step as f32 / self.steps as f32 };
            seen += free * free;
        }
        seen / RAYS as f32
    }
}
