// Where a pixel meets the jelly: the point, its normal and the wet coat over it.

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) world_swell: vec4f,
    // The point in the cell at rest, and the cell's thickness as a multiple of that at rest.
    @location(1) rest_thickness: vec4f,
    @location(2) strain: vec4f,
    // How the face is tipped, and for a letter, the way from its stroke's spine to its outline.
    @location(3) slope_outward: vec4f,
    // Stops of light lost over one cell.
    @location(4) @interpolate(flat) absorption_seed: vec4f,
    @location(5) @interpolate(flat) sides: vec4f,
    @location(6) @interpolate(flat) diagonals: vec4f,
    @location(7) @interpolate(flat) corners: vec4f,
    @location(8) @interpolate(flat) grain_turn: vec4f,
    @location(9) @interpolate(flat) ripple_is_letter: vec3f,
    // What is left of white light just under the skin, and whether the jelly is cloudy.
    @location(10) @interpolate(flat) thin_cloudy: vec4f,
    // From 0 to 1 as other jelly presses on this side.
    @location(11) @interpolate(perspective, centroid) seam: f32,
}

const SKIN_CELLS = 0.3;
const SEAM_REACH_CELLS = 0.3;

@vertex
fn vertex(mesh: Vertex, cell: Cell) -> Surface {
    let bent = bend(mesh.position, mesh.normal, cell);
    let around = cell_neighbours(cell);
    // Only the strain's shape and turn matter to a ray, so its scale is taken out.
    let scale = sqrt(max(determinant(bent.strain), 1e-4));
    var out: Surface;
    out.clip = to_clip(bent.world);
    out.world_swell = vec4f(bent.world, bent.swell);
    out.rest_thickness = vec4f(mesh.position, bent.depth / scale);
    out.strain = vec4f(bent.strain[0], bent.strain[1]) / scale;
    out.slope_outward = vec4f(bent.slope, mesh.detail);
    out.absorption_seed = vec4f(log2(cell.tint_seed.rgb), cell.tint_seed.w);
    out.sides = around.sides;
    out.diagonals = around.diagonals;
    out.corners = around.corners;
    out.grain_turn = vec4f(cell.grain_ripple.xy, grain_turn(cell));
    out.ripple_is_letter = vec3f(cell.grain_ripple.zw, flag(cell, LETTER_BIT, 1u));
    out.thin_cloudy = vec4f(pow(cell.tint_seed.rgb, vec3f(SKIN_CELLS)), flag(cell, CLOUDY_BIT, 1u));
    out.seam = ramp(0.0, 0.5, stack_at(bent.world.xy + bent.strain * mesh.detail * SEAM_REACH_CELLS, 0.0).a);
    return out;
}

// A point of the surface in the cell's own space, where rays are traced.
struct Skin {
    around: Neighbours,
    at: vec3f,
    field: vec4f,
    normal: vec3f,
    toward_eye: vec3f,
    // Takes a direction in the plane to the world. Its determinant is 1.
    world_from_cell: mat2x2f,
    // The point in its piece's grain.
    grain: vec2f,
}

fn conjugate(turn: vec2f) -> vec2f {
    return vec2f(turn.x, -turn.y);
}

// The inverse of a matrix whose determinant is 1.
fn adjugate(m: mat2x2f) -> mat2x2f {
    return mat2x2f(m[1].y, -m[0].y, -m[1].x, m[0].x);
}

const UNEVENNESS = 0.075;
const DOME = 0.2;
const DOME_RADIUS_CELLS = 1.6;

// How the mould tips the surface, in the grain's axes. Slow waves make highlights wander and keep any two
// pieces apart. The whole piece is domed, so that lamps sweep across it and not along each bar alike.
fn mould_tilt(grain: vec2f, seed: f32) -> vec2f {
    let waves = wave(grain.x * vec4f(0.43, -0.21, 0.13, 0.29) + grain.y * vec4f(0.24, 0.51, -0.31, 0.17) + seed * vec4f(3.0, 5.0, 7.0, 11.0));
    return UNEVENNESS * (waves.xy + 0.8 * waves.wz) + DOME * grain * inverseSqrt(square(DOME_RADIUS_CELLS) + dot(grain, grain));
}

const RIPPLE_WAVELENGTH_CELLS = 0.72;
const RIPPLE_REACH_CELLS = 1.4;
const RIPPLE_TILT = 0.8;
// The ripple's front sags at the piece's sides, so that it runs along level highlights too.
const RIPPLE_SAG = 0.3;

