//! What all of Jelly's materials share: the lights, and the two maps by which the jelly lights the set.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec3, Vec4, vec2, vec3};

use crate::render::{Light, Lights, MapPass, MapSize, PassId, Scene, shader};

pub const STUDIO: &str = shader!("jelly/studio");
pub const PROP: &str = shader!("jelly/prop");
pub const TRANSMISSION: &str = shader!("jelly/transmission");

/// Twelve texels to a cell, over `MAP_SIZE` in `studio.wgsl`.
const MAP_SIZE: MapSize = MapSize::Texels(UVec2::new(288, 312));

pub struct Studio {
    /// The jelly from straight ahead, for shadows, reflections, neighbours, and hiding juice.
    pub stack: PassId,
    /// The light that the jelly focuses.
    pub caustics: PassId,
}

impl Studio {
    pub fn new(scene: &mut Scene) -> Self {
        scene.blooms = true;
        scene.lights = Lights {
            key: Light::softbox(vec3(-0.42, 0.61, 0.67), vec3(1.0, 0.95, 0.87), vec2(0.58, 0.5)),
            fill: Light::softbox(vec3(0.95, 0.05, 0.3), vec3(0.74, 0.86, 1.0), vec2(0.09, 0.55)),
            rim: Light::directional(vec3(0.1, 0.75, -0.65), vec3(0.9, 0.95, 1.0)),
        };
        let stack = MapPass { blurred_levels: 3, has_depth: true, ..MapPass::new("stack", MAP_SIZE) };
        Self { stack: scene.add_pass(stack), caustics: scene.add_pass(MapPass::new("caustics", MAP_SIZE)) }
    }
}

/// `Prop` in `prop.wgsl`: something that is only moved and scaled.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Prop {
    centre_value: Vec4,
    scale: Vec4,
}

impl Prop {
    /// `value` means something different to each material.
    pub fn new(centre: Vec3, scale: Vec3, value: f32) -> Self {
        Self { centre_value: centre.extend(value), scale: scale.extend(0.0) }
    }
}
