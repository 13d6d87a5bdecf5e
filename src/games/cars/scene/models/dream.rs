//! Levels 13 to 15: low, wide cars whose wings stand above their bonnets.

use glam::{Affine3A, Vec3, vec3, vec4};

use super::body::Body;
use super::builder::CarBuilder;
use super::builder::View::{Back, Brow, Front, Side, Top};
use super::cabin::{Cabin, Interior};
use super::everyday::ROUNDED;
use super::fittings::{bar, block, fin, tipped};
use super::paints::*;
use super::wheels::{Face, Rim};
use super::{Finish, Model};
use crate::shapes::Paint;
use crate::shapes::outline::rectangle;
use crate::shapes::solids::{lathe, skin, tube};

const LOW: Body = Body {
    ends: [-2.02, 2.18],
    axles: [-1.2, 1.2],
    half_width: 1.04,
    wheel_radius: 0.42,
    sill: 0.14,
    deck: &[(-2.02, 0.9), (-1.2, 0.95), (0.6, 0.86), (1.4, 0.74), (2.18, 0.48)],
    haunches: [0.16, 0.28],
    shoulder_radius: 0.11,
    squareness: [4.0, 2.5],
    waist: 0.12,
    ..ROUNDED
};

const LEATHER: u32 = 0xf7dcae;

/// A raked screen in a bright frame, which stands on the deck with no roof over it.
fn open_windscreen(car: &mut CarBuilder, foot_z: f32) {
    let row = |up: f32| -> Vec<Vec3> {
        let point = |across: f32| {
            let (x, bend) = (across * (0.74 - 0.13 * up), across * across);
            vec3(x, 0.9 + up * (0.44 - 0.05 * bend), foot_z - 0.5 * up - 0.2 * bend)
        };
        [-1.0, -0.8, -0.42, 0.0, 0.42, 0.8, 1.0].map(point).to_vec()
    };
    let [foot, middle, top] = [0.0, 0.5, 1.0].map(row);
    let frame =
        [&[foot[0], middle[0].lerp(top[0], 0.8)], &top[1..6], &[middle[6].lerp(top[6], 0.8), foot[6]]]
            .concat();
    car.parts.add(tube(&frame, 0.032, 5), CHROME);
    car.parts.add(skin(&[top.clone(), middle.clone(), foot.clone()]), glass(LEATHER));
    car.parts.add(skin(&[foot, middle, top]), glass(LEATHER));
}

fn cockpit(car: &mut CarBuilder, leather: Paint) {
    car.well(0.66, [-0.86, 0.52], 0.56, matte(0xb98452), leather);
    car.parts.add_pair(block([0.33, 0.64, -0.3], [0.23, 0.08, 0.26], 0.06), leather);
    car.parts.add_pair(tipped([0.33, 0.85, -0.6], [0.24, 0.26, 0.08], 0.07, -0.28), leather);
    car.parts.add_pair(tipped([0.33, 1.15, -0.69], [0.13, 0.09, 0.06], 0.05, -0.2), leather);
    car.parts.add(block([0.0, 0.66, -0.1], [0.07, 0.1, 0.55], 0.03), BLACK);
    let wheel = lathe(&[(0.12, 0.0), (0.145, -0.025), (0.17, 0.0), (0.145, 0.025), (0.12, 0.0)], 10);
    car.parts.add(wheel.transformed(Affine3A::from_rotation_x(-1.2)).moved(vec3(0.33, 0.95, 0.1)), BLACK);
    car.parts.add(bar(&[[0.33, 0.95, 0.1], [0.33, 0.84, 0.5]], 0.04), SILVER);
    // The windscreen is opaque, and shows a likeness of these seats.
    car.interior = Interior { head_rest: vec3(0.0, 1.15, -0.69), tub: vec4(0.7, -0.22, 0.98, -0.17) };
    let fairing = [(0.0, -1.0), (0.11, -0.7), (0.2, -0.3), (0.22, -0.06), (0.17, 0.0), (0.0, 0.01)];
    let behind_seat = Affine3A::from_translation(vec3(0.33, 1.0, -0.88)) * Affine3A::from_rotation_x(1.42);
    car.parts.add_pair(lathe(&fairing, 10).transformed(behind_seat), car.paint);
}

