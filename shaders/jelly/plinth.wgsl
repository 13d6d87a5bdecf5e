// The satin plinth, with the stack's reflection and its pool of coloured light, and the labels on the trays.

const STONE = vec3f(0.115, 0.145, 0.22);
const LABEL = vec3f(1.0, 1.08, 1.25);
const CASE_CENTRE = vec2f(5.0, 0.0);
const CASE_HALF = vec2f(5.45, 0.95);
const MIRROR_STRENGTH = 0.85;
// Levels of blur for each row of height in the reflection.
const REFLECTION_BLUR = 0.6;
const MIRRORED_ROWS = 2.0;
const POOL_GAIN = 0.3;

fn stone(world: vec3f, n: vec3f, r: vec3f) -> vec3f {
    let key = square(saturate(dot(n, frame.key.direction) * 0.6 + 0.4));
    let diffuse = frame.key.colour * (0.95 * key) + frame.fill.colour * (0.24 + 0.16 * n.y + 0.06 * n.x);
    // The chamfer catches a line of light, which is what makes the edge crisp.
    let chamfer = saturate(4.0 * square(saturate(n.y)) * (1.0 - square(n.y))) * (0.5 + 0.5 * saturate(dot(n, frame.key.direction)));
    let sheen = 0.05 * ramp(0.2, -0.9, r.x) * saturate(n.y);
    return STONE * diffuse * (1.12 - 0.03 * world.x) + frame.rim.colour * (0.4 * chamfer + sheen);
}

// Light that has come through the lowest jelly and fans out over the top, `away` cells from the case.
fn pool(world: vec3f, away: f32) -> vec3f {
    let source = vec2f(mix(world.x - 0.3 * away, CASE_CENTRE.x, 0.04 * away), 0.4 + 0.12 * away);
    return caustic_of(source) * (POOL_GAIN / (1.0 + 3.0 * away * away));
}

// The prop's value is 1 for a label.
@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let n = normalize(in.normal);
    let r = reflect(normalize(in.world - frame.eye), n);
    let top = ramp(0.9, 1.0, n.y);
    let from_case = rounded_rectangle(in.world.xz - CASE_CENTRE, CASE_HALF, 0.1);
    let away = max(from_case, 0.0);
    let seen = under_floor(in.world);
    let mirrored = textureSampleLevel(stack_map, trilinear, map_uv(seen.xy), REFLECTION_BLUR * seen.y) * (top * MIRROR_STRENGTH * ramp(MIRRORED_ROWS, 0.0, seen.y));
    let shade = 1.0 - 0.45 * ramp(0.3, -0.1, from_case) * top;
    let light = stone(in.world, n, r) * shade * (1.0 - mirrored.a) + mirrored.rgb + pool(in.world, away) * (top * step(0.0, in.world.z));
    return vec4f(agx_graded(mix(light, LABEL, in.value)) + dither(in.clip.xy), 0.0);
}
