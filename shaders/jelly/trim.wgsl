// What is laid over a cell's face: gold leaf in the jelly, and the mark that is moulded into it.

struct Face {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) rest: vec2f,
    @location(2) @interpolate(flat) tint_seed: vec4f,
    @location(3) @interpolate(flat) grain_turn: vec4f,
    @location(4) @interpolate(flat) sides: vec4f,
    @location(5) @interpolate(flat) diagonals: vec4f,
    @location(6) @interpolate(flat) gold_mark: vec2f,
}

const CLEARANCE_CELLS = 0.03;

@vertex
fn vertex(mesh: Vertex, cell: Cell) -> Face {
    let world = bend(vec3f(mesh.position.xy, HALF_DEPTH + CLEARANCE_CELLS), mesh.normal, cell).world;
    let around = cell_neighbours(cell);
    let gold_mark = vec2f(flag(cell, GOLD_BIT, 1u), flag(cell, MARK_BIT, 7u));
    return Face(to_clip(world), world, mesh.position.xy, cell.tint_seed, vec4f(cell.grain_ripple.xy, grain_turn(cell)), around.sides, around.diagonals, gold_mark);
}

const SUGAR = vec3f(2.1, 2.0, 1.8);
const STROKE = 0.052;
const GROOVE = 0.075;

// Flakes of gold leaf, which flash as the view or the jelly moves.
fn glitter(at: vec2f, seed: f32, sweep: f32) -> f32 {
    let random = hash3(floor(at), seed);
    let d = abs(fract(at) - 0.2 - 0.6 * random.xy);
    let flash = square(2.0 * fract(random.z * 7.0 + sweep) - 1.0);
    return ramp(0.12 + 0.2 * random.z, 0.05, d.x + d.y) * step(0.3, random.z) * (0.5 + 4.0 * flash * flash);
}

fn from_stroke(at: vec2f, start: vec2f, end: vec2f) -> f32 {
    let along = end - start;
    return distance(at, start + along * saturate(dot(at - start, along) / dot(along, along))) - STROKE;
}

// The distance to a mark's edge. Marks turn with their piece, so no mark is a rotation of another.
fn from_mark(mark: i32, at: vec2f) -> f32 {
    let mirrored = vec2f(abs(at.x), at.y);
    switch mark {
        // A bar, a ring, a triangle, two bars, a cross, a square and a chevron, for I, O, T, S, Z, J and L.
        case 1: { return from_stroke(mirrored, vec2f(0.0), vec2f(0.19, 0.0)) - 0.024; }
        case 2: { return abs(length(at) - 0.165) - 0.9 * STROKE; }
        case 3: { return max(dot(mirrored, vec2f(0.866, 0.5)) - 0.1, -at.y - 0.15); }
        case 4: { return from_stroke(abs(at), vec2f(0.0, 0.125), vec2f(0.15, 0.125)); }
        case 5: { return from_stroke(abs(at), vec2f(0.0), vec2f(0.15)); }
        case 6: { return rounded_rectangle(at, vec2f(0.19), 0.04); }
        case 7: { return from_stroke(mirrored, vec2f(0.0, -0.11), vec2f(0.17, 0.11)); }
        default: { return 1.0; }
    }
}

const LEAF = vec3f(1.0, 0.86, 0.5);
// The depths of the two layers of leaf, as a ray that is bent at the face finds them.
const LEAF_DEPTHS = vec2f(0.15, 0.5);

fn gold_leaf(in: Face) -> vec4f {
    let v = normalize(frame.eye - in.world).xy;
    let sweep = dot(v, vec2f(3.0, 5.0)) + dot(in.world.xy, vec2f(0.3, 0.2));
    let near = in.grain_turn.xy + turned(in.rest - v * LEAF_DEPTHS.x, in.grain_turn.zw);
    let deep = in.grain_turn.xy + turned(in.rest - v * LEAF_DEPTHS.y, in.grain_turn.zw);
    let flakes = glitter(turned(near, vec2f(3.4, 1.9)), in.tint_seed.w, sweep) + 0.3 * glitter(turned(deep, vec2f(2.1, -5.2)), in.tint_seed.w, sweep);
    let inside = ramp(0.68, 0.85, plan(neighbours(in.sides, in.diagonals), in.rest).x);
    return vec4f(LEAF, 0.6) * (saturate(0.55 * flakes) * inside * in.gold_mark.x);
}

// How far the mark is moved to find which way its edge faces.
const EMBOSS_CELLS = 0.03;
const GROOVE_OPACITY = 0.88;

// A pale, sugary boss in a groove of deeper jelly, so that it shows on pale pieces and dark ones.
@fragment
fn fragment(in: Face) -> @location(0) vec4f {
    let local = turned(in.rest, in.grain_turn.zw);
    let pixel = 0.5 * length(fwidth(local));
    let mark = i32(in.gold_mark.y);
    let edge = from_mark(mark, local);
    let facing = (from_mark(mark, local - turned(KEY_TRAVEL, in.grain_turn.zw) * EMBOSS_CELLS) - edge) / EMBOSS_CELLS;
    let boss = ramp(pixel, -pixel, edge);
    let groove = GROOVE_OPACITY * ramp(GROOVE + pixel, 0.55 * GROOVE, edge);
    let sunk = in.tint_seed.rgb * (0.1 + 0.05 * facing);
    let sugar = SUGAR * mix(vec3f(1.0), sqrt(in.tint_seed.rgb), 0.72) * (1.0 + 0.55 * facing * ramp(-0.09, 0.0, edge));
    return mix(gold_leaf(in), vec4f(saturate(agx_graded(mix(sunk, sugar, boss))), 1.0), max(boss, groove));
}
