//! Draws the game from its rules and its motion.

use glam::{Vec2, Vec4};

use super::motion::{Car, Motion, Target};
use super::rules::{Cell, Landing, Rules};
use super::scene::{CarPose, CarsScene, Layout, Look};
use crate::game::Frame;
use crate::game::merge::{AMBER, GREEN, Particles, RED};
use crate::math::{linear_rgb, smoothstep};
use crate::render::Scene;

const PALE_BLUE: u32 = 0x9cc8ff;
const SPOTLIGHT_INSET_CELLS: f32 = 0.6;
const REFUSED_TINT: f32 = 0.45;

/// The light in a bay: the target, the carried car's matches, and the car under a mouse.
fn glow(rules: &Rules, motion: &Motion, cell: Cell) -> Vec4 {
    let (colour, strength) = match motion.hand {
        Some((_, Target::Match(target))) if target == cell => (GREEN, 1.0),
        Some((_, Target::Wrong(target))) if target == Some(cell) => (RED, 0.9),
        Some((_, Target::Empty(target))) if target == cell => (PALE_BLUE, 0.65),
        Some((held, _)) if rules.landing(held, cell) == Landing::Merge => (GREEN, 0.4),
        _ if motion.cursor == Some(cell) => (AMBER, 1.0),
        None if motion.hovered == Some(cell) && rules.level(cell).is_some() => (PALE_BLUE, 0.25),
        _ => return Vec4::ZERO,
    };
    linear_rgb(colour).extend(strength)
}

impl CarsScene {
    pub(super) fn draw_game(
        &self,
        rules: &Rules,
        motion: &Motion,
        look: &Look,
        frame: &Frame,
        scene: &mut Scene,
    ) {
        let (blend, side) = (frame.blend, motion.side.at(frame.blend));
        let layout = &Layout::new(&frame.viewport, side);
        let pulse = |is_on: bool| if is_on { 0.3 + 0.7 * motion.pulse() } else { 0.0 };
        self.draw_room(layout, scene, look, pulse(rules.is_auto_merging()));
        for cell in rules.cells() {
            let grown = smoothstep(0.4, 1.0, side - cell.at().max_element() as f32);
            self.draw_bay(layout, scene, cell.at(), look, glow(rules, motion, cell), grown);
        }
        let lid = motion.bin_lid.at(blend).max(0.0);
        self.draw_bin(
            layout,
            scene,
            look,
            pulse(rules.is_jammed()).max(lid.min(1.0)),
            lid,
            motion.bin_squash.at(blend),
        );
        let preview = motion.preview.pose_on_show(blend, layout.preview_place(), layout.preview_scale());
        self.draw_car(layout, scene, &CarPose { has_badge: true, ..preview });

        for car in motion.cars() {
            let mut pose = car.pose(blend);
            // An enlarged car would overhang the edge of the grid, so it is moved inward.
            pose.at += (pose
                .at
                .clamp(Vec2::splat(SPOTLIGHT_INSET_CELLS), Vec2::splat(side - 1.0 - SPOTLIGHT_INSET_CELLS))
                - pose.at)
                * car.spotlight(blend);
            if car.body.carried_to.is_some() && matches!(motion.hand, Some((_, Target::Wrong(_)))) {
                pose.tint.w = REFUSED_TINT;
            }
            self.draw_car(layout, scene, &pose);
        }
        if let Some((held, Target::Empty(target))) = motion.hand {
            rules
                .level(held)
                .into_iter()
                .for_each(|level| self.draw_ghost(layout, scene, level, target.at().as_vec2()));
        }
        for burst in &motion.bursts {
            self.draw_burst(layout, scene, burst.at, burst.progress, burst.is_reveal);
        }
        motion.coins.poses(blend).for_each(|coin| self.draw_coin(layout, scene, coin));
        motion.sparks.poses(blend).for_each(|spark| self.draw_spark(layout, scene, spark, 1.0));
        motion.gains.shown(blend).for_each(|gain| self.draw_gain(layout, scene, gain));
    }

    pub(super) fn draw_prize(
        &self,
        prize: &Car,
        confetti: &Particles<128>,
        look: &Look,
        frame: &Frame,
        scene: &mut Scene,
    ) {
        const CLOSE_UP_SCALE: f32 = 0.3;
        let layout = &Layout::prize(&frame.viewport);
        self.draw_room(layout, scene, look, 0.0);
        self.draw_car(layout, scene, &prize.pose_on_show(frame.blend, Vec2::ZERO, 1.0));
        confetti.poses(frame.blend).for_each(|spark| self.draw_spark(layout, scene, spark, CLOSE_UP_SCALE));
    }
}
