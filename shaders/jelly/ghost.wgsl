// The landing spot: the piece's shape in frosted glass, clear in the middle and bright at its outline.

const FILL_OPACITY = 0.15;
const OUTLINE_OPACITY = 0.7;

@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let surface = skin(in);
    let outline = ramp(0.97, 0.4, dot(surface.normal, surface.toward_eye));
    let lit = 1.15 + 0.25 * dot(world_normal(surface), frame.key.direction);
    let frost = exp2(in.absorption_seed.rgb * 0.8) * lit + 0.12 + 0.14 * outline;
    // Over the blue panel, a thick fill would turn yellow to grey, so the colour is in the outline.
    let opacity = FILL_OPACITY + OUTLINE_OPACITY * outline;
    return vec4f(saturate(agx_graded(frost)) * (opacity + 0.04), opacity);
}
