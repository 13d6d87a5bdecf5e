//! Level 7: notched logs under green shingles, among pines.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::games::mansion::scene::builder::finish::{BARK, Finish, LEAVES, Surface::*};
use crate::games::mansion::scene::builder::{Model, Roof, Span, Window, about, spaced, widened};

const LOG: Finish = Timber.of(0xc27e42);
const SAWN: Finish = Timber.of(0xf0c988);
const NEEDLES: Finish = Plain.of(0x2f8552);
const LOG_RADIUS: f32 = 0.048;
const X: Span = [0.42, 1.28];
const Z: Span = [0.36, 1.16];

pub fn build(model: &mut Model) {
    model.on_plot(2.0, Lawn.of(0x78ab48), |model| {
        model.pine(NEEDLES, [0.3, 0.26], 1.25, 0.24);
        walls(model);
        porch(model);
        model.block(Stone.of(0xa5a29c), [1.3, 1.47], [0.0, 0.4], [0.48, 0.76]);
        model.chimney(Stone.of(0xa5a29c), [1.37, 0.62], [0.38, 0.98], 0.08);
        model.pine(NEEDLES, [1.71, 0.29], 0.98, 0.25);
        model.pine(NEEDLES.toned(1.1), [0.22, 1.72], 0.52, 0.16);
        for (y, z, count) in [(0.04, [0.92, 1.16], 4), (0.108, [0.96, 1.12], 3), (0.176, [1.0, 1.08], 2)] {
            spaced(z, count).for_each(|z| log(model, [1.56, 1.78], y, z, 0.04));
        }
        model.stepping_stones(&[[0.72, 1.7], [0.8, 1.85]]);
        campfire(model, [1.56, 1.6]);
        log(model, [1.02, 1.32], 0.045, 1.8, 0.045);
        model.bush(LEAVES, [1.8, 0.7], 0.1);
        model.cylinder(BARK, [1.8, 0.0, 1.42], 0.055, 0.07);
        model.cylinder(Plain.of(SAWN.colour), [1.8, 0.07, 1.42], 0.046, 0.002);
        for (x, z, size) in [(0.46, 1.8, 1.0), (0.53, 1.85, 0.7)] {
            model.cylinder(Plain.of(0xfff1d6), [x, 0.0, z], 0.012 * size, 0.05 * size);
            model.spheroid(Plain.of(0xe5392c), [x, 0.055 * size, z], 0.036 * size, 0.6);
        }
    });
}

fn log(model: &mut Model, x: Span, y: f32, z: f32, radius: f32) {
    let (bark, end) = (model.varied(LOG), x[1] + model.random.spread(0.012));
    model.rod(bark, &[[x[0], y, z], [end, y, z]], radius);
    model.rod(Plain.of(SAWN.colour), &[[end, y, z], [end + 0.003, y, z]], radius * 0.8);
    model.close_up(|model| {
        model.rod(Plain.of(SAWN.colour), &[[x[0] - 0.003, y, z], [x[0], y, z]], radius * 0.8)
    });
}

fn walls(model: &mut Model) {
    let roof = Roof { trim: SAWN, overhang: 0.11, thickness: 0.045, ..Roof::new(Slates.of(0x4c9a6a)) };
    model.gabled(BARK, roof, X, [0.0, 0.56], Z, 0.38);
    // The site sees only the ends of the far walls' logs.
    let far = |span: Span| widened(if model.is_whole { span } else { [span[1]; 2] }, 0.1);
    let (far_x, far_z) = (far(X), far(Z));
    for y in spaced([0.05, 0.49], 6) {
        log(model, widened(X, 0.1), y, Z[1], LOG_RADIUS);
        log(model, far_x, y, Z[0], LOG_RADIUS);
        model.crosswise(|model| {
            log(model, widened(Z, 0.1), y - 0.044, X[1], LOG_RADIUS);
            log(model, far_z, y - 0.044, X[0], LOG_RADIUS);
        });
    }
    for (y, half) in spaced([0.578, 0.842], 4).zip(spaced([0.39, 0.09], 4)) {
        model.front_and_back(Z, |model| log(model, about(0.85, half), y, Z[1], LOG_RADIUS));
    }
    let (window, face) = (Window { frame: Plain.of(0x8e2c22), ..Window::new(0.16, 0.16) }, Z[1] + LOG_RADIUS);
    model.door(Boards.of(0xb5382a), SAWN, [0.59, 0.79], [0.07, 0.43], face, false);
    model.window(window, 1.04, 0.24, face);
    model.front_and_back(Z, |model| model.window(Window { size: [0.11, 0.11], ..window }, 0.85, 0.6, face));
    model.crosswise(|model| model.window(window, 0.95, 0.2, X[1] + LOG_RADIUS));
    model.behind(Z, |model| {
        model.window(Window { size: [0.26, 0.16], panes: [3, 2], ..window }, 0.9, 0.24, face)
    });
    model.crosswise(|model| {
        model.behind(X, |model| {
            [0.64, 0.95].into_iter().for_each(|z| model.window(window, z, 0.2, X[1] + LOG_RADIUS))
        });
    });
}

fn porch(model: &mut Model) {
    model.block(Decking.of(0xdba766), X, [0.0, 0.075], [Z[1], 1.5]);
    model.steps(SAWN.toned(0.9), [0.56, 0.82], 0.04, [1.5, 1.59], 1);
    for x in [0.45, 0.88, 1.25] {
        model.cylinder(LOG, [x, 0.07, 1.46], 0.022, 0.17);
    }
    for y in [0.14, 0.21] {
        model.rod(LOG, &[[0.86, y, 1.46], [1.27, y, 1.46]], 0.014);
        model.rod(LOG, &[[1.25, y, 1.24], [1.25, y, 1.48]], 0.014);
    }
    model.lantern([0.45, 0.24, 1.46]);
}

fn campfire(model: &mut Model, [x, z]: [f32; 2]) {
    model.cylinder(Plain.of(0x5e4634), [x, 0.0, z], 0.13, 0.006);
    for angle in spaced([0.0, TAU * 8.0 / 9.0], 9) {
        let (stone, out) = (model.varied(Plain.of(0xaaa69e)), Vec2::from_angle(angle) * 0.13);
        model.spheroid(stone, [x + out.x, 0.015, z + out.y], 0.04, 0.8);
    }
    for (aside, size) in [(0.0, 1.0), (0.04, 0.6), (-0.04, 0.7)] {
        let flame = [[0.03, 0.0], [0.055, 0.05], [0.03, 0.12], [0.0, 0.2]].map(|at| at.map(|n| n * size));
        model.lathe(Lit.of(0xff8a24), [x + aside, 0.0, z - aside + 0.03 * (1.0 - size)], &flame);
    }
}
