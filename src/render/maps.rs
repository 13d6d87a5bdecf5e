//! The maps that a game's passes draw, and how shaders find them: as group 1, with the scene's picture last.

use std::fmt::Write;

use glam::UVec2;
use wgpu::{BindGroup, BindGroupLayout, BindingResource, BindingType, TextureView};

use super::blur::BlurredLevels;
use super::owned::Owned;
use super::targets::{
    COLOUR_FORMAT, DEPTH_FORMAT, RenderTextureFactory, SAMPLED_TEXTURE, bind_group, bind_group_layout,
    level_view,
};
use super::{MapPass, MapSize, PassId};

const SCENE: MapPass = MapPass::new("scene", MapSize::SceneOver(1));
const DEPTH_TEXTURE: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Depth,
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};

/// Each binding's name, its WGSL type and its wgpu type, in order.
fn bindings(passes: &[MapPass]) -> impl Iterator<Item = (String, &'static str, BindingType)> {
    passes.iter().chain([&SCENE]).flat_map(|pass| {
        let colour = (format!("{}_map", pass.name), "texture_2d<f32>", SAMPLED_TEXTURE[0]);
        let depth =
            pass.has_depth.then(|| (format!("{}_depth", pass.name), "texture_depth_2d", DEPTH_TEXTURE));
        std::iter::once(colour).chain(depth)
    })
}

pub fn wgsl_declarations(passes: &[MapPass]) -> String {
    bindings(passes).enumerate().fold(String::new(), |mut wgsl, (binding, (name, wgsl_type, _))| {
        _ = writeln!(wgsl, "@group(1) @binding({binding}) var {name}: {wgsl_type};");
        wgsl
    })
}

pub fn layout(device: &wgpu::Device, passes: &[MapPass]) -> BindGroupLayout {
    bind_group_layout(device, &bindings(passes).map(|(_, _, ty)| ty).collect::<Vec<_>>())
}

pub struct Map {
    pub first_level: Owned<TextureView>,
    pub depth: Option<Owned<TextureView>>,
    pub blurred: BlurredLevels,
    /// Whether it was cleared and nothing has been drawn in it since.
    pub is_blank: bool,
}

impl Map {
    fn new(factory: &RenderTextureFactory, pass: &MapPass, scene_px: UVec2) -> Self {
        // A map must be large enough to be halved for each level.
        let size_px = pass.size.px(scene_px).max(UVec2::splat(1 << pass.blurred_levels));
        let texture = factory.texture(pass.name, size_px, COLOUR_FORMAT, 1, 1 + pass.blurred_levels);
        Self {
            first_level: Owned(level_view(&texture, 0)),
            depth: pass.has_depth.then(|| factory.attachment(pass.name, size_px, DEPTH_FORMAT, 1)),
            blurred: BlurredLevels::new(factory, &texture),
            is_blank: false,
        }
    }
}

pub struct Maps {
    pub maps: Vec<Map>,
    /// What each map's pass samples, then the scene, then the overlay.
    inputs: Vec<BindGroup>,
}

impl Maps {
    pub fn new(
        factory: &RenderTextureFactory,
        layout: &BindGroupLayout,
        passes: &[MapPass],
        scene: &TextureView,
    ) -> Self {
        let scene_px = UVec2::new(scene.texture().width(), scene.texture().height());
        let maps: Vec<_> = passes.iter().map(|pass| Map::new(factory, pass, scene_px)).collect();
        let all_levels = |map: &Map| map.first_level.texture().create_view(&Default::default());
        let drawn = maps.iter().map(|map| (all_levels(map), map.depth.as_deref()));
        let drawn: Vec<_> = drawn.chain([(scene.clone(), None)]).collect();

        // One layout serves every pass, so a texel stands in for what has not been drawn yet.
        let [no_colour, no_depth] = factory.placeholders.each_ref().map(|view| &**view);
        let inputs_after = |passes_done: usize| {
            let resources = drawn.iter().enumerate().flat_map(|(index, (colour, depth))| {
                let is_done = index < passes_done;
                let depth = depth.map(|depth| if is_done { depth } else { no_depth });
                std::iter::once(if is_done { colour } else { no_colour })
                    .chain(depth)
                    .map(BindingResource::TextureView)
            });
            bind_group(&factory.device, layout, &resources.collect::<Vec<_>>())
        };
        Self { inputs: (0..=drawn.len()).map(inputs_after).collect(), maps }
    }

    pub fn inputs(&self, pass: PassId) -> &BindGroup {
        &self.inputs[match pass {
            PassId::Map(index) => index,
            PassId::Scene => self.maps.len(),
            PassId::Overlay => self.maps.len() + 1,
        }]
    }
}
