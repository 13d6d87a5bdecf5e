//! Builds a car from a shell, shapes printed on it, and solid parts.

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::body::Body;
use super::cabin::{Cabin, Interior};
use super::paints::{BLACK, glass};
use super::{Finish, Model};
use crate::math::bounds_3d;
use crate::shapes::outline::{Point, circle, points, rectangle, rounded, stroke};
use crate::shapes::{Mesh, Paint, PaintedMesh, Stencil};

/// How far a print stands off what is under it: enough for the depth buffer at the smallest size.
const LAYER_LIFT_METRES: f32 = 0.004;
const OCCLUSION_RADIUS_METRES: f32 = 0.42;

/// The projection in which a print's outline is given.
#[derive(Clone, Copy)]
pub enum View {
    /// `(z, y)`.
    Side,
    /// `(x, y)`.
    Front,
    /// `(x, y)`.
    Back,
    /// `(x, z)`.
    Top,
    /// From ahead and above, for lamps that sweep back over a round nose: `x`, and the height above
    /// the tip of the bonnet.
    Brow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    Both,
    /// At +x, which the standard view shows.
    Near,
    Far,
}

struct Print {
    mesh: Mesh,
    paint: Paint,
    sides: Sides,
    bounds: [Vec3; 2],
    layer: u8,
}

pub struct CarBuilder {
    pub body: Body,
    pub paint: Paint,
    /// Which sides the next prints go on.
    pub sides: Sides,
    pub parts: PaintedMesh,
    pub wheels: PaintedMesh,
    /// The lean of the body on a worn suspension. The wheels are not moved by it.
    pub stance: Affine3A,
    pub shell: Mesh,
    roof: Mesh,
    roof_paint: Paint,
    prints: Vec<Print>,
    pub interior: Interior,
}

impl CarBuilder {
    pub fn new(body: Body, paint: Paint) -> Self {
        Self {
            body,
            paint,
            sides: Sides::Both,
            parts: PaintedMesh::default(),
            wheels: PaintedMesh::default(),
            stance: Affine3A::IDENTITY,
            shell: body.half_shell(),
            roof: Mesh::default(),
            roof_paint: paint,
            prints: Vec::new(),
            interior: Interior::default(),
        }
    }

    pub fn roof(&mut self, cabin: &Cabin, paint: Paint) {
        (self.roof, self.roof_paint) = (cabin.half_shell(&self.body), paint);
        self.interior = cabin.interior(&self.body);
    }

    /// Puts in the windows, over anything that has been printed on the roof so far.
    pub fn glaze(&mut self, cabin: &Cabin, trim: Paint, upholstery: u32) {
        let side = cabin.side_glass(&self.body);
        let screens = [0, 1].map(|end| cabin.screen(&self.body, end));
        self.print_on_roof(screens.iter().chain([&side]).map(|pane| pane.clone().grown(0.022)), trim);
        self.print_on_roof(screens.into_iter().chain([side.clone()]), glass(upholstery));
        let post = |&z: &f32| points(&[(z - 0.02, 0.5), (z + 0.08, 0.5), (z - 0.06, 2.5), (z - 0.12, 2.5)]);
        let posts: Vec<_> =
            cabin.posts.iter().map(|z| self.stencil(View::Side, &post(z)).within(&side)).collect();
        self.print_on_roof(posts, if trim.surface == self.paint.surface { trim } else { BLACK });
    }

    pub fn stencil(&self, view: View, outline: &[Vec2]) -> Stencil {
        let Body { axles: [rear, front], ends: [_, nose], .. } = self.body;
        let flat = |axes, from| Stencil::new(outline, Vec3::ZERO, axes, from);
        match view {
            View::Side => flat([Vec3::Z, Vec3::Y], Vec3::X).beyond(Vec3::X, self.body.half_width * 0.55),
            View::Front => flat([Vec3::X, Vec3::Y], Vec3::Z).beyond(Vec3::Z, front + 0.45),
            View::Back => flat([Vec3::X, Vec3::Y], Vec3::NEG_Z).beyond(Vec3::NEG_Z, 0.42 - rear),
            View::Top => flat([Vec3::X, Vec3::Z], Vec3::Y),
            View::Brow => {
                let tip = vec3(0.0, self.body.deck_height(0.0, nose), nose);
                let (up, from) = (vec3(0.0, 0.8, -0.6), vec3(0.0, 0.6, 0.8));
                Stencil::new(outline, tip, [Vec3::X, up], from).beyond(Vec3::Z, front)
            }
        }
    }

