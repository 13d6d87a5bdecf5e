// Bends a cell's mesh to its four corners. The jelly and the ghost both start here.

// One cell's instance. The first ten fields hold one number for each corner: bottom left, bottom right, top
// left, top right.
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
    // `w` is 1 if it is golden, plus twice the number of its mark.
    @location(14) grain_angle_trim: vec4f,
    @location(15) cuts_z_fade: vec4f,
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) rooted_normal: vec3f,
    // `xy` runs from the piece's spine to its outline, and `zw` is the place in the piece's grain.
    @location(2) outward_grain: vec4f,
    // How the face is tipped, how far it is to the side where light pools, and how thick it is.
    @location(3) tilt_pool_thickness: vec4f,
    // The colour of the jelly just outside, and how closely that or the floor presses.
    @location(4) @interpolate(perspective, centroid) neighbour_contact: vec4f,
    // The place in the cell along the grain's axes, and how swollen it is, from 0 to 1.
    @location(5) local_swell: vec3f,
    // Stops of light lost over one cell.
    @location(6) @interpolate(flat) absorption_seed: vec4f,
    // What is left of white light after a short way through.
    @location(7) @interpolate(flat) thin_trim: vec4f,
    // From the world's axes to the grain's.
    @location(8) @interpolate(flat) turn: vec2f,
}

// A cell's section is nearly a cubic superellipse, whose normal goes as the square of the position.
// Interpolating the normal's root and squaring it keeps a band of two triangles as round as many.
fn rooted(n: vec3f) -> vec3f {
    return n * inverseSqrt(vec2f(length(n.xy), abs(n.z)) + 1e-6).xxy;
}

fn unrooted(root: vec3f) -> vec3f {
    return root * vec2f(length(root.xy), abs(root.z)).xxy;
}

// The absorption of the slate grey that a piece fades toward.
const SLATE_ABSORPTION = vec3f(-2.0, -1.7, -1.2);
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
    let cofactors = mat2x2f(along_v.y, -along_v.x, -along_u.y, along_u.x);
    let area = along_u.x * along_v.y - along_u.y * along_v.x;
    let strained = vec3f(cofactors * (mesh.normal.xy * vec2f(1.0, 1.0 - 0.8 * cut) * depth), mesh.normal.z * area);
    let normal = normalize(strained);
    let tilt = cofactors * slope * (-2.0 * mesh.position.z * mesh.normal.z / length(strained));
    // A negative swell is a melt, which bulges without brightening.
    let bulge = max(swell * SWELL_CELLS, -swell * MELT_CELLS);
    let world = vec3f(x, y, mesh.position.z * depth + cell.cuts_z_fade.z) + normal * bulge;

    let axis = normalize(along_u);
    let grain_turn = vec2f(cos(cell.grain_angle_trim.z), sin(cell.grain_angle_trim.z));
    let local = turned(rest, grain_turn);
    let grain = cell.grain_angle_trim.xy + local;
    // The whole piece is domed, so that lamps sweep across it and not along each bar alike.
    let from_pivot = turned(grain, vec2f(grain_turn.x, -grain_turn.y));
    let dome = from_pivot * inverseSqrt(2.5 + dot(from_pivot, from_pivot));
    let outward = turned(mesh.detail, axis);
    let neighbour = jelly_near(world.xy + outward * 0.5);
    let absorption = mix(log2(cell.tint_seed.rgb), SLATE_ABSORPTION, cell.cuts_z_fade.w);

    var out: Surface;
    out.clip = to_clip(world);
    out.world = world;
    out.rooted_normal = rooted(normal);
    out.outward_grain = vec4f(outward, grain);
    out.tilt_pool_thickness = vec4f(tilt + 0.25 * dome, dot(dome, KEY_TRAVEL), sqrt(depth * inverseSqrt(max(area, 1e-4))));
    out.neighbour_contact = vec4f(neighbour.rgb, max(neighbour.a, ramp(0.3, 0.05, world.y)));
    out.local_swell = vec3f(local, max(swell, 0.0));
    out.absorption_seed = vec4f(absorption, cell.tint_seed.w);
    out.thin_trim = vec4f(exp2(absorption * 0.45), cell.grain_angle_trim.w);
    out.turn = grain_turn;
    return out;
}
