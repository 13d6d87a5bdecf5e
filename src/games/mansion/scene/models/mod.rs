//! The fourteen items, and the props round the site.

mod cabin;
mod colonial;
mod cottage;
mod estate;
mod manor;
mod mansion;
mod planting;
pub mod props;
mod sheds;
mod stonework;
mod suburban;
mod timber;
mod villa;

use super::builder::Model;

pub const ITEMS: [fn(&mut Model); 14] = [
    timber::plank,
    timber::stack,
    timber::frame,
    timber::shed_kit,
    sheds::small,
    sheds::sturdy,
    cabin::build,
    suburban::build,
    cottage::build,
    colonial::build,
    villa::build,
    manor::build,
    estate::build,
    mansion::build,
];

pub const NAMES: [&str; 14] = [
    "Wood Plank",
    "Stack of Wood",
    "Wood Frame",
    "Tool Shed Kit",
    "Small Shed",
    "Sturdy Shed",
    "Small Cabin",
    "Suburban House",
    "Cottage",
    "Colonial House",
    "Modern Villa",
    "Estate Manor",
    "Grand Estate",
    "Mansion",
];

/// The side of an item's square footprint.
pub fn footprint_tiles(level: u8) -> f32 {
    crate::games::mansion::rules::size_of(level) as f32
}
