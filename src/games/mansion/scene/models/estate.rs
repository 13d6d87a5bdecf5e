//! Level 13: a sandstone chateau with blue mansards, in grounds with a parterre, a lake and a gazebo.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::games::mansion::scene::builder::finish::{Surface::*, *};
use crate::games::mansion::scene::builder::{Model, Roof, Span, Window, about, spaced, widened};

const SANDSTONE: Finish = Stone.of(0xfdd9a0);
const GRAVEL: Finish = Plain.of(0xeadbb8);
const ROOF: Roof =
    Roof { ridge: Some(Plain.of(0xd5deec)), thickness: 0.03, ..Roof::new(Slates.of(0x4a76b8)) };
const TALL: Window = Window { panes: [2, 3], frame: Plain.of(0x3a5688), ..Window::new(0.09, 0.2) };
const ARCHED: Window = Window { is_arched: true, ..TALL };
const MIDDLE: f32 = 1.42;

pub fn build(model: &mut Model) {
    model.on_plot(3.0, LAWN, |model| {
        model.path(GRAVEL, [0.16, 2.8], [0.9, 1.56]);
        model.path(GRAVEL, about(MIDDLE, 0.17), [1.56, 2.96]);
        range(model, [0.42, 2.42], [0.28, 1.0], 0.86);
        for x in [0.72, 0.94, 1.9, 2.12] {
            bay(model, x, 1.0);
            model.dormer(ROOF, Window { size: [0.075, 0.11], ..ARCHED }, [x, 0.94, 1.01]);
        }
        model.behind([0.28, 1.0], |model| {
            for x in [0.22, 0.5, 0.78].into_iter().flat_map(|aside| about(MIDDLE, aside + 0.04)) {
                bay(model, x, 1.0);
                model.dormer(ROOF, Window { size: [0.075, 0.11], ..ARCHED }, [x, 0.94, 1.01]);
            }
            model.door(Plain.of(0x27467e), WHITE, about(MIDDLE, 0.085), [0.07, 0.39], 1.0, true);
            model.window(Window { size: [0.16, 0.24], panes: [3, 3], ..ARCHED }, MIDDLE, 0.52, 1.0);
            for x in [0.3, 0.57, 0.85].into_iter().flat_map(|aside| about(MIDDLE, aside + 0.1)) {
                model.topiary([x, 0.0, 1.12]);
            }
            model.steps(WHITE, about(MIDDLE, 0.18), 0.07, [1.0, 1.2], 3);
            model.left_and_right([0.42, 2.42], |model| model.quoins(WHITE, [2.42, 1.0], [0.0, 0.84]));
        });
        model.crosswise(|model| {
            for z in [0.42, 0.64] {
                model.front_and_back([0.42, 2.42], |model| {
                    bay(model, z, 2.42);
                    model.dormer(ROOF, Window { size: [0.075, 0.11], ..ARCHED }, [z, 0.94, 2.43]);
                });
            }
        });
        for x in [0.8, 2.04] {
            model.chimney(SANDSTONE, [x, 0.56], [1.15, 1.34], 0.06);
        }
        pavilion(model);
        turret(model, [0.4, 1.02]);
        turret(model, [2.44, 1.02]);
        grounds(model);
    });
}

/// Two storeys under a mansard.
fn range(model: &mut Model, x: Span, z: Span, eaves: f32) {
    model.block(SANDSTONE, x, [0.0, eaves], z);
    model.band(WHITE, widened(x, 0.012), [0.44, 0.465], widened(z, 0.012));
    model.band(WHITE.toned(0.9), widened(x, 0.012), [0.0, 0.07], widened(z, 0.012));
    model.hipped(ROOF, x, [eaves, eaves + 0.34], z, 0.19);
}

fn bay(model: &mut Model, x: f32, z: f32) {
    model.window(ARCHED, x, 0.14, z);
    model.window(TALL, x, 0.54, z);
}

fn pavilion(model: &mut Model) {
    let (x, z) = (about(MIDDLE, 0.31), [0.5, 1.16]);
    model.block(SANDSTONE, x, [0.0, 1.18], z);
    for y in [0.44, 0.85] {
        model.band(WHITE, widened(x, 0.012), [y, y + 0.025], widened(z, 0.012));
    }
    model.hipped(ROOF, x, [1.18, 1.66], z, 0.22);

    model.flag(&[0xffc53d], [MIDDLE, 1.66, 0.83], 0.26);
    for x in [x[0] + 0.065, x[1]] {
        model.quoins(WHITE, [x, z[1]], [0.0, 1.15]);
    }
    for x in spaced(about(MIDDLE, 0.16), 3) {
        model.window(ARCHED, x, 0.54, z[1]);
        model.window(Window { size: [0.08, 0.12], panes: [2, 2], ..TALL }, x, 0.94, z[1]);
    }
    model.rod(GOLD, &[[MIDDLE, 1.35, 1.0], [MIDDLE, 1.35, 1.18]], 0.085);
    model.rod(WHITE, &[[MIDDLE, 1.35, 1.18], [MIDDLE, 1.35, 1.184]], 0.066);
    model.panel(IRON, about(MIDDLE, 0.005), [1.35, 1.4], 1.186);
    model.panel(IRON, [MIDDLE, MIDDLE + 0.038], about(1.35, 0.005), 1.186);
    model.door(Plain.of(0x27467e), WHITE, about(MIDDLE, 0.095), [0.07, 0.39], z[1], true);
    model.steps(WHITE, about(MIDDLE, 0.24), 0.07, [z[1], 1.4], 3);
    model.block(WHITE, about(MIDDLE, 0.24), [0.44, 0.47], [z[1], 1.28]);
    model.railing(WHITE, about(MIDDLE, 0.22), [0.47, 0.54], 1.26);
    for x in about(MIDDLE, 0.2) {
        model.column([x, 1.24], [0.06, 0.44], 0.022, WHITE);
    }
}

