//! Level 11: white slabs cantilevered over glass, with a pool and a palm.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3, vec3};

use crate::games::mansion::scene::builder::finish::{Surface::*, *};
use crate::games::mansion::scene::builder::{Model, Span, about, rectangle, spaced, widened};
use crate::shapes::solids::skin;

const RENDER: Finish = Plain.of(0xffffff);
const CEDAR: Finish = Boards.of(0xcf8846);
const GLAZING: Finish = Glass.of(0x4fa6d6);

pub fn build(model: &mut Model) {
    model.on_plot(2.0, LAWN, |model| {
        model.block(Paving.of(0xefe8da), [0.16, 1.88], [0.0, 0.025], [0.9, 1.88]);
        ground_floor(model);
        upper_floor(model);
        pool(model);
        palm(model, [1.68, 0.34], 1.1);
        model.hedge([1.76, 1.88], [0.5, 0.88], 0.13);
    });
}

fn curtain_wall(model: &mut Model, glass: Finish, x: Span, y: Span, z: f32, panes: u32) {
    model.panel(glass, x, y, z + 0.002);
    if model.is_whole && glass.surface == Lit {
        model.curtains(x, y, z + 0.004);
    }
    spaced(x, panes + 1).for_each(|x| model.block(IRON, about(x, 0.007), y, [z, z + 0.012]));
    y.into_iter().for_each(|y| model.block(IRON, x, about(y, 0.007), [z, z + 0.011]));
}

fn ground_floor(model: &mut Model) {
    model.block(RENDER, [0.24, 1.54], [0.0, 0.44], [0.24, 0.96]);
    curtain_wall(model, LAMPLIGHT, [0.8, 1.53], [0.035, 0.42], 0.96, 4);
    model.crosswise(|model| curtain_wall(model, LAMPLIGHT, [0.5, 0.95], [0.035, 0.42], 1.54, 2));
    model.block(Stone.of(0x6f727a), [0.22, 0.5], [0.0, 0.44], [0.5, 1.0]);
    model.block(CEDAR, [0.54, 0.74], [0.025, 0.4], [0.96, 0.975]);
    model.block(STEEL, about(0.7, 0.005), [0.12, 0.3], [0.975, 0.99]);
    model.terrace(RENDER, [0.18, 1.64], [0.44, 0.51], [0.18, 1.06], 0.06);
    // The roof terrace.
    model.block(Decking.of(0xd99e5c), [1.0, 1.58], [0.51, 0.516], [0.24, 1.0]);
    model.block(Plain.of(0xf08a3c), [1.12, 1.24], [0.516, 0.575], [0.44, 0.8]);
    model.close_up(|model| {
        for z in spaced([0.5, 0.74], 3) {
            model.rounded_block(RENDER, [1.15, 1.245], [0.57, 0.595], about(z, 0.057), 0.01);
            model.rounded_block(RENDER, [1.12, 1.155], [0.57, 0.65], about(z, 0.057), 0.012);
        }
    });
    model.cylinder(RENDER, [1.38, 0.516, 0.62], 0.055, 0.05);
    model.flowers(0xff5fa8, [1.48, 0.56, 0.32], 0.07);
    let balustrade = |model: &mut Model, x: Span, z: f32| {
        model.slat(Glass.of(0xa9dff0), &rectangle(x, [0.52, 0.6]), z);
        model.block(RENDER, x, [0.6, 0.61], about(z, 0.006));
    };
    balustrade(model, [1.0, 1.6], 1.02);
    model.crosswise(|model| balustrade(model, [0.22, 1.02], 1.6));
    model.behind([0.24, 0.96], |model| {
        curtain_wall(model, LAMPLIGHT, [0.34, 0.94], [0.035, 0.4], 0.96, 3);
        curtain_wall(model, GLAZING, [1.22, 1.46], [0.2, 0.38], 0.96, 1);
        model.block(CEDAR, [1.0, 1.16], [0.0, 0.4], [0.96, 0.975]);
        model.path(Decking.of(0xd99e5c), [0.3, 1.2], [0.96, 1.13]);
        balustrade(model, [1.0, 1.6], 0.98);
    });
}

