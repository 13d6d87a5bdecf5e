// A baked model: warm sun from the top left, a cool sky, and light thrown back by the ground.

const SUN = vec3f(-0.48, 0.755, 0.447);
const SUNLIGHT = vec3f(0.78, 0.66, 0.46);
const SKYLIGHT = vec3f(0.46, 0.5, 0.6);
const BOUNCE = vec3f(0.5, 0.44, 0.42);
// Halfway between the sun and the camera.
const GLINT = vec3f(0.079, 0.761, 0.643);

struct Lit {
    // The see-through pass draws twice, and must find the same depth.
    @builtin(position) @invariant clip: vec4f,
    // In the light map, and then in the pattern.
    @location(0) places: vec4f,
    @location(1) normal_rise: vec4f,
    @location(2) @interpolate(flat) colour_grain: vec4f,
    @location(3) @interpolate(flat) courses: vec4f,
    // A colour to add, and how much of the model's own remains.
    @location(4) @interpolate(flat) wash: vec4f,
    @location(5) @interpolate(flat) surface_opacity: vec2f,
}

@vertex
fn vertex(mesh: Vertex, placement: Placement) -> Lit {
    let paint = toy_paint(mesh.detail);
    let normal = vec3f(toy_bytes(mesh.normal.z)) / 127.0 - 1.0;
    let pattern = pattern_of(paint.surface);
    let state = placement.flash_opacity_nearer_shadow;
    let tint = placement.tint;
    return Lit(
        to_clip(placed(placement, mesh.position)) - vec4f(0.0, 0.0, 0.5 * state.z / CAMERA_DISTANCE, 0.0),
        vec4f(light_map_uv(mesh.normal.xy), pattern_place(paint.tag, mesh.position, normal) / pattern.unit),
        // The byte that is a toy's openness holds the height within the part.
        vec4f(normal, paint.openness),
        vec4f(paint.colour, pattern.grain),
        pattern.courses,
        mix(vec4f(tint.rgb * tint.a, 1.0 - tint.a), vec4f(1.3, 1.3, 1.25, 0.0), state.x),
        vec2f(f32(paint.surface), state.y),
    );
}

// Surfaces that shine or glow, given the light that they would have if they were matte.
fn shining(in: Lit, matte: vec3f, n: vec3f, baked: vec2f) -> vec3f {
    let colour = in.colour_grain.rgb;
    let rise = in.normal_rise.w;
    switch u32(in.surface_opacity.x) {
        case GOLD: {
            let toward_glint = saturate(dot(n, GLINT));
            let glint = square(square(square(square(toward_glint))));
            return matte * (0.6 + 0.6 * toward_glint) * mix(colour, vec3f(1.0), 0.4 + 0.6 * toward_glint)
                + vec3f(0.9, 0.75, 0.4) * glint * glint * baked.x;
        }
        case GLASS: {
            let streak = wave(vec4f(in.places.z * 3.1 - in.places.w * 2.6)).x;
            return mix(matte, colour, 0.5) * (0.7 + 0.5 * rise) + 0.2 * ramp(0.55, 0.75, streak);
        }
        case LIT: {
            return mix(colour * 1.5, colour * colour * 1.05, rise);
        }
        default: {
            return matte;
        }
    }
}

@fragment
fn fragment(in: Lit) -> @location(0) vec4f {
    let pixel = max(fwidth(in.places.zw), vec2f(1e-4));
    let baked = baked_light(in.places.xy);
    let n = normalize(in.normal_rise.xyz);

    // Dark marks deepen the colour as well, which keeps them from turning grey.
    let marks = courses_at(in.places.zw, pixel, in.courses) - in.colour_grain.w * grain_at(in.places.zw, pixel);
    let colour = in.colour_grain.rgb;
    let albedo = colour * (1.0 + marks * (1.25 - 0.5 * colour));

    let facing = saturate(dot(n, SUN) * 1.1 + 0.12);
    let sun = SUNLIGHT * baked.x * facing * (2.0 - 1.05 * facing) * (0.6 + 0.4 * baked.y);
    let ambient = mix(BOUNCE, SKYLIGHT, saturate(0.6 + 0.4 * n.y + 0.2 * n.x)) * (0.9 + 0.1 * n.y);
    let open = mix(0.22 + 0.3 * colour, vec3f(1.0), baked.y);
    var light = albedo * (sun + ambient * open) + 0.02;
    if in.surface_opacity.x >= f32(GOLD) {
        light = shining(in, light, n, baked);
    }
    return vec4f(pbr_neutral(light * in.wash.w + in.wash.rgb), 1.0) * in.surface_opacity.y;
}
