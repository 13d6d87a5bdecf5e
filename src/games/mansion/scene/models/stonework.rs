//! The fountain, the pond, the gates and the lamps, each standing on the origin. Lengths are in the plan's rods.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, vec2};

use crate::games::mansion::scene::builder::finish::{Finish, GOLD, IRON, Surface::*, WATER, WHITE};
use crate::games::mansion::scene::builder::{Model, about, spaced};
use crate::shapes::solids::{lathe, polygon};

pub const LIMESTONE: Finish = Plain.of(0xeee4d0);
const SPRAY: Finish = Water.of(0xd8f6ff);
const LANTERN_GLASS: Finish = Lit.of(0xffd982);
/// These circles are larger on the screen than any in a house, so they need more sides.
const ROUND_SIDES: usize = 36;
const POND_RADII: Vec2 = vec2(0.74, 1.14);
const POND_LEVEL: f32 = 0.03;

/// A profile of `(radius, height)`, turned about the origin.
pub fn round(model: &mut Model, finish: Finish, profile: &[[f32; 2]]) {
    model.add(finish, lathe(profile, ROUND_SIDES));
}

/// `count` ways, evenly round a circle.
fn ways(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |step| Vec2::from_angle((f32::from(step) + 0.3) * TAU / f32::from(count)))
}

/// Water thrown from one `(radius, height)` to another, over an arc that rises by `rise`.
fn jets(model: &mut Model, count: u8, from: Vec2, to: Vec2, rise: f32) {
    for way in ways(count) {
        let point = |share: f32| {
            let (flat, fall) = (way * (from.x + (to.x - from.x) * share), (to.y - from.y) * share * share);
            [flat.x, from.y + fall + 4.0 * rise * share * (1.0 - share), flat.y]
        };
        model.rod(SPRAY, &spaced([0.0, 1.0], 7).map(point).collect::<Vec<_>>(), 0.009);
        model.spheroid(SPRAY, point(1.0), 0.032, 0.5);
    }
}

pub fn fountain(model: &mut Model) {
    round(model, LIMESTONE.toned(0.92), &[[0.67, 0.0], [0.67, 0.03], [0.67, 0.03], [0.58, 0.03]]);
    round(model, LIMESTONE, &[[0.6, 0.03], [0.585, 0.07], [0.6, 0.11]]);
    round(model, WHITE, &[[0.62, 0.105], [0.625, 0.13], [0.6, 0.145], [0.55, 0.145], [0.535, 0.09]]);
    round(model, WATER, &[[0.54, 0.1], [0.0, 0.1]]);
    for (foot, brim, radius) in [(0.1, 0.42, 0.32), (0.42, 0.68, 0.18)] {
        let stem = [[0.36, 0.0], [0.17, 0.2], [0.26, 0.42], [0.15, 0.6], [0.7, 0.76], [0.98, 0.96]];
        round(model, LIMESTONE, &stem.map(|[out, up]| [out * radius, foot + up * (brim - foot)]));
        round(model, GOLD, &[[radius, brim - 0.018], [radius + 0.008, brim], [radius - 0.03, brim + 0.008]]);
        round(model, WATER.toned(1.1), &[[radius - 0.025, brim + 0.004], [0.0, brim + 0.004]]);
    }
    model.lathe(GOLD, [0.0, 0.68, 0.0], &[[0.05, 0.0], [0.018, 0.04], [0.048, 0.1], [0.012, 0.17]]);
    model.lathe(SPRAY, [0.0, 0.84, 0.0], &[[0.01, 0.0], [0.024, 0.13], [0.0, 0.17]]);
    jets(model, 6, vec2(0.0, 0.92), vec2(0.26, 0.43), 0.1);
    jets(model, 10, vec2(0.31, 0.42), vec2(0.47, 0.1), 0.04);
}

/// An oval of water in a rim of coping stones, with reeds at its far end.
pub fn pond(model: &mut Model) {
    let shore: Vec<_> = ways(36).map(|way| way * POND_RADII).collect();
    let water: Vec<_> = shore.iter().map(|at| glam::vec3(at.x, POND_LEVEL, at.y)).collect();
    model.add(Water.of(0x3aa5cf), polygon(&water, glam::Vec3::Y));
    for (from, to) in shore.iter().zip(shore.iter().cycle().skip(1)) {
        let ([from, to], top) = ([from.lerp(*to, -0.03), from.lerp(*to, 1.03)], model.random.spread(0.004));
        let stone = model.varied(LIMESTONE);
        model.beam(stone, [from.x, 0.03 + top, from.y], [to.x, 0.03 + top, to.y], [0.11, 0.08]);
    }
    for (x, z) in [(0.12, -0.98), (0.33, -0.86), (-0.12, -0.95), (0.56, 0.45)] {
        for way in ways(6) {
            let (tip, height) = (vec2(x, z) + way * 0.09, model.random.between(0.2, 0.34));
            let reed = model.varied(Plain.of(0x6fa344));
            let foot = [x + way.x * 0.03, POND_LEVEL, z + way.y * 0.03];
            model.rod(reed, &[foot, [tip.x, height, tip.y]], 0.008);
            if height > 0.27 {
                model.spheroid(Plain.of(0x7a4a2a), [tip.x, height, tip.y], 0.016, 2.4);
            }
        }
    }
}

