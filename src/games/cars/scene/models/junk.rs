//! Levels 1 to 4: square cars that have had a hard life.

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::body::Body;
use super::builder::View::{Back, Front, Side, Top};
use super::builder::{CarBuilder, Sides};
use super::cabin::Cabin;
use super::fittings::{bar, block, tipped};
use super::paints::*;
use super::wheels::{Face, Rim, spare};
use super::{Finish, Model};
use crate::shapes::Paint;
use crate::shapes::outline::{Point, stroke};

pub const BOXY: Body = Body {
    ends: [-2.08, 2.08],
    axles: [-1.2, 1.25],
    half_width: 0.9,
    wheel_radius: 0.38,
    sill: 0.25,
    deck: &[(-2.08, 0.98), (-1.3, 1.02), (0.8, 1.02), (2.08, 0.93)],
    crown: 0.04,
    haunches: [0.0, 0.0],
    shoulder_radius: 0.07,
    tumblehome: 0.045,
    squareness: [7.0, 7.0],
    waist: 0.0,
};
const BARE_STEEL: Rim = Rim::new(Face::Dish { holes: 4 }, 0.56, matte(0x8a4d28));
const HUBCAP: Rim = Rim::new(Face::Dish { holes: 0 }, 0.58, alloy(0xb5b1a4));
const DULL_RED: Paint = gloss(0xa32420);
const CRACK: Paint = matte(0xdfe8ea);
const SCRATCH: Paint = matte(0xcfcabd);

/// Prints a star of cracks on the windscreen, centred on `(x, share of the way up)`.
fn crack_windscreen(car: &mut CarBuilder, cabin: &Cabin, (x, up): Point) {
    let arms: [[Point; 2]; 6] = [
        [(0.12, 0.1), (0.3, 0.34)],
        [(0.16, -0.04), (0.36, -0.02)],
        [(0.05, -0.16), (0.16, -0.4)],
        [(-0.14, -0.1), (-0.3, -0.36)],
        [(-0.18, 0.05), (-0.42, 0.02)],
        [(-0.04, 0.16), (-0.17, 0.4)],
    ];
    let mut paths: Vec<Vec<Point>> = arms.iter().map(|arm| vec![(0.0, 0.0), arm[0], arm[1]]).collect();
    paths.push(arms[..5].iter().map(|arm| arm[0]).collect());
    let pane = cabin.screen(&car.body, 1);
    let legs = paths.iter().flat_map(|path| stroke(path, 0.032));
    let place =
        |leg: [Vec2; 4]| cabin.on_screen(&car.body, 1, &leg.map(|at| at + Vec2::new(x, up))).within(&pane);
    let cracks: Vec<_> = legs.map(place).collect();
    car.print_on_roof(cracks, CRACK);
}

/// Pushes in the shell round a point, and turns its normals into the hollow.
fn dent(car: &mut CarBuilder, centre: Vec3, radius: f32, push: Vec3) {
    for vertex in &mut car.shell.vertices {
        let offset = (vertex.position - centre) / radius;
        let depth = (1.0 - offset.length_squared()).max(0.0);
        vertex.position += push * depth * depth;
        vertex.normal = (vertex.normal - offset * depth * 6.0 * push.length() / radius).normalize();
    }
}

fn bonnet_seams(car: &mut CarBuilder, cowl: f32) {
    car.seam(Top, &[(0.68, cowl), (0.66, car.body.ends[1] - 0.14), (0.0, car.body.ends[1] - 0.13)]);
}

