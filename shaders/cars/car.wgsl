// A car that is large on screen, lit at every pixel: from rust to clear coat and chrome.

const GLINT = vec3f(0.03, 0.045, 0.065);
const LENS_RIBS_PER_METRE = 18.0;
const GLASS_TINT = vec3f(0.62, 0.72, 0.8);
// Glass mirrors this share of the room, which leaves the seats to be seen.
const GLASS_MIRROR = 0.6;

struct Painted {
    @builtin(position) clip: vec4f,
    @location(0) normal_openness: vec4f,
    @location(1) local: vec3f,
    @location(2) toward_eye: vec3f,
    @location(3) @interpolate(flat) colour_kind: vec4f,
    @location(4) @interpolate(flat) shine_metal_flash_silhouette: vec4f,
    // Wear for bodywork. For glass, the eye. There, it and `local` are measured from the head rests.
    @location(5) @interpolate(flat) extra: vec4f,
    @location(6) @interpolate(flat) tint: vec4f,
    @location(7) @interpolate(flat) tub: vec4f,
}

@vertex
fn vertex(mesh: Vertex, placed: Placed, car: Car) -> Painted {
    let point = posed(mesh, placed, car);
    let surface = point.surface;
    var local = mesh.position;
    var extra = car.wear * f32(surface.kind == BODYWORK);
    if surface.kind == GLASS {
        let to_eye = mat3x3f(placed.x.xyz, placed.y.xyz, placed.z.xyz) * (frame.eye - placed_origin(placed));
        local -= car.head_rest.xyz;
        extra = vec4f(to_eye / dot(placed.y.xyz, placed.y.xyz) - car.head_rest.xyz, 0.0);
    }
    // A silhouette's wheels catch no light, or their spokes would show.
    let is_silhouette = car.shine_metal_silhouette.z;
    let openness = surface.openness * (1.0 - is_silhouette * f32(unpack_paint(mesh.detail).tag == UNSPRUNG));
    return Painted(
        to_clip(point.world),
        vec4f(surface.normal, openness),
        local,
        surface.toward_eye,
        vec4f(surface.colour, f32(surface.kind)),
        vec4f(surface.shine, surface.metal, car.suspension.w, is_silhouette),
        extra,
        car.tint,
        car.tub,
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

// A car that has not been found: no paint, and only the light that grazes it from behind and above.
const SILHOUETTE = vec3f(0.004, 0.006, 0.014);
const SILHOUETTE_RIM = vec3f(0.16, 0.36, 0.8);
const SILHOUETTE_SKY = 0.016;

fn silhouette(surface: Surface) -> vec3f {
    let grazing = 1.0 - saturate(dot(surface.normal, surface.toward_eye));
    let rim = square(grazing) * grazing * ramp(-0.1, 0.7, surface.normal.y) * ramp(0.6, 0.95, surface.openness);
    return to_srgb(SILHOUETTE + SILHOUETTE_RIM * (rim + SILHOUETTE_SKY * ramp(0.4, 1.0, surface.normal.y)));
}

// Two slanting streaks, as an illustrator would put on a flat pane.
fn glints(at: vec3f) -> f32 {
    let across = fract((at.z + at.x * 0.9 - at.y * 0.9) * 0.8) - vec2f(0.3, 0.47);
    return dot(saturate((vec2f(0.09, 0.025) - abs(across)) * 40.0), vec2f(1.0)) * saturate(0.8 + 1.6 * at.y);
}

@fragment
fn fragment(in: Painted) -> @location(0) vec4f {
    // Fine patterns fade out before they can shimmer.
    let pixel_metres = abs(dpdx(in.local.z)) + abs(dpdx(in.local.x));
    let sharpness = saturate(1.6 - 40.0 * pixel_metres);
    // A mirrored ray turns twice as fast as the normal.
    let ray_blur = 2.0 * length(fwidth(in.normal_openness.xyz));
    var surface = Surface(
        in.colour_kind.rgb,
        normalize(in.normal_openness.xyz),
        normalize(in.toward_eye),
        in.shine_metal_flash_silhouette.x,
        in.shine_metal_flash_silhouette.y,
        saturate(in.normal_openness.w),
        u32(in.colour_kind.w),
    );
    if in.shine_metal_flash_silhouette.w > 0.0 {
        return vec4f(silhouette(surface), 0.0);
    }
    surface.colour = colour_at(surface, in.local);
    var inside = vec3f(0.0);
    if surface.kind == GLASS {
        let way = normalize(in.local - in.extra.xyz);
        inside = GLASS_TINT * interior_seen(in.local, way, in.tub, surface.colour, pixel_metres);
        surface.colour = 0.4 * DARK_GLASS + GLINT * glints(in.local);
    } else if surface.kind == SLATS || surface.kind == CARBON {
        let weave = wave(vec4f((in.local.z + in.local.xx * vec2f(1.0, -1.0) + in.local.y) * 8.0, 0.0, 0.0));
        let pattern = select(weave.x * weave.y * sharpness, slat_wave(in.local.y), surface.kind == SLATS);
        surface.colour *= 0.52 + 0.48 * pattern;
    } else if surface.kind == LAMP {
        // The ribs of a lens.
        surface.colour *= 0.9 + 0.2 * sharpness * wave(vec4f(in.local.x * LENS_RIBS_PER_METRE)).x;
    } else if in.extra.w + in.extra.y > 0.0 {
        surface = weathered(surface, in.local, in.extra);
    }
    let r = mirror_ray(surface.normal, surface.toward_eye);
    let blur = max(blur_of(surface.shine), 0.7 * ray_blur);
    let seen = room_seen(r, blur) + SOFTBOX_LIGHT * softbox_seen(r, blur);
    var light = lit(surface, seen * select(1.0, GLASS_MIRROR, surface.kind == GLASS)) + inside;
    if surface.kind == POLISHED {
        light = polished(surface.colour, r, ray_blur, surface.openness);
    }
    light = tinted(light, in.tint, in.shine_metal_flash_silhouette.z);
    return vec4f(pbr_neutral(light), max(bloom_energy(light) * 0.4, f32(surface.kind == LAMP) * 0.5));
}
