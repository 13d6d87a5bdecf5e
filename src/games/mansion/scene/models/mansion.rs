//! Level 14: white marble and deep red, with two wings, a giant portico, a golden dome and a fountain.

use std::f32::consts::TAU;

use glam::{Quat, Vec2};

use crate::games::mansion::scene::builder::finish::{Finish, GOLD, LAMPLIGHT, LAWN, Surface::*, WHITE};
use crate::games::mansion::scene::builder::{Model, Roof, Span, Window, about, spaced, widened};

const MARBLE: Finish = Plain.of(0xfff8e4);
const ASHLAR: Finish = Stone.of(0xeee0ca);
const PAVING: Finish = Paving.of(0xf2e4c8);
const CARPET: Finish = Plain.of(0xc41f38);
const ROOF: Roof =
    Roof { ridge: Some(GOLD), overhang: 0.05, thickness: 0.035, ..Roof::new(Slates.of(0xb83844)) };
const TALL: Window = Window { panes: [2, 3], frame: Plain.of(0x7c4436), ..Window::new(0.085, 0.21) };
const ARCHED: Window = Window { is_arched: true, size: [0.085, 0.24], ..TALL };
const MIDDLE: f32 = 1.5;
const FLOOR: f32 = 0.13;
const WING_EAVES: f32 = 1.0;
const EAVES: f32 = 1.3;

pub fn build(model: &mut Model) {
    model.on_plot(3.0, LAWN, |model| {
        model.path(PAVING, [0.8, 2.2], [1.4, 2.0]);
        model.path(PAVING, about(MIDDLE, 0.24), [2.6, 2.96]);
        model.cylinder(PAVING, [MIDDLE, 0.0, 2.32], 0.5, 0.012);
        model.block(ASHLAR, [0.12, 2.88], [0.0, FLOOR], [0.14, 1.46]);
        centre(model);
        dome(model, [MIDDLE, 1.52, 0.64]);
        wing(model, [0.2, 0.8]);
        portico(model);
        wing(model, [2.2, 2.8]);
        gardens(model);
    });
}

/// Marble walls, with a string course and a gilded frieze.
fn storeys(model: &mut Model, x: Span, z: Span, eaves: f32) {
    model.block(MARBLE, x, [FLOOR, eaves], z);
    model.band(WHITE, widened(x, 0.016), [0.54, 0.57], widened(z, 0.016));
    model.band(GOLD, widened(x, 0.01), [eaves - 0.06, eaves - 0.02], widened(z, 0.01));
}

fn bay(model: &mut Model, x: f32, z: f32) {
    model.window(ARCHED, x, 0.21, z);
    model.window(TALL, x, 0.64, z);
}

fn centre(model: &mut Model) {
    let (x, z) = ([0.76, 2.24], [0.22, 1.06]);
    storeys(model, x, z, EAVES);
    model.hipped(ROOF, x, [EAVES, 1.54], z, 0.24);
    model.front_and_back(z, |model| {
        for x in [0.9, 1.13, 1.31, 1.69, 1.87, 2.1] {
            bay(model, x, z[1]);
        }
    });
    for x in [0.9, 2.1] {
        model.window(Window { size: [0.1, 0.13], panes: [2, 2], ..TALL }, x, 1.02, z[1]);
        model.chimney(MARBLE, [x + (MIDDLE - x) * 0.15, 0.52], [1.45, 1.68], 0.055);
    }
    model.behind(z, |model| {
        model.window(Window { size: [0.15, 0.26], panes: [3, 3], ..ARCHED }, MIDDLE, 0.62, z[1]);
        for x in spaced([0.9, 2.1], 7) {
            model.window(Window { size: [0.1, 0.13], panes: [2, 2], ..TALL }, x, 1.02, z[1]);
        }
        model.block(WHITE, about(MIDDLE, 0.26), [0.55, 0.58], [z[1], 1.15]);
        model.railing(GOLD, about(MIDDLE, 0.24), [0.58, 0.65], 1.135);
        model.steps(WHITE, about(MIDDLE, 0.2), FLOOR, [1.14, 1.23], 3);
    });
    let attic = Window { size: [0.1, 0.09], panes: [2, 1], ..TALL };
    model.left_and_right(x, |model| {
        model.crosswise(|model| spaced([0.4, 0.88], 3).for_each(|z| model.window(attic, z, 1.12, x[1])))
    });
    model.front_and_back(z, |model| {
        model.door(CARPET.toned(0.75), GOLD, about(MIDDLE, 0.085), [FLOOR, 0.5], z[1], true)
    });
}

