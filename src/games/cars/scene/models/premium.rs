//! Levels 9 to 12: expensive cars, with big rims and deep paint.

use glam::Vec3;

use super::body::Body;
use super::builder::CarBuilder;
use super::builder::View::{Back, Brow, Front, Side, Top};
use super::cabin::Cabin;
use super::everyday::ROUNDED;
use super::fittings::{bar, block, fin, tipped};
use super::livery::Livery;
use super::paints::*;
use super::wheels::{Face, Rim};
use super::{Finish, Model};
use crate::shapes::outline::{points, rectangle, rounded};

#[rustfmt::skip]
pub fn luxury_sedan() -> Model {
    const LEATHER: u32 = 0xf0b878;
    let dress = |car: &mut CarBuilder, _: &Cabin| {
        car.print_on_roof([car.stencil(Top, &rounded(&rectangle([-0.3, -0.85, 0.44, -0.02]), 0.08))], glass(LEATHER));
        car.patch(Top, &[(-0.1, 0.7), (0.62, 0.7), (0.37, 2.2), (-0.1, 2.2)], gloss(0xe9e0cc));
        car.parts.add(fin(&[(2.12, 1.04), (2.17, 1.04), (2.19, 1.19), (2.03, 1.23)], 0.0, 0.022), chrome(0xffd873));
    };
    let face = Face::Spokes { count: 12, widths: [0.035, 0.055], sweep: 0.0 };
    let rim = Rim { lip: CHROME, ..Rim::new(face, 0.74, SILVER) };
    limousine(&Livery { paint: bodywork(0x7c0e30), rim, finish: Finish::polished(0.3), upholstery: LEATHER, dress })
}

#[rustfmt::skip]
pub fn limousine(livery: &Livery) -> Model {
    let body = Body {
        ends: [-2.25, 2.22], axles: [-1.3, 1.42], half_width: 0.95, wheel_radius: 0.43, shoulder_radius: 0.11,
        deck: &[(-2.25, 0.98), (-1.5, 1.1), (0.6, 1.13), (1.6, 1.1), (2.22, 1.02)],
        haunches: [0.02, 0.02], squareness: [4.5, 5.0], ..ROUNDED
    };
    let cabin = Cabin {
        feet: [-1.68, 0.78], eaves: [(-1.08, 1.54), (0.16, 1.56)], half_widths: [0.8, 0.66],
        rounding: 0.22, dome: 0.04, glass_end: [-1.2, -0.85], posts: &[-0.36],
    };
    let mut car = CarBuilder::in_livery(body, &cabin, livery);
    car.glaze(&cabin, CHROME, livery.upholstery);
    car.framed(Front, &[(0.48, 0.7), (0.84, 0.7), (0.84, 0.86), (0.48, 0.86)], CHROME, BLACK);
    car.spot(Front, (0.57, 0.78), 0.066, XENON);
    car.spot(Front, (0.74, 0.78), 0.066, XENON);
    car.framed(Front, &[(0.48, 0.3), (0.8, 0.3), (0.8, 0.37), (0.48, 0.37)], CHROME, VENT);
    car.framed(Back, &[(0.6, 0.58), (0.8, 0.58), (0.78, 0.86), (0.62, 0.86)], CHROME, TAIL_LAMP);
    car.boot_lid(0.53, 0.55, 0.87);
    car.panel(Back, [-0.1, 0.76, 0.45, 0.8], CHROME);
    car.line(Side, &[(-0.78, 0.33), (0.9, 0.33)], 0.055, CHROME);
    car.line(Side, &[(-2.0, 0.9), (-1.3, 0.96), (0.6, 0.98), (2.0, 0.94)], 0.02, CHROME);
    car.doors(&[-1.02, -0.34, 0.66], CHROME);

    car.parts.add(block([0.0, 0.77, 2.17], [0.38, 0.29, 0.1], 0.04), CHROME);
    car.parts.add(block([0.0, 0.75, 2.27], [0.32, 0.22, 0.006], 0.0), HOLLOW);
    for x in [0.045, 0.135, 0.225, 0.3] {
        car.parts.add_pair(block([x, 0.75, 2.28], [0.018, 0.22, 0.012], 0.0), SILVER);
    }
    car.bumpers(0.47, 0.028, 0.04, CHROME);
    car.exhausts(0.6, 0.29);
    car.number_plate(0, 0.65, 0.0);
    car.mirrors(&cabin, CHROME);
    car.running_gear(livery.rim, car.paint, 0.05);
    car.finish(livery.finish)
}

