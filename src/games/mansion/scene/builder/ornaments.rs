//! Fences, columns, fountains and other finery.

use std::f32::consts::TAU;

use glam::Vec2;

use super::finish::{Finish, GOLD, HEDGE, IRON, Surface, WATER, WHITE};
use super::{Model, Span, about, rectangle, spaced, widened};
use crate::shapes::Mesh;

const SPRAY: Finish = Surface::Plain.of(0xd4f4ff);

fn every(span: Span, gap: f32) -> impl Iterator<Item = f32> {
    spaced(span, ((span[1] - span[0]) / gap).round() as u32 + 1)
}

impl Model {
    pub fn picket_fence(&mut self, x: Span, z: f32) {
        for y in [0.04, 0.1] {
            self.slat(WHITE.toned(0.9), &rectangle(x, about(y, 0.011)), z);
        }
        for x in every(x, 0.068) {
            let [left, right] = about(x, 0.021);
            let picket = [[left, 0.0], [right, 0.0], [right, 0.135], [x, 0.165], [left, 0.135]];
            self.slat(WHITE, &picket, z + 0.004);
        }
    }

    /// A handrail on balusters.
    pub fn railing(&mut self, finish: Finish, x: Span, y: Span, z: f32) {
        for x in every(x, 0.055) {
            self.slat(finish, &rectangle(about(x, 0.013), y), z);
        }
        self.block(finish, widened(x, 0.014), [y[1], y[1] + 0.018], about(z, 0.016));
    }

    /// Iron bars with gilded tips.
    pub fn palings(&mut self, x: Span, z: f32, height: f32) {
        self.block(IRON, x, about(height * 0.8, 0.005), about(z, 0.005));
        for x in every(x, 0.065) {
            self.slat(IRON, &rectangle(about(x, 0.005), [0.0, height]), z);
            self.slat(GOLD, &[[x - 0.012, height], [x + 0.012, height], [x, height + 0.036]], z);
        }
    }

    /// A gatepost with a capstone.
    pub fn pier(&mut self, stone: Finish, cap: Finish, [x, z]: [f32; 2], height: f32) {
        self.block(stone, about(x, 0.04), [0.0, height], about(z, 0.04));
        self.block(cap, about(x, 0.052), [height, height + 0.022], about(z, 0.052));
    }

    pub fn column(&mut self, [x, z]: [f32; 2], y: Span, radius: f32, capital: Finish) {
        let height = y[1] - y[0];
        self.block(WHITE, about(x, radius * 1.35), [y[0], y[0] + radius * 0.8], about(z, radius * 1.35));
        self.lathe(WHITE, [x, y[0], z], &[[radius, 0.0], [radius * 0.82, height]]);
        self.block(capital, about(x, radius * 1.25), [y[1] - radius * 1.1, y[1]], about(z, radius * 1.25));
    }

    /// Dressed stones up the corner where a front at `z` meets a side at `x`.
    pub fn quoins(&mut self, finish: Finish, [x, z]: [f32; 2], y: Span) {
        for (course, y) in every([y[0], y[1] - 0.06], 0.075).enumerate() {
            let (long, short) = if course % 2 == 0 { (0.07, 0.04) } else { (0.04, 0.07) };
            self.block(finish, [x - long, x + 0.007], [y, y + 0.056], [z - short, z + 0.007]);
        }
    }

    pub fn finial(&mut self, finish: Finish, [x, y, z]: [f32; 3]) {
        self.cone(finish, [x, y, z], 0.012, 0.11);
        self.ball(finish, [x, y + 0.035, z], 0.023);
    }

    /// A flag in level stripes, rippling toward the right of the screen.
    pub fn flag(&mut self, stripes: &[u32], [x, y, z]: [f32; 3], height: f32) {
        self.cylinder(WHITE, [x, y, z], 0.008, height);
        self.ball(GOLD, [x, y + height, z], 0.016);
        let depth = 0.12 / stripes.len() as f32;
        for (stripe, &colour) in (0u8..).zip(stripes) {
            let top = y + height - 0.02 - f32::from(stripe) * depth;
            let cloth = Mesh::surface(if self.is_whole { 16 } else { 6 }, 1, |out, up| {
                let ripple = libm::sinf(out * TAU * 1.1) * 0.02;
                [x + out * 0.15 + ripple, top - depth * (1.0 - up), z - out * 0.15 + ripple].into()
            });
            self.add_cloth(Surface::Plain.of(colour), cloth);
        }
    }

    pub fn lamp_post(&mut self, [x, z]: [f32; 2]) {
        self.lathe(IRON, [x, 0.0, z], &[[0.022, 0.0], [0.009, 0.05], [0.007, 0.26]]);
        self.lantern([x, 0.26, z]);
    }

    /// A clipped ball of box in an urn.
    pub fn topiary(&mut self, [x, y, z]: [f32; 3]) {
        self.lathe(WHITE, [x, y, z], &[[0.028, 0.0], [0.022, 0.015], [0.044, 0.07]]);
        self.ball(HEDGE.toned(1.1), [x, y + 0.11, z], 0.056);
    }

    pub fn pond(&mut self, rim: Finish, [x, z]: [f32; 2], radius: f32) {
        let inner = radius - 0.035;
        let kerb =
            [[radius, 0.0], [radius, 0.05], [radius, 0.05], [inner, 0.05], [inner, 0.05], [inner, 0.02]];
        self.lathe(rim, [x, 0.0, z], &kerb);
        self.cylinder(WATER, [x, 0.0, z], inner + 0.004, 0.032);
    }

    pub fn fountain(&mut self, [x, z]: [f32; 2], radius: f32) {
        self.pond(WHITE, [x, z], radius);
        self.lathe(WHITE, [x, 0.0, z], &[[0.055, 0.03], [0.025, 0.08], [0.03, 0.14], [0.115, 0.185]]);
        self.cylinder(WHITE, [x, 0.185, z], 0.115, 0.012);
        self.cylinder(WATER, [x, 0.19, z], 0.095, 0.009);
        self.lathe(GOLD, [x, 0.19, z], &[[0.03, 0.0], [0.012, 0.04], [0.03, 0.085], [0.0, 0.14]]);
        for angle in spaced([0.3, 0.3 + TAU * 5.0 / 6.0], 6) {
            let jet = [[0.09, 0.2], [0.14, 0.205], [0.175, 0.14], [0.19, 0.03]].map(|[out, y]| {
                let flat = Vec2::from_angle(angle) * out;
                [x + flat.x, y, z + flat.y]
            });
            self.rod(SPRAY, &jet, 0.008);
        }
    }
}