fn wing(model: &mut Model, x: Span) {
    let (z, middle) = ([0.28, 1.42], x[0].midpoint(x[1]));
    model.block(ASHLAR, widened(x, 0.05), [0.0, FLOOR + 0.002], [1.4, 1.5]);
    storeys(model, x, z, WING_EAVES);
    model.hipped(ROOF, x, [WING_EAVES, 1.28], z, 1.0);
    model.front_and_back(z, |model| {
        for x in spaced(about(middle, 0.17), 3) {
            bay(model, x, z[1]);
        }
        for x in widened(x, -0.02) {
            model.block(WHITE, about(x, 0.03), [FLOOR, WING_EAVES - 0.06], [z[1] - 0.05, z[1] + 0.014]);
        }
    });
    model.block(WHITE, about(middle, 0.24), [0.55, 0.58], [z[1], 1.51]);
    model.railing(GOLD, about(middle, 0.22), [0.58, 0.65], 1.495);
    let dormer = Window { size: [0.08, 0.1], panes: [2, 2], ..ARCHED };
    model.front_and_back(z, |model| model.dormer(ROOF, dormer, [middle, 1.08, 1.41]));
    model.crosswise(|model| {
        model.front_and_back(x, |model| spaced([0.43, 1.25], 5).for_each(|z| bay(model, z, x[1])));
        // The left wing's roof runs into the centre.
        if middle > MIDDLE {
            model.front_and_back([MIDDLE; 2], |model| {
                spaced([0.66, 1.04], 2).for_each(|z| model.dormer(ROOF, dormer, [z, 1.08, x[1] - 0.01]));
            });
        }
    });
    for z in [0.58, 1.12] {
        model.finial(GOLD, [middle, 1.28, z]);
    }
}

fn portico(model: &mut Model) {
    let (x, front) = (about(MIDDLE, 0.5), 1.52);
    model.block(ASHLAR, widened(x, 0.04), [0.0, FLOOR + 0.002], [1.4, 1.56]);
    model.steps(WHITE, widened(x, -0.04), FLOOR, [1.56, 1.82], 4);
    model.block(CARPET, about(MIDDLE, 0.11), [FLOOR, FLOOR + 0.005], [1.06, 1.56]);
    model.steps(CARPET, about(MIDDLE, 0.11), FLOOR + 0.008, [1.56, 1.83], 4);
    model.block(CARPET, about(MIDDLE, 0.11), [0.0, 0.016], [1.82, 2.02]);
    for x in spaced(widened(x, -0.05), 6) {
        model.column([x, front - 0.03], [FLOOR, 1.12], 0.042, GOLD);
    }
    model.gabled(MARBLE, Roof { overhang: 0.035, ..ROOF }, x, [1.12, 1.25], [0.95, front], 0.26);
    model.block(GOLD, widened(x, 0.006), [1.16, 1.19], [1.06, front + 0.006]);
    model.block(WHITE, widened(x, 0.03), [1.215, 1.25], [1.06, front + 0.03]);
    model.rod(GOLD, &[[MIDDLE, 1.355, front], [MIDDLE, 1.355, front + 0.015]], 0.065);
    for way in [-1.0, 1.0] {
        let spray = [[0.08, 1.29], [0.3, 1.28], [0.09, 1.37]];
        model.sheet(GOLD, &spray.map(|[out, y]| [MIDDLE + way * out, y]), front + 0.004);
    }
    model.finial(GOLD, [MIDDLE, 1.56, front + 0.02]);
}

