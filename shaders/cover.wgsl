// What every filter starts with: its input, and one triangle that covers the target.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

struct Covered {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    // Which three vertices were asked for. It lets a draw hand over one small number.
    @location(1) triangle: f32,
}

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Covered {
    let corner = index % 3u;
    let uv = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0;
    return Covered(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv, f32(index / 3u));
}

