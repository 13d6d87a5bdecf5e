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

const EVENING_SUN = vec3f(1.28, 0.98, 0.62);
const EVENING_SKY = vec3f(1.02, 0.86, 0.84);
const WINTER_SUN = vec3f(0.92, 1.0, 1.3);
const MOON = vec3f(0.15, 0.29, 0.8);
const NIGHT_SKY = vec3f(0.11, 0.19, 0.42);
// Near the houses, walls are lit from below, and the moon counts for more.
const FLOODLIGHT = vec3f(0.42, 0.27, 0.1);
const FLOODLIGHT_HEIGHT_TILES = 1.2;
const MOON_NEAR_HOUSES = 1.55;
// Far from them, things sink into the blue.
const NIGHT_MIST = vec3f(0.0, 0.006, 0.04);
const LAMPLIGHT = vec3f(1.0, 0.62, 0.17);
const WINDOW_BLOOM = 1.0;
const LIT_AT_NIGHT = vec3f(1.35, 1.42, 0.8);
// What the light from a window adds to a white wall, in sRGB.
const SPILL = vec3f(0.52, 0.2, -0.26);

const ORANGE_LEAVES = vec3f(1.9, 0.6, 0.06);
const CRIMSON_LEAVES = vec3f(0.55, 0.04, 0.05);
const AMBER_LEAVES = vec3f(0.95, 0.3, 0.04);
const FROSTED_LEAVES = vec3f(0.2, 0.34, 0.33);
const SNOW_DRIFTS = vec4f(0.0, 0.16, 0.14, 0.06);
const AUTUMN_ON_TURF = vec3f(1.35, 0.92, 0.9);
const RIPPLES_IN_ICE = 0.25;
const ICE = vec3f(0.5, 0.72, 0.88);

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
    // How deep the snow lies, which shows above 0, and how squarely it faces the sun.
    @location(5) snow: vec2f,
    // An sRGB colour to add, and how much of the model's own remains.
    @location(6) @interpolate(flat) wash: vec4f,
    // What lamplight would add to its colour, and how much it blooms.
    @location(7) @interpolate(flat) spill_bloom: vec4f,
    // The place in the noise that shapes the snow.
    @location(8) drift_place: vec2f,
}

// Broad leaves turn in autumn. Hedges, which are a bluer green, do not.
fn colour_in_season(paint: Paint) -> vec3f {
    let colour = paint.colour;
    let is_broad = colour.r > 0.26 * colour.g && colour.r < 0.7 * colour.g;
    if season() == AUTUMN && paint.surface == LEAVES {
        let is_blossom = colour.r > colour.b && colour.b > colour.g && colour.g > 0.25;
        // The top of a crown is its palest part, and so turns to amber.
        let cherry = mix(CRIMSON_LEAVES, AMBER_LEAVES, ramp(0.4, 0.64, colour.g));
        return select(select(colour, ORANGE_LEAVES * colour.g, is_broad), cherry, is_blossom);
    }
    if season() == SNOW && paint.surface == LEAVES && is_broad {
        return mix(colour, FROSTED_LEAVES, 0.75);
    }
    if season() == AUTUMN && paint.surface == TURF_TOP {
        return colour * AUTUMN_ON_TURF;
    }
    if season() == SNOW && paint.surface == WATER {
        return mix(colour, ICE, 0.75);
    }
    return colour;
}

// Snow lies on what faces up. It has slid off the eaves, and only dusts timber, so each item keeps its colour.
fn snow_depth(paint: Paint, rise: f32, n: vec3f) -> f32 {
    switch paint.surface {
        case TILES, SLATES, TIN, THATCH: { return min(n.y - 0.2, (rise - 0.36) * 1.2); }
        case TIMBER, GOLD: { return n.y - 1.06; }
        case WATER, GLASS, LIT: { return -1.0; }
        case LEAVES: { return n.y - 0.52; }
        default: {
            // A pine is the one steep thing that is plain green, and holds snow above the tips of its boughs.
            let is_pine = paint.colour.g > 1.8 * max(paint.colour.r, paint.colour.b) && n.y > 0.15;
            return max(n.y - 0.6, select(-1.0, (rise - 0.33) * 0.9, is_pine));
        }
    }
}

// The light on a white surface. `at` is its place in the world, and `homely` is `near_houses`.
fn light_in_season(sun: vec3f, sky: vec3f, at: vec3f, n: vec3f, homely: f32) -> vec3f {
    switch season() {
        case AUTUMN: { return sun * EVENING_SUN + sky * EVENING_SKY; }
        case SNOW: { return sun * WINTER_SUN + sky; }
        case NIGHT: {
            let flood = homely * square(saturate(1.0 - at.y / FLOODLIGHT_HEIGHT_TILES)) * (1.0 - 0.25 * n.y);
            return (sun * MOON + sky * NIGHT_SKY) * mix(1.0, MOON_NEAR_HOUSES, homely) + FLOODLIGHT * flood;
        }
        default: { return sun + sky; }
    }
}

