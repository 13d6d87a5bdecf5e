//! Jelly as instances: cells, letters and the ghost, and their footprints in the studio's maps.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, IVec2, Vec2, Vec3, Vec4};

use super::studio::{STUDIO, Studio, TRANSMISSION};
use crate::games::jelly::motion::{Appearance, CELL_CORNERS, Corner, Ripple, Shape};
use crate::games::jelly::rules::{COLS, Gummy, Kind, ROWS};
use crate::render::{Blend, Depth, Material, MaterialId, MaterialPass, MeshId, Scene, shader};
use crate::shapes::cell::{self, DETAIL_LEVELS, Fusion};
use crate::shapes::sheet;

/// A full board, with room for the falling piece, the trays and the letters.
const MAX_CELLS: usize = COLS * ROWS + 80;
const CELL: &str = shader!("jelly/cell");
const SHAPE: &str = shader!("jelly/shape");
const SKIN: &str = shader!("jelly/skin");

/// The first bit of each flag, as in `cell.wgsl`. Below them are the fused neighbours.
const TURNS_BIT: u32 = 8;
const LETTER_BIT: u32 = 10;
const GOLD_BIT: u32 = 11;
const MARK_BIT: u32 = 12;
const CLOUDY_BIT: u32 = 15;

/// The light that gets through one cell's depth of each kind, in linear RGB. Some channels gain, as
/// if the dye glowed, which keeps deep yellow from turning olive.
const TINTS: [Vec3; 8] = [
    Vec3::new(0.016, 0.76, 1.15),
    Vec3::new(1.38, 0.93, 0.014),
    Vec3::new(0.5, 0.04, 0.9),
    Vec3::new(0.11, 0.78, 0.035),
    Vec3::new(0.8, 0.015, 0.03),
    Vec3::new(0.022, 0.18, 1.0),
    Vec3::new(1.15, 0.3, 0.003),
    Vec3::new(0.5, 0.53, 0.6),
];
const HONEY: Vec3 = Vec3::new(0.76, 0.44, 0.04);
/// The grey that a piece fades toward.
const SLATE: Vec3 = Vec3::new(0.25, 0.31, 0.44);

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
    grain_ripple: Vec4,
    cuts_z_flags: Vec4,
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
    pub ripple: Ripple,
}

impl From<Appearance> for Look {
    fn from(appearance: Appearance) -> Self {
        Self { appearance, cuts: Vec2::ZERO, z: 0.0, fade: 0.0, ripple: Ripple::default() }
    }
}

impl Look {
    fn faded_tint(&self) -> Vec3 {
        let tint = tint(self.appearance.gummy);
        if self.fade == 0.0 { tint } else { tint * (SLATE / tint).powf(self.fade) }
    }

    fn instance(&self, rest_centre: Vec2, flags: u32, [a, b, c, d]: &[Corner; 4]) -> CellInstance {
        // A closure would be called 40 times a cell in the page, which is built for size.
        macro_rules! each {
            ($($field:ident).+) => { Vec4::new(a.$($field).+, b.$($field).+, c.$($field).+, d.$($field).+) };
        }
        let Appearance { gummy, seed, pivot, quarter_turns } = self.appearance;
        let flags = flags | u32::from(quarter_turns) << TURNS_BIT | u32::from(gummy.golden) << GOLD_BIT;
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
            tint_seed: self.faded_tint().extend(seed),
            grain_ripple: grain.extend(self.ripple.front_cells - rest_centre.y).extend(self.ripple.strength),
            cuts_z_flags: self.cuts.extend(self.z).extend(flags as f32),
        }
    }
}

pub struct Gummies {
    jelly: MaterialId<CellInstance>,
    footprint: MaterialId<CellInstance>,
    trim: MaterialId<CellInstance>,
    ghost: MaterialId<CellInstance>,
    /// A flat square, one cell wide.
    face: MeshId,
    /// The cell meshes for each of `DETAIL_LEVELS`, indexed by the bits of a `Fusion`.
    cell_meshes: [[Option<MeshId>; 256]; DETAIL_LEVELS.len()],
}

