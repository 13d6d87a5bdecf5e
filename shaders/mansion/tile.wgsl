// A pad of raked dirt with a soft bevel, painted straight in sRGB.

const DIRT = vec3f(0.675, 0.52, 0.36);
const JOINT = vec3f(0.55, 0.41, 0.28);
const PEBBLE = vec3f(0.76, 0.66, 0.54);
const HALF_WIDTH = 0.482;
const BEVEL = 0.04;

struct Tile {
    @builtin(position) clip: vec4f,
    // `xy` is the offset from the tile's middle, and `zw` the place in the noise.
    @location(0) places: vec4f,
    @location(1) @interpolate(flat) glow: vec4f,
    @location(2) @interpolate(flat) dirt: vec3f,
}

@vertex
fn vertex(mesh: Vertex, @location(3) cell_grown: vec4f, @location(4) glow: vec4f) -> Tile {
    let cell = cell_grown.xy;
    let grown = cell_grown.z;
    // A tile that overshoots lies over its neighbours.
    let clip = on_ground(cell + 0.5 + mesh.detail * grown, TILE_DEPTH - 0.001 * grown);
    let chequer = fract((cell.x + cell.y) / 2.0);
    let dirt = DIRT * (0.98 + 0.08 * chequer + 0.025 * hash3(cell, 0.0).x);
    return Tile(clip, vec4f(mesh.detail, (cell + mesh.detail) * 0.37), vec4f(sqrt(glow.rgb), glow.a), dirt);
}

@fragment
fn fragment(in: Tile) -> @location(0) vec4f {
    let at = in.places.xy;
    let bumps = noise(in.places.zw);
    let inside = -rounded_rectangle(at, vec2f(HALF_WIDTH), 0.08);
    let rim = saturate(1.0 - inside / BEVEL);
    let toward_sun = clamp((at.y - at.x) * 6.0, -1.0, 1.0);
    var dirt = in.dirt * (1.0 + dot(bumps, vec4f(0.04, 0.04, 0.03, 0.035)) + rim * (0.03 + 0.07 * toward_sun));
    dirt = mix(dirt, PEBBLE, 0.6 * saturate((bumps.w + 0.5 * bumps.z - 0.53) * 16.0));
    let outline = saturate(1.6 - inside / 0.045);
    dirt = mix(dirt, in.glow.rgb, saturate(in.glow.a) * (0.6 + 0.4 * outline));
    return vec4f(mix(JOINT, dirt, saturate(inside / pixel_tiles() * 0.6 + 0.5)), 0.0);
}
