// One drop on a quad: a head, and a tail that is a string to another drop or a wet trail on the glass.

struct Drop {
    @location(3) centre_radius: vec4f,
    // From the head to the tail's end, then the tail's radius at its middle and at its end.
    @location(4) tail_neck_end: vec4f,
    @location(5) tint_seed: vec4f,
    // The head's size along the tail and across it, and from 0 to 1, how flat on the glass it lies.
    @location(6) stretch_splat: vec4f,
}

struct Quad {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    // In cells from the head: along the tail, and across it.
    @location(1) at: vec2f,
    @location(2) @interpolate(flat) axis_length_radius: vec4f,
    @location(3) @interpolate(flat) half_size_neck_end: vec4f,
    @location(4) @interpolate(flat) tint_seed: vec4f,
    @location(5) @interpolate(flat) splat: f32,
}

// How far juice on the glass strays from a straight run, and how often.
const MEANDER_CELLS = 0.045;
const MEANDERS_PER_CELL = vec2f(0.7, 1.9);

fn quad(mesh: Vertex, drop: Drop) -> Quad {
    let tail = drop.tail_neck_end.xy + vec2f(0.0, 1e-4);
    let axis = normalize(tail);
    let half_size = drop.centre_radius.w * drop.stretch_splat.xy;
    let margin = half_size * BELL_RADII + vec2f(0.0, MEANDER_CELLS * drop.stretch_splat.z);
    let far = max(margin.x, length(tail) + drop.tail_neck_end.w * BELL_RADII);
    let at = vec2f(select(-margin.x, far, mesh.position.x > 0.0), mesh.position.y * margin.y);
    let world = drop.centre_radius.xyz + vec3f(turned(at, axis), 0.0);
    let shape = vec4f(axis, length(tail), drop.centre_radius.w);
    return Quad(to_clip(world), world, at, shape, vec4f(half_size, drop.tail_neck_end.zw), drop.tint_seed, drop.stretch_splat.z);
}

@vertex
fn vertex(mesh: Vertex, drop: Drop) -> Quad {
    return quad(mesh, drop);
}

@vertex
fn vertex_in_map(mesh: Vertex, drop: Drop) -> Quad {
    var out = quad(mesh, drop);
    out.clip = to_map_clip(out.world);
    return out;
}

// Juice on the glass is this much thinner than a round drop.
const SPLAT_THICKNESS = 0.42;
// Juice curves away from a wall over this distance.
const MENISCUS_CELLS = 0.12;

// The way outward in `xy`, the thickness as a share of the thickest, and the cover.
fn drop_field(in: Quad) -> vec4f {
    let meander = wave(vec4f(in.world.y * MEANDERS_PER_CELL + in.tint_seed.w * 7.0, 0.0, 0.0));
    let at = in.at + vec2f(0.0, MEANDER_CELLS * in.splat * (0.75 * meander.x + 0.25 * meander.y));
    let on_head = at / in.half_size_neck_end.xy;

    // The tail leaves the head almost as wide as it, and narrows to its neck.
    let along = saturate(at.x / in.axis_length_radius.z);
    let flare = square(saturate(1.0 - at.x / min(0.6 * in.axis_length_radius.z, 3.2 * in.axis_length_radius.w)));
    let neck = mix(in.half_size_neck_end.z, in.half_size_neck_end.w, square(saturate(2.0 * along - 1.0)));
    let width = max(mix(neck, 0.8 * min(in.half_size_neck_end.x, in.half_size_neck_end.y), flare), 1e-3);
    let on_tail = vec2f(at.x - along * in.axis_length_radius.z, at.y) / width;

    let head = bell(dot(on_head, on_head));
    let tail = bell(dot(on_tail, on_tail)) * ramp(0.0, in.half_size_neck_end.x, at.x) * (1.0 - head);
    let mixed = mix(vec3f(on_head, in.axis_length_radius.w), vec3f(on_tail, width), tail / max(head + tail, 1e-4));
    let thickness = mixed.z * mix(1.0, SPLAT_THICKNESS, in.splat) / THICKEST_CELLS;
    let from_walls = min(min(in.world.x, BOARD.x - in.world.x), in.world.y + MENISCUS_CELLS);
    return vec4f(turned(mixed.xy, in.axis_length_radius.xy), thickness, (head + tail) * ramp(-MENISCUS_CELLS, MENISCUS_CELLS, from_walls));
}

// 0 where jelly stands in front of the drop.
fn visibility(in: Quad) -> f32 {
    let front_z = in.world.z + 0.5 * in.axis_length_radius.w;
    return textureSampleCompareLevel(stack_depth, depth_comparison, map_uv(in.world.xy), map_depth(front_z));
}

@fragment
fn shape(in: Quad) -> @location(0) vec4f {
    let here = drop_field(in);
    return vec4f(0.5 + 0.5 * here.xy / max(length(here.xy), 1.0), here.z, 1.0) * (here.w * visibility(in));
}

@fragment
fn colour(in: Quad) -> @location(0) vec4f {
    let cover = drop_field(in).w * visibility(in);
    // The root keeps dark channels exact in 8 bits. A steep edge keeps two colours from mixing to grey.
    return vec4f(sqrt(saturate(in.tint_seed.rgb)), 1.0) * mix(0.3 * sqrt(cover), 1.0, ramp(0.25, 0.55, cover));
}

const MAP_LIGHT = 0.6;
const MAP_SHADOW = 0.6;

@fragment
fn stack(in: Quad) -> @location(0) vec4f {
    let here = drop_field(in);
    return vec4f(in.tint_seed.rgb * MAP_LIGHT, MAP_SHADOW) * (ramp(0.2, 0.6, here.w) * saturate(2.5 * here.z));
}

// The drop by itself, where there is no time to join it to the others.
@fragment
fn alone(in: Quad) -> @location(0) vec4f {
    let here = drop_field(in);
    let reach = reach_at(here.w);
    let pixel = fwidth(reach) + 1e-3;
    let juice = Juice(here.xy, here.z * THICKEST_CELLS, in.tint_seed.rgb);
    return vec4f(lit_juice(juice, vec3f(1.0), vec3f(0.0, 0.0, 1.0), pixel), 1.0) * (body(juice) * saturate((1.0 - reach) / pixel + 0.5));
}
