// A satin tile with a bevelled edge and a crisp, lightly engraved number.

struct Tile {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    @location(2) local: vec3f,
    @location(3) @interpolate(flat) colour_glow: vec4f,
    @location(4) @interpolate(flat) ink: vec3f,
    @location(5) @interpolate(flat) label: vec2f,
}

@vertex
fn vertex(mesh: Vertex, placed: Placed, @location(6) colour_glow: vec4f, @location(7) ink: vec4f, @location(8) label: vec4f) -> Tile {
    let world = placed_point(placed, mesh.position);
    return Tile(to_clip(world), world, placed_normal(placed, mesh.normal), mesh.position, colour_glow, ink.rgb, label.xy);
}

@fragment
fn fragment(in: Tile) -> @location(0) vec4f {
    let height = letter_height(in.label, 0.33, 0.74);
    let glyph = glyph_at(in.local.xy / height, in.label);
    let edge = length(fwidth(in.local.xy)) * 0.6 / height;
    let on_top = step(0.98, in.normal.z);
    let inked = ramp(0.105 + edge, 0.105 - edge, glyph.z) * on_top;
    let engraving = glyph.xy * 0.35 * hump(0.11, 0.035 + edge, glyph.z) * on_top;

    // The face is very slightly domed, so that the light falls off across it.
    let n = normalize(normalize(in.normal) + vec3f(0.22 * in.local.xy - engraving, 0.0));
    let v = normalize(frame.eye - in.world);
    let n_dot_h = saturate(dot(n, normalize(frame.key.direction + v)));
    let diffuse = (0.3 + 0.9 * saturate(dot(n, frame.key.direction))) * (0.5 + 0.5 * ramp(0.0, 0.2, in.local.z));
    let shine = 0.06 * pow(n_dot_h, 12.0);
    let light = mix(in.colour_glow.rgb, in.ink, inked) * diffuse + shine + 0.02;
    return vec4f(pbr_neutral(light), in.colour_glow.w * (1.0 - inked));
}
