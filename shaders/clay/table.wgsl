// The sage slab that everything stands on, under a pool of warm light.

const SAGE = vec3f(0.5, 0.6, 0.43);
const TABLE_MARKS_CELLS = 5.2;
const POOL_CENTRE = vec2f(-1.5, 2.0);
const TRAY_CORNER = 0.6;

fn table_slope(at: vec2f) -> vec2f {
    let slopes = marks_at(at / TABLE_MARKS_CELLS);
    return 0.4 * slopes.rg + 0.6 * slopes.ba;
}

// Away from the middle the marks soften, as if out of focus.
fn focus(at: vec2f) -> f32 {
    return 0.35 + 0.65 * ramp(7.0, 2.5, length(at));
}

fn pool(at: vec2f) -> f32 {
    return 0.74 + 0.32 * ramp(9.0, 0.0, distance(at, POOL_CENTRE));
}

// How far a shadow lies from what casts it.
const SHADOW_CELLS = 0.17;

// Under the title, where it takes the shadows of letters and lumps.
@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let at = in.world.xy;
    let shadow = standing_near(at - SHADOW_WAY * SHADOW_CELLS).a;
    return display(ground(SAGE, bumped(UP, table_slope(at) * focus(at)), standing_near(at), shadow, pool(at), 1.0));
}

// Round the tray it fills most of a phone's screen, and its light changes slowly. So it is lit at the
// vertices, and a pixel only adds the marks.
struct LitTable {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
    @location(1) smooth_colour: vec3f,
    // How the colour changes as the clay tilts toward the key.
    @location(2) colour_per_slope: vec3f,
}

const SLOPE_STEP = 0.1;

@vertex
fn ring_vertex(mesh: Vertex, placed: Placed) -> LitTable {
    let corner_centre = board_size() / 2.0 + RIM_CELLS - TRAY_CORNER;
    let at = mesh.position.xy + mesh.detail * (corner_centre - 1.0);
    let lit = pool(at) * (1.0 - 0.85 * ramp(0.3, -0.14, from_tray(at - SHADOW_WAY * 0.24, TRAY_CORNER)));
    let open = 1.0 - 0.75 * square(ramp(0.5, -0.16, from_tray(at, TRAY_CORNER)));
    let toward = display(clay(SAGE, bumped(UP, SHADOW_WAY * SLOPE_STEP / 2.0), lit, open)).rgb;
    let away = display(clay(SAGE, bumped(UP, -SHADOW_WAY * SLOPE_STEP / 2.0), lit, open)).rgb;
    let clip = to_clip(placed_point(placed, vec3f(at, 0.0)));
    return LitTable(clip, at, (toward + away) / 2.0, (toward - away) * focus(at) / SLOPE_STEP);
}

@fragment
fn ring_fragment(in: LitTable) -> @location(0) vec4f {
    return vec4f(in.smooth_colour + in.colour_per_slope * dot(table_slope(in.at), SHADOW_WAY), 0.0);
}