#[rustfmt::skip]
pub fn exotic_convertible() -> Model {
    let body = Body {
        half_width: 1.0, sill: 0.16, shoulder_radius: 0.15, haunches: [0.13, 0.22], waist: 0.08, squareness: [3.2, 2.5],
        deck: &[(-2.02, 0.88), (-1.3, 0.98), (0.5, 0.94), (1.4, 0.82), (2.18, 0.58)], ..LOW
    };
    let mut car = CarBuilder::new(body, bodywork(0x00bcc0));
    cockpit(&mut car, matte(LEATHER));
    open_windscreen(&mut car, 0.82);
    car.framed(Brow, &[(0.5, 0.06), (0.74, 0.14), (0.85, 0.52), (0.6, 0.36)], CHROME, BLACK);
    car.spot(Brow, (0.635, 0.2), 0.07, XENON);
    car.spot(Brow, (0.735, 0.35), 0.055, XENON);
    car.framed(Front, &[(-0.2, 0.23), (0.5, 0.23), (0.62, 0.33), (0.42, 0.42), (-0.2, 0.43)], CHROME, slats(0xc8ccd4));
    car.line(Top, &[(0.0, 0.85), (0.0, 2.05)], 0.04, CHROME);
    car.framed(Side, &[(-0.66, 0.42), (-0.36, 0.5), (0.2, 0.7), (-0.62, 0.72)], CHROME, VENT);
    car.spot(Back, (0.66, 0.66), 0.115, CHROME);
    car.spot(Back, (0.66, 0.66), 0.09, TAIL_LAMP);
    car.spot(Back, (0.0, 0.69), 0.045, CHROME);
    car.spot(Back, (0.43, 0.66), 0.092, CHROME);
    car.spot(Back, (0.43, 0.66), 0.07, TAIL_LAMP);
    car.panel(Back, [-0.1, 0.14, 0.7, 0.38], BLACK);
    car.seam(Side, &[(0.62, 0.25), (0.56, 1.0)]);

    car.parts.add_pair(car.mirror_at(0.78, 0.46), CHROME);
    car.splitter(0.02, CHROME);
    car.exhausts(0.42, 0.3);
    car.number_plate(0, 0.52, 0.0);
    let face = Face::Spokes { count: 10, widths: [0.04, 0.05], sweep: 0.35 };
    car.running_gear(Rim { lip: CHROME, ..Rim::new(face, 0.8, SILVER) }, car.paint, 0.045);
    car.finish(Finish::polished(0.5))
}

/// Blades under the tail that guide the air out.
fn diffuser(car: &mut CarBuilder, paint: Paint) {
    let z = car.body.ends[0];
    let blade = [(z + 0.2, 0.1), (z - 0.1, 0.1), (z - 0.02, 0.36), (z + 0.2, 0.36)];
    for x in [0.2, 0.56] {
        car.parts.add_pair(fin(&blade, x, 0.015), paint);
    }
}

#[rustfmt::skip]
pub fn hypercar() -> Model {
    let body = Body { shoulder_radius: 0.07, squareness: [5.0, 2.1], waist: 0.16, ..LOW };
    let cabin = Cabin {
        feet: [-1.55, 1.08], eaves: [(-0.55, 1.18), (0.16, 1.2)], half_widths: [0.66, 0.45],
        rounding: 0.3, dome: 0.06, glass_end: [-0.7, -0.45], posts: &[],
    };
    let (acid, acid_lamp) = (gloss(0xb8ff1a), lamp(0xb8ff1a));
    let mut car = CarBuilder::new(body, bodywork(0x7a1ff0));
    car.roof(&cabin, CARBON);
    car.glaze(&cabin, BLACK, 0x8ab82a);
    car.patch(Top, &[(-0.1, 0.9), (0.54, 0.9), (0.2, 2.3), (-0.1, 2.3)], CARBON);
    car.line(Top, &[(0.54, 1.0), (0.23, 2.12)], 0.04, acid);
    car.patch(Brow, &[(0.4, 0.02), (0.74, 0.16), (0.92, 0.62), (0.56, 0.36)], BLACK);
    car.line(Brow, &[(0.47, 0.09), (0.68, 0.28), (0.84, 0.54)], 0.055, XENON);
    car.line(Brow, &[(0.68, 0.28), (0.6, 0.35)], 0.05, XENON);
    car.patch(Front, &[(0.14, 0.16), (0.92, 0.16), (0.92, 0.42), (0.28, 0.34)], VENT);
    car.patch(Side, &[(-0.72, 0.16), (0.72, 0.16), (0.5, 0.42), (-0.66, 0.82)], CARBON);
    car.line(Side, &[(0.66, 0.24), (0.5, 0.43), (-0.64, 0.82)], 0.035, acid_lamp);
    for z in [1.02, 1.16, 1.3] {
        car.panel(Top, [0.68, z, 0.9, z + 0.06], HOLLOW);
    }
    car.panel(Back, [-0.1, 0.14, 0.92, 0.74], VENT);
    car.line(Back, &[(0.2, 0.7), (0.88, 0.74), (0.9, 0.5)], 0.05, TAIL_LAMP);

    car.wing((-1.82, 1.44), 1.02, 0.5, CARBON, CARBON);
    car.parts.add_pair(fin(&[(-1.62, 1.32), (-1.7, 1.52), (-2.24, 1.68), (-2.18, 1.34)], 1.03, 0.018), acid);
    car.parts.add(fin(&[(-0.5, 1.25), (-0.7, 1.42), (-1.7, 1.42), (-1.75, 0.9)], 0.0, 0.02), car.paint);
    car.parts.add(tipped([0.0, 1.34, -0.42], [0.15, 0.06, 0.24], 0.04, -0.08), CARBON);
    car.parts.add_pair(fin(&[(1.68, 0.13), (2.06, 0.13), (1.7, 0.4)], 1.02, 0.016), acid);
    car.splitter(0.14, CARBON);
    diffuser(&mut car, acid);
    car.exhausts(0.09, 0.56);
    car.mirrors(&cabin, acid);
    car.running_gear(Rim { lip: acid, ..Rim::new(Face::Forks { count: 5 }, 0.8, alloy(0x70757f)) }, car.paint, 0.04);
    car.finish(Finish::polished(0.4))
}

