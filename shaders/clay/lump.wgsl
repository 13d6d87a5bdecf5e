// A lump of clay with a pressed number and a mouth. Its eyes are beads of their own.

struct Lump {
    @location(6) colour_seed: vec4f,
    @location(7) ink: vec4f,
    // The way to the lump it is merging with, the distance to the middle, and how joined they are.
    @location(8) axis_reach_join: vec4f,
    @location(9) whole_wholeness: vec4f,
    // `z` runs from a small smile to a grin, and `w` is how surprised it is.
    @location(10) label_mood_surprise: vec4f,
    // How its marks are turned, and how far its face has moved to look at something.
    @location(11) turn_gaze: vec4f,
    // The directions from which two thumbs have pinched it.
    @location(12) thumbs: vec4f,
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) normal: vec3f,
    // On the lump at rest, and how far along the neck.
    @location(1) local_neck: vec4f,
    @location(2) on_marks: vec2f,
    // The shares of the key and of the sky that arrive, and the light that a neighbour bounces.
    @location(3) lit_open: vec2f,
    @location(4) bounced: vec3f,
    @location(5) @interpolate(flat) colour_seed: vec4f,
    @location(6) @interpolate(flat) ink_mood: vec4f,
    @location(7) @interpolate(flat) whole_wholeness: vec4f,
    // `zw` is half the mouth's width, and how far it is open.
    @location(8) @interpolate(flat) label_mouth: vec4f,
    @location(9) @interpolate(flat) turn_gaze: vec4f,
}

const HALF_WIDTH = 0.445;
const NECK_CENTRE = vec2f(0.0, 0.16);
// As in `lumps.rs`.
const EYE_AT = vec2f(0.165, 0.16);
const MOUTH_Y = 0.088;
const LABEL_Y = -0.172;

const THUMB_HEIGHT = 0.36;
const THUMB_RADIUS = 0.19;

fn thumb_dent(p: vec3f, way: vec2f) -> f32 {
    let away = (p - vec3f(HALF_WIDTH * way, THUMB_HEIGHT)) / THUMB_RADIUS;
    return square(saturate(1.0 - dot(away, away)));
}

// No two lumps match: the outline wanders, one side sags, and two thumbs have pinched it.
fn handmade(p: vec3f, lump: Lump) -> vec3f {
    let seed = lump.colour_seed.w;
    let rim = dot(p.xy, p.xy) / square(HALF_WIDTH);
    let ripple = sin(p.x * vec4f(5.3, -3.1, 8.7, 2.9) + p.y * vec4f(2.7, 6.1, -5.9, 9.3) + seed * vec4f(31.0, 47.0, 71.0, 113.0));
    let pinch = thumb_dent(p, lump.thumbs.xy) + thumb_dent(p, lump.thumbs.zw);
    let spread = (0.034 * (ripple.x + ripple.y) + 0.016 * (ripple.z + ripple.w)) * min(rim, 1.0) - 0.075 * pinch;
    let sag = (0.035 * (ripple.y - ripple.x) * min(rim, 1.0) - 0.11 * pinch) * p.z;
    return p + vec3f(p.xy * spread, sag) * (1.0 - lump.axis_reach_join.w);
}

