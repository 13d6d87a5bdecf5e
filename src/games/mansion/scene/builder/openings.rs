//! Windows, doors and steps, on a front wall at some `z`.

use std::f32::consts::PI;

use glam::Vec2;

use super::finish::{BARK, Finish, GOLD, IRON, LAMPLIGHT, Surface, WHITE};
use super::{Model, Span, about, spaced, widened};

const SILL: Finish = Surface::Plain.of(0xf6ecd6);
const CURTAIN: Finish = Surface::Lit.of(0xe89a48);
const FRAME_TILES: f32 = 0.017;
const HALF_BAR_TILES: f32 = 0.0045;

#[derive(Clone, Copy)]
pub struct Window {
    /// The width and height of the glass.
    pub size: [f32; 2],
    /// The number of panes across and up.
    pub panes: [u32; 2],
    pub frame: Finish,
    pub is_arched: bool,
    pub shutters: Option<Finish>,
    /// The colour of the flowers in its box.
    pub flowers: Option<u32>,
}

impl Window {
    pub const fn new(width: f32, height: f32) -> Self {
        let size = [width, height];
        Self { size, panes: [2, 2], frame: WHITE, is_arched: false, shutters: None, flowers: None }
    }
}

/// A rectangle, or one whose top is a half circle.
fn opening(x: Span, y: Span, is_arched: bool) -> Vec<[f32; 2]> {
    let radius = (x[1] - x[0]) / 2.0;
    let spring = Vec2::new(x[0] + radius, y[1] - radius);
    let mut outline = vec![[x[0], y[0]], [x[1], y[0]]];
    let arch = spaced([0.0, PI], 5 + (radius * 25.0) as u32).map(|a| spring + Vec2::from_angle(a) * radius);
    match is_arched {
        true => outline.extend(arch.map(|at| at.to_array())),
        false => outline.extend([[x[1], y[1]], [x[0], y[1]]]),
    }
    outline
}

impl Model {
    pub fn window(&mut self, window: Window, middle: f32, sill: f32, z: f32) {
        let Window { size: [width, height], panes: [across, up], frame, is_arched, .. } = window;
        let (x, y, face) = (about(middle, width / 2.0), [sill, sill + height], z + 0.01);
        let (outer_x, outer_y) = (widened(x, FRAME_TILES), widened(y, FRAME_TILES));
        self.sheet(frame, &opening(outer_x, outer_y, is_arched), face);
        self.sheet(LAMPLIGHT, &opening(x, y, is_arched), face + 0.001);
        for bar in spaced(x, across + 1).take(across as usize).skip(1) {
            self.panel(frame.toned(0.7), about(bar, HALF_BAR_TILES), y, face + 0.002);
        }
        for bar in spaced(y, up + 1).take(up as usize).skip(1) {
            self.panel(frame.toned(0.7), x, about(bar, HALF_BAR_TILES), face + 0.003);
        }
        self.close_up(|model| {
            model.casing(frame, x, y, z, is_arched);
            model.curtains(x, [y[0], y[1] - if is_arched { width / 2.0 } else { 0.0 }], face + 0.0015);
        });
        self.block(SILL, widened(outer_x, 0.008), [outer_y[0] - 0.006, sill - 0.004], [z, z + 0.034]);
        if let Some(shutter) = window.shutters {
            for x in [[outer_x[0] - width * 0.42, outer_x[0]], [outer_x[1], outer_x[1] + width * 0.42]] {
                self.panel(shutter, x, widened(y, 0.008), face - 0.001);
                self.close_up(|model| {
                    for y in spaced(widened(y, -0.01), 6) {
                        model.block(
                            shutter.toned(1.15),
                            widened(x, -0.006),
                            about(y, 0.008),
                            [z, face + 0.004],
                        );
                    }
                });
            }
        }
        if let Some(colour) = window.flowers {
            self.block(BARK, outer_x, [sill - 0.07, sill - 0.02], [z, z + 0.055]);
            for x in spaced(widened(x, -0.01), 3) {
                self.flowers(colour, [x, sill - 0.025, z + 0.04], 0.034);
            }
        }
    }

    /// A pair of curtains, tied back, on lit glass.
    pub fn curtains(&mut self, x: Span, y: Span, z: f32) {
        let (width, height) = ((x[1] - x[0]).min(y[1] - y[0]), y[1] - y[0]);
        for (edge, inward) in [(x[0], width), (x[1], -width)] {
            let drape = [[0.0, 0.0], [0.17, 0.0], [0.1, 0.35], [0.28, 0.62], [0.38, 1.0], [0.0, 1.0]];
            self.sheet(CURTAIN, &drape.map(|[out, up]| [edge + inward * out, y[0] + height * up]), z);
        }
    }

    /// A frame that stands out round some glass, and so casts a shadow.
    fn casing(&mut self, frame: Finish, x: Span, y: Span, z: f32, is_arched: bool) {
        let [inner, outer] =
            [0.0, FRAME_TILES].map(|by| opening(widened(x, by), [y[0] - by / 2.0, y[1] + by], is_arched));
        let up_and_over = outer[1..].iter().chain(&outer[..1]);
        let back_inside = inner[..1].iter().chain(inner[1..].iter().rev());
        self.prism(frame, &up_and_over.chain(back_inside).copied().collect::<Vec<_>>(), [z, z + 0.022]);
    }

    pub fn door(&mut self, leaf: Finish, frame: Finish, x: Span, y: Span, z: f32, is_arched: bool) {
        self.prism(frame, &opening(widened(x, 0.024), [y[0], y[1] + 0.024], is_arched), [z, z + 0.018]);
        self.sheet(leaf, &opening(x, y, is_arched), z + 0.02);
        let (middle, width, height) = (x[0].midpoint(x[1]), x[1] - x[0], y[1] - y[0]);
        let light = [y[0] + height * 0.66, y[0] + height * 0.88];
        self.sheet(LAMPLIGHT, &opening(about(middle, width * 0.22), light, is_arched), z + 0.022);
        self.close_up(|model| {
            for x in about(middle, width * 0.2) {
                let y = [y[0] + height * 0.1, y[0] + height * 0.38];
                model.block(leaf.toned(0.85), about(x, width * 0.14), y, [z, z + 0.024]);
            }
        });
        self.ball(GOLD, [x[1] - width * 0.2, y[0] + height * 0.44, z + 0.028], 0.012);
    }

    /// Steps down from `top` at `z[0]` to the ground at `z[1]`.
    pub fn steps(&mut self, finish: Finish, x: Span, top: f32, z: Span, count: u32) {
        for step in 0..count {
            let share = |steps: u32| steps as f32 / count as f32;
            let tread = [step, step + 1].map(|edge| z[0] + (z[1] - z[0]) * share(edge));
            self.block(finish, x, [0.0, top * share(count - step)], tread);
        }
    }

    pub fn lantern(&mut self, [x, y, z]: [f32; 3]) {
        self.block(LAMPLIGHT, about(x, 0.017), [y, y + 0.045], about(z, 0.017));
        self.cone(IRON, [x, y + 0.045, z], 0.034, 0.03);
    }
}
