//! The limited editions: ordinary bodies in rare liveries.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Vec3, vec3};

use super::builder::CarBuilder;
use super::builder::View::{Front, Side, Top};
use super::cabin::Cabin;
use super::everyday::{coupe, hatchback, sedan};
use super::fittings::{bar, block, fin, tipped};
use super::livery::{Livery, disc, word};
use super::paints::*;
use super::premium::{electric, limousine};
use super::wheels::{Face, Rim};
use super::{Finish, Model};
use crate::shapes::outline::{rectangle, star};
use crate::shapes::solids::{extrusion, lathe, tube};
use crate::shapes::{Mesh, Paint};

const WHITE: Paint = gloss(0xf6f6f2);
const SHIELD: Paint = alloy(0xffcc38);
const INK: Paint = matte(0x101116);

/// A round lamp in a bright bowl, which shines toward +z.
fn spotlamp(car: &mut CarBuilder, at: Vec3, radius: f32, light: Paint) {
    let place = Affine3A::from_translation(at) * Affine3A::from_rotation_x(FRAC_PI_2);
    let shape = |profile: &[(f32, f32)]| {
        lathe(profile, 12).transformed(place * Affine3A::from_scale(Vec3::splat(radius)))
    };
    car.parts.add_pair(shape(&[(0.0, -1.1), (0.8, -0.7), (1.0, 0.0), (0.82, 0.1)]), CHROME);
    car.parts.add_pair(shape(&[(0.84, 0.08), (0.0, 0.3)]), light);
}

/// Adds a flat mesh to the front and the back of something `half_depth` thick.
fn on_both_faces(car: &mut CarBuilder, flat: &Mesh, centre: Vec3, half_depth: f32, paint: Paint) {
    for turn in [0.0, PI].map(Affine3A::from_rotation_y) {
        car.parts
            .add(flat.clone().moved(Vec3::Z * half_depth).transformed(turn).moved(centre), paint.tagged(1));
    }
}

#[rustfmt::skip]
pub fn city_taxi() -> Model {
    let dress = |car: &mut CarBuilder, _: &Cabin| {
        car.panel(Side, [-1.76, 0.68, 1.54, 0.9], WHITE);
        car.chequer(Side, (-1.76, 0.68), [30, 2], 0.11, INK);
        car.panel(Top, [-0.1, 1.05, 0.21, 2.03], WHITE);
        car.chequer(Top, (0.07, 1.05), [1, 7], 0.14, INK);
        car.chequer(Top, (-0.07, 1.19), [1, 6], 0.14, INK);
        car.decal(&word("TAXI", 0.19), (0.26, 0.47), INK);
        car.parts.add(block([0.0, 1.62, -0.25], [0.5, 0.04, 0.17], 0.03), BLACK);
        let sign = [(-0.5, 1.65), (0.5, 1.65), (0.43, 1.98), (-0.43, 1.98)];
        car.parts.add(extrusion(&sign, 0.11, 0.03).moved(Vec3::Z * -0.25), lamp(0xfff0b8));
        on_both_faces(car, &word("TAXI", 0.19), vec3(0.0, 1.81, -0.25), 0.118, INK);
        car.parts.add_pair(block([0.56, 1.66, -0.25], [0.05, 0.05, 0.07], 0.03), AMBER);
        car.bumpers(0.47, 0.065, 0.075, CHROME);
    };
    let rim = Rim { lip: gloss(0xffd30a), ..Rim::new(Face::Dish { holes: 6 }, 0.68, SILVER) };
    sedan(&Livery { paint: bodywork(0xffd30a), rim, finish: Finish::polished(0.0), upholstery: 0xb8503c, dress })
}

