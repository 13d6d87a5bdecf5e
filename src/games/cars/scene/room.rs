//! Draws the room: the backdrop, the platform and its bays, the turntable and the scrap bin.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, IVec2, Quat, Vec2, Vec3, Vec4, vec2, vec3, vec4};

use super::cars::PaintedInstance;
use super::glows::ABOVE_FLOOR_CELLS;
use super::layout::{HERO_TURNTABLE_CELLS, MARGIN_UNITS, PLATFORM_HEIGHT_UNITS};
use super::lettering::Word;
use super::props::{BIN_HEIGHT, BIN_RADIUS, BIN_YAW_RADIANS, TURNTABLE_HEIGHT};
use super::{CarsScene, CellStyle, Layout, Look, rough_srgb};
use crate::math::{matrix_rows, srgb};
use crate::render::Scene;

const PULSE_LIGHT: Vec3 = vec3(0.2, 0.75, 1.0);
const BIN_LIGHT: Vec3 = vec3(1.0, 0.35, 0.15);
const LABEL_COLOUR: Vec3 = vec3(0.78, 0.85, 0.95);
const LABEL_HEIGHT_UNITS: f32 = 0.125;
/// How far below its prop a label is, on screen.
const LABEL_DROP_UNITS: f32 = 0.41;
const PREVIEW_TURNTABLE_UNITS: f32 = 0.55;
const BIN_SCALE_UNITS: f32 = 0.39;
const LID_OPEN_RADIANS: f32 = 1.15;
const CLUTTER_UNITS: f32 = 0.4;

/// The instance of `floor.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct TileInstance {
    rows: [Vec4; 3],
    floor_pattern: Vec4,
    cell_corner: Vec4,
    border_style: Vec4,
    glow: Vec4,
}

impl TileInstance {
    fn new(transform: Affine3A, look: &Look, corner_radius: f32, glow: Vec4) -> Self {
        Self {
            rows: matrix_rows(transform),
            floor_pattern: srgb(look.floor).extend(f32::from(look.pattern as u8)),
            cell_corner: srgb(look.cell).extend(corner_radius),
            border_style: srgb(look.border).extend(f32::from(look.border_style as u8)),
            glow: rough_srgb(glow.truncate()).extend(glow.w.clamp(0.0, 1.0)),
        }
    }
}

fn standing(world: Vec3, scale: Vec3) -> Affine3A {
    Affine3A::from_scale_rotation_translation(scale, Quat::IDENTITY, world)
}

/// The labels' colour: pale on a dark backdrop, and dark on a pale one.
fn label_colour(look: &Look) -> Vec3 {
    let behind = srgb(look.backdrop_top).lerp(srgb(look.backdrop_bottom), 0.3);
    if behind.dot(vec3(0.21, 0.72, 0.07)) > 0.5 { 1.0 - LABEL_COLOUR } else { LABEL_COLOUR }
}

impl CarsScene {
    /// Sets the camera, and draws the backdrop, platform and turntable. `pulse`, from 0 to 1, lights the rim.
    pub fn draw_room(&self, layout: &Layout, scene: &mut Scene, look: &Look, pulse: f32) {
        self.draw_backdrop(layout, scene, look);
        if layout.is_hero {
            return self.draw_turntable(layout, scene, Vec3::ZERO, HERO_TURNTABLE_CELLS);
        }
        let unit = layout.unit();
        let (half, height) = (layout.side / 2.0 + MARGIN_UNITS * unit, PLATFORM_HEIGHT_UNITS * unit);
        let platform =
            standing(Vec3::NEG_Y * ABOVE_FLOOR_CELLS, vec3(half, height, half * layout.cell_depth));
        scene.draw(self.tile, self.props.platform, &TileInstance::new(platform, look, -1.0, Vec4::ZERO));
        let outline = |y: f32| layout.lying_flat(Vec3::Y * y, vec2(1.0, layout.bay_shape()) * half);
        self.draw_glow(scene, self.glows.platform_shadow, outline(-1.4 * height), Vec4::W * 0.6);
        if pulse > 0.0 {
            self.draw_glow(
                scene,
                self.glows.rim,
                outline(ABOVE_FLOOR_CELLS),
                (PULSE_LIGHT * pulse).extend(0.0),
            );
        }

        let (preview, bin) =
            (layout.world(layout.preview_place(), 0.0), layout.world(layout.bin_place(), 0.0));
        self.draw_turntable(layout, scene, preview, PREVIEW_TURNTABLE_UNITS * layout.prop_unit());
        self.draw_label(layout, scene, &self.lettering.next, preview, label_colour(look));
        let clutter = standing(preview.midpoint(bin), Vec3::splat(CLUTTER_UNITS * unit));
        scene.draw(self.per_vertex, self.props.clutter, &PaintedInstance::prop(clutter, Vec4::ZERO));
        self.draw_shadow(scene, clutter * Affine3A::from_scale(vec3(0.85, 1.0, 0.5)), 0.0, 0.4);
    }

