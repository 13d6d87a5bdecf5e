// A baked model: warm sun from the top left, a cool sky, and light thrown back by the ground.

const SUN = vec3f(-0.47, 0.73, 0.496);
const SUNLIGHT = vec3f(0.74, 0.63, 0.42);
const SKYLIGHT = vec3f(0.42, 0.47, 0.62);
const BOUNCE = vec3f(0.7, 0.62, 0.54);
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
    // An sRGB colour to add, and how much of the model's own remains. Both are premultiplied.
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
        mix(vec4f(sqrt(tint.rgb) * tint.a, 1.0 - tint.a), vec4f(1.0, 1.0, 1.0, 0.0), state.x) * state.y,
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
            return mix(colour * 1.45 + 0.08, colour * sqrt(colour) * 1.05, rise);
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
    var marks = 0.0;
    if in.courses.w > 0.0 {
        marks = courses_at(in.places.zw, pixel, in.courses);
    }
    if in.colour_grain.w != 0.0 {
        marks -= in.colour_grain.w * grain_at(in.places.zw, pixel);
    }
    let colour = in.colour_grain.rgb;
    let albedo = colour * (1.0 + marks * (1.25 - 0.5 * colour));

    let facing = saturate(dot(n, SUN) * 1.1 + 0.12);
    let sun = SUNLIGHT * baked.x * facing * (2.0 - 1.05 * facing) * (0.7 + 0.3 * baked.y);
    let ambient = mix(SKYLIGHT, BOUNCE, 0.12 + 0.6 * saturate(n.z - 0.6 * n.y));
    let open = mix(vec3f(0.24, 0.18, 0.17) + 0.24 * colour, vec3f(1.0), baked.y);
    var light = albedo * (sun + ambient * open) + 0.02;
    if in.surface_opacity.x >= f32(GOLD) {
        light = shining(in, light, n, baked);
    }
    return vec4f(pbr_neutral(light) * in.wash.w + in.wash.rgb, in.surface_opacity.y);
}
