//! Draws the game from its rules and its motion.

use glam::{Vec2, Vec4};

use super::Cars;
use super::motion::{Motion, Target};
use super::rules::{Cell, Landing, Rules};
use super::scene::{CarPose, Layout, Painter, draw_exhibit, draw_sheet, draw_shelf};
use crate::game::Frame;
use crate::game::merge::{AMBER, BoardView, Confetti, Exhibit, GREEN, ORDER_VIOLET, RED, ShelfSlot};
use crate::math::{linear_rgb, smoothstep};
use crate::render::Scene;
use crate::ui::Viewport;

const PALE_BLUE: u32 = 0x9cc8ff;
const SPOTLIGHT_INSET_CELLS: f32 = 0.6;
/// A close-up looks at a car, and not at the floor under it.
const FOCUS_HEIGHT_CELLS: f32 = 0.35;
const REFUSED_TINT: f32 = 0.45;

/// The light in a bay: the target, the carried car's matches, the car under a mouse, and an order that is ready.
fn glow(rules: &Rules, motion: &Motion, ordered: [Option<Cell>; 2], cell: Cell) -> Vec4 {
    let (colour, strength) = match motion.hand {
        Some((_, Target::Match(target))) if target == cell => (GREEN, 1.0),
        Some((_, Target::Wrong(target))) if target == Some(cell) => (RED, 0.9),
        Some((_, Target::Empty(target))) if target == cell => (PALE_BLUE, 0.65),
        Some((held, _)) if rules.landing(held, cell) == Landing::Merge => (GREEN, 0.4),
        _ if motion.cursor == Some(cell) => (AMBER, 1.0),
        None if motion.hovered == Some(cell) && rules.level(cell).is_some() => (PALE_BLUE, 0.25),
        None if ordered.contains(&Some(cell)) => (ORDER_VIOLET, 0.8),
        _ => return Vec4::ZERO,
    };
    linear_rgb(colour).extend(strength)
}

impl BoardView for Cars {
    fn draw_board(&self, rules: &Rules, frame: &Frame, scene: &mut Scene) {
        let (motion, blend, side) = (&self.motion, frame.blend, self.motion.side.at(frame.blend));
        let layout = &Layout::new(&frame.viewport, side);
        let mut painter = Painter { assets: &self.scene_builder, layout, look: &self.look, scene };
        let pulse = |is_on: bool| if is_on { 0.3 + 0.7 * motion.pulse() } else { 0.0 };
        painter.draw_room(pulse(rules.is_auto_merging()));
        painter.draw_trophies(rules.economy.ranks);
        let ordered = rules.ordered_cells().unwrap_or_default();
        for cell in rules.cells() {
            let grown = smoothstep(0.4, 1.0, side - cell.at().max_element() as f32);
            painter.draw_bay(cell.at(), glow(rules, motion, ordered, cell), grown);
        }
        let lid = motion.bin_lid.at(blend).max(0.0);
        painter.draw_bin(pulse(rules.is_jammed()).max(lid.min(1.0)), lid, motion.bin_squash.at(blend));
        let preview = motion.preview.pose_on_show(blend, layout.preview_place(), layout.preview_scale());
        painter.draw_car(&CarPose { has_badge: true, ..preview });

        for car in motion.cars() {
            let mut pose = car.pose(blend);
            // An enlarged car would overhang the edge of the grid, so it is moved inward.
            let (first, last) = (SPOTLIGHT_INSET_CELLS, side - 1.0 - SPOTLIGHT_INSET_CELLS);
            let inset = pose.at.clamp(Vec2::splat(first), Vec2::splat(last));
            pose.at += (inset - pose.at) * car.spotlight(blend);
            if car.body.carried_to.is_some() && matches!(motion.hand, Some((_, Target::Wrong(_)))) {
                pose.tint.w = REFUSED_TINT;
            }
            painter.draw_car(&pose);
        }
        if let Some((held, Target::Empty(target))) = motion.hand
            && let Some(level) = rules.level(held)
        {
            painter.draw_ghost(level, target.at().as_vec2());
        }
        for burst in &motion.bursts {
            painter.draw_burst(burst.at, burst.progress, burst.is_reveal);
        }
        motion.coins.poses(blend).for_each(|coin| painter.draw_coin(coin));
        motion.effects.sparks.poses(blend).for_each(|spark| painter.draw_spark(spark, 1.0));
        motion.effects.gains(blend).for_each(|gain| painter.draw_gain(gain));
    }

    fn draw_prize(&self, rules: &Rules, confetti: &Confetti, frame: &Frame, scene: &mut Scene) {
        const CLOSE_UP_SCALE: f32 = 0.3;
        let layout = &Layout::prize(&frame.viewport);
        let mut painter = Painter { assets: &self.scene_builder, layout, look: &self.look, scene };
        painter.draw_room(0.0);
        painter.draw_trophies(rules.economy.ranks);
        painter.draw_car(&self.prize.pose_on_show(frame.blend, Vec2::ZERO, 1.0));
        confetti.poses(frame.blend).for_each(|spark| painter.draw_spark(spark, CLOSE_UP_SCALE));
    }

    fn focus_px(&self, viewport: &Viewport) -> Vec2 {
        let side = self.motion.side.value;
        let at = self.motion.latest_merge.map_or(Vec2::splat((side - 1.0) / 2.0), |cell| cell.at().as_vec2());
        Layout::new(viewport, side).project(at, FOCUS_HEIGHT_CELLS)
    }

    fn draw_shelf(&self, slots: impl Iterator<Item = ShelfSlot>, viewport: &Viewport, scene: &mut Scene) {
        draw_shelf(&self.scene_builder, &self.look, slots, viewport, scene);
    }

    fn draw_exhibit(
        &self,
        exhibit: Exhibit,
        yaw_radians: f32,
        scale: f32,
        viewport: &Viewport,
        scene: &mut Scene,
    ) {
        draw_exhibit(&self.scene_builder, &self.look, exhibit, yaw_radians, scale, viewport, scene);
    }

    fn draw_sheet(&self, frame: &Frame, scene: &mut Scene) {
        draw_sheet(&self.scene_builder, &frame.viewport, scene);
    }
}