#[rustfmt::skip]
pub fn performance_suv() -> Model {
    let body = Body {
        ends: [-2.0, 2.1], axles: [-1.18, 1.24], half_width: 1.0, wheel_radius: 0.5, sill: 0.3,
        deck: &[(-2.0, 1.28), (-1.2, 1.33), (0.7, 1.27), (1.6, 1.2), (2.1, 1.06)], shoulder_radius: 0.11,
        haunches: [0.02, 0.06], squareness: [4.5, 3.8], waist: 0.06, tumblehome: 0.07, ..ROUNDED
    };
    let cabin = Cabin {
        feet: [-1.8, 0.92], eaves: [(-1.25, 1.66), (0.16, 1.74)], half_widths: [0.82, 0.66],
        rounding: 0.2, dome: 0.04, glass_end: [-1.2, -1.0], posts: &[-0.3],
    };
    let mut car = CarBuilder::new(body, bodywork(0xff6a08));
    car.roof(&cabin, car.paint);
    car.print_on_roof([car.stencil(Top, &rectangle([-0.1, -1.35, 0.5, 0.3]))], BLACK);
    car.glaze(&cabin, BLACK, 0xd04830);
    car.framed(Front, &[(-0.2, 0.42), (0.36, 0.42), (0.5, 0.74), (0.4, 0.92), (-0.2, 0.92)], BLACK, VENT);
    car.patch(Front, &[(0.46, 0.88), (0.9, 0.88), (0.92, 1.05), (0.44, 0.97)], BLACK);
    car.line(Front, &[(0.5, 0.93), (0.84, 0.98), (0.87, 0.91)], 0.05, XENON);
    car.patch(Front, &[(0.5, 0.38), (0.9, 0.38), (0.92, 0.76), (0.62, 0.68)], VENT);
    car.patch(Top, &[(0.26, 1.2), (0.46, 1.14), (0.4, 1.62), (0.28, 1.7)], BLACK);
    car.boot_lid(0.6, 0.68, 1.19);
    car.panel(Back, [-0.1, 0.98, 0.92, 1.12], BLACK);
    car.panel(Back, [-0.1, 1.02, 0.9, 1.08], TAIL_LAMP);
    car.panel(Back, [-0.1, 0.28, 0.85, 0.6], BLACK);
    car.patch(Side, &[(-0.7, 0.28), (0.75, 0.28), (0.75, 0.46), (-0.7, 0.56)], BLACK);
    car.doors(&[-0.95, -0.28, 0.64], BLACK);

    car.parts.add_pair(bar(&[[0.54, 1.73, -1.1], [0.54, 1.83, -0.9], [0.54, 1.87, -0.2], [0.54, 1.8, 0.04]], 0.026), SILVER);
    car.parts.add(tipped([0.0, 1.7, -1.28], [0.52, 0.05, 0.2], 0.05, -0.1), BLACK);
    car.splitter(0.05, SILVER);
    car.exhausts(0.48, 0.42);
    car.exhausts(0.65, 0.42);
    car.number_plate(0, 0.8, 0.0);
    car.mirrors(&cabin, BLACK);
    car.running_gear(Rim { lip: alloy(0x50545e), ..Rim::new(Face::Forks { count: 5 }, 0.76, SILVER) }, BLACK, 0.1);
    car.finish(Finish::polished(0.2))
}

#[rustfmt::skip]
pub fn sports_car() -> Model {
    let body = Body {
        ends: [-1.98, 2.18], axles: [-1.16, 1.24], half_width: 1.0, wheel_radius: 0.42, sill: 0.16,
        deck: &[(-1.98, 0.96), (-1.4, 0.98), (0.3, 0.97), (1.4, 0.88), (1.9, 0.76), (2.18, 0.63)],
        haunches: [0.13, 0.16], squareness: [3.6, 2.7], waist: 0.08, shoulder_radius: 0.15, ..ROUNDED
    };
    let cabin = Cabin {
        feet: [-1.7, 0.48], eaves: [(-0.85, 1.3), (-0.2, 1.33)], half_widths: [0.74, 0.55],
        rounding: 0.32, dome: 0.065, glass_end: [-0.95, -0.7], posts: &[],
    };
    let white = gloss(0xf6f6f2);
    let mut car = CarBuilder::new(body, bodywork(0xe00d18));
    car.roof(&cabin, car.paint);
    let stripe = car.stencil(Top, &rectangle([0.04, -3.0, 0.26, 3.0]));
    car.print([stripe.clone().beyond(Vec3::Z, 0.5), stripe.clone().beyond(Vec3::NEG_Z, 1.6)], white);
    car.print_on_roof([stripe], white);
    car.glaze(&cabin, BLACK, 0xd8b080);
    car.framed(Brow, &[(0.5, 0.04), (0.74, 0.14), (0.83, 0.46), (0.62, 0.28)], BLACK, XENON);
    car.framed(Front, &[(-0.2, 0.22), (0.46, 0.22), (0.52, 0.34), (0.38, 0.46), (-0.2, 0.46)], BLACK, VENT);
    car.rounded_patch(Front, &[(0.62, 0.22), (0.88, 0.22), (0.88, 0.48), (0.64, 0.38)], VENT);
    car.patch(Side, &[(0.36, 0.42), (0.62, 0.46), (0.68, 0.74), (0.54, 0.72)], BLACK);
    car.panel(Back, [-0.1, 0.14, 0.78, 0.42], BLACK);
    car.rounded_patch(Back, &[(0.3, 0.62), (0.92, 0.6), (0.9, 0.86), (0.34, 0.85)], BLACK);
    car.tail_lamp(&[(0.38, 0.68), (0.86, 0.67), (0.84, 0.8), (0.4, 0.8)], [0.42, 0.68, 0.8, 0.715]);
    car.doors(&[-0.62, 0.3], BLACK);

    car.parts.add(tipped([0.0, 0.99, -1.8], [0.56, 0.04, 0.13], 0.04, 0.4), car.paint);
    car.splitter(0.05, BLACK);
    car.number_plate(0, 0.54, 0.01);
    car.exhausts(0.14, 0.32);
    car.exhausts(0.3, 0.32);
    car.mirrors(&cabin, white);
    let face = Face::Spokes { count: 5, widths: [0.11, 0.075], sweep: 0.0 };
    car.running_gear(Rim { lip: CHROME, ..Rim::new(face, 0.78, SILVER) }, car.paint, 0.05);
    car.finish(Finish::polished(0.15))
}

