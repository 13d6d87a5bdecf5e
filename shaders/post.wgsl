// Bloom and vignette. The scene arrives tone-mapped, with its over-bright energy in alpha.

@group(1) @binding(0) var bloom: texture_2d<f32>;
@group(1) @binding(1) var bloom_sampler: sampler;

const BLOOM_STRENGTH = 0.4;
// The blurred picture is stored this much brighter, to make better use of its 8 bits.
const BLOOM_HEADROOM = 2.0;
// The blur's reach, as a share of the picture's height, so that it looks the same at every size.
const BLOOM_REACH = 0.011;

fn read(uv: vec2f) -> vec4f {
    return textureSampleLevel(source, source_sampler, uv, 0.0);
}

fn glow(uv: vec2f) -> vec3f {
    let texel = read(uv);
    return texel.rgb * texel.a;
}

// Four bilinear reads cover the 4x4 pixels under one bloom texel, so no highlight flickers.
@fragment
fn gather(in: Covered) -> @location(0) vec4f {
    let d = 1.0 / vec2f(textureDimensions(source));
    let across = vec2f(d.x, -d.y);
    let sum = glow(in.uv + d) + glow(in.uv - d) + glow(in.uv + across) + glow(in.uv - across);
    return vec4f(sum * (BLOOM_HEADROOM / 4.0), 1.0);
}

fn blur(uv: vec2f, reach: vec2f) -> vec4f {
    let near = read(uv + reach * 0.45) + read(uv - reach * 0.45);
    let far = read(uv + reach) + read(uv - reach);
    return read(uv) * 0.28 + near * 0.23 + far * 0.13;
}

@fragment
fn blur_across(in: Covered) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(source));
    return blur(in.uv, vec2f(BLOOM_REACH * size.y / size.x, 0.0));
}

@fragment
fn blur_down(in: Covered) -> @location(0) vec4f {
    return blur(in.uv, vec2f(0.0, BLOOM_REACH));
}

@fragment
fn finish(in: Covered) -> @location(0) vec4f {
    return vec4f(read(in.uv).rgb * vignette(in.uv), 1.0);
}

@fragment
fn finish_with_bloom(in: Covered) -> @location(0) vec4f {
    let colour = read(in.uv).rgb;
    let halo = textureSampleLevel(bloom, bloom_sampler, in.uv, 0.0).rgb * (2.0 * BLOOM_STRENGTH);
    // A screen blend, since the picture is already tone-mapped.
    return vec4f((colour + halo * (1.0 - colour)) * vignette(in.uv), 1.0);
}