/// What floats on the pond.
pub fn swans_and_lilies(model: &mut Model) {
    for (x, z, has_flower) in [
        (-0.3, 0.62, true),
        (-0.1, 0.78, false),
        (-0.42, 0.42, false),
        (0.14, 0.74, true),
        (0.4, -0.5, true),
        (0.22, -0.62, false),
    ] {
        let pad = model.varied(Plain.of(0x62b657));
        model.cylinder(pad, [x, POND_LEVEL, z], 0.085, 0.006);
        if has_flower {
            model.ball(Plain.of(0xffa6c8), [x, POND_LEVEL + 0.03, z], 0.04);
        }
    }
    // Each swims across the screen, so that its neck is seen from the side.
    for (x, z, turn) in [(-0.02, 0.2, PI / 4.0), (0.0, -0.3, PI * 1.25)] {
        model.placed([x, POND_LEVEL, z], Quat::from_rotation_y(turn), swan);
    }
}

fn swan(model: &mut Model) {
    model.placed([0.0, 0.035, 0.0], Quat::from_rotation_z(PI * 0.42), |model| {
        model.lathe(
            WHITE,
            [0.0; 3],
            &[[0.0, -0.11], [0.05, -0.08], [0.068, 0.0], [0.045, 0.08], [0.0, 0.16]],
        );
    });
    let neck = [[0.075, 0.04], [0.105, 0.09], [0.085, 0.15], [0.09, 0.195], [0.12, 0.205]];
    model.rod(WHITE, &neck.map(|[x, y]| [x, y, 0.0]), 0.017);
    model.spheroid(WHITE, [0.12, 0.2, 0.0], 0.025, 0.9);
    model.rod(Plain.of(0xf08030), &[[0.135, 0.195, 0.0], [0.175, 0.175, 0.0]], 0.01);
}

/// A lantern whose foot is at `y`.
fn lantern(model: &mut Model, x: f32, y: f32) {
    model.lathe(IRON, [x, y, 0.0], &[[0.012, -0.03], [0.04, 0.0]]);
    model.lathe(LANTERN_GLASS, [x, y, 0.0], &[[0.036, 0.0], [0.058, 0.115]]);
    model.lathe(IRON, [x, y + 0.115, 0.0], &[[0.072, 0.0], [0.026, 0.035], [0.0, 0.06]]);
    model.ball(GOLD, [x, y + 0.18, 0.0], 0.016);
}

pub fn lamp(model: &mut Model) {
    model.cylinder(LIMESTONE, [0.0; 3], 0.07, 0.03);
    model.lathe(IRON, [0.0; 3], &[[0.045, 0.03], [0.032, 0.13], [0.017, 0.17], [0.013, 0.52]]);
    model.cylinder(GOLD, [0.0, 0.15, 0.0], 0.028, 0.016);
    model.rod(IRON, &[[-0.05, 0.47, 0.05], [0.05, 0.47, -0.05]], 0.008);
    lantern(model, 0.0, 0.53);
}

/// A gilded ring in the plane of the gates.
fn scroll(model: &mut Model, [x, y]: [f32; 2], radius: f32) {
    let ring = spaced([0.0, TAU], 11).map(|angle| vec2(x, y) + Vec2::from_angle(angle) * radius);
    model.rod(GOLD, &ring.map(|at| [at.x, at.y, 0.012]).collect::<Vec<_>>(), 0.009);
}

/// Two leaves under a swept crest, between piers, with a wing of railings to each side.
pub fn gates(model: &mut Model) {
    const ASHLAR: Finish = Stone.of(0xe9dcc3);
    const LEAF: f32 = 0.42;
    let crest = |x: f32| 0.56 + 0.11 * libm::cosf(x / LEAF * PI);
    for x in spaced(about(0.0, LEAF - 0.03), 13) {
        model.rod(IRON, &[[x, 0.02, 0.0], [x, crest(x) + 0.03, 0.0]], 0.009);
        model.cone(GOLD, [x, crest(x) + 0.03, 0.0], 0.018, 0.07);
    }
    let rail: Vec<_> = spaced(about(0.0, LEAF), 15).map(|x| [x, crest(x), 0.01]).collect();
    model.rod(GOLD, &rail, 0.014);
    for y in [0.05, 0.17] {
        model.block(GOLD, about(0.0, LEAF), about(y, 0.01), about(0.01, 0.008));
    }
    spaced(about(0.0, LEAF - 0.06), 7).for_each(|x| scroll(model, [x, 0.11], 0.045));
    scroll(model, [0.0, 0.41], 0.11);
    model.rod(GOLD, &[[0.0, 0.41, 0.0], [0.0, 0.41, 0.025]], 0.055);
    for side in [-1.0, 1.0] {
        scroll(model, [side * 0.25, 0.33], 0.07);
        for (x, half, height) in [(side * 0.51, 0.09, 0.6), (side * 1.02, 0.06, 0.34)] {
            model.block(LIMESTONE, about(x, half + 0.018), [0.0, 0.08], about(0.0, half + 0.018));
            model.block(ASHLAR, about(x, half), [0.08, height], about(0.0, half));
            model.block(WHITE, about(x, half + 0.028), [height, height + 0.045], about(0.0, half + 0.028));
            model.lathe(WHITE, [x, height + 0.045, 0.0], &[[half * 0.7, 0.0], [half * 0.3, 0.04]]);
            model.spheroid(GOLD, [x, height + 0.075 + half * 0.65, 0.0], half * 0.7, 1.0);
        }
        model.block(ASHLAR, about(side * 0.78, 0.19), [0.0, 0.11], about(0.0, 0.04));
        model.block(IRON, about(side * 0.78, 0.19), about(0.29, 0.008), about(0.0, 0.008));
        for x in spaced(about(side * 0.78, 0.13), 5) {
            model.rod(IRON, &[[x, 0.11, 0.0], [x, 0.33, 0.0]], 0.008);
            model.cone(GOLD, [x, 0.33, 0.0], 0.016, 0.055);
        }
    }
}
