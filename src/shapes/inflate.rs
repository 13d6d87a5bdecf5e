//! Inflates a 2D distance field into a pillow-shaped mesh.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3};

use super::{Mesh, Vertex};

/// How far behind the outline the pillow's side reaches, as a share of its depth.
const SKIRT: f32 = 0.7;

/// A pillow over the part of `-half..half` where `distance` is negative, with a round edge `radius`
/// wide and `depth` high. `Vertex::detail` points from the spine to the outline, as a cell's does.
pub fn inflate(distance: impl Fn(Vec2) -> f32, half: Vec2, radius: f32, depth: f32) -> Mesh {
    let spacing = radius * 0.26;
    let vertex = |at: Vec2, inside: f32| {
        let reach = (1.0 - inside / radius).clamp(0.0, 1.0);
        // A wide difference smooths the ridge along a stroke's spine. A narrow one fits narrow gaps.
        let slope = |axis: Vec2| {
            let step = axis * spacing * (1.2 - reach);
            distance(at + step) - distance(at - step)
        };
        let outward = Vec2::new(slope(Vec2::X), slope(Vec2::Y)).normalize_or_zero() * reach;
        let height = (1.0 - reach * reach).sqrt();
        let normal = (outward / radius).extend(height / depth).normalize_or(Vec3::Z);
        Vertex { position: at.extend(height * depth), normal, detail: outward }
    };

    let points = (2.0 * half / spacing).ceil().as_uvec2() + 1;
    let place = |index: u32| Vec2::new((index % points.x) as f32, (index / points.x) as f32) * spacing - half;
    let distances: Vec<f32> = (0..points.x * points.y).map(|index| distance(place(index))).collect();
    let is_inside = |index: u32| distances[index as usize] < 0.0;

    // Each triangle of a grid is clipped to the outline. A vertex is named by the grid points that
    // it lies between: the same one twice, or one inside and one outside.
    let mut mesh = Mesh::default();
    let mut made = BTreeMap::new();
    let mut index_of = |mesh: &mut Mesh, (inner, outer): (u32, u32)| {
        *made.entry((inner, outer)).or_insert_with(|| {
            let [near, far] = [inner, outer].map(|index| distances[index as usize]);
            if inner == outer {
                return mesh.add_vertex(vertex(place(inner), -near));
            }
            // A vertex on the outline has a twin just before it, for the skirt.
            let rim = vertex(place(inner).lerp(place(outer), near / (near - far)), 0.0);
            let behind = (rim.position.truncate() - rim.detail * radius * 0.25).extend(-SKIRT * depth);
            mesh.add_vertex(Vertex { position: behind, normal: rim.detail.extend(-0.6).normalize(), ..rim });
            mesh.add_vertex(rim)
        })
    };
    let lower_lefts = (0..points.x * (points.y - 1)).filter(|index| index % points.x != points.x - 1);
    let halves = |i| [[i, i + 1, i + points.x + 1], [i, i + points.x + 1, i + points.x]];
    for [a, b, c] in lower_lefts.flat_map(halves) {
        let (mut polygon, mut rim) = (ArrayVec::<u32, 4>::new(), ArrayVec::<u32, 2>::new());
        for (from, to) in [(a, b), (b, c), (c, a)] {
            if is_inside(from) {
                polygon.push(index_of(&mut mesh, (from, from)));
            }
            if is_inside(from) != is_inside(to) {
                let crossing = index_of(&mut mesh, if is_inside(from) { (from, to) } else { (to, from) });
                polygon.push(crossing);
                rim.push(crossing);
            }
        }
        mesh.add_fan(&polygon);
        if let [from, to] = rim[..] {
            mesh.add_fan(&[from, to, to - 1, from - 1]);
        }
    }
    mesh
}
