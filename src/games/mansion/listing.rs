//! How Merge Mansion presents itself.

use crate::game::{Crop, Listing};
use crate::ui::{Layout, Surface, Theme};

pub const LISTING: Listing = Listing {
    id: "mansion",
    title: "Merge Mansion",
    description: "Merge planks into sheds, sheds into houses, and houses into a mansion.",
    icon_svg: "<rect width='32' height='32' rx='7' fill='#7fa455'/><path d='M7 15h18v12H7z' fill='#fff4dc'/>\
               <path d='M3 16L16 4l13 12z' fill='#c8402e'/><path d='M13 19h6v8h-6z' fill='#57361c'/>",
    modes: &[],
    theme: Theme {
        layout: Layout::Fill { aspect: 1.31 },
        ink: 0xfff6e4,
        faint_ink: 0xecd6b4,
        card: 0x57361c,
        accent: 0x388226,
        accent_ink: 0xffffff,
        surface: Surface::Planks,
        button_rgba: 0x9a6230ff,
    },
    page_colour: 0x7fa455,
    loading_colours: [0xc8402e, 0x4d6a94, 0x9a6230],
    thumbnail: Crop { seconds: 2.95, zoom: 2.3 },
    social_image: Crop { seconds: 0.0, zoom: 1.0 },
};