#[rustfmt::skip]
pub fn rusty_sedan() -> Model {
    let cabin = Cabin {
        feet: [-1.32, 0.86], eaves: [(-0.95, 1.5), (0.32, 1.5)], half_widths: [0.79, 0.68],
        rounding: 0.08, dome: 0.025, glass_end: [-1.04, -0.62], posts: &[-0.24],
    };
    let mut car = CarBuilder::new(BOXY, bodywork(0x93a896));
    car.well(0.62, [1.04, 1.88], 0.62, matte(0x4a3020), matte(0x6b3a1e));
    car.parts.add(block([0.0, 0.76, 1.44], [0.3, 0.17, 0.27], 0.05), alloy(0x77706a));
    car.parts.add(block([0.05, 0.97, 1.42], [0.19, 0.045, 0.19], 0.04), matte(0xa5502a));
    car.parts.add(block([-0.46, 0.8, 1.28], [0.1, 0.12, 0.14], 0.02), matte(0xbdb59a));
    car.parts.add(bar(&[[0.2, 0.88, 1.6], [0.44, 0.96, 1.66], [0.5, 0.8, 1.86]], 0.035), PLASTIC);
    car.roof(&cabin, car.paint);
    car.glaze(&cabin, car.paint, 0x9c7850);
    car.panel(Front, [-0.1, 0.6, 0.82, 0.83], HOLLOW);
    car.panel(Front, [-0.1, 0.62, 0.38, 0.81], slats(0x847a6c));
    car.panel(Back, [0.37, 0.65, 0.82, 0.87], HOLLOW);
    car.panel(Back, [0.4, 0.68, 0.79, 0.84], DULL_RED);
    car.boot_lid(0.33, 0.56, 0.86);
    let askew = Affine3A::from_translation(vec3(0.0, 0.66, -2.09)) * Affine3A::from_rotation_z(0.35);
    car.parts.add(block([0.0; 3], [0.19, 0.06, 0.015], 0.0).transformed(askew), matte(0xbdb59a));
    car.sides = Sides::Far;
    car.panel(Front, [0.44, 0.63, 0.78, 0.8], HALOGEN);
    car.sides = Sides::Near;
    car.panel(Side, [-0.2, 0.32, 0.72, 1.1], matte(0x8f918f));
    car.sides = Sides::Both;
    car.doors(&[-0.95, -0.2, 0.72], PLASTIC);

    let hanging = Affine3A::from_translation(vec3(0.0, -0.03, 0.03)) * Affine3A::from_rotation_z(-0.17);
    car.parts.add(car.bumper(1, 0.46, 0.065, 0.09).transformed(hanging), alloy(0x9c968a));
    car.parts.add(car.mirror(&cabin).mirrored(), PLASTIC);
    car.parts.add(bar(&[[0.7, 1.0, -1.7], [0.7, 1.36, -1.74], [0.84, 1.56, -1.95]], 0.014), alloy(0x9a958c));
    car.parts.add(bar(&[[0.45, 0.34, -1.7], [0.5, 0.16, -2.2]], 0.045), matte(0x6b3a1e));
    car.odd_running_gear([(HUBCAP, 0.08), (BARE_STEEL, 0.13), (BARE_STEEL, 0.0), (HUBCAP, 0.06)], car.paint, 0.05);
    car.stance = Affine3A::from_translation(vec3(0.0, -0.06, 0.0))
        * Affine3A::from_rotation_z(-0.04) * Affine3A::from_rotation_x(0.02);
    car.finish(Finish { shine: 0.05, rust: 0.9, fade: 0.5, dents: 0.5, ..Finish::default() })
}

