// Jelly with nothing in it but bubbles.

@fragment
fn fragment(in: Surface) -> @location(0) vec4f {
    let jelly = gummy(in);
    return display(jelly.glaze + jelly.coat);
}
