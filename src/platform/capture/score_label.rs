//! Writes the score on a frame, in the games' own lettering on a dark pill.

use glam::{UVec2, Vec2, Vec3};

use super::Picture;
use crate::shapes::alphabet::{Glyph, lay_out};

/// The digits' height, as a share of the frame's shorter side. The rest are in heights of a digit.
const TEXT_SHARE: f32 = 0.036;
const MARGIN: f32 = 0.7;
const PILL_RADIUS: f32 = 1.1;
const STROKE_RADIUS: f32 = 0.115;
const LETTER_GAP: f32 = 0.42;
const PILL_COLOUR: Vec3 = Vec3::new(18.0, 22.0, 34.0);
const PILL_OPACITY: f32 = 0.72;

pub fn draw(picture: &mut Picture, text: &str) {
    let text_px = picture.size_px.min_element() as f32 * TEXT_SHARE;
    let glyphs: Vec<_> =
        lay_out(text, LETTER_GAP).into_iter().map(|(each, x)| (Glyph::new(each), x)).collect();
    let half_width = glyphs.last().map_or(0.0, |(glyph, x)| x + glyph.width / 2.0);
    let centre = Vec2::new(half_width, 0.0) + MARGIN + PILL_RADIUS;
    let reach_px = (2.0 * centre * text_px).as_uvec2().min(picture.size_px);
    let coverage = |distance: f32| (0.5 - distance * text_px).clamp(0.0, 1.0);
    for at_px in
        (0..reach_px.element_product()).map(|index| UVec2::new(index % reach_px.x, index / reach_px.x))
    {
        let at = ((at_px.as_vec2() + 0.5) / text_px - centre) * Vec2::new(1.0, -1.0);
        let to_pill = at.distance(Vec2::X * at.x.clamp(-half_width, half_width)) - PILL_RADIUS;
        let near = glyphs.iter().filter(|(_, x)| (at.x - x).abs() < 1.0);
        let to_stroke = near.map(|(glyph, x)| glyph.distance(at - Vec2::X * x, 0.0)).fold(1.0, f32::min);
        let pixel = &mut picture.pixels[(at_px.y * picture.size_px.x + at_px.x) as usize];
        let shaded = Vec3::from(pixel.map(f32::from)).lerp(PILL_COLOUR, PILL_OPACITY * coverage(to_pill));
        let inked = shaded.lerp(Vec3::splat(255.0), coverage(to_stroke - STROKE_RADIUS));
        *pixel = inked.round().to_array().map(|level| level as u8);
    }
}
