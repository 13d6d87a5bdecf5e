//! Levels 5 to 8: ordinary cars, each rounder and shinier than the last.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, vec3};

use super::body::Body;
use super::builder::CarBuilder;
use super::builder::View::{Back, Brow, Front, Side, Top};
use super::cabin::Cabin;
use super::fittings::{bar, block, tipped};
use super::junk::BOXY;
use super::livery::Livery;
use super::paints::*;
use super::wheels::{Face, Rim, spare};
use super::{Finish, Model};
use crate::shapes::outline::{rectangle, rounded};

pub const ROUNDED: Body = Body {
    ends: [-2.1, 2.12],
    axles: [-1.2, 1.22],
    half_width: 0.92,
    wheel_radius: 0.39,
    sill: 0.22,
    deck: &[(-2.1, 1.0), (-1.5, 1.06), (0.8, 1.04), (1.6, 0.96), (2.12, 0.83)],
    crown: 0.06,
    haunches: [0.0, 0.02],
    shoulder_radius: 0.13,
    tumblehome: 0.05,
    squareness: [4.0, 3.4],
    waist: 0.015,
};

#[rustfmt::skip]
pub fn used_suv() -> Model {
    let body = Body {
        ends: [-1.86, 1.98], axles: [-1.08, 1.2], half_width: 0.93, wheel_radius: 0.46, sill: 0.38,
        deck: &[(-1.86, 1.24), (-1.0, 1.24), (0.9, 1.24), (1.98, 1.16)], shoulder_radius: 0.09,
        squareness: [7.0, 5.5], ..BOXY
    };
    let cabin = Cabin {
        feet: [-1.72, 0.92], eaves: [(-1.6, 1.8), (0.45, 1.8)], half_widths: [0.81, 0.71],
        rounding: 0.1, dome: 0.02, glass_end: [-1.56, -1.42], posts: &[-0.9, -0.12],
    };
    let cladding = bodywork(0xb3a584);
    let mut car = CarBuilder::new(body, bodywork(0x2f7349));
    car.roof(&cabin, car.paint);
    car.glaze(&cabin, car.paint, 0xb8a484);
    car.panel(Side, [-1.0, 0.3, 1.0, 0.66], cladding);
    car.framed(Front, &[(-0.2, 0.78), (0.38, 0.78), (0.4, 1.02), (-0.2, 1.02)], SILVER, slats(0xb9bcc0));
    car.framed(Front, &[(0.48, 0.83), (0.76, 0.83), (0.76, 1.01), (0.48, 1.01)], PLASTIC, HALOGEN);
    car.panel(Front, [0.8, 0.83, 0.92, 1.0], AMBER);
    car.tail_lamp(&[(0.66, 0.78), (0.84, 0.78), (0.84, 1.1), (0.66, 1.1)], [0.66, 0.86, 0.84, 0.94]);
    car.boot_lid(0.6, 0.72, 1.1);
    car.doors(&[-0.82, -0.1, 0.7], PLASTIC);
    car.seam(Top, &[(0.68, 0.95), (0.64, 1.8), (0.0, 1.83)]);

    car.parts.add_pair(bar(&[[0.54, 1.86, -1.42], [0.54, 2.02, -1.3], [0.54, 2.02, 0.1], [0.54, 1.86, 0.24]], 0.035), PLASTIC);
    for z in [-1.1, -0.6, -0.1] {
        car.parts.add(bar(&[[-0.54, 2.02, z], [0.54, 2.02, z]], 0.028), SILVER);
    }
    car.parts.add_pair(block([0.92, 0.37, 0.06], [0.09, 0.025, 0.58], 0.02), PLASTIC);
    let rim = Rim::new(Face::Spokes { count: 6, widths: [0.1, 0.1], sweep: 0.0 }, 0.56, alloy(0xc2c4c4));
    let on_tailgate = Affine3A::from_translation(vec3(0.0, 1.02, -2.14)) * Affine3A::from_rotation_x(-FRAC_PI_2);
    car.parts.append(&spare(rim, 0.38), on_tailgate);
    car.bumpers(0.57, 0.11, 0.075, cladding);
    car.number_plate(1, 0.57, 0.075);
    car.mirrors(&cabin, PLASTIC);
    car.running_gear(rim, cladding, 0.1);
    car.finish(Finish { shine: 0.55, fade: 0.2, mud: 0.7, ..Finish::default() })
}

