// The frosted back of the case, with its faint grid and the jelly's coloured shadows.

const FROST = vec3f(0.168, 0.212, 0.312);
const BOARD = vec2f(10.0, 20.0);
// How far a shadow falls from its piece.
const SHADOW_CELLS = 0.62;

struct Panel {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
}

@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Panel {
    let world = prop_point(mesh, prop);
    return Panel(to_clip(world), world.xy);
}

@fragment
fn fragment(in: Panel) -> @location(0) vec4f {
    let share = in.at / BOARD;
    let from_walls = min(min(in.at.x, BOARD.x - in.at.x), in.at.y);
    let lamp = 0.86 + 0.26 * share.y - 0.2 * share.x + 0.14 * hump(0.45, 0.7, share.x) * hump(0.55, 0.7, share.y);
    let etched = grid_lines(in.at, max(0.035, 1.3 * fwidth(in.at.x)));
    var light = FROST * lamp * (0.8 + 0.2 * ramp(-0.3, 0.9, from_walls)) * (1.0 + 0.13 * etched);

    // Jelly takes the white out of the light and leaves its own colour, focused a little.
    let jelly = jelly_near(in.at - KEY_TRAVEL * SHADOW_CELLS);
    light = light * (1.0 - 0.62 * jelly.a) + jelly.rgb * (0.06 + 0.14 * jelly.a * jelly.a);
    return vec4f(agx_graded(light) + dither(in.clip.xy), 0.0);
}
