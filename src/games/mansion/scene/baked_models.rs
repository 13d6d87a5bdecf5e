//! Draws baked models and their shadows.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

use super::bake::{Baked, TOWARD_SUN};
use super::models::ITEMS;
use super::models::props::FIRST_ORNAMENT;
use super::{Painter, SEASON_SHADER, SITE_SHADER, bake_cache};
use crate::games::mansion::rules::MAX_ITEMS;
use crate::math::srgb;
use crate::render::{Depth, Light, Material, MaterialId, MaterialPass, MeshId, Scene, shader};
use crate::shapes::sheet;

const SUNLIGHT: Vec3 = Vec3::new(0.8, 0.68, 0.45);
const SOURCES: &[&str] = &[
    shader!("painted_mesh"),
    SITE_SHADER,
    SEASON_SHADER,
    shader!("mansion/patterns"),
    shader!("mansion/model"),
];
const SHADOW_SOURCES: &[&str] = &[SITE_SHADER, SEASON_SHADER, shader!("mansion/shadow")];
/// Items, their edges, props and puffs together.
pub const MAX_MODELS: usize = 640;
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
    plain: Option<MeshId>,
    shadow: MeshId,
}

impl BakedModel {
    pub fn new(scene: &mut Scene, index: usize) -> Self {
        let mesh = scene.add_mesh_with(move || &bake_cache::model(index).mesh);
        // Without its fine parts, a lamp or a gate would be nothing.
        let has_plain = index < ITEMS.len() + FIRST_ORNAMENT;
        Self {
            index,
            mesh,
            plain: has_plain.then(|| scene.add_mesh_with(move || &bake_cache::model(index).plain)),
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

/// Something round and flat. Each has an sRGB colour, as `0xRRGGBB`.
pub enum Patch {
    Light(u32),
    Litter(u32),
    /// A glow in the air, which faces the camera at this height in tiles.
    Halo(u32, f32),
}

pub struct ModelMaterials {
    patch: MeshId,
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
            patch: scene.add_mesh(sheet(1)),
            solid: scene.add_opaque("model", MAX_MODELS, SOURCES),
            shadow: scene.add_transparent("shadow", MAX_MODELS, SHADOW_SOURCES),
            see_through: scene.add_material(Material { name, sources: SOURCES, capacity, passes }),
        }
    }
}

impl Painter<'_> {
    /// A patch is drawn as a shadow of no strength, whose opacity says whether it covers the ground or lights it.
    pub(super) fn draw_patch(&mut self, patch: Patch, at: Vec2, radius_tiles: f32) {
        let (colour, opacity, height_tiles) = match patch {
            Patch::Light(colour) => (colour, 0.0, 0.0),
            Patch::Halo(colour, height_tiles) => (colour, 0.0, height_tiles),
            Patch::Litter(colour) => (colour, 1.0, 0.0),
        };
        let (tint, placement) = (srgb(colour).extend(1.0), Placement::at(at, height_tiles, radius_tiles));
        let ModelMaterials { shadow, patch, .. } = self.assets.materials;
        self.scene.draw(shadow, patch, &Placement { tint, opacity, shadow_strength: 0.0, ..placement });
    }

    pub(super) fn draw_model(&mut self, model: &BakedModel, placement: &Placement) {
        let (scene, materials) = (&mut *self.scene, &self.assets.materials);
        let is_small =
            scene.prefers_coarse_meshes && scene.camera.drawn_px_per_unit(Vec3::ZERO) < PLAIN_TILE_PX;
        let plain = model.plain.filter(|_| is_small);
        if plain.is_some() && model.baked().plain.indices.is_empty() {
            return;
        }
        let mesh = plain.unwrap_or(model.mesh);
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
