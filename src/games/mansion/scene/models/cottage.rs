//! Level 9: deep thatch over half-timbered walls, in a garden full of flowers.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};

use crate::games::mansion::scene::builder::finish::{Finish, LAWN, LEAVES, Surface::*, WHITE};
use crate::games::mansion::scene::builder::{Model, Span, Window, about, widened};
use crate::math::smoothstep;
use crate::shapes::solids::loft;

const PLASTER: Finish = Plain.of(0xfff1d6);
const OAK: Finish = Timber.of(0x6e4528);
const STRAW: Finish = Thatch.of(0xeec068);
const TEAL: Finish = Boards.of(0x2a9a9a);
const X: Span = [0.3, 1.46];
const Z: Span = [0.38, 1.1];
const DOOR_X: f32 = 0.88;
const EAVES: f32 = 0.58;
const THATCH_RISE: f32 = 0.58;

pub fn build(model: &mut Model) {
    model.on_plot(2.0, LAWN, |model| {
        walls(model);
        thatch(model);
        model.chimney(Brick.of(0xc0674a), [1.2, 0.7], [0.9, 1.3], 0.075);
        garden(model);
    });
}

fn walls(model: &mut Model) {
    let window =
        Window { shutters: Some(TEAL), flowers: Some(0xff5f8f), frame: OAK, ..Window::new(0.13, 0.15) };
    model.block(PLASTER, X, [0.0, EAVES + 0.05], Z);
    model.block(PLASTER, about(DOOR_X, 0.2), [EAVES, 0.8], [0.9, Z[1]]);
    model.band(Stone.of(0xb5a996), widened(X, 0.014), [0.0, 0.1], widened(Z, 0.014));
    let framing = |model: &mut Model, posts: &[f32], z: f32| {
        posts.iter().for_each(|&x| model.block(OAK, about(x, 0.02), [0.1, EAVES], [z - 0.03, z + 0.009]));
        model.block(OAK, [posts[0], posts[posts.len() - 1]], [0.44, 0.47], [z, z + 0.007]);
    };
    model.front_and_back(Z, |model| framing(model, &[X[0] + 0.012, 0.72, 1.04, X[1] - 0.012], Z[1]));
    model.crosswise(|model| {
        model.front_and_back(X, |model| {
            framing(model, &[Z[0] + 0.012, Z[1] - 0.012], X[1]);
            model.window(Window { size: [0.2, 0.15], panes: [3, 2], ..window }, 0.74, 0.21, X[1]);
        });
    });
    model.front_and_back(Z, |model| {
        for x in [0.51, 1.25] {
            model.window(window, x, 0.21, Z[1]);
        }
        model.door(TEAL, OAK, about(DOOR_X, 0.088), [0.04, 0.38], Z[1] + 0.01, true);
    });
    model.window(Window { is_arched: true, frame: OAK, ..Window::new(0.13, 0.13) }, DOOR_X, 0.52, Z[1]);
    model.front_and_back(Z, |model| {
        model.steps(Stone.of(0xd2c8b4), about(DOOR_X, 0.14), 0.04, [Z[1], 1.24], 1)
    });
}

/// A contour of the thatch, `rise` of the way up it. Over the door it lifts into an eyebrow.
fn contour(rise: f32, out: f32, scallop: f32) -> Vec<Vec3> {
    const POINTS: u32 = 56;
    let middle = vec2(X[0].midpoint(X[1]), Z[0].midpoint(Z[1]));
    let half = vec2(0.665, 0.44) - vec2(0.24, 0.42) * rise * (0.72 + 0.28 * rise.abs()) + out;
    let point = |n: u32| {
        let way = Vec2::from_angle(TAU * n as f32 / POINTS as f32);
        let at = middle + half * way / way.abs().powf(6.0).element_sum().powf(1.0 / 6.0);
        let brow = smoothstep(0.36, 0.06, (at.x - DOOR_X).abs()) * smoothstep(0.0, 0.5, way.y);
        let lift = 0.2 * brow * (1.0 - rise / 0.8).max(0.0) - scallop * (n % 4).abs_diff(2) as f32;
        vec3(at.x, EAVES + THATCH_RISE * rise + lift, at.y)
    };
    (0..POINTS).map(point).collect()
}

fn thatch(model: &mut Model) {
    // Laid in three coats, each with a rolled lower edge.
    for (from, to, tone) in [(0.0, 0.4, 0.95), (0.28, 0.66, 1.0), (0.55, 0.9, 1.04)] {
        let rings = [(from - 0.02, 0.0), (from + 0.07, 0.042), (to, -0.02)];
        model.add(STRAW.toned(tone), loft(&rings.map(|(rise, out)| contour(rise, out, 0.0))));
    }
    let ridge = [(0.84, 0.05, 0.026), (0.99, 0.045, 0.0), (1.05, 0.02, 0.0)];
    model.add(Thatch.of(0xc99446), loft(&ridge.map(|(rise, out, scallop)| contour(rise, out, scallop))));
}

fn garden(model: &mut Model) {
    model.tree(Leaves.of(0xffa9c6), [1.7, 0.3], 0.86, 0.24);
    model.stepping_stones(&[[0.88, 1.36], [0.96, 1.51], [0.92, 1.67], [0.88, 1.84]]);
    for (y, radius) in [(0.07, 0.09), (0.21, 0.075), (0.34, 0.065)] {
        model.flowers(0xf03a50, [1.48, y, 1.13], radius);
    }
    for (x, z, colour) in [(0.2, 1.26, 0xa98aff), (1.72, 0.82, 0xffd23a), (1.66, 1.62, 0xff7ab0)] {
        model.flowers(colour, [x, 0.07, z], 0.115);
    }
    model.block(Plain.of(0x6b4730), [0.24, 0.7], [0.0, 0.012], [1.46, 1.72]);
    model.border(&[0xffd23a, 0xff8a3a], [0.3, 0.64], 1.52);
    model.border(&[0xff5f8f, 0xffffff], [0.3, 0.64], 1.66);

    model.pond(Plain.of(0xb5a996), [1.3, 1.48], 0.16);
    model.picket_fence([0.14, 0.72], 1.88);
    model.picket_fence([1.06, 1.84], 1.88);
    model.crosswise(|model| model.picket_fence([0.62, 1.84], 1.88));
    for x in [0.755, 1.025] {
        model.block(WHITE, about(x, 0.018), [0.0, 0.19], about(1.88, 0.018));
        model.ball(WHITE, [x, 0.21, 1.88], 0.026);
    }
    model.ball(LEAVES, [1.6, 0.04, 0.56], 0.07);
}
