// The frosted back of the case, with its faint grid, and the jelly's shadows and caustics.

const FROST = vec3f(0.14, 0.18, 0.275);
const GRID_CONTRAST = 0.13;
const GRID_WIDTH_CELLS = 0.025;
const SHADOW_DEPTH = 0.78;
const CAUSTIC_GAIN = 0.34;
// The glow that the frost spreads round a piece.
const HALO_GAIN = 0.09;

// The key's pool on the panel, which falls off toward the walls.
fn lamp_pool(at: vec2f) -> f32 {
    let share = at / BOARD;
    let from_walls = min(min(at.x, BOARD.x - at.x), at.y);
    let pool = 0.84 + 0.3 * share.y - 0.22 * share.x + 0.2 * hump(0.4, 0.7, share.x) * hump(0.5, 0.7, share.y);
    return pool * (0.74 + 0.26 * ramp(-0.3, 1.1, from_walls));
}

@vertex
fn vertex_in_map(mesh: Vertex, prop: Prop) -> Surface {
    return Surface(vec4f(mesh.position.xy, 0.0, 1.0), prop_point(mesh, prop), mesh.normal, mesh.detail, 0.0);
}

const CONTACT_SHADE = 0.35;
// The share of the coloured light that reaches a hole in the stack. With more, it could pass for jelly.
const HOLE_LIGHT = 0.25;

@fragment
fn light(in: Surface) -> @location(0) vec4f {
    let at = in.world.xy;
    let caster = at - KEY_TRAVEL * SHADOW_CELLS;
    let near = stack_at(at, 3.0);
    let open = (1.0 - SHADOW_DEPTH * stack_at(caster, 1.0).a) * (1.0 - CONTACT_SHADE * near.a);
    let coloured = (CAUSTIC_GAIN * caustic_of(caster) + HALO_GAIN * near.rgb) * mix(HOLE_LIGHT, 1.0, ramp(0.95, 0.6, near.a));
    return vec4f(agx_graded(FROST * lamp_pool(at) * open + coloured), 1.0);
}

fn etched(in: Surface, shown: vec3f) -> vec4f {
    let width = max(GRID_WIDTH_CELLS, 1.3 * fwidth(in.world.x));
    let lines = grid_lines(in.world.xy, width) * sqrt(GRID_WIDTH_CELLS / width);
    return vec4f(shown * (1.0 + GRID_CONTRAST * lines) + 1.5 * dither(in.clip.xy), 0.0);
}

@fragment
fn shadowed(in: Surface) -> @location(0) vec4f {
    return etched(in, textureSampleLevel(panel_map, bilinear, 0.5 + vec2f(0.5, -0.5) * in.detail, 0.0).rgb);
}

@fragment
fn unshadowed(in: Surface) -> @location(0) vec4f {
    return etched(in, agx_graded(FROST * lamp_pool(in.world.xy)));
}
