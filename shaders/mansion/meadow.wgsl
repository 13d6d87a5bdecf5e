// Grass, the bare earth round the site, and the road to it. It fills the screen, so it reads the noise
// once and paints straight in sRGB.

const GRASS = vec3f(0.58, 0.7, 0.39);
const DRY_GRASS = vec3f(0.7, 0.77, 0.45);
const TURF_EDGE = vec3f(0.47, 0.59, 0.32);
const EARTH = vec3f(0.85, 0.75, 0.56);
const ROAD_GAP = 2.0;
const ROAD_HALF_WIDTH = 0.42;
const VERGE = 0.17;
const NOISE_TILES = 7.0;

struct Meadow {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
}

@vertex
fn vertex(mesh: Vertex, @location(3) middle: vec4f, @location(4) right_up: vec4f) -> Meadow {
    let corner = mesh.position.xy;
    return Meadow(vec4f(corner, MEADOW_DEPTH, 1.0), middle.xy + right_up.xy * corner.x + right_up.zw * corner.y);
}

@fragment
fn fragment(in: Meadow) -> @location(0) vec4f {
    let bumps = noise(in.place / NOISE_TILES);
    let size = site_size();
    let from_near_corner = in.place - size;
    let across_road = abs(from_near_corner.y - ROAD_GAP);
    let drive = max(abs(from_near_corner.x + 0.78) - 0.36, abs(from_near_corner.y - 1.0) - 1.0);
    let site = rounded_rectangle(in.place - size / 2.0, size / 2.0 + VERGE, 0.25);
    let ragged = dot(bumps, vec4f(0.0, 0.09, 0.08, 0.05));
    let to_earth = min(site, min(drive, across_road - ROAD_HALF_WIDTH)) + ragged + f32(size.x == 0.0) * 99.0;

    let patches = dot(bumps, vec4f(0.7, 0.5, 0.22, 0.1));
    let dryness = 0.4 + 0.6 * patches + 0.16 * saturate((patches - 0.08) * 40.0);
    let grass = mix(TURF_EDGE, mix(GRASS, DRY_GRASS, dryness), saturate(0.45 + to_earth * 9.0));
    let ruts = saturate(1.3 - abs(across_road + 0.5 * ragged - 0.17) * 16.0);
    let earth = EARTH * (1.0 - 0.07 * ruts + 0.05 * bumps.y + 0.04 * bumps.w);
    return vec4f(mix(earth, grass * (1.0 + 0.045 * bumps.w), saturate(to_earth / pixel_tiles() * 0.6 + 0.5)), 0.0);
}
