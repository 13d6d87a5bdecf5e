// Tiles, bricks, boards, leaves and grain. All are one pattern of staggered courses, with different numbers.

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
        case 1u: { return Pattern(vec2f(1.0, 0.075), vec4f(0.0), 0.3); }                        // Timber
        case 2u: { return Pattern(vec2f(9.0, 0.075), vec4f(0.0, 0.0, 0.5, 0.2), 0.12); }        // Boards
        case 3u: { return Pattern(vec2f(0.9, 0.075), vec4f(0.0, 0.0, 0.5, 0.22), 0.15); }       // Decking
        case 4u: { return Pattern(vec2f(9.0, 0.058), vec4f(0.0, 0.4, 0.16, 0.03), 0.0); }       // Siding
        case 5u: { return Pattern(vec2f(0.085, 0.04), vec4f(0.0, 0.0, -0.4, 0.3), 0.0); }     // Brick
        case 6u: { return Pattern(vec2f(0.125, 0.066), vec4f(0.12, 0.08, 0.24, 0.26), 0.0); }   // Stone
        case 7u: { return Pattern(vec2f(0.17, 0.11), vec4f(0.0, 0.0, 0.2, 0.13), 0.0); }        // Paving
        case 8u: { return Pattern(vec2f(0.085, 0.085), vec4f(0.5, 0.6, 0.4, 0.3), 0.0); }       // Tiles
        case 9u: { return Pattern(vec2f(0.115, 0.09), vec4f(0.1, 0.62, 0.34, 0.32), 0.0); }     // Slates
        case 10u: { return Pattern(vec2f(9.0, 0.06), vec4f(0.0, 0.6, 0.1, 0.08), 0.0); }        // Tin
        case 11u: { return Pattern(vec2f(0.02, 0.062), vec4f(0.9, 0.26, 0.0, 0.26), 0.0); }       // Thatch
        case 12u: { return Pattern(vec2f(9.0, 0.16), vec4f(0.0, 0.0, 0.0, 0.2), 0.0); }       // Lawn
        case 13u: { return Pattern(vec2f(0.075, 0.046), vec4f(0.9, 0.15, 0.0, 0.3), 0.0); }     // Leaves
        case WATER: { return Pattern(vec2f(0.6, 0.2), vec4f(0.0), -0.45); }
        default: { return Pattern(vec2f(1.0), vec4f(0.0), 0.0); }
    }
}

// A point's place along and across the courses, in the order of `Run`.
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

// How much the courses brighten a place, measured in units. They fade out before they can shimmer.
fn courses_at(place: vec2f, pixel: vec2f, courses: vec4f) -> f32 {
    let row = floor(place.y);
    let aside = 2.0 * fract(place.x + 0.5 * row) - 1.0;
    let rounded = courses.x * saturate(1.5 - pixel.x) * aside * aside * (0.4 + 0.6 * aside * aside);
    // Past a unit's round corner, the top of the course below shows.
    let above_edge = place.y - row - rounded;
    let own_row = row - f32(above_edge < 0.0);
    let difference = hash3(vec2f(floor(place.x + 0.5 * own_row), own_row), 0.0).x - 0.5;

    let up = place.y - row;
    let on_lip = saturate(above_edge / pixel.y) * saturate((1.0 - up) / pixel.y + 0.3);
    let lap = mix(-0.65, 0.42 - 1.05 * up * up * up, on_lip);
    let bed = saturate((0.05 - min(abs(above_edge), 1.0 - up + rounded)) / pixel.y + 0.5);
    let butt = saturate((0.045 * pixel.x / pixel.y - 0.5 + 0.5 * abs(aside)) / pixel.x + 0.5);
    let clarity = saturate(1.5 - 2.2 * pixel.y);
    return (courses.y * lap - courses.z * max(bed, butt)) * clarity + courses.w * difference * saturate(1.6 - pixel.x);
}

// Growth rings, which wander along the board: from 0 between them to 1 on one.
fn grain_at(place: vec2f, pixel: vec2f) -> f32 {
    let wander = wave(place.x * vec4f(0.9, 2.3, 0.4, 0.0) + place.y * vec4f(0.21, -0.13, 0.37, 0.29));
    let rings = wave((place.y + dot(wander, vec4f(0.3, 0.1, 0.25, 0.2))) * vec4f(1.5, 3.7, 0.43, 0.0));
    let lines = saturate(rings.x * 2.0 - 0.9) * saturate(1.6 - 3.5 * pixel.y);
    return lines + 0.2 * rings.y * saturate(1.0 - 7.0 * pixel.y) + 0.2 * rings.z - 0.25;
}
