//! Levels 1 to 4: timber on its way to being a shed.

use glam::{Quat, Vec2};

use crate::games::mansion::scene::builder::finish::{BARK, Finish, IRON, STEEL, Surface::*, WHITE};
use crate::games::mansion::scene::builder::{Model, about, spaced};

const PINE: Finish = Timber.of(0xf3c880);
const HONEY: Finish = Timber.of(0xeba04c);

pub fn plank(model: &mut Model) {
    model.placed([0.5, 0.0, 0.5], Quat::from_rotation_y(0.2), |model| {
        model.rounded_block(PINE, about(0.0, 0.44), [0.0, 0.095], about(0.0, 0.155), 0.014);
        for (x, z, radius) in [(-0.1, 0.045, 0.036), (0.17, -0.06, 0.024)] {
            model.cylinder(Plain.of(0xd39a55), [x, 0.095, z], radius, 0.001);
            model.cylinder(Plain.of(0x9c6330), [x, 0.096, z], radius * 0.55, 0.001);
        }
        for (x, z, height) in [(-0.36, -0.07, 0.004), (-0.36, 0.07, 0.004), (0.36, 0.07, 0.004)] {
            nail(model, [x, 0.095, z], height);
        }
        nail(model, [0.36, 0.095, -0.07], 0.075);
    });
}

fn nail(model: &mut Model, [x, y, z]: [f32; 3], height: f32) {
    model.cylinder(STEEL.toned(0.7), [x, y, z], 0.008, height);
    model.cylinder(STEEL.toned(0.75), [x, y + height, z], 0.02, 0.007);
}

pub fn stack(model: &mut Model) {
    const STRAP: Finish = Plain.of(0x2f6fa8);
    const COURSE: f32 = 0.082;
    for z in [0.28, 0.72] {
        model.block(BARK, [0.14, 0.86], [0.0, 0.06], about(z, 0.04));
    }
    for (course, y) in spaced([0.06, 0.06 + 3.0 * COURSE], 4).enumerate() {
        for (place, x) in spaced([0.3, 0.7], 3).enumerate() {
            let timber = model.varied(if (course + place) % 3 == 1 { HONEY.toned(0.92) } else { HONEY });
            let (middle, y) = (0.5 + model.random.spread(0.04), [y, y + COURSE - 0.008]);
            model.block(timber, about(x, 0.092), y, about(middle, 0.39));
            model.front_and_back([middle; 2], |model| {
                model.panel(PINE, about(x, 0.08), [y[0] + 0.01, y[1] - 0.01], middle + 0.391)
            });
        }
    }
    for z in [0.3, 0.68] {
        model.block(STRAP, [0.203, 0.797], [0.06, 0.057 + 4.0 * COURSE], about(z, 0.024));
        model.block(STEEL, [0.79, 0.806], about(0.25, 0.025), about(z, 0.028));
    }
}

pub fn frame(model: &mut Model) {
    const TIMBER: Finish = Timber.of(0xfad99b);
    const POST: f32 = 0.028;
    let (near, far, eaves, ridge) = (0.8, 0.2, 0.46, 0.75);
    model.block(Decking.of(0xa9703c), [0.15, 0.85], [0.0, 0.06], [0.15, 0.85]);
    let wall = |model: &mut Model, z: f32, studs: u32| {
        for y in [0.08, eaves] {
            model.block(TIMBER, [far - POST, near + POST], about(y, 0.024), about(z, POST));
        }
        for x in spaced([far, near], studs) {
            let stud = model.varied(TIMBER);
            model.block(stud, about(x, POST - 0.002), [0.1, eaves], about(z, POST - 0.002));
        }
    };
    wall(model, far, 2);
    model.crosswise(|model| wall(model, far, 0));
    wall(model, near, 3);
    model.crosswise(|model| wall(model, near, 0));
    model.beam(HONEY, [near, 0.1, near], [near, eaves, far], [0.036, 0.045]);
    model.close_up(|model| model.beam(HONEY, [far, 0.1, far], [near, eaves, far], [0.036, 0.045]));
    for z in spaced([far, near], 3) {
        for x in [0.11, 0.89] {
            let rafter = model.varied(TIMBER);
            model.beam(rafter, [x, eaves - 0.03, z], [0.5, ridge, z], [0.05, 0.055]);
        }
    }
    model.front_and_back([far, near], |model| {
        model.block(TIMBER, about(0.5, 0.022), [eaves, ridge], about(near, 0.022))
    });
    model.block(HONEY, about(0.5, 0.03), about(ridge + 0.005, 0.032), [0.12, 0.88]);
}

