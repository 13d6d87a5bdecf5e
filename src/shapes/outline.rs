//! Flat outlines, as lists of points: rectangles, circles, strokes and rounded corners.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

pub type Point = (f32, f32);

pub fn points(list: &[impl Into<Vec2> + Copy]) -> Vec<Vec2> {
    list.iter().map(|&point| point.into()).collect()
}

/// Rounds an outline. Each corner becomes a short curve that starts `reach` before it.
pub fn rounded(outline: &[Vec2], reach: f32) -> Vec<Vec2> {
    let count = outline.len();
    let bend = |n: usize| {
        let corner = outline[n];
        let [start, end] = [outline[(n + count - 1) % count], outline[(n + 1) % count]]
            .map(|far| corner.move_towards(far, reach.min(corner.distance(far) * 0.45)));
        [start, corner.midpoint(start.midpoint(end)), end]
    };
    (0..count).flat_map(bend).collect()
}

pub fn rectangle([left, bottom, right, top]: [f32; 4]) -> [Vec2; 4] {
    [vec2(left, bottom), vec2(right, bottom), vec2(right, top), vec2(left, top)]
}

pub fn circle(centre: Point, radius: f32) -> [Vec2; 10] {
    std::array::from_fn(|n| Vec2::from(centre) + Vec2::from_angle(TAU * n as f32 / 10.0) * radius)
}

/// A star with five points, one of them up.
pub fn star(radius: f32) -> [Vec2; 10] {
    std::array::from_fn(|n| Vec2::from_angle(TAU * (0.25 + n as f32 / 10.0)) * radius * [1.0, 0.45][n % 2])
}

/// One rectangle for each leg of a path.
pub fn stroke(path: &[Point], width: f32) -> impl Iterator<Item = [Vec2; 4]> {
    path.windows(2).map(move |ends| {
        let (from, to) = (Vec2::from(ends[0]), Vec2::from(ends[1]));
        let along = (to - from).normalize() * width / 2.0;
        let (from, to, across) = (from - along * 0.5, to + along * 0.5, along.perp());
        [from - across, to - across, to + across, from + across]
    })
}
