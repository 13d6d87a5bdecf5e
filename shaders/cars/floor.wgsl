// The grid's platform and its bays. It is flat and evenly lit, so it is painted straight in sRGB and
// the player's colours come out as they were picked.

const CHECKER = 1.0;
const STRIPES = 2.0;
const DOTS = 3.0;
const METAL = 0.0;
const NEON = 1.0;
const DASHED = 2.0;
const NO_BORDER = 3.0;
// In half widths of a bay's tile.
const BAY_HALF_SIZE = 0.91;
const BORDER_HALF_WIDTH = 0.02;

struct Tile {
    @location(6) floor_pattern: vec4f,
    @location(7) cell_corner: vec4f,
    @location(8) border_style: vec4f,
    @location(9) glow: vec4f,
}

struct Floor {
    @builtin(position) clip: vec4f,
    // On the tile, from -1 to 1, and on the grid, in cells.
    @location(0) local_place: vec4f,
    @location(1) light: f32,
    @location(2) @interpolate(flat) floor_pattern: vec4f,
    @location(3) @interpolate(flat) cell_corner: vec4f,
    @location(4) @interpolate(flat) border_style: vec4f,
    @location(5) @interpolate(flat) glow: vec4f,
}

// `frame.shared_values` holds the grid's side and the depth of a cell.
@vertex
fn vertex(mesh: Vertex, placed: Placed, tile: Tile) -> Floor {
    let world = placed_point(placed, mesh.position);
    let side = frame.shared_values.x;
    let from_middle = world.xz / vec2f(1.0, frame.shared_values.y);
    // The platform's round edge catches the light, and its front falls into shade.
    let edge = 0.5 + 0.5 * mesh.normal.y + 2.2 * mesh.normal.y * length(mesh.normal.xz);
    let light = edge * (1.0 - 0.16 * from_middle.y / side);
    let local_place = vec4f(mesh.position.xz, from_middle + side / 2.0);
    return Floor(to_clip(world), local_place, light, tile.floor_pattern, tile.cell_corner, tile.border_style, tile.glow);
}

fn pattern(kind: f32, place: vec2f, pixel: f32) -> f32 {
    let waves = wave(vec4f(place * 2.0, (place.x + place.y) * 2.0, 0.0));
    let dots = 0.9 - 4.0 * length(fract(place * 4.0) - 0.5);
    let field = select(select(dots * 0.6, waves.z, kind == STRIPES), waves.x * waves.y, kind == CHECKER);
    return saturate(field / (pixel * 14.0) + 0.5) - 0.3;
}

fn bordered(colour: vec3f, in: Floor, outside: f32, pixel: f32) -> vec3f {
    let at = in.local_place.xy;
    let style = in.border_style.w;
    let waves = wave(vec4f(at * 2.5 + 0.25, (at.x + at.y) * 0.4, 0.0));
    let dashes = saturate(0.5 + (0.02 - select(waves.x, waves.y, abs(at.x) > abs(at.y)) * 0.06) / pixel);
    let drawn = select(f32(style != NO_BORDER), dashes, style == DASHED);
    let half_width = BORDER_HALF_WIDTH * (1.0 + in.glow.a);
    let line = saturate((half_width - abs(outside)) / pixel + 0.5) * max(drawn, in.glow.a);
    let is_neon = f32(style == NEON);
    let sheen = select(1.0 + 0.6 * is_neon, 0.86 + 0.26 * waves.z + 0.12 * at.y, style == METAL);
    let border = mix(in.border_style.rgb * sheen, in.glow.rgb + 0.1, in.glow.a);
    return mix(colour + border * is_neon * 0.3 * hump(0.0, 0.1, outside), border, line);
}

@fragment
fn fragment(in: Floor) -> @location(0) vec4f {
    let at = in.local_place.xy;
    let pixel = abs(dpdy(at.y));
    let place_pixel = abs(dpdx(in.local_place.z));
    var marks = 0.0;
    if in.floor_pattern.w >= CHECKER {
        marks = pattern(in.floor_pattern.w, in.local_place.zw, place_pixel);
    }
    var colour = in.floor_pattern.rgb * (1.0 + 0.3 * marks);
    // The platform has no bay, and says so with a negative corner radius.
    if in.cell_corner.w >= 0.0 {
        let outside = rounded_rectangle(at, vec2f(BAY_HALF_SIZE), in.cell_corner.w);
        let near_edge = square(saturate(1.0 + outside * 3.0));
        // A pool of light lies where the car stands, and the far lip casts a shadow into the bay.
        let pool = 1.3 - 0.36 * dot(at, at) - near_edge * 0.3 * saturate(-at.y);
        let bay = in.cell_corner.rgb * (pool + 0.2 * marks) + in.glow.rgb * in.glow.a * (0.22 + 0.45 * near_edge);
        colour = mix(colour, bay, saturate(0.5 - outside / pixel));

        if outside > -0.12 {
            colour = bordered(colour, in, outside, pixel);
        }
    }
    return vec4f(colour * in.light + dither(in.clip.xy), 0.0);
}
