// Unpacks the paint of a `Toy`. Do it in the vertex stage: packed numbers cannot be interpolated.

struct ToyPaint {
    // Linear light.
    colour: vec3f,
    surface: u32,
    // How much of the sky the vertex sees, from 0 to 1.
    openness: f32,
    tag: u32,
}

fn toy_bytes(number: f32) -> vec3u {
    return (vec3u(u32(number)) >> vec3u(0u, 8u, 16u)) & vec3u(255u);
}

fn toy_paint(detail: vec2f) -> ToyPaint {
    let srgb = vec3f(toy_bytes(detail.x).zyx) / 255.0;
    // A cubic fit to the sRGB curve.
    let colour = srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
    let rest = toy_bytes(detail.y);
    return ToyPaint(colour, rest.x, f32(rest.y) / 255.0, rest.z);
}
