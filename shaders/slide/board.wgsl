// What the sliding games' materials share. The board lies in the plane z = 0, with z up.

// Each character's distance from its strokes, and the way out from them.
@group(2) @binding(0) var glyphs: texture_2d<f32>;
@group(2) @binding(1) var glyph_sampler: sampler;

// The way shadows fall across the table.
const SHADOW_WAY = vec2f(0.652, -0.758);
// The part of the table, about the origin, that the shade map covers.
const SHADE_SIZE = 8.0;
const TRAY_DEPTH = 0.3;
const RIM_CELLS = 0.27;

// How many cells wide the board is, or 0 when there is none.
fn board_size() -> f32 {
    return frame.shared_values.x;
}

// A mesh's place in the world, as the rows of a matrix.
struct Placed {
    @location(3) x: vec4f,
    @location(4) y: vec4f,
    @location(5) z: vec4f,
}

fn placed_point(placed: Placed, point: vec3f) -> vec3f {
    let p = vec4f(point, 1.0);
    return vec3f(dot(placed.x, p), dot(placed.y, p), dot(placed.z, p));
}

// The cofactors carry a normal through any squash.
fn placed_normal(placed: Placed, n: vec3f) -> vec3f {
    let x = placed.x.xyz;
    let y = placed.y.xyz;
    let z = placed.z.xyz;
    return normalize(vec3f(dot(cross(y, z), n), dot(cross(z, x), n), dot(cross(x, y), n)));
}

// What stands near a point of the table, blurred: its colour times its cover, and its cover.
fn standing_near(at: vec2f) -> vec4f {
    return textureSampleLevel(shade_map, bilinear, 0.5 + vec2f(at.x, -at.y) / SHADE_SIZE, 0.0);
}

// The distance from a point to the tray's edge. Negative under the tray.
fn from_tray(at: vec2f, corner_radius: f32) -> f32 {
    return rounded_rectangle(at, vec2f(board_size() / 2.0 + RIM_CELLS), corner_radius);
}

// The way out from the nearest well, and the distance to its edge, which is negative inside it.
fn nearest_well(at: vec2f, half_size: f32, corner_radius: f32) -> vec3f {
    let half_board = board_size() / 2.0;
    let centre = clamp(floor(at + half_board), vec2f(0.0), vec2f(board_size() - 1.0)) + 0.5 - half_board;
    let local = at - centre;
    let beyond = max(abs(local) - half_size + corner_radius, vec2f(1e-4));
    return vec3f(normalize(beyond) * sign(local), length(beyond) - corner_radius);
}

const GLYPH_SLOTS = 16.0;
// A glyph slot's size, the largest distance that a texel can hold, and the step between characters, all in
// letter heights.
const GLYPH_SPAN = vec2f(1.2, 1.6);
const GLYPH_REACH = 0.4;
const GLYPH_PITCH = 0.87;

// For a point in letter heights from the middle of a label: the way out from the nearest stroke,
// and the distance to its spine. `label` is up to six characters, four bits each, and their count.
fn glyph_at(at: vec2f, label: vec2f) -> vec3f {
    let place = clamp(floor(at.x / GLYPH_PITCH + label.y / 2.0), 0.0, max(label.y - 1.0, 0.0));
    let slot = f32((u32(label.x) >> (4u * u32(place))) & 15u);
    let local = vec2f(at.x - (place + 0.5 - label.y / 2.0) * GLYPH_PITCH, at.y) / GLYPH_SPAN;
    let uv = clamp(local, vec2f(-0.48), vec2f(0.48)) + 0.5;
    let beyond_slot = length((local + 0.5 - uv) * GLYPH_SPAN);
    let texel = textureSampleLevel(glyphs, glyph_sampler, vec2f((slot + uv.x) / GLYPH_SLOTS, uv.y), 0.0);
    return vec3f(texel.gb * 2.0 - 1.0, texel.r * GLYPH_REACH + beyond_slot + step(label.y, 0.0));
}

// The height of a label's letters: `tallest`, or as much as fits in `width`.
fn letter_height(label: vec2f, tallest: f32, width: f32) -> f32 {
    return min(tallest, width / (GLYPH_PITCH * max(label.y, 1.0)));
}
