//! The picture at the win: the Mansion at the head of its grounds.

use glam::{Vec2, vec2};

use super::models::footprint_tiles;
use super::plan::Plan;
use super::{ItemPose, Layout, MansionScene, Painter, Scenery};
use crate::games::mansion::rules::Feature;
use crate::render::Scene;
use crate::ui::Viewport;

/// From the gates to the pond, and from the dome to the forecourt, in tiles from where the far corner is drawn.
const PICTURE_TILES: [Vec2; 2] = [vec2(-3.35, -1.7), vec2(2.85, 3.3)];

/// Draws `mansion`, whose corner is at `(0, 0)`, with the features that were bought. The lawn is always there.
pub fn draw_estate(
    assets: &MansionScene,
    scenery: &Scenery,
    mansion: &ItemPose,
    viewport: &Viewport,
    scene: &mut Scene,
) -> Layout {
    let [low, high] = PICTURE_TILES;
    let px_per_tile = (viewport.free.size().max(Vec2::ONE) / (high - low)).min_element();
    let size = Vec2::splat(footprint_tiles(mansion.level));
    let layout = Layout::centred(viewport, size, PICTURE_TILES, px_per_tile);
    let mut scenery = *scenery;
    scenery.grown[Feature::Lawn as usize] = 1.0;
    let mut painter = Painter { assets, layout: &layout, scenery: &scenery, scene };
    painter.draw_grounds(&Plan::ESTATE);
    painter.draw_item(mansion);
    layout
}
