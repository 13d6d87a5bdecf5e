//! A material as plain data: its WGSL, and how it draws in each of its passes.

use super::{Effects, PassId};

pub struct Material {
    pub name: &'static str,
    /// WGSL that follows `common.wgsl` and the maps' declarations.
    pub sources: &'static [&'static str],
    /// The most instances in one frame. Any more are left out.
    pub capacity: usize,
    /// The same instances are drawn for each of these.
    pub passes: Vec<MaterialPass>,
}

/// Within a pass, materials that replace are drawn first. Otherwise they go in the order they were added,
/// and so do the meshes within a material.
#[derive(Clone, Copy)]
pub struct MaterialPass {
    pub pass: PassId,
    /// The names of the entry points.
    pub vertex: &'static str,
    pub fragment: &'static str,
    pub blend: Blend,
    /// It means nothing in a pass that has no depth.
    pub depth: Depth,
    /// Whether it draws with these effects.
    pub is_on: fn(Effects) -> bool,
}

impl MaterialPass {
    pub const OPAQUE: Self =
        Self { blend: Blend::Replace, depth: Depth::TestAndWrite, ..Self::over(PassId::Scene) };
    pub const TRANSPARENT: Self = Self::over(PassId::Scene);

    pub const fn over(pass: PassId) -> Self {
        let (blend, depth) = (Blend::Over, Depth::Test);
        Self { pass, vertex: "vertex", fragment: "fragment", blend, depth, is_on: |_| true }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    Replace,
    Add,
    /// Premultiplied by its alpha, and laid over what is behind.
    Over,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Test,
    TestAndWrite,
    /// Each instance writes its depth first, so that none of its inner faces show. Give near ones first, as
    /// suits opaque things: the last is drawn first.
    NearestSurface,
}
