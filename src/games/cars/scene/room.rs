//! Draws the room: the backdrop, the platform and its bays, the turntable and the scrap bin.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, IVec2, Quat, Vec2, Vec2Swizzles, Vec3, Vec4, vec2, vec3, vec4};

use super::cars::FLATTEST;
use super::glows::ABOVE_FLOOR_CELLS;
use super::layout::{HERO_TURNTABLE_CELLS, MARGIN_UNITS, PLATFORM_HEIGHT_UNITS};
use super::lettering::Word;
use super::props::{BIN_HEIGHT, BIN_RADIUS, BIN_YAW_RADIANS, TURNTABLE_HEIGHT};
use super::{CellStyle, Look, Painter, rough_srgb};
use crate::game::merge::squashed;
use crate::math::{matrix_rows, srgb};
use crate::render::MeshId;

const PULSE_LIGHT: Vec3 = vec3(0.2, 0.75, 1.0);
const BIN_LIGHT: Vec3 = vec3(1.0, 0.35, 0.15);
const LABEL_COLOUR: Vec3 = vec3(0.78, 0.85, 0.95);
const LABEL_HEIGHT_UNITS: f32 = 0.125;
/// How far below its prop a label is, on screen.
const LABEL_DROP_UNITS: f32 = 0.41;
const PREVIEW_TURNTABLE_UNITS: f32 = 0.55;
const BIN_SCALE_UNITS: f32 = 0.39;
const LID_OPEN_RADIANS: f32 = 1.15;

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

pub(super) fn standing(world: Vec3, scale: Vec3) -> Affine3A {
    Affine3A::from_scale_rotation_translation(scale, Quat::IDENTITY, world)
}

/// The labels' colour: pale on a dark backdrop, and dark on a pale one.
fn label_colour(look: &Look) -> Vec3 {
    let behind = srgb(look.backdrop_top).lerp(srgb(look.backdrop_bottom), 0.3);
    if behind.dot(vec3(0.21, 0.72, 0.07)) > 0.5 { 1.0 - LABEL_COLOUR } else { LABEL_COLOUR }
}

