//! Level 12: old grey stone with steep gables, a round tower, ivy and a walled court.

use crate::games::mansion::scene::builder::finish::{Finish, GOLD, HEDGE, LAWN, LEAVES, Surface::*};
use crate::games::mansion::scene::builder::{Model, Roof, Window, about, spaced};

const STONE: Finish = Stone.of(0xbfb8ae);
const DRESSING: Finish = Plain.of(0xefe6d2);
const LEADING: Finish = Plain.of(0x54474a);
const ROOF: Roof = Roof {
    cover: Tiles.of(0x7f6aa0),
    ridge: Some(Plain.of(0xb7a8cf)),
    trim: DRESSING,
    overhang: 0.035,
    thickness: 0.045,
};
const LANCET: Window = Window { is_arched: true, frame: LEADING, ..Window::new(0.09, 0.19) };
const MULLIONED: Window = Window { panes: [4, 2], frame: LEADING, ..Window::new(0.24, 0.18) };

pub fn build(model: &mut Model) {
    model.on_plot(2.0, LAWN.toned(0.95), |model| {
        model.path(Paving.of(0xe0d2b4), about(1.0, 0.15), [1.0, 1.96]);
        model.cylinder(Plain.of(0xe0d2b4), [1.0, 0.0, 1.5], 0.28, 0.012);
        hall(model);
        wing(model);
        tower(model);
        court(model);
    });
}

fn hall(model: &mut Model) {
    model.crosswise(|model| {
        model.gabled(STONE, ROOF, [0.24, 0.92], [0.0, 0.86], [0.26, 1.68], 0.44);
        for y in [0.17, 0.56] {
            model.window(MULLIONED, 0.5, y, 1.68);
        }
        model.front_and_back([0.26, 1.68], |model| {
            model.window(Window { size: [0.08, 0.14], ..LANCET }, 0.58, 0.94, 1.68)
        });
        model.behind([0.26, 1.68], |model| {
            for y in [0.17, 0.56] {
                model.window(LANCET, 0.42, y, 1.68);
                model.window(MULLIONED, 0.9, y, 1.76);
            }
        });
    });
    model.behind([0.24, 0.92], |model| {
        for x in [0.56, 1.38] {
            [0.17, 0.56].into_iter().for_each(|y| model.window(MULLIONED, x, y, 0.92));
            model.dormer(ROOF, Window { size: [0.09, 0.12], ..LANCET }, [x, 0.99, 0.88]);
        }
        spaced(about(0.97, 0.07), 2).for_each(|x| model.window(LANCET, x, 0.56, 0.92));
        model.door(Boards.of(0x7a3f22), DRESSING, about(0.97, 0.085), [0.04, 0.36], 0.92, true);
        for x in [[0.4, 0.72], [1.22, 1.54]] {
            model.border(&[0xa98aff, 0xffffff], x, 1.0);
        }
        model.steps(DRESSING, about(0.97, 0.15), 0.045, [0.92, 1.05], 2);
        model.block(DRESSING, [0.25, 1.69], [0.47, 0.495], [0.6, 0.93]);
        model.left_and_right([0.26, 1.68], |model| model.quoins(DRESSING, [1.68, 0.92], [0.0, 0.84]));
    });
    for (x, z) in [(0.88, 0.5), (1.02, 0.5), (1.56, 0.36)] {
        model.chimney(Brick.of(0xb0664c), [x, z], [1.0, 1.46], 0.05);
    }
    model.dormer(ROOF, Window { size: [0.09, 0.12], ..LANCET }, [1.04, 0.99, 0.88]);
    for x in [0.9, 1.05, 1.2] {
        model.window(LANCET, x, 0.58, 0.92);
    }
    // A porch with battlements.
    model.block(STONE, [0.8, 1.22], [0.0, 0.44], [0.9, 1.1]);
    model.block(DRESSING, [0.79, 1.235], [0.44, 0.47], [0.9, 1.115]);
    for x in spaced([0.83, 1.19], 4) {
        model.block(DRESSING, about(x, 0.036), [0.47, 0.52], [1.06, 1.11]);
    }
    model.door(Boards.of(0x7a3f22), DRESSING, about(1.01, 0.095), [0.04, 0.36], 1.1, true);
    model.steps(DRESSING, about(1.01, 0.16), 0.045, [1.1, 1.22], 2);
}

