// The shadow of the plinth on the studio floor: tight underneath, and soft away from the key.

const REACH_CELLS = 3.0;
const INK = vec3f(0.07, 0.09, 0.15);

struct Ground {
    @builtin(position) clip: vec4f,
    @location(0) offset: vec2f,
    @location(1) @interpolate(flat) half_size: vec2f,
}

@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Ground {
    let offset = mesh.position.xy * vec2f(1.0, -1.0) * (prop.scale.xz + REACH_CELLS);
    return Ground(to_clip(prop.centre_value.xyz + vec3f(offset.x, 0.0, offset.y)), offset, prop.scale.xz);
}

@fragment
fn fragment(in: Ground) -> @location(0) vec4f {
    let tight = ramp(0.45, -0.2, rounded_rectangle(in.offset, in.half_size, 0.4));
    let soft = square(ramp(2.3, -1.2, rounded_rectangle(in.offset - vec2f(0.7, 0.1), in.half_size, 1.2)));
    return vec4f(INK, 1.0) * (0.5 * tight + 0.45 * soft);
}