#[rustfmt::skip]
pub fn electric_coupe() -> Model {
    let dress = |car: &mut CarBuilder, _: &Cabin| {
        let bolt = gloss(0x0a8cf0);
        car.patch(Side, &[(0.26, 0.9), (-0.06, 0.6), (0.14, 0.6), (0.18, 0.7)], bolt);
        car.patch(Side, &[(-0.02, 0.41), (0.3, 0.7), (0.1, 0.7), (0.06, 0.6)], bolt);
    };
    let face = Face::Spokes { count: 5, widths: [0.1, 0.26], sweep: 0.55 };
    let rim = Rim { lip: lamp(0x22d0ff), ..Rim::new(face, 0.78, gloss(0xe6ecf2)) };
    electric(&Livery { paint: bodywork(0xeef3f8), rim, finish: Finish::polished(0.08), upholstery: 0x8fc4dc, dress })
}

#[rustfmt::skip]
pub fn electric(livery: &Livery) -> Model {
    let body = Body {
        ends: [-2.08, 2.1], axles: [-1.22, 1.24], half_width: 0.98, wheel_radius: 0.43, sill: 0.17,
        deck: &[(-2.08, 0.98), (-1.3, 1.02), (0.7, 0.98), (1.5, 0.88), (2.1, 0.68)],
        haunches: [0.08, 0.16], squareness: [3.2, 2.8], waist: 0.06, shoulder_radius: 0.16, ..ROUNDED
    };
    let cabin = Cabin {
        feet: [-1.85, 1.08], eaves: [(-0.75, 1.38), (0.15, 1.41)], half_widths: [0.75, 0.56],
        rounding: 0.45, dome: 0.07, glass_end: [-1.25, -0.8], posts: &[],
    };
    let (led, upholstery) = (livery.rim.lip, livery.upholstery);
    let mut car = CarBuilder::in_livery(body, &cabin, livery);
    let canopy = points(&[(-0.1, -1.2), (0.47, -1.2), (0.47, 0.4), (-0.1, 0.4)]);
    car.glaze(&cabin, BLACK, upholstery);
    car.print_on_roof([car.stencil(Top, &canopy)], glass(upholstery));
    let visor = [(0.0, -0.06), (0.4, -0.03), (0.68, 0.08), (0.85, 0.3)];
    car.line(Brow, &visor, 0.13, BLACK);
    car.line(Brow, &visor, 0.065, led);
    car.rounded_patch(Front, &[(-0.2, 0.18), (0.72, 0.18), (0.6, 0.3), (-0.2, 0.3)], BLACK);
    car.panel(Back, [-0.1, 0.72, 0.95, 0.85], BLACK);
    car.panel(Back, [-0.1, 0.76, 0.94, 0.81], TAIL_LAMP);
    car.panel(Back, [-0.1, 0.15, 0.8, 0.36], BLACK);
    car.patch(Side, &[(-0.75, 0.15), (0.76, 0.15), (0.76, 0.3), (-0.75, 0.42)], BLACK);
    car.line(Side, &[(-0.7, 0.36), (0.7, 0.26)], 0.05, led);
    car.seam(Side, &[(-0.58, 0.42), (-0.62, 1.1)]);

    car.boot_lid(0.56, 0.44, 0.66);
    car.number_plate(0, 0.53, 0.0);
    car.mirrors(&cabin, BLACK);
    car.running_gear(livery.rim, car.paint, 0.045);
    car.finish(livery.finish)
}
