// One cell's shadow splat in the shade map. Splats are drawn with soft edges that sum to one between
// neighbours, so coloured shadows need no blur pass.

const BLUR_CELLS = 0.55;

struct Patch {
    @location(3) centre_half: vec4f,
    @location(4) tint_weight: vec4f,
}

struct ShadowSplat {
    @builtin(position) clip: vec4f,
    @location(0) offset: vec2f,
    @location(1) @interpolate(flat) half_size: vec2f,
    @location(2) @interpolate(flat) colour: vec4f,
}

@vertex
fn vertex(mesh: Vertex, cell: Patch) -> ShadowSplat {
    let offset = mesh.position.xy * (cell.centre_half.zw + BLUR_CELLS);
    let uv = (cell.centre_half.xy + offset - SHADE_LOW) / SHADE_SIZE;
    let colour = vec4f(cell.tint_weight.rgb, 1.0) * cell.tint_weight.w;
    return ShadowSplat(vec4f(uv * 2.0 - 1.0, 0.0, 1.0), offset, cell.centre_half.zw, colour);
}

@fragment
fn fragment(in: ShadowSplat) -> @location(0) vec4f {
    let blur = vec2f(BLUR_CELLS);
    let cover = smoothstep(-blur, blur, in.offset + in.half_size) - smoothstep(-blur, blur, in.offset - in.half_size);
    return in.colour * (cover.x * cover.y);
}
