// The landing spot: the piece's shape in frosted glass, clear in the middle and bright at its outline.

@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let n = normalize(unrooted(in.rooted_normal));
    let v = normalize(frame.eye - in.world);
    let outline = ramp(0.85, 0.35, dot(n, v));
    let frost = exp2(in.absorption_seed.rgb * 0.7) * (0.85 + 0.25 * dot(n, KEY)) + 0.36;
    let opacity = 0.19 + 0.52 * outline;
    return vec4f(saturate(agx_graded(frost)), 1.0) * opacity;
}
