//! A rounded cube that fuses with its neighbours, in each of the 47 ways it can.
//!
//! A cell spans -0.5 to 0.5 and is built from four quarters, each shaped by the three cells around
//! it. `Vertex::detail` points from the spine of the whole fused shape to its outline, where its
//! length is 1.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, Vec2, Vec3};

use super::{Mesh, Vertex, superellipse};

/// Just under half a cell, which leaves a hairline between different pieces.
const HALF_WIDTH: f32 = 0.497;
pub const HALF_DEPTH: f32 = 0.48;
/// Superellipse powers: 2 is a circle, and higher is squarer. Unlike a box with round edges, a
/// superellipse has no flat face and no jump in curvature, so highlights glide over it.
const SECTION_POWER: f32 = 2.8;
const CORNER_POWER: f32 = 3.7;

/// How finely a cell is tessellated. Shaders take normals from the exact shape, so only the outline shows it.
pub struct DetailLevel {
    /// The widest cell that this level is used for.
    pub max_cell_px: f32,
    corner_segments: usize,
    nook_segments: usize,
    /// Rings from the spine, over the side, to as much of the back as an orbit can show.
    ring_degrees: &'static [f32],
}

/// The levels of detail, coarsest first.
pub const DETAIL_LEVELS: [DetailLevel; 4] = [
    DetailLevel {
        max_cell_px: 16.0,
        corner_segments: 3,
        nook_segments: 1,
        ring_degrees: &[0.0, 68.0, 125.0],
    },
    DetailLevel {
        max_cell_px: 32.0,
        corner_segments: 4,
        nook_segments: 2,
        ring_degrees: &[0.0, 64.0, 112.0, 150.0],
    },
    DetailLevel {
        max_cell_px: 64.0,
        corner_segments: 6,
        nook_segments: 3,
        ring_degrees: &[0.0, 45.0, 70.0, 108.0, 145.0],
    },
    DetailLevel {
        max_cell_px: f32::INFINITY,
        corner_segments: 12,
        nook_segments: 6,
        ring_degrees: &[0.0, 30.0, 46.0, 60.0, 75.0, 90.0, 105.0, 120.0, 135.0, 155.0],
    },
];

const QUARTERS: [IVec2; 4] = [IVec2::new(1, 1), IVec2::new(-1, 1), IVec2::new(-1, -1), IVec2::new(1, -1)];
const SIDES: u8 = 0b0101_0101;
const AROUND: [(i32, i32); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// A bit for each of the eight cells around one that is part of the same shape, from the right and
/// counterclockwise. A diagonal counts only if a side beside it does.
pub fn touching(is_fused: impl Fn(IVec2) -> bool) -> u8 {
    let all = (0..8).fold(0u8, |bits, bit| bits | u8::from(is_fused(AROUND[bit].into())) << bit);
    let sides = all & SIDES;
    sides | all & (sides.rotate_left(1) | sides.rotate_right(1))
}

/// The bits of `touching` that decide a cell's mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fusion(pub u8);

impl Fusion {
    /// A diagonal is kept only between two fused sides, where it tells the middle of an O from the inner corner
    /// of an L.
    pub fn of(touching: u8) -> Self {
        let sides = touching & SIDES;
        Self(sides | touching & sides.rotate_left(1) & sides.rotate_right(1))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self).filter(|&fusion| Self::of(fusion.0) == fusion)
    }

    fn has(self, side: IVec2) -> bool {
        AROUND.iter().position(|&around| side == around.into()).is_some_and(|bit| self.0 >> bit & 1 == 1)
    }
}

/// A vertex on a ring. `place` maps a reach, from 0 on the spine to 1 at the outline, to the plane.
fn on_ring(level: &DetailLevel, ring: usize, outward: Vec2, place: impl Fn(f32) -> Vec2) -> Vertex {
    let section_at = |degrees: f32| superellipse(degrees.to_radians(), SECTION_POWER);
    let widest = level.ring_degrees.iter().map(|&degrees| section_at(degrees).0.y).fold(0.0, f32::max);
    let (section, slope) = section_at(level.ring_degrees[ring]);
    let reach = section.y / widest;
    Vertex {
        position: place(reach).extend(section.x * HALF_DEPTH),
        normal: (outward * slope.y / HALF_WIDTH).extend(slope.x / HALF_DEPTH).normalize(),
        detail: outward.normalize() * reach,
    }
}

