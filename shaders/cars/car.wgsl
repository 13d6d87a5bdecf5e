// Cars, coins and furniture: painted toys, from rust to clear coat and chrome.

@group(2) @binding(0) var weathering: texture_2d<f32>;
@group(2) @binding(1) var weathering_sampler: sampler;

const BODYWORK = 0u;
const LAMP = 5u;
const GLASS = 6u;
const SLATS = 7u;
const CARBON = 8u;
// The shine and the metal of each surface in `paints.rs`.
const SURFACES = array(
    vec2f(0.0, 0.0), vec2f(0.12, 0.0), vec2f(0.9, 0.0), vec2f(0.5, 0.45), vec2f(1.0, 0.95),
    vec2f(0.6, 0.0), vec2f(1.25, 0.0), vec2f(0.3, 0.1), vec2f(0.85, 0.1),
);
const UNSPRUNG = 1u;
// The body pitches and rolls about a point this high.
const PIVOT_METRES = 0.5;
// Reflections are worked out for an eye this near, so that they sweep across flat panels.
const EYE_METRES = 7.0;
// And this much lower, so that doors mirror the horizon and not only the floor.
const EYE_DROP = 0.3;

struct Car {
    // Pitch, roll, sag in metres, and flash.
    @location(6) suspension: vec4f,
    @location(7) tint: vec4f,
    // Rust, fade, dents and mud.
    @location(8) wear: vec4f,
    @location(9) seats: vec4f,
    @location(10) shine_metal: vec4f,
}

struct Painted {
    @builtin(position) clip: vec4f,
    @location(0) normal_openness: vec4f,
    @location(1) local: vec3f,
    @location(2) toward_eye: vec3f,
    @location(3) @interpolate(flat) colour_surface: vec4f,
    @location(4) @interpolate(flat) shine_metal_flash: vec3f,
    // Wear for bodywork. For glass, the way to the eye in the model's space, and the seats' `x`.
    @location(5) @interpolate(flat) extra: vec4f,
    @location(6) @interpolate(flat) tint: vec4f,
}

fn rocked(v: vec3f, pitch: f32, roll: f32) -> vec3f {
    let yz = turned(v.yz, vec2f(cos(pitch), sin(pitch)));
    return vec3f(turned(vec2f(v.x, yz.x), vec2f(cos(roll), sin(roll))), yz.y);
}

@vertex
fn vertex(mesh: Vertex, placed: Placed, car: Car) -> Painted {
    let paint = toy_paint(mesh.detail);
    let spring = car.suspension.xyz * f32(paint.tag != UNSPRUNG);
    let pivot = vec3f(0.0, PIVOT_METRES, 0.0);
    let posed = rocked(mesh.position - pivot, spring.x, spring.y) + pivot - vec3f(0.0, spring.z, 0.0);
    let world = placed_point(placed, posed);
    let normal = placed_normal(placed, rocked(mesh.normal, spring.x, spring.y));
    let to_eye = normalize(frame.eye - placed_origin(placed));
    let offset = (world - placed_point(placed, pivot)) / length(placed.y.xyz);

    var surfaces = SURFACES;
    var out = Painted(
        to_clip(world),
        vec4f(normal, paint.openness),
        mesh.position,
        to_eye - offset / EYE_METRES,
        vec4f(paint.colour, f32(paint.surface)),
        vec3f(surfaces[paint.surface], car.suspension.w),
        vec4f(0.0),
        car.tint,
    );
    if paint.surface == BODYWORK {
        out.shine_metal_flash = vec3f(car.shine_metal.xy, car.suspension.w);
        out.extra = car.wear;
    } else if paint.surface == GLASS {
        out.local -= vec3f(0.0, car.seats.yz);
        out.extra = vec4f(normalize(mat3x3f(placed.x.xyz, placed.y.xyz, placed.z.xyz) * to_eye), car.seats.x);
    }
    return out;
}

struct Surface {
    colour: vec3f,
    normal: vec3f,
    shine: f32,
}

