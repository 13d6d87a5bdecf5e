//! Where everything stands, and the camera that sees it.
//!
//! A cell is one unit of the world wide. It is much deeper than that, so that bays look square from a
//! camera that is low enough to flatter the cars.

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

use crate::render::{Camera, Lens, Orbit};
use crate::ui::Viewport;

const GRID_PITCH_RADIANS: f32 = 0.53;
const HERO_PITCH_RADIANS: f32 = 0.36;
/// The camera's distance in grid widths. From so far off, the back row is nearly as large as the front.
const DISTANCE_WIDTHS: f32 = 14.0;
const HERO_DISTANCE_CELLS: f32 = 3.6;
/// Props keep their size on screen as the grid grows, so their unit is a cell of a grid this wide.
const GRID_UNITS: f32 = 5.0;
pub const MARGIN_UNITS: f32 = 0.1;
pub const PLATFORM_HEIGHT_UNITS: f32 = 0.12;
/// The height on screen of the strip that holds the next car and the bin.
const STRIP_UNITS: f32 = 1.2;
/// Where the turntable and the bin stand on screen: to each side of the middle, and above the platform.
const PROP_OFFSET_UNITS: Vec2 = vec2(1.65, 0.52);
/// The most that props are enlarged, to use the spare height of an upright phone.
const MAX_PROP_ZOOM: f32 = 1.45;
const PREVIEW_SCALE_UNITS: f32 = 0.95;
const BIN_REACH_UNITS: f32 = 0.75;
/// The bin's drop zone starts this far behind its foot, which on screen is a little way up its side.
const BIN_FRONT_UNITS: f32 = -0.1;
const BIN_MIDDLE_UNITS: f32 = 0.35;
/// The least and the most for a bay's height over its width on screen. It varies to fill the free space.
const BAY_SHAPES: (f32, f32) = (0.8, 1.04);
pub const HERO_TURNTABLE_CELLS: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Layout {
    pub(super) camera: Camera,
    pub(super) viewport: Viewport,
    pub(super) side: f32,
    pub(super) is_hero: bool,
    /// A cell's depth in world units.
    pub(super) cell_depth: f32,
    pub(super) pitch_radians: f32,
    prop_zoom: f32,
}

impl Layout {
    /// Lays out a grid of `side` cells a side, which is fractional while the grid grows.
    pub fn new(viewport: &Viewport, side: f32) -> Self {
        let (free, unit) = (viewport.free.size().max(Vec2::ONE), side / GRID_UNITS);
        let spare_units =
            free.y / free.x * (GRID_UNITS + 4.0 * MARGIN_UNITS) - STRIP_UNITS - 3.0 * MARGIN_UNITS;
        let sine = libm::sinf(GRID_PITCH_RADIANS);
        let cell_depth = (spare_units / GRID_UNITS).clamp(BAY_SHAPES.0, BAY_SHAPES.1) / sine;
        let prop_zoom =
            (1.0 + (spare_units - GRID_UNITS * BAY_SHAPES.1) / STRIP_UNITS).clamp(1.0, MAX_PROP_ZOOM);
        let half = side / 2.0 + MARGIN_UNITS * unit;
        let corners = [
            vec3(half + 0.08 * unit, -1.6 * PLATFORM_HEIGHT_UNITS * unit, half * cell_depth),
            vec3(0.0, 0.0, -half * cell_depth - STRIP_UNITS * prop_zoom * unit / sine),
        ];
        let framed = Self::close_up(viewport, GRID_PITCH_RADIANS, DISTANCE_WIDTHS * side, &corners);
        Self { side, is_hero: false, cell_depth, prop_zoom, ..framed }
    }

    /// A close-up of one car at place (0, 0).
    pub fn prize(viewport: &Viewport) -> Self {
        let reach = HERO_TURNTABLE_CELLS * 1.06;
        let corners = [vec3(reach, 0.0, 0.1), vec3(0.0, -0.07, reach), vec3(0.0, 0.5, -0.3)];
        Self::close_up(viewport, HERO_PITCH_RADIANS, HERO_DISTANCE_CELLS, &corners)
    }

