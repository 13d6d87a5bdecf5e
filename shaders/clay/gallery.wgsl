// The museum: a dark plaster wall, and the plinth, in one spotlight from above.

const WALL = vec3f(0.33, 0.135, 0.1);
const PLASTER = vec3f(0.8, 0.75, 0.66);
const PLASTER_MARKS_CELLS = 6.24;
const WARM = vec3f(1.0, 0.86, 0.66);

// The wall's instance is white, and the plinth's is black.
@fragment
fn fragment(in: Prop) -> @location(0) vec4f {
    let half_tray = board_size() / 2.0 + RIM_CELLS;
    let at = in.world.xy / half_tray;
    let n = bumped(normalize(in.normal), marks_at((in.world.xy + in.world.z) / PLASTER_MARKS_CELLS).ba * 0.12);
    var light: vec3f;
    if in.colour_marks.r > 0.5 {
        // The beam's edge is a parabola, with its tip above the sculpture.
        let beam = ramp(0.75, -0.9, 0.62 * at.x * at.x + at.y - 1.45) * ramp(-4.2, 0.6, at.y);
        let sculpture = ramp(0.8, -0.5, from_tray(in.world.xy - vec2f(0.5, -0.85), 0.8));
        let plinth = ramp(0.4, -0.2, abs(at.x - 0.2) - 1.15) * ramp(-1.0, -1.5, at.y);
        let spot = beam * (1.0 - 0.8 * max(sculpture, plinth));
        light = WALL * (vec3f(0.2, 0.22, 0.28) + WARM * 2.1 * spot * (0.4 + 0.6 * dot(n, frame.key.direction))) + 0.02 + 0.05 * spot * WARM;
    } else {
        let contact = ramp(0.9, -0.1, rounded_rectangle(in.world.xz + vec2f(-0.15, 0.25), vec2f(half_tray - 0.5, 0.2), 0.2)) * saturate(n.y);
        let spot = ramp(2.6, 0.2, length((at - vec2f(-0.2, -1.0)) * vec2f(1.0, 1.5)));
        let key = saturate(dot(n, normalize(vec3f(-0.3, 0.8, 0.52))));
        light = PLASTER * (vec3f(0.17, 0.15, 0.16) + WARM * 1.1 * key * spot) * (1.0 - 0.75 * contact) + 0.03;
    }
    return vec4f(pbr_neutral(light) + dither(in.clip.xy), 0.0);
}
