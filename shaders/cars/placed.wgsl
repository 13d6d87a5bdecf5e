// Where an instance stands: the rows of its transform into the world.

struct Placed {
    @location(3) x: vec4f,
    @location(4) y: vec4f,
    @location(5) z: vec4f,
}

fn placed_point(placed: Placed, local: vec3f) -> vec3f {
    return vec4f(local, 1.0) * mat3x4f(placed.x, placed.y, placed.z);
}

// Transforms a normal. The transform may scale its axes differently, but must not shear.
fn placed_normal(placed: Placed, local: vec3f) -> vec3f {
    let rows = mat3x3f(placed.x.xyz, placed.y.xyz, placed.z.xyz);
    return normalize(local / (rows[0] * rows[0] + rows[1] * rows[1] + rows[2] * rows[2]) * rows);
}

fn placed_origin(placed: Placed) -> vec3f {
    return vec3f(placed.x.w, placed.y.w, placed.z.w);
}

// A point's clip position with a depth bias: it is hidden only by what is `pull` nearer to the eye.
fn pulled_to_clip(world: vec3f, pull: f32) -> vec4f {
    return to_clip(world + normalize(frame.eye - world) * pull);
}
