// All of the juice as one surface over the finished picture, which it bends and tints. Its mesh is a
// rectangle round the drops.

struct Window {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
}

@vertex
fn vertex(mesh: Vertex, prop: Prop) -> Window {
    let world = prop_point(mesh, prop);
    return Window(to_clip(world), world);
}

fn screen_uv(world: vec3f) -> vec2f {
    let clip = to_clip(world);
    return 0.5 + vec2f(0.5, -0.5) * clip.xy / clip.w;
}

// How far what is behind is shifted at the outline, in cells, and how much more for each cell of thickness.
const FILM_SHIFT_CELLS = 0.2;
const LENS_SHIFT = 2.0;
// A wet film is a little brighter than what it lies on, which keeps red from looking like blood.
const FILM_BRIGHTNESS = 1.7;

const FILM_TINT = 0.8;
// The panel as it is shown.
const SHOWN_PANEL = vec3f(0.3, 0.37, 0.5);
// The share of the light behind a drop that keeps its colour. With all of it, red over green would be black.
const COLOUR_KEPT = 0.45;

// Roughly how much more light comes from a pixel of the scene than from the panel.
fn against_panel(shown: vec3f) -> vec3f {
    let ratio = min(pow(shown / SHOWN_PANEL + 0.01, vec3f(3.2)), vec3f(2.8));
    return 0.5 + 0.55 * mix(vec3f(dot(ratio, vec3f(1.0 / 3.0))), ratio, COLOUR_KEPT);
}

@fragment
fn fragment(in: Window) -> @location(0) vec4f {
    let uv = screen_uv(in.world);
    let shape = textureSampleLevel(juice_shape_map, bilinear, uv, 0.0);
    let reach = reach_at(shape.a);
    let pixel = fwidth(reach) + 1e-3;
    let cover = saturate((1.0 - reach) / pixel + 0.5);
    let mean = shape.rgb / max(shape.a, 1e-3);
    let of_drops = 2.0 * mean.xy - 1.0;
    let blur = max(length(fwidth(of_drops)), 0.7 * pixel);
    if cover == 0.0 {
        discard;
    }

    // Inside, each lump keeps its own roundness. At the outline, the surface must curve over for all of them.
    let lean = length(of_drops) + 1e-3;
    let outward = of_drops * (mix(min(1.25 * lean, 0.8), min(reach, 1.0), ramp(0.4, 0.9, reach)) / max(lean, 0.25 * reach + 1e-3));
    let colour = textureSampleLevel(juice_colour_map, bilinear, uv, 0.0);
    let root = colour.rgb / max(colour.a, 1e-3);
    let juice = Juice(outward, mean.z * THICKEST_CELLS, max(root * root, vec3f(0.004)));

    let shift = outward * (FILM_SHIFT_CELLS + LENS_SHIFT * juice.thickness_cells);
    let behind = textureSampleLevel(scene_map, bilinear, screen_uv(in.world - vec3f(shift, 0.0)), 0.0).rgb;
    let film = saturate(behind * mix(vec3f(1.0), root, FILM_TINT) * FILM_BRIGHTNESS);
    let lit = lit_juice(juice, against_panel(behind), normalize(frame.eye - in.world), blur);
    // A speck can be too small to reach the coarser map of colours.
    return vec4f(mix(film, lit, body(juice)) * vignette(uv), 1.0) * (cover * ramp(0.0, 0.05, colour.a));
}
