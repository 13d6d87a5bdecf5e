// What all of the site's materials share.

@group(2) @binding(0) var light_map: texture_2d<f32>;
@group(2) @binding(1) var light_sampler: sampler;
@group(2) @binding(2) var noise_map: texture_2d<f32>;
@group(2) @binding(3) var noise_sampler: sampler;

// Depth runs from 0 at the camera to 1 as far behind the site.
const CAMERA_DISTANCE = 60.0;
// The ground is painted in layers at the very back, so nothing that stands on it can fight with it.
const MEADOW_DEPTH = 0.99;
const TILE_DEPTH = 0.98;
const SHADOW_DEPTH = 0.97;

struct Placement {
    @location(3) foot_pivot: vec4f,
    @location(4) scale_shear: vec4f,
    @location(5) tint: vec4f,
    @location(6) flash_opacity_nearer_shadow: vec4f,
}

fn placed(placement: Placement, in_model: vec3f) -> vec3f {
    let about_pivot = in_model - vec3f(1.0, 0.0, 1.0) * placement.foot_pivot.w;
    let shear = placement.scale_shear.zw * in_model.y;
    return placement.foot_pivot.xyz + about_pivot * placement.scale_shear.xyx + vec3f(shear.x, 0.0, shear.y);
}

fn on_ground(place: vec2f, depth: f32) -> vec4f {
    return vec4f(to_clip(vec3f(place.x, 0.0, place.y)).xy, depth, 1.0);
}

// The site's size in columns and rows, or zero where there is only grass.
fn site_size() -> vec2f {
    return frame.shared_values.xy;
}

// The width of a drawn pixel, in tiles.
fn pixel_tiles() -> f32 {
    return frame.shared_values.z;
}

fn light_map_uv(texel: vec2f) -> vec2f {
    return texel / vec2f(textureDimensions(light_map));
}

// The shares of the sun and of the sky that reach a place.
fn baked_light(uv: vec2f) -> vec2f {
    return textureSampleLevel(light_map, light_sampler, uv, 0.0).xy;
}

// How much light from windows and lanterns reaches a place, from 0 to 1.
fn baked_lamplight(uv: vec2f) -> f32 {
    return textureSampleLevel(light_map, light_sampler, uv, 0.0).z;
}

// Four sizes of noise from coarse to fine, each from -0.5 to 0.5.
fn noise(uv: vec2f) -> vec4f {
    return textureSampleLevel(noise_map, noise_sampler, uv, 0.0) - 0.5;
}
