//! The title, the count and the four-line cheer, in letters made of the same jelly as the pieces.

use glam::{Vec2, Vec3};

use super::gummies::{GummyPainter, Look};
use super::layout::{BOARD_SIZE, WordPlace};
use crate::games::jelly::motion::{Appearance, Banner, Motion};
use crate::games::jelly::rules::Kind::{self, I, J, L, O, S, T, Z};
use crate::games::jelly::wording::Wording;
use crate::render::{MeshId, Scene};
use crate::shapes::alphabet::{Glyph, lay_out, title_lines};
use crate::shapes::inflate;

/// A letter's spine is this tall and its strokes this wide to each side, so that it fills a cell.
const SPINE_HEIGHT: f32 = 0.74;
const STROKE_RADIUS: f32 = 0.127;
const STROKE_BLEND: f32 = 0.05;
const DEPTH: f32 = 0.15;
/// The letters' `z`. It is near the glass, where they look centred in the case.
const FORWARD: f32 = 0.3;
const LETTER_GAP: f32 = 0.025;
const LINE_COLOURS: [&[Kind]; 2] = [&[Z, L, O, S, I], &[T, J, I, S, O, Z]];
/// A longer line of the title is made smaller, to fit the case.
const TITLE_WIDTH: f32 = 9.0;
const LAST_LETTER_WIDTH: f32 = 0.7;
/// The height and the size of each line of the title.
const TITLE_LINES: [(f32, f32); 2] = [(17.7, 2.45), (15.1, 2.1)];
/// The count floats in front of a paused game's stack.
const COUNT_PLACE: Vec3 = Vec3::new(BOARD_SIZE.x / 2.0, 14.0, 1.6);
const COUNT_SIZE: f32 = 5.0;

/// Each letter's mesh, colour and place along the word.
type Word = Vec<(MeshId, Kind, f32)>;

fn add_word(scene: &mut Scene, text: &str, colours: &[Kind]) -> Word {
    let places = lay_out(text, (2.0 * STROKE_RADIUS + LETTER_GAP) / SPINE_HEIGHT);
    let letter = |((character, x), &kind): ((char, f32), _)| {
        let glyph = Glyph::new(character);
        let distance =
            move |at: Vec2| glyph.distance(at / SPINE_HEIGHT, STROKE_BLEND) * SPINE_HEIGHT - STROKE_RADIUS;
        let mesh = scene.add_mesh_with(move || inflate(distance, Vec2::splat(0.6), STROKE_RADIUS, DEPTH));
        (mesh, kind, x * SPINE_HEIGHT)
    };
    places.into_iter().filter(|place| place.0 != ' ').zip(colours.iter().cycle()).map(letter).collect()
}

pub struct Lettering {
    title: [Word; 2],
    cheer: Word,
    digits: [Word; 3],
}

impl Lettering {
    pub fn new(scene: &mut Scene, Wording { title, cheer, .. }: Wording) -> Self {
        let lines = title_lines(title).unwrap_or_default();
        let title = [0, 1].map(|line| add_word(scene, &lines[line], LINE_COLOURS[line]));
        Self {
            cheer: if lines[1] == cheer { title[1].clone() } else { add_word(scene, cheer, LINE_COLOURS[1]) },
            title,
            digits: [("1", S), ("2", O), ("3", Z)].map(|(digit, kind)| add_word(scene, digit, &[kind])),
        }
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        painter: &GummyPainter<'_>,
        motion: &Motion,
        cheer: WordPlace,
        blend: f32,
    ) {
        let mut write = |word: &Word, banner: &Banner, first: usize, place: WordPlace, z: f32| {
            for (index, &(mesh, kind, x)) in (first..).zip(word) {
                let (centre, size) = place.letter(index - first, x);
                let Some(pose) = banner.pose(index, centre, size, blend) else { continue };
                let look = Look { z, ..Appearance::new(kind.into(), Vec2::ZERO, index as u32).into() };
                painter.draw_letter(scene, mesh, look, |at| pose.corner(at));
            }
        };
        for ((word, (y, size)), first) in self.title.iter().zip(TITLE_LINES).zip([0, self.title[0].len()]) {
            let width = word.last().map_or(0.0, |&(.., x)| 2.0 * x) + LAST_LETTER_WIDTH;
            let (centre, size) = (Vec2::new(BOARD_SIZE.x / 2.0, y), size.min(TITLE_WIDTH / width));
            write(word, &motion.title, first, WordPlace::Across { centre, size }, FORWARD);
        }
        write(&self.cheer, &motion.cheer, 0, cheer, FORWARD);
        for (digit, banner) in self.digits.iter().zip(&motion.count) {
            write(
                digit,
                banner,
                0,
                WordPlace::Across { centre: COUNT_PLACE.truncate(), size: COUNT_SIZE },
                COUNT_PLACE.z,
            );
        }
    }
}
