//! The shell of a car below its windows. The nose points along +z, lengths are metres, and only the
//! half at +x is built. Pairs of numbers are for the rear and then the front.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, Vec3, vec2, vec3};

use crate::math::smoothstep;
use crate::shapes::solids::skin;
use crate::shapes::{Mesh, Vertex, superellipse};

const ARCH_GAP: f32 = 0.055;
const ARCH_SEGMENTS: usize = 10;
const CORNER_SEGMENTS: usize = 7;
const DOOR_SEGMENTS: usize = 4;
/// Rows up the wall as shares of its height, round the shoulder, and in over the deck to the spine.
const WALL_ROWS: [f32; 5] = [0.0, 0.25, 0.52, 0.78, 1.0];
const SHOULDER_DEGREES: [f32; 2] = [45.0, 90.0];
const DECK_ROWS: [f32; 4] = [0.84, 0.62, 0.36, 0.0];
/// The wall is widest this far up, and leans in above and below.
const WIDEST_SHARE: f32 = 0.55;
const TUCK_UNDER: f32 = 0.05;
const HAUNCH_REACH: f32 = 1.15;

#[derive(Clone, Copy)]
pub struct Body {
    pub ends: [f32; 2],
    pub axles: [f32; 2],
    pub half_width: f32,
    pub wheel_radius: f32,
    pub sill: f32,
    /// `(z, y)` along the middle of the boot and the bonnet, from tail to nose.
    pub deck: &'static [(f32, f32)],
    /// How far the deck falls from its middle to its edges.
    pub crown: f32,
    /// How far the wings rise over each axle.
    pub haunches: [f32; 2],
    pub shoulder_radius: f32,
    /// How far the wall leans in at its top.
    pub tumblehome: f32,
    /// Superellipse powers of the ends, seen from above: 2 is an oval, and higher is squarer.
    pub squareness: [f32; 2],
    /// How far the doors are drawn in between the wheels.
    pub waist: f32,
}

/// One upright slice of the shell.
#[derive(Clone, Copy)]
struct Slice {
    /// Where the slice meets the car's centre line.
    spine_z: f32,
    /// The direction out from there, in shares of the half width and of the overhang.
    way: Vec2,
    overhang: f32,
    /// The height of the wheel arch here. The shell below it is cut away.
    arch_y: f32,
}

fn hump(reach: f32, offset: f32) -> f32 {
    smoothstep(reach, 0.0, offset.abs())
}

impl Body {
    pub fn arch_radius(&self) -> f32 {
        self.wheel_radius + ARCH_GAP
    }

    /// The height of the centre line, from a Catmull-Rom spline through `deck`.
    fn spine_height(&self, z: f32) -> f32 {
        let last = self.deck.len() - 1;
        let n = self.deck[1..last].iter().take_while(|point| point.0 < z).count();
        let [before, from, to, after] =
            [n.saturating_sub(1), n, n + 1, (n + 2).min(last)].map(|n| Vec2::from(self.deck[n]));
        let (span, rise) = (to.x - from.x, to.y - from.y);
        let [leaving, arriving] = [to - before, after - from].map(|way| way.y / way.x * span - rise);
        let t = (z - from.x) / span;
        from.y + rise * t + t * (1.0 - t) * (leaving * (1.0 - t) - arriving * t)
    }

    pub fn deck_height(&self, x: f32, z: f32) -> f32 {
        let out = x.abs() / self.half_width;
        let haunch = |end: usize| self.haunches[end] * hump(HAUNCH_REACH, z - self.axles[end]);
        self.spine_height(z) - self.crown * out * out + (haunch(0) + haunch(1)) * smoothstep(0.2, 0.78, out)
    }

    fn wall_inset(&self, z: f32, share: f32) -> f32 {
        let below = (1.0 - share / WIDEST_SHARE).max(0.0);
        let above = ((share - WIDEST_SHARE) / (1.0 - WIDEST_SHARE)).max(0.0);
        let [rear, front] = self.axles;
        let doors = hump((front - rear) * 0.42, z - rear.midpoint(front));
        let scallop = self.waist * doors * (0.55 + 0.75 * hump(0.45, share - 0.33));
        TUCK_UNDER * below * below + self.tumblehome * above * above + scallop
    }

    /// How far out the wall is, between the ends.
    pub fn wall_x(&self, z: f32, y: f32) -> f32 {
        let top = self.deck_height(self.half_width, z) - self.shoulder_radius;
        self.half_width - self.wall_inset(z, ((y - self.sill) / (top - self.sill)).clamp(0.0, 1.0))
    }