// Bleaches, dents, rusts and muddies paint. Rust starts low down and in corners, where water sits.
fn weathered(paint: Surface, at: vec3f, openness: f32, wear: vec4f) -> Surface {
    // One slanting projection covers the side, the top and the front alike.
    let uv = vec2f(at.z - 0.5 * (at.x + at.y), 0.87 * (at.y - at.x)) * 0.21;
    let noise = textureSampleLevel(weathering, weathering_sampler, uv, 0.0);
    let chalk = wear.y * saturate(0.2 + paint.normal.y) * ramp(0.62, 0.35, noise.x + 0.2 * noise.y - 0.1);
    var colour = mix(paint.colour, paint.colour * 0.75 + 0.2, chalk * 0.8);

    let depth = noise.x + 0.2 * saturate(0.85 - at.y) + 0.1 * (1.0 - openness) - mix(0.92, 0.52, sqrt(wear.x));
    colour *= mix(vec3f(1.0), vec3f(0.95, 0.68, 0.4), ramp(-0.09, 0.0, depth) * saturate(wear.x * 4.0));
    let rust = ramp(-0.008, 0.012, depth) * saturate(wear.x * 9.0);
    let crust = mix(vec3f(0.46, 0.15, 0.035), vec3f(0.12, 0.04, 0.02), saturate(depth * 5.0 + noise.y * 1.3 - 0.65));
    let mud = wear.w * ramp(0.95, 0.45, at.y + 0.7 * (noise.y - 0.5));
    colour = mix(mix(colour, crust, rust), vec3f(0.2, 0.14, 0.08), mud * 0.8);

    let slope = (noise.zw - 0.5) * wear.z * 1.6;
    let normal = normalize(paint.normal + vec3f(slope.x, slope.y, -slope.y));
    return Surface(colour, normal, paint.shine * (1.0 - max(rust, max(mud, chalk * 0.7))));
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
    let rest = meets(head, way, vec3f(0.14, 0.11, 0.08));
    let back = meets(head + vec3f(0.0, 0.42, -0.1), way, vec3f(0.27, 0.36, 0.16));
    let seen = max(rest, back);
    return saturate(seen * 6.0) * (0.5 + 0.5 * seen);
}

@fragment
fn fragment(in: Painted) -> @location(0) vec4f {
    let kind = u32(in.colour_surface.w);
    let openness = in.normal_openness.w;
    let metal = in.shine_metal_flash.y;
    // Fine patterns fade out before they can shimmer.
    let sharpness = saturate(1.6 - 40.0 * (abs(dpdx(in.local.z)) + abs(dpdx(in.local.x))));
    var surface = Surface(in.colour_surface.rgb, normalize(in.normal_openness.xyz), in.shine_metal_flash.x);
    if kind == GLASS {
        surface.colour = vec3f(0.012, 0.022, 0.036) + surface.colour * 0.2 * seats_seen(in.local, in.extra.xyz, in.extra.w);
    } else if kind >= SLATS {
        let waves = wave(vec4f(in.local.y * 13.0, (in.local.z + in.local.xx * vec2f(1.0, -1.0) + in.local.y) * 9.0, 0.0));
        let pattern = select(waves.y * waves.z * 0.7, clamp(waves.x * 3.0, -1.0, 1.0), kind == SLATS);
        surface.colour *= 0.52 + 0.48 * pattern * sharpness;
    } else if in.extra.w + in.extra.y > 0.0 {
        surface = weathered(surface, in.local, openness, in.extra);
    }

    let n = surface.normal;
    let v = normalize(in.toward_eye);
    let r = reflect(-normalize(v - vec3f(0.0, EYE_DROP, 0.0)), n);
    let mirrored = surroundings(r, mix(0.6, 0.05, saturate(surface.shine))) * saturate(openness * 1.6 - 0.35);
    let lit = mix(diffuse_light(n, openness), mirrored * 0.8 + 0.22 * openness, metal * 0.85);
    let coat = surface.shine * (0.065 + 0.4 * f_schlick(0.0, saturate(dot(n, v))));
    let is_lamp = f32(kind == LAMP);
    var light = surface.colour * mix(lit, vec3f(1.5), is_lamp) + mirrored * coat + 0.012;

    light = mix(light, in.tint.rgb * (0.25 + dot(light, LUMA)), in.tint.a);
    light = mix(light, vec3f(2.2), square(in.shine_metal_flash.z));
    return vec4f(pbr_neutral(light), max(bloom_energy(light) * 0.5, is_lamp * 0.5));
}
