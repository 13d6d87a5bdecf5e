//! Tyres and rims. A wheel is built lying down, with its outer face at `y = 0`.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::paints::{HOLLOW, RUBBER, UNSPRUNG, alloy};
use crate::shapes::solids::{lathe, skin};
use crate::shapes::{Mesh, Paint, PaintedMesh};

const SIDES: usize = 18;
const TREAD_WIDTH: f32 = 0.3;
const BRAKE_DISC: Paint = alloy(0x4c5058);

#[derive(Clone, Copy)]
pub enum Face {
    /// A pressed dish with this many holes round it.
    Dish { holes: u8 },
    /// Plain spokes. `widths` are metres at the hub and at the rim, and `sweep` turns each tip, in radians.
    Spokes { count: u8, widths: [f32; 2], sweep: f32 },
    /// Spokes in pairs that open toward the rim.
    Forks { count: u8 },
}

#[derive(Clone, Copy)]
pub struct Rim {
    pub face: Face,
    /// Its radius, as a share of the tyre's.
    pub share: f32,
    pub paint: Paint,
    pub lip: Paint,
}

impl Rim {
    pub const fn new(face: Face, share: f32, paint: Paint) -> Self {
        Self { face, share, paint, lip: paint }
    }
}

fn tyre(radius: f32, rim_radius: f32) -> Mesh {
    let (back, wall) = (-TREAD_WIDTH, radius - 0.045);
    lathe(&[(0.0, back), (radius, back), (radius, -0.05), (wall, 0.0), (rim_radius, 0.0)], SIDES)
}

/// A ridge from the hub to the rim, between two angles.
fn spoke(angles: [f32; 2], widths: [f32; 2], rim_radius: f32) -> Mesh {
    let row = |end: usize, radius: f32, height: f32| {
        let out = Vec2::from_angle(angles[end]);
        let across = [(1.0, -0.025), (0.55, 0.0), (-0.55, 0.0), (-1.0, -0.025)].map(|(side, drop)| {
            let at = out * radius - out.perp() * side * widths[end] / 2.0;
            vec3(at.x, height + drop, at.y)
        });
        across.to_vec()
    };
    skin(&[row(0, 0.04, 0.025), row(1, rim_radius - 0.015, 0.008)])
}

fn rim_parts(rim: Rim, radius: f32) -> Vec<(Mesh, Paint)> {
    let inner = radius - 0.035;
    let mut parts =
        vec![(lathe(&[(radius + 0.008, -0.002), (inner + 0.014, 0.02), (inner, -0.01)], SIDES), rim.lip)];
    let around = |count: u8| (0..count).map(move |n| TAU * f32::from(n) / f32::from(count) + 0.3);
    match rim.face {
        Face::Dish { holes } => {
            let dish = [(inner + 0.01, -0.012), (inner * 0.5, 0.0), (inner * 0.36, 0.04), (0.0, 0.05)];
            parts.push((lathe(&dish, SIDES / 2), rim.paint));
            parts.extend(around(holes).map(|angle| {
                let at = Vec2::from_angle(angle) * inner * 0.7;
                (lathe(&[(inner * 0.17, 0.0), (0.0, 0.0)], 6).moved(vec3(at.x, 0.002, at.y)), HOLLOW)
            }));
            return parts;
        }
        Face::Spokes { count, widths, sweep } => {
            let spokes = around(count).map(|angle| spoke([angle, angle + sweep], widths, radius));
            parts.extend(spokes.map(|spoke| (spoke, rim.paint)));
        }
        Face::Forks { count } => {
            let prongs = around(count).flat_map(|angle| [[angle, angle - 0.19], [angle, angle + 0.19]]);
            parts.extend(prongs.map(|angles| (spoke(angles, [0.07, 0.052], radius), rim.paint)));
        }
    }
    parts.push((lathe(&[(inner + 0.015, -0.012), (0.0, -0.06)], SIDES / 2), HOLLOW));
    parts.push((lathe(&[(inner * 0.68, -0.02), (0.0, -0.02)], SIDES / 2), BRAKE_DISC));
    parts.push((lathe(&[(0.07, 0.02), (0.0, 0.045)], 8), rim.lip));
    parts
}

/// Adds an upright wheel whose outer face has its middle at `hub`, on either side of the car.
/// A hub that is lower than the wheel's radius makes a flat tyre.
pub fn add_wheel(mesh: &mut PaintedMesh, rim: Rim, radius: f32, hub: Vec3, steer_radians: f32) {
    let place = Affine3A::from_translation(hub)
        * Affine3A::from_rotation_y(steer_radians)
        * Affine3A::from_rotation_z(-FRAC_PI_2 * hub.x.signum());
    for (part, paint) in rim_parts(rim, radius * rim.share) {
        mesh.add(part.transformed(place), paint.tagged(UNSPRUNG));
    }
    let mut tyre = tyre(radius, radius * rim.share).transformed(place);
    for vertex in &mut tyre.vertices {
        let spread = (radius - hub.y) * (1.0 - vertex.position.y / hub.y).clamp(0.0, 1.0);
        vertex.position += vertex.normal.with_y(0.0) * spread;
        vertex.position.y = vertex.position.y.max(0.0);
    }
    mesh.add(tyre, RUBBER.tagged(UNSPRUNG));
}

/// A spare wheel, which moves with the body.
pub fn spare(rim: Rim, radius: f32) -> PaintedMesh {
    let mut mesh = PaintedMesh::default();
    mesh.add(tyre(radius, radius * rim.share), RUBBER);
    rim_parts(rim, radius * rim.share).into_iter().for_each(|(part, paint)| mesh.add(part, paint));
    mesh
}
