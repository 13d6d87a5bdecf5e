// The teal tray. Its top is flat, so that lumps can slide, and its wells are drawn in with parallax.

const TEAL = vec3f(0.068, 0.15, 0.163);
const WELL_HALF = 0.44;
const WELL_CORNER = 0.22;
const WELL_DEPTH = 0.11;
const TRAY_MARKS_CELLS = 3.25;
// On dark clay one read, this far toward the key, serves for both a lump's shadow and its shade.
const SHADOW_CELLS = 0.11;

struct Tray {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    // How far behind the tray's top the eye meets a well's floor.
    @location(2) parallax: vec2f,
}

@vertex
fn vertex(mesh: Vertex, placed: Placed) -> Tray {
    let world = placed_point(placed, mesh.position);
    return Tray(to_clip(world), world, mesh.normal, normalize(world - frame.eye).xy * WELL_DEPTH);
}

// The way out from the nearest well, and the distance to its edge, which wanders.
fn well_at(at: vec2f) -> vec3f {
    let wander = wave(at.xyxy * vec4f(0.83, 0.71, -0.37, 0.43) + at.yxyx * vec4f(0.31, -0.39, 1.13, 1.21));
    return nearest_well(at + 0.011 * (wander.xy + wander.zw), WELL_HALF, WELL_CORNER);
}

fn sunk(from_edge: f32) -> f32 {
    return ramp(0.05, -0.11, from_edge);
}

const FLOOR_SHADE = 0.17;
const WALL_SHADE = 0.25;

@fragment
fn fragment(in: Tray) -> @location(0) vec4f {
    // The well is found once. Points close by take their distance from its gradient.
    let well = well_at(in.world.xy);
    let shift = in.parallax * sunk(well.z);
    let at = in.world.xy + shift;
    let from_edge = well.z + dot(well.xy, shift);
    let depth = sunk(from_edge);
    let wall = hump(-0.03, 0.09, from_edge);

    let slopes = marks_at((at + in.world.z) / TRAY_MARKS_CELLS);
    let marks = slopes.rg * (0.85 - 0.35 * depth) + slopes.ba * 0.5;
    let n = bumped(in.normal, marks + well.xy * wall * 1.05);
    // The wall on the key's side shades the floor beside it.
    let lit = 1.0 - 0.8 * depth * (1.0 - sunk(from_edge - 0.1 * dot(well.xy, SHADOW_WAY)));
    let open = (1.0 - depth * (0.15 + 0.35 * ramp(-0.22, -0.06, from_edge))) * ramp(-0.55, -0.02, in.world.z);
    let near = standing_near(at - SHADOW_WAY * SHADOW_CELLS);
    // Teal is too dark to reach the tone curve's knee.
    return vec4f(to_srgb(neutral_toe(ground(TEAL, n, near, near.a, lit, open) * (1.0 - FLOOR_SHADE * depth - WALL_SHADE * wall * depth))), 0.0);
}
