// The showroom's lights, as a surface sees them.

const KEY = vec3f(0.2, 0.8, 0.566);
const KEY_LIGHT = vec3f(0.78, 0.73, 0.66);
const SKY_LIGHT = vec3f(0.44, 0.48, 0.55);
const FLOOR_LIGHT = vec3f(0.16, 0.18, 0.24);

fn diffuse_light(n: vec3f, openness: f32) -> vec3f {
    let ambient = mix(FLOOR_LIGHT, SKY_LIGHT, 0.5 + 0.5 * n.y);
    return (ambient + KEY_LIGHT * saturate(dot(n, KEY)) * (0.35 + 0.65 * openness)) * openness;
}

// 1 between `low` and `high`, with edges `blur` wide.
fn band(low: vec4f, high: vec4f, blur: f32, x: vec4f) -> vec4f {
    return saturate(min(x - low, high - x) / blur + 0.5);
}

// What is mirrored along `r`: a dark floor, a bright horizon, and three softboxes.
fn surroundings(r: vec3f, blur: f32) -> vec3f {
    let high = band(vec4f(0.0, 0.42, 0.16, 0.5), vec4f(2.0, 0.8, 0.62, 0.93), blur, vec4f(r.y));
    let across = band(vec4f(-0.62, -2.0, 0.3, 0.0), vec4f(0.34, -0.72, 2.0, 2.0), blur * 2.0, r.xxxz * vec4f(1.0, 1.0, 1.0, -1.0));
    let wall = vec3f(0.5, 0.58, 0.72) * (0.42 + 1.5 * square(square(1.0 - abs(r.y))));
    let ground = vec3f(0.1, 0.115, 0.15) * (0.45 - r.y);
    let behind = high.y * across.x * across.w * (0.4 + 6.0 * square(r.x + 0.62));
    let left = high.z * across.y * 3.4;
    let right = high.w * across.z * (1.0 - across.w) * 3.0;
    return mix(ground, wall, high.x) + vec3f(1.0, 0.98, 0.95) * (behind + right) + vec3f(0.8, 0.92, 1.1) * left;
}
