// A car or a prop so small on screen that its triangles are a few pixels across. It is lit and tone-mapped at
// its vertices, with and without a softbox, and each pixel only blends the two.

// The softbox's share in the bright colour. It is under 1, since a blend in sRGB would leave the dimmer parts
// too dark.
const BRIGHTEST_SOFTBOX = 0.75;

struct Small {
    @builtin(position) clip: vec4f,
    // `rgb` is the sRGB colour with no softbox. `a` is the height on a grille, -1 on polished metal,
    // and 0 elsewhere.
    @location(0) plain_slat: vec4f,
    // New paint: the colour under a softbox, and the blur. Worn paint: its bleached colour, and minus dents.
    @location(1) bright_blur: vec4f,
    // `xyz` is the reflected ray, or for worn paint the place on the weathering texture. `w` is how brightly
    // rust is lit.
    @location(2) ray_or_place: vec4f,
}

@vertex
fn vertex(mesh: Vertex, placed: Placed, car: Car) -> Small {
    let point = posed(mesh, placed, car);
    var surface = point.surface;
    // Large triangles would smear the deepest occlusion far from where it belongs.
    surface.openness = 0.28 + 0.74 * surface.openness;
    let r = mirror_ray(surface.normal, surface.toward_eye);
    if surface.kind == POLISHED {
        // Its reflections are too sharp for vertices. Pixels get its colour, and what a tint adds and leaves.
        let added = tinted(vec3f(0.25), car.tint, car.suspension.w);
        let left = (1.0 - car.tint.a) * (1.0 - square(car.suspension.w));
        return Small(to_clip(point.world), vec4f(surface.colour, -1.0), vec4f(added - 0.25 * left, left), vec4f(r, surface.openness));
    }
    surface.colour = colour_at(surface, mesh.position);
    let is_worn = surface.kind == BODYWORK && car.wear.x > 0.0;
    let mud = car.wear.w * f32(surface.kind == BODYWORK);
    let glass = DARK_GLASS + surface.colour * 0.025;
    surface.colour = select(muddied(surface.colour, mesh.position.y, mud), glass, surface.kind == GLASS);
    surface.colour *= select(1.0, 0.52, surface.kind == SLATS || surface.kind == CARBON);

    let room = room_seen(r, 0.15);
    let plain = lit(surface, room);
    surface.colour = bleached(surface.colour, surface.normal, car.wear.y * f32(is_worn));
    let bright = lit(surface, room + SOFTBOX_LIGHT * select(BRIGHTEST_SOFTBOX, 0.0, is_worn));
    let rust_light = sqrt(diffuse_light(surface.normal, surface.openness).g) + 3.0 * car.suspension.w;
    let blur = select(blur_of(surface.shine) + 0.015, -car.wear.z, is_worn);
    return Small(
        to_clip(point.world),
        vec4f(pbr_neutral(tinted(plain, car.tint, car.suspension.w)), mesh.position.y * f32(surface.kind == SLATS)),
        vec4f(pbr_neutral(tinted(bright, car.tint, car.suspension.w)), blur),
        vec4f(select(r, weathering_place(mesh.position, point.surface.openness, car.wear.x), is_worn), rust_light),
    );
}

@fragment
fn fragment(in: Small) -> @location(0) vec4f {
    var colour = in.plain_slat.rgb;
    let ray_blur = length(fwidth(in.ray_or_place.xyz));
    if in.plain_slat.w < 0.0 {
        let light = polished(colour, in.ray_or_place.xyz, ray_blur, in.ray_or_place.w);
        colour = pbr_neutral(light * in.bright_blur.w + in.bright_blur.rgb);
    } else if in.bright_blur.w <= 0.0 {
        // A texel is smaller than a pixel here, so filtering would buy nothing.
        let texel = fract(in.ray_or_place.xy) * vec2f(textureDimensions(weathering));
        let noise = textureLoad(weathering, vec2i(texel * 0.9999), 0);
        let worn = decay(noise, in.ray_or_place.z);
        let stained = mix(colour, in.bright_blur.rgb, worn.x) * mix(vec3f(1.0), sqrt(RUST_STAIN), worn.y);
        let rust = mix(sqrt(NEW_RUST), sqrt(OLD_RUST), worn.w) * in.ray_or_place.w;
        colour = mix(stained, rust, worn.z) * (1.0 - in.bright_blur.w * (noise.w - 0.5) * 0.8);
    } else if in.plain_slat.w > 0.0 {
        colour *= 0.9 + 0.4 * slat_wave(in.plain_slat.w);
    } else {
        let softbox = softbox_seen(in.ray_or_place.xyz, in.bright_blur.w);
        colour = mix(colour, in.bright_blur.rgb, min(softbox / BRIGHTEST_SOFTBOX, 1.0));
    }
    return vec4f(colour, 0.0);
}
