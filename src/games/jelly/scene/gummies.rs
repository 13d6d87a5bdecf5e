//! Jelly as instances: cells, the ghost, letters, and the coloured shade that they cast.

use std::f32::consts::FRAC_PI_2;

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2, Vec3, Vec4};

use super::STUDIO;
use super::layout::{PLINTH_CENTRE, PLINTH_HALF};
use crate::games::jelly::motion::{Appearance, CELL_CORNERS, Corner, Shape};
use crate::games::jelly::rules::{COLS, Gummy, ROWS};
use crate::render::{Bounds, Material, MaterialId, MeshId, Pass, Scene, SpritesId, shader};
use crate::shapes::cell::{self, DETAIL_LEVELS, Fusion};

/// A full board, with room for the falling piece, the trays and the letters.
const MAX_CELLS: usize = COLS * ROWS + 64;
const CELL_VERTEX: &str = shader!("jelly/cell");
const JELLY: &str = shader!("jelly/jelly");

/// How far beyond its corners a cell's shade falls on the panel, the walls and its neighbours.
const SHADE_MARGIN_CELLS: Vec3 = Vec3::new(1.45, 1.45, 1.0);
/// Jelly below this height lights the plinth.
const POOL_HEIGHT_CELLS: f32 = 2.5;

/// The light that gets through one cell's depth of each kind, in linear RGB.
const TINTS: [Vec3; 7] = [
    Vec3::new(0.02, 0.7, 0.98),
    Vec3::new(1.22, 0.8, 0.016),
    Vec3::new(0.40, 0.045, 0.86),
    Vec3::new(0.085, 0.72, 0.045),
    Vec3::new(0.90, 0.02, 0.035),
    Vec3::new(0.028, 0.15, 0.94),
    Vec3::new(1.05, 0.205, 0.008),
];
const HONEY: Vec3 = Vec3::new(0.84, 0.42, 0.035);

pub fn tint(gummy: Gummy) -> Vec3 {
    if gummy.golden { HONEY } else { TINTS[gummy.kind as usize] }
}

/// `Cell` in `cell.wgsl`. The first ten hold one number for each of the four corners.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct CellInstance {
    position: [Vec4; 2],
    strain: [Vec4; 4],
    depth: Vec4,
    slope: [Vec4; 2],
    swell: Vec4,
    tint_seed: Vec4,
    grain_angle_trim: Vec4,
    cuts_z_fade: Vec4,
}

/// The instance of `shade.wgsl`: one cell's shadow splat.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct ShadeInstance {
    centre_half: Vec4,
    tint_weight: Vec4,
}

/// One gummy to draw, apart from where its corners are.
#[derive(Clone, Copy)]
pub struct Look {
    pub appearance: Appearance,
    /// How flat its top and its bottom still are after a cut, from 1 to 0.
    pub cuts: Vec2,
    pub z: f32,
    /// From 0 to 1 as it loses its colour: melted, or held and out of reach.
    pub fade: f32,
    /// Whether each cell bears the mark of its kind.
    pub is_marked: bool,
}

impl From<Appearance> for Look {
    fn from(appearance: Appearance) -> Self {
        Self { appearance, cuts: Vec2::ZERO, z: 0.0, fade: 0.0, is_marked: false }
    }
}

impl Look {
    /// The code that `trimmed.wgsl` reads: 1 if golden, plus twice the mark's number. 0 is plain jelly.
    fn trim(&self) -> u8 {
        let Gummy { kind, golden } = self.appearance.gummy;
        u8::from(golden) + if self.is_marked { 2 * (kind as u8 + 1) } else { 0 }
    }

    fn instance(&self, rest_centre: Vec2, [a, b, c, d]: &[Corner; 4]) -> CellInstance {
        // A closure would be called 40 times a cell in the page, which is built for size.
        macro_rules! each {
            ($($field:ident).+) => { Vec4::new(a.$($field).+, b.$($field).+, c.$($field).+, d.$($field).+) };
        }
        let Appearance { gummy, seed, pivot, quarter_turns } = self.appearance;
        let grain_angle = f32::from(quarter_turns) * FRAC_PI_2;
        let grain = (0..quarter_turns).fold(rest_centre - pivot, |at, _| at.perp());
        CellInstance {
            position: [each!(at.x), each!(at.y)],
            strain: [
                each!(strain.x_axis.x),
                each!(strain.x_axis.y),
                each!(strain.y_axis.x),
                each!(strain.y_axis.y),
            ],
            depth: each!(depth),
            slope: [each!(slope.x), each!(slope.y)],
            swell: each!(swell),
            tint_seed: tint(gummy).extend(seed),
            grain_angle_trim: grain.extend(grain_angle).extend(self.trim().into()),
            cuts_z_fade: self.cuts.extend(self.z).extend(self.fade),
        }
    }
}

