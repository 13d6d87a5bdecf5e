//! Plots, and what grows on them.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3, vec3};

use super::finish::{BARK, Finish, HEDGE, LEAVES, PALE_STONE, Surface};
use super::{Model, Span, spaced, widened};
use crate::games::mansion::scene::layout::TOWARD_CAMERA;
use crate::math::GOLDEN_ANGLE_RADIANS;
use crate::shapes::solids::{extrusion, skin};
use crate::shapes::{Mesh, Vertex};

pub const PLOT_HEIGHT_TILES: f32 = 0.085;
/// Keeps neighbouring plots apart.
const PLOT_MARGIN_TILES: f32 = 0.035;
const PLOT_CORNER_TILES: f32 = 0.1;
const POLLEN: Finish = Surface::Plain.of(0xffe070);
const SOIL: Finish = Surface::Plain.of(0x7b5335);

/// A cup that faces +z. `petal` gives the reach of each point round one of its petals, as a share of `radius`.
fn rosette(radius: f32, petal: &[f32], depth_share: f32) -> Mesh {
    const PETALS: usize = 5;
    let (mut mesh, count) = (Mesh::default(), (PETALS * petal.len()) as u32);
    let middle = mesh.add_vertex(Vertex::flat(Vec2::ZERO, Vec2::ZERO));
    for (n, reach) in (0..count).zip(petal.iter().cycle()) {
        let flat = Vec2::from_angle(TAU * n as f32 / count as f32) * reach;
        let (position, normal) =
            (flat.extend(depth_share * reach) * radius, (-depth_share * flat).extend(1.0));
        mesh.add_vertex(Vertex { position, normal: normal.normalize(), detail: Vec2::ZERO });
    }
    (0..count).for_each(|n| mesh.add_triangle([middle, 1 + n, 1 + (n + 1) % count]));
    mesh
}

impl Model {
    /// A level slab with round corners.
    pub fn terrace(&mut self, finish: Finish, x: Span, y: Span, z: Span, corner: f32) {
        let (x, z) = (widened(x, -corner), widened(z, -corner));
        let corner_points = (4 + (corner * 8.0) as u32) * if self.is_whole { 2 } else { 1 };
        let arcs = (0..).zip([(1, 1), (0, 1), (0, 0), (1, 0)]).flat_map(|(quarter, (i, k)): (u8, _)| {
            let angles =
                spaced([0.0, TAU / 4.0], corner_points).map(move |a| a + f32::from(quarter) * TAU / 4.0);
            angles.map(move |angle| Vec2::new(x[i], z[k]) + Vec2::from_angle(angle) * corner)
        });
        let half = (y[1] - y[0]) / 2.0;
        let mesh = extrusion(&arcs.collect::<Vec<_>>(), half, if half > 0.03 { 0.012 } else { 0.0 });
        let level = Quat::from_rotation_x(TAU / 4.0);
        self.placed([0.0, y[0] + half, 0.0], level, |model| model.add(finish, mesh));
    }

    /// Adds a plot of turf that fills the footprint, and runs `build` with `y = 0` at its top.
    pub fn on_plot(&mut self, tiles: f32, turf: Finish, build: impl FnOnce(&mut Self)) {
        let span = widened([0.0, tiles], -PLOT_MARGIN_TILES);
        let soil = widened(span, -0.006);
        self.terrace(SOIL, soil, [0.0, PLOT_HEIGHT_TILES * 0.6], soil, PLOT_CORNER_TILES);
        self.leave_open();
        self.terrace(turf, span, [PLOT_HEIGHT_TILES * 0.5, PLOT_HEIGHT_TILES], span, PLOT_CORNER_TILES);
        self.placed([0.0, PLOT_HEIGHT_TILES, 0.0], Quat::IDENTITY, build);
    }

    pub fn path(&mut self, finish: Finish, x: Span, z: Span) {
        self.block(finish, x, [0.0, 0.01], z);
    }

    pub fn stepping_stones(&mut self, places: &[[f32; 2]]) {
        for &[x, z] in places {
            let (stone, radius) = (self.varied(PALE_STONE), self.random.between(0.055, 0.07));
            self.cylinder(stone, [x, 0.0, z], radius, 0.014);
        }
    }

    /// A cloud of leaves: a ball with smaller ones round the side that is seen.
    pub fn foliage(&mut self, leaves: Finish, middle: [f32; 3], radius: f32) {
        self.ball(leaves.toned(0.88), middle, radius * 0.72);
        let lumps = (4.0 + radius * 26.0) as u32 * if self.is_whole { 2 } else { 1 };
        for (lump, height) in (0u8..).zip(spaced([0.95, -0.35], lumps)) {
            let around =
                Vec2::from_angle(f32::from(lump) * GOLDEN_ANGLE_RADIANS) * (1.0 - height * height).sqrt();
            let at = Vec3::from(middle) + vec3(around.x, height, around.y) * radius * 0.58;
            let size = radius * self.random.between(0.4, 0.5);
            if self.is_whole || (at - Vec3::from(middle)).dot(TOWARD_CAMERA) > -0.35 * radius {
                self.ball(leaves.toned(1.0 + 0.13 * height), at.into(), size);
            }
        }
    }

