//! The roof, its pillars and the shapes of its windows. As with the body, only the half at +x is
//! built, and pairs of numbers are for the rear and then the front.

use glam::{Vec2, Vec3, Vec4, vec2, vec3, vec4};

use super::body::Body;
use crate::shapes::outline::rounded;
use crate::shapes::solids::skin;
use crate::shapes::{Mesh, Stencil};

const EDGE_RADIUS: f32 = 0.075;
/// The pillars start this far under the deck, so that no gap opens where it curves.
const FOOTING: f32 = 0.1;
/// Rows in over the roof, as shares of its half width.
const ROOF_ROWS: [f32; 4] = [1.0, 0.72, 0.38, 0.0];

#[derive(Clone, Copy)]
pub struct Cabin {
    /// Where the pillars meet the deck, along the car.
    pub feet: [f32; 2],
    /// `(z, y)` of the top corners of the side, before they are rounded.
    pub eaves: [(f32, f32); 2],
    /// The cabin's half width at the deck and at the roof.
    pub half_widths: [f32; 2],
    /// How far from each top corner its curve begins.
    pub rounding: f32,
    /// How far the roof and the screens bulge.
    pub dome: f32,
    /// The back edge of the side glass: its `z` at the bottom and at the top.
    pub glass_end: [f32; 2],
    /// The `z` of each pillar that divides the side glass.
    pub posts: &'static [f32],
}

/// What `interior.wgsl` needs to furnish a cabin. The furniture is not in the mesh.
#[derive(Clone, Copy, Default)]
pub struct Interior {
    /// Midway between the front head rests.
    pub head_rest: Vec3,
    /// The half width, and from the head rests: the window ledge's `y`, and the dashboard's and the back
    /// wall's `z`.
    pub tub: Vec4,
}

impl Cabin {
    pub fn interior(&self, body: &Body) -> Interior {
        /// A roof that reaches this far behind the front seats has a second row under it.
        const BACK_ROW_METRES: f32 = 0.65;
        let [(back, _), (brow, top)] = self.eaves;
        let head_rest = vec3(0.0, top - 0.1, brow - 0.36);
        let ledge = body.deck_height(self.half_widths[0], head_rest.z) + 0.02;
        let dashboard = (self.feet[1] - 0.25 - head_rest.z).min(0.78);
        let back_wall = if head_rest.z - back > BACK_ROW_METRES { -0.86 } else { -0.14 };
        Interior {
            head_rest,
            tub: vec4(self.half_widths[0] - 0.06, ledge - head_rest.y, dashboard, back_wall),
        }
    }

    fn corners(&self, body: &Body) -> [Vec2; 4] {
        let foot =
            |z| vec2(z, body.deck_height(self.half_widths[0], z).min(body.deck_height(0.0, z)) - FOOTING);
        [foot(self.feet[0]), self.eaves[0].into(), self.eaves[1].into(), foot(self.feet[1])]
    }

    /// `(z, y)` over the top of the side, from back to front.
    fn roofline(&self, body: &Body) -> Vec<Vec2> {
        let [rear, back, brow, front] = self.corners(body);
        let bulge = |from: Vec2, to: Vec2| from.midpoint(to) + (to - from).perp() * self.dome * 0.45;
        let [behind, over, ahead] = [bulge(rear, back), bulge(back, brow), bulge(brow, front)];
        let bend = |from: Vec2, corner: Vec2, to: Vec2| {
            let [start, end] = [from, to]
                .map(|far| corner.move_towards(far, self.rounding.min(corner.distance(far) * 0.75)));
            [0.0, 0.33, 0.67, 1.0].map(|t| start.lerp(corner, t).lerp(corner.lerp(end, t), t))
        };
        [&[rear, behind][..], &bend(behind, back, over), &[over], &bend(over, brow, ahead), &[ahead, front]]
            .concat()
    }

