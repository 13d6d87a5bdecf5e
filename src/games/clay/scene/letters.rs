//! The title: wonky letters of rolled clay, two of them with faces.

use std::collections::BTreeMap;

use glam::{Affine3A, Vec2, Vec3};

use super::lumps::{Lumps, colour};
use crate::games::clay::title::{Letter, STROKE_RADIUS, Title};
use crate::math::linear_rgb;
use crate::render::{MeshId, Scene};
use crate::shapes::alphabet::Glyph;
use crate::shapes::{Mesh, inflate};

const DEPTH: f32 = 0.24;
const SHADOW_RADIUS: f32 = 0.33;
const MAX_TILT_RADIANS: f32 = 0.11;
const MAX_HOP_CELLS: f32 = 0.07;
const EYE_RADIUS: f32 = 0.06;
const GAZE_REACH: f32 = 0.055;
const MOUTH_COLOUR: u32 = 0x4a1d18;

/// The face of a letter that has one, as `(right eye, distance between the eyes, mouth)`.
fn face_of(character: char) -> Option<(Vec2, f32, Vec2)> {
    match character {
        'A' => Some((Vec2::new(0.105, 0.3), 0.21, Vec2::new(0.0, 0.19))),
        'G' => Some((Vec2::new(0.15, 0.48), 0.28, Vec2::new(0.01, 0.425))),
        _ => None,
    }
}

fn rope(character: char, seed: f32, radius: f32) -> Mesh {
    let glyph = Glyph::new(character);
    // A rolled rope of clay is never quite even.
    let uneven =
        |at: Vec2| 0.014 * libm::sinf(at.x * 7.0 + seed * 40.0) * libm::sinf(at.y * 6.0 + seed * 23.0);
    inflate(|at| glyph.distance(at, 0.07) - radius + uneven(at), Vec2::splat(0.95), radius, DEPTH)
}

fn shadow(character: char, seed: f32) -> Mesh {
    let mut shadow = rope(character, seed, SHADOW_RADIUS);
    // Directions would cancel between two strokes, and leave dark streaks there.
    shadow.vertices.iter_mut().for_each(|vertex| vertex.detail = Vec2::X * vertex.detail.length());
    shadow
}

pub struct Letters {
    /// Each letter's clay and its shadow.
    meshes: BTreeMap<char, (MeshId, MeshId)>,
    smile: MeshId,
}

impl Letters {
    pub fn new(scene: &mut Scene, title: &Title) -> Self {
        let mut meshes = BTreeMap::new();
        for letter in &title.letters {
            let (character, seed) = (letter.character, letter.lump.seed);
            meshes.entry(character).or_insert_with(|| {
                let clay = scene.add_mesh_with(move || rope(character, seed, STROKE_RADIUS));
                (clay, scene.add_mesh_with(move || shadow(character, seed)))
            });
        }
        let smile = Mesh::surface(8, 10, |u, v| {
            let (along, around) =
                (Vec2::from_angle(-2.6 + 2.06 * v), Vec2::from_angle(-std::f32::consts::TAU * u));
            let girth = 0.017 * (1.0 - (2.0 * v - 1.0).powi(8)).max(1e-4).sqrt();
            (along * (0.06 + girth * around.x) + Vec2::Y * 0.05).extend(girth * around.y)
        });
        Self { meshes, smile: scene.add_mesh(smile) }
    }

    pub fn draw(&self, scene: &mut Scene, lumps: &Lumps, letter: &Letter, blend: f32) {
        let Letter { character, spine_height, lump } = letter;
        let Some(&(mesh, shadow)) = self.meshes.get(character) else { return };
        let (tilt, hop) = (2.0 * lump.seed - 1.0, 2.0 * (lump.seed * 7.0).fract() - 1.0);
        let transform = lump.pose(0.0, blend).world_from_lump()
            * Affine3A::from_translation(Vec3::new(0.0, hop * MAX_HOP_CELLS, 0.1))
            * Affine3A::from_rotation_z(tilt * MAX_TILT_RADIANS)
            * Affine3A::from_scale(Vec3::splat(*spine_height));
        lumps.draw_clay(scene, mesh, transform, colour(lump.tile));
        lumps.shade.cast_mesh(scene, shadow, transform, colour(lump.tile), 1.0);

        let Some((right_eye, apart, mouth)) = face_of(*character) else { return };
        let on_top = |at: Vec2, sunk: f32| transform * Affine3A::from_translation(at.extend(DEPTH - sunk));
        let gaze = lump.face.gaze(blend) * GAZE_REACH;
        for eye in [right_eye, right_eye - Vec2::X * apart] {
            let place = on_top(eye + gaze, 0.012) * Affine3A::from_scale(Vec3::splat(EYE_RADIUS));
            lumps.draw_eye(scene, &lump.face, place, colour(lump.tile), blend);
        }
        lumps.draw_clay(scene, self.smile, on_top(mouth + gaze * 0.5, 0.0), linear_rgb(MOUTH_COLOUR));
    }
}
