// The vertex stage of props and of the gallery.

struct Prop {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    @location(2) on_marks: vec2f,
    @location(3) @interpolate(flat) colour_marks: vec4f,
}

@vertex
fn vertex(mesh: Vertex, placed: Placed, @location(6) colour_marks: vec4f) -> Prop {
    let world = placed_point(placed, mesh.position);
    let on_marks = mesh.position.xy * length(placed.x.xyz) + colour_marks.rg * 9.0;
    return Prop(to_clip(world), world, placed_normal(placed, mesh.normal), on_marks, colour_marks);
}
