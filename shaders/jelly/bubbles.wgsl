// Air in the jelly: spheres at real depths, which the bent ray passes through or beside.

// A layer has at most one bubble to each square of its grid.
struct BubbleLayer {
    squares_per_cell: f32,
    z: f32,
    // In squares.
    largest_radius: f32,
}

const NEAR_BUBBLES = BubbleLayer(1.55, 0.06, 0.19);
const DEEP_BUBBLES = BubbleLayer(3.1, -0.16, 0.17);
// Smaller ones are left out, which leaves squares empty.
const LEAST_BUBBLE_SHARE = 0.2;
const BUBBLE_Z_SPREAD = 0.16;
// Past this share of its radius squared, a bubble is a mirror, by total internal reflection.
const BUBBLE_MIRROR_FROM = 0.4;

struct Bubble {
    // What it multiplies the light from behind by.
    gain: f32,
    // The key light's glint on it, from 0 to 1.
    glint: f32,
}

// `start`, `ray` and `toward_key` are in the grain's axes. The ray is in the jelly for `length` cells.
fn bubble(layer: BubbleLayer, start: vec3f, ray: vec3f, length: f32, toward_key: vec2f, seed: f32, pixel_cells: f32) -> Bubble {
    let along = (start.z - layer.z) / max(-ray.z, 0.2);
    let square_at = floor((start.xy + ray.xy * along) * layer.squares_per_cell);
    let random = hash3(square_at, seed + layer.z);
    let size = random.z * random.z * random.z;
    let radius = layer.largest_radius * max(size, LEAST_BUBBLE_SHARE) / layer.squares_per_cell;
    let centre = vec3f((square_at + 0.25 + 0.5 * random.xy) / layer.squares_per_cell, layer.z + BUBBLE_Z_SPREAD * (random.x - random.y));

    let nearest = dot(centre - start, ray);
    let offset = (start + ray * nearest - centre) / radius;
    let r2 = dot(offset, offset);
    let blur = 0.08 + pixel_cells / radius;
    let is_in_jelly = ramp(0.14, 0.26, min(nearest, length - nearest));
    let cover = ramp(1.0 + blur, 1.0 - blur, r2) * step(0.5 * LEAST_BUBBLE_SHARE, size) * is_in_jelly / max(blur, 1.0);

    // Its rim is dark toward the key and bright opposite, the reverse of a drop's.
    let mirror = ramp(BUBBLE_MIRROR_FROM - blur, BUBBLE_MIRROR_FROM + blur, r2);
    let rim = 3.6 * saturate(-dot(offset.xy, toward_key) - 0.1) - 0.78;
    let from_glint = offset.xy - 0.45 * toward_key;
    let glint = ramp(0.1 + 0.2 * blur, 0.02, dot(from_glint, from_glint));
    return Bubble(1.0 + cover * mix(0.3, rim, mirror), cover * glint);
}