fn wing(model: &mut Model) {
    model.gabled(STONE, ROOF, [0.18, 0.76], [0.0, 0.86], [0.6, 1.22], 0.41);
    model.block(DRESSING, [0.17, 0.77], [0.47, 0.495], [0.9, 1.23]);
    model.quoins(DRESSING, [0.76, 1.22], [0.0, 0.84]);
    model.block(DRESSING, about(0.47, 0.17), [0.0, 0.4], [1.22, 1.32]);
    model.block(DRESSING, about(0.47, 0.19), [0.4, 0.43], [1.22, 1.34]);
    model.window(Window { size: [0.26, 0.2], ..MULLIONED }, 0.47, 0.14, 1.32);
    model.window(MULLIONED, 0.47, 0.58, 1.22);
    model.window(Window { size: [0.08, 0.14], ..LANCET }, 0.47, 0.92, 1.22);
    model.finial(DRESSING, [0.47, 1.35, 1.24]);
    for (x, y, radius) in
        [(0.2, 0.08, 0.1), (0.22, 0.24, 0.085), (0.2, 0.39, 0.075), (0.24, 0.52, 0.06), (0.2, 0.62, 0.05)]
    {
        match model.is_whole {
            true => model.foliage(HEDGE, [x, y, 1.2], radius * 1.15),
            false => model.ball(HEDGE, [x, y, 1.21], radius),
        }
    }
}

fn tower(model: &mut Model) {
    let (x, z, radius) = (1.54, 0.98, 0.22);
    model.lathe(STONE, [x, 0.0, z], &[[radius + 0.02, 0.0], [radius, 0.12], [radius, 1.36]]);
    for y in [0.47, 0.92] {
        model.lathe(DRESSING, [x, y, z], &[[radius + 0.01, 0.0], [radius + 0.01, 0.02], [radius, 0.03]]);
    }
    let window = |model: &mut Model, middle: f32, face: f32| {
        for (y, height) in [(0.19, 0.19), (0.58, 0.19), (1.04, 0.17)] {
            model.window(Window { size: [0.08, height], ..LANCET }, middle, y, face + radius - 0.008);
        }
    };
    window(model, x, z);
    model.crosswise(|model| window(model, z, x));
    model.spire(Roof { cover: Tiles.of(0x62b5a0), ..ROOF }, GOLD, [x, 1.36, z], radius, 0.48);
    model.foliage(HEDGE, [1.69, 0.09, 1.13], 0.12);
}

fn court(model: &mut Model) {
    let wall = |model: &mut Model, x: [f32; 2]| {
        model.block(STONE, x, [0.0, 0.11], [1.82, 1.88]);
        model.block(DRESSING, x, [0.11, 0.128], [1.81, 1.89]);
    };
    model.tree(Leaves.of(0xe8902e), [0.28, 1.62], 0.5, 0.18);
    model.pond(DRESSING, [1.0, 1.5], 0.13);
    model.finial(DRESSING, [1.0, 0.04, 1.5]);
    model.bush(LEAVES, [1.56, 1.56], 0.12);
    model.crosswise(|model| wall(model, [0.2, 1.85]));
    wall(model, [0.14, 0.8]);
    wall(model, [1.2, 1.85]);
    for at in [[0.15, 1.85], [0.8, 1.85], [1.2, 1.85], [1.85, 1.85], [1.85, 0.17]] {
        model.pier(STONE, DRESSING, at, 0.19);
        model.ball(DRESSING, [at[0], 0.24, at[1]], 0.032);
    }
}
