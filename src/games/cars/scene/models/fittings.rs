//! The solid parts and the seams that many cars share.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use super::builder::{CarBuilder, View};
use super::cabin::Cabin;
use super::livery::word;
use super::paints::{AMBER, BLACK, CHROME, HOLLOW, PLATE, SEAM, TAIL_LAMP};
use super::wheels::{Rim, add_wheel};
use crate::shapes::outline::{Point, rectangle, rounded};
use crate::shapes::solids::{bevelled_box, extrusion, lathe, loft, polygon, skin, tube};
use crate::shapes::{Mesh, Paint};

/// The front wheels are turned a little, as in a brochure.
const STEER_RADIANS: f32 = 0.1;
const SEAM_WIDTH: f32 = 0.014;

pub fn block(centre: [f32; 3], half: [f32; 3], bevel: f32) -> Mesh {
    bevelled_box(half.into(), bevel).moved(centre.into())
}

/// A block that is tipped forward about its own middle.
pub fn tipped(centre: [f32; 3], half: [f32; 3], bevel: f32, radians: f32) -> Mesh {
    bevelled_box(half.into(), bevel).transformed(Affine3A::from_rotation_x(radians)).moved(centre.into())
}

pub fn bar(path: &[[f32; 3]], radius: f32) -> Mesh {
    tube(path, radius, 5)
}

/// An upright plate at `x`, with an outline in `(z, y)`.
pub fn fin(outline: &[Point], x: f32, half_thickness: f32) -> Mesh {
    extrusion(outline, half_thickness, half_thickness * 0.6)
        .transformed(Affine3A::from_translation(Vec3::X * x) * Affine3A::from_rotation_y(-FRAC_PI_2))
}

impl CarBuilder {
    /// Four wheels, the lips of their arches and the dark chassis between them.
    pub fn running_gear(&mut self, rim: Rim, lip: Paint, lip_width: f32) {
        self.odd_running_gear([(rim, 0.0); 4], lip, lip_width);
    }

    /// Like `running_gear`, but each wheel has its own rim and metres of sag from a flat tyre. The near side
    /// comes first.
    pub fn odd_running_gear(&mut self, wheels: [(Rim, f32); 4], lip: Paint, lip_width: f32) {
        let body = self.body;
        for (n, (rim, flat)) in wheels.into_iter().enumerate() {
            let (end, side) = (n % 2, if n < 2 { 1.0 } else { -1.0 });
            let hub = vec3(side * (body.half_width + 0.025), body.wheel_radius - flat, body.axles[end]);
            add_wheel(&mut self.wheels, rim, body.wheel_radius, hub, STEER_RADIANS * end as f32);
        }
        for end in 0..2 {
            let row = |grown: f32, out: f32| -> Vec<Vec3> {
                let point = |at: &Vec2| vec3(body.wall_x(at.x, at.y) + out, at.y, at.x);
                body.arch(end, grown).iter().rev().map(point).collect()
            };
            let rows = [row(-0.008, 0.028), row(lip_width * 0.5, 0.03), row(lip_width, -0.025)];
            self.parts.add_pair(skin(&rows), lip);
            self.parts.add_pair(skin(&[row(-0.2, -0.45), row(-0.008, 0.028)]), HOLLOW);
        }
        let [rear, front] = body.axles;
        let half = [body.half_width - 0.3, 0.17, (front - rear) / 2.0 + body.wheel_radius];
        self.parts.add(block([0.0, body.sill + 0.14, rear.midpoint(front)], half, 0.0), HOLLOW);
    }

