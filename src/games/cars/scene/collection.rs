//! The collection's pictures: a shelf of every model, and one model close up.

use glam::{Affine3A, Vec2, Vec3, Vec4, vec2, vec3, vec4};

use super::{CarPose, CarsScene, Layout, Look, Painter};
use crate::game::merge::{Exhibit, ShelfSlot};
use crate::render::Scene;
use crate::ui::Viewport;

const TURNTABLE_CELLS: f32 = 0.56;

const SHELF_PITCH_RADIANS: f32 = 0.46;
/// From so far off there is no perspective to speak of, so every slot is seen alike.
const SHELF_DISTANCE_CELLS: f32 = 240.0;
const SHELF_HALF_WIDTH_CELLS: f32 = 3.0;
/// A slot's width, in cells of the car that stands in it.
const SLOT_CELLS: f32 = 1.16;
/// Cars overhang their turntables a little, to be as large as a slot allows.
const SHELF_TURNTABLE_SCALE: f32 = 0.91;
/// Where the turntable and the badge are, in shares of a slot from its top left.
const STAND_IN_SLOT: Vec2 = vec2(0.5, 0.645);
const BADGE_IN_SLOT: Vec2 = vec2(0.165, 0.19);
const BADGE_RADIUS_CELLS: f32 = 0.112;
const UNFOUND_BADGE_OPACITY: f32 = 0.55;
/// A card stands this far under the floor, clear of its turntable, and fills this share of its slot.
const CARD_DEPTH_CELLS: f32 = 0.65;
const CARD_SHARE: f32 = 0.95;
/// These lights are sRGB and premultiplied.
const CARD_LIGHT: Vec4 = vec4(0.07, 0.09, 0.125, 0.1);
const CHOSEN_CARD_LIGHT: Vec4 = vec4(0.36, 0.27, 0.09, 0.35);
const CHOSEN_FRAME_LIGHT: Vec4 = vec4(1.0, 0.78, 0.2, 1.0);
const BACKLIGHT: Vec4 = vec4(0.15, 0.22, 0.33, 0.0);
const LIMITED_BACKLIGHT: Vec4 = vec4(0.3, 0.13, 0.46, 0.15);
const RAYS_LIGHT: Vec4 = vec4(0.42, 0.27, 0.08, 0.1);

const EXHIBIT_PITCH_RADIANS: f32 = 0.33;
const EXHIBIT_DISTANCE_CELLS: f32 = 3.6;
/// Points that keep the turntable in the frame, and the tallest tail as it turns away.
const EXHIBIT_CORNERS: [Vec3; 3] = [vec3(0.575, 0.0, 0.1), vec3(0.0, -0.08, 0.57), vec3(0.0, 0.47, -0.42)];
const BACKLIGHT_CENTRE: Vec3 = vec3(0.0, 0.0, -0.75);
const BACKLIGHT_RADIUS_CELLS: f32 = 1.0;
const RAYS_RISE_CELLS: f32 = 0.06;
const RAYS_RADIUS_CELLS: f32 = 0.75;
/// The rays behind a limited edition turn by this share of the car's yaw.
const RAYS_TURN: f32 = 1.0 / 6.0;

fn exhibit_pose(exhibit: Exhibit, at: Vec2) -> CarPose {
    CarPose { is_silhouette: !exhibit.is_found, ..CarPose::of_model(exhibit.index, at) }
}

fn backlight(pose: &CarPose) -> Vec4 {
    if pose.is_limited { LIMITED_BACKLIGHT } else { BACKLIGHT }
}

pub(super) fn shelf_layout(viewport: &Viewport) -> Layout {
    let corners = [vec3(SHELF_HALF_WIDTH_CELLS, 0.0, 0.1), Vec3::Z * -0.1];
    Layout::close_up(viewport, SHELF_PITCH_RADIANS, SHELF_DISTANCE_CELLS, &corners)
}

pub(super) fn exhibit_layout(viewport: &Viewport) -> Layout {
    Layout::close_up(viewport, EXHIBIT_PITCH_RADIANS, EXHIBIT_DISTANCE_CELLS, &EXHIBIT_CORNERS)
}

