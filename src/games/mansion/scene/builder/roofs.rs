//! Roofs and what stands on them.

use glam::{Vec2, Vec3, vec3};

use super::finish::{Finish, IRON, PALE_STONE, Surface, TERRACOTTA, WHITE};
use super::{Model, Span, Window, about, widened};
use crate::shapes::solids::polygon;

/// How far the covering juts past the boards under it.
const DRIP_TILES: f32 = 0.009;

#[derive(Clone, Copy)]
pub struct Roof {
    pub cover: Finish,
    /// The finish of ridges and hips, where it differs from the cover.
    pub ridge: Option<Finish>,
    /// Fascias, bargeboards and cornices.
    pub trim: Finish,
    pub overhang: f32,
    pub thickness: f32,
}

impl Roof {
    /// A roof with white trim, in the most usual sizes.
    pub const fn new(cover: Finish) -> Self {
        Self { cover, ridge: None, trim: WHITE, overhang: 0.04, thickness: 0.04 }
    }

    fn capping(&self) -> Finish {
        self.ridge.unwrap_or(Surface::Plain.of(self.cover.colour).toned(1.12))
    }
}

impl Model {
    /// Walls with their gable to the front, under a roof that follows `section`: `(x, y)` from the left
    /// eave to the right one.
    pub fn hall(&mut self, wall: Finish, roof: Roof, section: &[[f32; 2]], floor: f32, z: Span) {
        let last = section.len() - 1;
        self.prism(wall, &[section, &[[section[last][0], floor], [section[0][0], floor]]].concat(), z);
        let (z, layer) = (widened(z, roof.overhang), Vec2::Y * roof.thickness);
        for (n, ends) in section.windows(2).enumerate() {
            let (left, right) = (Vec2::from(ends[0]), Vec2::from(ends[1]));
            let along = (right - left).normalize();
            // Slabs meet each other plumb, and are cut square at the eaves.
            let end = |at: Vec2, is_eave: bool, reach: f32, layer: Vec2| match is_eave {
                true => [at + along * reach, at + along * reach + layer.reject_from(along)],
                false => [at, at + layer],
            };
            let slab = |reach: f32, base: Vec2, layer: Vec2| {
                let ([a, d], [b, c]) =
                    (end(left, n == 0, -reach, layer), end(right, n + 1 == last, reach, layer));
                [a, b, c, d].map(|corner| (corner + base).into())
            };
            self.prism(roof.trim, &slab(roof.overhang * 1.2, -layer * 0.7, layer * 1.5), z);
            self.leave_open();
            let cover = slab(roof.overhang * 1.2 + DRIP_TILES, layer * 0.8, layer * 0.8);
            self.prism(roof.cover, &cover, widened(z, DRIP_TILES));
        }
        for &[x, y] in &section[1..last] {
            let ends = widened(z, DRIP_TILES * 1.5).map(|z| [x, y + roof.thickness * 1.5, z]);
            self.rod(roof.capping(), &ends, roof.thickness * 0.6);
        }
    }

    /// A hall with two even slopes. `y` is its floor and its eaves.
    pub fn gabled(&mut self, wall: Finish, roof: Roof, x: Span, y: Span, z: Span, rise: f32) {
        self.hall(wall, roof, &[[x[0], y[1]], [x[0].midpoint(x[1]), y[1] + rise], [x[1], y[1]]], y[0], z);
    }

    /// A cornice on walls that end at `y[0]`, and four slopes that draw in by `inset` as they rise to
    /// `y[1]`. They meet in a ridge or a point if they can, and else leave a flat top.
    pub fn hipped(&mut self, roof: Roof, x: Span, y: Span, z: Span, inset: f32) {
        let (x, z, eaves) = (widened(x, roof.overhang), widened(z, roof.overhang), y[0] + roof.thickness);
        self.block(roof.trim, widened(x, -0.025), [y[0] - roof.thickness * 0.7, y[0]], widened(z, -0.025));
        self.leave_open();
        self.block(roof.trim, x, [y[0], eaves], z);
        self.leave_open();
        let reach = (x[1] - x[0]).min(z[1] - z[0]) / 2.0;
        let ring = |inset: f32, y: f32| {
            let (x, z) = (widened(x, -inset), widened(z, -inset));
            [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(i, k)| vec3(x[i], y, z[k]))
        };
        let (low, high) = (ring(-0.002, eaves), ring(inset.min(reach - 0.001), y[1]));
        for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let normal = (low[next] - low[side]).cross(high[side] - low[side]).normalize();
            self.add(roof.cover, polygon(&[low[side], low[next], high[next], high[side]], normal));
            self.rod(roof.capping(), &[low[side].into(), high[side].into()], 0.013);
            if high[side].distance(high[next]) > 0.02 {
                self.rod(roof.capping(), &[high[side].into(), high[next].into()], 0.016);
            }
        }
        self.add(Surface::Plain.of(roof.cover.colour).toned(0.85), polygon(&high, Vec3::Y));
    }

    /// A small gabled window that stands out of a front slope, with its sill at `[x, y, z]`.
    pub fn dormer(&mut self, roof: Roof, window: Window, [x, y, z]: [f32; 3]) {
        let (half, eaves) = (window.size[0] / 2.0 + 0.03, y + window.size[1] + 0.02);
        // Seen from behind, it has to reach right into the roof.
        let depth = if self.is_whole { 0.29 } else { 0.22 };
        let small = Roof { ridge: None, overhang: 0.022, thickness: 0.018, ..roof };
        self.gabled(roof.trim, small, about(x, half), [y - 0.04, eaves], [z - depth, z], half * 0.8);
        self.window(window, x, y, z);
    }

    pub fn chimney(&mut self, finish: Finish, [x, z]: [f32; 2], y: Span, half: f32) {
        self.block(finish, about(x, half), y, about(z, half));
        self.block(PALE_STONE, about(x, half + 0.015), [y[1], y[1] + 0.03], about(z, half + 0.015));
        self.cylinder(TERRACOTTA, [x, y[1] + 0.03, z], half * 0.52, 0.06);
        self.cylinder(IRON, [x, y[1] + 0.09, z], half * 0.36, 0.002);
    }

    /// A round tower's conical roof, flared at the brim.
    pub fn spire(&mut self, roof: Roof, tip: Finish, [x, y, z]: [f32; 3], radius: f32, height: f32) {
        self.cylinder(roof.trim, [x, y - 0.035, z], radius + 0.02, 0.04);
        let profile = [[radius + 0.05, 0.0], [radius * 0.72, height * 0.27], [0.004, height]];
        self.lathe(roof.cover, [x, y, z], &profile);
        self.finial(tip, [x, y + height - 0.02, z]);
    }
}
