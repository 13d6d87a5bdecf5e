//! An item's silhouette, placed in the picture of the whole site.
//!
//! A point of that picture is in tiles right and down from the site's far corner, so it does not depend on
//! the screen or the pan.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::bake::{Silhouette, picture_from_world};
use super::layout::TOWARD_CAMERA;
use super::models::footprint_tiles;
use super::{ItemPose, Layout, MansionScene};

#[derive(Clone, Copy)]
pub struct PlacedSilhouette<'a> {
    silhouette: &'a Silhouette,
    /// Where the model's origin is, with its depth bias.
    origin: Vec3,
    scale: f32,
}

impl Layout {
    pub(super) fn picture_point(&self, px: Vec2) -> Vec2 {
        (px - self.project(Vec2::ZERO, 0.0)) / self.px_per_tile
    }

    pub(super) fn pixel_of(&self, point: Vec2) -> Vec2 {
        self.project(Vec2::ZERO, 0.0) + point * self.px_per_tile
    }
}

impl<'a> PlacedSilhouette<'a> {
    /// Of a pose with no squash or lean.
    pub fn new(assets: &'a MansionScene, pose: &ItemPose) -> Self {
        let corner = pose.corner + footprint_tiles(pose.level) / 2.0 * (1.0 - pose.scale);
        let origin = picture_from_world(TOWARD_CAMERA) * Vec3::new(corner.x, pose.lift_tiles, corner.y);
        let silhouette = &assets.item(pose.level).baked().silhouette;
        Self { silhouette, origin: origin + Vec3::Z * pose.depth_bias_tiles(), scale: pose.scale }
    }

    /// How near the item is at a point, if it is drawn there.
    pub fn nearness_at(&self, point: Vec2) -> Option<f32> {
        let nearness = self.silhouette.nearness_at((point - self.origin.xy()) / self.scale)?;
        Some(self.origin.z + nearness * self.scale)
    }

    /// Points spread evenly over the item, each with its nearness.
    pub fn samples(self) -> impl ExactSizeIterator<Item = Vec3> + use<'a> {
        self.silhouette.samples.iter().map(move |&at| self.origin + at * self.scale)
    }

    /// Whether the rectangles round the two meet.
    pub fn may_overlap(&self, other: &Self) -> bool {
        let bounds = |of: &Self| of.silhouette.bounds().map(|at| of.origin.xy() + at * of.scale);
        let [[low, high], [other_low, other_high]] = [self, other].map(bounds);
        low.max(other_low).cmplt(high.min(other_high)).all()
    }
}
