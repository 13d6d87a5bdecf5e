//! Flat things that face the camera: level tags, padlocks, sparks and lettering.

use std::fmt::Write;

use arrayvec::ArrayString;
use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2, Vec3, Vec4};

use super::glyphs::{Glyphs, Icon};
use super::{Badge, ItemPose, Layout, Painter, Sight};
use crate::game::merge::ParticlePose;
use crate::render::{MaterialId, MeshId, Scene, shader};
use crate::shapes::sheet;
use crate::ui::Viewport;

const MAX_BILLBOARDS: usize = 1024;
const LETTER_GAP: f32 = 0.36;
/// The width of a billboard's dark outline, as a share of its half size.
const OUTLINE: f32 = 0.13;

const CREAM: Vec3 = Vec3::new(1.0, 0.97, 0.89);
const DARK_OAK: Vec3 = Vec3::new(0.3, 0.19, 0.11);
/// The tag of a hidden item is the colour of shade, or it would seem to label what is in front.
const HIDDEN_TAG: Vec3 = Vec3::new(0.72, 0.82, 0.94);
const COIN: Vec3 = Vec3::new(1.0, 0.87, 0.3);
/// A tag's half height on tiles of some width. It grows as a power of their width, so that it keeps in step
/// with a zoom and yet hides less and less of its item.
const TAG_HALF_PX: f32 = 6.5;
const TAG_TILE_PX: f32 = 55.0;
const TAG_GROWTH: f32 = 0.62;
/// A tag with two digits is this much wider than it is tall.
const WIDE_TAG_ASPECT: f32 = 1.33;
/// In halves of a tag: the size of a padlock, and how far over the tag's middle its tip is drawn.
const PADLOCK_SHARE: f32 = 1.65;
const TIP_RISE: f32 = 0.8;
/// Each size is a share of a tile's width, and then the least and the most in pixels.
const POINTER_SIZE: [f32; 3] = [0.17, 14.0, 26.0];
const GAIN_SIZE: [f32; 3] = [0.09, 8.5, 22.0];
const SPARK_SIZE: [f32; 3] = [0.1, 7.0, 24.0];

/// The layers of billboards, from back to front.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    /// Under the tags, which must stay legible on a crowded site.
    Gains,
    UnderCarried,
    OverCarried,
    Labels,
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
    quads: [MeshId; 4],
    glyphs: Glyphs,
}

/// A billboard's centre and half size on screen.
#[derive(Clone, Copy)]
struct Anchor {
    layer: Layer,
    at_px: Vec2,
    half_px: f32,
}

impl Anchor {
    fn scaled(self, by: f32) -> Self {
        Self { half_px: self.half_px * by, ..self }
    }
}

fn digits(prefix: &str, number: u64) -> ArrayString<24> {
    let mut text = ArrayString::new();
    write!(text, "{prefix}{number}").expect("a sign and 20 digits fit");
    text
}

fn half_px(layout: &Layout, [share, least, most]: [f32; 3]) -> f32 {
    (layout.tile_width_px() * share).clamp(least, most)
}

pub fn tag_half_px(layout: &Layout) -> f32 {
    TAG_HALF_PX * libm::powf((layout.tile_width_px() / TAG_TILE_PX).max(1.0), TAG_GROWTH)
}

fn has_two_digits(level: u8) -> bool {
    level >= 10
}

/// Whether a level's tag is drawn this far from its middle.
pub fn tag_holds(layout: &Layout, level: u8, offset_px: Vec2) -> bool {
    let aspect = if has_two_digits(level) { WIDE_TAG_ASPECT } else { 1.0 };
    (offset_px / Vec2::new(aspect, 1.0)).length() < tag_half_px(layout)
}

impl Billboards {
    /// Adds the glyph strip as the scene's next texture.
    pub fn new(scene: &mut Scene) -> Self {
        let glyphs = Glyphs::new();
        scene.add_texture(|| Glyphs::new().strip());
        let material = scene.add_transparent("billboard", MAX_BILLBOARDS, &[shader!("mansion/billboard")]);
        Self { material, quads: [(); 4].map(|()| scene.add_mesh(sheet(1))), glyphs }
    }
}

/// Draws billboards by pixels alone, with or without a site.
pub struct Pen<'a> {
    pub billboards: &'a Billboards,
    pub viewport: &'a Viewport,
    pub scene: &'a mut Scene,
}

