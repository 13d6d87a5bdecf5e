// Flat glass, with a faint reflection that slides as the camera orbits.

const SHEEN = vec3f(0.86, 0.92, 1.0);
// The reflection's bands lean this much, and there is none to the right of this slant.
const SHEEN_LEAN = 0.42;
const LAST_SLANT = -0.212;

struct Pane {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) offset: vec2f,
    @location(2) @interpolate(flat) half_size_radius: vec3f,
}

fn pane_at(offset: vec2f, prop: Prop) -> Pane {
    let world = prop.centre_value.xyz + vec3f(offset, 0.0);
    return Pane(to_clip(world), world, offset, vec3f(prop.scale.xy, prop.centre_value.w));
}

// A window behind the camera, as the slope of the mirrored ray finds it.
fn sheen(world: vec3f) -> vec4f {
    let seen = (world.xy - frame.eye.xy) / (frame.eye.z - world.z);
    let slant = seen.x - SHEEN_LEAN * seen.y;
    let band = ramp(-0.33, -0.27, slant) * ramp(-0.236, -0.24, slant) + 0.6 * ramp(-0.227, -0.224, slant) * ramp(LAST_SLANT, -0.215, slant);
    return vec4f(SHEEN, 0.6) * (0.035 * band * ramp(-0.36, 0.0, seen.y));
}