#[rustfmt::skip]
pub fn rally_special() -> Model {
    const RED: Paint = gloss(0xe8141e);
    const BLUE: Paint = gloss(0x1246d8);
    let dress = |car: &mut CarBuilder, _: &Cabin| {
        for (edges, paint) in [([-0.1, 0.13], RED), ([0.17, 0.36], BLUE)] {
            let stripe = car.stencil(Top, &rectangle([edges[0], -3.0, edges[1], 3.0]));
            car.print([stripe.clone().beyond(Vec3::Z, 0.9)], paint);
            car.print_on_roof([stripe], paint);
        }
        car.patch(Side, &[(-1.8, 0.2), (1.3, 0.2), (0.5, 0.52), (-1.8, 0.98)], BLUE);
        car.patch(Side, &[(1.3, 0.2), (1.75, 0.2), (0.5, 0.66), (0.5, 0.52)], RED);
        car.patch(Side, &[(0.5, 0.52), (0.5, 0.66), (-1.8, 1.14), (-1.8, 0.98)], RED);
        car.decal(&disc(0.27), (0.2, 0.6), INK);
        car.decal(&disc(0.24).moved(Vec3::Z * 0.006), (0.2, 0.6), matte(0xffe030));
        car.decal(&word("7", 0.27).moved(Vec3::Z * 0.016), (0.2, 0.6), INK);

        car.parts.add(tipped([0.0, 0.9, 1.74], [0.5, 0.07, 0.13], 0.05, 0.2), BLACK);
        for (x, z) in [(0.135, 1.93), (0.41, 1.87)] {
            spotlamp(car, vec3(x, 0.96, z), 0.135, lamp(0xffdf58));
        }
        for z in [-1.54, 0.58] {
            car.parts.add_pair(tipped([0.86, 0.22, z], [0.15, 0.17, 0.014], 0.01, 0.2), RED);
        }
        car.wing((-1.56, 1.82), 0.78, 0.42, RED, BLACK);
        car.parts.add_pair(fin(&[(-1.3, 1.72), (-1.45, 1.93), (-1.92, 2.0), (-1.86, 1.72)], 0.78, 0.018), BLUE);
        car.parts.add(tipped([0.0, 1.75, -0.12], [0.17, 0.05, 0.17], 0.04, -0.1), WHITE);
        car.parts.add(block([0.0, 1.775, 0.05], [0.13, 0.022, 0.008], 0.0), HOLLOW);
        car.splitter(0.06, BLACK);
        car.exhausts(0.45, 0.3);
    };
    let rim = Rim::new(Face::Spokes { count: 8, widths: [0.07, 0.08], sweep: 0.0 }, 0.7, alloy(0xf5c648));
    hatchback(&Livery { paint: bodywork(0xf4f5f6), rim, finish: Finish::polished(0.0), upholstery: 0xe03028, dress })
}

#[rustfmt::skip]
pub fn flame_racer() -> Model {
    let dress = |car: &mut CarBuilder, _: &Cabin| {
        let nose = car.stencil(Top, &rectangle([-0.1, 1.68, 1.2, 2.4]));
        car.print([nose, car.stencil(Front, &rectangle([-0.1, 0.1, 1.2, 0.7]))], FLAME);
        car.flames(Top, &[((0.1, 1.75), (0.3, 0.7), 0.26), ((0.4, 1.75), (0.54, 0.85), 0.24), ((0.68, 1.75), (0.8, 0.4), 0.26)]);
        car.flames(Side, &[
            ((1.75, 0.8), (-0.2, 0.88), 0.2), ((1.0, 0.66), (-1.2, 0.9), -0.24),
            ((0.95, 0.5), (-0.66, 0.58), 0.22), ((0.9, 0.33), (-0.3, 0.38), -0.17),
        ]);

        // A supercharger stands through the bonnet, under a scoop with three throats.
        car.parts.add(block([0.0, 1.0, 1.2], [0.2, 0.1, 0.24], 0.05), slats(0xe4e8ee));
        car.parts.add(block([0.0, 1.18, 1.24], [0.26, 0.085, 0.22], 0.07), CHROME);
        for x in [-0.15, 0.0, 0.15] {
            car.parts.add(disc(0.06).moved(vec3(x, 1.18, 1.468)), gloss(0xf01810));
        }
        for z in [0.42, 0.54, 0.66] {
            car.parts.add_pair(bar(&[[0.88, 0.36, z + 0.04], [1.0, 0.32, z], [1.02, 0.23, z - 0.14]], 0.035), CHROME);
        }
        car.parts.add_pair(tube(&[[1.02, 0.22, 0.56], [1.02, 0.22, -0.5], [1.09, 0.24, -0.68]], 0.06, 8), CHROME);
    };
    let rim = Rim { lip: gloss(0xf03010), ..Rim::new(Face::Spokes { count: 5, widths: [0.12, 0.08], sweep: 0.0 }, 0.74, SILVER) };
    coupe(&Livery { paint: bodywork(0x2c1448), rim, finish: Finish::polished(0.2), upholstery: 0xe8381c, dress })
}

