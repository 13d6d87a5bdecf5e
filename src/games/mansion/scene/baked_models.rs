//! Draws baked models and their shadows.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

use super::bake::{Baked, TOWARD_SUN};
use super::{Painter, SITE_SHADER, bake_cache};
use crate::games::mansion::rules::MAX_ITEMS;
use crate::render::{Depth, Light, Material, MaterialId, MaterialPass, MeshId, Scene, shader};

const SUNLIGHT: Vec3 = Vec3::new(0.8, 0.68, 0.45);
const SOURCES: &[&str] =
    &[shader!("painted_mesh"), SITE_SHADER, shader!("mansion/patterns"), shader!("mansion/model")];
/// Items, their edges, props and puffs together.
const MAX_MODELS: usize = 480;
/// Any item may be both faded and showing through, each with four copies for its edge.
const MAX_SEE_THROUGH: usize = 10 * MAX_ITEMS;
/// When the scene prefers coarse meshes and tiles are smaller than this, models lose their fine parts.
const PLAIN_TILE_PX: f32 = 60.0;
/// A lifted thing's shadow drifts from under it by this share of what the sun would make it, and is
/// half as dark at this height.
const SHADOW_DRIFT: f32 = 0.35;
const SHADOW_HALVED_TILES: f32 = 0.9;

pub struct BakedModel {
    /// As `bake_cache::model` takes it.
    index: usize,
    mesh: MeshId,
    plain: MeshId,
    shadow: MeshId,
}

impl BakedModel {
    pub fn new(scene: &mut Scene, index: usize) -> Self {
        Self {
            index,
            mesh: scene.add_mesh_with(move || &bake_cache::model(index).mesh),
            plain: scene.add_mesh_with(move || &bake_cache::model(index).plain),
            shadow: scene.add_mesh_with(move || &bake_cache::model(index).shadow),
        }
    }

    pub fn baked(&self) -> &'static Baked {
        bake_cache::model(self.index)
    }
}

/// `Placement` in `site.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Placement {
    /// Where the model's pivot goes.
    pub foot: Vec3,
    /// The pivot's x and z in the model.
    pub pivot: f32,
    /// Across and up.
    pub scale: Vec2,
    /// Along x and z for each unit of height.
    pub shear: Vec2,
    pub tint: Vec4,
    pub flash: f32,
    pub opacity: f32,
    /// A depth bias toward the camera, which changes only what the model hides.
    pub nearer_tiles: f32,
    pub shadow_strength: f32,
}

impl Placement {
    pub fn at(place: Vec2, height_tiles: f32, scale: f32) -> Self {
        let foot = Vec3::new(place.x, height_tiles, place.y);
        Self { foot, scale: Vec2::splat(scale), opacity: 1.0, shadow_strength: 1.0, ..Self::zeroed() }
    }
}

pub struct ModelMaterials {
    solid: MaterialId<Placement>,
    shadow: MaterialId<Placement>,
    see_through: MaterialId<Placement>,
}

impl ModelMaterials {
    pub fn new(scene: &mut Scene) -> Self {
        scene.lights.key = Light::directional(TOWARD_SUN, SUNLIGHT);
        let (name, capacity) = ("see-through model", MAX_SEE_THROUGH);
        let passes = vec![MaterialPass { depth: Depth::NearestSurface, ..MaterialPass::TRANSPARENT }];
        Self {
            solid: scene.add_opaque("model", MAX_MODELS, SOURCES),
            shadow: scene.add_transparent("shadow", MAX_MODELS, &[SITE_SHADER, shader!("mansion/shadow")]),
            see_through: scene.add_material(Material { name, sources: SOURCES, capacity, passes }),
        }
    }
}

impl Painter<'_> {
    pub(super) fn draw_model(&mut self, model: &BakedModel, placement: &Placement) {
        let (scene, materials) = (&mut *self.scene, &self.assets.materials);
        let is_small =
            scene.prefers_coarse_meshes && scene.camera.drawn_px_per_unit(Vec3::ZERO) < PLAIN_TILE_PX;
        if is_small && model.baked().plain.indices.is_empty() {
            return;
        }
        let mesh = if is_small { model.plain } else { model.mesh };
        let material = if placement.opacity < 1.0 { materials.see_through } else { materials.solid };
        scene.draw(material, mesh, placement);
        if placement.shadow_strength > 0.0 {
            let lift = placement.foot.y.max(0.0);
            let place = placement.foot.xz() - TOWARD_SUN.xz() / TOWARD_SUN.y * lift * SHADOW_DRIFT;
            let shadow_strength = placement.shadow_strength / (1.0 + lift / SHADOW_HALVED_TILES);
            let foot = Vec3::new(place.x, 0.0, place.y);
            scene.draw(materials.shadow, model.shadow, &Placement { foot, shadow_strength, ..*placement });
        }
    }
}
