// A glossy black bead, with lids of clay that close over it from above and below.

struct Eye {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    @location(2) on_bead: vec2f,
    @location(3) @interpolate(flat) lid_colour: vec3f,
    // Where the upper and the lower lid end, from 1 at the top of the bead to -1.
    @location(4) @interpolate(flat) lids: vec2f,
}

@vertex
fn vertex(mesh: Vertex, placed: Placed, @location(6) lid_colour: vec4f, @location(7) lids: vec4f) -> Eye {
    let world = placed_point(placed, mesh.position);
    return Eye(to_clip(world), world, placed_normal(placed, mesh.normal), mesh.position.xy, lid_colour.rgb, lids.xy);
}

@fragment
fn fragment(in: Eye) -> @location(0) vec4f {
    let n = normalize(in.normal);
    let v = normalize(frame.eye - in.world);
    let pixel = fwidth(in.on_bead.y) + 0.01;
    let glint = ramp(0.3 + pixel, 0.3 - pixel, distance(n, normalize(frame.key.direction + v + vec3f(-0.2, 0.15, 0.0))));
    let twinkle = 0.45 * ramp(0.13 + pixel, 0.13 - pixel, distance(n, normalize(v + vec3f(0.5, -0.42, 0.0))));
    let bead = vec3f(0.022, 0.018, 0.02) + frame.key.colour * (1.6 * glint + twinkle) + 0.2 * f_schlick(0.0, saturate(dot(n, v)));

    // Both lids arch, so that a squint is a happy one.
    let y = in.on_bead.y + 0.4 * square(in.on_bead.x) * ramp(-1.2, -0.3, in.lids.y);
    let covered = max(y - in.lids.x, in.lids.y - y);
    let lid = clay(in.lid_colour, normalize(n + vec3f(0.0, 0.0, 0.9)), 1.0, 1.0);
    return display(mix(bead, lid, ramp(-pixel, pixel, covered)));
}