fn dome(model: &mut Model, foot: [f32; 3]) {
    model.placed(foot, Quat::IDENTITY, |model| {
        model.cylinder(WHITE, [0.0, -0.1, 0.0], 0.35, 0.15);
        model.cylinder(LAMPLIGHT, [0.0, 0.05, 0.0], 0.275, 0.19);
        for angle in spaced([0.0, TAU * 13.0 / 14.0], 14) {
            let out = Vec2::from_angle(angle) * 0.29;
            model.cylinder(WHITE, [out.x, 0.05, out.y], 0.03, 0.19);
        }
        model.cylinder(WHITE, [0.0, 0.23, 0.0], 0.34, 0.045);
        let (arc_points, ribs) = match model.is_whole {
            true => (12, spaced([0.0, TAU * 11.0 / 12.0], 12)),
            false => (6, spaced([-0.4, 2.0], 5)),
        };
        let arc = spaced([0.0, TAU * 0.235], arc_points).map(|a| Vec2::from_angle(a) * Vec2::new(0.31, 0.35));
        model.lathe(GOLD, [0.0, 0.275, 0.0], &arc.clone().map(Into::into).collect::<Vec<_>>());
        for angle in ribs {
            let out = Vec2::from_angle(angle);
            let rib: Vec<_> = arc.clone().map(|at| [out.x * at.x, 0.275 + at.y, out.y * at.x]).collect();
            model.rod(Gold.of(0xffe48a), &rib, 0.011);
        }
        model.cylinder(WHITE, [0.0, 0.6, 0.0], 0.055, 0.09);
        model.ball(GOLD, [0.0, 0.69, 0.0], 0.058);
        model.finial(GOLD, [0.0, 0.74, 0.0]);
    });
}

fn gardens(model: &mut Model) {
    model.fountain([MIDDLE, 2.34], 0.3);
    for x in [0.52, 2.48] {
        let bed = [[0.3, 0.0], [0.3, 0.06], [0.26, 0.08], [0.22, 0.04]];
        model.lathe(Leaves.of(0x3c8a3c), [x, 0.0, 2.26], &bed);
        for angle in spaced([0.0, TAU * 6.0 / 7.0], 7) {
            let out = Vec2::from_angle(angle) * 0.16;
            model.flowers(0xf0304c, [x + out.x, 0.05, 2.26 + out.y], 0.065);
        }
        model.block(WHITE, about(x, 0.04), [0.0, 0.17], about(2.26, 0.04));
        model.lathe(GOLD, [x, 0.17, 2.26], &[[0.035, 0.0], [0.018, 0.06], [0.034, 0.11], [0.008, 0.14]]);
        model.ball(GOLD, [x, 0.33, 2.26], 0.022);
    }
    for (x, z) in [(0.94, 1.8), (2.06, 1.8), (1.0, 2.66), (2.0, 2.66)] {
        model.topiary([x, 0.0, z]);
    }
    for x in [0.18, 2.8] {
        model.cypress([x, 1.8], 0.52);
    }
    let fence = |model: &mut Model, x: Span| {
        model.block(WHITE, x, [0.0, 0.04], about(2.87, 0.022));
        model.palings(widened(x, -0.06), 2.87, 0.15);
    };
    fence(model, [0.14, 1.22]);
    fence(model, [1.78, 2.86]);
    model.left_and_right([MIDDLE; 2], |model| model.crosswise(|model| fence(model, [1.62, 2.86])));
    for at in [[0.14, 2.86], [1.22, 2.86], [1.78, 2.86], [2.86, 2.86]] {
        model.pier(MARBLE, WHITE, at, 0.2);
        model.ball(GOLD, [at[0], 0.255, at[1]], 0.038);
    }
}
