// The frosted back of the case, with its faint grid and the jelly's coloured shadows.

const FROST = vec3f(0.168, 0.212, 0.312);
const BOARD = vec2f(10.0, 20.0);
// How far a shadow falls from its piece.
const SHADOW_CELLS = 0.62;

@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let at = in.world.xy;
    let share = at / BOARD;
    let from_walls = min(min(at.x, BOARD.x - at.x), at.y);
    let lamp = 0.86 + 0.26 * share.y - 0.2 * share.x + 0.14 * hump(0.45, 0.7, share.x) * hump(0.55, 0.7, share.y);
    let etched = grid_lines(at, max(0.035, 1.3 * fwidth(at.x)));
    var light = FROST * lamp * (0.8 + 0.2 * ramp(-0.3, 0.9, from_walls)) * (1.0 + 0.13 * etched);

    // Jelly takes the white out of the light and leaves its own colour, focused a little.
    let jelly = jelly_near(at - KEY_TRAVEL * SHADOW_CELLS);
    light = light * (1.0 - 0.62 * jelly.a) + jelly.rgb * (0.06 + 0.14 * jelly.a * jelly.a);
    return vec4f(agx_graded(light) + dither(in.clip.xy), 0.0);
}
