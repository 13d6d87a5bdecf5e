//! The models of the fifteen cars, from the cheapest up, and of their limited editions.

mod body;
mod builder;
mod cabin;
mod dream;
mod everyday;
mod fittings;
mod junk;
mod limited;
mod livery;
mod lod;
pub mod paints;
mod premium;
mod wheels;

use glam::Vec2;

pub use cabin::Interior;
pub use fittings::{bar, block};
pub use lod::{low_detail, lowest_detail};

use crate::games::cars::editions::EDITIONS;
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

/// The levels, and then the editions.
pub const BUILDERS: [fn() -> Model; NAMES.len() + EDITIONS.len()] = [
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
    limited::city_taxi,
    limited::rally_special,
    limited::flame_racer,
    limited::police_cruiser,
    limited::pearl_edition,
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
    pub interior: Interior,
    /// Half its width and half its length.
    pub half_size: Vec2,
}
