// The studio that every Jelly material is lit by. Units are cells, from the board's bottom left.

const KEY = vec3f(-0.48, 0.66, 0.58);
const KEY_COLOUR = vec3f(1.0, 0.93, 0.82);
const FILL_COLOUR = vec3f(0.74, 0.86, 1.0);
// The way the key light travels across the board.
const KEY_TRAVEL = vec2f(0.588, -0.809);
const PANEL_Z = -0.72;

// The part of the board's plane that the shade map covers.
const SHADE_LOW = vec2f(-7.0, -2.0);
const SHADE_SIZE = vec2f(24.0, 26.0);

// The jelly in front of a point, blurred: its tint times its cover, and its cover.
fn jelly_near(at: vec2f) -> vec4f {
    let uv = (at - SHADE_LOW) / SHADE_SIZE;
    return textureSampleLevel(shade_map, shade_sampler, vec2f(uv.x, 1.0 - uv.y), 0.0);
}

// 1 on the lines between cells, which are `width` wide.
fn grid_lines(at: vec2f, width: f32) -> f32 {
    let from_line = abs(fract(at + 0.5) - 0.5);
    return ease(width, 0.0, min(from_line.x, from_line.y));
}

// A rectangular lamp with round corners, seen along `r`. `toward` and `across` are its unit axes.
// `blur` is how far `r` turns within a pixel: spreading the lamp over that keeps thin glints smooth.
fn softbox(r: vec3f, toward: vec3f, across: vec3f, half_size: vec2f, softness: f32, blur: f32) -> f32 {
    let on_lamp = vec2f(dot(r, across), dot(r, cross(toward, across)));
    let beyond = vec2f(positive(abs(on_lamp.x) - half_size.x), positive(abs(on_lamp.y) - half_size.y));
    let spread = softness * softness + blur * blur;
    let level = square(positive(1.0 - dot(beyond, beyond) / spread));
    return level * softness * inverseSqrt(spread) * step(0.0, dot(r, toward));
}

// The key light as a mirror sees it: a wide box, brightest at its upper left.
fn key_lamp(r: vec3f, blur: f32) -> f32 {
    let box = softbox(r, vec3f(-0.40, 0.64, 0.656), vec3f(0.906, 0.383, 0.179), vec2f(0.33, 0.14), 0.09, blur);
    let falloff = clamped(1.9 * r.y - 0.7 * r.x - 0.62);
    return box * (0.07 + falloff * falloff * falloff);
}

// The cool fill, a tall strip on the right.
fn fill_lamp(r: vec3f, blur: f32) -> f32 {
    return softbox(r, vec3f(0.96, 0.0, 0.28), vec3f(0.28, 0.0, -0.96), vec2f(0.0, 0.4), 0.22, blur);
}

// The rim light, high behind the case.
fn rim_lamp(r: vec3f) -> f32 {
    return ease(-0.66, -0.95, r.z) * ease(-0.45, 0.2, r.y + 0.7 * r.x);
}

fn display(light: vec3f) -> vec4f {
    return vec4f(agx_graded(light), bloom_energy(light));
}

// The instance of a piece of scenery.
struct Prop {
    @location(3) centre_value: vec4f,
    @location(4) scale: vec4f,
}

fn prop_point(mesh: Vertex, prop: Prop) -> vec3f {
    return prop.centre_value.xyz + mesh.position * prop.scale.xyz;
}
