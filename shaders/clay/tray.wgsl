// The teal tray. Its top is flat, so that lumps can slide, and its wells are drawn in with parallax.

const TEAL = vec3f(0.068, 0.15, 0.163);
const WELL_HALF = 0.44;
const WELL_CORNER = 0.22;
const WELL_DEPTH = 0.11;

fn well_at(at: vec2f) -> vec3f {
    let wander = wave(at.xyxy * vec4f(0.83, 0.71, -0.37, 0.43) + at.yxyx * vec4f(0.31, -0.39, 1.13, 1.21));
    return nearest_well(at + 0.011 * (wander.xy + wander.zw), WELL_HALF, WELL_CORNER);
}

fn sunk(well: vec3f) -> f32 {
    return ramp(0.05, -0.11, well.z);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let v = normalize(frame.eye - in.world);
    let at = in.world.xy - v.xy * WELL_DEPTH * sunk(well_at(in.world.xy));
    let well = well_at(at);
    let depth = sunk(well);
    let wall = hump(-0.03, 0.09, well.z);

    let marks = handled(at * 0.8 + in.world.z) * (0.85 - 0.35 * depth) + tooled(at) * 0.5;
    let n = bumped(normalize(in.normal), marks + well.xy * wall * 1.05);
    // The wall on the key's side shades the floor beside it.
    let lit = 1.0 - 0.8 * depth * (1.0 - sunk(well_at(at - SHADOW_WAY * 0.1)));
    let open = (1.0 - depth * (0.15 + 0.35 * ramp(-0.22, -0.06, well.z))) * ramp(-0.55, -0.02, in.world.z);
    return display(ground(TEAL * (1.0 - 0.2 * depth), n, vec3f(at, in.world.z), lit, open));
}
