// Gummy jelly in one opaque pass. Transmission is faked: the refracted ray is followed through an
// idealised bar of jelly, and nothing behind it is read from the frame.

const IOR = 1.35;
const WET_F0 = 0.04;

// One layer of air bubbles, at most one to each square of `at`. Returns how much each pixel is
// dimmed or brightened, and its glint.
fn bubbles(at: vec2f, seed: f32, toward_light: vec2f) -> vec2f {
    let random = hash3(floor(at), seed);
    let radius = 0.25 * random.z * square(random.z) + 0.005;
    let d = (fract(at) - 0.27 - 0.46 * random.xy) / (0.05 + positive(radius - 0.05));
    let r2 = dot(d, d);
    let inside = ease(1.15, 0.8, r2) * step(0.035, radius);
    // A bubble is a diverging lens: a dark rim on the lit side and a bright crescent opposite.
    let lens = r2 * (0.1 - 1.1 * dot(d, toward_light)) + 0.22 * (1.0 - r2);
    let from_glint = d - 0.42 * toward_light;
    return inside * vec2f(lens, ease(0.13, 0.02, dot(from_glint, from_glint)));
}

// `glaze` is the light that comes through, before the wet coat is laid over it.
struct Gummy {
    glaze: vec3f,
    coat: vec3f,
    normal: vec3f,
    // The refracted ray, along the grain's axes.
    inward: vec2f,
}

fn gummy(in: Surface) -> Gummy {
    let outward = in.outward_grain.xy;
    let grain = in.outward_grain.zw;
    let seed = in.absorption_seed.w;
    let turn = in.turn;
    let swell = in.local_swell.z;
    let pool = in.tilt_pool_thickness.z;

    // No mould is perfect: slow ripples make highlights wander and keep any two pieces apart.
    let ripple = wave(grain.x * vec4f(0.43, -0.21, 0.13, 0.29) + grain.y * vec4f(0.24, 0.51, -0.31, 0.17) + seed * vec4f(3.0, 5.0, 7.0, 11.0));
    let unevenness = turned(ripple.xy + 0.8 * ripple.wz, vec2f(turn.x, -turn.y));
    let n = normalize(unrooted(in.rooted_normal) + vec3f(0.085 * unevenness + in.tilt_pool_thickness.xy, 0.0));
    let v = normalize(frame.eye - in.world);
    let n_dot_v = positive(dot(n, v));
    let ray = refract(-v, n, 1.0 / IOR);

    // Where the ray meets the back, measured like `outward`. Its outline shows inside the front one.
    let reach = 1.0 - positive(1.0 - length(outward));
    let exit = outward * (1.25 - 0.25 * reach) + (0.06 * unevenness - 0.9 * v.xy) * reach * (1.3 - reach);
    let exit_reach = length(exit);
    let far_side = dot(exit, KEY_TRAVEL);
    // Past the critical angle the back is a mirror, and the panel no longer shows through.
    let mirror = ease(0.62, 0.69, exit_reach);

    // Light enters on the key's side and is focused just inside the far edge: the opposite of a solid.
    let caustic = (0.6 * hump(0.78, 0.15, exit_reach) + 0.5 * hump(0.62, 0.4, exit_reach)) * ease(-0.05, 0.65, far_side) * (0.9 + 0.2 * ripple.x);
    let lit_wall = ease(0.25, -0.8, far_side);
    let rim = ease(0.75, 0.25, n_dot_v);
    let cloud = ripple.z * ripple.w;
    let path = in.tilt_pool_thickness.w * (1.02 + (0.62 - 0.2 * mirror) * lit_wall - 0.26 * caustic + 0.6 * rim - 0.1 * cloud - 0.26 * pool);
    var light = (0.8 + 0.26 * pool + 0.13 * cloud) * (1.0 + 0.5 * far_side + 0.22 * mirror - 0.45 * rim) + 1.25 * caustic;

    let on_panel = in.world.xy + ray.xy * 1.7;
    let see_through = grid_lines(on_panel, 0.06) * (1.0 - mirror);
    light *= 1.0 + 0.25 * see_through;

    let inward = turned(ray.xy, turn);
    let toward_light = turned(-KEY_TRAVEL, turn);
    let near = bubbles((grain + inward * 0.16) * 1.7, seed, toward_light);
    let deep = bubbles((grain + inward * 0.45) * 2.9, seed + 0.5, toward_light);
    let air = (near + 0.5 * deep) * ease(0.8, 0.6, reach);
    light *= 1.0 + air.x;

    let thin = in.thin_trim.rgb;
    var colour = exp2(in.absorption_seed.rgb * (path * (1.0 + 0.2 * swell))) * (light * (1.0 + 0.75 * swell));
    colour += thin * (air.y * 1.5 + see_through * 0.13);

    // The key light again, mirrored in the back face and tinted by the way there and back.
    let r = reflect(-v, n);
    let blur = 0.75 * length(fwidth(r));
    colour += thin * 1.2 * softbox(r, vec3f(0.42, -0.76, 0.496), vec3f(0.907, 0.352, -0.23), vec2f(0.2, 0.0), 0.12, blur);
    // Neighbours glow through the rim. Where one touches, or the floor does, it keeps the light out.
    let contact = in.neighbour_contact.a;
    colour += thin * (in.neighbour_contact.rgb * (0.2 * mirror) + rim_lamp(r) * (1.0 - 0.75 * contact));
    colour *= 1.0 - 0.62 * contact * ease(0.86, 1.0, reach);

    // The wet coat. A dim window by the camera lies across the face, and its edge shows every ripple.
    let window = ease(-0.06, 0.0, 0.75 * r.y - 0.66 * r.x - 0.3) * ease(0.55, 0.9, r.z) * (0.5 - 0.6 * pool);
    let spot = softbox(r, vec3f(-0.78, 0.27, 0.565), vec3f(0.587, 0.0, 0.81), vec2f(0.03, 0.04), 0.1, blur);
    let lamps = KEY_COLOUR * (key_lamp(r, blur) * (135.0 - 95.0 * pool) * (0.22 + square(clamped(0.7 + 0.5 * ripple.w))) + 60.0 * spot + 2.2 * window) + FILL_COLOUR * (7.0 * fill_lamp(r, blur));
    return Gummy(colour, lamps * min(f_schlick(WET_F0, n_dot_v), 0.12), n, inward);
}
