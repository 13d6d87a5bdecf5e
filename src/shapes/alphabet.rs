//! The project's lettering: round-capped strokes, one unit tall and centred on the origin.

use glam::Vec2;

use super::strokes::Pen::{Arc, Line, Move};
use super::strokes::strokes;
use super::{Mesh, Vertex};

const ARC_STEP_DEGREES: f32 = 12.0;

pub struct Glyph {
    /// Runs of points with no sharp corner in them.
    runs: Vec<Vec<Vec2>>,
    pub width: f32,
}

impl Glyph {
    /// The glyph of a character, which is blank if the alphabet lacks it.
    pub fn new(character: char) -> Self {
        let mut runs: Vec<Vec<Vec2>> = Vec::new();
        let mut pen = Vec2::ZERO;
        for &stroke in strokes(character) {
            let points: Vec<Vec2> = match stroke {
                Move(x, y) => {
                    pen = Vec2::new(x, y);
                    continue;
                }
                Line(x, y) => vec![Vec2::new(x, y)],
                Arc(centre, radii, from, to) => {
                    let steps = ((to - from).abs() / ARC_STEP_DEGREES).ceil();
                    let degrees = (0..=steps as u32).map(|step| from + (to - from) * step as f32 / steps);
                    let (centre, radii) = (Vec2::from(centre), Vec2::from(radii));
                    degrees.map(|d| centre + radii * Vec2::from_angle(d.to_radians())).collect()
                }
            };
            match runs.last_mut().filter(|run| carries_on(run, pen, &points)) {
                Some(run) => run.extend(&points),
                None => runs.push([&[pen], &points[..]].concat()),
            }
            pen = points[points.len() - 1];
        }
        let (left, right) =
            (runs.iter().flatten()).fold((0f32, 0f32), |(l, r), at| (l.min(at.x), r.max(at.x)));
        let centre = Vec2::new((left + right) / 2.0, 5.0);
        runs.iter_mut().flatten().for_each(|at| *at = (*at - centre) / 10.0);
        Self { runs, width: (right - left) / 10.0 }
    }

    pub fn is_blank(&self) -> bool {
        self.runs.is_empty()
    }

    /// The strokes as a flat mesh that faces +z, `radius` to each side of their spines.
    pub fn flat_mesh(&self, radius: f32) -> Mesh {
        let mut mesh = Mesh::default();
        for ends in self.runs.iter().flat_map(|run| run.windows(2)) {
            let along = (ends[1] - ends[0]).normalize_or(Vec2::X);
            // A capsule, in slices from the tip of one cap to the tip of the other.
            mesh.add_patch(2, 6, |side, slice| {
                let turn = Vec2::from_angle([180f32, 135.0, 90.0, 90.0, 45.0, 0.0][slice].to_radians());
                let out = along.rotate(turn * Vec2::new(1.0, side as f32 * 2.0 - 1.0));
                Vertex::flat(ends[slice / 3] + out * radius, out)
            });
        }
        mesh
    }

    /// The distance to the nearest stroke's spine. Where strokes meet, they flow together over `blend`.
    pub fn distance(&self, at: Vec2, blend: f32) -> f32 {
        let to_segment = |ends: &[Vec2]| {
            let (along, from) = (ends[1] - ends[0], at - ends[0]);
            from.distance(along * (from.dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0))
        };
        let to_runs = self.runs.iter().map(|run| run.windows(2).map(to_segment).fold(f32::MAX, f32::min));
        to_runs.fold(1e3, |nearest, next| {
            // A quadratic smooth minimum.
            let overlap = (blend - (nearest - next).abs()).max(0.0) / blend.max(1e-6);
            nearest.min(next) - overlap * overlap * blend / 4.0
        })
    }
}

/// Whether `points`, drawn from `pen`, continue this run with no sharp corner.
fn carries_on(run: &[Vec2], pen: Vec2, points: &[Vec2]) -> bool {
    let [.., before, last] = run else { return false };
    let next = points.iter().find(|point| point.distance(pen) > 0.01);
    *last == pen && next.is_some_and(|next| (last - before).normalize().dot((next - pen).normalize()) > 0.8)
}

/// How much closer a pair stands because one leans into the other's space.
fn kerning(left: char, right: char) -> f32 {
    match (left, right) {
        ('L' | 'A', 'Y') => 0.22,
        ('L', 'A') => 0.04,
        (_, ' ') => -0.12,
        _ => 0.0,
    }
}

/// A name in capitals on two lines, the second of which may be empty. `None` if it is too long for that, or if
/// the alphabet lacks one of its characters.
pub fn title_lines(name: &str) -> Option<[String; 2]> {
    const MAX_LINE_CHARACTERS: usize = 9;
    let name = name.to_ascii_uppercase();
    let spaces = name.match_indices(' ').map(|(at, _)| at);
    let split = spaces.min_by_key(|&at| at.abs_diff(name.len() / 2)).unwrap_or(name.len());
    let lines = [&name[..split], name[split..].trim_start()];
    let can_write = name.chars().all(|each| each == ' ' || !strokes(each).is_empty());
    (can_write && lines.iter().all(|line| line.len() <= MAX_LINE_CHARACTERS)).then(|| lines.map(Into::into))
}

/// Each character of a word with the `x` of its middle, when strokes are `gap` apart and the word is
/// centred on 0.
pub fn lay_out(word: &str, gap: f32) -> Vec<(char, f32)> {
    let (mut right, mut previous) = (0.0, ' ');
    let places: Vec<(char, f32)> = (word.chars())
        .map(|character| {
            let width = Glyph::new(character).width;
            right += width + gap - kerning(std::mem::replace(&mut previous, character), character);
            (character, right - gap - width / 2.0)
        })
        .collect();
    places.into_iter().map(|(character, x)| (character, x - (right - gap) / 2.0)).collect()
}