pub struct Gummies {
    plain: MaterialId<CellInstance>,
    trimmed: MaterialId<CellInstance>,
    ghost: MaterialId<CellInstance>,
    shade: SpritesId<ShadeInstance>,
    /// The cell meshes for each of `DETAIL_LEVELS`, indexed by the bits of a `Fusion`.
    cell_meshes: [[Option<MeshId>; 256]; DETAIL_LEVELS.len()],
}

impl Gummies {
    pub fn new(scene: &mut Scene) -> Self {
        let cell_meshes = DETAIL_LEVELS.each_ref().map(|level| {
            let mut meshes = [None; 256];
            for fusion in Fusion::all() {
                meshes[usize::from(fusion.0)] = Some(scene.add_mesh(cell::mesh(fusion, level)));
            }
            meshes
        });
        let plain_sources = &[STUDIO, CELL_VERTEX, JELLY, shader!("jelly/plain")];
        let trimmed_sources = &[STUDIO, CELL_VERTEX, JELLY, shader!("jelly/trimmed")];
        let sources = &[STUDIO, shader!("jelly/shade")];
        let shade = Material { name: "shade", sources, pass: Pass::Shade, capacity: MAX_CELLS };
        Self {
            plain: scene.add_opaque("jelly", MAX_CELLS, plain_sources),
            trimmed: scene.add_opaque("trimmed jelly", MAX_CELLS, trimmed_sources),
            ghost: scene.add_transparent("ghost", 4, &[STUDIO, CELL_VERTEX, shader!("jelly/ghost")]),
            shade: scene.add_sprites(shade),
            cell_meshes,
        }
    }

    /// A painter with the right level of detail for cells that are this many pixels wide.
    pub fn painter(&self, cell_px: f32, has_marks: bool) -> GummyPainter<'_> {
        let level = DETAIL_LEVELS.iter().position(|level| cell_px <= level.max_cell_px).unwrap_or(0);
        GummyPainter { gummies: self, cell_meshes: &self.cell_meshes[level], has_marks }
    }
}

pub struct GummyPainter<'a> {
    gummies: &'a Gummies,
    cell_meshes: &'a [Option<MeshId>; 256],
    has_marks: bool,
}

/// The bounds of every pixel that a cell or a letter can change, with its shadow.
fn draw_bounds(look: Look, [a, b, c, d]: &[Corner; 4]) -> Bounds {
    let (low, high) = (a.at.min(b.at).min(c.at.min(d.at)), a.at.max(b.at).max(c.at.max(d.at)));
    let bounds =
        Bounds { min: low.extend(0.0) - SHADE_MARGIN_CELLS, max: high.extend(look.z) + SHADE_MARGIN_CELLS };
    match bounds.min.y + SHADE_MARGIN_CELLS.y < POOL_HEIGHT_CELLS {
        true => bounds.union(Bounds::about(PLINTH_CENTRE, PLINTH_HALF)),
        false => bounds,
    }
}