impl Pen<'_> {
    fn draw_glyph(&mut self, anchor: Anchor, cell: u8, outline: f32, colour: Vec4) {
        let clip_per_px = 2.0 / self.viewport.size.max(Vec2::ONE);
        let billboard = Billboard {
            clip_middle: (anchor.at_px * clip_per_px - 1.0) * Vec2::new(1.0, -1.0),
            clip_half: anchor.half_px * clip_per_px,
            colour,
            cell: cell.into(),
            outline,
            is_over_carried: f32::from(matches!(anchor.layer, Layer::OverCarried | Layer::Labels)),
            padding: 0.0,
        };
        let Billboards { material, quads, .. } = *self.billboards;
        self.scene.draw(material, quads[anchor.layer as usize], &billboard);
    }

    /// Draws text centred on the anchor, with capitals `half_px` tall.
    fn write(&mut self, anchor: Anchor, text: &str, outline: f32, colour: Vec4) {
        let glyphs = &self.billboards.glyphs;
        let advance = |code| glyphs.letter(code).1 + LETTER_GAP;
        let mut pen = -text.bytes().map(advance).sum::<f32>() / 2.0;
        for code in text.bytes() {
            let at_px = anchor.at_px + Vec2::X * (pen + advance(code) / 2.0) * anchor.half_px;
            pen += advance(code);
            if let (Some(cell), _) = glyphs.letter(code) {
                self.draw_glyph(Anchor { at_px, ..anchor }, cell, outline, colour);
            }
        }
    }

    fn draw_tag(&mut self, anchor: Anchor, level: u8, colour: Vec3, has_tip: bool) {
        let (icon, size) = if has_two_digits(level) { (Icon::WideTag, 1.5) } else { (Icon::Tag, 1.15) };
        if has_tip {
            let tip = Anchor { at_px: anchor.at_px - Vec2::Y * TIP_RISE * anchor.half_px, ..anchor };
            self.draw_glyph(tip, Icon::Tip as u8, 0.0, DARK_OAK.extend(1.0));
        }
        self.draw_glyph(anchor.scaled(size), icon as u8, OUTLINE / size, colour.extend(1.0));
        self.write(anchor.scaled(0.95), &digits("", level.into()), 0.0, DARK_OAK.extend(1.0));
    }

    /// A level's tag on the collection's shelf.
    pub fn draw_number(&mut self, at_px: Vec2, half_px: f32, level: u8, is_chosen: bool) {
        let anchor = Anchor { layer: Layer::Labels, at_px, half_px };
        self.draw_tag(anchor, level, if is_chosen { COIN } else { CREAM }, false);
    }
}

impl Painter<'_> {
    fn pen(&mut self) -> Pen<'_> {
        Pen { billboards: &self.assets.billboards, viewport: &self.layout.viewport, scene: self.scene }
    }

    fn anchor(&self, layer: Layer, at_px: Vec2, size: [f32; 3]) -> Anchor {
        Anchor { layer, at_px, half_px: half_px(self.layout, size) }
    }

    /// A tag at an item's foot points up at it.
    pub(super) fn draw_tag(&mut self, layer: Layer, at_px: Vec2, pose: &ItemPose) {
        let anchor = Anchor { layer, at_px, half_px: tag_half_px(self.layout) * pose.badge_scale };
        let colour = if pose.sight == Sight::Hidden { HIDDEN_TAG } else { CREAM };
        self.pen().draw_tag(anchor, pose.level, colour, pose.badge == Badge::AtFoot);
    }

    /// Draws a padlock under the tag at `tag_px`.
    pub(super) fn draw_padlock(&mut self, layer: Layer, tag_px: Vec2, scale: f32) {
        let tag = Anchor { layer, at_px: tag_px, half_px: tag_half_px(self.layout) * scale };
        let mut anchor = tag.scaled(PADLOCK_SHARE);
        anchor.at_px += Vec2::Y * (1.15 * tag.half_px + 0.95 * anchor.half_px);
        self.pen().draw_glyph(anchor, Icon::Shackle as u8, OUTLINE, CREAM.extend(1.0));
        self.pen().draw_glyph(anchor, Icon::Padlock as u8, OUTLINE, COIN.extend(1.0));
    }

    /// Draws the cursor's arrow, with its tip at this height over a tile.
    pub fn draw_cursor(&mut self, tile: IVec2, height_tiles: f32) {
        let tip_px = self.layout.project(tile.as_vec2() + 0.5, height_tiles);
        let mut anchor = self.anchor(Layer::Labels, tip_px, POINTER_SIZE);
        anchor.at_px -= Vec2::Y * 0.8 * anchor.half_px;
        self.pen().draw_glyph(anchor, Icon::Pointer as u8, OUTLINE, COIN.extend(1.0));
    }

    /// A four-pointed star in linear RGB, a fifth of a tile's width across at scale 1.
    pub fn draw_spark(&mut self, spark: ParticlePose) {
        let at_px = self.layout.project(spark.at, spark.height_cells);
        let anchor = self.anchor(Layer::OverCarried, at_px, SPARK_SIZE).scaled(spark.scale);
        self.pen().draw_glyph(anchor, Icon::Spark as u8, 0.0, spark.rgb.map(f32::sqrt).extend(1.0));
        self.pen().draw_glyph(anchor.scaled(0.45), Icon::Spark as u8, 0.0, Vec4::ONE);
    }

    pub fn draw_gain(&mut self, (at, cash, opacity): (Vec3, u64, f32)) {
        let anchor = self.anchor(Layer::Gains, self.layout.project(at.truncate(), at.z), GAIN_SIZE);
        self.pen().write(anchor, &digits("+", cash), OUTLINE, COIN.extend(opacity));
    }

    pub(super) fn draw_label(&mut self, at_px: Vec2, height_px: f32, text: &str) {
        self.pen().write(
            Anchor { layer: Layer::Labels, at_px, half_px: height_px },
            text,
            OUTLINE,
            CREAM.extend(1.0),
        );
    }
}