#[rustfmt::skip]
pub fn ultimate_supercar() -> Model {
    let body = Body {
        ends: [-2.12, 2.24], axles: [-1.24, 1.24], half_width: 1.08, wheel_radius: 0.44, shoulder_radius: 0.14,
        deck: &[(-2.12, 0.88), (-1.2, 1.0), (0.6, 0.92), (1.5, 0.8), (2.24, 0.56)], squareness: [3.4, 2.7], ..LOW
    };
    let cabin = Cabin {
        feet: [-1.7, 1.0], eaves: [(-0.62, 1.25), (0.1, 1.27)], half_widths: [0.72, 0.5],
        rounding: 0.4, dome: 0.07, glass_end: [-0.8, -0.55], posts: &[],
    };
    let (gold, jewel) = (GOLD, lamp(0xfff4d8));
    let mut car = CarBuilder::new(body, gold);
    car.roof(&cabin, car.paint);
    car.print_on_roof([car.stencil(Top, &rectangle([-0.1, -2.0, 0.2, 0.3]))], BLACK);
    car.glaze(&cabin, BLACK, 0xd8302c);
    car.patch(Top, &[(-0.1, 0.9), (0.3, 0.9), (0.1, 2.3), (-0.1, 2.3)], BLACK);
    car.patch(Top, &[(0.36, 1.3), (0.52, 1.2), (0.44, 1.66), (0.3, 1.8)], HOLLOW);
    car.rounded_patch(Brow, &[(0.42, 0.0), (0.82, 0.12), (0.94, 0.5), (0.56, 0.24)], BLACK);
    for (centre, radius) in [((0.57, 0.12), 0.05), ((0.69, 0.2), 0.06), ((0.81, 0.31), 0.068)] {
        car.spot(Brow, centre, radius, jewel);
    }
    car.framed(Front, &[(-0.2, 0.2), (0.26, 0.2), (0.2, 0.42), (-0.2, 0.44)], CHROME, VENT);
    car.rounded_patch(Front, &[(0.36, 0.18), (0.95, 0.18), (0.95, 0.46), (0.34, 0.36)], VENT);
    car.line(Front, &[(0.4, 0.36), (0.92, 0.45)], 0.03, jewel);
    car.framed(Side, &[(-0.68, 0.26), (0.6, 0.24), (-0.2, 0.6), (-0.66, 0.84)], CHROME, BLACK);
    car.rounded_patch(Back, &[(-0.2, 0.16), (0.85, 0.16), (0.95, 0.74), (-0.2, 0.72)], VENT);
    car.line(Back, &[(0.0, 0.66), (0.9, 0.68)], 0.05, TAIL_LAMP);

    car.wing((-1.9, 1.34), 1.0, 0.46, car.paint, BLACK);
    car.parts.add_pair(fin(&[(-1.2, 1.02), (-1.74, 1.4), (-2.3, 1.52), (-2.14, 1.26), (-1.8, 0.86)], 0.97, 0.028), gold);
    car.splitter(0.1, BLACK);
    diffuser(&mut car, gold);
    car.exhausts(0.09, 0.48);
    car.exhausts(0.25, 0.48);
    car.mirrors(&cabin, BLACK);
    let face = Face::Spokes { count: 9, widths: [0.05, 0.07], sweep: -0.45 };
    car.running_gear(Rim { lip: jewel, ..Rim::new(face, 0.8, gold) }, car.paint, 0.045);
    car.finish(Finish::polished(1.0))
}