#[rustfmt::skip]
pub fn clean_sedan() -> Model {
    let dress = |car: &mut CarBuilder, _: &Cabin| {
        car.line(Side, &[(-0.72, 0.54), (0.74, 0.54)], 0.05, PLASTIC);
        for scratch in [[(0.05, 0.66), (0.5, 0.72)], [(0.16, 0.63), (0.42, 0.66)]] {
            car.line(Side, &scratch, 0.008, matte(0xf4f4f4));
        }
        car.bumpers(0.47, 0.06, 0.04, car.paint);
    };
    let rim = Rim::new(Face::Dish { holes: 7 }, 0.64, SILVER);
    let finish = Finish { shine: 0.75, metal: 0.3, ..Finish::default() };
    sedan(&Livery { paint: bodywork(0xb9c2cc), rim, finish, upholstery: 0x8c94a4, dress })
}

#[rustfmt::skip]
pub fn sedan(livery: &Livery) -> Model {
    let cabin = Cabin {
        feet: [-1.46, 0.98], eaves: [(-0.86, 1.48), (0.26, 1.5)], half_widths: [0.78, 0.63],
        rounding: 0.22, dome: 0.045, glass_end: [-1.12, -0.62], posts: &[-0.22],
    };
    let mut car = CarBuilder::in_livery(ROUNDED, &cabin, livery);
    car.glaze(&cabin, PLASTIC, livery.upholstery);
    car.framed(Front, &[(-0.2, 0.58), (0.3, 0.58), (0.35, 0.73), (-0.2, 0.73)], CHROME, slats(0x9a9ea6));
    car.framed(Front, &[(0.43, 0.59), (0.78, 0.6), (0.8, 0.76), (0.45, 0.73)], PLASTIC, lamp(0xeee6cc));
    car.panel(Front, [0.8, 0.61, 0.9, 0.75], AMBER);
    car.rounded_patch(Front, &[(-0.2, 0.28), (0.55, 0.28), (0.58, 0.38), (-0.2, 0.38)], VENT);
    car.boot_lid(0.36, 0.6, 0.86);
    car.tail_lamp(&[(0.4, 0.7), (0.82, 0.69), (0.8, 0.87), (0.48, 0.87)], [0.46, 0.71, 0.79, 0.76]);
    car.doors(&[-0.92, -0.2, 0.72], PLASTIC);
    car.seam(Top, &[(0.66, 1.0), (0.56, 1.7), (0.38, 1.94), (0.0, 1.97)]);

    car.number_plate(1, 0.45, 0.07);
    car.number_plate(0, 0.72, -0.005);
    car.mirrors(&cabin, car.paint);
    car.running_gear(livery.rim, car.paint, 0.05);
    car.finish(livery.finish)
}

#[rustfmt::skip]
pub fn modern_hatchback() -> Model {
    let rim = Rim::new(Face::Spokes { count: 7, widths: [0.06, 0.07], sweep: 0.0 }, 0.68, SILVER);
    let finish = Finish { shine: 0.9, metal: 0.1, ..Finish::default() };
    hatchback(&Livery { paint: bodywork(0x7cc41e), rim, finish, upholstery: 0x9098a0, dress: |_, _| {} })
}

#[rustfmt::skip]
pub fn hatchback(livery: &Livery) -> Model {
    let body = Body {
        ends: [-1.74, 1.92], axles: [-1.04, 1.08], half_width: 0.9, wheel_radius: 0.4, shoulder_radius: 0.14,
        deck: &[(-1.74, 1.1), (-1.0, 1.13), (0.8, 1.07), (1.45, 0.98), (1.92, 0.8)],
        haunches: [0.0, 0.03], squareness: [4.0, 2.8], waist: 0.03, ..ROUNDED
    };
    let cabin = Cabin {
        feet: [-1.52, 1.08], eaves: [(-1.2, 1.55), (0.16, 1.62)], half_widths: [0.76, 0.61],
        rounding: 0.28, dome: 0.05, glass_end: [-1.12, -0.95], posts: &[-0.25],
    };
    let mut car = CarBuilder::in_livery(body, &cabin, livery);
    car.glaze(&cabin, BLACK, livery.upholstery);
    car.framed(Brow, &[(0.4, -0.06), (0.7, 0.0), (0.8, 0.32), (0.56, 0.16)], BLACK, XENON);
    car.rounded_patch(Brow, &[(-0.2, -0.13), (0.28, -0.12), (0.34, -0.04), (-0.2, -0.05)], BLACK);
    car.framed(Front, &[(-0.2, 0.3), (0.46, 0.3), (0.38, 0.5), (-0.2, 0.5)], PLASTIC, VENT);
    car.spot(Front, (0.66, 0.38), 0.08, PLASTIC);
    car.spot(Front, (0.66, 0.38), 0.05, XENON);
    car.boot_lid(0.48, 0.54, 0.88);
    car.tail_lamp(&[(0.52, 0.76), (0.8, 0.73), (0.75, 1.0), (0.58, 1.0)], [0.56, 0.8, 0.77, 0.86]);
    car.panel(Back, [-0.1, 0.2, 0.7, 0.4], PLASTIC);
    car.doors(&[-0.85, -0.22, 0.6], SILVER);

    car.parts.add(tipped([0.0, 1.59, -1.2], [0.47, 0.05, 0.17], 0.05, -0.14), car.paint);
    car.parts.add(bar(&[[0.0, 1.7, -0.85], [0.0, 1.95, -1.1]], 0.014), PLASTIC);
    car.number_plate(0, 0.66, 0.0);
    car.mirrors(&cabin, BLACK);
    car.running_gear(livery.rim, car.paint, 0.06);
    car.finish(livery.finish)
}

