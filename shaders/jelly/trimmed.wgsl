// Jelly with gold leaf in it, or a mark moulded into each cell. It has a material of its own because a
// software renderer pays for both sides of a branch.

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

@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let jelly = gummy(in);
    let trim = i32(in.thin_trim.w);
    let local = in.local_swell.xy;
    let pixel = 0.5 * length(fwidth(local));

    let sweep = dot(normalize(frame.eye - in.world).xy + jelly.normal.xy * 0.3, vec2f(3.0, 5.0)) + in.world.y * 0.2;
    let flakes = glitter(turned(in.outward_grain.zw + jelly.inward * 0.2, vec2f(4.2, 2.3)), in.absorption_seed.w, sweep);
    let glaze = jelly.glaze + vec3f(1.0, 0.78, 0.36) * flakes * f32(trim & 1);

    // A pale, sugary boss in a groove of deeper jelly, so that it shows on pale pieces and dark ones.
    let from_face = step(in.rooted_normal.z, 0.5);
    let edge = from_mark(trim >> 1u, local) + from_face;
    let facing = (from_mark(trim >> 1u, local - turned(KEY_TRAVEL, in.turn) * 0.03) + from_face - edge) / 0.03;
    let boss = ramp(pixel, -pixel, edge);
    let groove = ramp(GROOVE + pixel, 0.55 * GROOVE, edge);
    let sunk = glaze * mix(vec3f(1.0), in.thin_trim.rgb * (0.14 + 0.06 * facing), groove);
    let sugar = SUGAR * mix(vec3f(1.0), in.thin_trim.rgb, 0.72) * (1.0 + 0.55 * facing * ramp(-0.09, 0.0, edge));
    let light = mix(sunk, sugar, boss) + jelly.coat * (1.0 - 0.85 * groove);
    return vec4f(agx_graded(light), bloom_energy(light) * (1.0 - boss));
}
