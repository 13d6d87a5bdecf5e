// Thick polished acrylic. A ray is bent into the bar and followed across its section, where it finds the far
// edges, repeated by total internal reflection. Edges glow with light that has been piped along the sheet,
// the jelly's included. That piping is a fake.

const ACRYLIC_IOR = 1.49;
const EDGE_GLOW = vec3f(0.66, 0.92, 1.2);
const DEEP = vec3f(0.035, 0.06, 0.1);

struct Rail {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    // The place on the section, from -1 to 1 across the wall and through its depth, and the way across it.
    @location(2) section_across: vec4f,
    // The section's depth over its width.
    @location(3) @interpolate(flat) slenderness: f32,
}

// The prop's value is the slenderness.
@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Rail {
    let world = prop_point(mesh, prop);
    let across = normalize(mesh.normal.xy + vec2f(1e-6, 0.0)) * sign(mesh.detail.x);
    return Rail(to_clip(world), world, mesh.normal, vec4f(mesh.detail, across), prop.centre_value.w);
}

// The colour of the light in the sheet. It takes on that of the jelly beside it, and carries it along.
fn piped(in: Rail) -> vec3f {
    let beside = in.world.xy - in.section_across.zw * 0.6;
    let jelly = 1.5 * stack_at(beside, 3.0);
    let shimmer = 0.8 + 0.25 * wave(vec4f(0.06 * in.world.y + 0.05 * in.world.x)).x;
    return EDGE_GLOW * (shimmer * (1.0 - 0.8 * saturate(jelly.a))) + 2.2 * jelly.rgb + 0.1 * jelly.a;
}

// Light in the sheet that is not near an edge, and how much brighter an edge is.
const SHEET_GLOW = 0.27;
const ECHO_GLOW = 0.9;

// How much of the far edges' glow a ray finds, from the front face or from a side.
fn echoes(in: Rail, inward: vec3f, blur: f32) -> f32 {
    let section = in.section_across.xy;
    let slope = dot(inward.xy, in.section_across.zw) * in.slenderness / max(-inward.z, 0.05);
    // Between two mirrors, a ray goes straight on through copies of the section.
    let at_back = section.x + slope * (section.y + 1.0);
    let folded = abs(fract(0.25 * at_back + 0.25) * 4.0 - 2.0) - 1.0;
    let from_front = SHEET_GLOW * (1.2 + folded) + ECHO_GLOW * hump(1.0, 0.16 + blur, abs(folded));
    let at_other_side = section.y - 2.0 / max(abs(slope), 0.5);
    let from_side = SHEET_GLOW * (0.9 + 0.5 * section.y) + 0.6 * ECHO_GLOW * hump(-1.0, 0.07 + blur, at_other_side);
    return mix(from_side, from_front, ramp(0.9, 0.99, section.y));
}

const FLOOR_MIRROR = 0.8;
const WALL_MIRROR = 0.5;
// A wall mirrors the jelly that is this far from it.
const WALL_MIRROR_REACH_CELLS = 0.35;

// The stack in the inside of the case. At such low angles acrylic is nearly a mirror.
fn inner_reflection(in: Rail, n: vec3f) -> vec4f {
    let is_inner = ramp(-0.9, -0.99, in.section_across.x);
    let is_floor = n.y > 0.7;
    let seen = select(in.world.xy + n.xy * WALL_MIRROR_REACH_CELLS, under_floor(in.world), is_floor);
    let strength = select(WALL_MIRROR * ramp(-0.7, -0.2, in.world.z), FLOOR_MIRROR, is_floor);
    return stack_at(seen, 0.0) * (strength * is_inner * ramp(0.0, 0.25, abs(n.y - 0.7)));
}

const KEY_GLINT = 3.0;

// A bevel is a dark line beside a bright one, which is what makes an edge read as polished.
const BEVEL_GLOW = 1.25;
const BEVEL_SHADE = 0.9;
// How much the jelly darkens the floor that it stands on.
const CONTACT_SHADE = 0.75;

@fragment
fn fragment(in: Rail) -> @location(0) vec4f {
    let n = normalize(in.normal);
    let sight = normalize(in.world - frame.eye);
    let r = reflect(sight, n);
    let blur = min(length(fwidth(r)), 1.0);
    let front = ramp(0.9, 0.99, in.section_across.y);
    let tilt = length(n.xy);
    let sharpness = 1.0 - blur;
    let bright_line = mix(4.0 * square(n.z) * (1.0 - square(n.z)), hump(0.76, 0.26, tilt), square(sharpness));
    let dark_line = hump(0.32, 0.26, tilt) * square(sharpness);

    let inside = echoes(in, refract(sight, n, 1.0 / ACRYLIC_IOR), fwidth(in.section_across.x));
    let glow = inside * (1.0 - BEVEL_SHADE * dark_line) + BEVEL_GLOW * bright_line;
    let lamps = frame.key.colour * (KEY_GLINT * ramp(0.82, 0.96, dot(r, frame.key.direction)) * square(sharpness));
    let mirrored = inner_reflection(in, n);
    let contact = CONTACT_SHADE * saturate(n.y) * mirrored.a * ramp(0.7, 0.15, in.world.z);
    let light = ((DEEP + piped(in) * glow) * (1.0 - mirrored.a) + mirrored.rgb) * (1.0 - contact) + lamps;
    let opacity = saturate(0.3 + 0.3 * front + 0.6 * bright_line + 0.4 * dark_line + mirrored.a + lamps.g);
    return vec4f(saturate(agx_graded(light)), 1.0) * opacity;
}
