//! Flat things that face the camera: level tags, padlocks, sparks and lettering.

use std::fmt::Write;
use std::ops::RangeInclusive;

use arrayvec::ArrayString;
use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3, Vec4};

use super::{Layout, SITE_SHADER};
use crate::render::{Material, MaterialId, MeshId, Pass, Scene, Texture, shader};
use crate::shapes::alphabet::Glyph;
use crate::shapes::sheet;

const MAX_STICKERS: usize = 768;
/// The glyph strip, as `sticker.wgsl` reads it. A cell is twice as tall as a capital.
const CHARACTERS: RangeInclusive<u8> = b'+'..=b'z';
const GLYPH_TEXELS: u32 = 24;
const GLYPH_REACH: f32 = 0.5;
const LETTER_GAP: f32 = 0.36;
const SPACE_WIDTH: f32 = 0.25;

const CREAM: Vec3 = Vec3::new(1.0, 0.97, 0.89);
const DARK_OAK: Vec3 = Vec3::new(0.3, 0.19, 0.11);
const COIN: Vec3 = Vec3::new(1.0, 0.87, 0.3);
/// Each size is a share of a tile's width, and then the least and the most in pixels.
const TAG_SIZE: [f32; 3] = [0.07, 6.5, 11.0];
const PADLOCK_SIZE: [f32; 3] = [0.15, 11.0, 22.0];
const GAIN_SIZE: [f32; 3] = [0.13, 11.0, 20.0];
const SPARK_SIZE: [f32; 3] = [0.1, 7.0, 24.0];

/// The shapes of `sticker.wgsl`.
#[derive(Clone, Copy)]
enum Shape {
    Letter,
    OutlinedLetter,
    Tag,
    Padlock,
    Spark,
}

/// From back to front.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    UnderCarried,
    OverCarried,
    Gains,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Sticker {
    clip_middle: Vec2,
    clip_half: Vec2,
    /// sRGB and opacity.
    colour: Vec4,
    shape: f32,
    /// Which glyph, or how wide a tag is.
    variant: f32,
    is_over_carried: f32,
    padding: f32,
}

pub struct Stickers {
    material: MaterialId<Sticker>,
    /// One for each layer, since meshes are drawn in the order they were added.
    quads: [MeshId; 3],
    widths: Vec<f32>,
}

/// Where a sticker goes, and how far it reaches from there.
#[derive(Clone, Copy)]
struct Spot<'a> {
    layout: &'a Layout,
    layer: Layer,
    at_px: Vec2,
    half_px: f32,
}

impl<'a> Spot<'a> {
    fn new(
        layout: &'a Layout,
        layer: Layer,
        at_px: Vec2,
        [share, least, most]: [f32; 3],
        scale: f32,
    ) -> Self {
        Self { layout, layer, at_px, half_px: (layout.tile_width_px() * share).clamp(least, most) * scale }
    }
}

fn digits(prefix: &str, number: u64) -> ArrayString<24> {
    let mut text = ArrayString::new();
    write!(text, "{prefix}{number}").expect("a sign and 20 digits fit");
    text
}

impl Stickers {
    /// Adds the glyph strip as the scene's next texture.
    pub fn new(scene: &mut Scene) -> Self {
        let glyphs: Vec<Glyph> = CHARACTERS.map(|code| Glyph::new(code.into())).collect();
        let size = UVec2::new(glyphs.len() as u32, 1) * GLYPH_TEXELS;
        scene.add_texture(Texture::bake(size, |texel| {
            let at = ((texel % GLYPH_TEXELS).as_vec2() + 0.5) / GLYPH_TEXELS as f32 * 2.0 - 1.0;
            let glyph = &glyphs[(texel.x / GLYPH_TEXELS) as usize];
            Vec4::splat((glyph.distance(at, 0.0) / GLYPH_REACH).min(1.0))
        }));
        let sources = &[SITE_SHADER, shader!("mansion/sticker")];
        let material = Material { name: "sticker", sources, pass: Pass::Transparent, capacity: MAX_STICKERS };
        Self {
            material: scene.add_material(material),
            quads: [(); 3].map(|()| scene.add_mesh(sheet(1))),
            widths: glyphs.iter().map(|glyph| glyph.width).collect(),
        }
    }

