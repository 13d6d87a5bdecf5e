// What large and small cars share: how a painted mesh is posed, lit and weathered.

@group(2) @binding(0) var weathering: texture_2d<f32>;
@group(2) @binding(1) var weathering_sampler: sampler;

const BODYWORK = 0u;
const LAMP = 5u;
const GLASS = 6u;
const SLATS = 7u;
const CARBON = 8u;
const POLISHED = 9u;
const PEARL = 10u;
const FLAME = 11u;
// The shine and the metal of each surface in `paints.rs`.
const SURFACES = array(
    vec2f(0.0, 0.0), vec2f(0.14, 0.0), vec2f(0.8, 0.0), vec2f(0.5, 0.35), vec2f(1.0, 0.7),
    vec2f(0.22, 0.0), vec2f(1.15, 0.0), vec2f(0.2, 0.1), vec2f(0.6, 0.1), vec2f(1.0, 1.0),
    vec2f(1.0, 0.2), vec2f(0.8, 0.0),
);
const UNSPRUNG = 255u;
// The body pitches and rolls about this point.
const PIVOT_METRES = vec3f(0.0, 0.5, 0.0);
// Reflections are worked out for an eye this near, so that they sweep across flat panels, and this
// high, so that they are the same in every bay and in a close-up.
const EYE_METRES = vec3f(0.0, 3.4, 6.1);
// A mirror shows the sweep best, so its eye is nearer still.
const POLISHED_EYE_SHARE = 0.6;
const DARK_GLASS = vec3f(0.012, 0.03, 0.055);
const CLEAR_COAT = vec3f(0.9, 1.0, 1.15);
const NEW_RUST = vec3f(0.44, 0.15, 0.04);
const OLD_RUST = vec3f(0.13, 0.045, 0.022);
const RUST_STAIN = vec3f(0.92, 0.66, 0.4);
const MUD = vec3f(0.2, 0.14, 0.08);

struct Car {
    // Pitch, roll, sag in metres, and flash.
    @location(6) suspension: vec4f,
    @location(7) tint: vec4f,
    // Rust, fade, dents and mud.
    @location(8) wear: vec4f,
    @location(9) shine_metal_silhouette: vec4f,
    // As in `Interior`.
    @location(10) head_rest: vec4f,
    @location(11) tub: vec4f,
}

struct Surface {
    colour: vec3f,
    normal: vec3f,
    toward_eye: vec3f,
    shine: f32,
    metal: f32,
    openness: f32,
    kind: u32,
}

struct Posed {
    world: vec3f,
    surface: Surface,
}

// Pitches and rolls a vector, with the small-angle approximation.
fn rocked(v: vec3f, pitch: f32, roll: f32) -> vec3f {
    let yz = turned(v.yz, vec2f(1.0 - 0.5 * pitch * pitch, pitch));
    return vec3f(turned(vec2f(v.x, yz.x), vec2f(1.0 - 0.5 * roll * roll, roll)), yz.y);
}

fn posed(mesh: Vertex, placed: Placed, car: Car) -> Posed {
    let paint = unpack_paint(mesh.detail);
    let spring = car.suspension.xyz * f32(paint.tag != UNSPRUNG);
    let local = rocked(mesh.position - PIVOT_METRES, spring.x, spring.y) + PIVOT_METRES - vec3f(0.0, spring.z, 0.0);
    let world = placed_point(placed, local);
    let normal = placed_normal(placed, rocked(mesh.normal, spring.x, spring.y));
    let eye = EYE_METRES * select(1.0, POLISHED_EYE_SHARE, paint.surface == POLISHED);
    let toward_eye = normalize(eye + PIVOT_METRES - (world - placed_origin(placed)) / length(placed.y.xyz));
    var surfaces = SURFACES;
    let finish = select(surfaces[paint.surface], car.shine_metal_silhouette.xy, paint.surface == BODYWORK);
    return Posed(world, Surface(paint.colour, normal, toward_eye, finish.x, finish.y, paint.openness, paint.surface));
}

fn blur_of(shine: f32) -> f32 {
    return mix(0.5, 0.035, saturate(shine));
}

