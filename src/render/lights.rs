//! The three lights of a studio. Shaders read them as `frame.key`, `frame.fill` and `frame.rim`.

use encase::ShaderType;
use glam::{Vec2, Vec3};

/// A distant rectangular lamp. `Light` in `common.wgsl`.
#[derive(Clone, Copy, Default, PartialEq, ShaderType)]
pub struct Light {
    /// Toward the lamp.
    pub direction: Vec3,
    /// The lamp's own axes, at right angles to `direction`.
    across: Vec3,
    up: Vec3,
    /// Linear RGB.
    colour: Vec3,
    /// Along `across` and `up`, at a distance of 1.
    half_size: Vec2,
}

impl Light {
    /// A lamp that is too small to be seen in a reflection.
    pub fn directional(direction: Vec3, colour: Vec3) -> Self {
        Self::softbox(direction, colour, Vec2::ZERO)
    }

    /// A lamp whose lower edge is level in a world where y is up.
    pub fn softbox(direction: Vec3, colour: Vec3, half_size: Vec2) -> Self {
        let direction = direction.normalize();
        let across = Vec3::Y.cross(direction).normalize_or(Vec3::X);
        Self { direction, across, up: direction.cross(across), colour, half_size }
    }
}

/// A light that a game does not set is black.
#[derive(Clone, Copy, Default)]
pub struct Lights {
    pub key: Light,
    pub fill: Light,
    pub rim: Light,
}
