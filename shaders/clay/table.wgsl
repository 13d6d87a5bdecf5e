// The sage slab that everything stands on, under a pool of warm light.

const SAGE = vec3f(0.5, 0.6, 0.43);

@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let at = in.world.xy;
    // Away from the tray the marks soften, as if out of focus.
    let focus = 0.35 + 0.65 * ramp(7.0, 2.5, length(at));
    let n = bumped(vec3f(0.0, 0.0, 1.0), (tooled(at) * 0.6 + handled(at * 0.6) * 0.4) * focus);
    let pool = 0.74 + 0.32 * ramp(9.0, 0.0, distance(at, vec2f(-1.5, 2.0)));
    if board_size() == 0.0 {
        return display(ground(SAGE, n, in.world, pool, 1.0));
    }
    let lit = 1.0 - 0.85 * ramp(0.3, -0.14, from_tray(at - SHADOW_WAY * 0.24, 0.6));
    let open = 1.0 - 0.75 * square(ramp(0.5, -0.16, from_tray(at, 0.6)));
    return display(clay(SAGE, n, in.world, lit * pool, open));
}