// The light from a surface that mirrors `seen`.
fn lit(surface: Surface, seen: vec3f) -> vec3f {
    let mirrored = seen * saturate(surface.openness * 1.6 - 0.35);
    let metallic = mirrored * vec3f(1.2, 1.05, 0.95) + 0.11 * surface.openness;
    let facing = saturate(dot(surface.normal, surface.toward_eye));
    // Polished paint deepens as it turns away, which is what makes it look thick.
    let depth = mix(1.0, 0.4 + 1.05 * facing * facing, 0.62 * surface.shine);
    let under_coat = mix(diffuse_light(surface.normal, surface.openness) * depth, metallic, surface.metal * 0.9);
    let coat = surface.shine * (0.08 + 0.32 * f_schlick(0.0, facing));
    let body = surface.colour * select(under_coat, vec3f(1.5), surface.kind == LAMP);
    return body + mirrored * CLEAR_COAT * coat * (1.0 - 0.5 * surface.metal) + 0.014;
}

// Polished metal has no colour of its own to light, and only tints what it mirrors. Its darks have bounced
// several times, so they are far deeper in hue than its highlights.
const METAL_DARK = 0.1;
const METAL_HOT = vec3f(0.7, 0.75, 0.65);

fn polished(colour: vec3f, r: vec3f, blur: f32, openness: f32) -> vec3f {
    let seen = strip_lights_seen(normalize(r), blur) * saturate(openness * 1.4 - 0.1) + METAL_DARK;
    let hue = mix(colour * colour * mix(colour, vec3f(1.0), 0.55), colour, ramp(0.0, 1.1, seen));
    return hue * seen + METAL_HOT * max(seen - 1.0, 0.0);
}

// Pearl is a thin film, whose hue turns with the angle that it is seen from.
const PEARL_TURNS = 1.15;
const PEARL_DEPTH = vec3f(0.27, 0.23, 0.13);
// Flames cool from the nose to the tail, between these places along the car.
const FLAME_METRES = vec3f(2.3, 0.9, -0.7);
const FLAME_TIP = vec3f(0.9, 0.02, 0.004);
const FLAME_MIDDLE = vec3f(1.0, 0.26, 0.004);

// The colour of a paint that varies over the car.
fn colour_at(surface: Surface, at: vec3f) -> vec3f {
    if surface.kind == PEARL {
        let phase = PEARL_TURNS * dot(surface.normal, surface.toward_eye) + 0.25 * surface.normal.x + 0.1 * at.z;
        return surface.colour + PEARL_DEPTH * wave(phase + vec4f(0.0, 0.42, 0.68, 0.0)).xyz;
    } else if surface.kind == FLAME {
        let hot = mix(surface.colour, FLAME_MIDDLE, ramp(FLAME_METRES.x, FLAME_METRES.y - 0.4, at.z));
        return mix(hot, FLAME_TIP, ramp(FLAME_METRES.y, FLAME_METRES.z, at.z));
    }
    return surface.colour;
}

fn tinted(light: vec3f, tint: vec4f, flash: f32) -> vec3f {
    return mix(mix(light, tint.rgb * (0.2 + 0.6 * dot(light, LUMA)), tint.a), vec3f(2.2), flash * flash);
}

// Where a point lies on the weathering texture, and the height of the blotches above which it has
// rusted. One slanting projection serves every side. Rust starts low down and in corners.
fn weathering_place(at: vec3f, openness: f32, rust: f32) -> vec3f {
    let shore = mix(1.0, 0.55, sqrt(rust)) - 0.3 * saturate(0.85 - at.y) - 0.12 * (1.0 - openness);
    return vec3f(0.21 * (at.z - 0.5 * (at.x + at.y)), 0.18 * (at.y - at.x), select(2.0, shore, rust > 0.0));
}

// How much of the paint is bleached, stained, rusted through, and rusted dark.
fn decay(noise: vec4f, shore: f32) -> vec4f {
    let depth = noise.x - shore;
    let chalk = 2.3 - 3.6 * noise.x - 0.4 * noise.y;
    return saturate(vec4f(chalk, 1.0 + depth * 13.0, 0.5 + depth * 60.0, depth * 4.5 + noise.y * 1.1 - 0.5));
}

fn bleached(colour: vec3f, normal: vec3f, fade: f32) -> vec3f {
    return mix(colour, colour * 0.75 + 0.2, fade * saturate(0.25 + 0.65 * normal.y));
}

fn muddied(colour: vec3f, height: f32, mud: f32) -> vec3f {
    return mix(colour, MUD, 0.8 * mud * ramp(0.95, 0.45, height));
}

// From -1 in the gaps of a grille to 1 on its bars.
fn slat_wave(height: f32) -> f32 {
    return clamp(abs(fract(height * 11.0) - 0.5) * 10.0 - 2.5, -1.0, 1.0);
}
