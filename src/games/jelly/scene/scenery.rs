//! What stands still: the backdrop, the plinth, the acrylic case and the trays.

use std::f32::consts::{FRAC_PI_2, PI};

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use super::STUDIO;
use super::layout::{BOARD_SIZE, CASE_MARGIN, PLINTH_CENTRE, PLINTH_HALF, TRAY_LABELS, Tray};
use crate::games::jelly::motion::GLASS_Z;
use crate::render::{MaterialId, MeshId, Scene, shader};
use crate::shapes::alphabet::{Glyph, lay_out};
use crate::shapes::{Mesh, rounded_box, rounded_rail, sheet};

const SURFACE: &str = shader!("jelly/surface");
const GLASS: &str = shader!("jelly/glass");

/// Half the wall's thickness and half its depth. Its inside stands just clear of the board.
const WALL_HALF: Vec2 = Vec2::new(0.19, 0.92);
const WALL_RADIUS: f32 = 0.15;
/// Few segments, since these edges are a few pixels wide and long thin triangles are costly to shade.
const WALL_ARC_SEGMENTS: usize = 3;
const RIM_ARC_SEGMENTS: usize = 2;
const WALL_OUT: f32 = CASE_MARGIN - WALL_HALF.x;
const CASE_TOP: f32 = BOARD_SIZE.y + 0.2;
const BEND_RADIUS: f32 = 0.46;
const PANEL_Z: f32 = -0.72;
/// The rolled top edge of the front and back panes.
const LIP_HALF: Vec2 = Vec2::new(0.05, 0.06);
const TRAY_Z: f32 = -0.3;
const TRAY_RIM_HALF: Vec2 = Vec2::new(0.14, 0.34);
const TRAY_BEND_RADIUS: f32 = 0.8;

/// `Prop` in `studio.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Prop {
    /// `w` means something different to each material.
    centre: Vec4,
    scale: Vec4,
}

fn prop(centre: Vec3, scale: Vec3, value: f32) -> Prop {
    Prop { centre: centre.extend(value), scale: scale.extend(0.0) }
}

type Path = Vec<(Vec2, Vec2, f32)>;

/// A quarter circle of a rail's path, counterclockwise from the direction `from`.
fn bend(centre: Vec2, radius: f32, from: f32) -> impl Iterator<Item = (Vec2, Vec2, f32)> {
    (0..=6)
        .map(move |step| Vec2::from_angle(from + FRAC_PI_2 * step as f32 / 6.0))
        .map(move |out| (centre + out * radius, out, 1.0))
}

/// The walls and floor of the case, in one bent piece with an open top.
fn case_walls() -> Mesh {
    let tip = |x: f32, out: Vec2| {
        (0..=4).map(move |step| {
            let round = Vec2::from_angle(FRAC_PI_2 * step as f32 / 4.0);
            (Vec2::new(x, CASE_TOP + WALL_RADIUS * round.x), out, round.y)
        })
    };
    let (left, right, bend_y) = (-WALL_OUT, BOARD_SIZE.x + WALL_OUT, BEND_RADIUS - WALL_HALF.x);
    let path: Path = (tip(left, Vec2::NEG_X))
        .chain(bend(Vec2::new(left + BEND_RADIUS, bend_y), BEND_RADIUS, PI))
        .chain(bend(Vec2::new(right - BEND_RADIUS, bend_y), BEND_RADIUS, -FRAC_PI_2))
        .chain(tip(right, Vec2::X).rev())
        .collect();
    let mut mesh = rounded_rail(&path, WALL_HALF, WALL_RADIUS, WALL_ARC_SEGMENTS);
    let lip = [left, right].map(|x| (Vec2::new(x, CASE_TOP), Vec2::Y, 1.0));
    for z in [PANEL_Z, GLASS_Z + LIP_HALF.y] {
        mesh.append(&rounded_rail(&lip, LIP_HALF, LIP_HALF.x, RIM_ARC_SEGMENTS).moved(Vec3::Z * z));
    }
    mesh
}

/// The rim of a tray whose cells are one unit wide.
fn tray_rim(half: Vec2) -> Mesh {
    let corners = (0..4).flat_map(|corner| {
        let from = FRAC_PI_2 * corner as f32;
        bend(Vec2::from_angle(from + 0.5).signum() * (half - TRAY_BEND_RADIUS), TRAY_BEND_RADIUS, from)
    });
    let mut path: Path = corners.collect();
    path.push(path[0]);
    rounded_rail(&path, TRAY_RIM_HALF, TRAY_RIM_HALF.x, RIM_ARC_SEGMENTS)
}

