// The instance of a piece of scenery.
struct Prop {
    @location(3) centre_value: vec4f,
    @location(4) scale: vec4f,
}

fn prop_point(mesh: Vertex, prop: Prop) -> vec3f {
    return prop.centre_value.xyz + mesh.position * prop.scale.xyz;
}

// The point of the stack that is mirrored at a point of the case's floor or the plinth. Taking both for one
// mirror is a fake, which keeps the reflection whole.
fn under_floor(world: vec3f) -> vec2f {
    let sight = world - frame.eye;
    let seen = world.xy + sight.xy * (-world.z / sight.z);
    return vec2f(seen.x, -seen.y);
}

