//! What is planted in the grounds, each standing on the origin. Lengths are in the plan's rods.

use std::f32::consts::TAU;

use glam::Vec2;

use super::stonework::{LIMESTONE, round};
use crate::games::mansion::scene::builder::finish::{BARK, Finish, HEDGE, Surface::*};
use crate::games::mansion::scene::builder::{Model, about, spaced};

const YEW: Finish = Leaves.of(0x3a8440);
const BLOSSOM: Finish = Leaves.of(0xffb4cf);
const SOIL: Finish = Plain.of(0x6d4a33);
const ROSES: [u32; 4] = [0xf0486a, 0xfff1f0, 0xff9ec0, 0xb98cf0];

/// One length of hedge, with a clipped ball on it.
pub fn tall_hedge(model: &mut Model) {
    model.rounded_block(YEW, about(0.0, 0.53), [-0.04, 0.36], about(0.0, 0.11), 0.035);
    model.rounded_block(YEW, about(0.0, 0.14), [-0.04, 0.44], about(0.0, 0.14), 0.035);
    model.spheroid(HEDGE.toned(1.12), [0.0, 0.52, 0.0], 0.115, 0.85);
}

/// Low enough to hide no tile.
pub fn low_hedge(model: &mut Model) {
    model.rounded_block(HEDGE, about(0.0, 0.52), [-0.04, 0.13], about(0.0, 0.075), 0.03);
}

/// Three tiers of box, in a stone tub.
pub fn topiary(model: &mut Model) {
    model.block(LIMESTONE, about(0.0, 0.14), [0.0, 0.2], about(0.0, 0.14));
    model.cylinder(BARK, [0.0, 0.2, 0.0], 0.02, 0.5);
    for (y, radius) in [(0.35, 0.17), (0.6, 0.125), (0.79, 0.08)] {
        model.spheroid(HEDGE.toned(1.1), [0.0, y, 0.0], radius, 0.85);
    }
}

/// A ring of box with four arms, and flowers between them. It is round, so that it is not taken for a plot.
pub fn parterre(model: &mut Model) {
    round(model, SOIL, &[[0.58, 0.012], [0.0, 0.012]]);
    let ring = [[0.66, 0.0], [0.66, 0.08], [0.64, 0.1], [0.57, 0.1], [0.55, 0.08], [0.55, 0.0]];
    round(model, HEDGE, &ring);
    model.hedge(about(0.0, 0.57), about(0.0, 0.04), 0.09);
    model.hedge(about(0.0, 0.04), about(0.0, 0.57), 0.088);
    for (quarter, colour) in (0u8..).zip(ROSES) {
        for (turn, out) in [(0.5, 0.21), (0.2, 0.41), (0.5, 0.42), (0.8, 0.41)] {
            let at = Vec2::from_angle((f32::from(quarter) + turn) * TAU / 4.0) * out;
            model.foliage(Leaves.of(colour), [at.x, 0.05, at.y], 0.105);
        }
    }
    model.lathe(YEW, [0.0; 3], &[[0.1, 0.05], [0.125, 0.12], [0.0, 0.46]]);
}

pub fn rose_bed(model: &mut Model) {
    round(model, LIMESTONE, &[[0.3, 0.0], [0.3, 0.035], [0.3, 0.035], [0.26, 0.035]]);
    round(model, SOIL, &[[0.265, 0.03], [0.0, 0.03]]);
    for angle in spaced([0.0, TAU * 6.0 / 7.0], 7) {
        let at = Vec2::from_angle(angle) * 0.17;
        model.flowers(ROSES[0], [at.x, 0.07, at.y], 0.08);
    }
    model.flowers(ROSES[1], [0.0, 0.15, 0.0], 0.1);
}

/// A spire of yew in a ring of flowers.
pub fn cypress(model: &mut Model) {
    model.lathe(YEW, [0.0; 3], &[[0.06, 0.03], [0.11, 0.14], [0.115, 0.3], [0.07, 0.55], [0.0, 0.72]]);
    for angle in spaced([-0.9, 2.5], 4) {
        let at = Vec2::from_angle(angle) * 0.13;
        model.flowers(ROSES[1], [at.x, 0.03, at.y], 0.055);
    }
}

/// A cherry, wider than it is tall, on a forked trunk.
pub fn blossom(model: &mut Model) {
    const TRUNK: Finish = Timber.of(0x6b4638);
    model.lathe(TRUNK, [0.0; 3], &[[0.07, 0.0], [0.04, 0.06], [0.032, 0.36]]);
    for (crown, radius) in [([0.0, 0.8, 0.0], 0.27), ([-0.13, 0.62, 0.15], 0.22), ([0.16, 0.64, -0.13], 0.23)]
    {
        model.rod(TRUNK, &[[0.0, 0.3, 0.0], crown], 0.022);
        model.foliage(BLOSSOM, crown, radius);
    }
    model.foliage(BLOSSOM.toned(0.97), [0.13, 0.66, 0.13], 0.17);
}
