// The showroom's lights, as a surface sees them.

const SKY_LIGHT = vec3f(0.48, 0.52, 0.58);
const FLOOR_LIGHT = vec3f(0.2, 0.22, 0.28);
const SOFTBOX_LIGHT = vec3f(4.6, 4.7, 4.9);
// Reflections in upright panels are raised this much, so that doors show more than the floor.
const HORIZON_LIFT = 0.42;

fn diffuse_light(n: vec3f, openness: f32) -> vec3f {
    let ambient = mix(FLOOR_LIGHT, SKY_LIGHT, 0.5 + 0.5 * n.y);
    return (ambient + frame.key.colour * saturate(dot(n, frame.key.direction)) * (0.35 + 0.65 * openness)) * openness;
}

fn mirror_ray(n: vec3f, v: vec3f) -> vec3f {
    return reflect(-v, n) + vec3f(0.0, HORIZON_LIFT * (1.0 - n.y), 0.0);
}

// A dark floor, and walls that are brightest at the horizon.
fn room_seen(r: vec3f, blur: f32) -> vec3f {
    let wall = vec3f(0.62, 0.68, 0.8) * (0.3 + 2.0 * square(square(saturate(1.0 - r.y))));
    let ground = vec3f(0.2, 0.22, 0.28) * (0.2 - r.y);
    return mix(ground, wall, saturate(r.y / blur + 0.5));
}

// How much of a softbox lies along `r`. One is behind the car, for its roof and bonnet, one is to
// the right, for its shoulder, and one is overhead, for its windscreen. Each is brighter at one edge.
fn softbox_seen(r: vec3f, blur: f32) -> f32 {
    let high = min(r.y - vec3f(0.56, 0.6, 0.84), vec3f(0.76, 0.9, 2.0) - r.y);
    let across = min(r.x - vec3f(-0.75, 0.5, -0.6), vec3f(0.2, 2.0, -0.3) - r.x);
    let falloff = vec3f(0.55 + 0.5 * r.x, 2.75 - 2.6 * r.y, 1.25 + 1.7 * r.x);
    return dot(saturate(min(high, across) / blur + 0.5), falloff);
}

// Bare metal is known by hard edges between light and dark, and the room is too even to give them. It sees
// long lamps instead, each bright at one edge and fading from it, over a floor that glows at its far end.
const STRIP_TILT = vec3f(0.3, 1.0, 0.12);
const STRIP_STARTS = vec3f(-0.8, 0.05, 0.62);
const STRIP_WIDTHS = vec3f(0.75, 0.52, 0.62);
const STRIP_LIGHTS = vec3f(0.9, 2.3, 2.7);
const STRIP_EDGE = 0.02;
const STRIP_MEAN = 0.62;

// `blur` is how far `r` turns across a pixel. Lamps soften by that much, or thin parts would sparkle.
fn strip_lights_seen(r: vec3f, blur: f32) -> f32 {
    let above = dot(r, STRIP_TILT) - STRIP_STARTS;
    let fade = saturate(1.0 - above / STRIP_WIDTHS);
    let strips = saturate(above / (STRIP_EDGE + 0.6 * blur) + 0.5) * fade * (0.3 + 0.7 * fade);
    let seen = dot(strips, STRIP_LIGHTS) * (0.88 + 0.25 * wave(vec4f(r.x * 0.7)).x);
    return mix(seen, STRIP_MEAN, ramp(0.35, 1.6, blur));
}
