// The site's patterns, laid on every side of a model and with the fine detail that a close-up needs.

const PLAIN_SURFACE = 0u;
const LAWN_SURFACE = 12u;
// As in `PatternAxis`.
const UPRIGHT_RUN = 1u;
const ROUND_WALLS_RUN = 3u;
const OVER_FLOOR_RUN = 4u;

// For each tile.
const MOTTLES = 38.0;
const BLADES = 130.0;
const LEAF_CELLS = 27.0;
const RINGS = 34.0;
const RIPPLES = 13.0;

struct Texel {
    // How much lighter than its paint it is.
    marks: f32,
    // To add to the normal.
    tilt: vec3f,
}

// Three smooth noises from -0.5 to 0.5.
fn solid_noise(at: vec3f) -> vec3f {
    let cell = floor(at);
    let ease = smoothstep(vec3f(0.0), vec3f(1.0), at - cell);
    var sum = vec3f(-0.5);
    for (var corner = 0u; corner < 8u; corner++) {
        let side = vec3f(vec3u(corner, corner >> 1u, corner >> 2u) & vec3u(1u));
        let weights = mix(1.0 - ease, ease, side);
        sum += hash3(cell.xz + side.xz, (cell.y + side.y) * 0.618) * weights.x * weights.y * weights.z;
    }
    return sum;
}

// The way from the middle of the nearest leaf, and that leaf's own random number.
fn nearest_leaf(at: vec3f) -> vec4f {
    let first = floor(at - 0.5);
    var nearest = vec4f(9.0);
    for (var corner = 0u; corner < 8u; corner++) {
        let cell = first + vec3f(vec3u(corner, corner >> 1u, corner >> 2u) & vec3u(1u));
        let random = hash3(cell.xz, cell.y * 0.618);
        let way = at - cell - 0.2 - 0.6 * random;
        nearest = select(nearest, vec4f(way, random.x), dot(way, way) < dot(nearest.xyz, nearest.xyz));
    }
    return nearest;
}

// `at` and `pixel` are in tiles. Detail fades out before it can shimmer.
fn texel_of(surface: u32, run: u32, at: vec3f, n: vec3f, pixel: f32) -> Texel {
    if surface == LEAVES {
        let leaf = nearest_leaf(at * LEAF_CELLS);
        let clarity = saturate(1.4 - 2.0 * pixel * LEAF_CELLS);
        return Texel((0.3 * leaf.w + 0.04 - 0.6 * dot(leaf.xyz, leaf.xyz)) * clarity, 0.7 * leaf.xyz * clarity);
    }
    // Grain and straw are noise that is drawn out along their length.
    let along_grain = select(vec3f(vec3u(run) == vec3u(0u, 1u, 2u)), vec3f(1.0, 0.0, 1.0), run == ROUND_WALLS_RUN);
    var scale = vec3f(MOTTLES);
    var depth = 0.09;
    switch surface {
        case TIMBER: { scale = mix(vec3f(11.0), vec3f(1.1), along_grain); }
        case 2u: { scale = vec3f(90.0, 5.0, 90.0); depth = 0.2; }   // Boards
        case THATCH: { scale = vec3f(BLADES, 9.0, BLADES); depth = 0.45; }
        case LAWN_SURFACE: { scale = vec3f(BLADES); depth = 0.4; }
        case WATER: { scale = vec3f(RIPPLES); }
        case PLAIN_SURFACE, GOLD, GLASS, LIT: { depth = 0.015; }
        default: {}
    }
    let noise = solid_noise(at * scale);
    if surface == WATER {
        return Texel(0.5 * hump(0.0, 0.07, noise.x) + 0.3 * noise.y, 0.3 * noise);
    }
    if surface == TIMBER {
        let across = dot(at, 1.0 - along_grain);
        let ring = zigzag(across * RINGS + 3.2 * noise.x);
        return Texel(0.25 * noise.y - 0.34 * (ring * ring * ring - 0.25) * saturate(1.5 - 2.5 * pixel * RINGS), vec3f(0.0));
    }
    let pattern = pattern_of(surface);
    var place = pattern_place(run, at, n);
    // The site's courses run across its picture, which would smear them on the flanks of a tower.
    let along_wall = select(at.x, at.z, abs(n.x) > abs(n.z));
    if run == ROUND_WALLS_RUN {
        place = select(vec2f(along_wall, at.y), at.xz, n.y > 0.97);
    } else if run == UPRIGHT_RUN {
        place.y = along_wall;
    }
    let courses = courses_at(place / pattern.unit, pixel / pattern.unit.y, pattern.courses, pattern.unit.x / pattern.unit.y);
    let fine = depth * saturate(1.6 - 1.2 * pixel * scale.x) * noise;
    return Texel(courses + fine.x, 0.6 * fine.yzx);
}
