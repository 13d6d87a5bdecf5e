//! A strip of distance fields for the letters and icons, each in a cell that runs from -1 to 1.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use crate::render::Texture;
use crate::shapes::alphabet::Glyph;

const CHARACTERS: RangeInclusive<u8> = b'+'..=b'z';
const CELL_TEXELS: usize = 24;
/// As in `billboard.wgsl`.
const DISTANCE_RANGE: f32 = 0.8;
const STROKE_RADIUS: f32 = 0.125;
const SPACE_WIDTH: f32 = 0.25;

/// The icons, which take the strip's first cells in this order.
#[derive(Clone, Copy)]
pub enum Icon {
    Tag,
    WideTag,
    Shackle,
    Padlock,
    Spark,
    Pointer,
    Tip,
}

const ICONS: [fn(Vec2) -> f32; 7] = [
    |at| at.length() - 0.76,
    |at| rounded_rectangle(at, vec2(0.8, 0.57), 0.55),
    |at| rounded_rectangle(at - vec2(0.0, 0.14), vec2(0.35, 0.54), 0.35).abs() - 0.1,
    |at| {
        let slot = rounded_rectangle(at + vec2(0.0, 0.42), vec2(0.06, 0.16), 0.05);
        let keyhole = slot.min(at.distance(vec2(0.0, -0.2)) - 0.14);
        rounded_rectangle(at + vec2(0.0, 0.28), vec2(0.62, 0.5), 0.18).max(-keyhole)
    },
    |at| 0.6 * ((at.abs() + 0.04).map(f32::sqrt).element_sum() - 1.16),
    |at| (0.88 * at.x.abs() - 0.47 * at.y - 0.3).max(at.y - 0.55),
    |at| (0.78 * at.x.abs() + 0.62 * at.y - 0.5).max(-at.y - 0.2),
];

fn rounded_rectangle(at: Vec2, half: Vec2, radius: f32) -> f32 {
    let beyond = at.abs() - half + radius;
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
}

pub struct Glyphs {
    letters: Vec<Glyph>,
}

impl Glyphs {
    pub fn new() -> Self {
        Self { letters: CHARACTERS.map(|code| Glyph::new(code.into())).collect() }
    }

    pub fn strip(&self) -> Texture {
        let width = (ICONS.len() + self.letters.len()) * CELL_TEXELS;
        let texel = |index: usize| {
            let (x, y) = (index % width, index / width);
            let at = (vec2((x % CELL_TEXELS) as f32, y as f32) + 0.5) / CELL_TEXELS as f32 * 2.0 - 1.0;
            let distance = match (x / CELL_TEXELS).checked_sub(ICONS.len()).map(|n| &self.letters[n]) {
                None => ICONS[x / CELL_TEXELS](at),
                Some(letter) if at.x.abs() > letter.width / 2.0 + DISTANCE_RANGE / 2.0 => DISTANCE_RANGE,
                Some(letter) => letter.distance(at, 0.0) - STROKE_RADIUS,
            };
            [((distance / DISTANCE_RANGE + 0.5) * 255.0 + 0.5) as u8; 4]
        };
        Texture::flat(width as u32, (0..width * CELL_TEXELS).map(texel).collect())
    }

    /// A character's cell, if it has one, and its width. A capital is 1 tall.
    pub fn letter(&self, code: u8) -> (Option<u8>, f32) {
        match code.checked_sub(*CHARACTERS.start()).filter(|_| CHARACTERS.contains(&code)) {
            Some(n) => (Some(n + ICONS.len() as u8), self.letters[usize::from(n)].width),
            None => (None, SPACE_WIDTH),
        }
    }
}
