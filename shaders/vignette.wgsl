// The darkening of the picture's corners, which anything in the overlay must apply for itself.

const VIGNETTE = 0.15;

fn vignette(uv: vec2f) -> f32 {
    let from_centre = 2.0 * dot(uv - 0.5, uv - 0.5);
    return 1.0 - VIGNETTE * from_centre * from_centre;
}

