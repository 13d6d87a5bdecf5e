// A letter, tag, padlock or spark: one cell of a strip of distance fields, with a line of ink round it.

@group(2) @binding(4) var strip: texture_2d<f32>;
@group(2) @binding(5) var strip_sampler: sampler;

// The distances that a texel can hold, in a cell that runs from -1 to 1.
const DISTANCE_RANGE = 0.8;
const INK = vec3f(0.3, 0.19, 0.11);
// The depth of the back layer: in front of everything on the site, and behind what is carried.
const UNDER_CARRIED_DEPTH = 0.2;

struct Billboard {
    @builtin(position) clip: vec4f,
    // `xy` is the place in the glyph strip, and `z` the place across the cell.
    @location(0) places: vec3f,
    @location(1) @interpolate(flat) colour: vec4f,
    @location(2) @interpolate(flat) line: f32,
}

@vertex
fn vertex(mesh: Vertex, @location(3) middle_half: vec4f, @location(4) colour: vec4f, @location(5) cell_line_over: vec4f) -> Billboard {
    let at = mesh.detail;
    let size = vec2f(textureDimensions(strip));
    let uv = (at * 0.5 + 0.5 + vec2f(cell_line_over.x, 0.0)) * size.y / size;
    let clip = vec4f(middle_half.xy + middle_half.zw * at, UNDER_CARRIED_DEPTH * (1.0 - cell_line_over.z), 1.0);
    return Billboard(clip, vec3f(uv, at.x), colour, cell_line_over.y);
}

@fragment
fn fragment(in: Billboard) -> @location(0) vec4f {
    let sharpness = 0.8 / fwidth(in.places.z);
    let outside = (textureSampleLevel(strip, strip_sampler, in.places.xy, 0.0).x - 0.5) * DISTANCE_RANGE;
    let colour = mix(in.colour.rgb, INK, saturate(outside * sharpness + 0.5) * sign(in.line));
    return vec4f(colour, 1.0) * saturate((in.line - outside) * sharpness + 0.5) * in.colour.a;
}
