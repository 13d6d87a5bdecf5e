// A piece's shape about one of its cells, as an implicit surface, and the way out of it along a ray.
//
// Each cell is full or empty. Blending that between the cells' middles with a very flat S-curve gives a
// `plan` that is 1 on the piece's spine and 0.5 on its outline. It is smooth to its third derivative, which
// matters because any crease shows in every refraction. The meshes of `shapes/cell.rs` lie close to it.

const HALF_DEPTH = 0.48;
// These pull the outline toward the grid's corners, which plain blending would round off too much.
const CORNER_FULLNESS = 0.7;
const NOOK_TIGHTNESS = 1.9;

// Which cells are part of the piece, as 0 or 1.
struct Neighbours {
    // Right, left, above and below.
    sides: vec4f,
    // Above right, above left, below right and below left.
    diagonals: vec4f,
    // The pull on the outline toward each of those corners.
    corners: vec4f,
}

fn neighbours(sides: vec4f, diagonals: vec4f) -> Neighbours {
    let count = sides.xyxy + sides.zzww + diagonals;
    let is_nook = step(abs(count - 2.0), vec4f(0.5));
    return Neighbours(sides, diagonals, CORNER_FULLNESS * step(count, vec4f(0.5)) - NOOK_TIGHTNESS * is_nook);
}

fn cell_neighbours(cell: Cell) -> Neighbours {
    return neighbours(four_flags(cell, vec4u(0u, 4u, 2u, 6u)), four_flags(cell, vec4u(1u, 3u, 7u, 5u)));
}

// The plan at a point, then its gradient.
fn plan(around: Neighbours, at: vec2f) -> vec3f {
    let is_low = at < vec2f(0.0);
    let side = select(around.sides.xz, around.sides.yw, is_low);
    let in_row = select(vec4f(around.diagonals.xy, around.corners.xy), vec4f(around.diagonals.zw, around.corners.zw), is_low.y);
    let diagonal_corner = select(in_row.xz, in_row.yw, is_low.x);

    // The smoothstep of the seventh degree.
    let t = min(abs(at), vec2f(1.0));
    let t2 = t * t;
    let s = t2 * t2 * (35.0 + t * (-84.0 + t * (70.0 - 20.0 * t)));
    let ds = 140.0 * at * t2 * (1.0 - t) * (1.0 - t) * (1.0 - t);

    let falls = side - 1.0;
    let twist = diagonal_corner.x + 1.0 - side.x - side.y;
    let bump = s - s * s;
    let value = 1.0 + dot(falls, s) + twist * s.x * s.y + diagonal_corner.y * bump.x * bump.y;
    return vec3f(value, ds * (falls + twist * s.yx + diagonal_corner.y * (1.0 - 2.0 * s) * bump.yx));
}

// How far the face stands from the board's plane, as a share of `HALF_DEPTH`.
fn face_height(plan_value: f32) -> f32 {
    return pow(max(2.0 * plan_value - 1.0, 1e-6), 1.0 / 3.0);
}

// The gradient in `xyz`, and in `w` a value that is negative inside the jelly and 0 on its surface.
fn field_over(in_plan: vec3f, z_cells: f32) -> vec4f {
    let z = z_cells * (1.0 / HALF_DEPTH);
    return vec4f(-2.0 * in_plan.yz, z * abs(z) * (3.0 / HALF_DEPTH), 1.0 - 2.0 * in_plan.x + z * z * abs(z));
}

fn field(around: Neighbours, at: vec3f) -> vec4f {
    return field_over(plan(around, at.xy), at.z);
}

const LONGEST_CHORD = 1.5;

struct Bracket {
    // Distances along the ray, inside and outside.
    ends: vec2f,
    // The field's rise from the ray's start, over the distance. This has no root at the start.
    rises: vec2f,
}

fn crossing(bracket: Bracket) -> f32 {
    return mix(bracket.ends.x, bracket.ends.y, saturate(bracket.rises.x / min(bracket.rises.x - bracket.rises.y, -1e-5)));
}

fn narrowed(bracket: Bracket, around: Neighbours, start: vec3f, level: f32, ray: vec3f) -> Bracket {
    let t = max(crossing(bracket), 1e-3);
    let rise = (field(around, start + ray * t).w - level) / t;
    let is_inside = rise < 0.0;
    let is_end = vec2(is_inside, !is_inside);
    return Bracket(select(bracket.ends, vec2f(t), is_end), select(bracket.rises, vec2f(rise), is_end));
}

// How far a ray goes through the jelly from a point on its surface, where the field is `here`. It is found by
// false position, which would be exact at once in an ellipsoid.
fn chord(around: Neighbours, start: vec3f, here: vec4f, ray: vec3f) -> f32 {
    let to_slab = (HALF_DEPTH - start.z * sign(ray.z)) / max(abs(ray.z), 1e-3);
    let far = clamp(to_slab, 0.02, LONGEST_CHORD);
    let far_rise = (field(around, start + ray * far).w - here.w) / far;
    var bracket = Bracket(vec2f(0.0, far), vec2f(min(dot(here.xyz, ray), -1e-3), max(far_rise, 0.0)));
    bracket = narrowed(bracket, around, start, here.w, ray);
    bracket = narrowed(bracket, around, start, here.w, ray);
    return crossing(bracket);
}