    /// A bar that wraps round the tail or the nose.
    pub fn bumper(&self, end: usize, y: f32, half_height: f32, reach: f32) -> Mesh {
        let section = [(-0.08, 1.0), (reach - 0.02, 1.0), (reach, 0.55), (reach, -0.6), (-0.08, -1.2)];
        let outlines = section.map(|(out, _)| self.body.end_outline(end, out));
        let ring = |n: usize, side: f32| -> Vec<Vec3> {
            let corner = |(outline, (_, up)): (&Vec<Vec2>, Point)| {
                vec3(outline[n].x * side, y + up * half_height, outline[n].y)
            };
            outlines.iter().zip(section).map(corner).collect()
        };
        let last = outlines[0].len() - 1;
        let rings = (0..=last).map(|n| ring(n, 1.0)).chain((0..last).rev().map(|n| ring(n, -1.0)));
        loft(&rings.collect::<Vec<_>>())
    }

    pub fn bumpers(&mut self, y: f32, half_height: f32, reach: f32, paint: Paint) {
        for end in 0..2 {
            self.parts.add(self.bumper(end, y, half_height, reach), paint);
        }
    }

    /// A thin blade under the nose, and skirts under the doors.
    pub fn splitter(&mut self, reach: f32, paint: Paint) {
        let body = self.body;
        self.parts.add(self.bumper(1, body.sill, 0.022, reach), paint);
        let [rear, front] = body.axles;
        let half = [0.1, 0.028, (front - rear) / 2.0 - body.arch_radius()];
        self.parts
            .add_pair(block([body.half_width - 0.09, body.sill, rear.midpoint(front)], half, 0.02), paint);
    }

    pub fn mirror(&self, cabin: &Cabin) -> Mesh {
        self.mirror_at(cabin.half_widths[0], cabin.feet[1] - 0.32)
    }

    pub fn mirror_at(&self, x: f32, z: f32) -> Mesh {
        let y = self.body.deck_height(x, z) + 0.1;
        let ring = |(out, size, rise): (f32, f32, f32)| -> Vec<Vec3> {
            let section = [(-0.04, -0.06), (0.04, -0.05), (0.07, 0.0), (0.03, 0.06), (-0.04, 0.065)];
            section
                .map(|(ahead, up)| vec3(x + out, y + rise + up * size, z + ahead * size - out * 0.2))
                .into()
        };
        let stalk = [(-0.05, 0.4, -0.07), (0.06, 0.45, -0.03)].map(ring);
        let housing = [(0.1, 1.0, 0.0), (0.23, 1.0, 0.01), (0.27, 0.6, 0.01)].map(ring);
        loft(&[&stalk[..], &housing].concat())
    }

    pub fn mirrors(&mut self, cabin: &Cabin, paint: Paint) {
        self.parts.add_pair(self.mirror(cabin), paint);
    }

    /// Seams at each of `edges`, from back to front, and a handle on each door between them.
    pub fn doors(&mut self, edges: &[f32], handle: Paint) {
        let body = self.body;
        let top = |z| body.deck_height(body.half_width, z);
        for &z in edges {
            self.seam(View::Side, &[(z, body.sill + 0.07), (z, top(z) + 0.1)]);
        }
        for &z in &edges[..edges.len() - 1] {
            let y = top(z + 0.2) - body.shoulder_radius - 0.07;
            self.panel(View::Side, [z + 0.1, y - 0.02, z + 0.29, y + 0.02], handle);
        }
    }

    pub fn seam(&mut self, view: View, path: &[Point]) {
        self.line(view, path, SEAM_WIDTH, SEAM);
    }

    pub fn number_plate(&mut self, end: usize, y: f32, reach: f32) {
        let z = self.body.ends[end] + reach * (end as f32 * 2.0 - 1.0);
        let place =
            Affine3A::from_translation(vec3(0.0, y, z)) * Affine3A::from_rotation_y(PI * (1 - end) as f32);
        self.parts.add(block([0.0; 3], [0.21, 0.062, 0.015], 0.0).transformed(place), PLATE);
        // Painted as a seam, so that a small car's mesh loses it.
        self.parts.add(word("MERGE", 0.068).moved(Vec3::Z * 0.02).transformed(place), SEAM);
    }

