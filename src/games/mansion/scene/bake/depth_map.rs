//! A software-rasterised depth buffer of a model, with part numbers, seen from the camera or from the sun.

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};

use crate::games::mansion::scene::builder::Part;
use crate::math::bounds_2d;

const NO_PART: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub struct Hit {
    /// The distance toward the viewer, in tiles.
    pub nearness: f32,
    pub part: u16,
}

const MISS: Hit = Hit { nearness: -1e3, part: NO_PART };

impl Hit {
    pub fn is_miss(self) -> bool {
        self.part == NO_PART
    }
}

/// Turns the world into a picture: x to the right, y down, and z toward the viewer.
pub fn picture_from_world(toward_viewer: Vec3) -> Mat3 {
    let right = Vec3::Y.cross(toward_viewer).normalize();
    Mat3::from_cols(right, right.cross(toward_viewer), toward_viewer).transpose()
}

pub struct DepthMap {
    pub picture_from_world: Mat3,
    corner: Vec2,
    texels_per_tile: f32,
    size: Vec2,
    hits: Vec<Hit>,
}

impl DepthMap {
    pub fn new(parts: &[Part], toward_viewer: Vec3, texels_per_tile: f32) -> Self {
        let picture_from_world = picture_from_world(toward_viewer);
        let positions = parts.iter().flat_map(|part| part.mesh.positions());
        let [corner, high] = bounds_2d(positions.map(|at| (picture_from_world * at).xy()));
        let size = ((high - corner) * texels_per_tile).floor() + 1.0;
        let hits = vec![MISS; size.element_product() as usize];
        let mut map = Self { picture_from_world, corner, texels_per_tile, size, hits };
        for (number, part) in (0..).zip(parts) {
            let seen = part.mesh.positions().map(|at| picture_from_world * at);
            let points: Vec<Vec3> = seen.map(|at| map.texel(at.xy()).extend(at.z)).collect();
            for triangle in part.mesh.triangles() {
                map.fill(triangle.map(|index| points[index as usize]), number);
            }
        }
        map
    }

    fn texel(&self, in_picture: Vec2) -> Vec2 {
        (in_picture - self.corner) * self.texels_per_tile
    }

    /// Scans a triangle row by row, if it faces the viewer.
    fn fill(&mut self, mut corners: [Vec3; 3], part: u16) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        if normal.z > -1e-4 {
            return;
        }
        corners.sort_unstable_by(|a, b| a.y.total_cmp(&b.y));
        let ([top, middle, bottom], slope) = (corners, -normal.xy() / normal.z);
        for row in (top.y + 0.5) as usize..(bottom.y + 0.5) as usize {
            let y = row as f32 + 0.5;
            let cross = |a: Vec3, b: Vec3| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y).max(1e-6);
            let long = cross(top, bottom);
            let short = if y < middle.y { cross(top, middle) } else { cross(middle, bottom) };
            let (first, end) = ((long.min(short) + 0.5) as usize, (long.max(short) + 0.5) as usize);
            let mut nearness = top.z + slope.dot(Vec2::new(first as f32 + 0.5, y) - top.xy());
            for hit in &mut self.hits[row * self.size.x as usize..][first..end] {
                if nearness > hit.nearness {
                    *hit = Hit { nearness, part };
                }
                nearness += slope.x;
            }
        }
    }

    pub fn hit(&self, in_picture: Vec2) -> Hit {
        let Vec2 { x, y } = self.texel(in_picture);
        let is_inside = x >= 0.0 && y >= 0.0 && x < self.size.x && y < self.size.y;
        if is_inside { self.hits[(y as u32 * self.size.x as u32 + x as u32) as usize] } else { MISS }
    }

    /// The corners of the model's picture, in tiles.
    pub fn bounds(&self) -> [Vec2; 2] {
        [self.corner, self.corner + self.size / self.texels_per_tile]
    }
}
