// Bends a cell's mesh to its four corners. The jelly and the ghost both start here.

// The first ten hold one number for each corner: bottom left, bottom right, top left, top right.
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
    @location(14) grain_angle_gold: vec4f,
    @location(15) cuts_z_fade: vec4f,
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    // `xy` runs from the piece's spine to its outline, and `zw` is the place in the piece's grain.
    @location(2) outward_grain: vec4f,
    // How swollen it is, from 0 to 1, and how thick for its size.
    @location(3) swell_depth: vec2f,
    @location(4) @interpolate(flat) absorption_seed: vec4f,
    // The turn from the world's axes to the grain's, whether it is golden, and how faded.
    @location(5) @interpolate(flat) turn_gold_fade: vec4f,
}

// How far each face moves out: as a full row swells (12% across a cell), and as the stack melts.
const SWELL_CELLS = 0.06;
const MELT_CELLS = 0.13;

// Pushes a rounded end out square, by `cut`, for the moment after a clear has sliced it.
fn squared_off(y: f32, cut: f32) -> f32 {
    let inside = 1.0 - 2.0 * abs(y);
    return mix(y, sign(y) * 0.5 * (1.0 - inside * inside * inside), cut);
}

@vertex
fn vertex(mesh: Vertex, cell: Cell) -> Surface {
    let cut = select(cell.cuts_z_fade.y, cell.cuts_z_fade.x, mesh.position.y > 0.0);
    let rest = vec2f(mesh.position.x, squared_off(mesh.position.y, cut));

    // James 2020, "Phong Deformation": half way between blending the corners' places and blending
    // their strained frames. Edges curve, yet depend only on the corners that neighbours share.
    let du = rest.x - vec4f(-0.5, 0.5, -0.5, 0.5);
    let dv = rest.y - vec4f(-0.5, -0.5, 0.5, 0.5);
    let w = du.yxwz * dv.zwxy * vec4f(1.0, -1.0, -1.0, 1.0);
    let x = dot(w, cell.x + 0.5 * (cell.dx_du * du + cell.dx_dv * dv));
    let y = dot(w, cell.y + 0.5 * (cell.dy_du * du + cell.dy_dv * dv));
    let along_u = vec2f(dot(w, cell.dx_du), dot(w, cell.dy_du));
    let along_v = vec2f(dot(w, cell.dx_dv), dot(w, cell.dy_dv));
    let depth = dot(w, cell.depth);
    let swell = dot(w, cell.swell);

    // The cofactors of the strain carry the normal.
    let slope = vec2f(dot(w, cell.slope_u), dot(w, cell.slope_v));
    let across = mesh.normal.xy * vec2f(1.0, 1.0 - 0.8 * cut) * depth - slope * mesh.position.z * mesh.normal.z * 2.0;
    let area = along_u.x * along_v.y - along_u.y * along_v.x;
    let in_plane = across.x * vec2f(along_v.y, -along_v.x) + across.y * vec2f(-along_u.y, along_u.x);
    let normal = normalize(vec3f(in_plane, mesh.normal.z * area));
    // A negative swell is a melt, which bulges without brightening.
    let bulge = max(swell * SWELL_CELLS, -swell * MELT_CELLS);
    let world = vec3f(x, y, mesh.position.z * depth + cell.cuts_z_fade.z) + normal * bulge;

    let axis = normalize(along_u);
    let grain_turn = vec2f(cos(cell.grain_angle_gold.z), sin(cell.grain_angle_gold.z));
    let grain = cell.grain_angle_gold.xy + turned(rest, grain_turn);

    var out: Surface;
    out.clip = to_clip(world);
    out.world = world;
    out.normal = normal;
    out.outward_grain = vec4f(turned(mesh.detail, axis), grain);
    out.swell_depth = vec2f(max(swell, 0.0), sqrt(depth * inverseSqrt(max(area, 1e-4))));
    out.absorption_seed = vec4f(log2(cell.tint_seed.rgb), cell.tint_seed.w);
    out.turn_gold_fade = vec4f(grain_turn, cell.grain_angle_gold.w, cell.cuts_z_fade.w);
    return out;
}
