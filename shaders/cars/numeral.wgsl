// A level's badge, or one outlined figure of a gain, from a strip of distance fields.

@group(2) @binding(2) var numerals: texture_2d<f32>;
@group(2) @binding(3) var numerals_sampler: sampler;

// As in `numerals.rs`. Lengths are in half widths of the quad.
const SLOTS = 17.0;
const FIELD_REACH = 0.5;
const STROKE = 0.115;
const OUTLINE = 0.27;
const BADGE_RIM = vec2f(0.8, 0.96);
// A limited edition's badge is a star that reaches beyond the round one, with a dark outline.
const STAR_RADII = vec2f(0.84, 1.42);
const STAR_OUTLINE = 0.15;
const STAR_QUAD = 1.65;
const INK = vec3f(0.05, 0.06, 0.1);

struct Numeral {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
    @location(1) @interpolate(flat) colour_opacity: vec4f,
    @location(2) @interpolate(flat) slot_is_badge_is_star: vec3f,
}

@vertex
fn vertex(
    mesh: Vertex,
    placed: Placed,
    @location(6) colour_opacity: vec4f,
    @location(7) slot_is_badge_pull_is_star: vec4f,
) -> Numeral {
    let at = mesh.position * mix(1.0, STAR_QUAD, slot_is_badge_pull_is_star.w);
    let clip = pulled_to_clip(placed_point(placed, at), slot_is_badge_pull_is_star.z);
    return Numeral(clip, at.xy, colour_opacity, slot_is_badge_pull_is_star.xyw);
}

// The distance to a star with five points, one of them up. Negative inside.
fn star(at: vec2f) -> f32 {
    let valley = vec2f(0.809017, -0.587785);
    var p = vec2f(abs(at.x), at.y);
    p -= 2.0 * max(dot(valley, p), 0.0) * valley;
    p -= 2.0 * max(dot(valley * vec2f(-1.0, 1.0), p), 0.0) * valley * vec2f(-1.0, 1.0);
    p = vec2f(abs(p.x), p.y - STAR_RADII.y);
    let edge = STAR_RADII.x * vec2f(-valley.y, valley.x) - vec2f(0.0, STAR_RADII.y);
    return length(p - edge * saturate(dot(p, edge) / dot(edge, edge))) * sign(p.y * edge.x - p.x * edge.y);
}

@fragment
fn fragment(in: Numeral) -> @location(0) vec4f {
    let pixel = abs(dpdx(in.at.x));
    let uv = vec2f((in.slot_is_badge_is_star.x + 0.5 + 0.5 * clamp(in.at.x, -0.96, 0.96)) / SLOTS, 0.5 - 0.5 * clamp(in.at.y, -0.96, 0.96));
    let from_spine = textureSampleLevel(numerals, numerals_sampler, uv, 0.0).x * FIELD_REACH;
    let from_centre = length(in.at);
    let edges = vec4f(STROKE, OUTLINE, BADGE_RIM);
    let inside = saturate((edges - vec4f(vec2f(from_spine), vec2f(from_centre))) / pixel + 0.5);
    let sheen = mix(in.colour_opacity.rgb * 0.9, vec3f(1.0), 0.6 * saturate(in.at.y + 0.15));

    let plate = mix(sheen, INK + in.colour_opacity.rgb * 0.1, inside.z);
    let badge = vec4f(mix(plate, vec3f(1.0), inside.x), 1.0) * inside.w;
    let bold = saturate((STROKE * 1.25 - from_spine) / pixel + 0.5);
    if in.slot_is_badge_is_star.z > 0.0 {
        let within = saturate((vec2f(0.0, STAR_OUTLINE) - star(in.at)) / pixel + 0.5);
        let gold = in.colour_opacity.rgb * (vec3f(1.0, 0.95, 1.0) + vec3f(0.0, 0.17, 1.0) * in.at.y);
        return vec4f(mix(INK, gold, within.x * (1.0 - bold)), 1.0) * within.y * in.colour_opacity.a;
    }
    let figure = vec4f(mix(in.colour_opacity.rgb * vec3f(0.26, 0.14, 0.1), sheen, bold), 1.0) * inside.y;
    return mix(figure, badge, in.slot_is_badge_is_star.y) * in.colour_opacity.a;
}
