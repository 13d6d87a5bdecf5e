// The vertex stage of scenery that is only moved and scaled.

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    // Outside its triangle, the normal of a thin edge would run wild.
    @location(1) @interpolate(perspective, centroid) normal: vec3f,
    @location(2) detail: vec2f,
    @location(3) @interpolate(flat) value: f32,
}

@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Surface {
    let world = prop_point(mesh, prop);
    return Surface(to_clip(world), world, mesh.normal, mesh.detail, prop.centre_value.w);
}
