//! Draws a car in a pose, with its shadow and its badge.

use std::sync::OnceLock;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Quat, Vec2, Vec2Swizzles, Vec3, Vec4, vec2, vec4};

use super::models::{BUILDERS, Finish, Model, NAMES, low_detail, lowest_detail};
use super::{Layout, Painter};
use crate::game::merge::squashed;
use crate::games::cars::editions::{self, EDITIONS};
use crate::math::matrix_rows;
use crate::render::{MeshId, Scene};
use crate::shapes::Mesh;

const CELLS_PER_METRE: f32 = 0.222;
/// The three-quarter view: the nose points to the left and toward the player.
pub const STANDARD_YAW_RADIANS: f32 = -0.82;
/// A car's height makes it look further back, so it parks this far forward to look centred in its bay.
const FORWARD_CELLS: f32 = 0.22;
/// In cells narrower than this, cars are lit at their vertices.
const SMALL_CELL_PX: f32 = 220.0;
/// Parked cars use the low detail mesh in cells narrower than this, on a grid wider than this.
const LOW_DETAIL_CELL_PX: f32 = 165.0;
const LOW_DETAIL_SIDE_CELLS: f32 = 3.5;
/// When the scene prefers coarse meshes, cars in narrower cells use the lowest detail unless they spin.
const LOWEST_DETAIL_CELL_PX: f32 = 90.0;
/// A car that has turned or rocked less than this shows none of the faces that were culled.
const AT_REST_RADIANS: f32 = 0.02;

/// The least height that a squash leaves, as a share of the whole.
pub const FLATTEST: f32 = 0.05;

const SHADOW_OPACITY: f32 = 0.82;
/// How much a shadow grows for each cell of lift. It pales as it does.
const SHADOW_SPREAD: f32 = 0.7;
/// The badge's offset from the middle of a bay, in cells: the corner that a car leaves empty.
const BADGE_OFFSET: Vec2 = vec2(0.3, 0.28);
const TURNTABLE_BADGE_OFFSET: Vec2 = vec2(0.52, 0.16);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CarPose {
    /// From 1 to 15.
    pub level: u8,
    pub at: Vec2,
    pub lift_cells: f32,
    pub scale: f32,
    /// Above 0 the car flattens and bulges, and below 0 it stretches. It keeps its volume.
    pub squash: f32,
    /// The turn away from the three-quarter view.
    pub yaw_radians: f32,
    /// Positive is nose down. Pitch, roll and sag move the body, while the wheels stay where they are.
    pub pitch_radians: f32,
    pub roll_radians: f32,
    pub sag_cells: f32,
    /// How far the car is whitened, from 0 to 1.
    pub flash: f32,
    /// Linear RGB and strength.
    pub tint: Vec4,
    pub has_badge: bool,
    /// Whether it is its level's limited edition. A level that has none ignores this.
    pub is_limited: bool,
    /// Whether it is only a dark shape. The grid's small cars ignore this.
    pub is_silhouette: bool,
}

/// The name of a model: the levels from 0, and then the editions.
pub(super) fn name(index: usize) -> &'static str {
    NAMES.get(index).copied().unwrap_or_else(|| EDITIONS[index - NAMES.len()].name)
}

impl CarPose {
    pub fn parked(level: u8, at: Vec2) -> Self {
        Self { level, at, scale: 1.0, has_badge: true, ..Self::default() }
    }

    /// A model on show, with no badge: the levels from 0, and then the editions.
    pub(super) fn of_model(index: usize, at: Vec2) -> Self {
        let edition = index.checked_sub(NAMES.len()).and_then(|index| EDITIONS.get(index));
        let level = edition.map_or(index.min(NAMES.len() - 1) as u8 + 1, |edition| edition.level);
        Self { is_limited: edition.is_some(), has_badge: false, ..Self::parked(level, at) }
    }

    pub(super) fn model_index(&self) -> usize {
        match editions::index_of(self.level) {
            Some(edition) if self.is_limited => NAMES.len() + edition,
            _ => usize::from(self.level).clamp(1, NAMES.len()) - 1,
        }
    }

    /// 1 in a bay and 0 on a turntable, with no jump as a car is carried between them.
    fn share_on_grid(&self, layout: &Layout) -> f32 {
        if layout.is_hero { 0.0 } else { (self.at.y * 2.0 + 1.0).clamp(0.0, 1.0) }
    }

    fn is_at_rest(&self) -> bool {
        let Self { yaw_radians, pitch_radians, roll_radians, squash, sag_cells, .. } = *self;
        let angles = [yaw_radians, pitch_radians, roll_radians, squash, sag_cells / CELLS_PER_METRE];
        angles.iter().all(|angle| angle.abs() < AT_REST_RADIANS)
    }

    pub(super) fn world_from_model(&self, layout: &Layout) -> Affine3A {
        let forward = FORWARD_CELLS * self.share_on_grid(layout);
        Affine3A::from_scale_rotation_translation(
            squashed(self.squash, FLATTEST).xyx() * self.scale * CELLS_PER_METRE,
            Quat::from_rotation_y(STANDARD_YAW_RADIANS + self.yaw_radians),
            layout.world(self.at, self.lift_cells) + Vec3::Z * forward,
        )
    }
}

