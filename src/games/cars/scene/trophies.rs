//! A cup for each prestige bonus that is held, and the clutter that stands in their place until then.

use std::array;
use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3, Vec4, vec2, vec3};

use super::layout::HERO_TURNTABLE_CELLS;
use super::models::block;
use super::models::paints::{GOLD, gloss, lamp, polished};
use super::props::TURNTABLE_HEIGHT;
use super::room::standing;
use super::{Layout, Painter};
use crate::math::srgb;
use crate::render::{MeshId, Scene};
use crate::shapes::outline::star;
use crate::shapes::solids::{extrusion, lathe, polygon, tube};
use crate::shapes::{Mesh, Paint, PaintedMesh};

const RANKS: usize = 3;
/// The metal and the light of Sponsor, Workshop and Pit Crew.
const BONUSES: [(Paint, u32); 3] =
    [(GOLD, 0xffc030), (polished(0x86c0ff), 0x40a0ff), (polished(0xff5a50), 0xff4030)];
/// A plinth is 1 wide, and stands on `y = 0`.
const PLINTH_HEIGHT: f32 = 0.36;
const CUP_SCALES: [f32; RANKS] = [0.78, 0.92, 1.0];
const SIDES: usize = 24;

const CLUTTER_UNITS: f32 = 0.4;
/// On the grid, three plinths this wide fit between the props at their largest.
const PLINTH_UNITS: f32 = 0.49;
/// The row is off centre, since the turntable is wider than the bin, and forward, since cups are tall.
const ROW_OFFSET_UNITS: Vec3 = vec3(0.19, 0.0, 0.46);
const ROW_SPACING_PLINTHS: f32 = 1.22;
/// In a close-up the row stands far back on the left, where it shows over the bonnet.
const HERO_PLINTH_CELLS: f32 = 0.19;
const HERO_ROW_CENTRE: Vec3 = vec3(-0.45, -TURNTABLE_HEIGHT * HERO_TURNTABLE_CELLS, -1.3);
const HERO_DAIS_CELLS: Vec3 = vec3(0.385, 0.3, 0.22);
const GLOW: f32 = 0.45;

/// For each bonus, a mesh for each rank.
pub struct Trophies([[MeshId; RANKS]; BONUSES.len()]);

/// A cup that stands on `y = 0`. The second rank has larger handles, and the third a lid with a star on it.
fn cup(metal: Paint, rank: usize) -> PaintedMesh {
    let mut mesh = PaintedMesh::default();
    let foot =
        [(0.27, 0.0), (0.27, 0.04), (0.2, 0.08), (0.08, 0.15), (0.05, 0.26), (0.1, 0.31), (0.055, 0.36)];
    let bowl =
        [(0.15, 0.42), (0.26, 0.53), (0.32, 0.68), (0.335, 0.84), (0.35, 0.95), (0.39, 1.0), (0.36, 1.02)];
    let top: &[_] = match rank {
        RANKS => &[(0.3, 1.06), (0.17, 1.13), (0.05, 1.17), (0.0, 1.25)],
        _ => &[(0.32, 0.96), (0.26, 0.7), (0.0, 0.55)],
    };
    mesh.add(lathe(&[&foot[..], &bowl, top].concat(), SIDES), metal);
    let reach = if rank == 1 { 0.7 } else { 1.0 };
    let handle =
        [(0.33, 0.88), (0.42, 0.97), (0.52, 0.95), (0.56, 0.83), (0.5, 0.68), (0.37, 0.58), (0.24, 0.54)];
    mesh.add_pair(tube(&handle.map(|(x, y)| [0.33 + (x - 0.33) * reach, y, 0.0]), 0.035, 6), metal);
    if rank == RANKS {
        mesh.add(extrusion(&star(0.19), 0.035, 0.02).moved(Vec3::Y * 1.34), lamp(0xffe08a));
    }
    mesh
}

