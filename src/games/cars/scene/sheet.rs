//! The contact sheet: every car, in order, and then the limited editions.

use glam::{Vec2, Vec3, vec2, vec3};

use super::{CarPose, CarsScene, Layout, Look, Painter};
use crate::render::Scene;
use crate::ui::Viewport;

const COLUMNS: usize = 5;
const PITCH_RADIANS: f32 = 0.46;
const DISTANCE_CELLS: f32 = 120.0;
const SPACING_CELLS: Vec2 = vec2(1.44, 1.03);
const NAME_HEIGHT_CELLS: f32 = 0.052;
const NAME_DROP_CELLS: f32 = 0.38;
const NAME_COLOUR: Vec3 = vec3(0.9, 0.93, 0.98);

/// Draws a whole picture, with its own room and camera.
pub fn draw_sheet(assets: &CarsScene, viewport: &Viewport, scene: &mut Scene) {
    let depth = 2.0 * SPACING_CELLS.y / libm::sinf(PITCH_RADIANS);
    let corners = [vec3(2.55 * SPACING_CELLS.x, 0.0, depth), vec3(0.0, 0.1, -depth)];
    let layout = &Layout::close_up(viewport, PITCH_RADIANS, DISTANCE_CELLS, &corners);
    let mut painter = Painter { assets, layout, look: &Look::DEFAULT, scene };
    painter.draw_backdrop();
    for (index, name) in assets.lettering.names.iter().enumerate() {
        let slot = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let at = (slot - vec2(2.0, 1.5)) * SPACING_CELLS;
        painter.draw_on_turntable(&CarPose::of_model(index, at), 1.0);
        let below = layout.world(at + Vec2::Y * NAME_DROP_CELLS, 0.0);
        painter.draw_word(name, layout.facing_camera(below, NAME_HEIGHT_CELLS), NAME_COLOUR);
    }
}
