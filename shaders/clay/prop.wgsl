// Anything else made of clay: letters, crumbs, stars and crowns. With no marks it is plaster, card
// or ink, for the exhibit.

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

@fragment
fn fragment(in: Prop) -> @location(0) vec4f {
    let marks = in.colour_marks.w;
    let n = bumped(normalize(in.normal), handled(in.on_marks) * 0.55 * marks);
    let low = marks * ramp(0.16, -0.08, in.world.z);
    return display(clay(in.colour_marks.rgb, n, in.world, 1.0 - 0.4 * low, 1.0 - 0.5 * low));
}
