// Flat glass: the front of the case, with a faint reflection that slides as the camera orbits, and
// the frosted backs of the trays, with their pieces' coloured shadows.

const SHEEN = vec3f(0.86, 0.92, 1.0);

struct Pane {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) offset: vec2f,
    // A tray's corners are round. The front of the case has a radius of 0.
    @location(2) @interpolate(flat) half_size_radius: vec3f,
}

@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Pane {
    let world = prop_point(mesh, prop);
    return Pane(to_clip(world), world, mesh.position.xy * prop.scale.xy, vec3f(prop.scale.xy, prop.centre_value.w));
}

@fragment
fn fragment(in: Pane) -> @location(0) vec4f {
    // A window behind the camera, as the slope of the mirrored ray finds it.
    let seen = (in.world.xy - frame.eye.xy) / (frame.eye.z - in.world.z);
    let slant = seen.x - 0.42 * seen.y;
    let band = ramp(-0.33, -0.27, slant) * ramp(-0.236, -0.24, slant) + 0.6 * ramp(-0.227, -0.224, slant) * ramp(-0.212, -0.215, slant);
    let sheen = 0.035 * band * ramp(-0.36, 0.0, seen.y);
    var colour = vec4f(SHEEN * sheen, 0.6 * sheen);

    let radius = in.half_size_radius.z;
    if radius > 0.0 {
        let jelly = jelly_near(in.world.xy - KEY_TRAVEL * 0.5 * radius);
        let frost = vec4f(SHEEN, 1.0) * (0.07 + 0.035 * in.offset.y / in.half_size_radius.y);
        let inside = step(rounded_rectangle(in.offset, in.half_size_radius.xy, radius), 0.0);
        colour = (colour + frost + vec4f(jelly.rgb * 0.3, jelly.a * 0.5)) * inside;
    }
    return colour;
}
