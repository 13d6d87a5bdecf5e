//! The meshes of everything solid that is not a car.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, FloatExt, Vec3, vec3};

use super::Layout;
use super::models::paints::{HOLLOW, PLASTIC, SILVER, alloy, gloss, lamp, matte};
use super::models::{bar, block};
use crate::render::{MeshId, Scene};
use crate::shapes::outline::star;
use crate::shapes::solids::{lathe, polygon};
use crate::shapes::{Mesh, Paint, PaintedMesh, rounded_box, sheet};

/// The turntable's top is at `y = 0`, and its radius is 1.
pub const TURNTABLE_HEIGHT: f32 = 0.12;
/// The bin stands on `y = 0`.
pub const BIN_RADIUS: f32 = 0.72;
pub const BIN_HEIGHT: f32 = 1.55;
pub const BIN_YAW_RADIANS: f32 = -0.3;
/// The backdrop's tiles along each side. It must match `SHEET_TILE` in `backdrop.wgsl`.
const BACKDROP_CUTS: usize = 24;
const BIN_PAINT: Paint = alloy(0xb4c0d0);
const BIN_BAND: Paint = gloss(0xe0472f);
const BIN_SIDES: usize = 24;

pub struct Props {
    pub coin: MeshId,
    pub turntable: MeshId,
    /// Inlays and lamps that show a turntable turning.
    pub turntable_marks: MeshId,
    pub small_turntable: MeshId,
    pub bin: MeshId,
    /// The bin's lid, with its hinge along the x axis.
    pub lid: MeshId,
    pub clutter: MeshId,
    pub bay: MeshId,
    /// The platform, from -1 to 1 across and from -1 to 0 in height.
    pub platform: MeshId,
    pub backdrop: MeshId,
}

/// A coin that faces +z, with a star on each side.
fn coin() -> Mesh {
    let mut face = PaintedMesh::default();
    let upright = Affine3A::from_rotation_x(FRAC_PI_2);
    face.add(lathe(&[(1.0, 0.0), (0.93, 0.15), (0.74, 0.09)], 14).transformed(upright), matte(0xffd020));
    face.add(lathe(&[(0.76, 0.09), (0.0, 0.09)], 14).transformed(upright), matte(0xe08a08));
    face.add(polygon(&star(0.6).map(|point| point.extend(0.14)), Vec3::Z), matte(0xffe14a));
    let mut coin = PaintedMesh::default();
    coin.append(&face, Affine3A::IDENTITY);
    coin.append(&face, Affine3A::from_rotation_y(TAU / 2.0));
    coin.baked(0.0)
}

fn turntable(sides: usize) -> Mesh {
    let mut mesh = PaintedMesh::default();
    let foot = -TURNTABLE_HEIGHT;
    // The top is shaded as a dome, which pools the light under the car.
    let mut top = lathe(&[(0.93, 0.0), (0.0, 0.0)], sides);
    for vertex in &mut top.vertices {
        vertex.normal = (Vec3::Y + vertex.position * vec3(1.3, 0.0, 0.5)).normalize();
    }
    mesh.add(top, matte(0x505c73));
    mesh.add(lathe(&[(0.945, 0.0), (0.93, 0.0)], sides), lamp(0x58b8ff));
    mesh.add(lathe(&[(1.0, -0.045), (0.995, -0.012), (0.98, 0.0), (0.945, 0.0)], sides), alloy(0x6c7990));
    mesh.add(lathe(&[(0.97, foot), (0.97, -0.04)], sides), gloss(0x232a3a));
    mesh.baked(0.0)
}

fn turntable_marks() -> Mesh {
    const MARKS: usize = 36;
    let mut mesh = PaintedMesh::default();
    let inlay = |from: f32, to: f32, half_width: f32| {
        let corners = [(-half_width, from), (half_width, from), (half_width, to), (-half_width, to)];
        polygon(&corners.map(|(x, z)| vec3(x, 0.002, z)), Vec3::Y)
    };
    for mark in 0..MARKS {
        let turn = Affine3A::from_rotation_y(TAU * mark as f32 / MARKS as f32);
        mesh.add(inlay(0.86, 0.9, 0.004).transformed(turn), matte(0x8c9ab4));
        if mark % 3 == 0 {
            mesh.add(inlay(0.1, 0.86, 0.003).transformed(turn), matte(0x343d50));
            mesh.add(block([0.0, -0.08, 0.97], [0.05, 0.009, 0.008], 0.0).transformed(turn), lamp(0x58b8ff));
        }
    }
    mesh.baked(0.0)
}

