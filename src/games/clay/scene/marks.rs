//! The marks of hands and tools, baked into one repeating texture of slopes.

use std::f32::consts::TAU;

use glam::{FloatExt, IVec2, UVec2, Vec2, Vec4};

use crate::math::smoothstep;
use crate::random::Random;
use crate::render::Scene;

const SIDE: i32 = 512;

/// A height map that wraps at its edges. Everything is measured in texels.
struct HeightMap {
    heights: Vec<f32>,
    random: Random,
}

impl HeightMap {
    fn new(seed: u64) -> Self {
        Self { heights: vec![0.0; (SIDE * SIDE) as usize], random: Random::new(seed) }
    }

    fn index(at: IVec2) -> usize {
        ((at.y & (SIDE - 1)) * SIDE + (at.x & (SIDE - 1))) as usize
    }

    /// Adds value noise with bumps this wide, whose steepest slope is about `slope`.
    fn roughen(&mut self, bump: usize, slope: f32) {
        let knots = SIDE as usize / bump;
        let values: Vec<f32> =
            (0..knots * knots).map(|_| self.random.spread(slope * bump as f32 / 2.0)).collect();
        let eased: Vec<f32> = (0..bump).map(|step| smoothstep(0.0, bump as f32, step as f32)).collect();
        for (y, row) in self.heights.chunks_mut(SIDE as usize).enumerate() {
            let [above, below] = [0, 1].map(|down| &values[(y / bump + down) % knots * knots..]);
            let down = eased[y % bump];
            for (left, run) in row.chunks_mut(bump).enumerate() {
                let right = (left + 1) % knots;
                for (height, &across) in run.iter_mut().zip(&eased) {
                    let between = |knots: &[f32]| knots[left].lerp(knots[right], across);
                    *height += between(above).lerp(between(below), down);
                }
            }
        }
    }

    /// Presses `count` marks in at random places and angles. `shape` takes a point within `reach` of
    /// the mark's middle, and a number in `0..1` that differs between marks.
    fn stamp(&mut self, count: u32, reach: i32, shape: impl Fn(Vec2, f32) -> f32) {
        for _ in 0..count {
            let centre =
                UVec2::new(self.random.below(SIDE as u32), self.random.below(SIDE as u32)).as_ivec2();
            let (turn, variety) =
                (Vec2::from_angle(self.random.between(0.0, TAU)), self.random.between(0.0, 1.0));
            for offset in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y))) {
                if offset.length_squared() <= reach * reach {
                    self.heights[Self::index(centre + offset)] +=
                        shape(turn.rotate(offset.as_vec2()), variety);
                }
            }
        }
    }

    fn slope(&self, at: IVec2) -> Vec2 {
        let along = |axis: IVec2| self.heights[Self::index(at + axis)] - self.heights[Self::index(at - axis)];
        Vec2::new(along(IVec2::X), along(IVec2::Y)) / 2.0
    }
}

/// Part of a fingerprint: wavering oval ridges in a shallow dent, fading out on one side.
fn fingerprint(at: Vec2, variety: f32) -> f32 {
    let waver = libm::sinf(at.x * 0.11 + variety * 9.0) * libm::sinf(at.y * 0.09 + variety * 5.0);
    let ring = ((at - Vec2::new(0.0, 16.0)) * Vec2::new(1.0, 0.72)).length() + 2.0 * waver;
    let pressed = smoothstep(52.0, 20.0, (at * Vec2::new(1.2, 1.0)).length())
        * smoothstep(-0.9, 0.5, waver + at.x * 0.025);
    pressed * (0.42 * libm::sinf(ring * TAU / 8.0) - 0.9)
}

/// A nail's crescent, with a ridge pushed up beside it.
fn pinch(at: Vec2, variety: f32) -> f32 {
    let from_arc = at.y - at.x * at.x * 0.03;
    let along = smoothstep(9.0 + 11.0 * variety, 0.0, at.x.abs());
    along * (0.8 * smoothstep(6.0, 0.0, (from_arc - 5.0).abs()) - 1.5 * smoothstep(3.5, 0.0, from_arc.abs()))
}

/// The stroke of a modelling tool: a long, shallow, slightly bowed scrape with fine lines in it.
fn scrape(at: Vec2, variety: f32) -> f32 {
    let across = at.y + at.x * at.x * (variety - 0.5) * 0.005;
    let groove = smoothstep(9.0 + 8.0 * variety, 5.0, across.abs()) * smoothstep(88.0, 10.0, at.x.abs());
    groove * (0.1 * libm::sinf(across * 1.5 + variety * 20.0) - 1.0)
}

fn handled() -> HeightMap {
    let mut handled = HeightMap::new(1);
    for (bump, slope) in [(2, 0.2), (4, 0.1), (16, 0.1), (64, 0.16)] {
        handled.roughen(bump, slope);
    }
    handled.stamp(14, 54, fingerprint);
    handled.stamp(22, 22, pinch);
    handled.stamp(70, 4, |at, variety| -0.8 * smoothstep(1.5 + 2.0 * variety, 0.0, at.length()));
    handled
}

fn tooled() -> HeightMap {
    let mut tooled = HeightMap::new(2);
    for (bump, slope) in [(2, 0.07), (32, 0.08), (128, 0.12)] {
        tooled.roughen(bump, slope);
    }
    tooled.stamp(26, 90, scrape);
    tooled
}

/// Adds the texture that `clay.wgsl` reads as `marks`.
pub fn add_to(scene: &mut Scene) {
    let (handled, tooled) = (scene.defer(handled), scene.defer(tooled));
    scene.bake_texture(UVec2::splat(SIDE as u32), move |at| {
        Vec4::from((handled.slope(at.as_ivec2()), tooled.slope(at.as_ivec2()))) / 2.0 + 0.5
    });
}