impl Gummies {
    pub fn new(scene: &mut Scene, studio: &Studio) -> Self {
        let cell_meshes = DETAIL_LEVELS.each_ref().map(|level| {
            let mut meshes = [None; 256];
            for fusion in Fusion::all() {
                meshes[usize::from(fusion.0)] = Some(scene.add_mesh_with(move || cell::mesh(fusion, level)));
            }
            meshes
        });
        let jelly = Material {
            name: "jelly",
            sources: &[
                STUDIO,
                CELL,
                SHAPE,
                SKIN,
                TRANSMISSION,
                shader!("jelly/bubbles"),
                shader!("jelly/jelly"),
            ],
            capacity: MAX_CELLS,
            passes: vec![
                MaterialPass { fragment: "traced", is_on: |on| on.refraction, ..MaterialPass::OPAQUE },
                MaterialPass { fragment: "untraced", is_on: |on| !on.refraction, ..MaterialPass::OPAQUE },
            ],
        };
        let in_map =
            |pass, fragment| MaterialPass { fragment, is_on: |on| on.shadows, ..MaterialPass::over(pass) };
        let footprint = Material {
            name: "footprint",
            sources: &[STUDIO, CELL, SHAPE, shader!("jelly/footprint")],
            capacity: MAX_CELLS,
            passes: vec![
                MaterialPass { depth: Depth::TestAndWrite, ..in_map(studio.stack, "stack") },
                MaterialPass { blend: Blend::Add, ..in_map(studio.caustics, "caustics") },
            ],
        };
        Self {
            jelly: scene.add_material(jelly),
            footprint: scene.add_material(footprint),
            trim: scene.add_transparent("trim", MAX_CELLS, &[STUDIO, CELL, SHAPE, shader!("jelly/trim")]),
            ghost: scene.add_transparent("ghost", 4, &[STUDIO, CELL, SHAPE, SKIN, shader!("jelly/ghost")]),
            face: scene.add_mesh(sheet(1).transformed(Affine3A::from_scale(Vec3::splat(0.5)))),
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

impl GummyPainter<'_> {
    /// Visits each cell of a shape with its mesh and its instance.
    fn each_cell(
        &self,
        shape: &Shape,
        look: Look,
        corner: impl Fn(IVec2) -> Corner,
        mut visit: impl FnMut(MeshId, &CellInstance),
    ) {
        let (low, high) = shape.bounds();
        let kind_flags = match look.appearance.gummy.kind {
            Kind::Garbage => 1 << CLOUDY_BIT,
            kind if self.has_marks => (kind as u32 + 1) << MARK_BIT,
            _ => 0,
        };
        // Up to four cells share a corner, and cells come row by row, so two rows of corners are kept.
        let mut known = [[None::<(i32, Corner)>; COLS + 1]; 2];
        let mut corner = |at: IVec2| match &mut known[at.y as usize % 2][at.x as usize] {
            Some((y, kept)) if *y == at.y => *kept,
            stale => stale.insert((at.y, corner(at))).1,
        };
        for at in shape.cells() {
            let around = cell::touching(|side| shape.contains(at + side));
            let Some(mesh) = self.cell_meshes[usize::from(Fusion::of(around).0)] else { continue };
            let [a, b, c, d] = CELL_CORNERS;
            let corners = [corner(at + a), corner(at + b), corner(at + c), corner(at + d)];
            let cuts = look.cuts * Vec2::new(f32::from(at.y == high.y - 1), f32::from(at.y == low.y));
            let flags = u32::from(around) | kind_flags;
            visit(mesh, &Look { cuts, ..look }.instance(at.as_vec2() + 0.5, flags, &corners));
        }
    }

    pub fn draw(&self, scene: &mut Scene, shape: &Shape, look: Look, corner: impl Fn(IVec2) -> Corner) {
        let Gummies { jelly, footprint, trim, face, .. } = *self.gummies;
        self.each_cell(shape, look, corner, |mesh, instance| {
            scene.draw(jelly, mesh, instance);
            scene.draw(footprint, face, instance);
            if self.has_marks || look.appearance.gummy.golden {
                scene.draw(trim, face, instance);
            }
        });
    }

    /// Draws a letter whose mesh lies within one cell.
    pub fn draw_letter(&self, scene: &mut Scene, mesh: MeshId, look: Look, corner: impl Fn(Vec2) -> Corner) {
        let corners = CELL_CORNERS.map(|offset| corner(offset.as_vec2() - 0.5));
        let upright_bar = cell::touching(|side| side.x == 0);
        let instance =
            look.instance(look.appearance.pivot, u32::from(upright_bar) | 1 << LETTER_BIT, &corners);
        scene.draw(self.gummies.jelly, mesh, &instance);
        scene.draw(self.gummies.footprint, mesh, &instance);
    }

    pub fn draw_ghost(&self, scene: &mut Scene, shape: &Shape, look: Look, corner: impl Fn(IVec2) -> Corner) {
        self.each_cell(shape, look, corner, |mesh, instance| scene.draw(self.gummies.ghost, mesh, instance));
    }
}

#[cfg(test)]
mod tests {
    use glam::{Mat2, Vec4Swizzles};

    use super::*;
    use crate::games::jelly::rules::Board;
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
        let scene = &mut Scene::default();
        let studio = Studio::new(scene);
        let gummies = Gummies::new(scene, &studio);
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
            gummies.each_cell(&shape, look, corner, |_, instance| instances.push(*instance));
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