    /// The seam of a boot lid that opens down to `low`, and a badge on it.
    pub fn boot_lid(&mut self, half_width: f32, low: f32, badge_y: f32) {
        let top = self.body.deck_height(half_width, self.body.ends[0]) + 0.1;
        self.seam(
            View::Back,
            &[(0.0, low), (half_width - 0.05, low), (half_width, low + 0.06), (half_width, top)],
        );
        self.spot(View::Back, (0.0, badge_y), 0.04, CHROME);
    }

    /// A tail lamp in a dark surround. `edges` are those of its indicator and reversing lamp.
    pub fn tail_lamp(&mut self, outline: &[Point], [left, bottom, right, top]: [f32; 4]) {
        self.framed(View::Back, outline, BLACK, TAIL_LAMP);
        let middle = left.midpoint(right);
        self.panel(View::Back, [left, bottom, middle, top], PLATE);
        self.panel(View::Back, [middle, bottom, right, top], AMBER);
    }

    /// A pair of exhaust pipes, `x` to each side of the middle.
    pub fn exhausts(&mut self, x: f32, y: f32) {
        let place = Affine3A::from_translation(vec3(x, y, self.body.ends[0] - 0.04))
            * Affine3A::from_rotation_x(-FRAC_PI_2);
        self.parts.add_pair(lathe(&[(0.07, -0.25), (0.07, 0.0), (0.05, 0.0)], 8).transformed(place), CHROME);
        self.parts.add_pair(lathe(&[(0.052, -0.004), (0.0, -0.02)], 8).transformed(place), HOLLOW);
    }

    /// An aerofoil whose middle is at `(z, y)`, with its tips swept back, on two struts.
    pub fn wing(&mut self, (z, y): Point, half_span: f32, chord: f32, paint: Paint, struts: Paint) {
        let section = [(0.5, -0.03), (0.35, 0.02), (-0.1, 0.03), (-0.5, 0.09), (-0.5, 0.05), (0.1, -0.05)];
        let ring = |share: f32| -> Vec<Vec3> {
            let point = |&(along, up): &Point| {
                vec3(share * half_span, y + up, z + chord * (along - 0.2 * share * share))
            };
            section.iter().map(point).collect()
        };
        self.parts.add(loft(&[-1.0, -0.55, 0.0, 0.55, 1.0].map(ring)), paint);
        let (x, foot) = (half_span * 0.52, self.body.deck_height(0.0, z + 0.15) - 0.05);
        let strut = [(z + 0.08, foot), (z + 0.3, foot), (z + 0.06, y), (z - 0.1, y)];
        self.parts.add_pair(fin(&strut, x, 0.022), struts);
    }

    /// Opens the deck between two places along the car, and lines the hole down to `floor`.
    pub fn well(&mut self, half_width: f32, [back, front]: [f32; 2], floor: f32, lining: Paint, edge: Paint) {
        let outline = rounded(&rectangle([-half_width, back, half_width, front]), 0.14);
        self.shell = self.stencil(View::Top, &outline).cut(&self.shell);
        // The long sides need points between their corners, to follow the deck.
        let mut path: Vec<Vec2> = Vec::new();
        for (n, &from) in outline.iter().enumerate() {
            let to = outline[(n + 1) % outline.len()];
            let cuts = (from.distance(to) / 0.45).ceil();
            path.extend((0..cuts as u32).map(|cut| from.lerp(to, cut as f32 / cuts)));
        }
        path.push(path[0]);
        let rim: Vec<Vec3> =
            path.iter().map(|at| vec3(at.x, self.body.deck_height(at.x, at.y), at.y)).collect();
        let bottom: Vec<Vec3> = rim.iter().map(|at| at.with_y(floor)).collect();
        self.parts.add(tube(&rim, 0.032, 4), edge);
        let middle = vec2(0.0, back.midpoint(front));
        let inner: Vec<Vec3> =
            path.iter().map(|at| middle.lerp(*at, 0.6)).map(|at| vec3(at.x, floor, at.y)).collect();
        self.parts.add(polygon(&inner[1..], Vec3::Y), lining);
        self.parts.add(skin(&[inner, bottom.clone(), bottom, rim]), lining);
    }
}