fn label(word: &str) -> Mesh {
    let mut mesh = Mesh::default();
    for (character, x) in lay_out(word, 0.5) {
        mesh.append(&Glyph::new(character).flat_mesh(0.095).moved(Vec3::X * x));
    }
    mesh
}

pub struct Scenery {
    panel: MaterialId<Prop>,
    matte: MaterialId<Prop>,
    backdrop: MaterialId<Prop>,
    shadow: MaterialId<Prop>,
    front_pane: MaterialId<Prop>,
    tray_pane: MaterialId<Prop>,
    acrylic: MaterialId<Prop>,
    quad: MeshId,
    tiles: MeshId,
    plinth: MeshId,
    walls: MeshId,
    /// The rim and the label of the Hold tray, then of the Next tray.
    trays: [(MeshId, MeshId); 2],
}

impl Scenery {
    /// Adds the scenery. Call it after adding the jelly, which must be drawn first: it hides the opaque parts
    /// and shows through the glass.
    pub fn new(scene: &mut Scene, trays: [Tray; 2]) -> Self {
        Self {
            panel: scene.add_opaque("panel", 4, &[STUDIO, SURFACE, shader!("jelly/panel")]),
            matte: scene.add_opaque("matte", 4, &[STUDIO, SURFACE, shader!("jelly/matte")]),
            backdrop: scene.add_opaque("backdrop", 4, &[STUDIO, shader!("jelly/backdrop")]),
            shadow: scene.add_transparent("contact shadow", 4, &[STUDIO, shader!("jelly/contact_shadow")]),
            front_pane: scene.add_transparent("front pane", 4, &[STUDIO, GLASS, shader!("jelly/front_pane")]),
            tray_pane: scene.add_transparent("tray pane", 4, &[STUDIO, GLASS, shader!("jelly/tray_pane")]),
            acrylic: scene.add_transparent("acrylic", 4, &[STUDIO, SURFACE, shader!("jelly/acrylic")]),
            quad: scene.add_mesh(sheet(1)),
            tiles: scene.add_mesh(sheet(20)),
            plinth: scene.add_mesh(rounded_box(PLINTH_HALF, 1.3, 0.26)),
            walls: scene.add_mesh(case_walls()),
            trays: [0, 1].map(|index| (trays[index], TRAY_LABELS[index])).map(|(tray, word)| {
                (scene.add_mesh(tray_rim(tray.half_size() / tray.cell)), scene.add_mesh(label(word)))
            }),
        }
    }

    pub fn draw_case(&self, scene: &mut Scene) {
        let centre = Vec2::new(BOARD_SIZE.x, CASE_TOP - 0.1) / 2.0;
        let half = (centre + Vec2::new(WALL_OUT - 0.05, 0.1)).extend(1.0);
        let floor = PLINTH_CENTRE - Vec3::Y * PLINTH_HALF.y;
        scene.draw(self.panel, self.quad, &prop(centre.extend(PANEL_Z), half, 0.0));
        scene.draw(self.matte, self.plinth, &prop(PLINTH_CENTRE, Vec3::ONE, 0.0));
        scene.draw(self.backdrop, self.tiles, &prop(centre.extend(0.0), Vec3::ONE, 0.0));
        scene.draw(self.shadow, self.quad, &prop(floor, PLINTH_HALF, 0.0));
        scene.draw(self.front_pane, self.quad, &prop(centre.extend(GLASS_Z + 0.05), half, 0.0));
        scene.draw(self.acrylic, self.walls, &prop(Vec3::ZERO, Vec3::ONE, 0.0));
    }

    pub fn draw_trays(&self, scene: &mut Scene, trays: [Tray; 2], has_lettering: bool) {
        for (tray, (rim, label)) in trays.into_iter().zip(self.trays) {
            let (z, half) = (TRAY_Z * tray.cell, tray.half_size().extend(1.0));
            let back = tray.centre().extend(z - TRAY_RIM_HALF.y * tray.cell);
            scene.draw(self.tray_pane, self.quad, &prop(back, half, TRAY_BEND_RADIUS * tray.cell));
            scene.draw(self.acrylic, rim, &prop(tray.centre().extend(z), Vec3::splat(tray.cell), 0.0));
            if has_lettering {
                let size = Vec3::splat(tray.label_height());
                scene.draw(self.matte, label, &prop(tray.label_centre().extend(z), size, 1.0));
            }
        }
    }
}