@vertex
fn vertex(mesh: Vertex, placed: Placed, lump: Lump) -> Surface {
    // The mesh's pole is on +x. That half opens into a neck, and meets the other lump's half way.
    let reach = lump.axis_reach_join.z;
    let join = lump.axis_reach_join.w;
    let along = saturate(mesh.position.x / HALF_WIDTH);
    let waist = mix(1.0, 0.3, ramp(0.1, 0.72, reach));
    let t = saturate((along - 0.3) / 0.7);
    let girth = mix(1.0, waist, t * t * (3.0 - 2.0 * t));
    let narrowing = (1.0 - waist) * 6.0 * t * (1.0 - t) * 0.55 / max(reach, 0.05);
    let on_neck = vec3f(along * (reach + 0.004), NECK_CENTRE + (mesh.detail - NECK_CENTRE) * girth);
    let neck_normal = normalize(vec3f(narrowing, normalize(mesh.normal.yz + vec2f(0.0, 1e-4))));
    let opened = join * step(0.0, mesh.position.x);
    let shaped = mix(mesh.position, on_neck, opened);
    let shaped_normal = normalize(mix(mesh.normal, neck_normal, opened));

    let axis = lump.axis_reach_join.xy;
    let local = vec3f(turned(shaped.xy, axis), shaped.z);
    let n = vec3f(turned(shaped_normal.xy, axis), shaped_normal.z);
    let u = normalize(cross(n, vec3f(0.31, 0.57, 0.76)));
    let p = handmade(local, lump);
    let normal = cross(handmade(local + 0.02 * u, lump) - p, handmade(local + 0.02 * cross(n, u), lump) - p);

    // The mouth widens and then opens as the mood rises.
    let mood = lump.label_mood_surprise.z;
    let surprise = lump.label_mood_surprise.w;
    let mouth_half_width = mix(0.04, 0.105, mood) * (1.0 - 0.3 * surprise);
    let mouth_opening = 0.066 * ramp(0.42, 0.7, mood) + 0.05 * surprise;

    var out: Surface;
    let world = placed_point(placed, p);
    out.clip = to_clip(world);
    out.normal = placed_normal(placed, normal);
    out.local_neck = vec4f(local, opened * t);
    // Marks are wrapped down the sides, and turned so that each lump has its own prints.
    let wrapped = local.xy * (1.0 + 0.9 * saturate(0.42 - local.z));
    out.on_marks = turned(wrapped, lump.turn_gaze.xy) + lump.colour_seed.w * vec2f(7.3, 13.1);
    // A darker belly, and the shadow of any neighbour on the key's side.
    let low = ramp(0.4, 0.0, world.z);
    let neighbour = standing_near(world.xy + normalize(out.normal.xy + 1e-4) * 0.3);
    out.lit_open = vec2f(1.0 - low * (0.3 + 0.5 * neighbour.a), (1.0 - 0.55 * low) * (1.0 - 0.35 * neighbour.a * low));
    out.bounced = neighbour.rgb * 0.12 * low;
    out.colour_seed = lump.colour_seed;
    out.ink_mood = vec4f(lump.ink.rgb, mood);
    out.whole_wholeness = lump.whole_wholeness;
    out.label_mouth = vec4f(lump.label_mood_surprise.xy, mouth_half_width, mouth_opening);
    out.turn_gaze = lump.turn_gaze;
    return out;
}

// Six coils of clay, rolled together and twisted.
fn swirl(p: vec3f, seed: f32, pixel: f32) -> vec3f {
    var coils = array(
        vec3f(0.855, 0.195, 0.147), vec3f(0.947, 0.694, 0.181), vec3f(0.122, 0.651, 0.371),
        vec3f(0.1, 0.474, 0.807), vec3f(0.333, 0.231, 0.672), vec3f(0.753, 0.13, 0.275),
    );
    let at = p.xy - vec2f(0.0, LABEL_Y);
    let wander = 0.02 * sin(p.x * 13.0 + seed * 9.0) * sin(p.y * 11.0);
    let turn = 6.0 * fract(atan2(at.y, at.x) / 6.283185 + 1.35 * sqrt(length(at)) - 0.5 * p.z + wander + seed);
    let coil = u32(turn) % 6u;
    let smear = min(0.12 + 2.0 * pixel / max(length(at), 0.02), 1.0);
    return mix(coils[(coil + 5u) % 6u], coils[coil], ramp(0.0, smear, fract(turn)));
}

// The distance to the mouth's edge.
fn mouth(at: vec2f, half_width: f32, opening: f32) -> f32 {
    let x = min(abs(at.x) / half_width, 1.0);
    let upper = (0.024 - 0.2 * opening) * (x * x - 0.6) + 0.25 * opening;
    let lower = upper - opening * sqrt(1.0 - x * x * 0.98);
    return length(vec2f(max(abs(at.x) - half_width, 0.0), at.y - clamp(at.y, lower, upper))) - 0.0125;
}

