//! One part's patch of the light map: its own picture, with nothing in front of it. No edge of
//! another part crosses it, so light never bleeds from one part to the next.

use std::ops::Range;

use glam::{Mat3, UVec2, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::lamplight::Lamplight;
use super::light::{Lighting, SurfacePoint};
use crate::math::bounds_2d;
use crate::shapes::Mesh;

/// How far light is continued past a triangle's edge, for the bilinear filter to find.
const GUTTER_TEXELS: f32 = 1.3;
/// A triangle is kept if any of it lies less than this behind what the camera sees.
const HIDDEN_SLACK_TILES: f32 = 0.025;

pub struct Chart {
    pub size: UVec2,
    /// Where each vertex lies, with the middles of texels at whole numbers.
    pub places: Vec<Vec2>,
    /// For each texel, the distance in texels to the nearest point of the surface, and that point.
    points: Vec<(f32, Option<SurfacePoint>)>,
}

impl Chart {
    pub fn new(mesh: &Mesh, picture_from_world: Mat3, texels_per_tile: f32) -> Self {
        let seen = mesh.positions().map(|at| (picture_from_world * at).xy());
        let mut places: Vec<Vec2> = seen.map(|at| at * texels_per_tile).collect();
        let [low, high] = bounds_2d(places.iter().copied());
        places.iter_mut().for_each(|at| *at -= low);
        let size = (high - low).as_uvec2() + 2;
        Self { size, places, points: vec![(GUTTER_TEXELS, None); size.element_product() as usize] }
    }

    /// Rasterises a triangle and its gutter into the chart. Returns whether the camera sees any of it.
    pub fn cover(&mut self, mesh: &Mesh, triangle: [u32; 3], lighting: &Lighting) -> bool {
        let corners = triangle.map(|index| self.places[index as usize]);
        let vertices = triangle.map(|index| mesh.vertices[index as usize]);
        let [positions, normals] = [vertices.map(|v| v.position), vertices.map(|v| v.normal)]
            .map(|[a, b, c]| Mat3::from_cols(a, b, c));
        let edges = [(1, 2), (2, 0), (0, 1)].map(|(from, to)| (corners[from], corners[to] - corners[from]));
        let area = edges[0].1.perp_dot(edges[1].1);
        let altitudes = Vec3::from(edges.map(|(_, along)| area.abs() / along.length()));
        let [low, high] = bounds_2d(corners);
        let (first, end, mut is_seen) = (low.as_uvec2(), high.as_uvec2() + 2, false);
        let weights_at = |at: Vec2| Vec3::from(edges.map(|(from, along)| along.perp_dot(at - from))) / area;
        let start = weights_at(first.as_vec2());
        let [across, down] = Vec2::AXES.map(|step| weights_at(first.as_vec2() + step) - start);
        for y in first.y..end.y {
            let row_start = start + down * (y - first.y) as f32;
            for step in span_within_gutter(row_start * altitudes, across * altitudes, end.x - first.x) {
                let (x, mut weights) = (first.x + step, row_start + across * step as f32);
                let insets = weights * altitudes;
                let outside = (-insets.min_element()).max(0.0);
                let nearest = &mut self.points[(y * self.size.x + x) as usize];
                if outside >= if is_seen { nearest.0 } else { GUTTER_TEXELS } {
                    continue;
                }
                if outside > 0.0 {
                    let edge = insets.min_position();
                    let (from, along) = edges[edge];
                    let at = Vec2::new(x as f32, y as f32);
                    let share = ((at - from).dot(along) / along.length_squared()).clamp(0.0, 1.0);
                    weights = Vec3::AXES[(edge + 1) % 3].lerp(Vec3::AXES[(edge + 2) % 3], share);
                }
                let point = SurfacePoint { position: positions * weights, normal: normals * weights };
                if outside < nearest.0 {
                    *nearest = (outside, Some(point));
                }
                is_seen = is_seen || {
                    let seen = lighting.from_camera.picture_from_world * point.position;
                    lighting.from_camera.hit(seen.xy()).nearness < seen.z + HIDDEN_SLACK_TILES
                };
            }
        }
        is_seen
    }

    /// Sun, sky and lamplight for each texel, row by row.
    pub fn lit(&self, lighting: &Lighting, lamplight: &Lamplight, part: u16) -> Vec<Vec3> {
        let width = self.size.x as usize;
        // The fourth number is a weight, so that texels off the part count for nothing in the blur.
        let mut light = vec![Vec4::ZERO; self.points.len()];
        for (y, (row, points)) in light.chunks_mut(width).zip(self.points.chunks(width)).enumerate() {
            for (x, (texel, (_, point))) in row.iter_mut().zip(points).enumerate() {
                if let Some(point) = *point {
                    *texel =
                        lighting.at(point, part, x % 2 + y % 2 * 2).extend(lamplight.at(point)).extend(1.0);
                }
            }
        }
        blur(&mut light, width);
        light
            .iter()
            .map(|texel| if texel.w > 0.0 { texel.truncate() / texel.w } else { Vec2::ONE.extend(0.0) })
            .collect()
    }
}

/// The steps along a row that lie near enough to a triangle, given how far inside each edge the row
/// starts and how that changes with a step. Long thin triangles fill little of their bounds.
fn span_within_gutter(insets: Vec3, per_step: Vec3, steps: u32) -> Range<u32> {
    let crossings = (-GUTTER_TEXELS - insets) / per_step;
    let from = Vec3::select(per_step.cmpgt(Vec3::ZERO), crossings, Vec3::ZERO).max_element();
    let to = Vec3::select(per_step.cmplt(Vec3::ZERO), crossings, Vec3::MAX).min_element();
    from as u32..((to + 1.0) as u32).min(steps)
}

/// Weights of 1, 2, 1 both ways, which exactly cancel a pattern that repeats every two texels.
fn blur(texels: &mut [Vec4], width: usize) {
    let mut above = vec![Vec4::ZERO; width];
    for row in texels.chunks_mut(width) {
        let mut left = Vec4::ZERO;
        for x in 0..width {
            let right = row.get(x + 1).copied().unwrap_or_default();
            (left, row[x]) = (row[x], left + 2.0 * row[x] + right);
        }
    }
    for first in (0..texels.len()).step_by(width) {
        for (index, above) in (first..).zip(&mut above) {
            let below = texels.get(index + width).copied().unwrap_or_default();
            (*above, texels[index]) = (texels[index], *above + 2.0 * texels[index] + below);
        }
    }
}
