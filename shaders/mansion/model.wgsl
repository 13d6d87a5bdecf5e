// A baked model: warm sun from the top left, a cool sky, and light thrown back by the ground.
//
// Each vertex is lit and tone-mapped twice, in the shade and in the sun. A pixel then only has to mix
// the two by the light map and add its pattern.

const SKYLIGHT = vec3f(0.42, 0.47, 0.62);
const BOUNCE = vec3f(0.74, 0.64, 0.52);
// What is left of a colour in sRGB where no sky reaches it. Corners are warm.
const IN_CORNERS = vec3f(0.71, 0.59, 0.52);
// Halfway between the sun and the camera.
const GLINT = vec3f(0.085, 0.74, 0.667);

struct Lit {
    // The see-through pass draws twice, and must find the same depth.
    @builtin(position) @invariant clip: vec4f,
    // `xy` is the place in the light map, and `zw` the place in the pattern.
    @location(0) places: vec4f,
    // Premultiplied sRGB.
    @location(1) in_shade: vec3f,
    @location(2) in_sun: vec3f,
    @location(3) @interpolate(flat) courses: vec4f,
    // Grain, a unit's length over its height, how much of the baked light shows, and opacity.
    @location(4) @interpolate(flat) finish: vec4f,
}

// `rise` is the height within the part, from 0 to 1.
fn light_from(paint: Paint, rise: f32, n: vec3f, sun_share: f32) -> vec3f {
    let colour = paint.colour;
    let facing = saturate(dot(n, frame.key.direction) * 1.1 + 0.12);
    let sun = frame.key.colour * sun_share * facing * (2.0 - 1.05 * facing);
    let matte = colour * (sun + mix(SKYLIGHT, BOUNCE, 0.12 + 0.6 * saturate(n.z - 0.6 * n.y))) + 0.02;
    switch paint.surface {
        case TIMBER: {
            return matte * mix(vec3f(0.76, 0.68, 0.62), vec3f(1.05), rise);
        }
        case THATCH, LEAVES: {
            return matte * mix(vec3f(0.74, 0.78, 0.85), vec3f(1.22, 1.14, 0.95), rise);
        }
        case GOLD: {
            let toward_glint = saturate(dot(n, GLINT));
            let glint = square(square(square(square(toward_glint))));
            return matte * mix(0.6 * colour, vec3f(1.2), toward_glint) + vec3f(1.1, 0.95, 0.55) * glint * sun_share;
        }
        case GLASS: {
            return mix(matte, colour, 0.5) * (0.65 + 0.6 * rise);
        }
        case LIT: {
            return mix(colour * 1.5 + 0.1, colour * sqrt(colour) * 1.1, rise);
        }
        default: {
            return matte;
        }
    }
}

@vertex
fn vertex(mesh: Vertex, placement: Placement) -> Lit {
    let paint = unpack_paint(mesh.detail);
    // The byte that holds a painted mesh's openness here holds the height within the part.
    let rise = paint.openness;
    let normal = vec3f(unpack_bytes(mesh.normal.z)) / 127.0 - 1.0;
    let pattern = pattern_of(paint.surface);
    let state = placement.flash_opacity_nearer_shadow;
    let tint = placement.tint;
    // An sRGB colour to add, and how much of the model's own remains.
    let wash = mix(vec4f(sqrt(tint.rgb) * tint.a, 1.0 - tint.a), vec4f(1.0, 1.0, 1.0, 0.0), state.x) * state.y;
    let unflashed = 1.0 - state.x;
    return Lit(
        to_clip(placed(placement, mesh.position)) - vec4f(0.0, 0.0, 0.5 * state.z / CAMERA_DISTANCE, 0.0),
        vec4f(light_map_uv(mesh.normal.xy), pattern_place(paint.tag, mesh.position, normal) / pattern.unit),
        pbr_neutral(light_from(paint, rise, normal, 0.0)) * wash.w + wash.rgb,
        pbr_neutral(light_from(paint, rise, normal, 1.0)) * wash.w + wash.rgb,
        pattern.courses * vec4f(1.0, vec3f(unflashed)),
        vec4f(pattern.grain * unflashed, pattern.unit.x / pattern.unit.y, unflashed * f32(paint.surface != LIT), state.y),
    );
}

@fragment
fn fragment(in: Lit) -> @location(0) vec4f {
    let baked = baked_light(in.places.xy);
    let lit = mix(in.in_shade, in.in_sun, baked.x);
    let occlusion = (1.0 - baked.y) * in.finish.z * (1.0 - 0.5 * baked.x);
    let pixel = fwidth(in.places.w) + 1e-4;
    let marks = courses_at(in.places.zw, pixel, in.courses, in.finish.y) - in.finish.x * grain_at(in.places.zw, pixel);
    // Marks change weak channels most, so dark ones deepen a colour and do not grey it.
    return vec4f(lit * (1.0 - (1.0 - IN_CORNERS) * occlusion + marks * (0.75 - 0.36 * lit)), in.finish.w);
}
