//! What sets two cars with the same body apart: paint, wheels, and the markings that liveries are made of.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, FloatExt, Vec2, Vec3, vec2, vec3};

use super::Finish;
use super::body::Body;
use super::builder::{CarBuilder, View};
use super::cabin::Cabin;
use super::paints::FLAME;
use super::wheels::Rim;
use crate::shapes::alphabet::{Glyph, lay_out};
use crate::shapes::outline::{Point, rectangle};
use crate::shapes::{Mesh, Paint, Vertex};

/// A decal stands off the door by more than the prints under it do, and counts as this layer of them.
const DECAL_LIFT_METRES: f32 = 0.022;
const DECAL_LAYER: u8 = 5;

pub struct Livery {
    pub paint: Paint,
    pub rim: Rim,
    pub finish: Finish,
    pub upholstery: u32,
    /// Adds markings and extras. The body's own windows, lamps and seams are printed over them.
    pub dress: fn(&mut CarBuilder, &Cabin),
}

/// A word about the origin that faces +z.
pub fn word(text: &str, height: f32) -> Mesh {
    const TOLERANCE_METRES: f32 = 0.005;
    let mut mesh = Mesh::default();
    for (letter, x) in lay_out(text, 0.42) {
        mesh.append(
            &Glyph::new(letter).flat_mesh(0.115).simplified(|_| TOLERANCE_METRES / height).moved(Vec3::X * x),
        );
    }
    mesh.transformed(Affine3A::from_scale(Vec3::splat(height)))
}

/// A flat round patch that faces +z, with a vertex in the middle so that it can bend over a door.
pub fn disc(radius: f32) -> Mesh {
    const SIDES: usize = 20;
    let way = |side: usize| Vec2::from_angle(TAU * (side % SIDES) as f32 / SIDES as f32);
    Mesh::patch(SIDES + 1, 2, |side, ring| Vertex::flat(way(side) * radius * ring as f32, Vec2::ZERO))
}

impl CarBuilder {
    pub fn in_livery(body: Body, cabin: &Cabin, livery: &Livery) -> Self {
        let mut car = Self::new(body, livery.paint);
        car.roof(cabin, livery.paint);
        (livery.dress)(&mut car, cabin);
        car
    }

    /// Lays a flat mesh on the doors at `(z, y)`. Unlike a print, it reads the right way round on both sides.
    pub fn decal(&mut self, flat: &Mesh, (z, y): Point, paint: Paint) {
        for side in [1.0, -1.0] {
            let turn = Affine3A::from_rotation_y(side * FRAC_PI_2);
            let mut mesh = flat.clone().transformed(turn).moved(vec3(0.0, y, z));
            for Vertex { position: at, .. } in &mut mesh.vertices {
                at.x += side * (self.body.wall_x(at.z, at.y) + DECAL_LIFT_METRES);
            }
            self.parts.add(mesh, paint.tagged(DECAL_LAYER + u8::from(flat.vertices[0].position.z > 0.0)));
        }
    }

    /// Prints the dark squares of a chequer. `corner` is its lowest.
    pub fn chequer(&mut self, view: View, corner: Point, [columns, rows]: [u8; 2], side: f32, paint: Paint) {
        let squares = (0..columns * rows).map(|n| (n / rows, n % rows)).filter(|(x, y)| (x + y) % 2 == 0);
        let stencils: Vec<_> = squares
            .map(|(x, y)| Vec2::from(corner) + vec2(x.into(), y.into()) * side)
            .map(|low| self.stencil(view, &rectangle([low.x, low.y, low.x + side, low.y + side])))
            .collect();
        self.print_joined(stencils, paint);
    }

    /// Prints tongues of flame. Each is its root, its tip, and its width, whose sign is the way that it curls.
    pub fn flames(&mut self, view: View, tongues: &[(Point, Point, f32)]) {
        const PIECES: u8 = 8;
        let mut pieces = Vec::new();
        for &(root, tip, width) in tongues {
            let (root, tip) = (Vec2::from(root), Vec2::from(tip));
            let edges = |piece: u8| {
                let along = f32::from(piece) / f32::from(PIECES);
                let curl = 0.42 * along.sqrt() * libm::sinf(7.5 * along);
                let half = 0.5.lerp(0.005, along * (0.4 + 0.6 * along));
                let across = (tip - root).normalize().perp() * width;
                [curl - half, curl + half].map(|out| root.lerp(tip, along) + across * out)
            };
            let quads = (0..PIECES).map(|piece| (edges(piece), edges(piece + 1)));
            pieces.extend(quads.map(|([a, b], [c, d])| self.stencil(view, &[a, b, d, c])));
        }
        self.print_joined(pieces, FLAME);
    }
}
