// The vertex stage of the ground, which is never turned or squashed.

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
}

@vertex
fn vertex(mesh: Vertex, placed: Placed) -> Surface {
    let world = placed_point(placed, mesh.position);
    return Surface(to_clip(world), world, mesh.normal);
}
