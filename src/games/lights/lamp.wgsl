// A soft plastic lamp that glows from within. The table under the lamps is drawn with it too.

const KEY = vec3f(-0.36, 0.48, 0.8);
const AMBIENT = 0.45;
const INNER_LIGHT = 0.5;
const SHINE = 0.25;
const SHINE_SHARPNESS = 60.0;
const BLOOM = 0.3;

struct Lamp {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    @location(2) @interpolate(flat) colour_glow: vec4f,
}

@vertex
fn vertex(mesh: Vertex, @location(3) place: vec4f, @location(4) scale: vec4f, @location(5) colour_glow: vec4f) -> Lamp {
    let world = place.xyz + mesh.position * scale.xyz;
    return Lamp(to_clip(world), world, mesh.normal / scale.xyz, colour_glow);
}

@fragment
fn fragment(in: Lamp) -> @location(0) vec4f {
    let n = normalize(in.normal);
    let v = normalize(frame.eye - in.world);
    let glow = in.colour_glow.w;
    let diffuse = mix(AMBIENT, 1.0, saturate(dot(n, KEY))) + INNER_LIGHT * glow * square(dot(n, v));
    let shine = SHINE * pow(saturate(dot(n, normalize(KEY + v))), SHINE_SHARPNESS) * (1.0 - n.z);
    // Alpha is how much the pixel blooms.
    return vec4f(pbr_neutral(in.colour_glow.rgb * diffuse + shine), BLOOM * glow);
}