    /// `(z, y)` round a wheel arch from back to front, `grown` beyond its edge.
    pub fn arch(&self, end: usize, grown: f32) -> [Vec2; ARCH_SEGMENTS + 1] {
        std::array::from_fn(|n| {
            let out = Vec2::from_angle(PI * (1.0 - n as f32 / ARCH_SEGMENTS as f32));
            let point = vec2(self.axles[end], self.wheel_radius) + out * (self.arch_radius() + grown);
            if n % ARCH_SEGMENTS == 0 { point.with_y(self.sill) } else { point }
        })
    }

    /// The slices from the end of a wheel arch round to the middle of the tail or the nose.
    fn corner(&self, end: usize) -> impl DoubleEndedIterator<Item = Slice> {
        let sign = end as f32 * 2.0 - 1.0;
        let spine_z = self.axles[end] + sign * self.arch_radius();
        (0..=CORNER_SEGMENTS).map(move |n| {
            let (way, _) = superellipse(FRAC_PI_2 * n as f32 / CORNER_SEGMENTS as f32, self.squareness[end]);
            let overhang = (self.ends[end] - spine_z).abs();
            Slice { spine_z, way: way * vec2(1.0, sign), overhang, arch_y: 0.0 }
        })
    }

    /// `(x, z)` round the tail or the nose, from a wheel arch to the middle, `grown` beyond the wall.
    pub fn end_outline(&self, end: usize, grown: f32) -> Vec<Vec2> {
        self.corner(end).map(|slice| self.plan(slice, -grown)).collect()
    }

    fn slices(&self) -> Vec<Slice> {
        let beside = |at: Vec2| Slice { spine_z: at.x, way: Vec2::X, overhang: 0.0, arch_y: at.y };
        let [rear, front] = [0, 1].map(|end| self.arch(end, 0.0));
        let doors =
            (1..DOOR_SEGMENTS).map(|n| rear[ARCH_SEGMENTS].lerp(front[0], n as f32 / DOOR_SEGMENTS as f32));
        let flank = rear.into_iter().chain(doors).chain(front).map(beside);
        self.corner(0).rev().take(CORNER_SEGMENTS).chain(flank).chain(self.corner(1).skip(1)).collect()
    }

    fn plan(&self, slice: Slice, inset: f32) -> Vec2 {
        Vec2::Y * slice.spine_z + slice.way * (vec2(self.half_width, slice.overhang) - inset)
    }

    fn section(&self, slice: Slice) -> Vec<Vec3> {
        let on_deck = |plan: Vec2, drop: f32| vec3(plan.x, self.deck_height(plan.x, plan.y) - drop, plan.y);
        let (radius, top_inset) = (self.shoulder_radius, self.wall_inset(slice.spine_z, 1.0));
        let top = on_deck(self.plan(slice, top_inset), radius).y;
        let wall = WALL_ROWS.map(|share| {
            let plan = self.plan(slice, self.wall_inset(slice.spine_z, share));
            vec3(plan.x, self.sill + (top - self.sill) * share, plan.y)
        });
        let shoulder = SHOULDER_DEGREES.map(|degrees| {
            let short = (1.0 - Vec2::from_angle(degrees.to_radians())) * radius;
            on_deck(self.plan(slice, top_inset + short.x), short.y)
        });
        let edge = self.plan(slice, top_inset + radius);
        let deck = DECK_ROWS.map(|share| on_deck((Vec2::Y * slice.spine_z).lerp(edge, share), 0.0));
        [&wall[..], &shoulder, &deck].concat()
    }

    fn deck_normal(&self, at: Vec3) -> Vec3 {
        const STEP: f32 = 0.04;
        let fall = |x, z| self.deck_height(at.x - x, at.z - z) - self.deck_height(at.x + x, at.z + z);
        vec3(fall(STEP, 0.0), 2.0 * STEP, fall(0.0, STEP)).normalize()
    }

    /// Builds the half at +x. Normals are found before the arches are cut out, so reflections run past them.
    pub fn half_shell(&self) -> Mesh {
        let slices = self.slices();
        let sections: Vec<_> = slices.iter().map(|&slice| self.section(slice)).collect();
        let rows = sections[0].len();
        let mut whole = skin(&sections).vertices;
        for (index, vertex) in whole.iter_mut().enumerate() {
            if index % rows >= rows - DECK_ROWS.len() - 1 {
                vertex.normal = self.deck_normal(vertex.position);
            } else if vertex.position.x == 0.0 {
                vertex.normal = vertex.normal.with_x(0.0).normalize();
            }
        }
        Mesh::patch(rows, slices.len(), |row, n| {
            let (section, arch_y): (&[Vertex], f32) = (&whole[n * rows..][..rows], slices[n].arch_y);
            match section.iter().position(|vertex| vertex.position.y >= arch_y) {
                Some(first) if row < first => {
                    let (below, above) = (&section[first - 1], &section[first]);
                    below.lerp(above, (arch_y - below.position.y) / (above.position.y - below.position.y))
                }
                _ => section[row],
            }
        })
    }
}