#[rustfmt::skip]
pub fn beat_up_hatchback() -> Model {
    let body = Body {
        ends: [-1.66, 1.8], axles: [-1.0, 1.05], half_width: 0.86, wheel_radius: 0.36,
        deck: &[(-1.66, 1.0), (-1.0, 1.01), (0.7, 1.0), (1.8, 0.86)], squareness: [6.0, 5.0], ..BOXY
    };
    let cabin = Cabin {
        feet: [-1.52, 0.82], eaves: [(-1.14, 1.52), (0.22, 1.54)], half_widths: [0.76, 0.65],
        rounding: 0.1, dome: 0.03, glass_end: [-1.18, -0.8], posts: &[-0.3],
    };
    let mut car = CarBuilder::new(body, bodywork(0xb8a058));
    dent(&mut car, vec3(0.3, 0.93, 1.25), 0.42, Vec3::NEG_Y * 0.11);
    dent(&mut car, vec3(0.86, 0.62, 0.15), 0.4, Vec3::NEG_X * 0.12);
    dent(&mut car, vec3(0.8, 0.92, -1.2), 0.34, Vec3::NEG_X * 0.1);
    car.roof(&cabin, car.paint);
    car.glaze(&cabin, car.paint, 0x8c8070);
    car.panel(Front, [-0.1, 0.55, 0.78, 0.78], VENT);
    car.spot(Front, (0.58, 0.665), 0.125, alloy(0xb5b1a4));
    car.panel(Back, [0.44, 0.6, 0.78, 0.88], PLASTIC);
    car.panel(Back, [0.46, 0.7, 0.76, 0.86], DULL_RED);
    car.panel(Back, [0.46, 0.62, 0.76, 0.69], gloss(0xb87818));
    car.boot_lid(0.41, 0.57, 0.85);
    car.sides = Sides::Far;
    car.spot(Front, (0.58, 0.665), 0.1, HALOGEN);
    car.sides = Sides::Near;
    car.spot(Front, (0.58, 0.665), 0.1, gloss(0x8d8a78));
    car.panel(Side, [-0.3, 0.32, 0.6, 1.1], bodywork(0x9c4a3c));
    car.line(Top, &[(0.28, 1.2), (0.66, 1.55)], 0.12, matte(0x7f868c));
    car.line(Top, &[(0.3, 1.56), (0.64, 1.18)], 0.12, matte(0x9299a0));
    crack_windscreen(&mut car, &cabin, (0.3, 0.55));
    car.sides = Sides::Both;
    car.line(Side, &[(-0.55, 0.56), (0.6, 0.56)], 0.06, PLASTIC);
    car.doors(&[-0.3, 0.6], PLASTIC);
    bonnet_seams(&mut car, 0.85);

    car.parts.add(car.bumper(0, 0.44, 0.085, 0.075), PLASTIC);
    car.parts.add(car.bumper(1, 0.42, 0.085, 0.075).transformed(Affine3A::from_rotation_z(0.07)), PLASTIC);
    car.number_plate(0, 0.68, 0.0);
    car.mirrors(&cabin, PLASTIC);
    let black_steel = Rim { paint: matte(0x45464a), lip: matte(0x55565a), ..BARE_STEEL };
    car.odd_running_gear([(black_steel, 0.02), (HUBCAP, 0.0), (HUBCAP, 0.0), (black_steel, 0.0)], PLASTIC, 0.06);
    car.stance = Affine3A::from_rotation_x(-0.02) * Affine3A::from_rotation_z(0.015);
    car.finish(Finish { shine: 0.35, rust: 0.27, fade: 0.8, dents: 1.0, mud: 0.25, metal: 0.0 })
}

#[rustfmt::skip]
pub fn old_pickup() -> Model {
    let body = Body {
        ends: [-2.12, 2.08], axles: [-1.22, 1.28], half_width: 0.92, wheel_radius: 0.43, sill: 0.36,
        deck: &[(-2.12, 1.16), (-1.0, 1.16), (0.9, 1.19), (2.08, 1.13)], squareness: [9.0, 7.0], ..BOXY
    };
    let cabin = Cabin {
        feet: [-0.24, 0.98], eaves: [(-0.16, 1.74), (0.58, 1.74)], half_widths: [0.81, 0.7],
        rounding: 0.08, dome: 0.025, glass_end: [-0.1, 0.0], posts: &[],
    };
    let cream = bodywork(0xd9d0b8);
    let mut car = CarBuilder::new(body, bodywork(0x4f7fa0));
    car.well(0.74, [-1.97, -0.42], 0.8, bodywork(0x3f5d72), car.paint);
    for x in [0.12, 0.38] {
        car.parts.add_pair(block([x, 0.81, -1.2], [0.035, 0.015, 0.72], 0.0), matte(0x5d4a3c));
    }
    car.parts.add(block([-0.33, 1.04, -0.85], [0.28, 0.24, 0.28], 0.02), slats(0xc39558));
    let rim = Rim::new(Face::Dish { holes: 6 }, 0.56, matte(0xcfc8b4));
    car.parts.append(&spare(rim, 0.34), Affine3A::from_translation(vec3(0.15, 1.16, -1.55)) * Affine3A::from_rotation_z(-0.25));
    car.roof(&cabin, cream);
    car.glaze(&cabin, cream, 0xa07848);
    car.panel(Side, [-2.2, 0.74, 2.2, 0.96], cream);
    car.framed(Front, &[(-0.2, 0.7), (0.8, 0.7), (0.8, 1.0), (-0.2, 1.0)], alloy(0xc4c4bd), slats(0xb0b0a8));
    car.panel(Front, [0.5, 0.82, 0.78, 0.99], HALOGEN);
    car.panel(Front, [0.5, 0.71, 0.78, 0.79], AMBER);
    car.panel(Back, [0.68, 0.72, 0.84, 1.04], DULL_RED);
    car.panel(Back, [-0.1, 0.78, 0.6, 0.96], cream);
    car.boot_lid(0.64, 0.68, 1.04);
    car.doors(&[-0.2, 0.76], SILVER);
    car.seam(Side, &[(-0.33, 0.38), (-0.33, 1.2)]);
    for scratch in [[(-0.1, 0.5), (0.62, 0.66)], [(0.05, 0.47), (0.5, 0.56)], [(-1.95, 1.05), (-1.0, 1.0)]] {
        car.line(Side, &scratch, 0.016, SCRATCH);
    }
    bonnet_seams(&mut car, 1.0);

    car.bumpers(0.53, 0.085, 0.075, alloy(0xb9b8b0));
    car.number_plate(0, 0.53, 0.075);
    car.mirrors(&cabin, SILVER);
    car.running_gear(rim, car.paint, 0.07);
    car.finish(Finish { shine: 0.15, rust: 0.45, fade: 0.9, dents: 0.3, mud: 0.4, metal: 0.0 })
}