/// A cup on a lit plinth, with a star on the front for each rank.
pub(super) fn trophy(bonus: usize, rank: usize) -> Mesh {
    let ((metal, light), mut mesh) = (BONUSES[bonus], PaintedMesh::default());
    let middle = PLINTH_HEIGHT / 2.0;
    mesh.add(block([0.0, middle, 0.0], [0.47, middle, 0.33], 0.025), gloss(0x2a3248));
    mesh.add(block([0.0, 0.02, 0.0], [0.5, 0.02, 0.36], 0.0), lamp(light));
    let ring = lathe(&[(0.31, 0.005), (0.2, 0.005)], SIDES).moved(Vec3::Y * PLINTH_HEIGHT);
    mesh.add(ring, lamp(light));
    for place in 0..rank {
        let centre = vec3((place as f32 - (rank - 1) as f32 / 2.0) * 0.29, middle + 0.005, 0.34);
        mesh.add(polygon(&star(0.14).map(|point| centre + point.extend(0.0)), Vec3::Z), lamp(0xffe08a));
    }
    mesh.append(&cup(metal, rank), standing(Vec3::Y * PLINTH_HEIGHT, Vec3::splat(CUP_SCALES[rank - 1])));
    mesh.baked(0.1)
}

impl Trophies {
    pub fn new(scene: &mut Scene) -> Self {
        Self(array::from_fn(|bonus| {
            array::from_fn(|below| scene.add_mesh_with(move || trophy(bonus, below + 1)))
        }))
    }
}

fn between_props(layout: &Layout) -> Vec3 {
    layout.world(layout.preview_place().midpoint(layout.bin_place()), 0.0)
}

/// Where the trophy at `place` in a row of `count` stands.
pub(super) fn stand(layout: &Layout, place: usize, count: usize) -> Affine3A {
    let (centre, width) = match layout.is_hero {
        true => (HERO_ROW_CENTRE, HERO_PLINTH_CELLS),
        false => (between_props(layout) + ROW_OFFSET_UNITS * layout.unit(), PLINTH_UNITS * layout.unit()),
    };
    let along = (place as f32 - (count - 1) as f32 / 2.0) * ROW_SPACING_PLINTHS * width;
    standing(centre + Vec3::X * along, Vec3::splat(width))
}

impl Painter<'_> {
    /// Draws the cups for Sponsor, Workshop and Pit Crew, each of rank 0 to 3. It follows `draw_room`.
    pub fn draw_trophies(&mut self, ranks: [u8; 3]) {
        let (assets, layout) = (self.assets, self.layout);
        let held = ranks.into_iter().enumerate().filter(|&(_, rank)| rank > 0);
        let count = held.clone().count();
        if count == 0 && !layout.is_hero {
            let clutter = standing(between_props(layout), Vec3::splat(CLUTTER_UNITS * layout.unit()));
            self.draw_prop(assets.props.clutter, clutter, Vec4::ZERO);
            self.draw_shadow(clutter, vec2(0.85, 0.5), 0.4);
        }
        if count > 0 && layout.is_hero {
            self.draw_prop(assets.props.turntable, standing(HERO_ROW_CENTRE, HERO_DAIS_CELLS), Vec4::ZERO);
        }
        for (place, (bonus, rank)) in held.enumerate() {
            let transform = stand(layout, place, count);
            self.draw_prop(assets.trophies.0[bonus][usize::from(rank).min(RANKS) - 1], transform, Vec4::ZERO);
            let pool =
                transform * Affine3A::from_rotation_x(-FRAC_PI_2) * Affine3A::from_scale(Vec3::splat(1.2));
            let behind = transform * standing(vec3(0.0, 0.9, -0.4), Vec3::splat(0.95));
            for glow in [pool, behind] {
                self.draw_glow(assets.glows.halo, glow, (srgb(BONUSES[bonus].1) * GLOW).extend(0.0));
            }
        }
    }
}