// How the ripple of a hard landing tips the surface. `from_middle` is measured from the piece's middle.
fn ripple_tilt(in: Surface, from_middle: f32) -> vec2f {
    let behind = in.rest_thickness.y - in.ripple_is_letter.x + RIPPLE_SAG * from_middle * from_middle;
    let height = wave(vec4f(behind / RIPPLE_WAVELENGTH_CELLS)).x * hump(0.0, RIPPLE_REACH_CELLS, behind);
    return vec2f(2.0 * RIPPLE_SAG * from_middle, 1.0) * (RIPPLE_TILT * height * in.ripple_is_letter.y);
}

// A letter's mesh is one cell large, and its strokes are this many times thinner.
const LETTER_STROKES_PER_CELL = 3.2;
const LETTER_DOME = 0.55;

fn skin(in: Surface) -> Skin {
    let around = Neighbours(in.sides, in.diagonals, in.corners);
    let grain = in.grain_turn.xy + turned(in.rest_thickness.xy, in.grain_turn.zw);
    let cell_from_grain = conjugate(in.grain_turn.zw);
    var at = in.rest_thickness.xyz;
    var world_from_cell = mat2x2f(in.strain.xy, in.strain.zw);
    var tilt = turned(mould_tilt(grain, in.absorption_seed.w), cell_from_grain) + ripple_tilt(in, turned(grain, cell_from_grain).x) - in.slope_outward.xy;
    if in.ripple_is_letter.z > 0.5 {
        // A letter is traced as an upright bar, turned to lie along its stroke.
        let reach = length(in.slope_outward.zw) + 1e-5;
        let outward = (in.slope_outward.zw + vec2f(1e-5, 0.0)) / reach;
        // It is rounder than a piece, which the root makes up for.
        at = vec3f(0.5 * mix(reach, sqrt(reach), 0.7), 0.0, LETTER_STROKES_PER_CELL * at.z);
        world_from_cell *= mat2x2f(outward, vec2f(-outward.y, outward.x));
        tilt = turned(tilt + LETTER_DOME * in.rest_thickness.xy, conjugate(outward));
    }
    // The mesh is coarse, so the point is lifted to the true face. Near the outline the face is too steep for that.
    let in_plan = plan(around, at.xy);
    at.z = mix(at.z, HALF_DEPTH * face_height(in_plan.x), ramp(0.5, 0.6, in_plan.x) * step(0.0, at.z));
    let here = field_over(in_plan, at.z);
    let even = normalize(here.xyz);
    let normal = normalize(vec3f(even.xy * in.rest_thickness.w + tilt * even.z, even.z));
    let v = frame.eye - in.world_swell.xyz;
    let toward_eye = normalize(vec3f(adjugate(world_from_cell) * v.xy, v.z));
    return Skin(around, at, here, normal, toward_eye, world_from_cell, grain);
}

fn to_world(surface: Skin, direction: vec3f) -> vec3f {
    return vec3f(surface.world_from_cell * direction.xy, direction.z);
}

fn world_normal(surface: Skin) -> vec3f {
    return normalize(vec3f(surface.normal.xy * adjugate(surface.world_from_cell), surface.normal.z));
}

const WET_F0 = 0.04;
// Real grazing reflections would lay a white fringe round every piece.
const MOST_REFLECTANCE = 0.16;
// A very fine peel, which roughens the edges of highlights as on real sweets.
const PEEL_TILT = 0.0045;
const PEEL_PER_CELL = 4.3;
const LEAST_LAMP_BLUR = 0.012;

fn coat(in: Surface, surface: Skin) -> vec3f {
    let at = surface.grain * PEEL_PER_CELL;
    let peel = wave(at.x * vec4f(1.0, 0.37, -0.61, 0.83) + at.y * vec4f(0.29, -1.0, 0.71, 0.53));
    let n = normalize(world_normal(surface) + vec3f(PEEL_TILT * (peel.xy + peel.zw), 0.0));
    let v = normalize(frame.eye - in.world_swell.xyz);
    let r = reflect(-v, n);
    let reflectance = min(f_schlick(WET_F0, saturate(dot(n, v))), MOST_REFLECTANCE);
    let blur = LEAST_LAMP_BLUR + 0.5 * length(fwidth(r));
    // A lamp that is squeezed into less than a pixel would only sparkle.
    return surroundings(r, blur) * (reflectance / (1.0 + 12.0 * blur * blur));
}

