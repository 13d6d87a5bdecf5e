//! The showroom and its cars. It keeps no state: each frame, the game says what to draw and where.

mod cars;
mod collection;
mod effects;
mod glows;
mod layout;
mod lettering;
mod look;
mod models;
mod numerals;
mod props;
mod room;
mod sheet;
#[cfg(test)]
mod tests;
mod trophies;
mod weathering;

use glam::{Vec3, Vec4};

pub use cars::CarPose;
pub use collection::{draw_exhibit, draw_shelf};
pub use layout::Layout;
pub use look::{Border, CellStyle, Look, Pattern};
pub use models::NAMES;
pub use sheet::draw_sheet;

use crate::render::{Light, MaterialId, MeshId, Scene, shader};
use cars::{Car, PaintedInstance};
use glows::{GlowInstance, Glows};
use lettering::Lettering;
use models::BUILDERS;
use numerals::NumeralInstance;
use props::Props;
use room::TileInstance;
use trophies::Trophies;

const KEY_DIRECTION: Vec3 = Vec3::new(0.2, 0.8, 0.566);
const KEY_COLOUR: Vec3 = Vec3::new(0.95, 0.89, 0.8);
const MAX_CARS: usize = 32;
const MAX_COINS: usize = 96;
const MAX_SPARKS: usize = 128;
const MAX_BAYS: usize = 25;
/// A badge for each car, and the figures of the floating gains.
const MAX_NUMERALS: usize = MAX_CARS + 96;
/// Room for the props, their shadows and lettering, and the bursts.
const MAX_FIXTURES: usize = 64;
const PLACED: &str = shader!("cars/placed");
const PAINTED_MESH: &str = shader!("painted_mesh");
const STUDIO: &str = shader!("cars/studio");
const PAINTWORK: &str = shader!("cars/paintwork");

pub struct CarsScene {
    per_pixel: MaterialId<PaintedInstance>,
    per_vertex: MaterialId<PaintedInstance>,
    tile: MaterialId<TileInstance>,
    backdrop: MaterialId<[Vec4; 4]>,
    glow: MaterialId<GlowInstance>,
    ghost: MaterialId<[Vec4; 3]>,
    numeral: MaterialId<NumeralInstance>,
    cars: [Car; BUILDERS.len()],
    props: Props,
    trophies: Trophies,
    glows: Glows,
    lettering: Lettering,
    quad: MeshId,
}

/// Draws one frame of the showroom.
pub struct Painter<'a> {
    pub assets: &'a CarsScene,
    pub layout: &'a Layout,
    pub look: &'a Look,
    pub scene: &'a mut Scene,
}

impl CarsScene {
    pub fn new(scene: &mut Scene) -> Self {
        scene.lights.key = Light::directional(KEY_DIRECTION, KEY_COLOUR);
        weathering::add_texture(scene);
        numerals::add_texture(scene);

        let per_pixel_sources =
            &[PLACED, PAINTED_MESH, STUDIO, PAINTWORK, shader!("cars/interior"), shader!("cars/car")];
        let per_vertex_sources = &[PLACED, PAINTED_MESH, STUDIO, PAINTWORK, shader!("cars/small_car")];
        let max_painted = MAX_CARS + MAX_COINS + MAX_FIXTURES;
        let letters: usize = (0..BUILDERS.len()).map(|index| cars::name(index).len()).sum();
        let max_glows = MAX_CARS + MAX_SPARKS + MAX_FIXTURES + letters;
        // Opaque things go from front to back, and see-through things from back to front.
        Self {
            per_pixel: scene.add_opaque("car", MAX_CARS, per_pixel_sources),
            per_vertex: scene.add_opaque("small car", max_painted, per_vertex_sources),
            tile: scene.add_opaque("floor", MAX_BAYS + 1, &[PLACED, shader!("cars/floor")]),
            backdrop: scene.add_opaque("backdrop", 1, &[shader!("cars/backdrop")]),
            glow: scene.add_transparent("glow", max_glows, &[PLACED, shader!("cars/glow")]),
            ghost: scene.add_transparent("ghost", 2, &[PLACED, PAINTED_MESH, shader!("cars/ghost")]),
            numeral: scene.add_transparent("numeral", MAX_NUMERALS, &[PLACED, shader!("cars/numeral")]),
            cars: std::array::from_fn(|index| Car::new(index, scene)),
            props: Props::new(scene),
            trophies: Trophies::new(scene),
            glows: Glows::new(scene),
            lettering: Lettering::new(scene),
            quad: scene.add_mesh(crate::shapes::sheet(1)),
        }
    }
}

/// A cheap approximation of sRGB encoding, which is close enough for a glow.
fn rough_srgb(linear: Vec3) -> Vec3 {
    linear.clamp(Vec3::ZERO, Vec3::ONE).map(f32::sqrt)
}
