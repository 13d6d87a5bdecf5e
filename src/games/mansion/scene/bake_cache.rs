//! Each model as it is baked, once for the life of the program, so that a replay shares its game's.

use std::sync::{LazyLock, Mutex, OnceLock};

use super::bake::{Atlas, Baked, bake};
use super::builder::Model;
use super::models::props::{FIRST_ORNAMENT, PROPS};
use super::models::{ITEMS, footprint_tiles};
use crate::render::Texture;

const MODELS: usize = ITEMS.len() + PROPS.len();
/// The light map's detail for each footprint. Small items are shown larger for their size.
pub(super) const LIGHT_TEXELS_PER_TILE: [f32; 3] = [52.0, 40.0, 32.0];
const PROP_LIGHT_TEXELS_PER_TILE: f32 = 26.0;
const ORNAMENT_LIGHT_TEXELS_PER_ROD: f32 = 44.0;

static ATLAS: LazyLock<Mutex<Atlas>> = LazyLock::new(Mutex::default);

/// By its index among the items and then the props.
pub fn model(index: usize) -> &'static Baked {
    static BAKED: [OnceLock<Baked>; MODELS] = [const { OnceLock::new() }; MODELS];
    BAKED[index].get_or_init(|| {
        // They share the atlas, so they go into it in one order, whichever is asked for first.
        index.checked_sub(1).map(model);
        let (build, texels_per_tile) = match index.checked_sub(ITEMS.len()) {
            None => (ITEMS[index], LIGHT_TEXELS_PER_TILE[footprint_tiles(index as u8 + 1) as usize - 1]),
            Some(prop @ FIRST_ORNAMENT..) => (PROPS[prop], ORNAMENT_LIGHT_TEXELS_PER_ROD),
            Some(prop) => (PROPS[prop], PROP_LIGHT_TEXELS_PER_TILE),
        };
        bake(&Model::built(build), texels_per_tile, &mut ATLAS.lock().expect("no bake panics"))
    })
}

pub fn light_map() -> &'static Texture {
    static LIGHT_MAP: OnceLock<Texture> = OnceLock::new();
    LIGHT_MAP.get_or_init(|| {
        model(MODELS - 1);
        std::mem::take(&mut *ATLAS.lock().expect("no bake panics")).into_texture()
    })
}