impl Painter<'_> {
    /// Sets the camera, and draws the backdrop, platform and turntable. `pulse`, from 0 to 1, lights the rim.
    pub fn draw_room(&mut self, pulse: f32) {
        self.draw_backdrop();
        if self.layout.is_hero {
            return self.draw_turntable(Vec3::ZERO, HERO_TURNTABLE_CELLS);
        }
        let (props, glows, layout) = (&self.assets.props, &self.assets.glows, self.layout);
        let unit = layout.unit();
        let (half, height) = (layout.side / 2.0 + MARGIN_UNITS * unit, PLATFORM_HEIGHT_UNITS * unit);
        let size = vec3(half, height, half * layout.cell_depth);
        self.draw_tile(props.platform, standing(Vec3::NEG_Y * ABOVE_FLOOR_CELLS, size), -1.0, Vec4::ZERO);
        let outline = |y: f32| layout.lying_flat(Vec3::Y * y, vec2(1.0, layout.bay_shape()) * half);
        self.draw_glow(glows.platform_shadow, outline(-1.4 * height), Vec4::W * 0.6);
        if pulse > 0.0 {
            self.draw_glow(glows.rim, outline(ABOVE_FLOOR_CELLS), (PULSE_LIGHT * pulse).extend(0.0));
        }

        let preview = layout.world(layout.preview_place(), 0.0);
        self.draw_turntable(preview, PREVIEW_TURNTABLE_UNITS * layout.prop_unit());
        self.draw_label(&self.assets.lettering.next, preview);
    }

    pub(super) fn draw_backdrop(&mut self) {
        let (layout, look) = (self.layout, self.look);
        self.scene.camera = layout.camera;
        // Only a close-up has lamps large enough to be worth the cost of bloom.
        self.scene.blooms = layout.is_hero;
        self.scene.shared_values = vec4(layout.side, layout.cell_depth, 0.0, 0.0);
        let (size, free) = (layout.viewport.size.max(Vec2::ONE), layout.viewport.free);
        let to_clip = |px: Vec2| (px / size * 2.0 - 1.0) * vec2(1.0, -1.0);
        let middle = to_clip(free.centre());
        // The platform hides a rectangle as wide as its far edge.
        let [far, near] = [-0.5, layout.side - 0.5].map(|at| to_clip(layout.project(Vec2::splat(at), 0.0)));
        let under_platform = vec4(far.x, near.y, 2.0 * middle.x - far.x, far.y);
        let half_height = free.size().element_sum().max(1.0) / 2.0 / size.y;
        // The horizon is how far above the middle the tiled floor fades into the wall, in half heights.
        let (horizon, hidden) = if layout.is_hero { (0.45, Vec4::ZERO) } else { (1.4, under_platform) };
        let [top, bottom] = [look.backdrop_top, look.backdrop_bottom].map(|colour| srgb(colour).extend(0.0));
        let instance = [top, bottom, middle.extend(half_height).extend(horizon), hidden];
        self.scene.draw(self.assets.backdrop, self.assets.props.backdrop, &instance);
    }

    pub(super) fn draw_turntable(&mut self, world: Vec3, radius: f32) {
        let (props, transform) = (&self.assets.props, standing(world, Vec3::splat(radius)));
        let mesh = if self.layout.is_hero { props.turntable } else { props.small_turntable };
        self.draw_prop(mesh, transform, Vec4::ZERO);
        let flat = Affine3A::from_rotation_x(-std::f32::consts::FRAC_PI_2);
        let under = transform * standing(Vec3::NEG_Y * TURNTABLE_HEIGHT, Vec3::splat(1.5)) * flat;
        self.draw_glow(self.assets.glows.halo, under, Vec4::W * 2.4);
    }

    fn draw_tile(&mut self, mesh: MeshId, transform: Affine3A, corner_radius: f32, glow: Vec4) {
        let instance = TileInstance {
            rows: matrix_rows(transform),
            floor_pattern: srgb(self.look.floor).extend(f32::from(self.look.pattern as u8)),
            cell_corner: srgb(self.look.cell).extend(corner_radius),
            border_style: srgb(self.look.border).extend(f32::from(self.look.border_style as u8)),
            glow: rough_srgb(glow.truncate()).extend(glow.w.clamp(0.0, 1.0)),
        };
        self.scene.draw(self.assets.tile, mesh, &instance);
    }

    fn draw_label(&mut self, word: &Word, under: Vec3) {
        let below = Affine3A::from_translation(vec3(0.0, -LABEL_DROP_UNITS, 1.0) / LABEL_HEIGHT_UNITS);
        let facing = self.layout.facing_camera(under, LABEL_HEIGHT_UNITS * self.layout.prop_unit());
        self.draw_word(word, facing * below, label_colour(self.look));
    }

    /// Draws one bay. `glow` is linear RGB and strength, and `grown` runs from 0 to 1 as the bay appears.
    pub fn draw_bay(&mut self, cell: IVec2, glow: Vec4, grown: f32) {
        // While the platform grows, a new bay keeps to the part of its cell that is already there.
        let room = (self.layout.side - cell.as_vec2()).clamp(Vec2::ZERO, Vec2::ONE);
        let half = grown.min(room.min_element()) / 2.0;
        if half > 0.0 {
            let centre = self.layout.world(cell.as_vec2() - (1.0 - room) / 2.0, 0.0);
            let corner_radius = match self.look.cell_style {
                CellStyle::Square => 0.02,
                CellStyle::Rounded => 0.2,
                CellStyle::Round => 0.91,
            };
            let transform = standing(centre, vec3(half, 1.0, half * self.layout.cell_depth));
            self.draw_tile(self.assets.props.bay, transform, corner_radius, glow);
        }
    }

    /// Draws the scrap bin. `glow` and `open` run from 0 to 1, and `squash` is as in `CarPose`.
    pub fn draw_bin(&mut self, glow: f32, open: f32, squash: f32) {
        let (world, unit) = (self.layout.world(self.layout.bin_place(), 0.0), self.layout.prop_unit());
        let shape = squashed(squash, FLATTEST).xyx();
        let transform = standing(world + Vec3::Z * 0.15 * unit, shape * BIN_SCALE_UNITS * unit)
            * Affine3A::from_rotation_y(BIN_YAW_RADIANS);
        let swing = Quat::from_rotation_x(-LID_OPEN_RADIANS * open);
        let hinge = Affine3A::from_rotation_translation(swing, vec3(0.0, BIN_HEIGHT, -BIN_RADIUS));
        let tint = (BIN_LIGHT * 3.0).extend(0.12 * glow);
        self.draw_prop(self.assets.props.bin, transform, tint);
        self.draw_prop(self.assets.props.lid, transform * hinge, tint);
        self.draw_shadow(transform, Vec2::splat(BIN_RADIUS), 0.7);
        if glow > 0.0 {
            let pool = self.layout.lying_flat(world, vec2(1.1, 0.75) * unit);
            self.draw_glow(self.assets.glows.halo, pool, (BIN_LIGHT * glow).extend(0.0));
        }
        self.draw_label(&self.assets.lettering.scrap, world);
    }
}
