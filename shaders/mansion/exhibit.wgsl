// An exhibit on its turntable, in radii of that. The sun stays put as it turns, so its shadows are drawn afresh.

@group(2) @binding(6) var sky_map: texture_2d<f32>;
@group(2) @binding(7) var sky_sampler: sampler;

// As in `sky.rs`.
const SKY_CELLS = vec3f(48.0, 32.0, 48.0);
const SKY_CELL = vec3f(0.036, 0.045, 0.036);
// The sky is read this many cells off a surface, or that would hide it from itself.
const SKY_CLEARANCE = vec3f(1.3, 0.9, 1.3);

// Over the viewer's left shoulder, so that it lights one of the walls in view and grazes the other.
const TOWARD_SUN = vec3f(-0.24, 0.7, 0.6726);
const SUN_TEXELS = 1024.0;
// The sun's picture of any exhibit lies within this of a point that is this high in it.
const SUN_REACH = 1.14;
const SUN_MIDDLE = 0.28;
const SUN_TAPS = 12u;
const PENUMBRA_TEXELS = 3.0;
const SUN_BIAS_TEXELS = 1.6;
// The golden angle, as a cosine and a sine.
const TAP_TURN = vec2f(-0.737369, 0.67549);

const SUN_COLOUR = vec3f(0.95, 0.8, 0.54);
const SKY_COLOUR = vec3f(0.56, 0.62, 0.76);
const TABLE_COLOUR = vec3f(0.8, 0.66, 0.5);
// What still reaches the deepest corner. It has bounced off warm things.
const CORNER_LIGHT = vec3f(0.4, 0.3, 0.24);
// An exhibit that is not found, in sRGB, and the glow on its edges.
const UNKNOWN_COLOUR = vec3f(0.15, 0.11, 0.19);
const UNKNOWN_RIM = vec3f(0.16, 0.1, 0.08);
// Its plot, in linear RGB.
const UNKNOWN_TURF = vec3f(0.13, 0.33, 0.07);
const ON_TURNTABLE = 8u;
// The turntable's wood and turf are alike under every exhibit, as if its radius were this many tiles.
const TURNTABLE_TILES = 1.2;

struct Stand {
    @location(3) shift_turn: vec4f,
    @location(4) zoom_radius_index_found: vec4f,
    @location(5) sun_cell_count_ground: vec4f,
}

struct Shown {
    @builtin(position) clip: vec4f,
    // Both turn with the model. `w` is the height within the part.
    @location(0) at: vec4f,
    @location(1) normal: vec3f,
    // Linear RGB, and the tiles to a radius.
    @location(2) @interpolate(flat) colour: vec4f,
    // The surface, the way its pattern runs, the exhibit's index, and whether it is a silhouette.
    @location(3) @interpolate(flat) kind: vec4u,
    @location(4) @interpolate(flat) turn: vec2f,
    @location(5) @interpolate(flat) sun_cell_count_ground: vec4f,
}

fn yawed(v: vec3f, turn: vec2f) -> vec3f {
    let flat = turned(v.zx, turn);
    return vec3f(flat.y, v.y, flat.x);
}

// A point's place in the sun's map, and its depth there.
fn from_sun(world: vec3f, cell_count: vec3f) -> vec3f {
    let right = normalize(cross(vec3f(0.0, 1.0, 0.0), TOWARD_SUN));
    let seen = vec2f(dot(world, right), SUN_MIDDLE - dot(world, cross(TOWARD_SUN, right))) / SUN_REACH;
    return vec3f((cell_count.xy + 0.5 + 0.5 * seen) / cell_count.z, 0.5 - 0.25 * dot(world, TOWARD_SUN));
}

@vertex
fn vertex_from_sun(mesh: Vertex, stand: Stand) -> @builtin(position) vec4f {
    let place = from_sun(yawed(mesh.position, stand.shift_turn.zw), stand.sun_cell_count_ground.xyz);
    return vec4f((place.xy - 0.5) * vec2f(2.0, -2.0), place.z, 1.0);
}

@fragment
fn depth_only() -> @location(0) vec4f {
    return vec4f(0.0);
}

@vertex
fn vertex(mesh: Vertex, stand: Stand) -> Shown {
    let paint = unpack_paint(mesh.detail);
    let about = stand.zoom_radius_index_found;
    let clip = to_clip(yawed(mesh.position, stand.shift_turn.zw));
    let is_item = paint.tag < ON_TURNTABLE;
    let is_unknown = is_item && about.w == 0.0;
    var look = vec2u(paint.surface, paint.tag % ON_TURNTABLE);
    if is_unknown {
        look = vec2u(LAWN_SURFACE, OVER_FLOOR_RUN);
    } else if !is_item && paint.surface == TIMBER {
        look.y = ROUND_WALLS_RUN;
    }
    return Shown(
        vec4f(clip.xy * about.x + stand.shift_turn.xy * clip.w, clip.zw),
        vec4f(mesh.position, paint.openness),
        mesh.normal,
        vec4f(select(paint.colour, UNKNOWN_TURF, is_unknown), select(TURNTABLE_TILES, about.y, is_item)),
        vec4u(look, u32(about.z), u32(is_unknown)),
        stand.shift_turn.zw,
        stand.sun_cell_count_ground,
    );
}

