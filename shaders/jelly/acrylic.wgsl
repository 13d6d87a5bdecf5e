// Thick polished acrylic. It is seen by its edges: they mirror the lamps, and they glow with light
// that has been piped along the sheet, the jelly's included. The piping is a fake.

const EDGE_GLOW = vec3f(0.68, 0.84, 1.05);

// A strip on the left that only the upright edges catch.
fn side_lamp(r: vec3f, blur: f32) -> f32 {
    return softbox(r, vec3f(-0.8, 0.0, 0.6), vec3f(0.6, 0.0, 0.8), vec2f(0.15, 0.3), 0.4, blur);
}

// The mesh's detail runs from -1 to 1 across the wall and through its depth.
@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let n = normalize(in.normal);
    let v = normalize(frame.eye - in.world);
    let r = reflect(-v, n);
    let blur = length(fwidth(r));
    let mirrored = clamped(5.0 * key_lamp(r, blur) + 0.9 * fill_lamp(r, blur) + 0.75 * side_lamp(r, blur));

    let cut_edge = ease(0.8, 0.95, in.detail.y);
    let bevel = 4.0 * square(n.z) * (1.0 - square(n.z));
    // The far edges, seen through the wall, as thin lines.
    let echo = hump(-0.85, 0.2, in.detail.y) + 0.8 * cut_edge * hump(0.1, 0.4, in.detail.x + 1.5 * v.x);
    let shimmer = 0.8 + 0.25 * wave(vec4f(0.06 * in.world.y + 0.05 * in.world.x + v.x)).x;
    let toward_board = vec2f(clamp(5.0 - in.world.x, -0.6, 0.6), max(0.4 - in.world.y, 0.0));
    let jelly = jelly_near(in.world.xy + toward_board * step(abs(in.world.x - 5.0), 5.6));
    let piped = mix(EDGE_GLOW, sqrt(jelly.rgb) * 1.1, 0.8 * jelly.a) * shimmer;

    let glow = 0.13 + 0.2 * cut_edge + 0.3 * bevel + 0.2 * echo + 0.2 * jelly.a;
    let shine = mirrored * shimmer;
    // Between its bright lines an edge looks deep, which is what makes it read as thick.
    let deep = 0.24 * cut_edge * (1.0 - bevel) * (1.0 - clamped(echo));
    return mix(vec4f(piped * (glow - 0.45 * deep), glow + 0.04 + 0.3 * deep), vec4f(1.0, 0.99, 0.96, 1.0), clamped(shine));
}
