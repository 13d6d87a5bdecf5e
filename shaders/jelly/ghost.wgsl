// The landing spot: the piece's shape in frosted glass, clear in the middle and bright at its outline.

@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let n = normalize(unrooted(in.rooted_normal));
    let v = normalize(frame.eye - in.world);
    let outline = ramp(0.85, 0.35, dot(n, v));
    let frost = exp2(in.absorption_seed.rgb * 0.8) * (1.15 + 0.25 * dot(n, KEY)) + 0.12 + 0.14 * outline;
    // Over the blue panel, a thick fill would turn yellow to grey, so the colour is in the outline.
    let opacity = 0.15 + 0.7 * outline;
    return vec4f(saturate(agx_graded(frost)) * (opacity + 0.04), opacity);
}
