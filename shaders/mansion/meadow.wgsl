// Grass and lawn, the bare earth round the site, and the road or the drive to it. It fills the screen, so it
// reads the noise once and paints straight in sRGB.

const GRASS = vec3f(0.58, 0.7, 0.39);
const DRY_GRASS = vec3f(0.7, 0.77, 0.45);
const TURF_EDGE = vec3f(0.47, 0.59, 0.32);
const EARTH = vec3f(0.85, 0.75, 0.56);
const ROAD_GAP = 2.0;
const ROAD_HALF_WIDTH = 0.42;
const VERGE = 0.17;
const NOISE_TILES = 7.0;

const LAWN = vec3f(0.5, 0.71, 0.33);
const RIDE = vec3f(0.64, 0.82, 0.41);
const GRAVEL = vec3f(0.93, 0.885, 0.78);
const KERB = vec3f(0.99, 0.97, 0.91);
const SETTS = vec3f(0.83, 0.72, 0.6);
// Lengths in the grounds are in the rods of `plan.rs`.
const LAWN_BEHIND = 1.7;
const LAWN_IN_FRONT = 5.8;
const STRIPE_WIDTH = 0.5;
const DRIVE_HALF_WIDTH = 0.4;
const COURT_RADIUS = 1.0;
const WALK_WIDTH = 0.27;
const KERB_WIDTH = 0.05;

const AUTUMN_GRASS = vec3f(1.17, 1.0, 1.02);
const AUTUMN_LAWN = vec3f(1.2, 0.97, 1.0);
const FALLEN_RED = vec3f(0.78, 0.3, 0.16);
const FALLEN_GOLD = vec3f(0.97, 0.74, 0.24);
const LEAF_CELL_TILES = 0.15;
const TRODDEN_SNOW = vec3f(0.76, 0.8, 0.91);

struct Meadow {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
    // The length of a rod in tiles, and whether the grounds have no bare earth.
    @location(1) @interpolate(flat) rod_finished: vec2f,
    // The middle of the forecourt, and the way that the drive leaves it.
    @location(2) @interpolate(flat) court_way: vec4f,
    // How much there is of the lawn, the gravel, the drive and the forecourt.
    @location(3) @interpolate(flat) made: vec4f,
}

@vertex
fn vertex(
    mesh: Vertex,
    @location(3) middle_rod_finished: vec4f,
    @location(4) right_up: vec4f,
    @location(5) court_way: vec4f,
    @location(6) made: vec4f,
) -> Meadow {
    let corner = mesh.position.xy;
    let place = middle_rod_finished.xy + right_up.xy * corner.x + right_up.zw * corner.y;
    return Meadow(vec4f(corner, MEADOW_DEPTH, 1.0), place, middle_rod_finished.zw, court_way, made);
}

// The distance to the drive, its forecourt, and the walk from there to the site.
fn to_drive(in: Meadow) -> f32 {
    let at = (in.place - in.court_way.xy) / in.rod_finished.x;
    let way = in.court_way.zw;
    let drive = length(at - way * max(dot(at, way), 0.0)) - DRIVE_HALF_WIDTH;
    let walk = max(abs(at.x) - WALK_WIDTH * 1.2, max(at.y, site_size().y - 0.5 - in.place.y));
    return min(min(drive, walk), length(at) - COURT_RADIUS * in.made.w) * in.rod_finished.x;
}

// Mows the grass outward from the site.
fn with_lawn(in: Meadow, grass: vec3f, bumps: vec4f) -> vec3f {
    let rod = in.rod_finished.x;
    let reach = vec2f(LAWN_IN_FRONT - LAWN_BEHIND, LAWN_IN_FRONT + LAWN_BEHIND) * rod * in.made.x;
    let outside = rounded_rectangle(in.place - (site_size() + reach.x) / 2.0, (site_size() + reach.y) / 2.0, rod);
    let across = (in.place - in.court_way.xy) / (2.0 * STRIPE_WIDTH * rod);
    let stripes = saturate((abs(fract(across) - 0.5) - 0.25) * rod / pixel_tiles() * 0.5 + 0.5) - 0.5;
    let mown = 1.0 + dot(stripes, mix(vec2f(0.085, 0.025), vec2f(0.025, 0.085), in.court_way.z));
    var lawn = LAWN * (mown + dot(bumps, vec4f(0.06, 0.02, 0.015, 0.025)));
    if season() == AUTUMN {
        lawn *= AUTUMN_LAWN;
    } else if season() == SNOW {
        lawn = mix(SNOW_IN_SUN, SNOW_IN_SHADE, 0.16 - 1.9 * (mown - 1.0) + 0.1 * bumps.y);
    }
    let edge = 1.0 - select(0.1, 0.03, season() == SNOW) * saturate(1.0 - abs(outside) / (0.05 * rod));
    return mix(grass, lawn, covered(outside)) * edge;
}

