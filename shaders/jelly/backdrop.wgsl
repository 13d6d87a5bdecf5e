// The studio's slate sweep. It is so smooth that it is lit at the vertices of a coarse sheet.

// These come out of the tone curve as #5b6b86 and #3e4a60.
const BRIGHT = vec3f(0.1535, 0.1865, 0.2565);
const DEEP = vec3f(0.0835, 0.1015, 0.1385);

struct Sweep {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
}

@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Sweep {
    let subject = to_clip(prop.centre_value.xyz);
    let from_subject = (mesh.position.xy - subject.xy / subject.w) * vec2f(sqrt(frame.aspect), 1.0);
    // The key's pool lies up and to the left of the case, and a second one on the floor around it.
    let wall = ramp(1.75, 0.1, length((from_subject - vec2f(-0.3, 0.45)) * vec2f(0.9, 1.0)));
    let ground = ramp(1.5, 0.0, length((from_subject - vec2f(-0.1, -0.82)) * vec2f(1.0, 3.2)));
    let colour = agx_graded(mix(DEEP, BRIGHT, saturate(wall + 0.4 * ground)));
    return Sweep(vec4f(mesh.position.xy, 0.9999, 1.0), colour);
}

@fragment
fn fragment(in: Sweep) -> @location(0) vec4f {
    return vec4f(in.colour + 1.5 * dither(in.clip.xy), 0.0);
}
