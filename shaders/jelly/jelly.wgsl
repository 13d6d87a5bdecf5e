// The light that comes through jelly. `traced` follows the eye's ray in, across the piece to its far wall, and
// out or back again by the angle there. `untraced` takes the piece for a thin lens.

// Jelly's index of refraction is about 1.35. Bending rays less on the way in and more on the way out is a fake
// that widens the bands of total internal reflection until a phone can show them.
const IOR_IN = 1.19;
const IOR_OUT = 1.46;

const GRID_CONTRAST = 0.62;
const GRID_WIDTH_CELLS = 0.028;
const CAUSTIC_GLOW = 1.35;
// Letters and the pieces in the trays are too thin or too small to be lit by their own caustics.
const LEAST_FOCUS = 0.55;
const WALL_GLOW = 1.0;

// The panel with its grid and caustics, and the glowing edge of the case, as a multiple of the backlight.
fn panel_seen(exit: vec3f, ray: vec3f, pixel_cells: f32, is_letter: f32) -> f32 {
    let at = exit.xy + ray.xy * ((exit.z - PANEL_Z) / max(-ray.z, 0.3));
    let blur = GRID_WIDTH_CELLS + pixel_cells;
    let from_wall = min(min(at.x, BOARD.x - at.x), at.y);
    let caustic = caustic_of(at - KEY_TRAVEL * SHADOW_CELLS);
    let focus = max(max(caustic.r, caustic.g), max(caustic.b, LEAST_FOCUS * max(is_letter, step(from_wall, -0.5))));
    let grid = grid_lines(at, blur) * step(0.1, from_wall) * (1.0 - 0.6 * is_letter) * GRID_WIDTH_CELLS / blur;
    return 0.6 + CAUSTIC_GLOW * focus / (1.0 + focus) + GRID_CONTRAST * grid + WALL_GLOW * hump(0.0, 0.1, from_wall);
}

// How far past the wall a neighbour is looked for, and how bright it is there.
const NEIGHBOUR_CELLS = 0.5;
const NEIGHBOUR_GLOW = 0.5;

// The neighbour that presses on a side wall: its light times its cover, and its cover.
fn neighbour_seen(exit: vec3f, wall: vec3f) -> vec4f {
    return stack_at(exit.xy + wall.xy * NEIGHBOUR_CELLS, 0.0) * ramp(0.4, 0.85, length(wall.xy));
}

const BAND_DARK = 0.2;
const BAND_BRIGHT = 2.1;
const BANDS_PER_UNIT = 1.5;

// The lamps that a ray finds once the far wall has mirrored it. It goes on round the inside of the piece, and
// so the lamps sweep past quickly, as dark and bright bands. `depth` is where it met the wall.
fn edge_bands(mirrored: vec3f, depth: f32) -> f32 {
    let phase = BANDS_PER_UNIT * (mirrored.z + 0.75 * dot(mirrored.xy, KEY_TRAVEL) + 0.9 * depth);
    let band = square(saturate(0.35 + 0.65 * wave(vec4f(phase)).x));
    return BAND_DARK + BAND_BRIGHT * mix(band, 0.22, saturate(2.5 * fwidth(phase)));
}

// The ray that leaves at a wall, and its share of the light, which falls to 0 at the critical angle.
fn leaving(ray: vec3f, wall: vec3f) -> vec4f {
    let along_wall = (ray - wall * dot(ray, wall)) * IOR_OUT;
    let cos2_outside = 1.0 - dot(along_wall, along_wall);
    // Fresnel's own fall is far narrower than a pixel, and would be jagged.
    let share = ramp(0.0, 0.2 + fwidth(cos2_outside), cos2_outside);
    return vec4f(along_wall + wall * sqrt(saturate(cos2_outside)), share);
}

fn absorbed(in: Surface, brightness: f32, path_cells: f32) -> vec3f {
    return transmitted(in.absorption_seed.rgb, brightness, path_cells * in.rest_thickness.w);
}

// Garbage is milky. Its thin edges stay nearly clear, and the light that it scatters gathers on the side away
// from the key, warmer for having come further.
const CLOUD_SHARES = vec2f(0.3, 0.72);
const CLOUD_SHADE = vec3f(0.15, 0.22, 0.42);
const CLOUD_GLOW = vec3f(1.35, 1.2, 1.4);
const CLOUD_SWIRL = 0.085;
const CLOUD_DEPTH_CELLS = 0.35;

fn clouded(in: Surface, surface: Skin, clear: vec3f) -> vec3f {
    let n = world_normal(surface);
    let inside = surface.grain - CLOUD_DEPTH_CELLS * n.xy;
    let at = inside + 0.3 * wave(inside.yxyx * 0.43 + in.absorption_seed.w * 7.0).xy;
    let swirls = wave(at.x * vec4f(0.31, -0.53, 0.79, 0.17) + at.y * vec4f(0.83, 0.61, -0.37, 1.3) + in.absorption_seed.w * vec4f(3.0, 5.0, 7.0, 11.0));
    let milk = CLOUD_SWIRL * dot(swirls, vec4f(1.0, 0.8, 0.5, 0.4));
    let glow = saturate(0.36 + 0.75 * dot(n.xy, KEY_TRAVEL) + milk);
    return mix(clear, mix(CLOUD_SHADE, CLOUD_GLOW, glow), mix(CLOUD_SHARES.x, CLOUD_SHARES.y, ramp(0.45, 0.9, n.z)) + milk);
}

