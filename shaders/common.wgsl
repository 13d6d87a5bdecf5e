// What every material starts with: the frame, the mesh's vertex, noise and tone mapping.

// A distant rectangular lamp.
struct Light {
    direction: vec3f,
    across: vec3f,
    up: vec3f,
    colour: vec3f,
    half_size: vec2f,
}

struct Frame {
    clip_from_world: mat4x4f,
    world_from_clip: mat4x4f,
    eye: vec3f,
    aspect: f32,
    shared_values: vec4f,
    key: Light,
    fill: Light,
    rim: Light,
}

@group(0) @binding(0) var<uniform> frame: Frame;
// For maps. WebGL2 lets a shader read each texture through only one of them.
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var trilinear: sampler;
// It gives 1 where the reference is nearer than a map's depth.
@group(0) @binding(3) var depth_comparison: sampler_comparison;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) detail: vec2f,
}

const LUMA = vec3f(0.2126, 0.7152, 0.0722);

fn to_clip(world: vec3f) -> vec4f {
    return frame.clip_from_world * vec4f(world, 1.0);
}

fn square(x: f32) -> f32 {
    return x * x;
}

// Eases from 0 at `start` to 1 at `end`. Unlike smoothstep, it is defined for either order.
fn ramp(start: f32, end: f32, x: f32) -> f32 {
    let t = saturate((x - start) * (1.0 / (end - start)));
    return t * t * (3.0 - 2.0 * t);
}

// A smooth hump: 1 at `centre`, and 0 from `reach` away.
fn hump(centre: f32, reach: f32, x: f32) -> f32 {
    return square(saturate(1.0 - square((x - centre) / reach)));
}

// Like a sine with a period of 1. Unlike `sin`, it is the same on every GPU.
fn wave(x: vec4f) -> vec4f {
    let t = 2.0 * fract(x) - 1.0;
    return 4.0 * t * (abs(t) - 1.0);
}

// Multiplies `v` by the complex number `turn`.
fn turned(v: vec2f, turn: vec2f) -> vec2f {
    return vec2f(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

// Three numbers in 0..1 for a cell of a grid. It has no sine, so all GPUs agree on it.
fn hash3(cell: vec2f, seed: f32) -> vec3f {
    let a = fract(cell.x * vec3f(0.7549, 0.3183, 0.1347) + cell.y * vec3f(0.5698, 0.8317, 0.4142) + seed);
    let b = fract((a + 0.37) * (a.yzx + 1.3) * 7.0);
    return fract(b * (b.zxy * 5.0 + 3.0) + b.yzx);
}

// The distance from `p` to a rectangle about the origin with round corners. Negative inside.
fn rounded_rectangle(p: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let q = abs(p) - half_size + radius;
    return length(max(q, vec2f(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

// Schlick 1994, "An Inexpensive BRDF Model for Physically-based Rendering".
fn f_schlick(f0: f32, n_dot_v: f32) -> f32 {
    let grazing = 1.0 - n_dot_v;
    return f0 + (1.0 - f0) * grazing * square(square(grazing));
}

// Half a step of 8-bit colour, in a fine even pattern that breaks up bands.
fn dither(pixel: vec2f) -> f32 {
    return (fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

// AgX (Troy Sobotka) at exposure 1, from linear light to sRGB, with its published matrices.
const AGX_INSET = mat3x3f(
    0.842479, 0.042328, 0.042376,
    0.078434, 0.878469, 0.078434,
    0.079224, 0.079166, 0.879143,
);
const AGX_OUTSET = mat3x3f(
    1.196879, -0.052897, -0.052972,
    -0.098021, 1.151903, -0.098043,
    -0.099030, -0.098961, 1.151074,
);
// The grade's saturation boost. Plain AgX turns candy yellow into khaki.
const LOOK_SATURATION = 1.36;

// One rational function stands for the log encoding, the sigmoid, and the look's slope of 1.1 and
// power of 1.5. It is within 1.5 of 255 of them, at a quarter of the cost.
fn agx_curve(x: vec3f) -> vec3f {
    return x * (5.898 * x + 4.2213) / ((4.9652 * x + 6.611) * x + 1.0);
}

fn agx_graded(light: vec3f) -> vec3f {
    let contrast = agx_curve(max(AGX_INSET * light, vec3f(0.0)));
    let luma = dot(contrast, LUMA);
    return AGX_OUTSET * (luma + LOOK_SATURATION * (contrast - luma));
}

// Light above the threshold blooms. It is kept in alpha, scaled so that this much fills it.
const BLOOM_THRESHOLD = 1.05;
const BLOOM_RANGE = 2.5;

fn bloom_energy(light: vec3f) -> f32 {
    return saturate((max(light.r, max(light.g, light.b)) - BLOOM_THRESHOLD) / BLOOM_RANGE);
}

fn to_srgb(linear: vec3f) -> vec3f {
    return max(1.055 * pow(max(linear, vec3f(1e-5)), vec3f(1.0 / 2.4)) - 0.055, vec3f(0.0));
}

// Takes away the 4% that any surface mirrors. For light below the knee, it is all that `pbr_neutral` does.
fn neutral_toe(light: vec3f) -> vec3f {
    let lowest = min(light.r, min(light.g, light.b));
    return light - select(0.04, lowest - 6.25 * lowest * lowest, lowest < 0.08);
}

// Khronos PBR Neutral, from linear light to sRGB. It changes little below its knee, so a palette comes out
// as it went in.
fn pbr_neutral(light: vec3f) -> vec3f {
    let knee = 0.76;
    let base = neutral_toe(light);
    let peak = max(max(base.r, knee), max(base.g, base.b));
    let eased = 1.0 - square(1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return to_srgb(mix(base * eased / peak, vec3f(eased), 1.0 - 1.0 / (0.15 * (peak - eased) + 1.0)));
}
