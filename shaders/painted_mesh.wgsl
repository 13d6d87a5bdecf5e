// Unpacks the paint of a `PaintedMesh`. Do it in the vertex stage: packed numbers cannot be interpolated.

struct Paint {
    // Linear light.
    colour: vec3f,
    surface: u32,
    // How much of the sky the vertex sees, from 0 to 1.
    openness: f32,
    tag: u32,
}

fn unpack_bytes(number: f32) -> vec3u {
    return (vec3u(u32(number)) >> vec3u(0u, 8u, 16u)) & vec3u(255u);
}

fn unpack_paint(detail: vec2f) -> Paint {
    let srgb = vec3f(unpack_bytes(detail.x).zyx) / 255.0;
    // A cubic fit to the sRGB curve.
    let colour = srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
    let rest = unpack_bytes(detail.y);
    return Paint(colour, rest.x, f32(rest.y) / 255.0, rest.z);
}