const SWELL_BRIGHTENING = 0.45;

fn finished(in: Surface, surface: Skin, clear: vec3f) -> vec4f {
    var through = clear;
    if in.thin_cloudy.w > 0.5 {
        through = clouded(in, surface, clear);
    }
    return display(through * (1.0 + SWELL_BRIGHTENING * in.world_swell.w) + coat(in, surface));
}

const BUBBLE_GLINT = 1.8;

fn air(in: Surface, surface: Skin, ray: vec3f, length: f32, pixel_cells: f32) -> Bubble {
    // A letter's own space turns with its stroke, so the ray goes to the grain by way of the world.
    let across = adjugate(mat2x2f(in.strain.xy, in.strain.zw)) * to_world(surface, ray).xy;
    let grain_ray = vec3f(turned(across, in.grain_turn.zw), ray.z);
    let scale = select(1.0, LETTER_STROKES_PER_CELL, in.ripple_is_letter.z > 0.5);
    let start = vec3f(surface.grain * scale, surface.at.z);
    let toward_key = turned(-KEY_TRAVEL, in.grain_turn.zw);
    let near = bubble(NEAR_BUBBLES, start, grain_ray, length, toward_key, in.absorption_seed.w, pixel_cells * scale);
    let deep = bubble(DEEP_BUBBLES, start, grain_ray, length, toward_key, in.absorption_seed.w, pixel_cells * scale);
    return Bubble(near.gain * deep.gain, near.glint + 0.4 * deep.glint);
}

// The back of a piece is the side that was open as it set, so it is less even than its front.
const BACK_UNEVENNESS = 0.11;

// The outward normal where a ray ends.
fn far_wall(in: Surface, surface: Skin, end: vec3f) -> vec3f {
    let even = normalize(field(surface.around, end).xyz - vec3f(0.0, 0.0, 1e-3));
    let grain = in.grain_turn.xy + turned(end.xy, in.grain_turn.zw);
    let waves = wave(grain.x * vec4f(0.61, -0.33, 0.19, 0.47) + grain.y * vec4f(0.27, 0.56, -0.71, 0.38) + in.absorption_seed.w * vec4f(13.0, 5.0, 3.0, 7.0));
    let tilt = turned(waves.xy + 0.7 * waves.wz, conjugate(in.grain_turn.zw));
    return normalize(even + vec3f(tilt * (BACK_UNEVENNESS * (0.3 + 0.7 * even.z * even.z) * (1.0 - in.ripple_is_letter.z)), 0.0));
}

// A mirrored ray goes about this much further.
const MIRRORED_PATH_CELLS = 0.3;
// How much a neighbour darkens the wall that it presses on, and the seam between the two.
const NEIGHBOUR_SHADE = 0.55;
const SEAM_SHADE = 0.7;

@fragment
fn traced(in: Surface) -> @location(0) vec4f {
    let surface = skin(in);
    let pixel_cells = 0.7 * length(fwidth(surface.grain));
    let ray = refract(-surface.toward_eye, surface.normal, 1.0 / IOR_IN);
    let path = chord(surface.around, surface.at, surface.field, ray);
    let end = surface.at + ray * path;
    let wall = far_wall(in, surface, end);

    let exit = in.world_swell.xyz + to_world(surface, ray * path);
    let out = leaving(ray, wall);
    let out_ray = to_world(surface, out.xyz);
    let direct = backlight(out_ray.xy + to_world(surface, surface.toward_eye).xy) * panel_seen(exit, out_ray, pixel_cells, in.ripple_is_letter.z);
    let mirrored = edge_bands(to_world(surface, reflect(ray, wall)), end.z);

    let neighbour = neighbour_seen(exit, to_world(surface, wall));
    let seam = ramp(0.62, 0.25, dot(surface.normal, surface.toward_eye));
    let shade = (1.0 - NEIGHBOUR_SHADE * neighbour.a) * (1.0 - SEAM_SHADE * seam * in.seam);
    // A bubble in the narrow bands at the edge would look like a nick.
    let bubbles = air(in, surface, ray, path * ramp(0.45, 0.8, dot(surface.normal, surface.toward_eye)), pixel_cells);
    let through = absorbed(in, mix(mirrored, direct, out.w) * bubbles.gain * shade, path + MIRRORED_PATH_CELLS * (1.0 - out.w));
    let shallow = NEIGHBOUR_GLOW * (1.0 - seam) * neighbour.rgb + BUBBLE_GLINT * bubbles.glint;
    return finished(in, surface, through + in.thin_cloudy.rgb * shallow);
}

@fragment
fn untraced(in: Surface) -> @location(0) vec4f {
    let surface = skin(in);
    return finished(in, surface, absorbed(in, thin_lens(to_world(surface, surface.normal).xy, 0.1), 1.0));
}
