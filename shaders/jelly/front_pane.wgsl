// The front of the case. It is clear but for its reflection, so the rest of it is not drawn.

@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Pane {
    let half_size = prop.scale.xy;
    let eye = frame.eye - prop.centre_value.xyz;
    // The reflection's right edge, as `x = edge + SHEEN_LEAN * y`.
    let edge = eye.x + LAST_SLANT * eye.z - SHEEN_LEAN * eye.y;
    let foot = clamp((-half_size.x - edge) / SHEEN_LEAN, -half_size.y, half_size.y);
    let y = select(foot, half_size.y, mesh.position.y > 0.0);
    return pane_at(vec2f(select(-half_size.x, edge + SHEEN_LEAN * y, mesh.position.x > 0.0), y), prop);
}

@fragment
fn fragment(in: Pane) -> @location(0) vec4f {
    return sheen(in.world) * step(in.offset.x, in.half_size_radius.x);
}
