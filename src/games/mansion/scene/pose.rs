//! How an item stands in one frame.

use glam::{Vec2, Vec4};

use super::models::footprint_tiles;
use super::{Layout, MansionScene};

/// How far in from the near corner a badge at the foot is, by the side of the footprint, and how high. That puts
/// it on the item and well inside its own tile.
const BADGE_INSET_TILES: [f32; 3] = [0.3, 0.32, 0.36];
const BADGE_RISE_TILES: f32 = 0.08;
/// A fading building's badge slides along its front, off the badge of an item under its near corner.
const FADED_BADGE_ASIDE_TILES: f32 = 1.2;
/// A carried item's depth bias, which is enough to pass `UNDER_CARRIED_DEPTH` in `billboard.wgsl`.
const CARRIED_NEARER_TILES: f32 = 40.0;
/// The depth bias of an item that shows through, by the side of its footprint. Each clears any roof and the
/// larger sizes, and stays behind the badges.
const THROUGH_NEARER_TILES: [f32; 3] = [24.0, 16.0, 8.0];
/// The roof must still be seen to run across what shows through it, or that would seem to stand on it.
const HIDDEN_OPACITY: f32 = 0.38;
const VEILED_OPACITY: f32 = 0.2;
/// Linear RGB and a strength. One pale colour keeps it from muddying the roof's.
const HIDDEN_TINT: Vec4 = Vec4::new(0.45, 0.68, 1.0, 0.65);

/// Where an item shows its level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Badge {
    #[default]
    None,
    AtFoot,
    /// For an item whose foot is at another item, where its badge would seem to belong to the other. It is this
    /// far right of the item's middle, as a share of its side, and this far up, as a share of its height.
    Raised(Vec2),
}

/// How well an item is seen. Unless it is in plain sight, it also shows through, with a white edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sight {
    #[default]
    Plain,
    /// Inside or behind a faded building. It keeps its colours.
    Veiled,
    Hidden,
    /// A new building that another would hide. For its reveal it is drawn whole over that.
    Revealed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ItemPose {
    /// From 1 to 14.
    pub level: u8,
    /// The footprint's smallest col and row.
    pub corner: Vec2,
    pub lift_tiles: f32,
    /// The scale, about the middle of the footprint.
    pub scale: f32,
    /// Above 0 it flattens and bulges, and below 0 it stretches. The volume stays the same.
    pub squash: f32,
    /// How far the top is sheared along cols and rows, in tiles.
    pub lean: Vec2,
    /// The opacity. Draw near items first: faded ones then blend in order, and solid ones cost less.
    pub opacity: f32,
    /// How far the item is whitened, from 0 to 1.
    pub flash: f32,
    /// Linear RGB and a strength.
    pub tint: Vec4,
    /// The size of the padlock by its badge, from 0 to about 1.
    pub lock: f32,
    pub badge: Badge,
    pub badge_scale: f32,
    pub sight: Sight,
    /// A depth bias toward the camera.
    pub nearer_tiles: f32,
    /// Drawn over all other items, as when it is carried.
    pub is_on_top: bool,
    /// An order that is ready would take it.
    pub is_ordered: bool,
}

impl ItemPose {
    pub fn standing(level: u8, corner: Vec2) -> Self {
        Self { level, corner, scale: 1.0, badge_scale: 1.0, opacity: 1.0, ..Self::default() }
    }

    /// The copy that is drawn over whatever hides the item. The tint of a match or a refusal shows on it.
    pub(super) fn showing_through(&self) -> Self {
        let nearer_tiles = THROUGH_NEARER_TILES[footprint_tiles(self.level) as usize - 1];
        let colour = if self.tint.w > 0.0 { self.tint } else { HIDDEN_TINT };
        let (opacity, tint) = match self.sight {
            Sight::Plain | Sight::Revealed => (1.0, self.tint),
            Sight::Veiled => (VEILED_OPACITY, self.tint),
            Sight::Hidden => (HIDDEN_OPACITY, colour.with_w(colour.w.max(HIDDEN_TINT.w))),
        };
        Self { opacity, tint, nearer_tiles, ..*self }
    }

    pub(super) fn depth_bias_tiles(&self) -> f32 {
        if self.is_on_top { CARRIED_NEARER_TILES } else { self.nearer_tiles }
    }

    /// Where its badge goes. Badges are drawn over every standing item, even one in front.
    pub(super) fn badge_px(&self, assets: &MansionScene, layout: &Layout) -> Vec2 {
        let half = footprint_tiles(self.level) / 2.0;
        let (from_middle, height_tiles) = match self.badge {
            Badge::Raised(place) => {
                (Vec2::new(half, -half) * place.x, assets.height_tiles(self.level) * place.y)
            }
            Badge::AtFoot | Badge::None => {
                let aside = Vec2::NEG_X * FADED_BADGE_ASIDE_TILES * (1.0 - self.opacity);
                (half - BADGE_INSET_TILES[footprint_tiles(self.level) as usize - 1] + aside, BADGE_RISE_TILES)
            }
        };
        layout.project(
            self.corner + half + from_middle * self.scale,
            self.lift_tiles + height_tiles * self.scale,
        )
    }
}
