//! Flat things that face the camera: level tags, padlocks, sparks and lettering.

use std::fmt::Write;

use arrayvec::ArrayString;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use super::Layout;
use super::glyphs::{Glyphs, Icon};
use crate::render::{MaterialId, MeshId, Scene, shader};

use crate::shapes::sheet;

const MAX_BILLBOARDS: usize = 1024;
const LETTER_GAP: f32 = 0.36;
/// The width of a billboard's dark outline, as a share of its half size.
const OUTLINE: f32 = 0.13;

const CREAM: Vec3 = Vec3::new(1.0, 0.97, 0.89);
const DARK_OAK: Vec3 = Vec3::new(0.3, 0.19, 0.11);
const COIN: Vec3 = Vec3::new(1.0, 0.87, 0.3);
/// Each size is a share of a tile's width, and then the least and the most in pixels.
const TAG_SIZE: [f32; 3] = [0.07, 6.5, 14.0];
const PADLOCK_SIZE: [f32; 3] = [0.15, 11.0, 22.0];
const POINTER_SIZE: [f32; 3] = [0.17, 14.0, 26.0];
const GAIN_SIZE: [f32; 3] = [0.09, 8.5, 15.0];
const SPARK_SIZE: [f32; 3] = [0.1, 7.0, 24.0];

/// The layers of billboards, from back to front.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    UnderCarried,
    OverCarried,
    Gains,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Billboard {
    clip_middle: Vec2,
    clip_half: Vec2,
    /// sRGB and opacity.
    colour: Vec4,
    cell: f32,
    outline: f32,
    is_over_carried: f32,
    padding: f32,
}

pub struct Billboards {
    material: MaterialId<Billboard>,
    /// One for each layer, since meshes are drawn in the order they were added.
    quads: [MeshId; 3],
    glyphs: Glyphs,
}

/// A billboard's centre and half size on screen.
#[derive(Clone, Copy)]
struct Anchor<'a> {
    layout: &'a Layout,
    layer: Layer,
    at_px: Vec2,
    half_px: f32,
}

impl<'a> Anchor<'a> {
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

impl Billboards {
    /// Adds the glyph strip as the scene's next texture.
    pub fn new(scene: &mut Scene) -> Self {
        let glyphs = Glyphs::new();
        scene.add_texture(glyphs.strip());
        let material = scene.add_transparent("billboard", MAX_BILLBOARDS, &[shader!("mansion/billboard")]);
        Self { material, quads: [(); 3].map(|()| scene.add_mesh(sheet(1))), glyphs }
    }

    fn draw(&self, scene: &mut Scene, anchor: Anchor, cell: u8, outline: f32, colour: Vec4) {
        let clip_per_px = 2.0 / anchor.layout.viewport.size.max(Vec2::ONE);
        let billboard = Billboard {
            clip_middle: (anchor.at_px * clip_per_px - 1.0) * Vec2::new(1.0, -1.0),
            clip_half: anchor.half_px * clip_per_px,
            colour,
            cell: cell.into(),
            outline,
            is_over_carried: f32::from(anchor.layer != Layer::UnderCarried),
            padding: 0.0,
        };
        scene.draw(self.material, self.quads[anchor.layer as usize], &billboard);
    }

    /// Draws text centred on the anchor, with capitals `half_px` tall.
    fn write(&self, scene: &mut Scene, anchor: Anchor, text: &str, outline: f32, colour: Vec4) {
        let advance = |code| self.glyphs.letter(code).1 + LETTER_GAP;
        let mut pen = -text.bytes().map(advance).sum::<f32>() / 2.0;
        for code in text.bytes() {
            let at_px = anchor.at_px + Vec2::X * (pen + advance(code) / 2.0) * anchor.half_px;
            pen += advance(code);
            if let (Some(cell), _) = self.glyphs.letter(code) {
                self.draw(scene, Anchor { at_px, ..anchor }, cell, outline, colour);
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
        let (anchor, text) = (Anchor::new(layout, layer, at_px, TAG_SIZE, scale), digits("", level.into()));
        let (icon, size) = if text.len() > 1 { (Icon::WideTag, 1.5) } else { (Icon::Tag, 1.15) };
        self.draw(
            scene,
            Anchor { half_px: anchor.half_px * size, ..anchor },
            icon as u8,
            OUTLINE / size,
            CREAM.extend(1.0),
        );
        self.write(
            scene,
            Anchor { half_px: anchor.half_px * 0.95, ..anchor },
            &text,
            0.0,
            DARK_OAK.extend(1.0),
        );
    }

    /// Draws a padlock under the tag at `tag_px`.
    pub fn draw_padlock(&self, layout: &Layout, scene: &mut Scene, layer: Layer, tag_px: Vec2, scale: f32) {
        let [tag, anchor] =
            [TAG_SIZE, PADLOCK_SIZE].map(|size| Anchor::new(layout, layer, tag_px, size, scale));
        let anchor =
            Anchor { at_px: tag_px + Vec2::Y * (1.15 * tag.half_px + 0.95 * anchor.half_px), ..anchor };
        self.draw(scene, anchor, Icon::Shackle as u8, OUTLINE, CREAM.extend(1.0));
        self.draw(scene, anchor, Icon::Padlock as u8, OUTLINE, COIN.extend(1.0));
    }

    /// Draws the cursor's arrow, with its tip at `at_px`.
    pub fn draw_pointer(&self, layout: &Layout, scene: &mut Scene, at_px: Vec2) {
        let anchor = Anchor::new(layout, Layer::Gains, at_px, POINTER_SIZE, 1.0);
        let above = Anchor { at_px: at_px - Vec2::Y * 0.8 * anchor.half_px, ..anchor };
        self.draw(scene, above, Icon::Pointer as u8, OUTLINE, COIN.extend(1.0));
    }

    pub fn draw_spark(&self, layout: &Layout, scene: &mut Scene, at_px: Vec2, scale: f32, linear_rgb: Vec3) {
        let anchor = Anchor::new(layout, Layer::OverCarried, at_px, SPARK_SIZE, scale);
        self.draw(scene, anchor, Icon::Spark as u8, 0.0, linear_rgb.map(f32::sqrt).extend(1.0));
        self.draw(
            scene,
            Anchor { half_px: anchor.half_px * 0.45, ..anchor },
            Icon::Spark as u8,
            0.0,
            Vec4::ONE,
        );
    }

    pub fn draw_gain(&self, layout: &Layout, scene: &mut Scene, at_px: Vec2, cash: u64, opacity: f32) {
        let anchor = Anchor::new(layout, Layer::Gains, at_px, GAIN_SIZE, 1.0);
        self.write(scene, anchor, &digits("+", cash), OUTLINE, COIN.extend(opacity));
    }

    pub fn draw_label(&self, layout: &Layout, scene: &mut Scene, at_px: Vec2, height_px: f32, text: &str) {
        let anchor = Anchor { layout, layer: Layer::Gains, at_px, half_px: height_px };
        self.write(scene, anchor, text, OUTLINE, CREAM.extend(1.0));
    }
}