fn upper_floor(model: &mut Model) {
    let (x, z) = ([0.2, 1.02], [0.22, 1.34]);
    model.block(CEDAR, widened(x, -0.03), [0.5, 0.94], [0.26, 1.24]);
    curtain_wall(model, GLAZING, [0.27, 0.98], [0.56, 0.92], 1.24, 3);
    model.crosswise(|model| {
        curtain_wall(model, LAMPLIGHT, [0.42, 0.8], [0.53, 0.86], 0.99, 2);
        curtain_wall(model, GLAZING, [1.0, 1.235], [0.56, 0.92], 0.99, 1);
    });
    model.behind([0.26, 1.24], |model| curtain_wall(model, LAMPLIGHT, [0.36, 0.9], [0.62, 0.86], 1.24, 3));
    model.crosswise(|model| {
        model.behind(x, |model| {
            curtain_wall(model, GLAZING, [0.36, 0.86], [0.68, 0.82], x[1], 3);
            curtain_wall(model, LAMPLIGHT, [1.0, 1.18], [0.6, 0.88], x[1], 1);
        });
    });
    // One white ribbon makes the floor, the left wall and the roof.
    model.block(RENDER, x, [0.49, 0.56], [1.0, z[1]]);
    model.block(RENDER, [x[0], x[0] + 0.07], [0.54, 0.95], z);
    model.block(RENDER, [x[0], x[1] + 0.07], [0.93, 1.0], z);
    model.block(Plain.of(0xc9ccd2), [0.27, 1.02], [1.0, 1.003], [0.29, 1.27]);
    for z in [0.46, 0.72] {
        model.placed([0.62, 1.045, z], Quat::from_rotation_x(0.3), |model| {
            model.block(RENDER, about(0.0, 0.27), [-0.012, 0.0], about(0.0, 0.1));
            model.block(Paving.of(0x2c4a8c), about(0.0, 0.258), [0.0, 0.003], about(0.0, 0.088));
            model.close_up(|model| model.block(STEEL, about(0.0, 0.22), [-0.08, -0.01], about(-0.06, 0.008)));
        });
    }
    model.block(Lawn.of(0x74b648), [0.33, 0.96], [1.0, 1.022], [0.94, 1.21]);
    model.cylinder(IRON, [0.95, 0.02, 1.28], 0.011, 0.48);
}

fn pool(model: &mut Model) {
    let (x, z) = ([0.86, 1.78], [1.32, 1.78]);
    model.block(WATER, x, [0.02, 0.028], z);
    for edge in 0..2 {
        model.block(RENDER, widened(x, 0.025), [0.02, 0.055], about(z[edge], 0.024));
        model.block(RENDER, about(x[edge], 0.024), [0.02, 0.054], z);
    }
    model.close_up(|model| {
        for x in about(1.05, 0.03) {
            let rail = [[1.28, 0.02], [1.285, 0.1], [1.32, 0.125], [1.36, 0.1], [1.365, 0.02]];
            model.rod(STEEL, &rail.map(|[z, y]| [x, y, z]), 0.006);
        }
    });
    let ring = [[0.075, 0.0], [0.07, 0.026], [0.05, 0.034], [0.034, 0.022], [0.03, 0.0]];
    model.lathe(Plain.of(0xff6f9a), [1.48, 0.028, 1.56], &ring);
    for x in [0.48, 0.68] {
        model.block(Plain.of(0xf08a3c), about(x, 0.055), [0.05, 0.07], [1.6, 1.8]);
        model.beam(Plain.of(0xf08a3c), [x, 0.06, 1.61], [x, 0.13, 1.52], [0.11, 0.02]);
        model.close_up(|model| {
            for z in [1.62, 1.77] {
                model.block(CEDAR, about(x, 0.05), [0.02, 0.05], about(z, 0.01));
            }
            model.rod(RENDER, &[[x - 0.04, 0.135, 1.545], [x + 0.04, 0.135, 1.545]], 0.015);
        });
    }
    parasol(model, [0.26, 1.7]);
}

