//! What stands still: the backdrop, the plinth, the acrylic case and the trays.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{UVec2, Vec2, Vec3};

use super::layout::{BOARD_SIZE, CASE_MARGIN, PLINTH_CENTRE, PLINTH_HALF, TRAY_LABELS, Tray};
use super::studio::{PROP, Prop, STUDIO};
use crate::games::jelly::motion::GLASS_Z;
use crate::games::jelly::rules::MAX_PREVIEWS;
use crate::render::{MapPass, MapSize, Material, MaterialId, MaterialPass, MeshId, Scene, shader};
use crate::shapes::alphabet::{Glyph, lay_out};
use crate::shapes::{Mesh, bevelled_slab, rounded_rail, sheet};

const SURFACE: &str = shader!("jelly/surface");
const GLASS: &str = shader!("jelly/glass");

/// Half the wall's thickness and half its depth. Its inside stands just clear of the board.
const WALL_HALF: Vec2 = Vec2::new(0.2, 0.95);
const WALL_RADIUS: f32 = 0.1;
/// Few segments, since these edges are a few pixels wide and long thin triangles are costly to shade.
const WALL_ARC_SEGMENTS: usize = 2;
const RIM_ARC_SEGMENTS: usize = 2;
const PLINTH_EDGE_SEGMENTS: usize = 2;
const BEND_SEGMENTS: usize = 8;
const WALL_OUT: f32 = CASE_MARGIN - WALL_HALF.x;
const CASE_TOP: f32 = BOARD_SIZE.y + 0.2;
const BEND_RADIUS: f32 = 0.46;
const PANEL_Z: f32 = -0.8;
const PANEL_MAP_SIZE: UVec2 = UVec2::new(128, 248);
const PLINTH_CORNER_RADIUS: f32 = 0.4;
const PLINTH_EDGE_RADIUS: f32 = 0.06;
/// The backdrop is lit at the corners of this many tiles each way.
const BACKDROP_TILES: usize = 24;
/// The rolled top edge of the front and back panes.
const LIP_HALF: Vec2 = Vec2::new(0.05, 0.06);
const TRAY_Z: f32 = -0.3;
const TRAY_RIM_HALF: Vec2 = Vec2::new(0.14, 0.34);
const TRAY_BEND_RADIUS: f32 = 0.8;

type Path = Vec<(Vec2, Vec2, f32)>;