#[rustfmt::skip]
pub fn police_cruiser() -> Model {
    let dress = |car: &mut CarBuilder, cabin: &Cabin| {
        let (red, blue) = (lamp(0xff1420), lamp(0x1c64ff));
        car.roof(cabin, bodywork(0xf4f5f6));
        car.panel(Side, [-1.02, 0.2, 0.66, 1.2], WHITE);
        car.decal(&word("POLICE", 0.17), (-0.12, 0.48), INK);
        car.decal(&extrusion(&star(0.18), 0.012, 0.008), (0.25, 0.77), SHIELD);
        car.patch(Top, &[(-0.1, 0.75), (0.46, 0.75), (0.34, 2.1), (-0.1, 2.1)], WHITE);
        let on_bonnet = Affine3A::from_translation(vec3(0.0, 1.125, 1.45)) * Affine3A::from_rotation_x(0.05 - FRAC_PI_2);
        car.parts.add(extrusion(&star(0.32), 0.022, 0.015).transformed(on_bonnet), SHIELD.tagged(3));

        car.parts.add(block([0.0, 1.68, -0.3], [0.64, 0.04, 0.15], 0.02), BLACK);
        car.parts.add(block([0.0, 1.78, -0.3], [0.1, 0.07, 0.13], 0.03), CHROME);
        for (side, light) in [(1.0, red), (-1.0, blue)] {
            car.parts.add(block([side * 0.38, 1.8, -0.3], [0.27, 0.09, 0.14], 0.06), light);
            car.parts.add(block([side * 0.12, 0.86, 2.48], [0.09, 0.035, 0.025], 0.015), light);
        }
        let guard = alloy(0x707886);
        car.parts.add_pair(fin(&[(2.2, 0.26), (2.46, 0.26), (2.52, 0.6), (2.48, 1.06), (2.41, 1.06), (2.4, 0.36)], 0.27, 0.035), guard);
        car.parts.add(bar(&[[-0.27, 0.94, 2.46], [0.0, 0.94, 2.47], [0.27, 0.94, 2.46]], 0.035), guard);
        car.parts.add(bar(&[[-0.86, 0.58, 2.2], [-0.6, 0.58, 2.46], [0.6, 0.58, 2.46], [0.86, 0.58, 2.2]], 0.04), guard);
        spotlamp(car, vec3(0.84, 1.36, 0.52), 0.075, XENON);
        car.parts.add_pair(bar(&[[0.72, 1.3, 0.44], [0.84, 1.34, 0.48]], 0.02), CHROME);
        car.parts.add_pair(bar(&[[0.5, 1.0, -1.9], [0.5, 1.75, -2.02]], 0.012), SILVER);
    };
    let rim = Rim { lip: CHROME, ..Rim::new(Face::Spokes { count: 5, widths: [0.14, 0.12], sweep: 0.0 }, 0.7, alloy(0x8a909c)) };
    limousine(&Livery { paint: bodywork(0x151a2a), rim, finish: Finish::polished(0.1), upholstery: 0x7c8cb0, dress })
}

#[rustfmt::skip]
pub fn pearl_edition() -> Model {
    const ROSE_GOLD: Paint = polished(0xffdcc4);
    let dress = |car: &mut CarBuilder, _: &Cabin| {
        car.line(Top, &[(0.0, 1.15), (0.0, 1.95)], 0.09, ROSE_GOLD);
        car.line(Top, &[(0.56, 1.1), (0.2, 1.9)], 0.03, ROSE_GOLD);
        car.decal(&extrusion(&star(0.15), 0.012, 0.008), (0.15, 0.66), ROSE_GOLD);
        car.parts.add_pair(fin(&[(-0.9, 0.98), (-1.6, 1.22), (-2.2, 1.46), (-1.95, 0.85)], 0.7, 0.035), PEARL);
        car.parts.add_pair(bar(&[[0.7, 1.02, -0.98], [0.7, 1.23, -1.6], [0.7, 1.46, -2.2]], 0.03), ROSE_GOLD);
        car.wing((-1.82, 1.2), 0.68, 0.3, PEARL, ROSE_GOLD);
        car.splitter(0.05, ROSE_GOLD);
    };
    let face = Face::Spokes { count: 9, widths: [0.05, 0.1], sweep: 0.5 };
    let rim = Rim { lip: lamp(0xff70d0), ..Rim::new(face, 0.8, ROSE_GOLD) };
    electric(&Livery { paint: PEARL, rim, finish: Finish::polished(0.2), upholstery: 0xfad0e4, dress })
}
