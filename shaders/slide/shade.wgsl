// One object's shadow splat in the shade map, seen from straight above and drawn with a soft edge.

struct ShadowSplat {
    @builtin(position) clip: vec4f,
    @location(0) toward_edge: vec2f,
    @location(1) @interpolate(flat) colour: vec4f,
}

@vertex
fn vertex(mesh: Vertex, placed: Placed, @location(6) colour_weight: vec4f) -> ShadowSplat {
    let at = placed_point(placed, vec3f(mesh.position.xy, 0.0)).xy;
    return ShadowSplat(vec4f(2.0 * at / SHADE_SIZE, 0.0, 1.0), mesh.detail, vec4f(colour_weight.rgb, 1.0) * colour_weight.w);
}

@fragment
fn fragment(in: ShadowSplat) -> @location(0) vec4f {
    return in.colour * ramp(1.0, 0.0, length(in.toward_edge));
}
