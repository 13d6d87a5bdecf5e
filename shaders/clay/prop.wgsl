// Anything else made of clay: letters, crumbs, stars and crowns. With no marks it is plaster, card
// or ink, for the exhibit.

@fragment
fn fragment(in: Prop) -> @location(0) vec4f {
    let marks = in.colour_marks.w;
    let n = bumped(normalize(in.normal), handled(in.on_marks) * 0.55 * marks);
    let low = marks * ramp(0.16, -0.08, in.world.z);
    return display(clay(in.colour_marks.rgb, n, 1.0 - 0.4 * low, 1.0 - 0.5 * low));
}
