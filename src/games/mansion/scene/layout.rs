//! Where the site lies on the screen.
//!
//! A place is `(col, row)` in tiles, and is `(x, z)` in the world. `(0, 0)` is the far corner.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4, FRAC_PI_6, SQRT_2};

use glam::{Vec2, Vec3, vec2};

use super::models::footprint_tiles;
use crate::render::{Camera, Orbit};
use crate::ui::Viewport;

const PITCH_SINE: f32 = 0.5;
const PITCH_COSINE: f32 = 0.866_025_4;
pub const TOWARD_CAMERA: Vec3 =
    Vec3::new(PITCH_COSINE * FRAC_1_SQRT_2, PITCH_SINE, PITCH_COSINE * FRAC_1_SQRT_2);
/// `CAMERA_DISTANCE` in `site.wgsl`.
const CAMERA_DISTANCE_TILES: f32 = 60.0;

/// Room about the site, as lengths of a tile's side. The top has to hold a roof in the far corner.
const HEADROOM_TILES: f32 = 1.1;
const MARGIN_TILES: f32 = 0.08;
/// A site of more than this many tiles a side is not shrunk to tiles narrower than a fingertip.
const ALWAYS_FITS_TILES: f32 = 6.0;
const NARROWEST_TILE_PX: f32 = 50.0;
/// How far each item's picture reaches above its far corner.
const HERO_HEADROOM_TILES: [f32; 14] =
    [0.1, 0.25, 0.5, 0.5, 0.45, 0.6, 1.05, 0.8, 0.7, 1.1, 0.9, 1.1, 1.2, 1.4];
const HERO_MARGIN_TILES: f32 = 0.12;

/// A place as the camera sees it: right and down from the far corner.
fn in_picture(at: Vec2, height_tiles: f32) -> Vec2 {
    vec2(at.x - at.y, (at.x + at.y) * PITCH_SINE) * FRAC_1_SQRT_2 - Vec2::Y * height_tiles * PITCH_COSINE
}

/// The corners of the picture of a site, with room about it.
fn picture_bounds(size: Vec2, headroom: f32, margin: f32) -> [Vec2; 2] {
    let (left, right) = (in_picture(size * Vec2::Y, 0.0).x, in_picture(size * Vec2::X, 0.0).x);
    [vec2(left - margin, -headroom), vec2(right, in_picture(size, 0.0).y) + margin]
}

fn zoom_to_fit(viewport: &Viewport, [low, high]: [Vec2; 2]) -> f32 {
    (viewport.free.size().max(Vec2::ONE) / (high - low)).min_element()
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub viewport: Viewport,
    pub(super) size: Vec2,
    /// A close-up has plain grass under it, where the site has bare earth.
    pub(super) is_close_up: bool,
    /// The length of a tile's side, if it lay across the screen.
    pub(super) px_per_tile: f32,
    far_corner_px: Vec2,
    overhang_px: Vec2,
}

impl Layout {
    /// Frames a site of `(cols, rows)`, then enlarges it `zoom` times and moves it by `pan_px`.
    pub fn new(viewport: &Viewport, size: Vec2, zoom: f32, pan_px: Vec2) -> Self {
        let bounds = |size| picture_bounds(size, HEADROOM_TILES, MARGIN_TILES);
        let widest_zoom = zoom_to_fit(viewport, bounds(size.min(Vec2::splat(ALWAYS_FITS_TILES))));
        let px_per_tile =
            zoom_to_fit(viewport, bounds(size)).max(widest_zoom.min(NARROWEST_TILE_PX / SQRT_2));
        let mut layout = Self::centred(viewport, size, bounds(size), px_per_tile * zoom);
        layout.far_corner_px += pan_px;
        layout
    }

    /// A close-up of one item, whose corner is at `(0, 0)`.
    pub fn prize(viewport: &Viewport, level: u8) -> Self {
        let size = Vec2::splat(footprint_tiles(level));
        let bounds = picture_bounds(size, HERO_HEADROOM_TILES[usize::from(level - 1)], HERO_MARGIN_TILES);
        Self { is_close_up: true, ..Self::centred(viewport, size, bounds, zoom_to_fit(viewport, bounds)) }
    }

    pub(super) fn centred(viewport: &Viewport, size: Vec2, [low, high]: [Vec2; 2], px_per_tile: f32) -> Self {
        Self {
            viewport: *viewport,
            size,
            is_close_up: false,
            px_per_tile,
            far_corner_px: viewport.free.centre() - low.midpoint(high) * px_per_tile,
            overhang_px: (((high - low) * px_per_tile - viewport.free.size()) / 2.0).round().max(Vec2::ZERO),
        }
    }

    pub fn project(&self, at: Vec2, height_tiles: f32) -> Vec2 {
        self.far_corner_px + in_picture(at, height_tiles) * self.px_per_tile
    }

    /// The place on the ground under a pixel.
    pub fn place_at(&self, px: Vec2) -> Vec2 {
        let seen = (px - self.far_corner_px) / self.px_per_tile * FRAC_1_SQRT_2;
        seen.y / PITCH_SINE + vec2(seen.x, -seen.x)
    }

    /// A tile's width on screen, from its left corner to its right one.
    pub fn tile_width_px(&self) -> f32 {
        self.px_per_tile * SQRT_2
    }

    /// How far the site pokes out of the free rectangle on each side, before any pan.
    pub fn overhang_px(&self) -> Vec2 {
        self.overhang_px
    }

    pub(super) fn camera(&self) -> Camera {
        let (target, distance) = (Vec3::ZERO, CAMERA_DISTANCE_TILES);
        let orbit = Orbit { target, yaw_radians: FRAC_PI_4, pitch_radians: FRAC_PI_6, distance };
        Camera::orthographic(&orbit, self.px_per_tile, self.far_corner_px, &self.viewport)
    }
}
