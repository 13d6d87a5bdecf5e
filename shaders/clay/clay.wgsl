// How all clay takes the light: a warm key that wraps round, and shade that is the clay's own colour.

// The slopes of hand-worked clay in `rg`, and of a tooled slab in `ba`.
@group(2) @binding(2) var marks: texture_2d<f32>;
@group(2) @binding(3) var marks_sampler: sampler;

const UP = vec3f(0.0, 0.0, 1.0);
const SKY_COLOUR = vec3f(0.9, 0.97, 1.08);
// On things that were shaped by hand, the marks repeat after this many cells.
const MARKS_CELLS = 2.6;

fn marks_at(uv: vec2f) -> vec4f {
    return textureSample(marks, marks_sampler, uv) * 2.0 - 1.0;
}

fn handled(at: vec2f) -> vec2f {
    return marks_at(at / MARKS_CELLS).rg;
}

// Half way between the key and the eye. The eye is far and the sheen is broad, so one serves the whole frame.
fn half_vector() -> vec3f {
    return frame.shared_values.yzw;
}

fn bumped(n: vec3f, slope: vec2f) -> vec3f {
    return normalize(n - vec3f(slope, 0.0));
}

// Shades clay. `lit` is the share of the key light that arrives, and `open` the share of the sky. A face that
// looks straight up in full light comes out as `albedo`.
fn clay(albedo: vec3f, n: vec3f, lit: f32, open: f32) -> vec3f {
    let n_dot_l = dot(n, frame.key.direction);
    let key = saturate(n_dot_l * 0.8 + 0.2) * lit;
    let sky = (0.72 + 0.28 * n.z) * open;
    // Light that has bounced inside the clay, which is why its shade is richer and not greyer.
    let richer = albedo / max(albedo.r, max(albedo.g, albedo.b));
    let bounce = richer * mix(richer, vec3f(1.0), 0.4) * (0.2 * (1.0 - key) * open);
    let sheen = square(square(square(square(saturate(dot(n, half_vector())))))) * lit;
    return albedo * (frame.key.colour * 0.93 * key + SKY_COLOUR * 0.3 * sky + bounce) + frame.key.colour * (0.03 * open + 0.06 * sheen);
}

// Clay that things stand on: it takes their shadows, and a little of their colour. `near` is what stands
// there, and `shadow` how much of it stands toward the key.
fn ground(albedo: vec3f, n: vec3f, near: vec4f, shadow: f32, lit: f32, open: f32) -> vec3f {
    let light = clay(albedo, n, lit * (1.0 - 0.85 * ramp(0.0, 0.8, shadow)), open * (1.0 - 0.8 * near.a));
    return light + near.rgb * (albedo + 0.1) * 0.22 * (1.0 - near.a);
}

fn display(light: vec3f) -> vec4f {
    return vec4f(pbr_neutral(light), 0.0);
}
