//! The models of the fifteen cars, from the cheapest up.

mod body;
mod builder;
mod cabin;
mod dream;
mod everyday;
mod fittings;
mod junk;
mod lod;
pub mod paints;
mod premium;
mod wheels;

use glam::{Vec2, Vec3};

pub use fittings::{bar, block};
pub use lod::{low_detail, lowest_detail};

use crate::shapes::Mesh;

pub const NAMES: [&str; 15] = [
    "1990 Rusty Sedan",
    "1992 Beat-Up Hatchback",
    "1994 Old Pickup",
    "1996 Weathered Coupe",
    "1998 Used SUV",
    "2000 Clean Sedan",
    "2005 Modern Hatchback",
    "2008 Sporty Coupe",
    "2012 Luxury Sedan",
    "2015 Performance SUV",
    "2018 Sports Car",
    "2020 Electric Coupe",
    "2022 Exotic Convertible",
    "2023 Hypercar",
    "2024 Ultimate Supercar",
];

pub const BUILDERS: [fn() -> Model; NAMES.len()] = [
    junk::rusty_sedan,
    junk::beat_up_hatchback,
    junk::old_pickup,
    junk::weathered_coupe,
    everyday::used_suv,
    everyday::clean_sedan,
    everyday::modern_hatchback,
    everyday::sporty_coupe,
    premium::luxury_sedan,
    premium::performance_suv,
    premium::sports_car,
    premium::electric_coupe,
    dream::exotic_convertible,
    dream::hypercar,
    dream::ultimate_supercar,
];

/// The state of a car's bodywork. Each number runs from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Finish {
    pub shine: f32,
    pub metal: f32,
    pub rust: f32,
    /// Chalky patches, where the sun has bleached the paint.
    pub fade: f32,
    pub dents: f32,
    pub mud: f32,
}

impl Finish {
    const fn polished(metal: f32) -> Self {
        Self { shine: 1.0, metal, rust: 0.0, fade: 0.0, dents: 0.0, mud: 0.0 }
    }
}

pub struct Model {
    /// The mesh, in metres, with the nose toward +z.
    pub mesh: Mesh,
    pub finish: Finish,
    /// The position of the head rest at +x. The glass shader fakes the seats, which are not in the mesh.
    pub seats: Vec3,
    /// Half its width and half its length.
    pub half_size: Vec2,
}