fn turret(model: &mut Model, [x, z]: [f32; 2]) {
    const RADIUS: f32 = 0.2;
    model.lathe(SANDSTONE, [x, 0.0, z], &[[RADIUS + 0.015, 0.0], [RADIUS, 0.1], [RADIUS, 1.16]]);
    model.lathe(WHITE, [x, 0.44, z], &[[RADIUS + 0.012, 0.0], [RADIUS + 0.012, 0.02], [RADIUS, 0.03]]);
    bay(model, x, z + RADIUS - 0.008);
    model.left_and_right([x; 2], |model| model.crosswise(|model| bay(model, z, x + RADIUS - 0.008)));
    model.spire(Roof { cover: Tiles.of(0x86b4e8), ..ROOF }, GOLD, [x, 1.16, z], RADIUS, 0.5);
}

fn grounds(model: &mut Model) {
    model.tree(LEAVES, [2.72, 0.3], 0.8, 0.22);
    let beds = [(0.4, 1.92, 0xff5f8f), (0.86, 1.92, 0xffd23a), (0.4, 2.46, 0xa98aff), (0.86, 2.46, 0xff5f8f)];
    for (x, z, colour) in beds {
        let (xs, zs) = (about(x, 0.17), about(z, 0.2));
        model.path(GRAVEL, widened(xs, 0.06), widened(zs, 0.07));
        model.block(Leaves.of(colour), xs, [0.0, 0.05], zs);
        for edge in 0..2 {
            model.hedge(widened(xs, 0.03), about(zs[edge], 0.03), 0.08);
            model.hedge(about(xs[edge], 0.03), zs, 0.079);
        }
        model.cone(Leaves.of(0x3c8a3c), [x, 0.04, z], 0.06, 0.2);
    }
    for z in spaced([1.76, 2.56], 3) {
        about(MIDDLE, 0.24).into_iter().for_each(|x| model.cypress([x, z], 0.4));
    }
    model.terrace(WHITE.toned(0.9), [1.84, 2.78], [0.0, 0.016], [2.02, 2.74], 0.3);
    model.terrace(WATER, [1.88, 2.74], [0.0, 0.018], [2.06, 2.7], 0.27);
    swan(model, [2.2, 2.44]);
    swan(model, [2.42, 2.52]);
    gazebo(model, [2.58, 1.86]);
    for x in [[0.14, MIDDLE - 0.26], [MIDDLE + 0.26, 2.9]] {
        model.hedge(x, [2.8, 2.9], 0.11);
    }
    model.hedge([2.82, 2.91], [0.6, 2.82], 0.11);
    for x in about(MIDDLE, 0.22) {
        model.pier(SANDSTONE, WHITE, [x, 2.85], 0.22);
        model.lantern([x, 0.24, 2.85]);
    }
}

fn swan(model: &mut Model, [x, z]: [f32; 2]) {
    model.spheroid(WHITE, [x, 0.035, z], 0.045, 0.7);
    let neck = [[0.025, 0.04], [0.04, 0.08], [0.03, 0.115], [0.055, 0.115]];
    model.rod(WHITE, &neck.map(|[out, y]| [x - out, y, z + out]), 0.011);
}

fn gazebo(model: &mut Model, [x, z]: [f32; 2]) {
    model.cylinder(WHITE, [x, 0.0, z], 0.19, 0.045);
    for angle in spaced([0.26, 0.26 + TAU * 5.0 / 6.0], 6) {
        let out = Vec2::from_angle(angle) * 0.145;
        model.cylinder(WHITE, [x + out.x, 0.04, z + out.y], 0.015, 0.24);
    }
    model.cylinder(WHITE, [x, 0.27, z], 0.185, 0.035);
    model.lathe(Plain.of(0x62bfa6), [x, 0.305, z], &[[0.17, 0.0], [0.15, 0.06], [0.09, 0.115], [0.0, 0.14]]);
    model.finial(GOLD, [x, 0.43, z]);
}
