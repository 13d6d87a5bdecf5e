//! Turns the motion into a scene.

mod gummies;
mod juice;
mod layout;
mod lettering;
mod scenery;
mod studio;

use glam::{FloatExt, IVec2, Vec2};

use gummies::{Gummies, GummyPainter, Look};
use juice::Juice;
pub use layout::{BOARD_SIZE, CASE_MARGIN, Layout, SceneParts, TRAY_LABELS, Tray};
use lettering::Lettering;
use scenery::Scenery;
use studio::Studio;

use super::motion::{Appearance, Corner, Motion, Pose, Shape, VANISHING_CELLS, squashed};
use super::rules::{Gummy, PREVIEWS, Piece};
use super::wording::Wording;
use crate::game::Frame;
use crate::math::smoothstep;
use crate::render::Scene;
use crate::ui::Viewport;

/// Over this height below `VANISHING_CELLS`, a demo's piece grows from nothing.
const GROW_IN_CELLS: f32 = 3.0;
/// How far the held piece swings out toward the camera to clear the wall.
const HOLD_ARC_CELLS: f32 = 2.0;
const SPENT_HOLD_FADE: f32 = 0.55;
const MELTED_FADE: f32 = 0.12;

/// What the player has chosen to see.
#[derive(Clone, Copy)]
pub struct Aids {
    /// Whether each piece bears a mark, for players who cannot tell the colours apart.
    pub has_marks: bool,
    pub has_ghost: bool,
    pub previews: usize,
}

impl Aids {
    pub const STANDARD: Self = Self { has_marks: false, has_ghost: true, previews: PREVIEWS };
}

/// The meshes and materials of the game.
pub struct JellyScene {
    gummies: Gummies,
    lettering: Lettering,
    juice: Juice,
    scenery: Scenery,
}

impl JellyScene {
    pub fn new(scene: &mut Scene, wording: Wording) -> Self {
        let studio = Studio::new(scene);
        let layout = Layout::new(&Viewport::whole(Vec2::ONE));
        Self {
            gummies: Gummies::new(scene, &studio),
            lettering: Lettering::new(scene, wording),
            juice: Juice::new(scene, &studio),
            scenery: Scenery::new(scene, layout.hold),
        }
    }

    pub fn draw(&self, motion: &Motion, parts: SceneParts, aids: Aids, frame: &Frame, scene: &mut Scene) {
        let (layout, blend) = (Layout::with_previews(&frame.viewport, aids.previews), frame.blend);
        scene.camera = layout.camera(motion, blend);
        let cell_px = layout.resting_camera().drawn_px_per_unit((BOARD_SIZE / 2.0).extend(0.0));
        let painter = self.gummies.painter(cell_px, aids.has_marks);
        self.scenery.draw_case(scene);
        painter.draw_stack(scene, motion, blend);
        painter.draw_falling(scene, motion, aids.has_ghost, blend);
        self.juice.draw(scene, &motion.droplets, blend);
        if let SceneParts::WithTrays { can_hold } = parts {
            self.scenery.draw_trays(scene, [layout.hold, layout.next], layout.has_lettering);
            painter.draw_previews(scene, motion, &layout, can_hold, blend);
            self.lettering.draw(scene, &painter, motion, layout.cheer, blend);
        }
    }
}

impl GummyPainter<'_> {
    fn draw_stack(&self, scene: &mut Scene, motion: &Motion, blend: f32) {
        let fade = MELTED_FADE * motion.stack.slump.melt(blend);
        for body in &motion.stack.bodies {
            let look = Look {
                cuts: body.cuts.at(blend),
                fade,
                ripple: body.ripple(blend),
                ..body.appearance.into()
            };
            let corners = motion.stack.corners(body, blend);
            let height = body.height_cells(blend);
            let foot = Vec2::new((body.low.x + body.high.x) as f32 / 2.0, body.low.y as f32 + height);
            let scale = smoothstep(VANISHING_CELLS, VANISHING_CELLS - GROW_IN_CELLS, foot.y);
            if height == 0.0 || scale == 1.0 {
                self.draw(scene, &body.shape, look, corners);
            } else if scale > 0.0 {
                self.draw(scene, &body.shape, look, |at| corners(at).shrunk(foot, scale));
            }
        }
    }

    fn draw_falling(&self, scene: &mut Scene, motion: &Motion, has_ghost: bool, blend: f32) {
        let Some(falling) = &motion.falling else { return };
        // The piece and its ghost sag with the stack, or they would hover above it.
        let sagged = |corner: Corner| motion.stack.slump.bend(corner, blend);
        let (appearance, mut pose, mut ghost_pose) =
            (falling.appearance(), falling.pose(blend), falling.ghost_pose(blend));
        // While rows clear, both ride on the stack as it is shown.
        let lag_cells = motion.stack.lag_cells(blend);
        pose.centre.y += falling.clearance_cells(lag_cells, blend);
        ghost_pose.centre.y += lag_cells;
        let corner = |at: IVec2| sagged(pose.corner(at.as_vec2() - appearance.pivot));
        self.draw(scene, &falling.piece.into(), appearance.into(), corner);

        if has_ghost && (falling.piece.origin.y - falling.ghost.origin.y) as f32 > lag_cells {
            let corner = |at: IVec2| sagged(ghost_pose.corner(at.as_vec2()));
            self.draw_ghost(scene, &falling.ghost.into(), appearance.into(), corner);
        }
    }

    fn draw_previews(&self, scene: &mut Scene, motion: &Motion, layout: &Layout, can_hold: bool, blend: f32) {
        let trays = &motion.trays;
        let mut preview = |gummy: Gummy, serial: u32, pose: Pose, z: f32, fade: f32| {
            let piece = Piece { gummy, origin: IVec2::ZERO, rotation: 0 };
            let shape = Shape::from(piece);
            let (low, high) = shape.bounds();
            let look = Look { z, fade, ..Appearance::of(piece, serial).into() };
            self.draw(scene, &shape, look, |at| pose.corner(at.as_vec2() - (low + high).as_vec2() / 2.0));
        };

        for (index, gummy) in (0..).zip(trays.queue) {
            let slot = index as f32 - 1.0 + trays.scroll.at(blend);
            // Pieces shrink out at the top of the tray and grow in at its foot.
            let overhang = slot - slot.clamp(0.0, layout.next.slots as f32 - 1.0);
            let scale = layout.next.cell * smoothstep(0.9, 0.0, overhang.abs());
            let centre = layout.next.slot_centre(slot - 0.75 * overhang);
            let pose = Pose { centre, scale, strain: squashed(trays.queue_squash.at(blend)) };
            if let Some(gummy) = gummy.filter(|_| scale > 0.01) {
                preview(gummy, trays.dealt + index, pose, 0.0, 0.0);
            }
        }
        if let Some((gummy, from)) = trays.held {
            let away = trays.travel.at(blend);
            let centre = layout.hold.slot_centre(0.0).lerp(from, away);
            let strain = squashed(trays.held_squash.at(blend));
            let pose = Pose { centre, scale: layout.hold.cell.lerp(1.0, away), strain };
            let z = HOLD_ARC_CELLS * 4.0 * (away * (1.0 - away)).max(0.0);
            let fade = if can_hold { 0.0 } else { SPENT_HOLD_FADE * (1.0 - away.clamp(0.0, 1.0)) };
            preview(gummy, 0, pose, z, fade);
        }
    }
}
