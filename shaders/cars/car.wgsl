// A car that is large on screen, lit at every pixel: from rust to clear coat and chrome.

const GLINT = vec3f(0.05, 0.075, 0.11);

struct Painted {
    @builtin(position) clip: vec4f,
    @location(0) normal_openness: vec4f,
    @location(1) local: vec3f,
    @location(2) toward_eye: vec3f,
    @location(3) @interpolate(flat) colour_kind: vec4f,
    @location(4) @interpolate(flat) shine_metal_flash: vec3f,
    // Wear for bodywork. For glass, the way to the eye in the model's space, and the seats' `x`.
    @location(5) @interpolate(flat) extra: vec4f,
    @location(6) @interpolate(flat) tint: vec4f,
}

@vertex
fn vertex(mesh: Vertex, placed: Placed, car: Car) -> Painted {
    let point = posed(mesh, placed, car);
    let surface = point.surface;
    var local = mesh.position;
    var extra = car.wear * f32(surface.kind == BODYWORK);
    if surface.kind == GLASS {
        let to_eye = mat3x3f(placed.x.xyz, placed.y.xyz, placed.z.xyz) * (frame.eye - placed_origin(placed));
        local -= vec3f(0.0, car.seats.yz);
        extra = vec4f(normalize(to_eye), car.seats.x);
    }
    return Painted(
        to_clip(point.world),
        vec4f(surface.normal, surface.openness),
        local,
        surface.toward_eye,
        vec4f(surface.colour, f32(surface.kind)),
        vec3f(surface.shine, surface.metal, car.suspension.w),
        extra,
        car.tint,
    );
}

fn weathered(paint: Surface, at: vec3f, wear: vec4f) -> Surface {
    let place = weathering_place(at, paint.openness, wear.x);
    let noise = textureSampleLevel(weathering, weathering_sampler, place.xy, 0.0);
    let worn = decay(noise, place.z);
    let stained = bleached(paint.colour, paint.normal, wear.y * worn.x) * mix(vec3f(1.0), RUST_STAIN, worn.y);
    let slope = (noise.zw - 0.5) * wear.z * 2.2;
    var surface = paint;
    let rusted = mix(stained, mix(NEW_RUST, OLD_RUST, worn.w), worn.z);
    surface.colour = muddied(rusted, at.y + 0.4 * (noise.y - 0.5), wear.w);
    surface.colour *= 1.0 + 0.45 * slope.y;
    surface.normal = normalize(paint.normal + vec3f(slope.x, slope.y, -slope.y));
    surface.shine *= 1.0 - max(worn.z, 0.6 * wear.y * worn.x);
    return surface;
}

// How fully a ray from `at` meets an ellipsoid, from 1 through its middle to 0 at its edge.
fn meets(at: vec3f, way: vec3f, radii: vec3f) -> f32 {
    let d = way / radii;
    let miss = cross(at / radii, d);
    return saturate(1.0 - dot(miss, miss) / dot(d, d));
}

// The front seats are not in the mesh. Glass looks for them along the line of sight.
fn seats_seen(at: vec3f, way: vec3f, seat_x: f32) -> f32 {
    let nearest_side = sign(dot(cross(at, way), cross(vec3f(1.0, 0.0, 0.0), way)));
    let head = at - vec3f(nearest_side * seat_x, 0.0, 0.0);
    let rest = meets(head, way, vec3f(0.13, 0.09, 0.07));
    let back = meets(head + vec3f(0.0, 0.38, -0.08), way, vec3f(0.25, 0.28, 0.1));
    let seen = max(rest, back);
    return saturate(seen * 6.0) * (0.5 + 0.5 * seen);
}

// Two slanting streaks, as an illustrator would put on a flat pane.
fn glints(at: vec3f) -> f32 {
    let across = fract((at.z + at.x * 0.9 - at.y * 0.9) * 0.8) - vec2f(0.3, 0.47);
    return dot(saturate((vec2f(0.09, 0.025) - abs(across)) * 40.0), vec2f(1.0)) * saturate(0.8 + 1.6 * at.y);
}

@fragment
fn fragment(in: Painted) -> @location(0) vec4f {
    // Fine patterns fade out before they can shimmer.
    let sharpness = saturate(1.6 - 40.0 * (abs(dpdx(in.local.z)) + abs(dpdx(in.local.x))));
    var surface = Surface(
        in.colour_kind.rgb,
        normalize(in.normal_openness.xyz),
        normalize(in.toward_eye),
        in.shine_metal_flash.x,
        in.shine_metal_flash.y,
        saturate(in.normal_openness.w),
        u32(in.colour_kind.w),
    );
    if surface.kind == GLASS {
        let seats = seats_seen(in.local, in.extra.xyz, in.extra.w);
        surface.colour = DARK_GLASS + surface.colour * 0.1 * seats + GLINT * glints(in.local);
    } else if surface.kind >= SLATS {
        let weave = wave(vec4f((in.local.z + in.local.xx * vec2f(1.0, -1.0) + in.local.y) * 8.0, 0.0, 0.0));
        let pattern = select(weave.x * weave.y * sharpness, slat_wave(in.local.y), surface.kind == SLATS);
        surface.colour *= 0.52 + 0.48 * pattern;
    } else if in.extra.w + in.extra.y > 0.0 {
        surface = weathered(surface, in.local, in.extra);
    }
    let r = mirror_ray(surface.normal, surface.toward_eye);
    let blur = blur_of(surface.shine);
    let seen = room_seen(r, blur) + SOFTBOX_LIGHT * softbox_seen(r, blur);
    let light = tinted(lit(surface, seen), in.tint, in.shine_metal_flash.z);
    return vec4f(pbr_neutral(light), max(bloom_energy(light) * 0.4, f32(surface.kind == LAMP) * 0.5));
}