/// The pose that fits a slot's model into its rectangle.
pub(super) fn slot_pose(layout: &Layout, slot: &ShelfSlot) -> CarPose {
    let stand_px = slot.rect.min + slot.rect.size() * STAND_IN_SLOT;
    let [left, right] = [slot.rect.min.x, slot.rect.max.x].map(|x| layout.place_at(stand_px.with_x(x), 0.0));
    CarPose { scale: (right.x - left.x) / SLOT_CELLS, ..exhibit_pose(slot.exhibit, left.midpoint(right)) }
}

/// Draws a whole picture, with its own room and camera.
pub fn draw_shelf(
    assets: &CarsScene,
    look: &Look,
    slots: impl Iterator<Item = ShelfSlot>,
    viewport: &Viewport,
    scene: &mut Scene,
) {
    let layout = &shelf_layout(viewport);
    let mut painter = Painter { assets, layout, look, scene };
    painter.draw_backdrop();
    for slot in slots {
        let (pose, size) = (slot_pose(layout, &slot), slot.rect.size());
        let under = |share: Vec2, y: f32| layout.world(layout.place_at(slot.rect.min + size * share, y), y);
        let half = vec2(1.0, size.y / size.x) * pose.scale * SLOT_CELLS * CARD_SHARE / 2.0;
        let card = layout.facing_camera(under(Vec2::splat(0.5), -CARD_DEPTH_CELLS * pose.scale), 1.0)
            * Affine3A::from_scale(half.extend(1.0));
        painter.draw_glow(
            assets.glows.card,
            card,
            if slot.is_chosen { CHOSEN_CARD_LIGHT } else { CARD_LIGHT },
        );
        painter.draw_glow(assets.glows.halo, card, backlight(&pose));
        if slot.is_chosen {
            painter.draw_glow(assets.glows.card_frame, card, CHOSEN_FRAME_LIGHT);
        }
        painter.draw_on_turntable(&pose, SHELF_TURNTABLE_SCALE * pose.scale);
        let opacity = if slot.exhibit.is_found { 1.0 } else { UNFOUND_BADGE_OPACITY };
        painter.draw_badge(&pose, under(BADGE_IN_SLOT, pose.scale), BADGE_RADIUS_CELLS * pose.scale, opacity);
    }
}

/// Draws a whole picture, with its own room and camera. Yaw is from the three-quarter view, and `scale` is
/// the car's alone.
pub fn draw_exhibit(
    assets: &CarsScene,
    look: &Look,
    exhibit: Exhibit,
    yaw_radians: f32,
    scale: f32,
    viewport: &Viewport,
    scene: &mut Scene,
) {
    let layout = &exhibit_layout(viewport);
    let mut painter = Painter { assets, layout, look, scene };
    let pose = CarPose { yaw_radians, scale, ..exhibit_pose(exhibit, Vec2::ZERO) };
    painter.draw_backdrop();
    let behind = layout.facing_camera(BACKLIGHT_CENTRE, BACKLIGHT_RADIUS_CELLS);
    painter.draw_glow(assets.glows.halo, behind, backlight(&pose));
    if pose.is_limited && exhibit.is_found {
        let turned = layout.facing_camera(BACKLIGHT_CENTRE + Vec3::Y * RAYS_RISE_CELLS, RAYS_RADIUS_CELLS)
            * Affine3A::from_rotation_z(RAYS_TURN * yaw_radians);
        painter.draw_glow(assets.glows.rays, turned, RAYS_LIGHT);
    }
    painter.draw_on_turntable(&pose, 1.0);
    let turned = Affine3A::from_rotation_y(yaw_radians) * Affine3A::from_scale(Vec3::splat(TURNTABLE_CELLS));
    painter.draw_prop(assets.props.turntable_marks, turned, Vec4::ZERO);
}

impl Painter<'_> {
    pub(super) fn draw_on_turntable(&mut self, pose: &CarPose, turntable_scale: f32) {
        self.draw_turntable(self.layout.world(pose.at, 0.0), TURNTABLE_CELLS * turntable_scale);
        self.draw_car(pose);
    }
}
