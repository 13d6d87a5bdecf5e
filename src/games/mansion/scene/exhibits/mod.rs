//! The collection's pictures: each item whole, on a turntable, under a live sun.

mod showpiece;
mod sky;
#[cfg(test)]
mod tests;

use std::array;
use std::f32::consts::{FRAC_PI_4, FRAC_PI_6};

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3, vec2};

use super::MansionScene;
use super::billboards::Pen;
use super::models::ITEMS;
use crate::game::merge::{Exhibit, ShelfSlot};
use crate::math::bounds_2d;
use crate::render::{
    Camera, Lens, MapPass, MapSize, Material, MaterialId, MaterialPass, MeshId, Orbit, Scene, shader,
};
use crate::shapes::sheet;
use crate::ui::{Rect, Viewport};
use showpiece::showpiece;

const SOURCES: &[&str] = &[
    shader!("painted_mesh"),
    shader!("mansion/patterns"),
    shader!("mansion/exhibit_surfaces"),
    shader!("mansion/exhibit"),
];
/// The site's view with a little perspective, in radii of a turntable. Each exhibit is seen from here, and then
/// moved to its place on the screen.
const ORBIT: Orbit =
    Orbit { target: Vec3::ZERO, yaw_radians: FRAC_PI_4, pitch_radians: FRAC_PI_6, distance: 8.0 };
/// `SUN_TEXELS` in `exhibit.wgsl`. A shelf's exhibits share the map, in a square of cells.
const SUN_TEXELS: u32 = 1024;
const SHELF_SUN_CELLS: usize = 4;
/// The room left round one exhibit, as a share of the shorter side of the free rectangle.
const MARGIN_SHARE: f32 = 0.035;
/// As shares of a slot's height: the room round its exhibit, its number's half size, and where the number's
/// middle is from its top left.
const SLOT_MARGIN_SHARE: f32 = 0.1;
const CHOSEN_MARGIN_SHARE: f32 = 0.075;
const NUMBER_SHARE: f32 = 0.08;
const NUMBER_PLACE: Vec2 = vec2(0.195, 0.17);

/// `Stand` in `exhibit.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Stand {
    clip_shift: Vec2,
    /// The yaw's cosine and sine.
    turn: Vec2,
    zoom: f32,
    radius_tiles: f32,
    index: f32,
    is_found: f32,
    /// Its cell of the sun's map, and how many there are to a side.
    sun_cell: Vec2,
    sun_cells: f32,
    ground_height: f32,
}

/// What lies behind an exhibit. `exhibit_backdrop.wgsl` relies on this order.
#[derive(Clone, Copy)]
enum Backing {
    Spotlight,
    Wall,
    Card,
    ChosenCard,
}

/// `Backdrop` in `exhibit_backdrop.wgsl`. Lengths are in CSS pixels.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Backdrop {
    corners: [Vec2; 2],
    /// The middle of the turntable's foot and its radius, for its shadow.
    foot: Vec3,
    backing: f32,
    viewport_size: Vec2,
    glow_middle: Vec2,
}

/// A zoom and then a shift, from where the camera draws a point to where it belongs.
#[derive(Clone, Copy)]
struct Framing {
    zoom: f32,
    shift_px: Vec2,
}

impl Framing {
    /// Makes an exhibit as large as `room` allows at any yaw.
    fn new(camera: &Camera, index: usize, room: Rect) -> Self {
        let [low, high] = bounds_2d(showpiece(index).outline().map(|at| camera.project(at)));
        let zoom = (room.size().max(Vec2::ONE) / (high - low)).min_element();
        Self { zoom, shift_px: room.centre() - low.midpoint(high) * zoom }
    }

    /// Scaled about the middle of the turntable.
    fn scaled(self, camera: &Camera, scale: f32) -> Self {
        let zoom = self.zoom * scale.max(0.0);
        Self { zoom, shift_px: self.shift_px + camera.project(Vec3::ZERO) * (self.zoom - zoom) }
    }

    fn project(self, camera: &Camera, at: Vec3) -> Vec2 {
        camera.project(at) * self.zoom + self.shift_px
    }

    fn foot(self, camera: &Camera) -> Vec3 {
        let middle = Vec3::NEG_Y * showpiece::TURNTABLE_DEPTH;
        let [middle_px, side_px] =
            [middle, middle + showpiece::TOWARD_RIGHT].map(|at| self.project(camera, at));
        middle_px.extend(middle_px.distance(side_px))
    }

    fn stand(self, exhibit: Exhibit, viewport: &Viewport) -> Stand {
        let shift = self.zoom - 1.0 + 2.0 * self.shift_px / viewport.size.max(Vec2::ONE);
        Stand {
            clip_shift: shift * vec2(1.0, -1.0),
            turn: Vec2::X,
            zoom: self.zoom,
            radius_tiles: showpiece(exhibit.index).radius_tiles,
            index: exhibit.index as f32,
            is_found: exhibit.is_found.into(),
            sun_cell: Vec2::ZERO,
            sun_cells: 1.0,
            ground_height: showpiece(exhibit.index).ground_height,
        }
    }
}