/// Cloth that sags between ribs, with a scalloped valance, on a pole that leans a little.
fn parasol(model: &mut Model, [x, z]: [f32; 2]) {
    const GORES: u32 = 8;
    /// A rib's radius and height, from the hub to its tip.
    const RIB: [[f32; 2]; 4] = [[0.004, 0.5], [0.07, 0.475], [0.14, 0.425], [0.19, 0.365]];
    const POLE: Finish = Timber.of(0xb9814a);
    let columns = if model.is_whole { 9 } else { 4 };
    model.lathe(STEEL, [x, 0.025, z], &[[0.05, 0.0], [0.045, 0.016], [0.012, 0.03]]);
    model.placed([x, 0.02, z], Quat::from_rotation_z(-0.1), |model| {
        model.cylinder(POLE, [0.0; 3], 0.009, 0.52);
        model.ball(POLE, [0.0, 0.525, 0.0], 0.015);
        for (gore, colour) in (0..GORES).zip([0xfffaf0, 0xff6f61].into_iter().cycle()) {
            let on_rib = |rib: u32, [radius, y]: [f32; 2]| {
                let out = Vec2::from_angle(TAU * rib as f32 / GORES as f32) * radius;
                vec3(out.x, y, out.y)
            };
            let cloth = |across: f32, [radius, y]: [f32; 2], droop: f32| {
                let middle = 4.0 * across * (1.0 - across);
                let taut = on_rib(gore + 1, [radius, y]).lerp(on_rib(gore, [radius, y]), across);
                taut - Vec3::Y * (0.05 * radius * middle + droop * (0.3 + 0.7 * middle.sqrt()))
            };
            let seam = |across: f32| {
                RIB.iter().map(|&at| cloth(across, at, 0.0)).chain([cloth(across, RIB[3], 0.04)]).collect()
            };
            model.add_cloth(
                Plain.of(colour),
                skin(&spaced([0.0, 1.0], columns).map(seam).collect::<Vec<_>>()),
            );
            model.close_up(|model| model.rod(POLE, &RIB.map(|at| on_rib(gore, at).into()), 0.003));
        }
    });
}

fn palm(model: &mut Model, [x, z]: [f32; 2], height: f32) {
    let trunk =
        [0.0, 0.3, 0.6, 1.0].map(|up| [x + 0.1 * (1.0 - up * up), height * up, z - 0.08 * (1.0 - up * up)]);
    model.rod(Siding.of(0xa87c4c), &trunk, 0.028);
    model.close_up(|model| model.foliage(Plain.of(0x7a5234), [x, height - 0.04, z], 0.055));
    for (angle, lift) in spaced([0.2, TAU * 0.93], 9).zip([0.2, 0.09].into_iter().cycle()) {
        let flat = Vec2::from_angle(angle);
        let (out, aside) = (vec3(flat.x, 0.0, flat.y), vec3(flat.y, 0.0, -flat.x));
        let rib = |(n, along): (u32, f32)| {
            let spine = vec3(x, height + along * (lift * 1.6 - 0.3 * along), z) + out * along * 0.3;
            let notch = if model.is_whole && n % 2 == 1 { 0.5 } else { 1.0 };
            let width = 0.2 * along * (1.0 - along) * notch + 0.004;
            [1.0, 0.0, -1.0f32]
                .map(|side| spine + (aside * side - Vec3::Y * side.abs() * 0.4) * width)
                .to_vec()
        };
        let ribs: Vec<_> =
            (0..).zip(spaced([0.0, 1.0], if model.is_whole { 25 } else { 6 })).map(rib).collect();
        let frond = model.varied(Plain.of(LEAVES.colour));
        model.add_cloth(frond, skin(&ribs));
    }
}