#[rustfmt::skip]
pub fn sporty_coupe() -> Model {
    let dress = |car: &mut CarBuilder, _: &Cabin| {
        car.parts.add(tipped([0.0, 0.97, 1.28], [0.24, 0.055, 0.22], 0.045, 0.02), car.paint);
        car.parts.add(block([0.0, 0.985, 1.495], [0.19, 0.025, 0.01], 0.0), HOLLOW);
    };
    let rim = Rim { lip: CHROME, ..Rim::new(Face::Forks { count: 5 }, 0.76, alloy(0xf0c860)) };
    coupe(&Livery { paint: bodywork(0x1560e0), rim, finish: Finish::polished(0.3), upholstery: 0xa0a8b8, dress })
}

#[rustfmt::skip]
pub fn coupe(livery: &Livery) -> Model {
    let body = Body {
        ends: [-1.98, 2.08], axles: [-1.16, 1.2], half_width: 0.95, wheel_radius: 0.41, sill: 0.18,
        deck: &[(-1.98, 0.98), (-1.3, 1.03), (0.6, 0.99), (1.5, 0.92), (2.08, 0.75)],
        haunches: [0.05, 0.09], squareness: [3.6, 3.1], waist: 0.05, ..ROUNDED
    };
    let cabin = Cabin {
        feet: [-1.62, 0.78], eaves: [(-0.72, 1.37), (0.04, 1.39)], half_widths: [0.76, 0.58],
        rounding: 0.3, dome: 0.055, glass_end: [-1.05, -0.55], posts: &[-0.55],
    };
    let mut car = CarBuilder::in_livery(body, &cabin, livery);
    car.print_on_roof([car.stencil(Top, &rounded(&rectangle([-0.3, -0.5, 0.34, -0.1]), 0.06))], BLACK);
    car.glaze(&cabin, BLACK, livery.upholstery);
    car.rounded_patch(Brow, &[(0.38, -0.08), (0.76, -0.02), (0.85, 0.24), (0.5, 0.08)], BLACK);
    car.spot(Brow, (0.55, 0.02), 0.055, XENON);
    car.spot(Brow, (0.7, 0.08), 0.072, XENON);
    car.framed(Front, &[(-0.2, 0.26), (0.42, 0.26), (0.32, 0.54), (-0.2, 0.54)], SILVER, VENT);
    car.rounded_patch(Front, &[(0.56, 0.26), (0.82, 0.27), (0.82, 0.46), (0.53, 0.4)], VENT);
    car.panel(Back, [-0.1, 0.16, 0.72, 0.38], PLASTIC);
    car.boot_lid(0.3, 0.67, 0.78);
    car.rounded_patch(Back, &[(0.34, 0.66), (0.82, 0.63), (0.82, 0.89), (0.34, 0.86)], BLACK);
    car.spot(Back, (0.45, 0.76), 0.08, TAIL_LAMP);
    car.spot(Back, (0.68, 0.76), 0.1, TAIL_LAMP);
    car.doors(&[-0.52, 0.66], SILVER);

    car.wing((-1.76, 1.2), 0.8, 0.28, car.paint, car.paint);
    car.splitter(0.02, PLASTIC);
    car.exhausts(0.5, 0.28);
    car.number_plate(0, 0.56, 0.0);
    car.mirrors(&cabin, car.paint);
    car.running_gear(livery.rim, car.paint, 0.06);
    car.finish(livery.finish)
}
