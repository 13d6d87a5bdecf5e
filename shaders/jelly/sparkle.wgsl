// A four-pointed star, which golden jelly pops into.

const GOLD = vec3f(1.0, 0.72, 0.22);
// Added at the middle, where the star is white hot.
const HEAT = vec3f(0.0, 0.25, 0.6);
const HALO = 0.4;

struct Star {
    @builtin(position) clip: vec4f,
    @location(0) at_opacity: vec3f,
}

// The prop's value is the opacity.
@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Star {
    return Star(to_clip(prop_point(mesh, prop)), vec3f(mesh.position.xy, prop.centre_value.w));
}

@fragment
fn fragment(in: Star) -> @location(0) vec4f {
    let at = in.at_opacity.xy;
    let arms = sqrt(abs(at));
    let star = ramp(1.0, 0.55, arms.x + arms.y);
    let halo = HALO * square(saturate(1.0 - dot(at, at)));
    return vec4f(GOLD * (star + halo) + HEAT * star * star, star * 0.8) * in.at_opacity.z;
}
