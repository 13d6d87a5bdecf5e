// Shadows, sparks, rings, rays and lettering. Their shapes are all in their vertices, whose detail
// is how much they cover and how white they are.

struct Glow {
    @builtin(position) clip: vec4f,
    @location(0) cover_whiteness: vec2f,
    @location(1) @interpolate(flat) colour: vec4f,
}

// `colour` is sRGB and premultiplied, so with no alpha it adds light.
@vertex
fn vertex(mesh: Vertex, placed: Placed, @location(6) colour: vec4f) -> Glow {
    return Glow(to_clip(placed_point(placed, mesh.position)), mesh.detail, colour);
}

@fragment
fn fragment(in: Glow) -> @location(0) vec4f {
    let white = max(in.colour.r, max(in.colour.g, in.colour.b));
    return vec4f(mix(in.colour.rgb, vec3f(white), in.cover_whiteness.y), in.colour.a) * square(in.cover_whiteness.x);
}