/// A quarter circle of a rail's path, counterclockwise from the direction `from`.
fn bend(centre: Vec2, radius: f32, from: f32) -> impl Iterator<Item = (Vec2, Vec2, f32)> {
    (0..=BEND_SEGMENTS)
        .map(move |step| Vec2::from_angle(from + FRAC_PI_2 * step as f32 / BEND_SEGMENTS as f32))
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

/// The panel's light is soft, so it is worked out in a small map, and only its grid for each pixel.
fn add_panel(scene: &mut Scene) -> MaterialId<Prop> {
    let map = scene.add_pass(MapPass::new("panel", MapSize::Texels(PANEL_MAP_SIZE)));
    let in_map =
        MaterialPass { pass: map, vertex: "vertex_in_map", fragment: "light", ..MaterialPass::OPAQUE };
    let passes = vec![
        MaterialPass { is_on: |on| on.shadows, ..in_map },
        MaterialPass { fragment: "shadowed", is_on: |on| on.shadows, ..MaterialPass::OPAQUE },
        MaterialPass { fragment: "unshadowed", is_on: |on| !on.shadows, ..MaterialPass::OPAQUE },
    ];
    scene.add_material(Material {
        name: "panel",
        sources: &[STUDIO, PROP, SURFACE, shader!("jelly/panel")],
        capacity: 1,
        passes,
    })
}

pub struct Scenery {
    panel: MaterialId<Prop>,
    stone: MaterialId<Prop>,
    backdrop: MaterialId<Prop>,
    shadow: MaterialId<Prop>,
    front_pane: MaterialId<Prop>,
    tray_pane: MaterialId<Prop>,
    acrylic: MaterialId<Prop>,
    quad: MeshId,
    tiles: MeshId,
    plinth: MeshId,
    walls: MeshId,
    /// For a tray of one slot, of two, and so on.
    rims: [MeshId; MAX_PREVIEWS],
    labels: [MeshId; TRAY_LABELS.len()],
}

impl Scenery {
    /// Adds the scenery. Call it after adding the jelly, which must be drawn first: it hides the opaque parts
    /// and shows through the glass.
    pub fn new(scene: &mut Scene, tray: Tray) -> Self {
        Self {
            panel: add_panel(scene),
            stone: scene.add_opaque("plinth", 4, &[STUDIO, PROP, SURFACE, shader!("jelly/plinth")]),
            backdrop: scene.add_opaque("backdrop", 4, &[STUDIO, PROP, shader!("jelly/backdrop")]),
            shadow: scene.add_transparent(
                "contact shadow",
                4,
                &[STUDIO, PROP, shader!("jelly/contact_shadow")],
            ),
            front_pane: scene.add_transparent(
                "front pane",
                4,
                &[STUDIO, PROP, GLASS, shader!("jelly/front_pane")],
            ),
            tray_pane: scene.add_transparent(
                "tray pane",
                4,
                &[STUDIO, PROP, GLASS, shader!("jelly/tray_pane")],
            ),
            acrylic: scene.add_transparent("acrylic", 4, &[STUDIO, PROP, shader!("jelly/acrylic")]),
            quad: scene.add_mesh(sheet(1)),
            tiles: scene.add_mesh(sheet(BACKDROP_TILES)),
            plinth: scene.add_mesh(bevelled_slab(
                PLINTH_HALF,
                PLINTH_CORNER_RADIUS,
                PLINTH_EDGE_RADIUS,
                PLINTH_EDGE_SEGMENTS,
            )),
            walls: scene.add_mesh(case_walls()),
            rims: std::array::from_fn(|index| {
                scene.add_mesh(tray_rim(tray.with_slots(index + 1).half_size() / tray.cell))
            }),
            labels: TRAY_LABELS.map(|word| scene.add_mesh(label(word))),
        }
    }

    pub fn draw_case(&self, scene: &mut Scene) {
        let centre = Vec2::new(BOARD_SIZE.x, CASE_TOP - 0.1) / 2.0;
        let half = (centre + Vec2::new(WALL_OUT - 0.05, 0.1)).extend(1.0);
        let floor = PLINTH_CENTRE - Vec3::Y * PLINTH_HALF.y;
        scene.draw(self.panel, self.quad, &Prop::new(centre.extend(PANEL_Z), half, 0.0));
        scene.draw(self.stone, self.plinth, &Prop::new(PLINTH_CENTRE, Vec3::ONE, 0.0));
        scene.draw(self.backdrop, self.tiles, &Prop::new(floor, Vec3::ONE, 0.0));
        scene.draw(self.shadow, self.quad, &Prop::new(floor, PLINTH_HALF, 0.0));
        scene.draw(self.front_pane, self.quad, &Prop::new(centre.extend(GLASS_Z + 0.05), half, 0.0));
        scene.draw(self.acrylic, self.walls, &Prop::new(Vec3::ZERO, Vec3::ONE, WALL_HALF.y / WALL_HALF.x));
    }

    pub fn draw_trays(&self, scene: &mut Scene, trays: [Tray; 2], has_lettering: bool) {
        for (tray, label) in trays.into_iter().zip(self.labels) {
            let (z, half) = (TRAY_Z * tray.cell, tray.half_size().extend(1.0));
            let back = tray.centre().extend(z - TRAY_RIM_HALF.y * tray.cell);
            scene.draw(self.tray_pane, self.quad, &Prop::new(back, half, TRAY_BEND_RADIUS * tray.cell));
            scene.draw(
                self.acrylic,
                self.rims[tray.slots - 1],
                &Prop::new(
                    tray.centre().extend(z),
                    Vec3::splat(tray.cell),
                    TRAY_RIM_HALF.y / TRAY_RIM_HALF.x,
                ),
            );
            if has_lettering {
                let size = Vec3::splat(tray.label_height());
                scene.draw(self.stone, label, &Prop::new(tray.label_centre().extend(z), size, 1.0));
            }
        }
    }
}
