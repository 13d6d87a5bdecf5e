// A cell from straight ahead, in the two maps that the rest of the set is lit by. A cell's mesh is a flat
// square here, and a letter's is its own.

struct Footprint {
    @builtin(position) clip: vec4f,
    @location(0) rest_grain: vec4f,
    @location(1) outward_z_depth: vec4f,
    @location(2) @interpolate(flat) tint_seed: vec4f,
    @location(3) @interpolate(flat) sides: vec4f,
    @location(4) @interpolate(flat) diagonals: vec4f,
    @location(5) @interpolate(flat) is_letter: f32,
}

@vertex
fn vertex(mesh: Vertex, cell: Cell) -> Footprint {
    let bent = bend(vec3f(mesh.position.xy, 0.0), vec3f(0.0), cell);
    let around = cell_neighbours(cell);
    let grain = cell.grain_ripple.xy + turned(mesh.position.xy, grain_turn(cell));
    let outward_z_depth = vec4f(mesh.detail, bent.world.z, bent.depth);
    return Footprint(to_map_clip(bent.world), vec4f(mesh.position.xy, grain), outward_z_depth, cell.tint_seed, around.sides, around.diagonals, flag(cell, LETTER_BIT, 1u));
}

// The plan's steepest slope, which it has on a straight outline.
const STEEPEST = 2.19;

// The plan, then a vector toward the outline that is about 1 long there.
fn plan_here(in: Footprint) -> vec3f {
    let of_cell = plan(neighbours(in.sides, in.diagonals), in.rest_grain.xy) * vec3f(1.0, vec2f(-1.0 / STEEPEST));
    let outward = in.outward_z_depth.xy;
    return select(of_cell, vec3f(1.0 - 0.5 * dot(outward, outward), outward), in.is_letter > 0.5);
}

struct Front {
    @location(0) colour: vec4f,
    @builtin(frag_depth) depth: f32,
}

// A sketch of what `jelly.wgsl` draws, which is enough for a soft reflection.
@fragment
fn stack(in: Footprint) -> Front {
    let here = plan_here(in);
    let far_side = dot(here.yz, KEY_TRAVEL);
    let cover = ramp(0.42, 0.6, here.x);
    let light = 0.5 + 0.7 * hump(0.42, 0.5, far_side) - 0.3 * ramp(0.8, 0.55, here.x);
    let highlight = 0.3 * hump(-0.42, 0.16, far_side) * ramp(0.0, 0.4, here.z);
    let z = in.outward_z_depth.z + in.outward_z_depth.w * HALF_DEPTH * face_height(here.x);
    return Front(vec4f(in.tint_seed.rgb * max(light, 0.15) + highlight, 1.0) * cover, select(0.999, map_depth(z), here.x > 0.5));
}

const FOCUS_CORE = 0.24;
const FOCUS_FOLD = 0.55;
// Any brighter, and a word's caustic would read as a second word.
const LETTER_FOCUS = 0.4;
// How far the mould's unevenness moves the fold, as a share of the way from the spine to the outline.
const FOLD_WANDER = 0.11;

// A fake of the light that a bar focuses: its colour all through its shadow, and a bright, wandering line
// under its spine.
@fragment
fn caustics(in: Footprint) -> @location(0) vec4f {
    let here = plan_here(in);
    let grain = in.rest_grain.zw;
    let waves = wave(grain.x * vec4f(0.63, -0.41, 0.37, 0.53) + grain.y * vec4f(0.37, 0.71, -0.59, 0.41) + in.tint_seed.w * vec4f(3.0, 5.0, 7.0, 11.0));
    // The plan falls as about the third power of the distance from the spine.
    let reach = pow(max(2.0 - 2.0 * here.x, 1e-4), 1.0 / 3.0);
    let fold = hump(0.0, 0.55, abs(reach + FOLD_WANDER * (waves.x + waves.y)));
    let core = ramp(1.0, 0.55, reach) * (0.85 + 0.2 * waves.w);
    let focused = FOCUS_CORE * core + FOCUS_FOLD * fold * square(0.75 + 0.35 * waves.z);
    return vec4f(in.tint_seed.rgb * (focused * mix(1.0, LETTER_FOCUS, in.is_letter)), 0.0);
}
