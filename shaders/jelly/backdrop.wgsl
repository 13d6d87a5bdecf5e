// The studio: a slate floor that sweeps up into a far wall, on which a window's light falls. It is out of
// focus, so all but that light is worked out at the vertices of a sheet that covers the picture.

// These come out of the tone curve as #5b6b86 and #3e4a60.
const BRIGHT = vec3f(0.1535, 0.1865, 0.2565);
const DEEP = vec3f(0.0835, 0.1015, 0.1385);
const WALL_Z = -26.0;

struct Sweep {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
    // How far across the shafts of light it is, in shafts, and how bright they are here.
    @location(1) shafts: vec2f,
}

// From 0 for the deep slate to 1 for the bright, at a point of the wall.
fn wall_light(at: vec2f) -> f32 {
    return mix(0.05, 1.0, ramp(36.0, 2.0, distance(at, vec2f(-8.0, 12.0)))) * (1.0 - 0.65 * ramp(9.0, -4.0, at.y));
}

const SHAFT_LEAN = 0.62;
const SHAFT_SPACING_CELLS = 6.5;
const SHAFT_LIGHT = vec3f(0.075, 0.078, 0.08);

fn shafts(at: vec2f) -> vec2f {
    let slant = at.x + SHAFT_LEAN * at.y;
    let windows = hump(-6.0, 13.0, slant) + 0.7 * hump(22.0, 11.0, slant);
    return vec2f(slant / SHAFT_SPACING_CELLS, windows * ramp(-3.0, 10.0, at.y));
}

fn floor_light(from_case: vec2f) -> f32 {
    return 1.3 * ramp(27.0, 0.0, length((from_case - vec2f(-4.0, 1.0)) * vec2f(1.0, 0.85)));
}

// The prop's centre is on the floor, under the case.
@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Sweep {
    let far = frame.world_from_clip * vec4f(mesh.position.xy, 1.0, 1.0);
    let ray = normalize(far.xyz / far.w - frame.eye);
    let foot = prop.centre_value.xyz;
    let on_wall = frame.eye + ray * ((frame.eye.z - WALL_Z) / max(-ray.z, 0.05));
    let on_floor = frame.eye + ray * ((frame.eye.y - foot.y) / max(-ray.y, 0.02));
    let level = mix(floor_light(on_floor.xz - foot.xz), wall_light(on_wall.xy), ramp(-6.0, 2.0, on_wall.y - foot.y));
    return Sweep(vec4f(mesh.position.xy, 0.9999, 1.0), agx_graded(mix(DEEP, BRIGHT, level)), shafts(on_wall.xy));
}

@fragment
fn fragment(in: Sweep) -> @location(0) vec4f {
    let shaft = (0.5 * wave(vec4f(in.shafts.x)).x - 0.1) * in.shafts.y;
    return vec4f(in.colour + SHAFT_LIGHT * shaft + 1.5 * dither(in.clip.xy), 0.0);
}
