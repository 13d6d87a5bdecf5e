// The plinth, with the pool of coloured light in front of the case, and the labels on the trays.

const STONE = vec3f(0.27, 0.315, 0.42);
const LABEL = vec3f(1.0, 1.08, 1.25);
const CASE_CENTRE = vec2f(5.0, 0.0);
const CASE_HALF = vec2f(5.4, 0.9);

// The prop's value is 1 for a label.
@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let n = normalize(in.normal);
    let v = normalize(frame.eye - in.world);
    let key = square(saturate(dot(n, KEY) * 0.6 + 0.4));
    let sheen = square(square(square(saturate(dot(n, normalize(KEY + v))))));
    var light = STONE * (KEY_COLOUR * (0.78 * key + 0.2 * sheen) + FILL_COLOUR * (0.3 + 0.14 * n.y + 0.06 * n.x));
    light *= (1.08 - 0.018 * in.world.x) * (0.62 + 0.38 * ramp(-1.35, -0.7, in.world.y));

    let from_case = rounded_rectangle(in.world.xz - CASE_CENTRE, CASE_HALF, 0.2);
    light *= 1.0 - 0.5 * ramp(0.5, -0.15, from_case) * n.y;
    // Further from the case, the light has come through higher jelly and spread wider.
    let away = max(from_case, 0.0);
    let jelly = jelly_near(vec2f(mix(in.world.x - 0.35 * away, 5.0, 0.05 + 0.05 * away), 0.5 + 0.4 * away));
    let spill = saturate(n.y * 0.85 + 0.15) / (1.0 + 1.6 * away * away);
    light = light * (1.0 - 0.6 * jelly.a * spill) + jelly.rgb * (0.55 * spill);
    return vec4f(agx_graded(mix(light, LABEL, in.value)) + dither(in.clip.xy), 0.0);
}
