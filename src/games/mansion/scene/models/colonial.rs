//! Level 10: two even storeys of red brick, with shutters, dormers and a white portico.

use crate::games::mansion::scene::builder::finish::{Surface::*, *};
use crate::games::mansion::scene::builder::{Model, Roof, Span, Window, about, spaced, widened};

const BRICK: Finish = Brick.of(0xcb5f44);
const ROOF: Roof = Roof { overhang: 0.05, ..Roof::new(Slates.of(0x5d6775)) };
const SASH: Window = Window { panes: [2, 3], shutters: Some(Plain.of(0x24423a)), ..Window::new(0.105, 0.19) };
const X: Span = [0.22, 1.66];
const Z: Span = [0.34, 1.1];
const MIDDLE: f32 = 0.94;
const EAVES: f32 = 0.9;

pub fn build(model: &mut Model) {
    model.on_plot(2.0, LAWN, |model| {
        model.path(Paving.of(0xd99a78), about(MIDDLE, 0.14), [1.3, 1.96]);
        house(model);
        portico(model);
        for x in [[0.14, 0.7], [1.18, 1.88]] {
            model.hedge(x, [1.76, 1.88], 0.12);
        }
        model.hedge([1.77, 1.88], [0.9, 1.78], 0.12);
        for x in [[0.28, 0.6], [1.28, 1.6]] {
            model.front_and_back(Z, |model| model.border(&[0xffffff, 0x8fa8ff], x, 1.2));
        }
        for x in [0.74, 1.14] {
            model.lamp_post([x, 1.82]);
        }
        model.bush(LEAVES, [1.8, 0.5], 0.12);
        model.flag(&[0xd8302c, 0xffffff, 0xd8302c, 0xffffff, 0xd8302c], [0.2, 0.0, 1.58], 0.72);
    });
}

fn house(model: &mut Model) {
    model.crosswise(|model| {
        model.gabled(BRICK, ROOF, Z, [0.0, EAVES], X, 0.36);
        model.front_and_back(X, |model| {
            for (z, y) in [(0.53, 0.17), (0.91, 0.17), (0.53, 0.58), (0.91, 0.58)] {
                model.window(SASH, z, y, X[1]);
            }
            model.window(Window { is_arched: true, ..Window::new(0.1, 0.12) }, 0.72, 0.97, X[1]);
        });
    });
    model.band(PALE_STONE, widened(X, 0.012), [0.0, 0.08], widened(Z, 0.012));
    model.band(WHITE, widened(X, 0.008), [0.46, 0.485], widened(Z, 0.008));
    model.front_and_back(Z, |model| {
        for x in widened(X, -0.01) {
            model.block(WHITE, about(x, 0.02), [0.08, EAVES], about(Z[1] - 0.01, 0.02));
        }
        for x in [0.39, 0.62, 1.26, 1.49] {
            model.window(SASH, x, 0.17, Z[1]);
            model.window(SASH, x, 0.58, Z[1]);
        }
        for x in [0.48, 1.4] {
            model.dormer(ROOF, Window::new(0.095, 0.11), [x, 1.02, 1.06]);
        }
    });
    for x in [0.33, 1.55] {
        model.chimney(BRICK, [x, 0.72], [1.15, 1.46], 0.07);
    }
}

fn portico(model: &mut Model) {
    let x = about(MIDDLE, 0.23);
    model.front_and_back(Z, |model| {
        model.door(IRON, WHITE, about(MIDDLE, 0.075), [0.08, 0.41], Z[1], true);
        model.window(Window { shutters: None, is_arched: true, ..SASH }, MIDDLE, 0.55, Z[1]);
    });
    model.behind(Z, |model| model.steps(PALE_STONE, about(MIDDLE, 0.16), 0.08, [Z[1], 1.3], 3));
    model.block(PALE_STONE, widened(x, 0.02), [0.0, 0.08], [Z[1], 1.38]);
    model.steps(PALE_STONE, about(MIDDLE, 0.18), 0.055, [1.38, 1.5], 2);
    for x in spaced(widened(x, -0.035), 2) {
        model.column([x, 1.32], [0.08, 0.84], 0.036, WHITE);
    }
    let pediment = Roof { overhang: 0.03, thickness: 0.03, ..ROOF };
    model.gabled(WHITE, pediment, x, [0.84, 0.92], [0.85, 1.36], 0.15);
    model.rod(Lit.of(0xffcf70), &[[MIDDLE, 0.96, 1.36], [MIDDLE, 0.96, 1.365]], 0.036);
}
