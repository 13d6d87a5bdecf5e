// A model's baked shadow, laid on the ground.

// The shadow's colour in sRGB. It is lit by the sky, so it is a little blue.
const SHADE = vec3f(0.08, 0.11, 0.2);
const WITHOUT_SUN = 0.3;
const WITHOUT_SKY = 0.36;

struct Shadow {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) strength: f32,
}

@vertex
fn vertex(mesh: Vertex, placement: Placement) -> Shadow {
    let clip = on_ground(placed(placement, mesh.position).xz, SHADOW_DEPTH);
    return Shadow(clip, light_map_uv(mesh.detail), placement.flash_opacity_nearer_shadow.w);
}

@fragment
fn fragment(in: Shadow) -> @location(0) vec4f {
    let left = 1.0 - vec2f(WITHOUT_SUN, WITHOUT_SKY) * (1.0 - baked_light(in.uv));
    return vec4f(SHADE, 1.0) * (1.0 - left.x * left.y) * in.strength;
}
