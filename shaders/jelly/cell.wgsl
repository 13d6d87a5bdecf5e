// Bends a cell's mesh to its four corners. Everything that is drawn for a cell starts here.

// The first ten fields hold one number for each corner: bottom left, bottom right, top left, top right.
struct Cell {
    @location(3) x: vec4f,
    @location(4) y: vec4f,
    @location(5) dx_du: vec4f,
    @location(6) dy_du: vec4f,
    @location(7) dx_dv: vec4f,
    @location(8) dy_dv: vec4f,
    @location(9) depth: vec4f,
    @location(10) slope_u: vec4f,
    @location(11) slope_v: vec4f,
    @location(12) swell: vec4f,
    @location(13) tint_seed: vec4f,
    // The cell's middle in its piece's grain, then how far above that a ripple is, and how strong.
    @location(14) grain_ripple: vec4f,
    @location(15) cuts_z_flags: vec4f,
}

// The first bit of each flag, as in `gummies.rs`. Bits 0 to 7 are the fused neighbours, from the right and
// counterclockwise.
const TURNS_BIT = 8u;
const LETTER_BIT = 10u;
const GOLD_BIT = 11u;
const MARK_BIT = 12u;
const CLOUDY_BIT = 15u;

fn flag(cell: Cell, first_bit: u32, mask: u32) -> f32 {
    return f32((u32(cell.cuts_z_flags.w) >> first_bit) & mask);
}

fn four_flags(cell: Cell, bits: vec4u) -> vec4f {
    return vec4f((vec4u(u32(cell.cuts_z_flags.w)) >> bits) & vec4u(1u));
}

// From the cell's axes to those of its grain, as a complex number.
fn grain_turn(cell: Cell) -> vec2f {
    return wave(0.25 * flag(cell, TURNS_BIT, 3u) + vec4f(0.25, 0.0, 0.0, 0.0)).xy;
}

// How far each face moves out: as a full row swells (12% across a cell), and as the stack melts.
const SWELL_CELLS = 0.06;
const MELT_CELLS = 0.13;

// Pushes a rounded end out square, by `cut`, for the moment after a clear has sliced it.
fn squared_off(y: f32, cut: f32) -> f32 {
    let inside = 1.0 - 2.0 * abs(y);
    return mix(y, sign(y) * 0.5 * (1.0 - inside * inside * inside), cut);
}

// No two sides are quite straight, and pieces press on each other where they are fullest.
const PLUMP_CELLS = 0.014;
const LUMPINESS_CELLS = 0.013;

fn plumpness(at: vec2f, cell: Cell) -> f32 {
    let grain = cell.grain_ripple.xy + turned(at, grain_turn(cell));
    let waves = wave(grain.x * vec4f(0.37, -0.23, 0.0, 0.0) + grain.y * vec4f(0.19, 0.41, 0.0, 0.0) + cell.tint_seed.w * vec4f(3.0, 5.0, 0.0, 0.0));
    return (PLUMP_CELLS + LUMPINESS_CELLS * (waves.x + waves.y)) * (1.0 - flag(cell, LETTER_BIT, 1u));
}

struct Bent {
    world: vec3f,
    // The columns are where the cell's own x and y axes point.
    strain: mat2x2f,
    depth: f32,
    // How `depth` changes along those axes.
    slope: vec2f,
    // From 0 to 1 as the row is about to pop.
    swell: f32,
}

fn bend(position: vec3f, normal: vec3f, cell: Cell) -> Bent {
    let cut = select(cell.cuts_z_flags.y, cell.cuts_z_flags.x, position.y > 0.0);
    let rest = vec2f(position.x, squared_off(position.y, cut));

    // James 2020, "Phong Deformation": half way between blending the corners' places and blending
    // their strained frames. Edges curve, yet depend only on the corners that neighbours share.
    let du = rest.x - vec4f(-0.5, 0.5, -0.5, 0.5);
    let dv = rest.y - vec4f(-0.5, -0.5, 0.5, 0.5);
    let w = du.yxwz * dv.zwxy * vec4f(1.0, -1.0, -1.0, 1.0);
    let x = dot(w, cell.x + 0.5 * (cell.dx_du * du + cell.dx_dv * dv));
    let y = dot(w, cell.y + 0.5 * (cell.dy_du * du + cell.dy_dv * dv));
    let strain = mat2x2f(dot(w, cell.dx_du), dot(w, cell.dy_du), dot(w, cell.dx_dv), dot(w, cell.dy_dv));
    let depth = dot(w, cell.depth);
    // A negative swell is a melt, which bulges without brightening.
    let swell = dot(w, cell.swell);
    let bulge = normal * (max(swell * SWELL_CELLS, -swell * MELT_CELLS) + plumpness(position.xy, cell));
    let world = vec3f(vec2f(x, y) + strain * bulge.xy, position.z * depth + bulge.z + cell.cuts_z_flags.z);
    return Bent(world, strain, depth, vec2f(dot(w, cell.slope_u), dot(w, cell.slope_v)), max(swell, 0.0));
}