fn on_face(at: Vec2) -> Vertex {
    Vertex { position: at.extend(HALF_DEPTH), normal: Vec3::Z, detail: Vec2::ZERO }
}

pub fn mesh(fusion: Fusion, level: &DetailLevel) -> Mesh {
    let DetailLevel { corner_segments, nook_segments, ring_degrees, .. } = *level;
    let mut mesh = Mesh::default();
    let rings = ring_degrees.len();
    let angle = |segment: usize, segments: usize| FRAC_PI_2 * segment as f32 / segments as f32;
    for quarter in QUARTERS {
        let sign = quarter.as_vec2();
        let (along_x, along_y) = (sign * Vec2::X, sign * Vec2::Y);
        let mut add_edge = |along: Vec2, out: Vec2| {
            mesh.add_patch(2, rings, |end, ring| {
                on_ring(level, ring, out, |reach| along * 0.5 * end as f32 + out * reach * HALF_WIDTH)
            });
        };
        match (fusion.has(quarter * IVec2::X), fusion.has(quarter * IVec2::Y)) {
            (true, false) => add_edge(along_x, along_y),
            (false, true) => add_edge(along_y, along_x),
            (false, false) => mesh.add_patch(corner_segments + 1, rings, |segment, ring| {
                let (outline, outward) = superellipse(angle(segment, corner_segments), CORNER_POWER);
                on_ring(level, ring, outward * sign, |reach| outline * sign * reach * HALF_WIDTH)
            }),
            (true, true) if fusion.has(quarter) => {
                mesh.add_patch(2, 2, |i, j| on_face(sign * 0.5 * Vec2::new(i as f32, j as f32)));
            }
            (true, true) => {
                // A nook: rings are arcs about the missing cell's corner, and a fan fills in behind.
                let outward = |segment| superellipse(angle(segment, nook_segments), 2.0).0 * sign;
                let place = |segment, reach: f32| sign * 0.5 - outward(segment) * (0.5 - reach * HALF_WIDTH);
                mesh.add_patch(nook_segments + 1, rings, |segment, ring| {
                    on_ring(level, ring, outward(segment), |reach| place(segment, reach))
                });
                mesh.add_patch(nook_segments + 1, 2, |segment, j| on_face(place(segment, 0.0) * j as f32));
            }
        }
    }
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_47_ways_to_fuse() {
        assert_eq!(Fusion::all().count(), 47);
    }

    /// The vertices of a cell's mesh that lie on one of its sides, as its neighbour there sees them.
    fn seam(fusion: Fusion, level: &DetailLevel, side: IVec2) -> Vec<[i32; 8]> {
        let side = side.as_vec2().extend(0.0);
        let mut seam: Vec<_> = (mesh(fusion, level).vertices.iter())
            .filter(|vertex| vertex.position.dot(side) > 0.4999)
            .map(|vertex| Vertex { position: vertex.position - side * 0.5, ..*vertex })
            .map(|vertex| bytemuck::cast::<_, [f32; 8]>(vertex).map(|number| (number * 1e4).round() as i32))
            .collect();
        seam.sort_unstable();
        seam.dedup();
        seam
    }

    #[test]
    fn fused_neighbours_meet_vertex_for_vertex() {
        for (level, side) in DETAIL_LEVELS.iter().flat_map(|level| [(level, IVec2::X), (level, IVec2::Y)]) {
            // Only the four cells that flank a seam shape it.
            let flanks = [side.perp(), -side.perp(), side + side.perp(), side - side.perp()];
            for present in 0..16 {
                let has = |at: IVec2| {
                    at == IVec2::ZERO
                        || at == side
                        || (0..4).any(|n| flanks[n] == at && present >> n & 1 == 1)
                };
                let near = seam(Fusion::of(touching(has)), level, side);
                assert!(near.len() >= 3);
                assert_eq!(
                    near,
                    seam(Fusion::of(touching(|at| has(at + side))), level, -side),
                    "{side} {present:04b}"
                );
            }
        }
    }
}
