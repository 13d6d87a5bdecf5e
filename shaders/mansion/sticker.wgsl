// Letters, tags, padlocks and sparks: distance fields on a square from -1 to 1, painted in sRGB.

@group(2) @binding(4) var glyphs: texture_2d<f32>;
@group(2) @binding(5) var glyph_sampler: sampler;

const GLYPH_COUNT = 80.0;
const GLYPH_REACH = 0.5;
const STROKE = 0.125;
const INK = vec3f(0.3, 0.19, 0.11);
// In front of everything on the site, and behind what is carried.
const UNDER_CARRIED_DEPTH = 0.33;

struct Sticker {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
    @location(1) @interpolate(flat) colour: vec4f,
    @location(2) @interpolate(flat) shape_variant: vec2f,
}

@vertex
fn vertex(mesh: Vertex, @location(3) middle_half: vec4f, @location(4) colour: vec4f, @location(5) kind: vec4f) -> Sticker {
    let clip = vec4f(middle_half.xy + middle_half.zw * mesh.detail, UNDER_CARRIED_DEPTH * (1.0 - kind.z), 1.0);
    return Sticker(clip, mesh.detail, colour, kind.xy);
}

// A shape with a line of ink round it, premultiplied.
fn inked(fill: vec3f, outside: f32, line: f32, pixel: f32) -> vec4f {
    return vec4f(mix(fill, INK, saturate(outside / pixel + 0.5)), 1.0) * saturate((line - outside) / pixel + 0.5);
}

fn padlock(at: vec2f, brass: vec3f, pixel: f32) -> vec4f {
    let body = rounded_rectangle(at - vec2f(0.0, -0.3), vec2f(0.62, 0.5), 0.18);
    let shackle = abs(rounded_rectangle(at - vec2f(0.0, 0.2), vec2f(0.36, 0.55), 0.36)) - 0.09;
    let slot = rounded_rectangle(at - vec2f(0.0, -0.42), vec2f(0.06, 0.17), 0.05);
    let keyhole = min(distance(at, vec2f(0.0, -0.22)) - 0.14, slot);
    let front = inked(brass * vec3f(1.0, 1.0 + 0.22 * at.y, 1.0 + at.y), max(body, -keyhole), 0.15, pixel);
    return front + inked(vec3f(0.88, 0.9, 0.94), shackle, 0.13, pixel) * (1.0 - front.a);
}

@fragment
fn fragment(in: Sticker) -> @location(0) vec4f {
    let pixel = fwidth(in.at.x) * 1.2;
    let variant = in.shape_variant.y;
    let uv = (in.at * 0.5 + vec2f(0.5 + variant, 0.5)) / vec2f(GLYPH_COUNT, 1.0);
    let letter = textureSampleLevel(glyphs, glyph_sampler, uv, 0.0).x * GLYPH_REACH - STROKE;
    var paint: vec4f;
    // In the order of `Shape`.
    switch u32(in.shape_variant.x) {
        case 0u: { paint = vec4f(in.colour.rgb, 1.0) * saturate(0.5 - letter / pixel); }
        case 1u: { paint = inked(in.colour.rgb, letter, 0.13, pixel); }
        case 2u: { paint = inked(in.colour.rgb, rounded_rectangle(in.at, vec2f(0.34 + 0.24 * variant, 0.58), 0.56), 0.09, pixel); }
        case 3u: { paint = padlock(in.at, in.colour.rgb, pixel); }
        default: {
            let star = sqrt(abs(in.at.x) + 0.01) + sqrt(abs(in.at.y) + 0.01) - 1.08;
            paint = vec4f(mix(in.colour.rgb, vec3f(1.0), ramp(0.35, 0.0, length(in.at))), 1.0) * saturate(0.5 - star / (2.0 * pixel));
        }
    }
    return paint * in.colour.a;
}
