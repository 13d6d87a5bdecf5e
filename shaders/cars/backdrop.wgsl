// The showroom: a graded sweep with beams from its spotlights and a tiled floor. It is lit in sRGB at
// the vertices of a coarse sheet, which leaves each pixel only the joints between the tiles.

const BEAM_LIGHT = vec3f(0.085, 0.105, 0.13);
const SHEET_TILE = 2.0 / 24.0;

struct Room {
    @builtin(position) clip: vec4f,
    @location(0) colour_joints: vec4f,
    @location(1) from_subject: vec2f,
}

fn beam(at: vec2f, source: vec2f, lean: f32) -> f32 {
    let fall = max(source.y - at.y, 0.01);
    return hump(lean, 0.26, (at.x - source.x) / fall) * ramp(3.0, 0.6, fall);
}

// In clip space: `subject` is its middle, its half height and its horizon, and `hidden` is a rectangle
// that the platform covers.
@vertex
fn vertex(
    mesh: Vertex,
    @location(3) top: vec4f,
    @location(4) bottom: vec4f,
    @location(5) subject: vec4f,
    @location(6) hidden: vec4f,
) -> Room {
    let at = (mesh.position.xy - subject.xy) * vec2f(frame.aspect, 1.0) / subject.z;
    let pool = ramp(1.9, 0.2, length((at + vec2f(0.0, 0.15)) * vec2f(0.85, 1.1)));
    let beams = beam(at, vec2f(-1.5, 2.0), 0.5) + beam(at, vec2f(1.5, 2.0), -0.5) + 0.7 * beam(at, vec2f(0.0, 2.3), 0.0);
    let colour = mix(bottom.rgb, top.rgb, 0.5 + 0.5 * mesh.position.y) * (0.82 + 0.42 * pool) + BEAM_LIGHT * beams;
    let joints = ramp(subject.w, subject.w - 0.9, at.y) * (0.06 + 0.14 * pool);
    // Hidden vertices are moved past the far plane, so that their pixels are clipped before the depth test.
    let is_hidden = all(min(mesh.position.xy - hidden.xy, hidden.zw - mesh.position.xy) > vec2f(SHEET_TILE));
    return Room(vec4f(mesh.position.xy, select(0.9999, 2.0, is_hidden), 1.0), vec4f(colour, joints), vec2f(at.x, subject.w - at.y));
}

@fragment
fn fragment(in: Room) -> @location(0) vec4f {
    let on_floor = vec2f(in.from_subject.x * 5.0, 34.0) / (max(in.from_subject.y, 0.0) + 2.6);
    let diagonal = vec2f(on_floor.y + on_floor.x, on_floor.y - on_floor.x);
    let joint = saturate(1.0 - abs(fract(diagonal) - 0.5) / (abs(dpdy(diagonal)) * 1.3 + 1e-4));
    let colour = in.colour_joints.rgb * (1.0 + in.colour_joints.a * max(joint.x, joint.y));
    return vec4f(colour + 1.5 * dither(in.clip.xy), 0.0);
}
