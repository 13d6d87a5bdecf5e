//! The building site and the fourteen things that stand on it, drawn afresh in each frame.

mod bake;
mod baked_models;
mod billboards;
mod builder;
mod glyphs;
mod ground;
mod layout;
mod models;
mod pose;
mod sheet;
mod surroundings;
#[cfg(test)]
mod tests;

use glam::{IVec2, Vec2, Vec3, Vec4};

use bake::Atlas;
use baked_models::{BakedModel, ModelMaterials, Placement};
use billboards::{Billboards, Layer};
use ground::Ground;
pub use layout::Layout;
pub use models::NAMES;
use models::props::{PROPS, Prop};
use models::{ITEMS, footprint_tiles};
pub use pose::{Badge, ItemPose};
use surroundings::Surroundings;

use crate::game::merge::ParticlePose;
use crate::render::{Scene, shader};

const SITE_SHADER: &str = shader!("mansion/site");

/// The light map's detail for each footprint. Small items are shown larger for their size.
const LIGHT_TEXELS_PER_TILE: [f32; 3] = [52.0, 40.0, 32.0];
const PROP_LIGHT_TEXELS_PER_TILE: f32 = 26.0;
/// A carried item's depth bias, which is enough to pass `UNDER_CARRIED_DEPTH` in `billboard.wgsl`.
const CARRIED_NEARER_TILES: f32 = 40.0;
/// A faded building's depth bias away from the camera, so that it covers nothing that stands on its plot.
const FADED_FURTHER_TILES: f32 = 5.0;
const HIDDEN_OPACITY: f32 = 0.72;
/// An edge is white copies of its item, behind it and moved up, down, left and right on the screen.
const EDGE_WAYS: [Vec3; 4] = [Vec3::Y, Vec3::NEG_Y, Vec3::new(-0.7, 0.0, 0.7), Vec3::new(0.7, 0.0, -0.7)];
const EDGE_TILES: f32 = 0.04;
const NARROWEST_EDGE_PX: f32 = 2.0;
const EDGE_FURTHER_TILES: f32 = 3.0;
/// The strength of a prop's shadow. It is faint, since the shadows of trees overlap.
const PROP_SHADOW: f32 = 0.7;
const FLATTEST: f32 = 0.1;
/// The height of a badge on a roof, as a share of the item's height.
const ROOF_BADGE_HEIGHT: f32 = 0.72;

pub struct MansionScene {
    items: [BakedModel; ITEMS.len()],
    props: [BakedModel; PROPS.len()],
    materials: ModelMaterials,
    ground: Ground,
    billboards: Billboards,
    surroundings: Surroundings,
}

impl MansionScene {
    pub fn new(scene: &mut Scene) -> Self {
        let mut atlas = Atlas::default();
        let items = std::array::from_fn(|index| {
            let detail = LIGHT_TEXELS_PER_TILE[footprint_tiles(index as u8 + 1) as usize - 1];
            BakedModel::new(scene, &mut atlas, ITEMS[index], detail)
        });
        let props = PROPS.map(|build| BakedModel::new(scene, &mut atlas, build, PROP_LIGHT_TEXELS_PER_TILE));
        scene.add_texture(atlas.into_texture());
        scene.add_texture(ground::noise());
        Self {
            items,
            props,
            materials: ModelMaterials::new(scene),
            ground: Ground::new(scene),
            billboards: Billboards::new(scene),
            surroundings: Surroundings::new(),
        }
    }

    fn item(&self, level: u8) -> &BakedModel {
        &self.items[usize::from(level - 1)]
    }

    pub fn height_tiles(&self, level: u8) -> f32 {
        self.item(level).height_tiles
    }

    /// Whether an item that stands still at `corner` is drawn under this pixel.
    pub fn covers(&self, layout: &Layout, level: u8, corner: Vec2, px: Vec2) -> bool {
        self.item(level).silhouette.covers((px - layout.project(corner, 0.0)) / layout.px_per_tile)
    }

    /// Sets the camera, and draws everything but the tiles and what stands on them.
    pub fn draw_ground(&self, layout: &Layout, scene: &mut Scene) {
        self.ground.draw_meadow(layout, scene);
        for (prop, at, scale) in self.surroundings.props(layout, scene.prefers_coarse_meshes) {
            let shadow_strength = if matches!(prop, Prop::Daisies) { 0.0 } else { PROP_SHADOW };
            self.materials.draw(
                scene,
                &self.props[prop as usize],
                &Placement { shadow_strength, ..Placement::at(at, 0.0, scale) },
            );
        }
    }

