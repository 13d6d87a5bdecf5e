// Makes a map's next level: half the size, and blurred by a texel or so.

// Three bilinear reads give the weights 1, 4, 6, 4, 1 over five texels.
const SIDE_TEXELS = 1.2;
const SIDE_WEIGHT = 5.0 / 16.0;

fn blurred(uv: vec2f, texel: vec2f, level: f32) -> vec4f {
    let centre = textureSampleLevel(source, source_sampler, uv, level);
    let before = textureSampleLevel(source, source_sampler, uv - SIDE_TEXELS * texel, level);
    let after = textureSampleLevel(source, source_sampler, uv + SIDE_TEXELS * texel, level);
    return centre + SIDE_WEIGHT * (before + after - 2.0 * centre);
}

@fragment
fn halve_and_blur_across(in: Covered) -> @location(0) vec4f {
    return blurred(in.uv, vec2f(fwidth(in.uv.x), 0.0), round(in.triangle));
}

@fragment
fn blur_down(in: Covered) -> @location(0) vec4f {
    return blurred(in.uv, vec2f(0.0, fwidth(in.uv.y)), 0.0);
}
