//! Level 8: blue siding, a garage, a car on the drive and a picket fence.

use glam::Quat;

use crate::games::mansion::scene::builder::finish::{Surface::*, *};
use crate::games::mansion::scene::builder::{Model, Roof, Span, Window, about, spaced};

const X: Span = [0.18, 1.5];
const Z: Span = [0.26, 1.02];
const SIDING: Finish = Siding.of(0x86bfe8);
const ROOF: Roof = Roof { overhang: 0.06, ..Roof::new(Slates.of(0xb5705a)) };
const CONCRETE: Finish = Paving.of(0xdad6cc);

pub fn build(model: &mut Model) {
    model.on_plot(2.0, LAWN, |model| {
        model.path(Plain.of(0xb4b2b0), [1.16, 1.74], [1.1, 1.96]);
        model.path(CONCRETE, [0.66, 0.86], [1.1, 1.96]);
        house(model);
        model.placed([0.04, 0.0, -0.09], Quat::IDENTITY, garage);
        model.placed([1.46, 0.01, 1.65], Quat::IDENTITY, car);
        model.border(&[0xff7aa8, 0xffffff], [0.24, 0.53], 1.12);
        model.tree(LEAVES, [0.24, 1.56], 0.56, 0.19);
        model.picket_fence([0.14, 0.6], 1.88);
        model.crosswise(|model| model.picket_fence([0.16, 1.2], 1.9));
        model.block(WHITE, about(0.96, 0.012), [0.0, 0.16], about(1.86, 0.012));
        model.rounded_block(Plain.of(0x2f5fc0), about(0.96, 0.035), [0.16, 0.225], about(1.86, 0.055), 0.018);
        model.block(Plain.of(0xe5392c), [0.995, 1.0], [0.2, 0.26], [1.84, 1.87]);
    });
}

fn house(model: &mut Model) {
    // From the side, the garage's roof would be seen to cut it.
    let attic_sill = if model.is_whole { 0.745 } else { 0.68 };
    let window = Window { shutters: Some(Plain.of(0x28507e)), ..Window::new(0.17, 0.19) };
    model.crosswise(|model| {
        model.gabled(SIDING, ROOF, Z, [0.0, 0.6], X, 0.34);
        model.behind(X, |model| {
            model.window(Window { size: [0.26, 0.19], panes: [3, 2], ..window }, 0.64, 0.24, X[1])
        });
        model.front_and_back(X, |model| model.window(Window::new(0.1, 0.1), 0.64, attic_sill, 1.5));
    });
    model.block(Brick.of(0xb9634a), [0.17, 1.12], [0.0, 0.1], [0.3, 1.03]);
    model.front_and_back(Z, |model| {
        model.block(WHITE, about(0.19, 0.018), [0.1, 0.6], about(1.01, 0.018));
        model.window(window, 0.42, 0.24, 1.02);
        model.door(Plain.of(0xf2b428), WHITE, about(0.76, 0.08), [0.06, 0.38], 1.03, false);
        model.steps(CONCRETE, about(0.76, 0.15), 0.06, [1.03, 1.26], 2);
        model.dormer(ROOF, Window { panes: [3, 2], ..Window::new(0.2, 0.12) }, [0.62, 0.72, 0.99]);
    });
    model.behind(Z, |model| {
        model.window(window, 1.18, 0.24, Z[1]);
        model.block(WHITE, about(1.49, 0.018), [0.0, 0.6], about(1.01, 0.018));
        model.block(Brick.of(0xb9634a), [1.1, 1.51], [0.0, 0.1], [0.7, 1.03]);
        model.block(Brick.of(0xb9634a), [0.17, 1.1], [0.0, 0.1], [0.98, 1.03]);
        model.border(&[0xffd23a, 0xffffff], [1.02, 1.4], 1.11);
    });
    model.chimney(Brick.of(0xb9634a), [0.36, 0.52], [0.7, 1.08], 0.065);
}

fn garage(model: &mut Model) {
    model.gabled(SIDING, ROOF, [1.06, 1.76], [0.0, 0.46], [0.6, 1.24], 0.25);
    for x in [1.07, 1.75] {
        model.front_and_back([0.6, 1.24], |model| {
            model.block(WHITE, about(x, 0.018), [0.0, 0.46], about(1.23, 0.018))
        });
    }
    model.block(WHITE.toned(0.78), [1.15, 1.67], [0.0, 0.38], [1.24, 1.25]);
    for y in spaced([0.05, 0.325], 4) {
        model.block(WHITE, [1.165, 1.655], about(y, 0.04), [1.25, 1.258]);
    }
    for x in spaced([1.24, 1.58], 4) {
        model.panel(Glass.of(0x4d7fae), about(x, 0.042), about(0.325, 0.022), 1.26);
    }
    model.block(WHITE, about(1.41, 0.07), [0.47, 0.57], [1.24, 1.26]);
    model.panel(Plain.of(0xf0702a), about(1.41, 0.03), [0.48, 0.53], 1.262);
    model.cylinder(Plain.of(0xf0702a), [1.41, 0.475, 1.3], 0.036, 0.008);
    model.lathe(WHITE, [1.41, 0.425, 1.3], &[[0.018, 0.0], [0.032, 0.05]]);
    model.crosswise(|model| model.window(Window::new(0.2, 0.13), 0.92, 0.21, 1.76));
}

fn car(model: &mut Model) {
    const PAINT: Finish = Plain.of(0xe8402f);
    model.rounded_block(PAINT, about(0.0, 0.125), [0.035, 0.135], about(0.0, 0.25), 0.032);
    model.crosswise(|model| {
        let cabin = [[-0.2, 0.13], [0.13, 0.13], [0.055, 0.215], [-0.15, 0.215]];
        model.prism(Glass.of(0x4d7fae), &cabin, about(0.0, 0.102));
        model.front_and_back([0.0; 2], |model| model.panel(PAINT, about(-0.04, 0.01), [0.13, 0.215], 0.104));
    });
    model.rounded_block(PAINT, about(0.0, 0.108), [0.208, 0.232], [-0.165, 0.065], 0.011);
    for z in [-0.15, 0.15] {
        model.left_and_right([0.0; 2], |model| {
            model.rod(IRON, &[[0.08, 0.05, z], [0.132, 0.05, z]], 0.052);
            model.rod(STEEL, &[[0.13, 0.05, z], [0.136, 0.05, z]], 0.028);
        });
    }
    for x in [-0.07, 0.07] {
        model.ball(LAMPLIGHT, [x, 0.095, 0.24], 0.02);
        model.close_up(|model| model.block(Lit.of(0xff8a24), about(x, 0.022), [0.08, 0.1], [-0.254, -0.24]));
    }
    model
        .front_and_back([0.0; 2], |model| model.block(STEEL, about(0.0, 0.11), [0.04, 0.062], [0.24, 0.262]));
}
