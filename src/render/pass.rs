//! The passes of a frame, as plain data: a game's own maps, then the scene, then the overlay.

use glam::UVec2;

/// A pass that a material can draw in. Passes run in this order, and each can sample all before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PassId {
    /// One that `Scene::add_pass` has added.
    Map(usize),
    /// The picture, with multisampling and depth. Its alpha is the over-bright energy that blooms.
    Scene,
    /// Over the finished picture, with no multisampling or depth. It has the scene as `scene_map`.
    Overlay,
}

/// A pass that draws a map for later passes. In a frame where nothing draws in it, it does not run, and its
/// map is transparent.
#[derive(Clone, Copy)]
pub struct MapPass {
    /// Shaders get it as `{name}_map`.
    pub name: &'static str,
    pub size: MapSize,
    /// Mip levels after the first. Each is half the size of the last, and blurred.
    pub blurred_levels: u32,
    /// Whether shaders also get `{name}_depth`. WebGL2 can only compare with it, and not read it.
    pub has_depth: bool,
}

impl MapPass {
    pub const fn new(name: &'static str, size: MapSize) -> Self {
        Self { name, size, blurred_levels: 0, has_depth: false }
    }
}

#[derive(Clone, Copy)]
pub enum MapSize {
    Texels(UVec2),
    /// The scene's size, divided by this.
    SceneOver(u32),
}

impl MapSize {
    pub(super) fn px(self, scene_px: UVec2) -> UVec2 {
        match self {
            Self::Texels(size_px) => size_px,
            Self::SceneOver(divisor) => (scene_px / divisor).max(UVec2::ONE),
        }
    }
}

/// The parts of the picture that may be given up for speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effects {
    /// Maps of shadows, caustics and reflections.
    pub shadows: bool,
    pub bloom: bool,
    /// Rays traced through jelly, and juice as one refracting surface.
    pub refraction: bool,
}

impl Effects {
    pub const ALL: Self = Self { shadows: true, bloom: true, refraction: true };
    pub const NONE: Self = Self { shadows: false, bloom: false, refraction: false };
}
