//! Lumps as instances, with their eyes, stars and crowns.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3, Vec4};

use super::{CLAY_SHADER, PROP_VERTEX, coarseness, models};
use crate::game::slide::motion::{Face, Lump, MAX_CRUMBS, MAX_LUMPS, Neck};
use crate::game::slide::rules::{Tile, WINNING_POWER};
use crate::game::slide::scene::{BOARD_SHADER, Shade, Tinted, label};
use crate::math::{linear_rgb, matrix_rows, smoothstep};
use crate::render::{Material, MaterialId, MaterialPass, MeshId, Scene, shader};

/// The colours of the tiles from 2 to 2048.
const PALETTE: [u32; 11] = [
    0xF6E7C9, 0xF9D976, 0xF6A97A, 0xEE7A6B, 0xE1658F, 0xB94F8F, 0x9C84D6, 0x6F8FE8, 0x59B7E8, 0x62D3A4,
    0xF4B73A,
];
/// The colours of the tiles past 2048, which repeat.
const DEEP_PALETTE: [u32; 5] = [0xD9622B, 0xB8323F, 0x7A3E9D, 0x35509E, 0x1F8A70];
const CREAM: u32 = 0xFFF3DA;
const GOLD: u32 = 0xFFD65C;
const STAR_POWER: u8 = 10;
/// Clay darker than this gets its number inlaid in cream.
const DARK_LUMINANCE: f32 = 0.215;

/// As in `lump.wgsl`.
const EYE_AT: Vec2 = Vec2::new(0.165, 0.16);
const EYE_RADIUS: f32 = 0.052;
const STAR_RADIUS: f32 = 0.105;
const GAZE_CELLS: f32 = 0.038;
const CROWN_AT: Vec2 = Vec2::new(0.03, 0.31);
const CROWN_RADIUS: f32 = 0.125;
/// Room for crumbs, stars and crowns, and for a placard's letters.
const MAX_PROPS: usize = MAX_CRUMBS + 3 * MAX_LUMPS + 128;

pub fn colour(tile: Tile) -> Vec3 {
    let index = usize::from(tile.power().unwrap_or(1) - 1);
    let deep = || DEEP_PALETTE[(index - PALETTE.len()) % DEEP_PALETTE.len()];
    linear_rgb(PALETTE.get(index).copied().unwrap_or_else(deep))
}

fn ink(colour: Vec3) -> Vec3 {
    let is_dark = colour.dot(Vec3::new(0.2126, 0.7152, 0.0722)) < DARK_LUMINANCE;
    if is_dark { linear_rgb(CREAM) } else { colour * colour * Vec3::new(0.3, 0.22, 0.22) + 0.008 }
}

/// How happy a tile's mouth is, from 0 for a small smile to 1 for a grin.
fn mood(tile: Tile) -> f32 {
    tile.power().map_or(0.7, |power| (f32::from(power - 1) / f32::from(WINNING_POWER - 1)).min(1.0))
}

/// Two directions, on roughly opposite sides.
fn thumb_directions(seed: f32) -> Vec4 {
    let first_radians = seed * 91.0;
    (Vec2::from_angle(first_radians), Vec2::from_angle(first_radians + 2.2 + seed * 1.6)).into()
}

/// `Placed` and `Lump` in `lump.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct LumpInstance {
    rows: [Vec4; 3],
    colour_seed: Vec4,
    ink: Vec4,
    axis_reach_join: Vec4,
    whole_wholeness: Vec4,
    label_mood_surprise: Vec4,
    turn_gaze: Vec4,
    thumbs: Vec4,
}

/// The instance of `eye.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct EyeInstance {
    rows: [Vec4; 3],
    lid_colour: Vec4,
    lids: Vec4,
}

pub struct Lumps {
    pub shade: Shade,
    pub prop: MaterialId<Tinted>,
    lump: MaterialId<LumpInstance>,
    wild_lump: MaterialId<LumpInstance>,
    eye: MaterialId<EyeInstance>,
    lump_meshes: [MeshId; 3],
    beads: [MeshId; 3],
    star: MeshId,
    crown: MeshId,
}

impl Lumps {
    pub fn new(scene: &mut Scene) -> Self {
        let prop_sources = &[BOARD_SHADER, CLAY_SHADER, PROP_VERTEX, shader!("clay/prop")];
        let lump_material = |name, fragment| Material {
            name,
            sources: &[BOARD_SHADER, CLAY_SHADER, shader!("clay/lump")],
            capacity: MAX_LUMPS,
            passes: vec![MaterialPass { fragment, ..MaterialPass::OPAQUE }],
        };
        Self {
            shade: Shade::new(scene),
            eye: scene.add_opaque("eye", 2 * MAX_LUMPS, &[BOARD_SHADER, CLAY_SHADER, shader!("clay/eye")]),
            prop: scene.add_opaque("prop", MAX_PROPS, prop_sources),
            lump: scene.add_material(lump_material("lump", "fragment")),
            wild_lump: scene.add_material(lump_material("wild lump", "wild_fragment")),
            lump_meshes: [40, 26, 16].map(|around| scene.add_mesh_with(move || models::lump(around))),
            beads: [16, 12, 8].map(|around| scene.add_mesh(models::bead(around))),
            star: scene.add_mesh(models::star()),
            crown: scene.add_mesh(models::crown()),
        }
    }

