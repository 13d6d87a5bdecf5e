//! The contact sheet: all fourteen items, each scaled to its slot.

use std::f32::consts::SQRT_2;
use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use super::models::footprint_tiles;
use super::{ItemPose, Layout, MansionScene, NAMES, Painter, Scenery};
use crate::render::Scene;
use crate::ui::Viewport;

/// The levels in each row, where their near corners stand as a share of the height, and how much of
/// its slot's width the largest takes.
const ROWS: [(RangeInclusive<u8>, f32, f32); 3] =
    [(1..=6, 0.21, 0.76), (7..=11, 0.55, 0.92), (12..=14, 0.955, 0.82)];
/// The rows are planned for a picture this much wider than it is tall.
const ASPECT: f32 = 5.0 / 3.0;
const TILES_ACROSS: f32 = 14.0;
const LABEL_HEIGHT_SHARE: f32 = 0.016;

pub fn draw_sheet(assets: &MansionScene, viewport: &Viewport, scene: &mut Scene) {
    let free = viewport.free.size().max(Vec2::ONE);
    let page = vec2(ASPECT, 1.0) * free.y.min(free.x / ASPECT);
    let mut layout = Layout::centred(viewport, Vec2::ZERO, [Vec2::ZERO; 2], page.x / TILES_ACROSS);
    layout.is_close_up = true;
    let mut painter = Painter { assets, layout: &layout, scenery: &Scenery::default(), scene };
    painter.draw_meadow();
    for (levels, baseline, fill) in ROWS {
        let (slots, largest) = (levels.len() as f32, footprint_tiles(*levels.end()));
        for (slot, level) in (0u8..).zip(levels) {
            let share = vec2((f32::from(slot) + 0.5) / slots, baseline);
            let near_corner_px = viewport.free.centre() + (share - 0.5) * page;
            let tiles = footprint_tiles(level);
            let side = TILES_ACROSS / slots * fill / SQRT_2 * (tiles / largest).sqrt();
            let corner = layout.place_at(near_corner_px) - (side + tiles) / 2.0;
            painter.draw_item(&ItemPose { scale: side / tiles, ..ItemPose::standing(level, corner) });
            let (height_px, name) = (page.y * LABEL_HEIGHT_SHARE, NAMES[usize::from(level - 1)]);
            painter.draw_label(near_corner_px + Vec2::Y * height_px, height_px, name);
        }
    }
}
