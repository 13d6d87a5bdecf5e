//! The lamps' springs, and their picture.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec2, Vec3, Vec4};

use super::listing::LISTING;
use super::rules::{Event, LAMPS, Rules, SIZE, cell};
use crate::game::Frame;
use crate::game::hook::Springs;
use crate::math::linear_rgb;
use crate::physics::{Spring, Tuning};
use crate::render::{Camera, Lens, MaterialId, MeshId, Orbit, Scene};
use crate::shapes::{rounded_box, sheet};
use crate::ui::Viewport;

const SQUASH: Tuning = Tuning::new(4.0, 0.3);
const SQUASH_SHARE: f32 = 0.25;
const GLOW: Tuning = Tuning::new(3.5, 1.0);
const ORBIT: Orbit = Orbit { target: Vec3::ZERO, yaw_radians: 0.0, pitch_radians: -0.35, distance: 9.0 };
const FRAMED_HALF_CELLS: f32 = SIZE as f32 / 2.0 + 0.15;
const LAMP_HALF: Vec3 = Vec3::new(0.42, 0.2, 0.42);
const TABLE_HALF_CELLS: f32 = 30.0;
const LIT: u32 = 0xffc857;
const UNLIT: u32 = 0x544a86;

/// The instance of `lamp.wgsl`: its place, its scale, and its colour with its glow.
type Instance = [Vec4; 3];

pub struct Lamps {
    squashes: [Spring; LAMPS],
    glows: [Spring; LAMPS],
    material: MaterialId<Instance>,
    lamp_mesh: MeshId,
    table_mesh: MeshId,
}

/// The board lies in the plane `z = 0`, with a unit for each cell.
pub fn centre(lamp: usize) -> Vec3 {
    ((cell(lamp) - SIZE / 2).as_vec2() * Vec2::new(1.0, -1.0)).extend(0.0)
}

pub fn camera(viewport: &Viewport) -> Camera {
    let corners = [-1.0, 1.0].map(|y| Vec3::new(1.0, y, 0.0) * FRAMED_HALF_CELLS);
    Camera::new(&ORBIT, &Lens::framing(&ORBIT, corners, viewport))
}

impl Lamps {
    pub fn new(rules: &Rules, scene: &mut Scene) -> Self {
        scene.blooms = true;
        let lamp = rounded_box(LAMP_HALF, 0.24, 0.16).transformed(Affine3A::from_rotation_x(FRAC_PI_2));
        let mut lamps = Self {
            squashes: Default::default(),
            glows: Default::default(),
            material: scene.add_opaque("lamp", LAMPS + 1, &[include_str!("lamp.wgsl")]),
            lamp_mesh: scene.add_mesh(lamp),
            table_mesh: scene.add_mesh(sheet(1)),
        };
        lamps.reset(rules);
        lamps
    }

    pub fn reset(&mut self, rules: &Rules) {
        self.squashes = Default::default();
        self.glows = rules.is_lit.map(|is_lit| Spring::at_rest(is_lit.into()));
    }

    pub fn react(&mut self, Event::Flipped(lamp): Event, wobble: f32) {
        self.squashes[lamp].strike(SQUASH_SHARE * wobble, SQUASH);
    }

    pub fn step(&mut self, rules: &Rules) {
        for lamp in 0..LAMPS {
            self.squashes[lamp].step(0.0, SQUASH);
            self.glows[lamp].step(rules.is_lit[lamp].into(), GLOW);
        }
    }

    pub fn springs(&self) -> Springs {
        Springs {
            max_wobble_cells: self.squashes.iter().map(|squash| squash.value.abs()).fold(0.0, f32::max),
            are_asleep: self.squashes.iter().all(|squash| squash.rests_at(0.0))
                && self.glows.iter().all(|glow| glow.rests_at(glow.value.round())),
        }
    }

    /// The lamp under the keyboard's cursor is raised.
    pub fn draw(&self, cursor: Option<usize>, frame: &Frame, scene: &mut Scene) {
        scene.camera = camera(&frame.viewport);
        let table = [Vec4::ZERO, Vec4::splat(TABLE_HALF_CELLS), linear_rgb(LISTING.page_colour).extend(0.0)];
        scene.draw(self.material, self.table_mesh, &table);
        for lamp in 0..LAMPS {
            let (squash, glow) = (self.squashes[lamp].at(frame.blend), self.glows[lamp].at(frame.blend));
            let height = (1.0 - 2.0 * squash) * if cursor == Some(lamp) { 2.0 } else { 1.0 };
            let scale = Vec2::splat(1.0 + squash / 2.0).extend(height);
            let colour = linear_rgb(UNLIT).lerp(linear_rgb(LIT), glow);
            let instance = [centre(lamp).extend(0.0), scale.extend(0.0), colour.extend(glow)];
            scene.draw(self.material, self.lamp_mesh, &instance);
        }
    }
}
