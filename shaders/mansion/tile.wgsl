// A pad of raked dirt or of mown turf, with a soft bevel, painted straight in sRGB.

const DIRT = vec3f(0.675, 0.52, 0.36);
const JOINT = vec3f(0.55, 0.41, 0.28);
const PEBBLE = vec3f(0.76, 0.66, 0.54);
// Darker than the plots that stand on it and the lawn round it, so that both stand out, and so does a glow.
const TURF = vec3f(0.36, 0.59, 0.27);
const AUTUMN_TURF = vec3f(0.46, 0.57, 0.27);
const TURF_JOINT = vec3f(0.78, 0.86, 0.62);
const STRIPES_A_TILE = 2.0;
// Tiles are swept, and keep only a frost, since white things stand on them.
const FROST = vec3f(0.6, 0.69, 0.84);
const FROST_SHARE = 0.55;
const HALF_WIDTH = 0.482;
const BEVEL = 0.04;

struct Tile {
    @builtin(position) clip: vec4f,
    // `xy` is the offset from the tile's middle, and `zw` the place in the noise.
    @location(0) places: vec4f,
    @location(1) @interpolate(flat) glow: vec4f,
    @location(2) @interpolate(flat) dirt: vec3f,
    @location(3) @interpolate(flat) turf: f32,
}

@vertex
fn vertex(mesh: Vertex, @location(3) cell_grown_turf: vec4f, @location(4) glow: vec4f) -> Tile {
    let cell = cell_grown_turf.xy;
    let grown = cell_grown_turf.z;
    let turf = cell_grown_turf.w;
    // A tile that overshoots lies over its neighbours.
    let clip = on_ground(cell + 0.5 + mesh.detail * grown, TILE_DEPTH - 0.001 * grown);
    let chequer = fract((cell.x + cell.y) / 2.0);
    let dirt = mix(DIRT, select(TURF, AUTUMN_TURF, season() == AUTUMN), turf) * (0.98 + 0.08 * chequer + 0.025 * hash3(cell, 0.0).x);
    return Tile(clip, vec4f(mesh.detail, (cell + mesh.detail) * 0.37), vec4f(sqrt(glow.rgb), glow.a), dirt, turf);
}

@fragment
fn fragment(in: Tile) -> @location(0) vec4f {
    let at = in.places.xy;
    let bumps = noise(in.places.zw);
    let inside = -rounded_rectangle(at, vec2f(HALF_WIDTH), 0.08);
    let rim = saturate(1.0 - inside / BEVEL);
    let toward_sun = clamp((at.y - at.x) * 6.0, -1.0, 1.0);
    var dirt = in.dirt * (1.0 + dot(bumps, vec4f(0.04, 0.04, 0.03, 0.035)) + rim * (0.03 + 0.07 * toward_sun));
    dirt = mix(dirt, PEBBLE, 0.6 * saturate((bumps.w + 0.5 * bumps.z - 0.53) * 16.0) * (1.0 - in.turf));
    let stripe = covered((abs(fract(at.x * STRIPES_A_TILE + 0.25) - 0.5) - 0.25) / STRIPES_A_TILE);
    dirt *= 1.0 + 0.085 * (stripe - 0.5) * in.turf;
    var joint = mix(JOINT, TURF_JOINT, in.turf);
    if season() == SNOW {
        dirt = mix(dirt, FROST * (0.4 + dirt.g * 1.1), FROST_SHARE + 0.25 * bumps.y);
        dirt = mix(dirt, SNOW_IN_SUN, ramp(0.04, 0.0, inside + 0.06 * bumps.z));
        joint = SNOW_IN_SUN;
    }
    // The middle of the site is as well lit as any of it.
    dirt = ground_in_season(dirt, vec2f(1.0));
    joint = ground_in_season(joint, vec2f(1.0));
    let outline = saturate(1.6 - inside / 0.045);
    // A green glow would be lost on turf, unless it were paler.
    dirt = mix(dirt, mix(in.glow.rgb, vec3f(1.0), 0.3 * in.turf * in.glow.g), saturate(saturate(in.glow.a) * (0.6 + 0.4 * outline) * (1.0 + 0.4 * in.turf)));
    return vec4f(mix(joint, dirt, saturate(inside / pixel_tiles() * 0.6 + 0.5)), 0.0);
}
