//! The meshes of everything solid that is not a car.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::Layout;
use super::models::paints::{HOLLOW, PLASTIC, RUBBER, SILVER, alloy, gloss, lamp, matte};
use super::models::{bar, block, fin, points, tipped, tyre};
use crate::render::{MeshId, Scene};
use crate::shapes::solids::{lathe, polygon};
use crate::shapes::{Mesh, Paint, Toy, rounded_box, sheet};

/// The turntable's top is at `y = 0`, and its radius is 1.
pub const TURNTABLE_HEIGHT: f32 = 0.12;
/// The bin stands on `y = 0`, and is 2 wide.
pub const BIN_HALF_DEPTH: f32 = 0.6;
pub const BIN_HEIGHT: f32 = 1.05;
pub const BIN_YAW_RADIANS: f32 = -0.3;
/// As in `backdrop.wgsl`.
const BACKDROP_CUTS: usize = 24;
const BIN_PAINT: Paint = gloss(0xc8402e);

pub struct Furniture {
    pub coin: MeshId,
    pub turntable: MeshId,
    pub small_turntable: MeshId,
    pub bin: MeshId,
    /// Its hinge lies along the x axis.
    pub lid: MeshId,
    pub clutter: MeshId,
    pub bay: MeshId,
    /// From -1 to 1 across and from -1 to 0 in height.
    pub platform: MeshId,
    pub backdrop: MeshId,
}

fn turned(profile: &[(f32, f32)], sides: usize) -> Mesh {
    lathe(&points(profile), sides)
}

/// It faces +z, and has a star struck on each side.
fn coin() -> Mesh {
    let mut face = Toy::default();
    let upright = Affine3A::from_rotation_x(FRAC_PI_2);
    face.add(turned(&[(1.0, 0.0), (0.93, 0.15), (0.74, 0.09)], 14).transformed(upright), matte(0xffd020));
    face.add(turned(&[(0.76, 0.09), (0.0, 0.09)], 14).transformed(upright), matte(0xe08a08));
    let point =
        |n: usize| (Vec2::from_angle(FRAC_PI_2 + TAU * n as f32 / 10.0) * [0.6, 0.27][n % 2]).extend(0.14);
    face.add(polygon(&(0..10).map(point).collect::<Vec<_>>(), Vec3::Z), matte(0xffe14a));
    let mut coin = Toy::default();
    coin.add_toy(&face, Affine3A::IDENTITY);
    coin.add_toy(&face, Affine3A::from_rotation_y(TAU / 2.0));
    coin.baked(0.0)
}

fn turntable(sides: usize) -> Mesh {
    let mut toy = Toy::default();
    let foot = -TURNTABLE_HEIGHT;
    // The top is shaded as a dome, which pools the light under the car.
    let mut top = turned(&[(0.93, 0.0), (0.0, 0.0)], sides);
    top.vertices
        .iter_mut()
        .for_each(|vertex| vertex.normal = (Vec3::Y + vertex.position * vec3(1.3, 0.0, 0.5)).normalize());
    toy.add(top, matte(0x505c73));
    toy.add(turned(&[(0.945, 0.0), (0.93, 0.0)], sides), lamp(0x58b8ff));
    toy.add(turned(&[(1.0, -0.045), (0.995, -0.012), (0.98, 0.0), (0.945, 0.0)], sides), alloy(0x6c7990));
    toy.add(turned(&[(0.97, foot), (0.97, -0.04)], sides), gloss(0x232a3a));
    toy.baked(0.0)
}

