// What is behind a car's glass. It is not in the mesh: the line of sight is marched through a distance field.
// Places are metres from between the front head rests. `tub` is the cabin's half width, the height of its
// window ledge, and how far along the dashboard and the back wall are.

const MARCH_STEPS = 28;
// A ray has arrived when it is within a pixel, between these limits, so small cars take few steps.
const HIT_METRES = vec2f(0.004, 0.02);
const FARTHEST_METRES = 3.0;
const SEAT_ACROSS = 0.47;
const SEAT_RECLINE = 0.26;
const ROW_METRES = 0.74;
const ROW_GAP_METRES = 0.09;
const FLOOR_METRES = -0.8;
const WHEEL_RADIUS_METRES = 0.155;
const DASHBOARD = vec3f(0.05, 0.052, 0.06);
const STEERING_WHEEL = vec3f(0.2, 0.2, 0.21);
const DIAL_LIGHT = vec3f(0.25, 0.9, 1.5);
const CABIN_LIGHT = vec3f(0.35, 0.75, 0.55);
const FAR_WINDOW = vec3f(0.08, 0.11, 0.17);

fn rounded_box(p: vec3f, half_size: vec3f, radius: f32) -> f32 {
    return length(max(abs(p) - half_size + radius, vec3f(0.0))) - radius;
}

// How far a point is ahead of the leaning plane between the two rows of seats.
fn ahead_of_back_row(p: vec3f) -> f32 {
    return p.z + SEAT_RECLINE * p.y + ROW_GAP_METRES + 0.07;
}

// A point as measured from the nearest head rest.
fn from_seat(p: vec3f, tub: vec4f) -> vec3f {
    let is_in_back = tub.w < -ROW_METRES && ahead_of_back_row(p) < 0.0;
    return vec3f(abs(p.x) - SEAT_ACROSS * tub.x, p.yz + vec2f(0.06, ROW_METRES) * f32(is_in_back));
}

// The distances to the seats, the tub, and the steering wheel.
fn cabin_parts(p: vec3f, tub: vec4f) -> vec3f {
    let s = from_seat(p, tub);
    // The back leans, and its edges curl forward into bolsters.
    let upright = vec3f(s.xy, s.z + SEAT_RECLINE * s.y - 1.3 * min(s.x * s.x, 0.07));
    let head_rest = rounded_box(upright, vec3f(0.12, 0.075, 0.055), 0.05);
    let back = rounded_box(upright + vec3f(0.0, 0.39, 0.0), vec3f(0.33 * tub.x, 0.3, 0.07), 0.068);
    let cushion = rounded_box(s - vec3f(0.0, -0.66, 0.4), vec3f(0.33 * tub.x, 0.08, 0.24), 0.07);

    let opening = rounded_rectangle(p.xz - vec2f(0.0, tub.z + tub.w) / 2.0, vec2f(tub.x, (tub.z - tub.w) / 2.0), 0.1);
    let walls = length(max(vec2f(p.y - tub.y, -opening) + 0.04, vec2f(0.0))) - 0.04;
    let driver = p - vec3f(SEAT_ACROSS * tub.x, tub.y, tub.z);
    let binnacle = rounded_box(driver - vec3f(0.0, 0.0, 0.08), vec3f(0.19, 0.085, 0.11), 0.06);
    let tunnel = rounded_box(p - vec3f(0.0, FLOOR_METRES, 0.5), vec3f(0.07, 0.28, 0.6), 0.04);

    let hub = vec3f(driver.x, turned(driver.yz + vec2f(-0.02, 0.17), vec2f(0.94, -0.34)));
    let rim = length(vec2f(length(hub.xy) - WHEEL_RADIUS_METRES, hub.z)) - 0.024;
    let spokes = rounded_box(hub, vec3f(WHEEL_RADIUS_METRES, 0.05 - 0.2 * min(abs(hub.x), 0.15), 0.022), 0.02);
    let shell = min(min(walls, p.y - FLOOR_METRES), min(binnacle, tunnel));
    return vec3f(min(head_rest, min(back, cushion)), shell, min(rim, spokes));
}

fn cabin_distance(p: vec3f, tub: vec4f) -> f32 {
    let parts = cabin_parts(p, tub);
    return min(parts.x, min(parts.y, parts.z));
}

fn interior_seen(start: vec3f, way: vec3f, tub: vec4f, upholstery: vec3f, pixel_metres: f32) -> vec3f {
    let hit_metres = clamp(pixel_metres, HIT_METRES.x, HIT_METRES.y);
    var travelled = 0.0;
    for (var count = 0; count < MARCH_STEPS; count++) {
        let here = start + way * travelled;
        let distance = cabin_distance(here, tub);
        // The field knows only one row of seats at a time, so a step must not land inside the other.
        travelled += min(distance, abs(ahead_of_back_row(here)) + ROW_GAP_METRES);
        if distance < hit_metres || travelled > FARTHEST_METRES {
            break;
        }
    }
    let p = start + way * travelled;
    if abs(p.x) > tub.x + 0.12 || travelled > FARTHEST_METRES {
        return FAR_WINDOW;
    }
    let parts = cabin_parts(p, tub);
    let nearest = min(parts.x, min(parts.y, parts.z));
    // How fast the field grows toward a light is how squarely it is lit, so no normal is needed.
    let to_light = normalize(CABIN_LIGHT * vec3f(-way.x, 1.0, -way.z) - 0.3 * way);
    let facing = saturate((cabin_distance(p + to_light * 0.02, tub) - nearest) / 0.02);
    let light = (0.12 + 1.25 * facing * facing) * mix(0.12, 1.0, ramp(FLOOR_METRES, -0.1, p.y));
    if parts.x == nearest {
        let s = from_seat(p, tub);
        let panel = ramp(0.135, 0.12, abs(s.x)) * ramp(-0.15, -0.17, s.y);
        return upholstery * light * (1.0 - panel * (0.3 + 0.35 * ramp(0.6, 1.0, wave(vec4f(s.y * 12.0)).x)));
    } else if parts.z == nearest {
        return STEERING_WHEEL * light;
    }
    let dial = vec3f(abs(p.x - SEAT_ACROSS * tub.x) - 0.065, p.y - tub.y - 0.01, p.z - tub.z);
    let dials = hump(0.04, 0.016, length(dial.xy)) * f32(abs(dial.z) < 0.06);
    let door_card = ramp(-0.07, -0.09, p.y - tub.y) * ramp(tub.x - 0.06, tub.x - 0.03, abs(p.x));
    return mix(DASHBOARD, upholstery * 0.45, door_card) * light + DIAL_LIGHT * dials;
}