    fn half_width_at(&self, body: &Body, y: f32) -> f32 {
        let belt = body.deck_height(self.half_widths[0], self.feet[1]);
        let up = (y - belt) / (self.eaves[1].1 - belt);
        self.half_widths[0] + (self.half_widths[1] - self.half_widths[0]) * up * (0.7 + 0.3 * up)
    }

    pub fn half_shell(&self, body: &Body) -> Mesh {
        let line = self.roofline(body);
        let floor = line[0].y.min(line[line.len() - 1].y) - 0.02;
        let sections: Vec<Vec<Vec3>> = (0..line.len())
            .map(|n| {
                let (before, here, after) =
                    (line[n.saturating_sub(1)], line[n], line[(n + 1).min(line.len() - 1)]);
                let out = ((here - before).normalize_or_zero() + (after - here).normalize_or_zero())
                    .normalize()
                    .perp();
                let place = |x: f32, at: Vec2| vec3(x, at.y, at.x);
                let wall = [0.0, 0.55, 1.0].map(|share| {
                    let y = floor + (here.y - floor) * share;
                    place(self.half_width_at(body, y), here.with_y(y))
                });
                let edge_x = wall[2].x;
                let edge = place(edge_x - EDGE_RADIUS * 0.45, here + out * EDGE_RADIUS * 0.62);
                let roof = ROOF_ROWS.map(|share| {
                    // The screens wrap round more than the roof does.
                    let bulge = out * vec2(3.2, 1.0) * self.dome * (1.0 - share * share);
                    place((edge_x - EDGE_RADIUS * 1.3) * share, here + out * EDGE_RADIUS * 0.9 + bulge)
                });
                [&wall[..], &[edge], &roof].concat()
            })
            .collect();
        let mut mesh = skin(&sections);
        for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.position.x == 0.0) {
            vertex.normal = vertex.normal.with_x(0.0).normalize();
        }
        mesh
    }

    pub fn side_glass(&self, body: &Body) -> Stencil {
        let from_side = |outline: &[Vec2]| Stencil::new(outline, Vec3::ZERO, [Vec3::Z, Vec3::Y], Vec3::X);
        let ledge = |z| vec2(z, body.deck_height(self.half_widths[0], z) + 0.045);
        let (top, front) = (self.eaves[1].1, self.feet[1]);
        let ([low_end, high_end], above) = (self.glass_end, top + 0.3);
        let opening = [ledge(low_end), ledge(front), vec2(front, above), vec2(high_end, above)];
        from_side(&self.roofline(body)).grown(-0.025).within(&from_side(&rounded(&opening, 0.09)))
    }

    /// A stencil on the rear window or the windscreen, from an outline of `(x, share of the way up)`.
    pub fn on_screen(&self, body: &Body, end: usize, outline: &[Vec2]) -> Stencil {
        let corners = self.corners(body).map(|corner| vec3(0.0, corner.y, corner.x));
        let (foot, eave) = (corners[end * 3], corners[end + 1]);
        let (up, length) = (eave - foot).normalize_and_length();
        let out = up.cross(Vec3::X) * (1.0 - 2.0 * end as f32);
        let outline: Vec<Vec2> = outline.iter().map(|point| point * vec2(1.0, length)).collect();
        Stencil::new(&outline, foot, [Vec3::X, up], out).beyond(out, out.dot(foot) - 0.12)
    }

    pub fn screen(&self, body: &Body, end: usize) -> Stencil {
        let [bottom, top] = self.half_widths.map(|half_width| half_width - EDGE_RADIUS * 1.15);
        let (low, high) = [(0.3, 0.88), (-0.2, 0.9)][end];
        let at = |share: f32| bottom + (top - bottom) * (share - 0.1);
        let outline = [(-0.5, low), (at(low), low), (at(high), high), (-0.5, high)].map(Vec2::from);
        self.on_screen(body, end, &rounded(&outline, 0.08))
    }
}