impl GummyPainter<'_> {
    fn material(&self, look: Look) -> MaterialId<CellInstance> {
        if look.trim() == 0 { self.gummies.plain } else { self.gummies.trimmed }
    }

    /// Visits each cell of a shape with its mesh, its instance and its corners.
    fn each_cell(
        &self,
        shape: &Shape,
        look: Look,
        corner: impl Fn(IVec2) -> Corner,
        mut visit: impl FnMut(MeshId, &CellInstance, &[Corner; 4]),
    ) {
        let (low, high) = shape.bounds();
        // Up to four cells share a corner, and cells come row by row, so two rows of corners are kept.
        let mut known = [[None::<(i32, Corner)>; COLS + 1]; 2];
        let mut corner = |at: IVec2| match &mut known[at.y as usize % 2][at.x as usize] {
            Some((y, kept)) if *y == at.y => *kept,
            stale => stale.insert((at.y, corner(at))).1,
        };
        for at in shape.cells() {
            let fusion = Fusion::new(|side| shape.contains(at + side));
            let Some(mesh) = self.cell_meshes[usize::from(fusion.0)] else { continue };
            let [a, b, c, d] = CELL_CORNERS;
            let corners = [corner(at + a), corner(at + b), corner(at + c), corner(at + d)];
            let cuts = look.cuts * Vec2::new(f32::from(at.y == high.y - 1), f32::from(at.y == low.y));
            visit(mesh, &Look { cuts, ..look }.instance(at.as_vec2() + 0.5, &corners), &corners);
        }
    }

    /// Draws a gummy in the case, where it casts shade.
    pub fn draw(&self, scene: &mut Scene, shape: &Shape, look: Look, corner: impl Fn(IVec2) -> Corner) {
        let look = Look { is_marked: self.has_marks, ..look };
        self.each_cell(shape, look, corner, |mesh, instance, corners| {
            scene.within(draw_bounds(look, corners), |scene| {
                scene.draw(self.material(look), mesh, instance);
                self.cast_shade(scene, look, corners, 1.0);
            });
        });
    }

    /// Draws a mesh that lies within one cell, such as a letter, as jelly.
    pub fn draw_mesh(&self, scene: &mut Scene, mesh: MeshId, look: Look, corner: impl Fn(Vec2) -> Corner) {
        let corners = CELL_CORNERS.map(|offset| corner(offset.as_vec2() - 0.5));
        scene.within(draw_bounds(look, &corners), |scene| {
            scene.draw(self.material(look), mesh, &look.instance(look.appearance.pivot, &corners));
            self.cast_shade(scene, look, &corners, 0.6);
        });
    }

    pub fn draw_ghost(&self, scene: &mut Scene, shape: &Shape, look: Look, corner: impl Fn(IVec2) -> Corner) {
        self.each_cell(shape, look, corner, |mesh, instance, corners| {
            scene.within(draw_bounds(look, corners), |scene| scene.draw(self.gummies.ghost, mesh, instance));
        });
    }

    fn cast_shade(&self, scene: &mut Scene, look: Look, [a, b, c, d]: &[Corner; 4], weight: f32) {
        let centre = (a.at + b.at + c.at + d.at) / 4.0;
        let sides =
            Vec2::new(a.at.distance(b.at) + c.at.distance(d.at), a.at.distance(c.at) + b.at.distance(d.at));
        let centre_half = (centre, sides / 4.0).into();
        let tint_weight = tint(look.appearance.gummy).extend(weight);
        scene.draw_sprite(self.gummies.shade, &ShadeInstance { centre_half, tint_weight });
    }
}

#[cfg(test)]
mod tests {
    use glam::{Mat2, Vec4Swizzles};

    use super::*;
    use crate::games::jelly::rules::{Board, Kind};
    use crate::random::Random;

    /// A copy of the blend in `cell.wgsl`: a point's position, and the other values that the corners give it.
    fn bend(cell: &CellInstance, at: Vec2) -> [f32; 10] {
        let (du, dv) = (at.x - Vec4::new(-0.5, 0.5, -0.5, 0.5), at.y - Vec4::new(-0.5, -0.5, 0.5, 0.5));
        let [dx_du, dy_du, dx_dv, dy_dv] = cell.strain;
        let x = cell.position[0] + 0.5 * (dx_du * du + dx_dv * dv);
        let y = cell.position[1] + 0.5 * (dy_du * du + dy_dv * dv);
        [x, y, dx_du, dy_du, dx_dv, dy_dv, cell.depth, cell.slope[0], cell.slope[1], cell.swell]
            .map(|corners| (du.yxwz() * dv.zwxy() * Vec4::new(1.0, -1.0, -1.0, 1.0)).dot(corners))
    }

    #[test]
    fn seams_stay_closed_under_random_displacement() {
        let gummies = Gummies::new(&mut Scene::default());
        let gummies = gummies.painter(40.0, false);
        let (shape, _) =
            Shape::gummies_of(&Board::from_text(&["TTT.T.....", "T.TTTT....", "TTTTT....."]).unwrap())[0];
        let look = Look::from(Appearance::new(Kind::T.into(), Vec2::ZERO, 0));
        let mut seams = 0;
        for seed in 0..50 {
            let corner = |at: IVec2| {
                let mut random = Random::new(seed * 1000 + (at.x * 30 + at.y) as u64);
                let mut any = || Vec2::new(random.spread(0.45), random.spread(0.45));
                let strain = Mat2::IDENTITY + Mat2::from_cols(any(), any());
                Corner {
                    at: at.as_vec2() + any(),
                    strain,
                    depth: 1.0 + any().x,
                    slope: any(),
                    swell: any().x,
                }
            };
            let mut instances = Vec::new();
            gummies.each_cell(&shape, look, corner, |_, instance, _| instances.push(*instance));
            let cells: Vec<_> = shape.cells().zip(instances).collect();
            for ((at, near), (other, far)) in cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b))) {
                let side = (other - at).as_vec2();
                for along in [-0.5, -0.2, 0.0, 0.37, 0.5].into_iter().filter(|_| side.length() == 1.0) {
                    let here = bend(near, side / 2.0 + side.perp() * along);
                    let there = bend(far, -side / 2.0 + side.perp() * along);
                    assert!(here.iter().zip(there).all(|(a, b)| (a - b).abs() < 1e-5), "{here:?} {there:?}");
                    seams += 1;
                }
            }
        }
        assert!(seams > 5000);
    }
}