fn pixel_size(in: Surface) -> f32 {
    return length(fwidth(in.local_neck.xy)) * 0.6;
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    return lump_colour(in, in.colour_seed.rgb);
}

@fragment
fn wild_fragment(in: Surface) -> @location(0) vec4f {
    return lump_colour(in, swirl(in.local_neck.xyz, in.colour_seed.w, pixel_size(in)));
}

fn lump_colour(in: Surface, own_albedo: vec3f) -> vec4f {
    let local = in.local_neck.xyz;
    let label = in.label_mouth.xy;
    let mood = in.ink_mood.w;
    let wholeness = in.whole_wholeness.w;
    let pixel = pixel_size(in);
    let on_top = ramp(0.2, 0.26, local.z) * ramp(0.75, 0.25, in.local_neck.w);

    var slope = turned(handled(in.on_marks), in.turn_gaze.xy * vec2f(1.0, -1.0)) * 0.85;
    var albedo = mix(own_albedo, in.whole_wholeness.rgb, max(wholeness, ramp(0.3, 1.0, in.local_neck.w) * 0.9 + 0.1 * step(0.97, in.local_neck.w)));

    // The number is a groove. Its near wall shades it, its far wall catches the key, and the clay
    // that it pushed aside stands in a soft lip.
    let height = letter_height(label, 0.265, 0.55 + 0.028 * label.y);
    let glyph = glyph_at((local.xy - vec2f(0.0, LABEL_Y)) / height, label);
    let edge = pixel / height;
    let groove = ramp(0.135 + edge, 0.125 - edge, glyph.z) * on_top;
    slope += glyph.xy * on_top * (1.2 * hump(0.135, 0.09 + edge, glyph.z) - 0.16 * hump(0.25, 0.12, glyph.z));
    albedo = mix(albedo, in.ink_mood.rgb, groove);
    var lit = 1.0 - 0.75 * groove * ramp(-0.03, 0.07, dot(glyph.xy, -SHADOW_WAY) * glyph.z);

    let face = local.xy - in.turn_gaze.zw * 0.6;
    let lips_at = face - vec2f(0.0, MOUTH_Y);
    let lips = mouth(lips_at, in.label_mouth.z, in.label_mouth.w);
    let inside = ramp(pixel, -pixel, lips) * on_top;
    let tongue = ramp(0.042 + pixel, 0.042 - pixel, length((lips_at - vec2f(0.008, -0.072)) * vec2f(0.8, 1.0)));
    let teeth = step(0.95, mood) * ramp(-0.012 - pixel, -0.012 + pixel, lips_at.y) * ramp(-0.006 + pixel, -0.006 - pixel, lips);
    albedo = mix(albedo, mix(mix(vec3f(0.075, 0.014, 0.016), vec3f(0.8, 0.17, 0.2), tongue), vec3f(0.9, 0.86, 0.76), teeth), inside);
    slope += normalize(lips_at - vec2f(0.0, 0.012)) * 0.45 * hump(0.0, 0.025, lips) * on_top;

    // The beads sit in dimples and cast small shadows. Cheeks warm with the mood.
    let from_eye = vec2f(abs(face.x), face.y) - EYE_AT;
    let from_bead = vec2f(from_eye.x * sign(face.x), from_eye.y);
    slope += from_bead * 4.5 * hump(0.065, 0.05, length(from_bead)) * on_top;
    lit *= 1.0 - 0.6 * ramp(0.085, 0.04, length(from_bead - SHADOW_WAY * 0.025)) * on_top;
    let cheek = hump(0.0, 0.085, length((from_eye - vec2f(0.085, -0.095)) * vec2f(1.0, 1.35))) * on_top;
    albedo = mix(albedo, albedo * vec3f(1.08, 0.55, 0.55) + vec3f(0.07, 0.0, 0.01), cheek * (0.4 + 0.4 * mood));

    let open = in.lit_open.y * (1.0 - 0.25 * groove);
    return display(clay(albedo, bumped(in.normal, slope), lit * in.lit_open.x, open) + albedo * in.bounced);
}
