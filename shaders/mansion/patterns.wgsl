// Tiles, bricks, boards, leaves and grain. All are one pattern of staggered courses, with different numbers.

const TIMBER = 1u;
const TILES = 8u;
const SLATES = 9u;
const TIN = 10u;
const THATCH = 11u;
const TURF_TOP = 12u;
const LEAVES = 13u;
const GOLD = 14u;
const WATER = 15u;
const GLASS = 16u;
const LIT = 17u;

struct Pattern {
    // The length and height of one unit, in tiles.
    unit: vec2f,
    // How round its lower corners are, how much it laps the course below, how dark its joints are,
    // and how much units differ.
    courses: vec4f,
    grain: f32,
}

// In the order of `Surface`.
fn pattern_of(surface: u32) -> Pattern {
    switch surface {
        case TIMBER: { return Pattern(vec2f(1.0, 0.075), vec4f(0.0), 0.36); }
        case 2u: { return Pattern(vec2f(9.0, 0.075), vec4f(0.0, 0.0, 0.5, 0.2), 0.12); }        // Boards
        case 3u: { return Pattern(vec2f(0.9, 0.075), vec4f(0.0, 0.0, 0.5, 0.22), 0.15); }       // Decking
        case 4u: { return Pattern(vec2f(9.0, 0.058), vec4f(0.0, 0.4, 0.16, 0.03), 0.0); }       // Siding
        case 5u: { return Pattern(vec2f(0.085, 0.04), vec4f(0.0, 0.0, -0.4, 0.3), 0.0); }     // Brick
        case 6u: { return Pattern(vec2f(0.125, 0.066), vec4f(0.12, 0.08, 0.24, 0.26), 0.0); }   // Stone
        case 7u: { return Pattern(vec2f(0.17, 0.11), vec4f(0.0, 0.0, 0.2, 0.13), 0.0); }        // Paving
        case 8u: { return Pattern(vec2f(0.085, 0.085), vec4f(0.5, 0.6, 0.4, 0.3), 0.0); }       // Tiles
        case 9u: { return Pattern(vec2f(0.115, 0.09), vec4f(0.1, 0.62, 0.34, 0.32), 0.0); }     // Slates
        case 10u: { return Pattern(vec2f(9.0, 0.06), vec4f(0.0, 0.6, 0.1, 0.08), 0.0); }        // Tin
        case THATCH: { return Pattern(vec2f(0.02, 0.062), vec4f(0.9, 0.26, 0.0, 0.26), 0.0); }
        case 12u: { return Pattern(vec2f(9.0, 0.16), vec4f(0.0, 0.0, 0.0, 0.2), 0.0); }       // Lawn
        case LEAVES: { return Pattern(vec2f(0.075, 0.046), vec4f(0.9, 0.15, 0.0, 0.3), 0.0); }
        case WATER: { return Pattern(vec2f(0.75, 0.24), vec4f(0.0), -0.45); }
        case GLASS: { return Pattern(vec2f(1.4, 0.5), vec4f(0.0), -0.5); }
        default: { return Pattern(vec2f(1.0), vec4f(0.0), 0.0); }
    }
}

// A point's place along and across the courses, in the order of `PatternAxis`.
fn pattern_place(run: u32, at: vec3f, normal: vec3f) -> vec2f {
    let up_slope = at.y * inverseSqrt(max(1.0 - normal.y * normal.y, 0.02));
    switch run {
        case 0u: { return vec2f(at.x, at.y - at.z); }
        case 1u: { return vec2f(at.y, at.x - at.z); }
        case 2u: { return vec2f(at.z, at.y - at.x); }
        case 3u: { return vec2f(at.x - at.z, at.y); }
        case 4u: { return at.xz; }
        case 5u: { return vec2f(at.x, up_slope); }
        case 6u: { return vec2f(at.z, up_slope); }
        default: {
            // Leaves hang askew, and each vertex nudges them, so that they never fall into rows.
            let seen = vec2f(at.x - at.z, at.y - 0.41 * (at.x + at.z));
            return seen + vec2f(0.0, 0.12 * seen.x) + 0.035 * vec2f(normal.x - normal.z, normal.y);
        }
    }
}

// How much the courses brighten a place, which is in units. They fade out before they can shimmer.
fn courses_at(place: vec2f, pixel: f32, courses: vec4f, aspect: f32) -> f32 {
    let sharpness = 1.0 / pixel;
    let row = floor(place.y);
    let up = place.y - row;
    let along = place.x + 0.5 * row;
    let aside = abs(2.0 * fract(along) - 1.0);
    let above_lip = up - courses.x * aside * aside * aside;
    let on_unit = saturate(min(above_lip, 1.0 - up) * sharpness + 0.25);

    let seed = fract(floor(along) * 0.7549 + row * 0.5698);
    let difference = fract(seed * seed * 37.0) - 0.5;
    let lap = (1.07 - 1.05 * up * up) * on_unit - 0.62;
    let joint = saturate((0.05 - min(min(up, 1.0 - up), 0.5 * aspect * (1.0 - aside))) * sharpness + 0.5);
    let clarity = saturate(1.5 - 2.2 * pixel);
    return (courses.y * lap - courses.z * joint) * clarity + courses.w * difference * saturate(aspect * sharpness - 0.5);
}

fn zigzag(x: f32) -> f32 {
    return abs(2.0 * fract(x) - 1.0);
}

// Growth rings, which wander along the board: about 0 between them and 1 on one.
fn grain_at(place: vec2f, pixel: f32) -> f32 {
    let swing = zigzag(place.x * 1.1 + place.y * 0.23);
    let wander = swing * swing * (6.0 - 4.0 * swing) - 1.0;
    let ring = zigzag(place.y * 1.5 + 0.7 * wander);
    return (ring * ring * ring - 0.25) * saturate(1.7 - 3.5 * pixel) + 0.15 * wander;
}
