// Where a car would land: a hologram that is brightest at its edges.

const BEAM = vec3f(0.55, 0.85, 1.0);

struct Ghost {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
}

@vertex
fn vertex(mesh: Vertex, placed: Placed) -> Ghost {
    let paint = unpack_paint(mesh.detail);
    let world = placed_point(placed, mesh.position);
    let edge = square(1.0 - saturate(dot(placed_normal(placed, mesh.normal), normalize(frame.eye - world))));
    // A ghost writes no depth, so its inner parts are faded out by their baked occlusion.
    let opacity = (0.3 + 0.35 * edge) * ramp(0.3, 0.8, paint.openness);
    let colour = sqrt(paint.colour);
    let beam = BEAM * (0.35 + 0.8 * max(colour.r, max(colour.g, colour.b)));
    return Ghost(to_clip(world), vec4f(mix(colour, beam, 0.6 + 0.4 * edge), 0.7) * opacity);
}

@fragment
fn fragment(in: Ghost) -> @location(0) vec4f {
    return in.colour;
}
