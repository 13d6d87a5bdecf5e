// The studio that every Jelly material is lit by. Units are cells, from the board's bottom left.

// The way the key light travels across the board.
const KEY_TRAVEL = vec2f(0.588, -0.809);
const BOARD = vec2f(10.0, 20.0);
const PANEL_Z = -0.8;

// How bright each lamp is in a mirror.
const KEY_RADIANCE = 420.0;
const KEY_DIMMEST = 0.002;
const FILL_RADIANCE = 9.0;
const RIM_RADIANCE = 5.0;
const LAMP_CORNER = 0.09;
const ROOM_LOW = vec3f(0.02, 0.026, 0.045);
const ROOM_HIGH = vec3f(0.16, 0.2, 0.29);

// Where a direction meets a lamp's plane, from the lamp's middle. Directions that miss it land far away.
fn on_lamp(lamp: Light, r: vec3f) -> vec2f {
    return vec2f(dot(r, lamp.across), dot(r, lamp.up)) / max(dot(r, lamp.direction), 1e-3);
}

// How much of a lamp is seen at a point of its plane, with its edge spread over `blur`.
fn softbox(lamp: Light, at: vec2f, blur: f32) -> f32 {
    return ramp(blur, -blur, rounded_rectangle(at, lamp.half_size, LAMP_CORNER));
}

// What a mirror shows along `r`. `blur` is about how far `r` turns within a pixel, which keeps glints smooth.
fn surroundings(r: vec3f, blur: f32) -> vec3f {
    let on_key = on_lamp(frame.key, r);
    // The bulb is at the box's upper left, so a highlight has one bright edge and fades away from it.
    let bulb = saturate(0.5 + dot(on_key / frame.key.half_size, vec2f(-0.16, 0.37)));
    let key = softbox(frame.key, on_key, blur) * (KEY_DIMMEST + square(square(square(bulb))));
    let fill = softbox(frame.fill, on_lamp(frame.fill, r), blur + 0.07);
    let rim = ramp(0.93, 0.985, dot(r, frame.rim.direction));
    return mix(ROOM_LOW, ROOM_HIGH, ramp(-0.2, 1.0, r.y))
        + frame.key.colour * (KEY_RADIANCE * key)
        + frame.fill.colour * (FILL_RADIANCE * fill)
        + frame.rim.colour * (RIM_RADIANCE * rim);
}

// 1 on the lines between cells, which are `width` wide.
fn grid_lines(at: vec2f, width: f32) -> f32 {
    let from_line = abs(fract(at + 0.5) - 0.5);
    return ramp(width, 0.0, min(from_line.x, from_line.y));
}

fn display(light: vec3f) -> vec4f {
    return vec4f(agx_graded(light), bloom_energy(light));
}

// The part of the board's plane that the stack's map and the caustics' map cover.
const MAP_LOW = vec2f(-7.0, -2.0);
const MAP_SIZE = vec2f(24.0, 26.0);
// The stack's depth runs from this far in front of the board's plane to as far behind.
const MAP_REACH_Z = 4.0;

fn map_uv(at: vec2f) -> vec2f {
    return vec2f(0.0, 1.0) + (at - MAP_LOW) / MAP_SIZE * vec2f(1.0, -1.0);
}

fn map_depth(z: f32) -> f32 {
    return 0.5 - 0.5 * z / MAP_REACH_Z;
}

fn to_map_clip(world: vec3f) -> vec4f {
    return vec4f((world.xy - MAP_LOW) / MAP_SIZE * 2.0 - 1.0, map_depth(world.z), 1.0);
}

// The jelly as seen from straight ahead: its light times its cover, and its cover. Levels 0 to 3 blur it by
// about 0.1, 0.25, 0.5 and 1 cell.
fn stack_at(at: vec2f, level: f32) -> vec4f {
    return textureSampleLevel(stack_map, bilinear, map_uv(at), level);
}

// The light that the jelly at a point focuses behind it.
fn caustic_of(at: vec2f) -> vec3f {
    return textureSampleLevel(caustics_map, bilinear, map_uv(at), 0.0).rgb;
}

// How far from a piece its shadow and its caustic fall on the panel.
const SHADOW_CELLS = 0.8;