pub fn shed_kit(model: &mut Model) {
    const PANEL: Finish = Boards.of(0x62a58f);
    for x in [0.16, 0.5, 0.84] {
        model.block(BARK, about(x, 0.04), [0.0, 0.05], [0.1, 0.9]);
    }
    for z in spaced([0.17, 0.83], 5) {
        let slat = model.varied(Timber.of(0xe0b071));
        model.block(slat, [0.1, 0.9], [0.05, 0.08], about(z, 0.07));
    }
    // Flat-packed walls, leaning one on another.
    model.placed([0.52, 0.08, 0.22], Quat::from_rotation_x(-0.16), |model| {
        let gable = |half: f32, eaves: f32| {
            [[-half, 0.0], [half, 0.0], [half, eaves], [0.0, eaves + 0.2], [-half, eaves]]
        };
        model.prism(PINE, &gable(0.35, 0.4), [-0.02, 0.02]);
        model.close_up(|model| {
            for (from, to) in [(0.05, 0.05), (0.05, 0.36), (0.36, 0.36)] {
                let depth = if from == to { 0.05 } else { 0.04 };
                model.beam(HONEY, [-0.32, from, -0.02], [0.32, to, -0.02], [depth, 0.055]);
            }
        });
        model.prism(PANEL, &gable(0.31, 0.35), [0.05, 0.085]);
        for x in [-0.33, 0.33] {
            model.beam(WHITE, [x, 0.34, 0.08], [0.0, 0.555, 0.08], [0.045, 0.035]);
        }
        model.close_up(|model| model.block(WHITE, about(0.0, 0.02), [0.5, 0.585], [0.055, 0.108]));
        model.block(WHITE, about(0.0, 0.085), [0.23, 0.39], [0.085, 0.097]);
        for (x, y) in [(-0.036, 0.275), (0.036, 0.275), (-0.036, 0.345), (0.036, 0.345)] {
            model.panel(Glass.of(0x6db4e0), about(x, 0.03), about(y, 0.029), 0.098);
        }
    });
    // From the side it shows whether the tools lean on anything.
    let (saw_foot, hammer_foot, hammer_turn) = match model.is_whole {
        true => ([0.3, 0.08, 0.44], [0.77, 0.085, 0.46], Quat::from_rotation_x(-0.46)),
        false => {
            ([0.27, 0.1, 0.52], [0.86, 0.1, 0.47], Quat::from_rotation_z(-0.1) * Quat::from_rotation_y(0.7))
        }
    };
    model.placed(saw_foot, Quat::from_rotation_x(-0.35) * Quat::from_rotation_z(0.22), saw);
    model.placed([0.58, 0.08, 0.69], Quat::IDENTITY, toolbox);
    model.placed(hammer_foot, hammer_turn, hammer);
}

fn toolbox(model: &mut Model) {
    const RED: Finish = Plain.of(0xe5392c);
    model.block(RED.toned(0.9), about(0.0, 0.22), [0.0, 0.135], about(0.0, 0.115));
    model.rounded_block(RED, about(0.0, 0.23), [0.13, 0.205], about(0.0, 0.125), 0.028);
    model.rod(IRON, &[[-0.09, 0.2, 0.0], [-0.07, 0.26, 0.0], [0.07, 0.26, 0.0], [0.09, 0.2, 0.0]], 0.015);
    for x in [-0.12, 0.12] {
        model.block(WHITE, about(x, 0.02), [0.1, 0.165], [0.115, 0.135]);
        model
            .close_up(|model| model.rod(STEEL, &[[x - 0.04, 0.13, -0.124], [x + 0.04, 0.13, -0.124]], 0.011));
    }
}

fn saw(model: &mut Model) {
    let (points, depth) = if model.is_whole { (31, 0.016) } else { (13, 0.026) };
    let teeth = (0..).zip(spaced([0.0, 0.4], points)).map(|(n, y)| [-y * 0.2 - depth * (n % 2) as f32, y]);
    let blade: Vec<_> = teeth.chain([[0.075, 0.4], [0.075, 0.0]]).collect();
    model.prism(if model.is_whole { STEEL.toned(0.85) } else { Plain.of(0xe4ecf4) }, &blade, [0.0, 0.008]);
    if model.is_whole {
        return saw_handle(model);
    }
    let grip = [[0.06, 0.38], [0.06, 0.52], [-0.06, 0.52], [-0.06, 0.38], [0.06, 0.39]];
    model.rod(Plain.of(0xffb61e), &grip.map(|[x, y]| [x, y, 0.01]), 0.024);
}

/// A loop on a cheek that is riveted to the blade.
fn saw_handle(model: &mut Model) {
    const GRIP: Finish = Plain.of(0xffb61e);
    model.rounded_block(GRIP, [-0.075, 0.085], [0.345, 0.425], [-0.014, 0.024], 0.012);
    let arc = spaced([-0.6, 3.74], 14).map(|angle| Vec2::from_angle(angle) * 0.058);
    model.rod(GRIP, &arc.map(|at| [0.005 + at.x, 0.445 + at.y * 1.15, 0.005]).collect::<Vec<_>>(), 0.019);
    for x in [-0.03, 0.04] {
        model.rod(STEEL, &[[x, 0.38, -0.017], [x, 0.38, 0.027]], 0.01);
    }
}

fn hammer(model: &mut Model) {
    model.cylinder(Plain.of(0xffb61e), [0.0; 3], 0.022, 0.32);
    let head = [[-0.1, 0.3], [-0.03, 0.325], [0.075, 0.315], [0.075, 0.385], [-0.03, 0.385], [-0.085, 0.35]];
    model.prism(Plain.of(0x66707e), &head, about(0.0, 0.03));
}
