//! The few words in the showroom, laid out once from a mesh for each letter.

use std::collections::BTreeMap;

use glam::{Affine3A, Vec2, Vec3};

use super::Painter;
use super::cars::name;
use super::models::BUILDERS;
use crate::render::{MeshId, Scene};
use crate::shapes::Mesh;
use crate::shapes::alphabet::{Glyph, lay_out};

const STROKE_RADIUS: f32 = 0.095;
const LETTER_GAP: f32 = 0.38;

/// Each letter and the `x` of its middle, in capital heights.
pub type Word = Vec<(MeshId, f32)>;

pub struct Lettering {
    pub next: Word,
    pub scrap: Word,
    pub names: [Word; BUILDERS.len()],
}

fn letter_mesh(letter: char) -> Mesh {
    let mut mesh = Glyph::new(letter).flat_mesh(STROKE_RADIUS).simplified(|_| 0.025);
    mesh.vertices.iter_mut().for_each(|vertex| vertex.detail = Vec2::X);
    mesh
}

impl Lettering {
    pub fn new(scene: &mut Scene) -> Self {
        let mut meshes = BTreeMap::new();
        let mut mesh_of = |letter: char| {
            *meshes.entry(letter).or_insert_with(|| scene.add_mesh_with(move || letter_mesh(letter)))
        };
        let mut word = |text: &str| {
            let letters = lay_out(text, LETTER_GAP).into_iter().filter(|&(letter, _)| letter != ' ');
            letters.map(|(letter, x)| (mesh_of(letter), x)).collect()
        };
        Self {
            next: word("NEXT"),
            scrap: word("SCRAP"),
            names: std::array::from_fn(|index| word(name(index))),
        }
    }
}

impl Painter<'_> {
    /// Draws a word in an sRGB colour.
    pub(super) fn draw_word(&mut self, word: &Word, transform: Affine3A, colour: Vec3) {
        for &(mesh, x) in word {
            let letter = transform * Affine3A::from_translation(Vec3::X * x);
            self.draw_glow(mesh, letter, colour.extend(1.0));
        }
    }
}
