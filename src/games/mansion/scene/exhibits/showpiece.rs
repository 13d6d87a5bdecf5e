//! An item built whole and stood on a turntable, in one mesh. Lengths are in radii of the turntable, from the
//! middle of its top.
//!
//! A vertex's `detail` holds the colour, and then a byte each for the surface, the height within its part, and
//! the way that its pattern runs.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};
use std::sync::OnceLock;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};

use super::ORBIT;
use crate::games::mansion::scene::builder::finish::{GOLD, LEAVES, PALE_STONE, Surface};
use crate::games::mansion::scene::builder::{Model, PLOT_HEIGHT_TILES, Part, spaced};
use crate::games::mansion::scene::models::{ITEMS, footprint_tiles};
use crate::math::bounds_3d;
use crate::shapes::Mesh;
use crate::shapes::solids::lathe;

pub const TURNTABLE_DEPTH: f32 = 0.16;
pub const TOWARD_RIGHT: Vec3 = vec3(FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2);
const TOWARD_BACK: Vec3 = vec3(-FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2);
/// How far out a plot reaches, which is just inside the rim, and how far bare timber does.
const PLOT_REACH: f32 = 0.915;
const TIMBER_REACH: f32 = 0.82;
const FIRST_INDEX_WITH_PLOT: usize = 4;
/// Paths and ponds lie lower than this over a plot.
const PAVING_TILES: f32 = 0.034;
/// A face that looks down more steeply than this is never seen.
const UNDERSIDE_SINE: f32 = -0.96;
const TURNTABLE_SIDES: usize = 96;
const VERGE_FLOWERS: [u32; 4] = [0xffffff, 0xffd23a, 0xff8fb8, 0xb9a0ff];
const STUDS: u32 = 24;
/// Added to the last byte of the turntable's vertices. `ON_TURNTABLE` in `exhibit.wgsl`.
const ON_TURNTABLE: u8 = 8;

pub struct Showpiece {
    pub mesh: Mesh,
    pub radius_tiles: f32,
    /// A silhouette is bare turf up to here, or its plot would swallow its outline.
    pub ground_height: f32,
    /// The point that is drawn highest in a whole turn, where it then is.
    summit: Vec3,
}

/// It is built once, by the scene's loader or by the first frame that needs its outline.
pub fn showpiece(index: usize) -> &'static Showpiece {
    static BUILT: [OnceLock<Showpiece>; ITEMS.len()] = [const { OnceLock::new() }; ITEMS.len()];
    BUILT[index].get_or_init(|| Showpiece::new(index))
}

impl Showpiece {
    fn new(index: usize) -> Self {
        let (item, half) = (Model::whole(ITEMS[index]), footprint_tiles(index as u8 + 1) / 2.0);
        let has_plot = index >= FIRST_INDEX_WITH_PLOT;
        let reach = if has_plot { PLOT_REACH } else { TIMBER_REACH };
        let radius_tiles = item.positions().map(|at| (at.xz() - half).length()).fold(0.0, f32::max) / reach;
        let mut mesh = Mesh::default();
        // Details are added after what they stand on, so this order lets the depth test skip the most.
        item.parts.into_iter().rev().for_each(|part| mesh.append(&painted(part, 0)));
        for vertex in &mut mesh.vertices {
            vertex.position = (vertex.position - vec3(half, 0.0, half)) / radius_tiles;
        }
        Model::whole(|model| turntable(model, has_plot))
            .parts
            .into_iter()
            .for_each(|part| mesh.append(&painted(part, ON_TURNTABLE)));
        mesh.vertices.shrink_to_fit();
        mesh.indices.shrink_to_fit();
        let (sine, cosine) = libm::sincosf(ORBIT.pitch_radians);
        let seen_height =
            |at: &Vec2| (at.y * cosine + at.x * sine) / (ORBIT.distance - at.y * sine + at.x * cosine);
        let profile = mesh.positions().map(|at| Vec2::new(at.xz().length(), at.y));
        let top = profile.max_by(|a, b| seen_height(a).total_cmp(&seen_height(b))).unwrap_or_default();
        let ground_height = f32::from(has_plot) * (PLOT_HEIGHT_TILES + PAVING_TILES) / radius_tiles;
        Self { mesh, radius_tiles, ground_height, summit: TOWARD_BACK * top.x + Vec3::Y * top.y }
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
    let mesh = &part.mesh;
    let is_seen = |&triangle: &[u32; 3]| mesh.area_normal(triangle).normalize().y > UNDERSIDE_SINE;
    mesh.with_only(mesh.triangles().filter(is_seen).map(|triangle| triangle.map(|index| index as usize)))
}

/// Turf in a turned walnut bowl, with brass studs that show it turning.
fn turntable(model: &mut Model, has_plot: bool) {
    #[rustfmt::skip]
    let moulding = [
        [0.995, -TURNTABLE_DEPTH], [1.0, -0.145], [0.99, -0.125], [0.965, -0.115], [0.965, -0.115], [0.965, -0.04],
        [0.965, -0.04], [0.988, -0.032], [0.997, -0.014], [0.988, 0.003], [0.97, 0.008], [0.945, 0.008], [0.935, 0.0],
    ];
    model.add(Surface::Timber.of(0x96592f), lathe(&moulding, TURNTABLE_SIDES));
    model.add(Surface::Lawn.of(0x5b9448), lathe(&[[0.936, 0.0], [0.0, 0.0]], TURNTABLE_SIDES));
    model.add(GOLD, lathe(&[[0.942, 0.006], [0.934, 0.012], [0.926, 0.0]], TURNTABLE_SIDES));
    for angle in spaced([0.0, TAU], STUDS + 1).skip(1) {
        let at = Vec2::from_angle(angle) * 0.96;
        model.ball(GOLD, [at.x, -0.082, at.y], 0.019);
    }
    // Shrubs soften the verges that a square plot leaves.
    for (side, colour) in (0u8..).zip(VERGE_FLOWERS).filter(|_| has_plot) {
        let place = |aside: f32, out: f32| Vec2::from_angle(TAU * f32::from(side) / 4.0 + aside) * out;
        let [bush, flowers, stone] = [place(0.27, 0.82), place(0.37, 0.835), place(-0.3, 0.83)];
        model.ball(LEAVES, [bush.x, 0.025, bush.y], 0.05);
        model.flowers(colour, [flowers.x, 0.012, flowers.y], 0.036);
        model.spheroid(PALE_STONE.toned(0.8), [stone.x, 0.004, stone.y], 0.028, 0.6);
    }
}
