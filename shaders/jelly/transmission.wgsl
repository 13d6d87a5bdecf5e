// The light behind jelly and juice, and what they leave of it.

// A fake, without which the slate blue would turn orange to brown and yellow to olive: seen from inside
// the jelly, the panel is a neutral light box, with a hot spot on the key's side.
const LIGHT_BOX = 0.72;
const HOT_SPOT = 0.75;
const HOT_SPOT_CORE = 0.95;
// A ray that leans more than this from the eye's own misses the light box.
const LIGHT_BOX_LEAN = 0.62;
const BESIDE_LIGHT_BOX = 0.1;

// The light box along a ray that has left the jelly. `aim` is that ray's lean from the eye's own.
fn backlight(aim: vec2f) -> f32 {
    let toward_key = -dot(aim, KEY_TRAVEL);
    let hot = HOT_SPOT * ramp(-0.03, 0.2, toward_key) + HOT_SPOT_CORE * ramp(0.19, 0.25, toward_key);
    let light_box = LIGHT_BOX * (1.0 - 0.56 * ramp(0.02, -0.26, toward_key)) + hot;
    return mix(light_box, BESIDE_LIGHT_BOX, ramp(LIGHT_BOX_LEAN - 0.14, LIGHT_BOX_LEAN, length(aim)));
}

const LENS_DARK = 0.2;
const LENS_CRESCENT = 2.5;
// Past this lean a lens is a mirror inside. It is dark there, but for a band on the key's side.
const LENS_MIRROR_LEAN = 0.86;
const LENS_BAND = 0.9;

// The backlight through a round lens whose face leans this way, for where no ray is traced. It is deep toward
// the key, with a bright crescent opposite. `blur` is how much the lean changes over a pixel.
fn thin_lens(lean: vec2f, blur: f32) -> f32 {
    let far_side = dot(lean, KEY_TRAVEL);
    let reach = length(lean);
    let crescent = ramp(0.42 - blur, 0.6 + blur, reach) * ramp(0.0, 0.55, far_side);
    let through = mix(LENS_DARK, LIGHT_BOX + 0.25, ramp(-0.65, 0.35, far_side)) + LENS_CRESCENT * crescent;
    let band = LENS_DARK + 0.15 + LENS_BAND * ramp(-0.1, -0.8, far_side);
    return mix(through, band, ramp(LENS_MIRROR_LEAN - 0.12 - blur, LENS_MIRROR_LEAN + 0.06 + blur, reach));
}

// Light has come some way through the jelly before the eye's ray meets it.
const LEAST_PATH_CELLS = 0.3;
const PATH_GAIN = 0.72;
// Dim light has mostly been scattered, and so has come further. That turns shade to a deeper colour, not to grey.
const DIM_PATH_CELLS = 0.32;
// The tone curve turns bright colours pale, which a longer path makes up for.
const BRIGHT_PATH_CELLS = 0.4;
const SCATTERED = 0.1;

// What is left of white light of this brightness after a path through the jelly. `absorption` is in stops a cell.
fn transmitted(absorption: vec3f, brightness: f32, path_cells: f32) -> vec3f {
    let path = LEAST_PATH_CELLS + PATH_GAIN * path_cells + DIM_PATH_CELLS * saturate(1.0 - brightness) + BRIGHT_PATH_CELLS * saturate(0.5 * brightness - 0.5);
    return exp2(absorption * path) * (SCATTERED + brightness);
}

