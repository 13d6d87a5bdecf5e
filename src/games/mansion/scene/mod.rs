//! The building site and the fourteen things that stand on it, drawn afresh in each frame.

mod bake;
mod bake_cache;
mod baked_models;
mod billboards;
mod builder;
mod estate;
mod exhibits;
mod glyphs;
mod ground;
mod landscape;
mod layout;
mod models;
mod placed_silhouette;
mod plan;
mod pose;
mod scenery;
mod sheet;
mod surroundings;
#[cfg(test)]
mod tests;
mod visibility;

use std::cell::OnceCell;

use glam::{Vec2, Vec3};

use baked_models::{BakedModel, ModelMaterials, Placement};
use billboards::{Billboards, Layer};
pub use estate::draw_estate;
use exhibits::Exhibits;
use ground::Ground;
pub use layout::Layout;
pub use models::NAMES;
use models::props::{PROPS, Prop};
use models::{ITEMS, footprint_tiles};
use placed_silhouette::PlacedSilhouette;
use pose::Sight;
pub use pose::{Badge, ItemPose};
pub use scenery::{Scenery, Season};
pub use sheet::draw_sheet;
use surroundings::Surroundings;
pub use visibility::{RestingItem, Visibility};

use crate::game::merge::{ORDER_VIOLET, ParticlePose, squashed};
use crate::math::linear_rgb;
use crate::render::{Scene, shader};

const SITE_SHADER: &str = shader!("mansion/site");
const SEASON_SHADER: &str = shader!("mansion/season");

/// The opacity of a faded item's edge, for each unit that it has faded.
const FADED_EDGE: f32 = 1.6;
/// The opacity of the edge of an item that shows through.
const THROUGH_EDGE: f32 = 0.6;
/// An edge is flat copies of its item, behind it and moved up, down, left and right on the screen.
const EDGE_WAYS: [Vec3; 4] = [Vec3::Y, Vec3::NEG_Y, Vec3::new(-0.7, 0.0, 0.7), Vec3::new(0.7, 0.0, -0.7)];
const EDGE_TILES: f32 = 0.04;
const ORDERED_EDGE: f32 = 0.95;
const ORDERED_EDGE_WIDTH: f32 = 1.6;
const NARROWEST_EDGE_PX: f32 = 2.0;
/// Enough to pass behind its own item, and little enough to show over what stands under that.
const EDGE_FURTHER_TILES: f32 = 0.8;
const FLATTEST: f32 = 0.1;

pub struct MansionScene {
    items: [BakedModel; ITEMS.len()],
    props: [BakedModel; PROPS.len()],
    materials: ModelMaterials,
    ground: Ground,
    billboards: Billboards,
    surroundings: Surroundings,
    exhibits: OnceCell<Exhibits>,
}

/// Draws one frame of the site.
pub struct Painter<'a> {
    pub assets: &'a MansionScene,
    pub layout: &'a Layout,
    pub scenery: &'a Scenery,
    pub scene: &'a mut Scene,
}

impl MansionScene {
    pub fn new(scene: &mut Scene) -> Self {
        let items = std::array::from_fn(|index| BakedModel::new(scene, index));
        let props = std::array::from_fn(|index| BakedModel::new(scene, ITEMS.len() + index));
        scene.add_texture(bake_cache::light_map);
        scene.add_texture(ground::noise);
        Self {
            items,
            props,
            materials: ModelMaterials::new(scene),
            ground: Ground::new(scene),
            billboards: Billboards::new(scene),
            surroundings: Surroundings::new(),
            exhibits: OnceCell::new(),
        }
    }

    /// They join the scene when they are first drawn, since they take as long to build as all the rest.
    pub fn exhibits(&self, scene: &mut Scene) -> &Exhibits {
        self.exhibits.get_or_init(|| Exhibits::new(scene))
    }

    fn item(&self, level: u8) -> &BakedModel {
        &self.items[usize::from(level - 1)]
    }

    pub fn height_tiles(&self, level: u8) -> f32 {
        self.item(level).baked().height_tiles
    }

    /// Whether an item that stands still in this pose is drawn under this pixel, if nothing hides it.
    pub fn covers(&self, layout: &Layout, pose: &ItemPose, px: Vec2) -> bool {
        PlacedSilhouette::new(self, pose).nearness_at(layout.picture_point(px)).is_some()
    }
}

impl Painter<'_> {
    fn placement(&self, pose: &ItemPose) -> Placement {
        let half = footprint_tiles(pose.level) / 2.0;
        Placement {
            pivot: half,
            scale: squashed(pose.squash, FLATTEST) * pose.scale,
            shear: pose.lean / self.assets.height_tiles(pose.level),
            tint: pose.tint,
            flash: pose.flash,
            opacity: pose.opacity,
            nearer_tiles: pose.depth_bias_tiles(),
            shadow_strength: pose.opacity.powi(3),
            ..Placement::at(pose.corner + half, pose.lift_tiles, 1.0)
        }
    }

    /// Draws an item again, over what hides it. Its edge parts it from a roof of its own colour.
    fn draw_showing_through(&mut self, pose: &ItemPose) {
        let pose = pose.showing_through();
        self.draw_edge(&pose, THROUGH_EDGE);
        self.draw_model(
            self.assets.item(pose.level),
            &Placement { shadow_strength: 0.0, ..self.placement(&pose) },
        );
    }

    /// Draws an outline, as offset copies behind the item. See-through instances are drawn in reverse
    /// order, so draw a faded item straight after its outline.
    fn draw_edge(&mut self, pose: &ItemPose, opacity: f32) {
        // It is white, or wider and violet round an ordered item.
        let (flash, width) = if pose.is_ordered { (0.0, ORDERED_EDGE_WIDTH) } else { (1.0, 1.0) };
        let placement = self.placement(pose);
        let edge_tiles = width * EDGE_TILES.max(NARROWEST_EDGE_PX / self.layout.px_per_tile);
        for way in EDGE_WAYS {
            let edge = Placement {
                foot: placement.foot + way * edge_tiles,
                flash,
                tint: linear_rgb(ORDER_VIOLET).extend(1.0),
                opacity,
                nearer_tiles: placement.nearer_tiles - EDGE_FURTHER_TILES,
                shadow_strength: 0.0,
                ..placement
            };
            self.draw_model(self.assets.item(pose.level), &edge);
        }
    }

    pub fn draw_item(&mut self, pose: &ItemPose) {
        // Faded timber is hard to see against the earth, so it gets an outline.
        if pose.opacity < 1.0 {
            self.draw_edge(pose, FADED_EDGE * (1.0 - pose.opacity));
        } else if pose.is_ordered {
            self.draw_edge(pose, ORDERED_EDGE);
        }
        self.draw_model(self.assets.item(pose.level), &self.placement(pose));
        if pose.badge == Badge::None {
            return;
        }
        let layer = if pose.is_on_top { Layer::OverCarried } else { Layer::UnderCarried };
        let badge_px = pose.badge_px(self.assets, self.layout);
        self.draw_tag(layer, badge_px, pose);
        if pose.lock > 0.0 {
            self.draw_padlock(layer, badge_px, pose.lock);
        }
    }

    /// A cloud of dust, a third of a tile across at scale 1.
    pub fn draw_puff(&mut self, puff: ParticlePose) {
        let placement = Placement::at(puff.at, puff.height_cells, puff.scale);
        let placement = Placement { shadow_strength: 0.0, flash: 0.3, ..placement };
        self.draw_model(&self.assets.props[Prop::Puff as usize], &placement);
    }
}