// Gravel in a kerb, with a ring of setts round the forecourt.
fn gravel(in: Meadow, outside: f32, bumps: vec4f) -> vec3f {
    let rod = in.rod_finished.x;
    let grit = noise(in.place / rod * 0.55);
    var colour = GRAVEL * (1.0 + 0.025 * bumps.y + 0.03 * grit.z + 0.06 * grit.w);
    let at = (in.place - in.court_way.xy) / rod;
    let out = length(at);
    // A compass rose shows until the fountain covers it.
    let spokes = min(abs(at.x), abs(at.y)) * 3.2 + max(abs(at.x), abs(at.y)) - 0.58;
    let inlay = min(min(abs(out - 0.79) - 0.045, abs(out - 0.36) - 0.02), spokes / 3.2);
    colour = mix(colour, SETTS * (1.0 + 0.12 * grit.z), covered(inlay * rod));
    colour *= 1.0 - 0.16 * covered(-outside - 1.5 * KERB_WIDTH * rod);
    return mix(colour, KERB, covered(-outside - KERB_WIDTH * rod));
}

@fragment
fn fragment(in: Meadow) -> @location(0) vec4f {
    let bumps = noise(in.place / NOISE_TILES);
    let size = site_size();
    let from_near_corner = in.place - size;
    var across_road = abs(from_near_corner.y - ROAD_GAP);
    let turning = max(abs(from_near_corner.x + 0.78) - 0.36, abs(from_near_corner.y - 1.0) - 1.0);
    var to_road = min(turning, across_road - ROAD_HALF_WIDTH);
    if in.made.z > 0.0 {
        to_road = mix(to_road, to_drive(in), in.made.z);
        across_road = mix(across_road, to_road + DRIVE_HALF_WIDTH * in.rod_finished.x, in.made.z);
    }
    // The lawn comes up to the tiles, unless a walk goes round them.
    let verge = mix(mix(VERGE, 0.03, in.made.x), WALK_WIDTH * in.rod_finished.x, max(in.made.y, in.rod_finished.y));
    let site = rounded_rectangle(in.place - size / 2.0, size / 2.0 + verge, verge + 0.08);
    let edged = max(in.made.y, in.made.x * in.made.z);
    let ragged = dot(bumps, vec4f(0.0, 0.09, 0.08, 0.05)) * (1.0 - edged);
    let to_earth = min(site + ragged * (1.0 - in.made.x), to_road + ragged) + f32(size.x == 0.0) * 99.0;

    let patches = dot(bumps, vec4f(0.7, 0.5, 0.22, 0.1));
    let dryness = 0.4 + 0.6 * patches + 0.16 * saturate((patches - 0.08) * 40.0);
    var grass = mix(GRASS, DRY_GRASS, dryness);
    var turf_edge = TURF_EDGE;
    if season() == AUTUMN {
        grass *= AUTUMN_GRASS;
    } else if season() == SNOW {
        grass = mix(SNOW_IN_SHADE, SNOW_IN_SUN, 0.68 + 0.4 * dryness);
        turf_edge = SNOW_IN_SHADE;
    }
    if in.made.x > 0.0 {
        grass = with_lawn(in, grass, bumps);
    }
    grass = mix(turf_edge, grass, saturate(0.45 + to_earth * 9.0));
    grass *= 1.0 + select(0.045, 0.012, season() == SNOW) * bumps.w;

    let ruts = saturate(1.3 - abs(across_road + 0.5 * ragged - 0.17) * 16.0) * (1.0 - in.made.z);
    var earth = EARTH * (1.0 - 0.07 * ruts + 0.05 * bumps.y + 0.04 * bumps.w);
    // Finished grounds with no gravel have a ride of close grass.
    if in.rod_finished.y > 0.0 {
        earth = select(select(RIDE, RIDE * AUTUMN_LAWN, season() == AUTUMN), SNOW_IN_SHADE, season() == SNOW);
    }
    if in.made.y > 0.0 && to_earth < pixel_tiles() {
        earth = mix(earth, gravel(in, to_earth, bumps), in.made.y);
    }
    if season() == SNOW {
        earth = mix(earth, TRODDEN_SNOW, 0.55 + 0.15 * in.made.y - 0.3 * ruts + 0.3 * bumps.z);
    }
    var colour = mix(earth, grass, saturate(to_earth / pixel_tiles() * 0.6 + 0.5));
    if season() == AUTUMN {
        let leaf = litter(in.place, LEAF_CELL_TILES, 0.1 + 0.45 * patches);
        colour = mix(colour, mix(FALLEN_RED, FALLEN_GOLD, leaf.y), leaf.x);
    }
    return vec4f(ground_in_season(colour, in.place), 0.0);
}