/// A fluted dustbin.
fn bin() -> Mesh {
    const FOOT_RADIUS: f32 = 0.56;
    const FLUTES: usize = 14;
    let mut mesh = PaintedMesh::default();
    let radius = |y: f32| FOOT_RADIUS.lerp(BIN_RADIUS - 0.04, y / BIN_HEIGHT);
    let hoop = |low: f32, high: f32| {
        let proud = |y: f32| (radius(y) + 0.045, y);
        let (foot, top) = ((radius(low), low), (radius(high) - 0.02, high));
        lathe(&[foot, proud(low + 0.03), proud(high - 0.03), top], BIN_SIDES)
    };
    mesh.add(lathe(&[0.0, BIN_HEIGHT].map(|y| (radius(y), y)), BIN_SIDES), alloy(0x76839a));
    mesh.add(lathe(&[(radius(BIN_HEIGHT), BIN_HEIGHT - 0.01), (0.0, BIN_HEIGHT - 0.01)], BIN_SIDES), HOLLOW);
    mesh.add(hoop(0.0, 0.14), BIN_PAINT);
    mesh.add(hoop(BIN_HEIGHT - 0.36, BIN_HEIGHT), BIN_BAND);
    let flute = bar(&[0.24, BIN_HEIGHT - 0.48].map(|y| [0.0, y, radius(y) - 0.02]), 0.075);
    for index in 0..FLUTES {
        let turn = Affine3A::from_rotation_y(TAU * index as f32 / FLUTES as f32);
        mesh.add(flute.clone().transformed(turn), BIN_PAINT);
    }
    let handle = [[0.66, 1.3, -0.2], [0.86, 1.2, -0.16], [0.86, 1.2, 0.16], [0.66, 1.3, 0.2]];
    mesh.add_pair(bar(&handle, 0.04), SILVER);
    mesh.baked(0.15)
}

fn lid() -> Mesh {
    let mut mesh = PaintedMesh::default();
    let rim = BIN_RADIUS + 0.05;
    let dome = [(rim, -0.04), (rim, 0.06), (0.66, 0.1), (0.6, 0.09), (0.42, 0.2), (0.0, 0.26)];
    mesh.add(lathe(&dome, BIN_SIDES), BIN_PAINT);
    mesh.add(lathe(&[(0.0, -0.03), (rim, -0.04)], BIN_SIDES), PLASTIC);
    let handle = [[-0.24, 0.2, 0.0], [-0.2, 0.42, 0.0], [0.2, 0.42, 0.0], [0.24, 0.2, 0.0]];
    mesh.add(bar(&handle, 0.055), BIN_BAND);
    mesh.baked(0.0).moved(Vec3::Z * BIN_RADIUS)
}

/// A tyre that lies on `y = 0`, with blocks of tread, a white wall and a dark hole.
fn tyre() -> PaintedMesh {
    const SIDES: usize = 16;
    let mut mesh = PaintedMesh::default();
    mesh.add(lathe(&[(0.3, 0.0), (0.385, 0.04), (0.385, 0.2)], SIDES), HOLLOW);
    mesh.add(lathe(&[(0.405, 0.185), (0.385, 0.235), (0.32, 0.255)], SIDES), matte(0x5a5f6a));
    mesh.add(lathe(&[(0.32, 0.255), (0.255, 0.25)], SIDES), matte(0xdfe2e6));
    mesh.add(lathe(&[(0.255, 0.25), (0.2, 0.225)], SIDES), matte(0x4a4e58));
    mesh.add(lathe(&[(0.2, 0.225), (0.24, 0.02), (0.0, 0.02)], SIDES), HOLLOW);
    let lug = [(0.055, -0.05), (0.055, 0.05), (0.125, 0.075), (0.19, 0.05), (0.19, -0.05), (0.125, -0.025)];
    let lug = polygon(&lug.map(|(y, x)| vec3(x, y, 0.405)), Vec3::Z);
    for turn in (0..SIDES).map(|side| Affine3A::from_rotation_y(TAU * side as f32 / SIDES as f32)) {
        mesh.add(lug.clone().transformed(turn), matte(0x666b76));
    }
    mesh
}

/// A stack of tyres and a cone, to stand between the turntable and the bin.
fn clutter() -> Mesh {
    let (mut mesh, tyre) = (PaintedMesh::default(), tyre());
    for (level, x) in [-0.44, -0.35, -0.46].into_iter().enumerate() {
        let place = Affine3A::from_translation(vec3(x, level as f32 * 0.255, -0.1));
        mesh.append(&tyre, place * Affine3A::from_rotation_y(level as f32));
    }
    let at = vec3(0.5, 0.0, 0.25);
    mesh.add(block([at.x, 0.03, at.z], [0.25, 0.03, 0.25], 0.025), gloss(0xe8701e));
    for (from, to, colour) in [(0.05, 0.3, 0xe8701e), (0.3, 0.46, 0xe8e8e8), (0.46, 0.68, 0xe8701e)] {
        let radius = |y: f32| 0.2 - 0.23 * y;
        let profile = [(radius(from), from), (radius(to), to), (radius(to), to), (0.0, to)];
        mesh.add(lathe(&profile, 12).moved(at), gloss(colour));
    }
    mesh.baked(0.2)
}

impl Props {
    pub fn new(scene: &mut Scene) -> Self {
        let mut platform = rounded_box(vec3(1.0, 0.025, 1.0), 0.06, 0.012).moved(Vec3::NEG_Y * 0.025);
        platform.vertices.iter_mut().for_each(|vertex| vertex.position.y *= 20.0);
        Self {
            coin: scene.add_mesh_with(coin),
            turntable: scene.add_mesh_with(|| turntable(72)),
            turntable_marks: scene.add_mesh_with(turntable_marks),
            small_turntable: scene.add_mesh_with(|| turntable(28)),
            bin: scene.add_mesh_with(|| bin().visible_from(Layout::toward_eye(BIN_YAW_RADIANS))),
            lid: scene.add_mesh_with(lid),
            clutter: scene.add_mesh_with(|| clutter().visible_from(Layout::toward_eye(0.0))),
            bay: scene.add_mesh(sheet(1).transformed(Affine3A::from_rotation_x(-FRAC_PI_2))),
            platform: scene.add_mesh(platform),
            backdrop: scene.add_mesh(sheet(BACKDROP_CUTS)),
        }
    }
}