// `rise` is the height within the part, from 0 to 1.
fn light_from(paint: Paint, rise: f32, at: vec3f, n: vec3f, homely: f32, sun_share: f32) -> vec3f {
    let colour = colour_in_season(paint);
    let is_night = season() == NIGHT;
    let facing = saturate(dot(n, frame.key.direction) * 1.1 + 0.12);
    let sun = frame.key.colour * sun_share * facing * (2.0 - 1.05 * facing);
    let sky = mix(SKYLIGHT, BOUNCE, 0.12 + 0.6 * saturate(n.z - 0.6 * n.y));
    let matte = colour * light_in_season(sun, sky, at, n, homely) + 0.02 + NIGHT_MIST * f32(is_night) * (1.0 - homely);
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
            // Gilding catches the lamps, or the moon would turn it green.
            let gilt = select(matte, colour * (0.34 + 0.24 * sun_share), is_night);
            return gilt * mix(0.6 * colour, vec3f(1.2), toward_glint) + vec3f(1.1, 0.95, 0.55) * glint * sun_share;
        }
        case WATER: {
            return select(matte, mix(matte, colour, 0.2), is_night);
        }
        case GLASS: {
            return select(mix(matte, colour, 0.5), mix(matte, LAMPLIGHT, 0.6), is_night) * (0.65 + 0.6 * rise);
        }
        case LIT: {
            return mix(colour * 1.5 + 0.1, colour * sqrt(colour) * 1.1, rise) * select(vec3f(1.0), LIT_AT_NIGHT, is_night);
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
    let wash = mix(vec4f(sqrt(tint.rgb) * tint.a, 1.0 - tint.a), vec4f(1.0, 1.0, 1.0, 0.0), state.x) * state.y;
    let unflashed = 1.0 - state.x;
    let at = placed(placement, mesh.position);
    let spill = SPILL * (0.25 + 0.75 * sqrt(paint.colour)) * wash.w;
    let grain = pattern.grain * select(1.0, RIPPLES_IN_ICE, season() == SNOW && paint.surface == WATER);
    // Only items have a pivot, and they are lit wherever they are carried.
    let homely = select(near_houses(at.xz), 1.0, placement.foot_pivot.w > 0.0);
    return Lit(
        to_clip(at) - vec4f(0.0, 0.0, 0.5 * state.z / CAMERA_DISTANCE, 0.0),
        vec4f(light_map_uv(mesh.normal.xy), pattern_place(paint.tag, mesh.position, normal) / pattern.unit),
        pbr_neutral(light_from(paint, rise, at, normal, homely, 0.0)) * wash.w + wash.rgb,
        pbr_neutral(light_from(paint, rise, at, normal, homely, 1.0)) * wash.w + wash.rgb,
        pattern.courses * vec4f(1.0, vec3f(unflashed)),
        vec4f(grain * unflashed, pattern.unit.x / pattern.unit.y, unflashed * f32(paint.surface != LIT), state.y),
        vec2f(snow_depth(paint, rise, normal), saturate(dot(normal, frame.key.direction) * 1.1 + 0.25)),
        wash,
        select(vec4f(spill, 0.0), vec4f(vec3f(0.0), WINDOW_BLOOM), paint.surface == LIT),
        (mesh.position.xz - 0.6 * mesh.position.y) * 0.45,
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
    var colour = lit * (1.0 - (1.0 - IN_CORNERS) * occlusion + marks * (0.75 - 0.36 * lit));
    if season() == SNOW {
        // Snow gathers in the joints of a pattern, and does not reach into corners.
        let drifts = dot(noise(in.drift_place), SNOW_DRIFTS);
        let depth = in.snow.x + drifts - 0.15 * marks - 0.2 * occlusion;
        let snow = mix(SNOW_IN_SHADE, SNOW_IN_SUN, baked.x * in.snow.y) * (1.0 - 0.2 * occlusion + 0.06 * marks);
        colour = mix(colour, snow * in.wash.w + in.wash.rgb, ramp(-0.025, 0.025, depth));
    } else if season() == NIGHT {
        colour += in.spill_bloom.rgb * baked_lamplight(in.places.xy);
    }
    // A solid model is not blended, so its alpha is free to say how much it blooms.
    return vec4f(colour, select(in.finish.w, in.spill_bloom.w, in.finish.w >= 1.0));
}
