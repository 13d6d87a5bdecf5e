// The instance of a piece of scenery.
struct Prop {
    @location(3) centre_value: vec4f,
    @location(4) scale: vec4f,
}

fn prop_point(mesh: Vertex, prop: Prop) -> vec3f {
    return prop.centre_value.xyz + mesh.position * prop.scale.xyz;
}

// The plane that reflections take the stack to stand in. It is near the front of the jelly.
const STACK_FACE_Z = 0.1;
// Levels of blur for each row of height in a reflection.
const REFLECTION_BLUR = 0.6;

// The point of the stack that is mirrored at a point of the case's floor or the plinth, and its blur. Taking both
// for one mirror is a fake, which keeps the reflection whole.
fn under_floor(world: vec3f) -> vec3f {
    let sight = world - frame.eye;
    let seen = world.xy + sight.xy * ((STACK_FACE_Z - world.z) / sight.z);
    return vec3f(seen.x, 0.04 - seen.y, -REFLECTION_BLUR * seen.y);
}