    fn draw(&self, scene: &mut Scene, spot: Spot, shape: Shape, variant: f32, colour: Vec4) {
        let clip_per_px = 2.0 / spot.layout.viewport.size.max(Vec2::ONE);
        let sticker = Sticker {
            clip_middle: (spot.at_px * clip_per_px - 1.0) * Vec2::new(1.0, -1.0),
            clip_half: spot.half_px * clip_per_px,
            colour,
            shape: f32::from(shape as u8),
            variant,
            is_over_carried: f32::from(spot.layer != Layer::UnderCarried),
            padding: 0.0,
        };
        scene.draw(self.material, self.quads[spot.layer as usize], &sticker);
    }

    /// Centred on the spot, with capitals as tall as its reach.
    fn write(&self, scene: &mut Scene, spot: Spot, shape: Shape, text: &str, colour: Vec4) {
        let glyph = |code: u8| code.checked_sub(*CHARACTERS.start());
        let advance = |code| glyph(code).map_or(SPACE_WIDTH, |n| self.widths[usize::from(n)]) + LETTER_GAP;
        let mut pen = -text.bytes().map(advance).sum::<f32>() / 2.0;
        for code in text.bytes() {
            let at_px = spot.at_px + Vec2::X * (pen + advance(code) / 2.0) * spot.half_px;
            pen += advance(code);
            if let Some(glyph) = glyph(code) {
                self.draw(scene, Spot { at_px, ..spot }, shape, glyph.into(), colour);
            }
        }
    }

    pub fn draw_tag(
        &self,
        layout: &Layout,
        scene: &mut Scene,
        layer: Layer,
        at_px: Vec2,
        level: u8,
        scale: f32,
    ) {
        let (spot, text) = (Spot::new(layout, layer, at_px, TAG_SIZE, scale), digits("", level.into()));
        let plate = Spot { half_px: spot.half_px * 1.5, ..spot };
        self.draw(scene, plate, Shape::Tag, text.len() as f32, CREAM.extend(1.0));
        self.write(
            scene,
            Spot { half_px: spot.half_px * 0.95, ..spot },
            Shape::Letter,
            &text,
            DARK_OAK.extend(1.0),
        );
    }

    pub fn draw_padlock(&self, layout: &Layout, scene: &mut Scene, layer: Layer, at_px: Vec2, scale: f32) {
        self.draw(
            scene,
            Spot::new(layout, layer, at_px, PADLOCK_SIZE, scale),
            Shape::Padlock,
            0.0,
            COIN.extend(1.0),
        );
    }

    pub fn draw_spark(&self, layout: &Layout, scene: &mut Scene, at_px: Vec2, scale: f32, linear_rgb: Vec3) {
        let spot = Spot::new(layout, Layer::OverCarried, at_px, SPARK_SIZE, scale);
        self.draw(scene, spot, Shape::Spark, 0.0, linear_rgb.map(f32::sqrt).extend(1.0));
    }

    pub fn draw_gain(&self, layout: &Layout, scene: &mut Scene, at_px: Vec2, cash: u64, opacity: f32) {
        let spot = Spot::new(layout, Layer::Gains, at_px, GAIN_SIZE, 1.0);
        self.write(scene, spot, Shape::OutlinedLetter, &digits("+", cash), COIN.extend(opacity));
    }

    pub fn draw_label(&self, layout: &Layout, scene: &mut Scene, at_px: Vec2, height_px: f32, text: &str) {
        let spot = Spot { layout, layer: Layer::Gains, at_px, half_px: height_px };
        self.write(scene, spot, Shape::OutlinedLetter, text, CREAM.extend(1.0));
    }
}
