// The season, and what it does to everything that is painted on the ground. Colours are sRGB.

// In the order of `Season`.
const SUMMER = 0u;
const AUTUMN = 1u;
const SNOW = 2u;
const NIGHT = 3u;

const SNOW_IN_SUN = vec3f(0.965, 0.975, 1.0);
const SNOW_IN_SHADE = vec3f(0.72, 0.8, 0.94);
const EVENING_ON_GROUND = vec3f(1.03, 0.975, 0.91);
const MOON_ON_GROUND = vec3f(0.27, 0.37, 0.52);
const NIGHT_HAZE = vec3f(0.0, 0.025, 0.19);
// At night the houses light the site, so that it is bright enough to play on. The light dies away over
// this share of the site's side.
const HOUSES_ON_GROUND = vec3f(0.66, 0.68, 0.6);
const HOUSE_LIGHT_REACH = 0.75;

fn season() -> u32 {
    return u32(frame.shared_values.w);
}

// 1 on the site, and 0 out in the country.
fn near_houses(place: vec2f) -> f32 {
    let half = max(site_size(), vec2f(2.0)) / 2.0;
    let outside = length(max(abs(place - half) - half, vec2f(0.0)));
    return square(saturate(1.0 - outside / (HOUSE_LIGHT_REACH * (half.x + half.y))));
}

fn ground_in_season(colour: vec3f, place: vec2f) -> vec3f {
    switch season() {
        case AUTUMN: { return colour * EVENING_ON_GROUND; }
        case NIGHT: { return colour * mix(MOON_ON_GROUND, HOUSES_ON_GROUND, near_houses(place)) + NIGHT_HAZE; }
        default: { return colour; }
    }
}

// How much of a pixel lies inside an edge, given how many tiles outside it the pixel's middle is.
fn covered(outside_tiles: f32) -> f32 {
    return saturate(0.5 - outside_tiles / pixel_tiles() * 0.6);
}

// Leaves or petals, one to each of a `share` of the cells of a grid: how much of the pixel one covers, and a
// number from 0 to 1 for its colour.
fn litter(place: vec2f, cell_tiles: f32, share: f32) -> vec2f {
    let at = place / cell_tiles;
    let chance = hash3(floor(at), 0.3);
    let from_leaf = fract(at) - 0.3 - 0.4 * chance.xy;
    let along_across = abs(turned(from_leaf, normalize(chance.yx - 0.499)));
    let outside = along_across.y - 0.17 + 1.9 * square(along_across.x);
    return vec2f(covered(outside * cell_tiles) * f32(chance.z < share), fract(chance.x * 9.0));
}