    pub fn bush(&mut self, leaves: Finish, [x, z]: [f32; 2], radius: f32) {
        self.foliage(leaves, [x, radius * 0.62, z], radius);
    }

    pub fn tree(&mut self, leaves: Finish, [x, z]: [f32; 2], height: f32, radius: f32) {
        let trunk = [[radius * 0.24, 0.0], [radius * 0.14, 0.06], [radius * 0.11, height - radius]];
        self.lathe(BARK, [x, 0.0, z], &trunk);
        self.foliage(leaves, [x, height - radius, z], radius);
    }

    /// Tiers of drooping boughs.
    pub fn pine(&mut self, needles: Finish, [x, z]: [f32; 2], height: f32, radius: f32) {
        const BOUGHS: u32 = 9;
        self.cylinder(BARK, [x, 0.0, z], radius * 0.17, height * 0.25);
        for share in spaced([0.0, 1.0], if self.is_whole { 7 } else { 4 }) {
            let (foot, reach) = (height * (0.17 + 0.55 * share), radius * (1.0 - 0.58 * share));
            let ring = |out: f32, up: f32, notch: f32| -> Vec<Vec3> {
                let point = |(n, angle): (u32, f32)| {
                    let cut = notch * (n % 2) as f32;
                    let flat = Vec2::from_angle(share * 2.0 - angle) * reach * out * (1.0 - cut);
                    vec3(x + flat.x, foot + height * (up + cut * 0.1), z + flat.y)
                };
                (0..).zip(spaced([0.0, TAU], 2 * BOUGHS + 1)).map(point).collect()
            };
            let rows = [ring(1.0, 0.0, 0.2), ring(0.0, 0.36 - 0.08 * share, 0.0)];
            self.add(needles.toned(0.92 + 0.2 * share), skin(&rows));
        }
    }

    pub fn cypress(&mut self, [x, z]: [f32; 2], height: f32) {
        let shape = [[0.06, 0.03], [0.14, 0.18], [0.145, 0.4], [0.09, 0.75], [0.0, 1.0]];
        self.lathe(HEDGE.toned(0.9), [x, 0.0, z], &shape.map(|point| point.map(|length| length * height)));
    }

    pub fn hedge(&mut self, x: Span, z: Span, height: f32) {
        self.rounded_block(HEDGE, x, [-0.02, height], z, 0.022);
    }

    /// A mound of leaves, dotted with blooms.
    pub fn flowers(&mut self, colour: u32, middle: [f32; 3], radius: f32) {
        self.ball(LEAVES, middle, radius);
        self.blooms(colour, middle, radius);
    }

    /// Blooms or fruit over the seen side of a ball. A whole model has more and smaller ones, all over the top.
    pub fn blooms(&mut self, colour: u32, middle: [f32; 3], radius: f32) {
        if self.is_whole {
            return self.blossom(colour, middle.into(), radius);
        }
        let (count, turn) = ((radius * 66.0).min(9.0) as u32 + 1, self.random.between(0.0, TAU));
        let facing = Quat::from_rotation_arc(Vec3::Z, vec3(0.5, 0.75, 0.55).normalize());
        for (bloom, spread) in (0u8..).zip(spaced([0.08, 0.8], count)) {
            let flat = Vec2::from_angle(turn + f32::from(bloom) * GOLDEN_ANGLE_RADIANS) * spread.sqrt();
            let at = Vec3::from(middle) + facing * flat.extend((1.0 - spread).sqrt()) * radius;
            let petals = self.varied(Surface::Plain.of(colour));
            self.ball(petals, at.into(), 0.016 + radius * 0.07);
        }
    }

    fn blossom(&mut self, colour: u32, middle: Vec3, radius: f32) {
        let (size, turn) = (0.016 + radius * 0.09, self.random.between(0.0, TAU));
        for (bloom, height) in (0u8..).zip(spaced([0.97, 0.05], (radius * 190.0) as u32)) {
            let around = Vec2::from_angle(turn + f32::from(bloom) * GOLDEN_ANGLE_RADIANS);
            let around = around * (1.0 - height * height).sqrt();
            let (out, petals) = (vec3(around.x, height, around.y), self.varied(Surface::Plain.of(colour)));
            self.placed((middle + out * radius).into(), Quat::from_rotation_arc(Vec3::Z, out), |model| {
                model.add_cloth(petals, rosette(size, &[0.55, 1.0, 1.0], 0.35));
                model.add(POLLEN, rosette(size * 0.3, &[1.0], -0.3).moved(Vec3::Z * size * 0.24));
            });
        }
    }

    /// A row of flowers along x, in these colours by turns.
    pub fn border(&mut self, colours: &[u32], x: Span, z: f32) {
        let count = ((x[1] - x[0]) / 0.095) as u32 + 1;
        for (x, &colour) in spaced(x, count).zip(colours.iter().cycle()) {
            let radius = self.random.between(0.044, 0.056);
            self.flowers(colour, [x, 0.03, z], radius);
        }
    }
}
