// The dark board with its shallow wells, and the darker floor. Tiles light both a little.

const BOARD = vec3f(0.047, 0.053, 0.075);
const FLOOR = vec3f(0.026, 0.029, 0.044);
const GOLD = vec3f(1.5, 0.85, 0.08);
// The ring of a win has faded at this radius, before the wave that it follows ends.
const RING_REACH_CELLS = 8.0;

// The strength of a ring of light that spreads from the winning tile, with a short trail. The shared values
// hold its middle and the radius of the wave of hops, which is 0 while there is no win.
fn win_ring(at: vec2f) -> f32 {
    let radius = frame.shared_values.w;
    let outside = distance(at, frame.shared_values.yz) - 0.6 * radius;
    let ring = hump(0.0, 0.14, outside) + 0.35 * ramp(0.05, -0.05, outside) * square(ramp(-1.1, 0.0, outside));
    return ring * saturate(radius) * ramp(RING_REACH_CELLS, 3.0, radius);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let at = in.world.xy;
    let pixel = length(fwidth(at));
    let pool = 0.6 + 0.55 * ramp(8.0, 0.0, distance(at, vec2f(-1.5, 2.0)));
    var light = FLOOR * pool * (1.0 - 0.55 * ramp(0.6, -0.2, from_tray(at - SHADOW_WAY * 0.2, 0.4)));
    if in.world.z > 0.01 - TRAY_DEPTH {
        let well = nearest_well(at, 0.445, 0.13);
        let sunk = ramp(pixel, -pixel, well.z);
        let n = normalize(normalize(in.normal) - vec3f(well.xy * hump(0.0, 0.016 + pixel, well.z), 0.0));
        let inner_shadow = sunk * ramp(-0.1, 0.03, nearest_well(at - SHADOW_WAY * 0.03, 0.445, 0.13).z);
        let near = standing_near(at);
        let shadow = max(standing_near(at - SHADOW_WAY * 0.1).a, near.a);
        light = BOARD * pool * (0.35 + 0.95 * square(saturate(dot(n, frame.key.direction)) * 1.15)) * (1.0 - 0.36 * sunk - 0.16 * inner_shadow);
        light = light * (1.0 - 0.6 * shadow) + near.rgb * 0.12 * (1.0 - near.a);
    }
    var ring = 0.0;
    if frame.shared_values.w > 0.0 {
        ring = win_ring(at);
        light += GOLD * ring;
    }
    // Both colours are in the tone curve's toe, so the 4% that it subtracts is added first.
    return vec4f(pbr_neutral(light * 0.8 + 0.18 * sqrt(light)) + dither(in.clip.xy), 0.5 * ring);
}
