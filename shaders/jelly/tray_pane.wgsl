// The frosted back of a tray, with its pieces' coloured shadows.

@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Pane {
    return pane_at(mesh.position.xy * prop.scale.xy, prop);
}

@fragment
fn fragment(in: Pane) -> @location(0) vec4f {
    let radius = in.half_size_radius.z;
    let jelly = stack_at(in.world.xy - KEY_TRAVEL * 0.5 * radius, 1.0);
    let frost = vec4f(SHEEN, 1.0) * (0.07 + 0.035 * in.offset.y / in.half_size_radius.y);
    let inside = step(rounded_rectangle(in.offset, in.half_size_radius.xy, radius), 0.0);
    return (sheen(in.world) + frost + vec4f(jelly.rgb * 0.3, jelly.a * 0.5)) * inside;
}
