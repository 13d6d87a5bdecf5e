//! How an item stands in one frame.

use glam::{Vec2, Vec4};

use super::Layout;
use super::models::footprint_tiles;

const BADGE_INSET_TILES: f32 = 0.1;
/// A fading building's badge slides along its front, off the badge of an item under its near corner.
const FADED_BADGE_ASIDE_TILES: f32 = 1.0;

/// Where an item shows its level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Badge {
    #[default]
    None,
    AtFoot,
    /// For an item whose foot is behind another item, where its badge would seem to belong to the other.
    OnRoof,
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
    /// Drawn over all other items, as when it is carried.
    pub is_on_top: bool,
}

impl ItemPose {
    pub fn standing(level: u8, corner: Vec2) -> Self {
        Self { level, corner, scale: 1.0, opacity: 1.0, ..Self::default() }
    }

    /// Where its badge goes. Badges are drawn over every standing item, even one in front.
    pub fn badge_px(&self, layout: &Layout) -> Vec2 {
        let half = footprint_tiles(self.level) / 2.0;
        let aside = Vec2::NEG_X * FADED_BADGE_ASIDE_TILES * (1.0 - self.opacity);
        layout.project(self.corner + half + (half - BADGE_INSET_TILES) * self.scale + aside, self.lift_tiles)
    }
}
