// A model's baked shadow, laid on the ground. One with no strength is a patch: a pool of light, a halo or fallen leaves.

// The shadow's colour in sRGB. It is lit by the sky, so it is a little blue.
const SHADE = vec3f(0.08, 0.11, 0.2);
const AUTUMN_SHADE = vec3f(0.17, 0.06, 0.17);
const SNOW_SHADE = vec3f(0.2, 0.33, 0.68);
const NIGHT_SHADE = vec3f(0.0, 0.01, 0.07);
const WITHOUT_SUN = 0.3;
const WITHOUT_SKY = 0.36;
// A low sun leaves deeper shadows.
const WITHOUT_AUTUMN_SUN = 0.42;
// Right, up and toward the camera. A halo stands this many of its radii in front of its lantern.
const HALO_AXES = mat3x3f(0.707, 0.0, -0.707, -0.354, 0.866, -0.354, 0.612, 0.5, 0.612);
const HALO_NEARER = 0.4;
const LITTER_CELLS_A_RADIUS = 6.5;

struct Shadow {
    @builtin(position) clip: vec4f,
    // The place in the light map, or in a patch from -1 to 1.
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) strength: f32,
    @location(2) @interpolate(flat) colour_opacity: vec4f,
    // A patch's radius in tiles.
    @location(3) @interpolate(flat) radius: f32,
}

@vertex
fn vertex(mesh: Vertex, placement: Placement) -> Shadow {
    let state = placement.flash_opacity_nearer_shadow;
    if state.w == 0.0 {
        let lying = on_ground(placed(placement, vec3f(mesh.detail.x, 0.0, -mesh.detail.y)).xz, SHADOW_DEPTH);
        let upright = to_clip(placed(placement, HALO_AXES * vec3f(mesh.detail, HALO_NEARER)));
        let clip = select(lying, upright, placement.foot_pivot.y > 0.0);
        return Shadow(clip, mesh.detail, 0.0, vec4f(placement.tint.rgb, state.y), placement.scale_shear.x);
    }
    var shades = array(SHADE, AUTUMN_SHADE, SNOW_SHADE, NIGHT_SHADE);
    let clip = on_ground(placed(placement, mesh.position).xz, SHADOW_DEPTH);
    return Shadow(clip, light_map_uv(mesh.detail), state.w, vec4f(shades[season()], 1.0), 0.0);
}

fn patch_colour(in: Shadow) -> vec4f {
    let nearness = saturate(1.0 - length(in.uv));
    if in.colour_opacity.a == 0.0 {
        return in.colour_opacity * nearness * ramp(0.0, 0.8, nearness);
    }
    // Each leaf is there or not as a whole, so the share is that of its cell's middle.
    let cell_middle = (floor(in.uv * LITTER_CELLS_A_RADIUS) + 0.5) / LITTER_CELLS_A_RADIUS;
    let leaf = litter(in.uv * in.radius, in.radius / LITTER_CELLS_A_RADIUS, 1.5 * (0.95 - length(cell_middle)));
    return vec4f(in.colour_opacity.rgb * (0.86 + 0.16 * leaf.y), 1.0) * leaf.x;
}

@fragment
fn fragment(in: Shadow) -> @location(0) vec4f {
    if in.strength == 0.0 {
        return patch_colour(in);
    }
    let without_sun = select(WITHOUT_SUN, WITHOUT_AUTUMN_SUN, season() == AUTUMN);
    let left = 1.0 - vec2f(without_sun, WITHOUT_SKY) * (1.0 - baked_light(in.uv));
    return in.colour_opacity * (1.0 - left.x * left.y) * in.strength;
}
