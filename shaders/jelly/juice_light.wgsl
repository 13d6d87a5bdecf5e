// How juice is lit, whether as one surface or drop by drop.
//
// Each drop covers the picture with a bell that is 1 in its middle. Bells pile up where drops are near, and
// the juice's outline is where the pile is as high as one bell is at its drop's radius.

// A bell ends this many radii out.
const BELL_RADII = 1.6;
// Thickness is stored as a share of this.
const THICKEST_CELLS = 0.5;

fn bell(radii_squared: f32) -> f32 {
    return square(saturate(1.0 - radii_squared / square(BELL_RADII)));
}

// How many radii out a lone drop has this cover.
fn reach_at(cover: f32) -> f32 {
    return BELL_RADII * sqrt(saturate(1.0 - sqrt(cover)));
}

struct Juice {
    // From the middle toward the outline, where it is 1 long.
    outward: vec2f,
    thickness_cells: f32,
    tint: vec3f,
}

// For each cell of thickness. Fresh lumps still glow as the swollen row did.
const LUMP_GLOW = 1.6;
const JUICE_REFLECTANCE = 0.025;
// A ray's path through juice, for each cell of its thickness.
const JUICE_PATH = 1.3;

// Juice over a background that is `behind` times as bright as the panel, ready to show.
fn lit_juice(juice: Juice, behind: vec3f, toward_eye: vec3f, blur: f32) -> vec3f {
    let height = sqrt(saturate(1.0 - dot(juice.outward, juice.outward)));
    let brightness = (1.0 + LUMP_GLOW * juice.thickness_cells) * thin_lens(juice.outward, 0.5 * blur);
    let through = transmitted(log2(juice.tint), brightness, 0.75 + JUICE_PATH * juice.thickness_cells * height) * behind;
    let n = normalize(vec3f(juice.outward, height) + toward_eye * vec3f(0.8, 0.8, 0.0));
    let coat = surroundings(reflect(-toward_eye, n), 0.07 + blur) * (JUICE_REFLECTANCE / (1.0 + 1.5 * blur * blur));
    return saturate(agx_graded(through + coat));
}

// Juice that is this thin is half a film, which only tints what is behind it.
const FILM_CELLS = 0.05;

// From 0 for a film to 1 for a drop. A film's edge is as steep as a drop's.
fn body(juice: Juice) -> f32 {
    let thickness = square(juice.thickness_cells);
    return max(thickness / (thickness + square(FILM_CELLS)), 0.75 * ramp(0.35, 0.75, length(juice.outward)));
}