    pub(super) fn draw_backdrop(&self, layout: &Layout, scene: &mut Scene, look: &Look) {
        scene.camera = layout.camera;
        // Only a close-up has lamps large enough to be worth the cost of bloom.
        scene.blooms = layout.is_hero;
        scene.shared_values = vec4(layout.side, layout.cell_depth, 0.0, 0.0);
        let (size, free) = (layout.viewport.size.max(Vec2::ONE), layout.viewport.free);
        let to_clip = |px: Vec2| (px / size * 2.0 - 1.0) * vec2(1.0, -1.0);
        let middle = to_clip(free.centre());
        // The platform hides a rectangle as wide as its far edge.
        let [far, near] =
            [-0.5, layout.side - 0.5].map(|edge| to_clip(layout.project(Vec2::splat(edge), 0.0)));
        let hidden =
            if layout.is_hero { Vec4::ZERO } else { vec4(far.x, near.y, 2.0 * middle.x - far.x, far.y) };
        let half_height = free.size().element_sum().max(1.0) / 2.0 / size.y;
        // How far above the middle the tiled floor fades into the wall, in half heights.
        let horizon = if layout.is_hero { 0.45 } else { 1.4 };
        let [top, bottom] = [look.backdrop_top, look.backdrop_bottom].map(|colour| srgb(colour).extend(0.0));
        scene.draw(
            self.backdrop,
            self.props.backdrop,
            &[top, bottom, middle.extend(half_height).extend(horizon), hidden],
        );
    }

    pub(super) fn draw_turntable(&self, layout: &Layout, scene: &mut Scene, world: Vec3, radius: f32) {
        let transform = standing(world, Vec3::splat(radius));
        let mesh = if layout.is_hero { self.props.turntable } else { self.props.small_turntable };
        scene.draw(self.per_vertex, mesh, &PaintedInstance::prop(transform, Vec4::ZERO));
        let flat = Affine3A::from_rotation_x(-std::f32::consts::FRAC_PI_2);
        let under = transform * standing(Vec3::NEG_Y * TURNTABLE_HEIGHT, Vec3::splat(1.5)) * flat;
        self.draw_glow(scene, self.glows.halo, under, Vec4::W * 2.4);
    }

    fn draw_label(&self, layout: &Layout, scene: &mut Scene, word: &Word, under: Vec3, colour: Vec3) {
        let below = Affine3A::from_translation(vec3(0.0, -LABEL_DROP_UNITS, 1.0) / LABEL_HEIGHT_UNITS);
        self.draw_word(
            scene,
            word,
            layout.facing_camera(under, LABEL_HEIGHT_UNITS * layout.prop_unit()) * below,
            colour,
        );
    }

    /// Draws one bay. `glow` is linear RGB and strength, and `grown` runs from 0 to 1 as the bay appears.
    pub fn draw_bay(
        &self,
        layout: &Layout,
        scene: &mut Scene,
        cell: IVec2,
        look: &Look,
        glow: Vec4,
        grown: f32,
    ) {
        // While the platform grows, a new bay keeps to the part of its cell that is already there.
        let room = (layout.side - cell.as_vec2()).clamp(Vec2::ZERO, Vec2::ONE);
        let half = grown.min(room.min_element()) / 2.0;
        if half > 0.0 {
            let centre = layout.world(cell.as_vec2() - (1.0 - room) / 2.0, 0.0);
            let corner_radius = match look.cell_style {
                CellStyle::Square => 0.02,
                CellStyle::Rounded => 0.2,
                CellStyle::Round => 0.91,
            };
            let transform = standing(centre, vec3(half, 1.0, half * layout.cell_depth));
            scene.draw(self.tile, self.props.bay, &TileInstance::new(transform, look, corner_radius, glow));
        }
    }

    /// Draws the scrap bin. `glow` and `open` run from 0 to 1, and `squash` is as in `CarPose`.
    pub fn draw_bin(
        &self,
        layout: &Layout,
        scene: &mut Scene,
        look: &Look,
        glow: f32,
        open: f32,
        squash: f32,
    ) {
        let world = layout.world(layout.bin_place(), 0.0);
        let height = (1.0 - squash).max(0.05);
        let shape = vec3(height.sqrt().recip(), height, height.sqrt().recip());
        let transform = standing(
            world + Vec3::Z * 0.15 * layout.prop_unit(),
            shape * BIN_SCALE_UNITS * layout.prop_unit(),
        ) * Affine3A::from_rotation_y(BIN_YAW_RADIANS);
        let hinge = Affine3A::from_rotation_translation(
            Quat::from_rotation_x(-LID_OPEN_RADIANS * open),
            vec3(0.0, BIN_HEIGHT, -BIN_RADIUS),
        );
        let tint = (BIN_LIGHT * 3.0).extend(0.12 * glow);
        scene.draw(self.per_vertex, self.props.bin, &PaintedInstance::prop(transform, tint));
        scene.draw(self.per_vertex, self.props.lid, &PaintedInstance::prop(transform * hinge, tint));
        self.draw_shadow(
            scene,
            transform * Affine3A::from_scale(vec3(BIN_RADIUS, 1.0, BIN_RADIUS)),
            0.0,
            0.7,
        );
        if glow > 0.0 {
            let pool = layout.lying_flat(world, vec2(1.1, 0.75) * layout.prop_unit());
            self.draw_glow(scene, self.glows.halo, pool, (BIN_LIGHT * glow).extend(0.0));
        }
        self.draw_label(layout, scene, &self.lettering.scrap, world, label_colour(look));
    }
}