fn bin() -> Mesh {
    let mut toy = Toy::default();
    let (depth, top) = (BIN_HALF_DEPTH, BIN_HEIGHT);
    for side in [-1.0, 1.0] {
        toy.add(tipped([0.0, 0.58, side * (depth - 0.1)], [0.95, 0.45, 0.04], 0.03, side * 0.1), BIN_PAINT);
        toy.add(block([0.0, top - 0.05, side * (depth - 0.03)], [1.02, 0.06, 0.06], 0.04), BIN_PAINT);
        toy.add_pair(block([0.72, 0.08, side * 0.36], [0.06, 0.08, 0.1], 0.05), RUBBER);
    }
    toy.add_pair(
        fin(&[(0.12 - depth, 0.13), (depth - 0.12, 0.13), (depth, top), (-depth, top)], 0.95, 0.06),
        BIN_PAINT,
    );
    toy.add(block([0.0, 0.6, 0.0], [0.9, 0.05, depth - 0.14], 0.0), HOLLOW);
    toy.add(tipped([0.0, 0.8, depth - 0.04], [0.86, 0.08, 0.012], 0.0, 0.1), gloss(0xffc928));
    for stripe in -3..=3 {
        let corners = [(-0.1, 0.72), (0.01, 0.72), (0.1, 0.88), (-0.01, 0.88)];
        let place = |(x, y): (f32, f32)| vec3(x + 0.24 * stripe as f32, y, depth - 0.1 + 0.1 * y);
        toy.add(polygon(&corners.map(place), Vec3::Z), PLASTIC);
    }
    toy.add(
        tyre(0.3, 0.15).transformed(Affine3A::from_rotation_x(0.6)).moved(vec3(-0.42, 0.88, 0.1)),
        RUBBER,
    );
    toy.add(bar(&[[0.1, 0.6, 0.2], [0.35, 0.95, 0.0], [0.7, 0.9, -0.2]], 0.06), SILVER);
    toy.baked(0.15)
}

fn lid() -> Mesh {
    let mut toy = Toy::default();
    toy.add(block([0.0, 0.04, BIN_HALF_DEPTH], [1.03, 0.045, BIN_HALF_DEPTH + 0.03], 0.04), gloss(0x49566e));
    for x in [0.22, 0.66] {
        toy.add_pair(
            block([x, 0.09, BIN_HALF_DEPTH], [0.12, 0.035, BIN_HALF_DEPTH - 0.14], 0.035),
            gloss(0x56647e),
        );
    }
    toy.add(
        bar(&[[-0.25, 0.05, 1.2], [-0.22, 0.05, 1.34], [0.22, 0.05, 1.34], [0.25, 0.05, 1.2]], 0.035),
        SILVER,
    );
    toy.baked(0.0)
}

/// A stack of tyres and a cone, to stand between the turntable and the bin.
fn clutter() -> Mesh {
    let mut toy = Toy::default();
    let ring =
        [(0.34, 0.0), (0.42, 0.05), (0.42, 0.19), (0.35, 0.25), (0.24, 0.24), (0.2, 0.15), (0.22, 0.0)];
    for (level, x) in [-0.42, -0.36, -0.44].into_iter().enumerate() {
        toy.add(turned(&ring, 12).moved(vec3(x, level as f32 * 0.25, -0.1)), matte(0x50545e));
    }
    let at = vec3(0.5, 0.0, 0.25);
    toy.add(block([at.x, 0.03, at.z], [0.25, 0.03, 0.25], 0.025), gloss(0xe8701e));
    for (from, to, colour) in [(0.05, 0.3, 0xe8701e), (0.3, 0.46, 0xe8e8e8), (0.46, 0.68, 0xe8701e)] {
        let radius = |y: f32| 0.2 - 0.23 * y;
        let profile = [(radius(from), from), (radius(to), to), (radius(to), to), (0.0, to)];
        toy.add(turned(&profile, 12).moved(at), gloss(colour));
    }
    toy.baked(0.2)
}

impl Furniture {
    pub fn new(scene: &mut Scene) -> Self {
        let mut platform = rounded_box(vec3(1.0, 0.025, 1.0), 0.06, 0.012).moved(Vec3::NEG_Y * 0.025);
        platform.vertices.iter_mut().for_each(|vertex| vertex.position.y *= 20.0);
        let mut add = |mesh| scene.add_mesh(mesh);
        Self {
            coin: add(coin()),
            turntable: add(turntable(72)),
            small_turntable: add(turntable(28)),
            bin: add(bin().facade(Layout::toward_eye(BIN_YAW_RADIANS))),
            lid: add(lid()),
            clutter: add(clutter().facade(Layout::toward_eye(0.0)).simplified(|_| 0.015)),
            bay: add(sheet(1).transformed(Affine3A::from_rotation_x(-FRAC_PI_2))),
            platform: add(platform),
            backdrop: add(sheet(BACKDROP_CUTS)),
        }
    }
}
