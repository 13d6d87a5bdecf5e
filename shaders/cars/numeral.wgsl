// A level's badge, or one outlined figure of a gain, from a strip of distance fields.

@group(2) @binding(2) var numerals: texture_2d<f32>;
@group(2) @binding(3) var numerals_sampler: sampler;

// As in `numerals.rs`. Lengths are in half widths of the quad.
const SLOTS = 17.0;
const FIELD_REACH = 0.5;
const STROKE = 0.115;
const OUTLINE = 0.27;
const BADGE_RIM = vec2f(0.8, 0.96);
const INK = vec3f(0.05, 0.06, 0.1);

struct Numeral {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
    @location(1) @interpolate(flat) colour_opacity: vec4f,
    @location(2) @interpolate(flat) slot_is_badge: vec2f,
}

@vertex
fn vertex(
    mesh: Vertex,
    placed: Placed,
    @location(6) colour_opacity: vec4f,
    @location(7) slot_is_badge_pull: vec4f,
) -> Numeral {
    let clip = pulled_to_clip(placed_point(placed, mesh.position), slot_is_badge_pull.z);
    return Numeral(clip, mesh.position.xy, colour_opacity, slot_is_badge_pull.xy);
}

@fragment
fn fragment(in: Numeral) -> @location(0) vec4f {
    let pixel = abs(dpdx(in.at.x));
    let uv = vec2f((in.slot_is_badge.x + 0.5 + 0.5 * in.at.x) / SLOTS, 0.5 - 0.5 * in.at.y);
    let from_spine = textureSampleLevel(numerals, numerals_sampler, uv, 0.0).x * FIELD_REACH;
    let from_centre = length(in.at);
    let edges = vec4f(STROKE, OUTLINE, BADGE_RIM);
    let inside = saturate((edges - vec4f(vec2f(from_spine), vec2f(from_centre))) / pixel + 0.5);
    let sheen = mix(in.colour_opacity.rgb * 0.9, vec3f(1.0), 0.6 * saturate(in.at.y + 0.15));

    let plate = mix(sheen, INK + in.colour_opacity.rgb * 0.1, inside.z);
    let badge = vec4f(mix(plate, vec3f(1.0), inside.x), 1.0) * inside.w;
    let bold = saturate((STROKE * 1.25 - from_spine) / pixel + 0.5);
    let figure = vec4f(mix(in.colour_opacity.rgb * vec3f(0.26, 0.14, 0.1), sheen, bold), 1.0) * inside.y;
    return mix(figure, badge, in.slot_is_badge.y) * in.colour_opacity.a;
}