    /// Draws one tile. `glow` is linear RGB and a strength. `grown` goes from 0 to 1, and may overshoot.
    pub fn draw_tile(&self, scene: &mut Scene, cell: IVec2, glow: Vec4, grown: f32) {
        self.ground.draw_tile(scene, cell, glow, grown);
    }

    fn placement(&self, pose: &ItemPose) -> Placement {
        let (half, tallness) = (footprint_tiles(pose.level) / 2.0, (1.0 - pose.squash).max(FLATTEST));
        Placement {
            pivot: half,
            scale: Vec2::new(tallness.sqrt().recip(), tallness) * pose.scale,
            shear: pose.lean / self.height_tiles(pose.level),
            tint: pose.tint,
            flash: pose.flash,
            opacity: pose.opacity,
            nearer_tiles: CARRIED_NEARER_TILES * f32::from(pose.is_on_top)
                - FADED_FURTHER_TILES * (1.0 - pose.opacity),
            shadow_strength: pose.opacity.powi(3),
            ..Placement::at(pose.corner + half, pose.lift_tiles, 1.0)
        }
    }

    /// Draws an item again, over the building that hides it. A small one has a white edge, or it would seem
    /// to be a part of the roof. A large one is faint instead, or it would hide that building in turn.
    pub fn draw_showing_through(&self, layout: &Layout, scene: &mut Scene, pose: &ItemPose) {
        let is_small = footprint_tiles(pose.level) == 1.0;
        let opacity = if is_small { 1.0 } else { HIDDEN_OPACITY };
        let pose = ItemPose { opacity, is_on_top: true, lock: 0.0, ..*pose };
        self.draw_item(layout, scene, &pose);
        if is_small {
            self.draw_edge(layout, scene, &pose, 1.0);
        }
    }

    /// Draws a white outline, as offset copies behind the item. See-through instances are drawn in reverse
    /// order, so draw a faded item straight after its outline.
    pub fn draw_edge(&self, layout: &Layout, scene: &mut Scene, pose: &ItemPose, opacity: f32) {
        let (placement, edge_tiles) =
            (self.placement(pose), EDGE_TILES.max(NARROWEST_EDGE_PX / layout.px_per_tile));
        for way in EDGE_WAYS {
            let edge = Placement {
                foot: placement.foot + way * edge_tiles,
                flash: 1.0,
                opacity,
                nearer_tiles: placement.nearer_tiles - EDGE_FURTHER_TILES,
                shadow_strength: 0.0,
                ..placement
            };
            self.materials.draw(scene, self.item(pose.level), &edge);
        }
    }

    pub fn draw_item(&self, layout: &Layout, scene: &mut Scene, pose: &ItemPose) {
        let (model, middle) = (self.item(pose.level), pose.corner + footprint_tiles(pose.level) / 2.0);
        self.materials.draw(scene, model, &self.placement(pose));

        let layer = if pose.is_on_top { Layer::OverCarried } else { Layer::UnderCarried };
        let badge_px = match pose.badge {
            Badge::None => return,
            Badge::AtFoot => pose.badge_px(layout),
            Badge::OnRoof => {
                layout.project(middle, pose.lift_tiles + model.height_tiles * ROOF_BADGE_HEIGHT * pose.scale)
            }
        };
        self.billboards.draw_tag(layout, scene, layer, badge_px, pose.level, pose.scale.min(1.0));
        if pose.lock > 0.0 {
            self.billboards.draw_padlock(layout, scene, layer, badge_px, pose.lock);
        }
    }

    /// A cloud of dust, a third of a tile across at scale 1.
    pub fn draw_puff(&self, scene: &mut Scene, puff: ParticlePose) {
        let placement = Placement::at(puff.at, puff.height_cells, puff.scale);
        let placement = Placement { shadow_strength: 0.0, flash: 0.3, ..placement };
        self.materials.draw(scene, &self.props[Prop::Puff as usize], &placement);
    }

    pub fn draw_cursor(&self, layout: &Layout, scene: &mut Scene, tile: IVec2, height_tiles: f32) {
        self.billboards.draw_pointer(layout, scene, layout.project(tile.as_vec2() + 0.5, height_tiles));
    }

    /// A four-pointed star in linear RGB, a fifth of a tile's width across at scale 1.
    pub fn draw_spark(&self, layout: &Layout, scene: &mut Scene, spark: ParticlePose) {
        let at_px = layout.project(spark.at, spark.height_cells);
        self.billboards.draw_spark(layout, scene, at_px, spark.scale, spark.rgb);
    }

    pub fn draw_gain(&self, layout: &Layout, scene: &mut Scene, (at, cash, opacity): (Vec3, u64, f32)) {
        self.billboards.draw_gain(layout, scene, layout.project(at.truncate(), at.z), cash, opacity);
    }
}