    pub fn draw_clay(&self, scene: &mut Scene, mesh: MeshId, transform: Affine3A, colour: Vec3) {
        scene.draw(self.prop, mesh, &Tinted::new(transform, colour, 1.0));
    }

    pub fn draw(&self, scene: &mut Scene, lump: &Lump, transform: Affine3A, neck: Option<Neck>, blend: f32) {
        let own_colour = colour(lump.tile);
        let no_neck = Neck { axis: Vec2::X, gap_cells: 1.0, join: 0.0, whole: lump.tile, wholeness: 0.0 };
        let Neck { axis, gap_cells, join, whole, wholeness } = neck.unwrap_or(no_neck);
        let reach = gap_cells / 2.0 / transform.transform_vector3(axis.extend(0.0)).length();
        let gaze = lump.face.gaze(blend) * GAZE_CELLS;
        let surprise = lump.face.surprise.at(blend).max(0.0);
        let instance = LumpInstance {
            rows: matrix_rows(transform),
            colour_seed: own_colour.extend(lump.seed),
            ink: ink(own_colour).extend(0.0),
            axis_reach_join: axis.extend(reach).extend(join),
            whole_wholeness: colour(whole).extend(wholeness),
            label_mood_surprise: label(lump.tile).extend(mood(lump.tile)).extend(surprise),
            turn_gaze: (Vec2::from_angle(lump.seed * 40.0), gaze).into(),
            thumbs: thumb_directions(lump.seed),
        };
        let material = if lump.tile == Tile::Wild { self.wild_lump } else { self.lump };
        scene.draw(material, self.lump_meshes[coarseness(scene)], &instance);
        self.shade.cast(scene, transform, own_colour, 1.0);

        // Whatever stands on the lump sinks into it as the neck swallows that part.
        let stand = |at: Vec2, radius: f32| {
            let left = 1.0 - join * smoothstep(-0.12, 0.02, at.dot(axis) - reach);
            let place =
                transform * Affine3A::from_translation(at.extend(models::lump_top(at) - radius * 0.2));
            (left > 0.05).then(|| place * Affine3A::from_scale(Vec3::splat(radius * left)))
        };
        let power = lump.tile.power().unwrap_or(0);
        for side in [-1.0, 1.0] {
            let at = EYE_AT * Vec2::new(side, 1.0) + gaze;
            if power != STAR_POWER {
                stand(at, EYE_RADIUS)
                    .inspect(|&place| self.draw_eye(scene, &lump.face, place, own_colour, blend));
            } else if let Some(place) = stand(at, STAR_RADIUS) {
                let open = 1.0 - 0.85 * lump.face.blink().max(0.6 * lump.face.squint.at(blend));
                let turn = Quat::from_rotation_x(-0.25)
                    * Quat::from_rotation_y(side * 0.2)
                    * Quat::from_rotation_z(-side * 0.2);
                let star = Affine3A::from_scale(Vec3::new(1.0, open, 1.0))
                    * Affine3A::from_rotation_translation(turn, Vec3::Z * 0.38);
                self.draw_clay(scene, self.star, place * star, linear_rgb(GOLD));
                let pupil =
                    Affine3A::from_translation(Vec3::Z * 0.6) * Affine3A::from_scale(Vec3::splat(0.36));
                self.draw_eye(scene, &lump.face, place * pupil, linear_rgb(GOLD), blend);
            }
        }
        if let Some(place) = stand(CROWN_AT, CROWN_RADIUS).filter(|_| power >= WINNING_POWER) {
            let jaunty = Quat::from_rotation_z(-0.16) * Quat::from_rotation_x(-1.0);
            let worn = place * Affine3A::from_rotation_translation(jaunty, Vec3::Z * 0.45);
            self.draw_clay(scene, self.crown, worn, linear_rgb(GOLD));
        }
    }

    /// Draws an eye, which has a radius of 1 before `place`.
    pub fn draw_eye(&self, scene: &mut Scene, face: &Face, place: Affine3A, lid_colour: Vec3, blend: f32) {
        let (squint, surprise) = (face.squint.at(blend).clamp(0.0, 1.0), face.surprise.at(blend).max(0.0));
        // Shut lids leave a dark line between them.
        let lids = Vec2::new(1.3, -1.3)
            .lerp(Vec2::new(0.55, 0.05), squint)
            .lerp(Vec2::new(-0.2, -0.52), face.blink());
        let widened = Affine3A::from_scale(Vec3::splat(1.0.lerp(1.42, surprise)));
        let instance = EyeInstance {
            rows: matrix_rows(place * widened),
            lid_colour: lid_colour.extend(0.0),
            lids: (lids, Vec2::ZERO).into(),
        };
        scene.draw(self.eye, self.beads[coarseness(scene)], &instance);
    }
}
