//! The part of a mesh that shows from one direction. A model that is nearly always seen from there
//! can be drawn with half of its triangles.

use glam::Vec3;

use super::Mesh;
use crate::math::bounds_3d;

const SIDE_PX: usize = 96;
/// A triangle may face away by this sine, so that the direction need not be exact.
const FACING_AWAY_SINE: f32 = 0.05;
/// A vertex this far behind the nearest surface still counts as seen.
const DEPTH_BIAS_PX: f32 = 0.6;

/// For each pixel, how near the nearest surface is, and which triangle it is on.
struct DepthBuffer(Vec<(f32, usize)>);

impl DepthBuffer {
    fn draw(&mut self, triangle: usize, [a, b, c]: [Vec3; 3]) {
        let area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        for y in low.y as usize + 1..=high.y as usize {
            for x in low.x as usize + 1..=high.x as usize {
                let (dx, dy) = (x as f32 - a.x, y as f32 - a.y);
                let u = (dx * (c.y - a.y) - dy * (c.x - a.x)) / area;
                let v = (dy * (b.x - a.x) - dx * (b.y - a.y)) / area;
                let nearness = a.z + u * (b.z - a.z) + v * (c.z - a.z);
                let pixel = &mut self.0[y * SIDE_PX + x];
                if u >= 0.0 && v >= 0.0 && u + v <= 1.0 && nearness > pixel.0 {
                    *pixel = (nearness, triangle);
                }
            }
        }
    }

    /// Whether a point is in front at any of the four pixels round it.
    fn shows(&self, point: Vec3) -> bool {
        let corner = point.y as usize * SIDE_PX + point.x as usize;
        let around = [0, 1, SIDE_PX, SIDE_PX + 1];
        around.iter().any(|offset| self.0[corner + offset].0 < point.z + DEPTH_BIAS_PX)
    }
}

impl Mesh {
    /// Only the triangles that show to a distant eye in the direction `toward_eye`.
    pub fn visible_from(&self, toward_eye: Vec3) -> Self {
        let (right, up) = toward_eye.any_orthonormal_pair();
        let seen: Vec<Vec3> =
            self.positions().map(|at| [right, up, toward_eye].map(|axis| axis.dot(at)).into()).collect();
        let [low, high] = bounds_3d(seen.iter().copied());
        let scale = (SIDE_PX - 2) as f32 / (high - low).truncate().max_element();
        let seen: Vec<Vec3> = seen.iter().map(|at| (at - low) * scale).collect();
        let indices = |triangle: usize| [0, 1, 2].map(|n| self.indices[3 * triangle + n] as usize);
        let corners = |triangle: usize| indices(triangle).map(|index| seen[index]);
        let faces_eye = |&triangle: &usize| {
            let [a, b, c] = corners(triangle);
            (b - a).cross(c - a).normalize_or_zero().z > -FACING_AWAY_SINE
        };
        let facing: Vec<usize> = (0..self.indices.len() / 3).filter(faces_eye).collect();

        let mut depths = DepthBuffer(vec![(f32::MIN, usize::MAX); SIDE_PX * SIDE_PX]);
        facing.iter().for_each(|&triangle| depths.draw(triangle, corners(triangle)));
        let mut has_pixel = vec![false; self.indices.len() / 3];
        depths.0.iter().filter(|pixel| pixel.1 != usize::MAX).for_each(|pixel| has_pixel[pixel.1] = true);

        let shows = |&triangle: &usize| {
            has_pixel[triangle] || corners(triangle).into_iter().any(|corner| depths.shows(corner))
        };
        self.with_only(facing.into_iter().filter(shows).map(indices))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::sheet;

    #[test]
    fn culling_leaves_out_what_is_hidden_or_turned_away() {
        let mut mesh = sheet(3);
        mesh.append(&sheet(1).transformed(glam::Affine3A::from_scale(Vec3::splat(0.5))).moved(Vec3::NEG_Z));
        assert_eq!(mesh.visible_from(Vec3::Z).indices.len(), sheet(3).indices.len());
        assert_eq!(mesh.visible_from(Vec3::new(0.8, 0.0, 0.6)).indices.len(), mesh.indices.len());
        assert!(mesh.visible_from(Vec3::NEG_Z).indices.is_empty());
    }
}
