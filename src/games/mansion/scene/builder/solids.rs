//! Plain solids, placed by their extents.

use std::f32::consts::PI;

use glam::{Affine3A, Mat3, Quat, Vec2, Vec3, vec2, vec3};

use super::finish::Finish;
use super::{Model, Part, Span, rectangle};
use crate::games::mansion::scene::layout::TOWARD_CAMERA;
use crate::shapes::Mesh;
use crate::shapes::solids::{bevelled_box, extrusion, lathe, polygon, tube};

const BAND_DEPTH_TILES: f32 = 0.03;
const SLAT_TILES: f32 = 0.009;
const BEVEL_TILES: f32 = 0.011;
/// On anything thinner than this a bevel would be under a pixel wide, and is not worth its triangles.
const THINNEST_BEVELLED_TILES: f32 = 0.072;
const CLOSE_BEVEL_TILES: f32 = 0.004;
const THINNEST_CLOSE_BEVELLED_TILES: f32 = 0.028;

impl Model {
    fn boxed(&self, size: Vec3) -> Mesh {
        let bevel = match size.min_element() {
            THINNEST_BEVELLED_TILES.. => BEVEL_TILES,
            THINNEST_CLOSE_BEVELLED_TILES.. if self.is_whole => CLOSE_BEVEL_TILES,
            _ => 0.0,
        };
        bevelled_box(size / 2.0, bevel)
    }

    /// Enough sides for a circle of this radius to look round.
    fn sides_for(&self, radius: f32) -> usize {
        (if self.is_whole { (6.0 + radius * 170.0).min(36.0) } else { (5.0 + radius * 70.0).min(20.0) })
            as usize
    }

    pub fn block(&mut self, finish: Finish, x: Span, y: Span, z: Span) {
        let (from, to) = (vec3(x[0], y[0], z[0]), vec3(x[1], y[1], z[1]));
        self.add(finish, self.boxed((to - from).abs()).moved(from.midpoint(to)));
    }

    /// A course that stands a little proud of some walls. The site needs only its front and its side.
    pub fn band(&mut self, finish: Finish, x: Span, y: Span, z: Span) {
        if self.is_whole {
            return self.block(finish, x, y, z);
        }
        self.block(finish, x, y, [z[1] - BAND_DEPTH_TILES, z[1]]);
        self.block(finish, [x[1] - BAND_DEPTH_TILES, x[1]], y, [z[0], z[1] - BAND_DEPTH_TILES]);
    }

    /// Removes the last part's top faces. Use it when the next part covers them too closely for the bake to
    /// cull them.
    pub fn leave_open(&mut self) {
        if let Some(Part { mesh, .. }) = self.parts.last_mut() {
            let is_top =
                |triangle: &[u32]| triangle.iter().all(|&n| mesh.vertices[n as usize].normal.y > 0.3);
            mesh.indices = mesh.indices.chunks(3).filter(|each| !is_top(each)).flatten().copied().collect();
        }
    }

    /// A block with a bevel of its own, such as a clipped hedge.
    pub fn rounded_block(&mut self, finish: Finish, x: Span, y: Span, z: Span, bevel: f32) {
        let (from, to) = (vec3(x[0], y[0], z[0]), vec3(x[1], y[1], z[1]));
        self.add(finish, bevelled_box((to - from).abs() / 2.0, bevel).moved(from.midpoint(to)));
    }

    /// A flat outline of `(x, y)` that faces the front.
    pub fn sheet(&mut self, finish: Finish, outline: &[[f32; 2]], z: f32) {
        let points: Vec<Vec3> = outline.iter().map(|&[x, y]| vec3(x, y, z)).collect();
        self.add(finish, polygon(&points, Vec3::Z));
    }

    /// A sheet that stands free, such as a picket. On a whole model it has a thickness and a back.
    pub fn slat(&mut self, finish: Finish, outline: &[[f32; 2]], z: f32) {
        match self.is_whole {
            true => self.prism(finish, outline, [z - SLAT_TILES, z]),
            false => self.sheet(finish, outline, z),
        }
    }

    pub fn panel(&mut self, finish: Finish, x: Span, y: Span, z: f32) {
        self.sheet(finish, &rectangle(x, y), z);
    }

    /// A bar between two points. Its section is a level width and a depth.
    pub fn beam(&mut self, finish: Finish, from: [f32; 3], to: [f32; 3], [width, depth]: [f32; 2]) {
        let (from, to) = (Vec3::from(from), Vec3::from(to));
        let (along, length) = (to - from).normalize_and_length();
        let level = Vec3::Y.cross(along).normalize_or(Vec3::X);
        let turn = Mat3::from_cols(level, along.cross(level), along);
        let transform = Affine3A::from_mat3_translation(turn, from.midpoint(to));
        self.add(finish, self.boxed(vec3(width, depth, length)).transformed(transform));
    }

    pub fn rod(&mut self, finish: Finish, path: &[[f32; 3]], radius: f32) {
        self.add(finish, tube(path, radius, self.sides_for(radius)));
    }

    /// An outline of `(x, y)`, drawn out along z.
    pub fn prism(&mut self, finish: Finish, outline: &[[f32; 2]], z: Span) {
        let mesh = extrusion(outline, (z[1] - z[0]) / 2.0, 0.0);
        self.add(finish, mesh.moved(Vec3::Z * z[0].midpoint(z[1])));
    }

    /// A profile of `(radius, height)`, turned about an upright through `foot`.
    pub fn lathe(&mut self, finish: Finish, foot: [f32; 3], profile: &[[f32; 2]]) {
        let widest = profile.iter().map(|&[radius, _]| radius).fold(0.0, f32::max);
        self.add(finish, lathe(profile, self.sides_for(widest)).moved(foot.into()));
    }

    pub fn cylinder(&mut self, finish: Finish, foot: [f32; 3], radius: f32, height: f32) {
        self.lathe(finish, foot, &[[radius, 0.0], [radius, height], [radius, height], [0.0, height]]);
    }

    pub fn cone(&mut self, finish: Finish, foot: [f32; 3], radius: f32, height: f32) {
        self.lathe(finish, foot, &[[radius, 0.0], [0.0, height]]);
    }

    /// A ball, drawn out to `stretch` times its width in height.
    pub fn spheroid(&mut self, finish: Finish, middle: [f32; 3], radius: f32, stretch: f32) {
        let rings = self.sides_for(radius * 0.8) / 2 + 1;
        let ring =
            |n: usize| Vec2::from_angle(PI * (n as f32 / rings as f32 - 0.5)) * vec2(1.0, stretch) * radius;
        self.lathe(finish, middle, &(0..=rings).map(|n| ring(n).to_array()).collect::<Vec<_>>());
    }

    /// The site's camera never turns, so there a ball is a fan that faces it, with a ball's outline and normals. A
    /// second fan behind gives it a shadow.
    pub fn ball(&mut self, finish: Finish, middle: [f32; 3], radius: f32) {
        if self.is_whole {
            return self.spheroid(finish, middle, radius, 1.0);
        }
        let profile = [vec2(0.0, -radius), vec2(radius, 0.0), vec2(0.0, radius * 0.85)];
        let mut mesh = lathe(&profile, self.sides_for(radius * 1.2));
        mesh.vertices
            .iter_mut()
            .for_each(|vertex| vertex.normal = (vertex.position + Vec3::Y * radius * 0.3).normalize());
        let turn = Quat::from_rotation_arc(Vec3::Y, TOWARD_CAMERA);
        self.add(finish, mesh.transformed(Affine3A::from_rotation_translation(turn, middle.into())));
    }
}
