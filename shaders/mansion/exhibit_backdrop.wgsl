// What is behind the collection: a warm wall, the shelf's cards, and each turntable's shadow. Colours are sRGB.

// In the order of `Backing`.
const SPOTLIGHT = 0.0;
const CARD = 2.0;
const CHOSEN_CARD = 3.0;
const WALL_DEPTH = 0.999;
const CARD_DEPTH = 0.998;

const WALL_LIT = vec3f(1.0, 0.89, 0.69);
const WALL_DIM = vec3f(0.76, 0.47, 0.31);
const SHELF_DIMMING = 0.5;
const SHADE = vec3f(0.52, 0.4, 0.38);
const RAYS = 14.0;
const RAY_STRENGTH = 0.07;
const CARD_COLOUR = vec3f(0.98, 0.89, 0.74);
const CHOSEN_COLOUR = vec3f(1.0, 0.84, 0.36);
const CHOSEN_EDGE = vec3f(0.36, 0.2, 0.1);
// As shares of a slot's height.
const CARD_GAP = 0.035;
const CARD_CORNER = 0.1;
const EDGE_WIDTH = 0.028;

struct Backdrop {
    @location(3) corners: vec4f,
    @location(4) foot_backing: vec4f,
    @location(5) viewport_glow: vec4f,
}

struct Behind {
    @builtin(position) clip: vec4f,
    @location(0) px: vec2f,
    @location(1) @interpolate(flat) corners: vec4f,
    @location(2) @interpolate(flat) foot_backing: vec4f,
    @location(3) @interpolate(flat) viewport_glow: vec4f,
}

@vertex
fn vertex(mesh: Vertex, backdrop: Backdrop) -> Behind {
    let px = mix(backdrop.corners.xy, backdrop.corners.zw, 0.5 + vec2f(0.5, -0.5) * mesh.detail);
    let clip = (px / backdrop.viewport_glow.xy - 0.5) * vec2f(2.0, -2.0);
    let depth = select(WALL_DEPTH, CARD_DEPTH, backdrop.foot_backing.w >= CARD);
    return Behind(vec4f(clip, depth, 1.0), px, backdrop.corners, backdrop.foot_backing, backdrop.viewport_glow);
}

// A dark line where the turntable meets the table, and a soft pool away from the sun.
fn shadow(px: vec2f, foot: vec3f) -> f32 {
    let at = (px - foot.xy) / max(foot.z, 1e-3) * vec2f(1.0, 1.96) - vec2f(0.0, 0.11);
    return 0.5 * ramp(1.08, 0.96, length(at)) + 0.5 * ramp(1.22, 0.8, length(at - vec2f(0.07, 0.05)));
}

@fragment
fn fragment(in: Behind) -> @location(0) vec4f {
    let backing = in.foot_backing.w;
    let pixel = fwidth(in.px.x);
    let from_glow = (in.px - in.viewport_glow.zw) / length(in.viewport_glow.zw);
    var dimness = ramp(0.0, 1.45, length(from_glow));
    if backing == SPOTLIGHT {
        let ray = ramp(-0.25, 0.25, cos(atan2(from_glow.x, 1e-5 - from_glow.y) * RAYS));
        dimness -= RAY_STRENGTH * ray * hump(0.75, 0.75, length(from_glow));
    } else {
        dimness = mix(dimness, 1.0, SHELF_DIMMING);
    }
    var colour = mix(WALL_LIT, WALL_DIM, dimness);
    var on_table = f32(backing == SPOTLIGHT);
    if backing >= CARD {
        let height = in.corners.w - in.corners.y;
        let at = (in.px - 0.5 * (in.corners.xy + in.corners.zw)) / height;
        let half = 0.5 * (in.corners.zw - in.corners.xy) / height - CARD_GAP;
        let outside = rounded_rectangle(at, half, CARD_CORNER);
        let is_chosen = backing == CHOSEN_CARD;
        let sharpness = height / pixel;
        colour *= 1.0 - 0.2 * ramp(0.02, -0.02, rounded_rectangle(at - vec2f(0.0, 0.015), half, CARD_CORNER));
        colour = mix(colour, CHOSEN_EDGE, f32(is_chosen) * saturate((EDGE_WIDTH - outside) * sharpness + 0.5));
        let face = mix(vec3f(1.0, 0.98, 0.9), select(CARD_COLOUR, CHOSEN_COLOUR, is_chosen), ramp(0.1, 0.55, length(at)));
        on_table = saturate(0.5 - outside * sharpness);
        colour = mix(colour, face, on_table);
    }
    colour *= mix(vec3f(1.0), SHADE, on_table * shadow(in.px, in.foot_backing.xyz));
    return vec4f(colour + dither(in.clip.xy), 0.0);
}