// The taps lie in the surface, so it cannot shadow itself however wide they spread.
fn sun_share(world: vec3f, n: vec3f, cell_count: vec3f) -> f32 {
    let texel = 2.0 * SUN_REACH * cell_count.z / SUN_TEXELS;
    let across = normalize(cross(n, TOWARD_SUN) + vec3f(1e-4, 0.0, 0.0));
    let along = cross(n, across);
    let start = world + (n + 0.5 * TOWARD_SUN) * texel * SUN_BIAS_TEXELS;
    var way = vec2f(texel * PENUMBRA_TEXELS * inverseSqrt(cell_count.z), 0.0);
    var lit = 0.0;
    for (var tap = 0u; tap < SUN_TAPS; tap++) {
        way = turned(way, TAP_TURN);
        let out = way * sqrt((f32(tap) + 0.5) / f32(SUN_TAPS));
        let place = from_sun(start + across * out.x + along * out.y, cell_count);
        lit += textureSampleCompareLevel(exhibit_sun_depth, depth_comparison, place.xy, place.z);
    }
    return lit / f32(SUN_TAPS);
}

fn sky_share(at: vec3f, n: vec3f, index: u32) -> f32 {
    let free = at / SKY_CELL + n * SKY_CLEARANCE + SKY_CELLS * vec3f(0.5, 0.0, 0.5);
    let cell = clamp(free, vec3f(0.5), SKY_CELLS - vec3f(0.5, 0.501, 0.5));
    let slice = floor(cell.y - 0.5);
    let size = vec2f(textureDimensions(sky_map));
    let uv = (cell.xz + vec2f(slice, f32(index)) * SKY_CELLS.xz) / size;
    let below = textureSampleLevel(sky_map, sky_sampler, uv, 0.0);
    let above = textureSampleLevel(sky_map, sky_sampler, uv + vec2f(SKY_CELLS.x / size.x, 0.0), 0.0);
    let facing = saturate(vec4f(n.x, -n.x, n.z, -n.z) + 0.15 + 0.6 * abs(n.y));
    let share = dot(mix(below, above, cell.y - 0.5 - slice), facing) / dot(facing, vec4f(1.0));
    return mix(share * sqrt(share), 1.0, ramp(0.8, 0.95, length(at.xz)));
}

@fragment
fn fragment(in: Shown) -> @location(0) vec4f {
    let surface = in.kind.x;
    let rise = in.at.w;
    let pixel = 0.5 * (length(dpdx(in.at.xyz)) + length(dpdy(in.at.xyz))) * in.colour.w + 1e-5;
    let normal = normalize(in.normal);
    let world = yawed(in.at.xyz, in.turn);
    let toward_eye = normalize(frame.eye - world);
    if in.kind.w == 1u && in.at.y > in.sun_cell_count_ground.w {
        return vec4f(UNKNOWN_COLOUR + UNKNOWN_RIM * ramp(0.0, 1.3, world.y), 0.0);
    }
    let texel = texel_of(surface, in.kind.y, in.at.xyz * in.colour.w, normal, pixel);
    let n = yawed(normalize(normal + texel.tilt), in.turn);
    let sky = sky_share(in.at.xyz, normal, in.kind.z);
    let facing = saturate(dot(n, TOWARD_SUN));
    let sun = SUN_COLOUR * sun_share(world, yawed(normal, in.turn), in.sun_cell_count_ground.xyz) * facing * (1.7 - 0.7 * facing) * (0.8 + 0.2 * sky);
    let ambient = mix(TABLE_COLOUR, SKY_COLOUR, saturate(0.6 + 0.5 * n.y)) * mix(CORNER_LIGHT, vec3f(1.08), sky);

    // Marks change weak channels most, so dark ones deepen a colour and do not grey it.
    let tone = max(1.0 + texel.marks * (0.75 - 0.36 * sqrt(in.colour.rgb)), vec3f(0.0));
    let colour = in.colour.rgb * tone * tone;
    let mirrored = reflect(-toward_eye, n);
    let glint = saturate(dot(n, normalize(toward_eye + TOWARD_SUN)));
    var light = colour * (sun + ambient) + 0.02;
    switch surface {
        case THATCH, LEAVES: {
            light *= mix(vec3f(0.72, 0.78, 0.85), vec3f(1.18, 1.12, 0.95), rise);
        }
        case GOLD: {
            let surroundings = 0.45 + 0.6 * ramp(-0.25, 0.35, mirrored.y) + 0.35 * hump(-0.6, 0.4, mirrored.y);
            light = mix(light, colour * mix(colour, vec3f(1.0), saturate(surroundings)) * surroundings * (0.4 + 0.6 * sky), 0.6);
            light += sun * (colour + 0.4) * pow(glint, 36.0);
        }
        case GLASS, LIT: {
            // A streak of sky slides over the panes as they turn.
            let streak = hump(0.5, 0.22, fract(2.2 * (world.x - world.z + 1.4 * world.y) + mirrored.x));
            let glass = mix(light, colour, 0.5) * (0.65 + 0.6 * rise) + 0.16 * streak;
            let lamp = mix(colour * 1.4 + 0.1, colour * sqrt(colour), rise) + 0.09 * streak;
            light = select(glass, lamp, surface == LIT);
        }
        case LAWN_SURFACE: {}
        default: {
            light += sun * select(0.07, 0.5, surface == WATER) * pow(glint, 28.0);
        }
    }
    return vec4f(pbr_neutral(light), 0.0);
}