fn camera(viewport: &Viewport) -> Camera {
    Camera::new(&ORBIT, &Lens::framing(&ORBIT, [Vec3::Y, showpiece::TOWARD_RIGHT], viewport))
}

fn inset(rect: Rect, margin_px: f32) -> Rect {
    Rect { min: rect.min + margin_px, max: rect.max - margin_px }
}

pub struct Exhibits {
    meshes: [MeshId; ITEMS.len()],
    quad: MeshId,
    material: MaterialId<Stand>,
    backdrop: MaterialId<Backdrop>,
}

impl Exhibits {
    /// Adds the sky's map as the scene's next texture.
    pub fn new(scene: &mut Scene) -> Self {
        let meshes = array::from_fn(|index| scene.add_mesh_with(move || &showpiece(index).mesh));
        sky::add_map(scene);
        let sun_map = MapPass::new("exhibit_sun", MapSize::Texels(UVec2::splat(SUN_TEXELS)));
        let pass = scene.add_pass(MapPass { has_depth: true, ..sun_map });
        let from_sun =
            MaterialPass { pass, vertex: "vertex_from_sun", fragment: "depth_only", ..MaterialPass::OPAQUE };
        let (capacity, passes) = (ITEMS.len(), vec![from_sun, MaterialPass::OPAQUE]);
        Self {
            meshes,
            quad: scene.add_mesh(sheet(1)),
            material: scene.add_material(Material { name: "exhibit", sources: SOURCES, capacity, passes }),
            backdrop: scene.add_opaque(
                "exhibit backdrop",
                capacity + 1,
                &[shader!("mansion/exhibit_backdrop")],
            ),
        }
    }

    /// Sets the camera and draws one exhibit, as large as the free rectangle allows. At no yaw it faces as it
    /// does on the site, and a positive one moves its front to the right.
    pub fn draw_one(
        &self,
        exhibit: Exhibit,
        yaw_radians: f32,
        scale: f32,
        viewport: &Viewport,
        scene: &mut Scene,
    ) {
        let Some(&mesh) = self.meshes.get(exhibit.index) else { return };
        scene.camera = camera(viewport);
        let room = inset(viewport.free, viewport.free.size().min_element() * MARGIN_SHARE);
        let framing = Framing::new(&scene.camera, exhibit.index, room).scaled(&scene.camera, scale);
        let stand = Stand { turn: Vec2::from_angle(yaw_radians), ..framing.stand(exhibit, viewport) };
        scene.draw(self.material, mesh, &stand);
        let foot = framing.foot(&scene.camera);
        self.draw_backdrop(Backing::Spotlight, [Vec2::ZERO, viewport.size], foot, viewport, scene);
    }

    /// Sets the camera and draws each exhibit on a card in its slot, with its level.
    pub fn draw_shelf(
        &self,
        assets: &MansionScene,
        slots: impl Iterator<Item = ShelfSlot>,
        viewport: &Viewport,
        scene: &mut Scene,
    ) {
        scene.camera = camera(viewport);
        for ShelfSlot { exhibit, rect, is_chosen } in slots {
            let Some(&mesh) = self.meshes.get(exhibit.index) else { continue };
            let (backing, margin_share) = match is_chosen {
                true => (Backing::ChosenCard, CHOSEN_MARGIN_SHARE),
                false => (Backing::Card, SLOT_MARGIN_SHARE),
            };
            let height_px = rect.size().y;
            let framing = Framing::new(&scene.camera, exhibit.index, inset(rect, height_px * margin_share));
            let sun_cell =
                vec2((exhibit.index % SHELF_SUN_CELLS) as f32, (exhibit.index / SHELF_SUN_CELLS) as f32);
            let stand =
                Stand { sun_cell, sun_cells: SHELF_SUN_CELLS as f32, ..framing.stand(exhibit, viewport) };
            scene.draw(self.material, mesh, &stand);
            self.draw_backdrop(backing, [rect.min, rect.max], framing.foot(&scene.camera), viewport, scene);
            let (at_px, level) = (rect.min + NUMBER_PLACE * height_px, exhibit.index as u8 + 1);
            let mut pen = Pen { billboards: &assets.billboards, viewport, scene };
            pen.draw_number(at_px, height_px * NUMBER_SHARE, level, is_chosen);
        }
        self.draw_backdrop(Backing::Wall, [Vec2::ZERO, viewport.size], Vec3::ZERO, viewport, scene);
    }

    fn draw_backdrop(
        &self,
        backing: Backing,
        corners: [Vec2; 2],
        foot: Vec3,
        viewport: &Viewport,
        scene: &mut Scene,
    ) {
        let (viewport_size, glow_middle) = (viewport.size.max(Vec2::ONE), viewport.free.centre());
        let backdrop =
            Backdrop { corners, foot, backing: f32::from(backing as u8), viewport_size, glow_middle };
        scene.draw(self.backdrop, self.quad, &backdrop);
    }
}