    pub fn patch(&mut self, view: View, outline: &[Point], paint: Paint) {
        self.print([self.stencil(view, &points(outline))], paint);
    }

    /// Prints a patch with round corners.
    pub fn rounded_patch(&mut self, view: View, outline: &[Point], paint: Paint) {
        self.print([self.stencil(view, &rounded(&points(outline), 0.06))], paint);
    }

    /// Prints a rectangle. `edges` are its left, bottom, right and top.
    pub fn panel(&mut self, view: View, edges: [f32; 4], paint: Paint) {
        self.print([self.stencil(view, &rectangle(edges))], paint);
    }

    /// Prints a rounded patch with a border.
    pub fn framed(&mut self, view: View, outline: &[Point], frame: Paint, paint: Paint) {
        let stencil = self.stencil(view, &rounded(&points(outline), 0.05));
        self.print([stencil.clone().grown(0.025)], frame);
        self.print([stencil], paint);
    }

    pub fn spot(&mut self, view: View, centre: Point, radius: f32, paint: Paint) {
        self.print([self.stencil(view, &circle(centre, radius))], paint);
    }

    pub fn line(&mut self, view: View, path: &[Point], width: f32, paint: Paint) {
        let legs: Vec<_> = stroke(path, width).map(|leg| self.stencil(view, &leg)).collect();
        self.print(legs, paint);
    }

    pub fn print(&mut self, stencils: impl IntoIterator<Item = Stencil>, paint: Paint) {
        let meshes = stencils.into_iter().map(|stencil| stencil.print(&self.shell)).collect();
        self.lay(meshes, paint);
    }

    /// Prints a shape that is not convex, from pieces that are, all in one layer.
    pub fn print_joined(&mut self, pieces: impl IntoIterator<Item = Stencil>, paint: Paint) {
        let mut mesh = Mesh::default();
        pieces.into_iter().for_each(|piece| mesh.append(&piece.print(&self.shell)));
        self.lay(vec![mesh], paint);
    }

    pub fn print_on_roof(&mut self, stencils: impl IntoIterator<Item = Stencil>, paint: Paint) {
        let meshes = stencils.into_iter().map(|stencil| stencil.print(&self.roof)).collect();
        self.lay(meshes, paint);
    }

    /// Adds prints, each lifted just clear of any earlier one that it may overlap.
    fn lay(&mut self, meshes: Vec<Mesh>, paint: Paint) {
        let earlier = self.prints.len();
        for mut mesh in meshes {
            let [low, high] = bounds_3d(mesh.positions());
            let is_under = |old: &&Print| old.bounds[0].cmple(high).all() && old.bounds[1].cmpge(low).all();
            let layer =
                self.prints[..earlier].iter().filter(is_under).map(|old| old.layer).max().unwrap_or(0) + 1;
            for vertex in &mut mesh.vertices {
                vertex.position += vertex.normal * LAYER_LIFT_METRES * f32::from(layer);
            }
            self.prints.push(Print { mesh, paint, sides: self.sides, bounds: [low, high], layer });
        }
    }

    /// Bakes the finished model. The top prints go into the mesh first, so that the depth test skips what
    /// they hide.
    pub fn finish(mut self, finish: Finish) -> Model {
        for Print { mesh, paint, sides, layer, .. } in self.prints.into_iter().rev() {
            let paint = paint.tagged(layer);
            match sides {
                Sides::Both => self.parts.add_pair(mesh, paint),
                Sides::Near => self.parts.add(mesh, paint),
                Sides::Far => self.parts.add(mesh.mirrored(), paint),
            }
        }
        self.parts.add_pair(self.roof, self.roof_paint);
        self.parts.add_pair(self.shell, self.paint);
        let mut mesh = PaintedMesh::default();
        mesh.append(&self.parts, self.stance);
        mesh.append(&self.wheels, Affine3A::IDENTITY);
        let [tail, nose] = self.body.ends;
        let half_size = Vec2::new(self.body.half_width, (nose - tail) / 2.0);
        Model { mesh: mesh.baked(OCCLUSION_RADIUS_METRES), finish, interior: self.interior, half_size }
    }
}
