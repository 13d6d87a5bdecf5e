//! Draws the game from its site and its motion.

use glam::{IVec2, Vec2, Vec4};

use super::Mansion;
use super::motion::{Motion, Piece, Target, middle};
use super::rules::{Item, Rules, Site, TOP_LEVEL};
use super::scene::{Badge, ItemPose, Layout, Painter, Scenery, Visibility, draw_estate, draw_sheet};
use crate::game::Frame;
use crate::game::merge::{AMBER, BoardView, Confetti, Exhibit, GREEN, RED, ShelfSlot};
use crate::math::linear_rgb;
use crate::render::Scene;
use crate::ui::Viewport;

const WHITE: u32 = 0xfff6e0;
const REFUSED_TINT: f32 = 0.4;
/// The view of the grounds, most of which lie in front of the site. The rise is a share of its height.
const GROUNDS_ZOOM: f32 = 0.72;
const GROUNDS_RISE: f32 = 0.14;
const HOVER_FLASH: f32 = 0.08;
/// A close-up looks this share of the way up a building.
const FOCUS_HEIGHT_SHARE: f32 = 0.3;

pub fn layout(motion: &Motion, viewport: &Viewport, blend: f32) -> Layout {
    Layout::new(viewport, motion.size.at(blend), motion.pan.zoom(blend), motion.pan.at_px(blend))
}

/// The light on a tile: the footprint that a drop would take, and the carried item's matches. With
/// nothing in hand, the cursor and the footprint of a faded building.
fn glow(site: &Site, motion: &Motion, tile: IVec2) -> Vec4 {
    let Some((id, target)) = motion.hand else {
        let is_under =
            |piece: &Piece| piece.is_covering && site.find(piece.id).is_some_and(|item| item.holds(tile));
        return match motion.cursor == Some(tile) {
            true => linear_rgb(AMBER).extend(0.9),
            false => linear_rgb(WHITE).extend(0.55) * f32::from(motion.pieces().any(is_under)),
        };
    };
    let is_match = |held: Item| site.items.iter().any(|&item| held.matches(item) && item.holds(tile));
    let (colour, strength) = match target {
        Target::Match { made, .. } if made.holds(tile) => (GREEN, 0.9),
        Target::Place(item) if item.holds(tile) => (WHITE, 0.7),
        Target::Wrong(item) if item.holds(tile) => (RED, 0.8),
        _ if site.find(id).is_some_and(is_match) => (GREEN, 0.6),
        _ => return Vec4::ZERO,
    };
    linear_rgb(colour).extend(strength)
}

/// Tints a piece for a drag or a hover. Its plot hides the glow of the tiles under it.
fn lit(motion: &Motion, piece: &Piece, mut pose: ItemPose) -> ItemPose {
    match motion.hand {
        Some((id, Target::Wrong(_))) if id == piece.id => pose.tint.w = REFUSED_TINT,
        Some((_, Target::Match { onto, .. })) if onto == piece.id => {
            pose.tint = linear_rgb(GREEN).extend(0.16)
        }
        None if motion.hovered == Some(piece.id) && !piece.is_locked => {
            pose.flash = pose.flash.max(HOVER_FLASH)
        }
        _ => {}
    }
    pose
}

impl Mansion {
    fn scenery(&self, blend: f32) -> Scenery {
        let [grown @ .., trees] = self.motion.landscaping.grown(blend);
        Scenery { season: self.season, grown, trees }
    }
}

impl BoardView for Mansion {
    fn draw_board(&self, rules: &Rules, frame: &Frame, scene: &mut Scene) {
        let (site, motion, assets) = (rules.site(), &self.motion, &self.scene_builder);
        let (blend, viewport) = (frame.blend, &frame.viewport);
        let layout = &match self.shows_grounds {
            true => Layout::new(
                viewport,
                motion.size.at(blend),
                GROUNDS_ZOOM,
                Vec2::NEG_Y * GROUNDS_RISE * viewport.free.size().y,
            ),
            false => layout(motion, viewport, blend),
        };
        let mut painter = Painter { assets, layout, scenery: &self.scenery(blend), scene };
        painter.draw_ground();
        for tile in site.tiles() {
            painter.draw_tile(tile, glow(site, motion, tile), motion.grown(tile, blend));
        }
        let ordered = rules.ordered_items().unwrap_or_default().map(|item| item.map(|item| item.id));
        let moving = |item: Item| {
            let piece = motion.find(item.id).expect("the visibility is made of these pieces");
            ItemPose { is_ordered: ordered.contains(&Some(item.id)), ..lit(motion, piece, piece.pose(blend)) }
        };
        Visibility::new(assets, layout, motion.standing()).draw(&mut painter, moving);
        for piece in motion.departing() {
            painter.draw_item(&ItemPose { badge: Badge::AtFoot, ..piece.pose(blend) });
        }
        if let Some(tile) = motion.cursor.filter(|_| motion.hand.is_none()) {
            // The cursor floats over a one-tile item. On a larger building it stays on the ground, to mark
            // the tile.
            let small = site.items.iter().find(|item| item.corner == tile && item.size() == 1);
            painter.draw_cursor(tile, small.map_or(0.0, |item| assets.height_tiles(item.level)));
        }
        motion.puffs.poses(blend).for_each(|puff| painter.draw_puff(puff));
        motion.effects.sparks.poses(blend).for_each(|spark| painter.draw_spark(spark));
        motion.effects.gains(blend).for_each(|gain| painter.draw_gain(gain));
    }

    fn draw_prize(&self, _: &Rules, confetti: &Confetti, frame: &Frame, scene: &mut Scene) {
        let (assets, scenery, pose) =
            (&self.scene_builder, &self.scenery(frame.blend), self.prize.pose(frame.blend));
        let is_estate = self.prize.level == TOP_LEVEL;
        let layout = &match is_estate {
            true => draw_estate(assets, scenery, &pose, &frame.viewport, scene),
            false => Layout::prize(&frame.viewport, self.prize.level),
        };
        let mut painter = Painter {
            assets,
            layout,
            scenery: &Scenery { season: self.season, ..Scenery::default() },
            scene,
        };
        if !is_estate {
            painter.draw_ground();
            painter.draw_item(&pose);
        }
        confetti.poses(frame.blend).for_each(|spark| painter.draw_spark(spark));
    }

    fn focus_px(&self, viewport: &Viewport) -> Vec2 {
        let (layout, made) = (layout(&self.motion, viewport, 1.0), self.motion.latest_made);
        let at = made.map_or(self.motion.size.at(1.0) / 2.0, middle);
        layout.project(
            at,
            made.map_or(0.0, |made| FOCUS_HEIGHT_SHARE * self.scene_builder.height_tiles(made.level)),
        )
    }

    fn draw_shelf(&self, slots: impl Iterator<Item = ShelfSlot>, viewport: &Viewport, scene: &mut Scene) {
        self.scene_builder.exhibits(scene).draw_shelf(&self.scene_builder, slots, viewport, scene);
    }

    fn draw_exhibit(
        &self,
        exhibit: Exhibit,
        yaw_radians: f32,
        scale: f32,
        viewport: &Viewport,
        scene: &mut Scene,
    ) {
        self.scene_builder.exhibits(scene).draw_one(exhibit, yaw_radians, scale, viewport, scene);
    }

    fn draw_sheet(&self, frame: &Frame, scene: &mut Scene) {
        draw_sheet(&self.scene_builder, &frame.viewport, scene);
    }
}
