//! Juice as one surface. Drops are piled into two maps of the screen, and the overlay lights what they make.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use super::gummies::tint;
use super::studio::{PROP, Prop, STUDIO, Studio, TRANSMISSION};
use crate::games::jelly::motion::{DropletState, Droplets, GLASS_Z, MAX_DROPLETS};
use crate::games::jelly::rules::{Gummy, Kind};
use crate::render::{MapPass, MapSize, Material, MaterialPass, PassId, Scene, SpritesId, shader};

const JUICE_LIGHT: &str = shader!("jelly/juice_light");
/// The margin round the drops' middles and tails in which the surface is drawn. It has room for the widest
/// pool, and for drops at the back of the case when the camera orbits.
const SURFACE_MARGIN_CELLS: f32 = 1.4;
const TWINKLES_PER_SECOND: f32 = 5.0;
/// A sparkle's size in radii of its droplet, at its smallest and its largest.
const SPARKLE_RADII: (f32, f32) = (1.2, 3.0);

/// Red juice is strawberry, and lighter than its jelly, so that it never looks like blood.
const STRAWBERRY: Vec3 = Vec3::new(1.0, 0.04, 0.1);

fn juice_tint(gummy: Gummy) -> Vec3 {
    if gummy == Kind::Z.into() { STRAWBERRY } else { tint(gummy) }
}

/// `Drop` in `juice.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct DropInstance {
    centre_radius: Vec4,
    tail_neck_end: Vec4,
    tint_seed: Vec4,
    stretch_splat: Vec4,
}

pub struct Juice {
    drops: SpritesId<DropInstance>,
    surface: SpritesId<Prop>,
    sparkles: SpritesId<Prop>,
}

impl Juice {
    pub fn new(scene: &mut Scene, studio: &Studio) -> Self {
        let shape = scene.add_pass(MapPass::new("juice_shape", MapSize::SceneOver(1)));
        let colour = scene.add_pass(MapPass::new("juice_colour", MapSize::SceneOver(2)));
        let joined =
            |pass, fragment| MaterialPass { fragment, is_on: |on| on.refraction, ..MaterialPass::over(pass) };
        let in_stack =
            MaterialPass { vertex: "vertex_in_map", fragment: "stack", ..MaterialPass::over(studio.stack) };
        let drops = Material {
            name: "drop",
            sources: &[STUDIO, TRANSMISSION, JUICE_LIGHT, shader!("jelly/juice")],
            capacity: MAX_DROPLETS,
            passes: vec![
                MaterialPass { is_on: |on| on.shadows, ..in_stack },
                joined(shape, "shape"),
                joined(colour, "colour"),
                MaterialPass { fragment: "alone", is_on: |on| !on.refraction, ..MaterialPass::TRANSPARENT },
            ],
        };
        let surface = Material {
            name: "juice",
            sources: &[
                STUDIO,
                PROP,
                TRANSMISSION,
                JUICE_LIGHT,
                shader!("vignette"),
                shader!("jelly/juice_surface"),
            ],
            capacity: 1,
            passes: vec![joined(PassId::Overlay, "fragment")],
        };
        let sparkles = Material {
            name: "sparkle",
            sources: &[STUDIO, PROP, shader!("jelly/sparkle")],
            capacity: MAX_DROPLETS,
            passes: vec![MaterialPass::TRANSPARENT],
        };
        Self {
            drops: scene.add_sprites(drops),
            surface: scene.add_sprites(surface),
            sparkles: scene.add_sprites(sparkles),
        }
    }

    pub fn draw(&self, scene: &mut Scene, droplets: &Droplets, blend: f32) {
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        // Later drops cover earlier ones, and a lump must hide the drops that are still inside it.
        let sized = |is_lump| droplets.alive.iter().filter(move |droplet| droplet.is_lump() == is_lump);
        for droplet in sized(false).chain(sized(true)) {
            let (centre, shape) = (droplet.at(blend), droplet.shape(blend));
            if droplet.kind.state == DropletState::Sparkling {
                let twinkle = 2.0 * (droplet.seconds_left * TWINKLES_PER_SECOND + droplet.seed).fract() - 1.0;
                let radii = SPARKLE_RADII.0 + (SPARKLE_RADII.1 - SPARKLE_RADII.0) * twinkle.abs();
                scene.draw_sprite(
                    self.sparkles,
                    &Prop::new(centre, Vec3::splat(shape.radius_cells * radii), 1.0),
                );
                continue;
            }
            let instance = DropInstance {
                centre_radius: centre.extend(shape.radius_cells),
                tail_neck_end: shape.tail_cells.extend(shape.neck_cells).extend(shape.tail_end_cells),
                tint_seed: juice_tint(droplet.kind.gummy).extend(droplet.seed),
                stretch_splat: shape.stretch.extend(shape.splat).extend(0.0),
            };
            scene.draw_sprite(self.drops, &instance);
            for end in [centre.truncate(), centre.truncate() + shape.tail_cells] {
                (low, high) = (low.min(end), high.max(end));
            }
        }
        if low.x <= high.x {
            let half_size = (high - low) / 2.0 + SURFACE_MARGIN_CELLS;
            let centre = low.midpoint(high).extend(GLASS_Z / 2.0);
            scene.draw_sprite(self.surface, &Prop::new(centre, half_size.extend(1.0), 0.0));
        }
    }
}