#[rustfmt::skip]
pub fn weathered_coupe() -> Model {
    let body = Body {
        ends: [-2.02, 2.14], axles: [-1.18, 1.2], sill: 0.22, shoulder_radius: 0.08, squareness: [6.0, 4.5],
        deck: &[(-2.02, 0.96), (-1.3, 0.99), (0.5, 0.97), (1.3, 0.92), (2.14, 0.68)], haunches: [0.0, 0.04], ..BOXY
    };
    let cabin = Cabin {
        feet: [-1.5, 0.66], eaves: [(-0.76, 1.33), (-0.02, 1.35)], half_widths: [0.78, 0.62],
        rounding: 0.16, dome: 0.035, glass_end: [-1.15, -0.45], posts: &[-0.55],
    };
    let mut car = CarBuilder::new(body, bodywork(0x86719f));
    car.roof(&cabin, car.paint);
    car.glaze(&cabin, PLASTIC, 0xa88c6c);
    car.panel(Front, [0.46, 0.5, 0.76, 0.57], AMBER);
    car.panel(Front, [-0.1, 0.27, 0.5, 0.37], VENT);
    car.panel(Back, [-0.1, 0.66, 0.8, 0.84], PLASTIC);
    car.panel(Back, [0.25, 0.69, 0.78, 0.81], DULL_RED);
    car.line(Side, &[(-0.74, 0.5), (0.76, 0.5)], 0.06, PLASTIC);
    car.doors(&[-0.55, 0.62], PLASTIC);
    car.seam(Top, &[(0.66, 0.7), (0.62, 1.5), (0.34, 1.52), (0.32, 1.98), (0.0, 1.99)]);

    // The pop-up lamps have stuck open.
    car.parts.add_pair(tipped([0.54, 0.86, 1.72], [0.18, 0.1, 0.17], 0.025, -0.16), car.paint);
    car.parts.add_pair(tipped([0.54, 0.9, 1.885], [0.145, 0.06, 0.012], 0.0, -0.16), HALOGEN);
    car.bumpers(0.44, 0.035, 0.075, PLASTIC);
    car.number_plate(0, 0.56, 0.0);
    car.parts.add(tipped([0.0, 0.97, -1.88], [0.66, 0.03, 0.08], 0.02, 0.3), car.paint);
    car.mirrors(&cabin, car.paint);
    let face = Face::Spokes { count: 4, widths: [0.12, 0.15], sweep: 0.0 };
    car.running_gear(Rim::new(face, 0.6, alloy(0xaaa79e)), car.paint, 0.05);
    car.finish(Finish { shine: 0.35, rust: 0.31, fade: 1.0, dents: 0.12, mud: 0.15, metal: 0.0 })
}
