//! How an item stands in one frame.

use glam::{Vec2, Vec4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ItemPose {
    /// From 1 to 14.
    pub level: u8,
    /// The footprint's smallest col and row.
    pub corner: Vec2,
    pub lift_tiles: f32,
    /// About the middle of the footprint.
    pub scale: f32,
    /// Above 0 it flattens and bulges, and below 0 it stretches. The volume stays the same.
    pub squash: f32,
    /// How far the top is sheared along cols and rows, in tiles.
    pub lean: Vec2,
    /// Draw near items first. Faded ones then blend in the right order, and solid ones cost less.
    pub opacity: f32,
    /// From 0 to 1, which is white.
    pub flash: f32,
    /// Linear RGB and a strength.
    pub tint: Vec4,
    /// The size of the padlock over it, from 0 to about 1.
    pub lock: f32,
    pub has_badge: bool,
    /// Drawn over all other items, as when it is carried.
    pub is_on_top: bool,
}

impl ItemPose {
    pub fn standing(level: u8, corner: Vec2) -> Self {
        Self {
            level,
            corner,
            lift_tiles: 0.0,
            scale: 1.0,
            squash: 0.0,
            lean: Vec2::ZERO,
            opacity: 1.0,
            flash: 0.0,
            tint: Vec4::ZERO,
            lock: 0.0,
            has_badge: false,
            is_on_top: false,
        }
    }
}