    /// A layout with no grid, framed on `corners`. Place (0, 0) is at the origin, and cells look square.
    pub(super) fn close_up(viewport: &Viewport, pitch_radians: f32, distance: f32, corners: &[Vec3]) -> Self {
        let orbit = Orbit { target: Vec3::ZERO, yaw_radians: 0.0, pitch_radians, distance };
        let camera = Camera::new(&orbit, &Lens::framing(&orbit, corners.iter().copied(), viewport));
        let (viewport, cell_depth) = (*viewport, libm::sinf(pitch_radians).recip());
        Self { camera, viewport, side: 1.0, is_hero: true, cell_depth, pitch_radians, prop_zoom: 1.0 }
    }

    /// Where a place is drawn, in pixels.
    pub fn project(&self, at: Vec2, height_cells: f32) -> Vec2 {
        self.camera.project(self.world(at, height_cells))
    }

    /// The place under a pixel, on the level plane at this height.
    pub fn place_at(&self, px: Vec2, height_cells: f32) -> Vec2 {
        let world = self.camera.pick(px, Vec3::Y * height_cells, Vec3::Y);
        vec2(world.x, world.z / self.cell_depth) + self.middle()
    }

    pub fn preview_place(&self) -> Vec2 {
        self.prop_place(-1.0)
    }

    pub fn bin_place(&self) -> Vec2 {
        self.prop_place(1.0)
    }

    pub fn bin_middle_px(&self) -> Vec2 {
        self.project(self.bin_place(), BIN_MIDDLE_UNITS * self.prop_unit())
    }

    pub fn preview_scale(&self) -> f32 {
        PREVIEW_SCALE_UNITS * self.prop_unit()
    }

    /// Whether a pixel is on the bin or behind it. The gap in front forgives a drag that overshoots the grid.
    pub fn is_over_bin(&self, px: Vec2) -> bool {
        let at = self.place_at(px, 0.0);
        let offset = (at - self.bin_place()) / self.prop_unit();
        !self.is_hero
            && offset.x.abs() < BIN_REACH_UNITS
            && (-2.0 * BIN_REACH_UNITS..BIN_FRONT_UNITS).contains(&offset.y)
    }

    fn prop_place(&self, side: f32) -> Vec2 {
        let up_units = MARGIN_UNITS + PROP_OFFSET_UNITS.y * self.prop_zoom / self.bay_shape();
        vec2(self.middle() + side * PROP_OFFSET_UNITS.x * self.unit(), -0.5 - up_units * self.unit())
    }

    fn middle(&self) -> f32 {
        (self.side - 1.0) / 2.0
    }

    /// A cell's width in the pixels that are drawn.
    pub(super) fn cell_px(&self) -> f32 {
        self.camera.drawn_px_per_unit(Vec3::ZERO)
    }

    /// The direction to the grid's camera, in the space of a model that is turned by `yaw_radians`.
    pub(super) fn toward_eye(yaw_radians: f32) -> Vec3 {
        Quat::from_rotation_y(-yaw_radians) * Quat::from_rotation_x(-GRID_PITCH_RADIANS) * Vec3::Z
    }

    pub(super) fn prop_unit(&self) -> f32 {
        self.unit() * self.prop_zoom
    }

    pub(super) fn unit(&self) -> f32 {
        self.side / GRID_UNITS
    }

    /// A bay's height over its width, on screen.
    pub(super) fn bay_shape(&self) -> f32 {
        self.cell_depth * libm::sinf(self.pitch_radians)
    }

    pub(super) fn world(&self, at: Vec2, height_cells: f32) -> Vec3 {
        let from_middle = at - self.middle();
        vec3(from_middle.x, height_cells, from_middle.y * self.cell_depth)
    }

    /// A transform that stands the plane `z = 0` at a point, facing the camera.
    pub(super) fn facing_camera(&self, world: Vec3, scale: f32) -> Affine3A {
        let tilt = Quat::from_rotation_x(-self.pitch_radians);
        Affine3A::from_scale_rotation_translation(Vec3::splat(scale), tilt, world)
    }

    /// A transform that lays the plane `z = 0` on the floor, stretched so that it is not foreshortened.
    pub(super) fn lying_flat(&self, world: Vec3, scale: Vec2) -> Affine3A {
        let away = Vec3::NEG_Z * scale.y / libm::sinf(self.pitch_radians);
        Affine3A::from_cols((Vec3::X * scale.x).into(), away.into(), Vec3::Y.into(), world.into())
    }
}
