//! How Lights Out presents itself.

use crate::game::{Crop, Listing};
use crate::ui::{Layout, Surface, Theme};

pub const LISTING: Listing = Listing {
    id: "lights",
    title: "Lights Out",
    description: "Press a lamp, flip its neighbours, and put them all to bed.",
    icon_svg: "<rect width='32' height='32' rx='7' fill='#221d3a'/><circle cx='16' cy='16' r='8' fill='#ffc857'/>",
    modes: &[],
    theme: Theme {
        layout: Layout::Square,
        ink: 0xf6f2ff,
        faint_ink: 0xbdb4dd,
        card: 0x2f2950,
        accent: 0xffc857,
        accent_ink: 0x2a1d00,
        surface: Surface::Flat,
        button_rgba: 0xffffff1a,
    },
    page_colour: 0x221d3a,
    loading_colours: [0xffc857, 0x544a86, 0xffc857],
    thumbnail: Crop { seconds: 0.0, zoom: 1.0 },
    social_image: Crop { seconds: 0.0, zoom: 1.0 },
};
