// A droplet, drawn on a quad: a bead with a tail in flight, a splat with a thinning trail on the
// glass, a puddle on the floor, or a sparkle.

struct Droplet {
    @location(3) centre_radius: vec4f,
    // `xy` runs from the head to the end of the tail.
    @location(4) tail_splat_seed: vec4f,
    @location(5) tint_opacity: vec4f,
    @location(6) floor_sparkle: vec4f,
}

struct Bead {
    @builtin(position) clip: vec4f,
    // In radii from the head: along the tail, and across it.
    @location(0) at: vec2f,
    @location(1) @interpolate(flat) axis_length_splat: vec4f,
    @location(2) @interpolate(flat) tint_opacity: vec4f,
    @location(3) @interpolate(flat) seed_sparkle: vec2f,
}

// Room around the head for a splat's lobes.
const MARGIN = 1.3;

@vertex
fn vertex(mesh: Vertex, drop: Droplet) -> Bead {
    let radius = drop.centre_radius.w;
    let tail = drop.tail_splat_seed.xy + vec2f(0.0, 1e-4);
    let axis = normalize(tail);
    let tail_length = length(tail) / radius;
    let at = mesh.position.xy * MARGIN + vec2f(step(0.0, mesh.position.x) * tail_length, 0.0);
    let offset = turned(at, axis) * radius;
    // A puddle is tipped back, but not flat, so that it keeps a little dome.
    let puddle = vec3f(offset.x, (offset.y + radius) * 0.16, -offset.y * 0.5);
    let world = drop.centre_radius.xyz + mix(vec3f(offset, 0.0), puddle, drop.floor_sparkle.x);
    let shape = vec4f(axis, tail_length, drop.tail_splat_seed.z);
    return Bead(to_clip(world), at, shape, drop.tint_opacity, vec2f(drop.tail_splat_seed.w, drop.floor_sparkle.y));
}

fn sparkle(at: vec2f) -> vec4f {
    let arms = sqrt(abs(at));
    let star = ramp(1.05, 0.55, arms.x + arms.y);
    let halo = 0.4 * square(saturate(1.0 - dot(at, at)));
    return vec4f(vec3f(1.0, 0.72, 0.22) * (star + halo) + vec3f(0.0, 0.25, 0.6) * star * star, star * 0.8);
}

@fragment
fn fragment(in: Bead) -> @location(0) vec4f {
    let tail_length = in.axis_length_splat.z;
    let splat = in.axis_length_splat.w;
    let pixel = length(fwidth(in.at)) * 0.7;

    // The head is an egg, drawn out behind by its speed. On the glass it is a lobed blob.
    let drawn_out = 1.0 + tail_length * mix(1.0, 0.12, splat) * step(0.0, in.at.x);
    let along = in.at.x / drawn_out;
    let lobes = wave(in.at.xyxy * vec4f(0.4, 0.45, -0.31, 0.37) + in.at.yxyx * 0.22 + in.seed_sparkle.x * vec4f(3.0, 7.0, 5.0, 11.0));
    let taper = 1.0 + 0.5 * saturate(along) * saturate(drawn_out - 1.0);
    let on_head = vec2f(along, in.at.y * taper) + splat * 0.11 * (lobes.xy + lobes.zw);
    let reach = length(on_head);
    let head = saturate((1.0 - reach) / pixel + 0.5);

    // The trail thins toward the spot where the drop hit.
    let behind = in.at.x / (tail_length + 1.0);
    let trail_width = (0.5 - 0.36 * behind + 0.05 * lobes.x) * ramp(1.0, 0.9, behind);
    let trail = splat * step(0.0, behind) * saturate((trail_width - abs(in.at.y)) / pixel) * (0.6 - 0.4 * behind);

    // A little lens, lit as the pieces are: deep toward the key, glowing opposite, with a wet glint.
    let outward = turned(on_head, in.axis_length_splat.xy);
    let far_side = dot(outward, KEY_TRAVEL);
    let rim = ramp(0.7, 1.0, reach);
    let caustic = hump(0.62, 0.36, reach) * ramp(0.0, 0.6, far_side);
    let from_glint = outward + 0.5 * KEY_TRAVEL;
    let glint = ramp(0.045 + 0.2 * pixel, 0.012, dot(from_glint, from_glint)) * (1.0 - 0.55 * splat);
    let path = mix(1.0, 1.15 - 0.45 * far_side - 0.3 * caustic + 0.5 * rim, head);
    let light = pow(in.tint_opacity.rgb, vec3f(path)) * (0.85 + head * (0.3 * far_side + 1.3 * caustic - 0.35 * rim)) + 3.5 * glint;
    let opacity = max(head * saturate(mix(0.72, 0.4, splat) + 0.3 * (rim + caustic) + glint), trail);
    let bead = vec4f(saturate(agx_graded(light)), 1.0) * opacity;
    return mix(bead, sparkle(in.at), in.seed_sparkle.y) * in.tint_opacity.a;
}
