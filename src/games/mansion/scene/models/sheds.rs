//! Levels 5 and 6: a lean-to with a tin roof, and a red barn on a stone footing.

use crate::games::mansion::scene::builder::finish::{Surface::*, *};
use crate::games::mansion::scene::builder::{Model, Roof, Span, Window, about, widened};

pub fn small(model: &mut Model) {
    const TIMBER: Finish = Timber.of(0xe2ac66);
    let roof = Roof { trim: TIMBER, thickness: 0.026, ..Roof::new(Tin.of(0xc4704c)) };
    model.on_plot(1.0, LAWN, |model| {
        model.hall(Boards.of(0x62a58f), roof, &[[0.24, 0.52], [0.68, 0.39]], 0.0, [0.24, 0.68]);
        for (x, top) in [(0.248, 0.51), (0.672, 0.39)] {
            model.front_and_back([0.24, 0.68], |model| {
                model.block(TIMBER, about(x, 0.016), [0.0, top], about(0.672, 0.016))
            });
        }
        model.block(Boards.of(0xe2ac66), [0.35, 0.56], [0.01, 0.35], [0.68, 0.695]);
        for (from, to) in [(0.07, 0.07), (0.07, 0.29), (0.29, 0.29)] {
            model.beam(TIMBER.toned(0.8), [0.36, from, 0.7], [0.55, to, 0.7], [0.012, 0.03]);
        }
        model.ball(IRON, [0.535, 0.18, 0.705], 0.013);
        model.left_and_right([0.24, 0.68], |model| {
            model.crosswise(|model| model.window(Window::new(0.14, 0.11), 0.48, 0.17, 0.68))
        });
        model.behind([0.24, 0.68], |model| {
            model.window(Window { flowers: Some(0xff7aa8), ..Window::new(0.16, 0.11) }, 0.46, 0.2, 0.68);
        });
        model.stepping_stones(&[[0.45, 0.82]]);
        barrel(model, [0.81, 0.27]);
        model.flowers(0xffd94a, [0.16, 0.04, 0.76], 0.06);
        model.beam(TIMBER, [0.62, 0.1, 0.75], [0.62, 0.33, 0.7], [0.014, 0.014]);
        model.beam(STEEL, [0.62, 0.0, 0.77], [0.62, 0.11, 0.748], [0.065, 0.01]);
    });
}

fn barrel(model: &mut Model, [x, z]: [f32; 2]) {
    model.lathe(Boards.of(0xb0733c), [x, 0.0, z], &[[0.06, 0.0], [0.076, 0.085], [0.064, 0.17]]);
    model.cylinder(IRON, [x, 0.155, z], 0.068, 0.016);
    model.cylinder(WATER, [x, 0.17, z], 0.054, 0.003);
}

pub fn sturdy(model: &mut Model) {
    let roof = Roof { thickness: 0.036, ..Roof::new(Slates.of(0x9fadc0)) };
    let (x, z) = ([0.17, 0.81], [0.17, 0.77]);
    model.on_plot(1.0, LAWN, |model| {
        let gambrel = [[0.17, 0.41], [0.3, 0.59], [0.49, 0.67], [0.68, 0.59], [0.81, 0.41]];
        model.hall(Boards.of(0xd2402f), roof, &gambrel, 0.0, z);
        for x in [0.18, 0.8] {
            model.front_and_back(z, |model| {
                model.block(WHITE, about(x, 0.02), [0.1, 0.41], about(0.76, 0.02))
            });
        }
        model.band(Stone.of(0xb3ada3), widened(x, 0.016), [0.0, 0.11], widened(z, 0.016));
        for leaf in [[0.31, 0.49], [0.49, 0.67]] {
            barn_door(model, leaf, [0.03, 0.37], 0.79);
        }
        model.block(IRON, [0.27, 0.71], [0.38, 0.397], [0.77, 0.81]);
        model.front_and_back(z, |model| {
            model.window(Window { is_arched: true, ..Window::new(0.1, 0.11) }, 0.49, 0.45, z[1])
        });
        model.crosswise(|model| {
            for middle in [0.33, 0.6] {
                model.front_and_back(x, |model| model.window(Window::new(0.11, 0.1), middle, 0.19, x[1]));
            }
        });
        model.behind(z, |model| barn_door(model, [0.39, 0.59], [0.01, 0.37], 0.79));
        model.steps(Paving.of(0xd2c8b4), [0.3, 0.68], 0.03, [0.78, 0.92], 1);
        model.block(WHITE, about(0.49, 0.05), [0.68, 0.79], about(0.44, 0.05));
        model.cone(Plain.of(0xd2402f), [0.49, 0.79, 0.44], 0.095, 0.09);
        model.ball(LEAVES, [0.15, 0.045, 0.85], 0.06);
    });
}

fn barn_door(model: &mut Model, x: Span, y: Span, z: f32) {
    model.block(WHITE, widened(x, -0.002), y, [z - 0.02, z + 0.012]);
    let (x, y) = (widened(x, -0.022), widened(y, -0.024));
    model.panel(Boards.of(0xb53224), x, y, z + 0.013);
    for (from, to, z) in [(0, 1, z + 0.014), (1, 0, z + 0.016)] {
        let ([a, b], [d, c]) = (about(x[from], 0.011), about(x[to], 0.011));
        model.sheet(WHITE, &[[a, y[0]], [b, y[0]], [c, y[1]], [d, y[1]]], z);
    }
}