/// The instance of `car.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct PaintedInstance {
    rows: [Vec4; 3],
    suspension_flash: Vec4,
    tint: Vec4,
    wear: Vec4,
    shine_metal_silhouette: Vec4,
    head_rest: Vec4,
    tub: Vec4,
}

pub(super) struct BakedCar {
    pub model: Model,
    /// Only the faces that show in the three-quarter view of the grid.
    culled: Mesh,
    /// The culled mesh, simplified for a small car.
    low_detail: Mesh,
    lowest_detail: Mesh,
}

/// Each is baked once for the life of the program, so that a replay shares its game's.
pub(super) fn baked(index: usize) -> &'static BakedCar {
    static BAKED: [OnceLock<BakedCar>; BUILDERS.len()] = [const { OnceLock::new() }; BUILDERS.len()];
    BAKED[index].get_or_init(|| {
        let (model, toward_eye) = (BUILDERS[index](), Layout::toward_eye(STANDARD_YAW_RADIANS));
        let culled = model.mesh.visible_from(toward_eye);
        let low_detail = low_detail(&culled, toward_eye);
        BakedCar { model, culled, lowest_detail: lowest_detail(&low_detail), low_detail }
    })
}

/// A `BakedCar`'s meshes in the scene.
pub(super) struct Car {
    index: usize,
    mesh: MeshId,
    culled: MeshId,
    low_detail: MeshId,
    lowest_detail: MeshId,
}

impl Car {
    pub fn new(index: usize, scene: &mut Scene) -> Self {
        Self {
            index,
            mesh: scene.add_mesh_with(move || &baked(index).model.mesh),
            culled: scene.add_mesh_with(move || &baked(index).culled),
            lowest_detail: scene.add_mesh_with(move || &baked(index).lowest_detail),
            low_detail: scene.add_mesh_with(move || &baked(index).low_detail),
        }
    }
}

impl Painter<'_> {
    /// Draws a prop, which has no suspension or wear.
    pub(super) fn draw_prop(&mut self, mesh: MeshId, transform: Affine3A, tint: Vec4) {
        let instance = PaintedInstance { rows: matrix_rows(transform), tint, ..PaintedInstance::default() };
        self.scene.draw(self.assets.per_vertex, mesh, &instance);
    }

    pub fn draw_car(&mut self, pose: &CarPose) {
        if pose.scale <= 0.0 {
            return;
        }
        let (car, transform) = (&self.assets.cars[pose.model_index()], pose.world_from_model(self.layout));
        let Model { finish, interior, half_size, .. } = baked(car.index).model;
        let Finish { shine, metal, rust, fade, dents, mud } = finish;
        let sag_metres = pose.sag_cells / CELLS_PER_METRE;
        let instance = PaintedInstance {
            rows: matrix_rows(transform),
            suspension_flash: vec4(pose.pitch_radians, pose.roll_radians, sag_metres, pose.flash),
            tint: pose.tint,
            wear: vec4(rust, fade, dents, mud),
            shine_metal_silhouette: vec4(shine, metal, pose.is_silhouette.into(), 0.0),
            head_rest: interior.head_rest.extend(0.0),
            tub: interior.tub,
        };
        let (is_on_grid, cell_px) = (!self.layout.is_hero, self.layout.cell_px());
        let is_crowded = cell_px < LOW_DETAIL_CELL_PX && self.layout.side > LOW_DETAIL_SIDE_CELLS;
        let is_tiny = self.scene.prefers_coarse_meshes && is_on_grid && cell_px < LOWEST_DETAIL_CELL_PX;
        let mesh = match (is_on_grid && pose.is_at_rest(), is_crowded) {
            _ if is_tiny && pose.yaw_radians.abs() < AT_REST_RADIANS => car.lowest_detail,
            (false, _) => car.mesh,
            (true, false) => car.culled,
            (true, true) => car.low_detail,
        };
        let is_small = is_on_grid && cell_px < SMALL_CELL_PX;
        self.scene.draw(
            if is_small { self.assets.per_vertex } else { self.assets.per_pixel },
            mesh,
            &instance,
        );

        let spread = 1.0 + SHADOW_SPREAD * pose.lift_cells.max(0.0);
        self.draw_shadow(transform, half_size * spread, SHADOW_OPACITY / (spread * spread));
        if pose.has_badge {
            let offset = TURNTABLE_BADGE_OFFSET.lerp(BADGE_OFFSET, pose.share_on_grid(self.layout));
            let corner = self.layout.world(pose.at + offset * pose.scale, pose.lift_cells);
            self.draw_badge(pose, corner, self.badge_radius(pose.scale), 1.0);
        }
    }

    /// Draws a see-through car where a dragged one would land.
    pub fn draw_ghost(&mut self, level: u8, at: Vec2) {
        let pose = CarPose::parked(level, at);
        let rows = matrix_rows(pose.world_from_model(self.layout));
        self.scene.draw(self.assets.ghost, self.assets.cars[pose.model_index()].culled, &rows);
    }
}
