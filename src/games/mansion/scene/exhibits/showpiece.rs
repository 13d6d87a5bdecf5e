//! An item built whole and stood on a turntable, in one mesh. Lengths are in radii of the turntable, from the
//! middle of its top.
//!
//! A vertex's `detail` holds the colour, and then a byte each for the surface, the height within its part, and
//! the way that its pattern runs.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};
use std::sync::OnceLock;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::ORBIT;
use crate::games::mansion::scene::builder::finish::{GOLD, Surface};
use crate::games::mansion::scene::builder::{Model, Part, spaced};
use crate::games::mansion::scene::models::{ITEMS, footprint_tiles};
use crate::math::bounds_3d;
use crate::shapes::Mesh;
use crate::shapes::solids::lathe;

pub const TURNTABLE_DEPTH: f32 = 0.16;
pub const TOWARD_RIGHT: Vec3 = vec3(FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2);
const TOWARD_BACK: Vec3 = vec3(-FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2);
/// How far out an item reaches, which is just inside the rim.
const ITEM_REACH: f32 = 0.915;
const TURNTABLE_SIDES: usize = 96;
const STUDS: u32 = 24;
/// Added to the last byte of the turntable's vertices. `ON_TURNTABLE` in `exhibit.wgsl`.
const ON_TURNTABLE: u8 = 8;

pub struct Showpiece {
    pub mesh: Mesh,
    pub radius_tiles: f32,
    /// The point that is drawn highest in a whole turn, where it then is.
    summit: Vec3,
}

/// It is built once for the life of the program, so that a replay shares its game's.
pub fn showpiece(index: usize) -> &'static Showpiece {
    static BUILT: [OnceLock<Showpiece>; ITEMS.len()] = [const { OnceLock::new() }; ITEMS.len()];
    BUILT[index].get_or_init(|| Showpiece::new(index))
}

impl Showpiece {
    fn new(index: usize) -> Self {
        let (item, half) = (Model::whole(ITEMS[index]), footprint_tiles(index as u8 + 1) / 2.0);
        let radius_tiles =
            item.positions().map(|at| (at.xz() - half).length()).fold(0.0, f32::max) / ITEM_REACH;
        let mut mesh = Mesh::default();
        // Details are added after what they stand on, so this order lets the depth test skip the most.
        item.parts.into_iter().rev().for_each(|part| mesh.append(&painted(part, 0)));
        for vertex in &mut mesh.vertices {
            vertex.position = (vertex.position - vec3(half, 0.0, half)) / radius_tiles;
        }
        Model::whole(turntable).parts.into_iter().for_each(|part| mesh.append(&painted(part, ON_TURNTABLE)));
        mesh.vertices.shrink_to_fit();
        mesh.indices.shrink_to_fit();
        let (sine, cosine) = libm::sincosf(ORBIT.pitch_radians);
        let seen_height =
            |at: &Vec2| (at.y * cosine + at.x * sine) / (ORBIT.distance - at.y * sine + at.x * cosine);
        let profile = mesh.positions().map(|at| Vec2::new(at.xz().length(), at.y));
        let top = profile.max_by(|a, b| seen_height(a).total_cmp(&seen_height(b))).unwrap_or_default();
        Self { mesh, radius_tiles, summit: TOWARD_BACK * top.x + Vec3::Y * top.y }
    }

    /// Points whose picture holds the exhibit's at any yaw.
    pub fn outline(&self) -> impl Iterator<Item = Vec3> {
        let rim = spaced([0.0, TAU], 49).map(Vec2::from_angle);
        rim.flat_map(|at| [0.0, -TURNTABLE_DEPTH].map(|y| vec3(at.x, y, at.y))).chain([self.summit])
    }
}

fn painted(mut part: Part, flags: u8) -> Mesh {
    let ([low, high], axis) = (bounds_3d(part.mesh.positions()), part.pattern_axis());
    for vertex in &mut part.mesh.vertices {
        let rise = (vertex.position.y - low.y + 1e-4) / (high.y - low.y + 1e-4);
        let look =
            u32::from_le_bytes([part.finish.surface as u8, (rise * 255.0) as u8, axis as u8 + flags, 0]);
        vertex.detail = Vec2::new(part.finish.colour as f32, look as f32);
    }
    part.mesh
}

/// Turf in a turned walnut bowl, with brass studs that show it turning.
fn turntable(model: &mut Model) {
    #[rustfmt::skip]
    let moulding = [
        [0.995, -TURNTABLE_DEPTH], [1.0, -0.145], [0.99, -0.125], [0.965, -0.115], [0.965, -0.115], [0.965, -0.04],
        [0.965, -0.04], [0.988, -0.032], [0.997, -0.014], [0.988, 0.003], [0.97, 0.008], [0.945, 0.008], [0.935, 0.0],
    ];
    model.add(Surface::Timber.of(0xa8683a), lathe(&moulding, TURNTABLE_SIDES));
    model.add(Surface::Lawn.of(0x5a9c42), lathe(&[[0.936, 0.0], [0.0, 0.0]], TURNTABLE_SIDES));
    model.add(GOLD, lathe(&[[0.942, 0.006], [0.934, 0.012], [0.926, 0.0]], TURNTABLE_SIDES));
    for angle in spaced([0.0, TAU], STUDS + 1).skip(1) {
        let at = Vec2::from_angle(angle) * 0.96;
        model.ball(GOLD, [at.x, -0.082, at.y], 0.019);
    }
}
