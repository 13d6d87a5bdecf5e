//! How Clay Merge presents itself.

use crate::game::{Crop, Listing};
use crate::ui::{Layout, Surface, Theme};

pub const LISTING: Listing = Listing {
    id: "clay",
    title: "Clay Merge",
    description: "Every number is a squishy, blinking lump of clay. Can you out-squish me?",
    icon_svg: "<rect x='1' y='3' width='30' height='28' rx='10' fill='#d9bf94'/>\
               <rect x='1' y='1' width='30' height='26' rx='10' fill='#F6E7C9'/>\
               <circle cx='10.5' cy='12' r='2.4'/><circle cx='21.5' cy='12' r='2.4'/>\
               <path d='M11.5 18q4.5 5 9 0' fill='none' stroke='#5a2a20' stroke-width='2' stroke-linecap='round'/>",
    modes: &["classic", "roomy", "daily"],
    theme: Theme {
        layout: Layout::Square,
        ink: 0x43302a,
        faint_ink: 0x6e5546,
        card: 0xf6e7c9,
        accent: 0xee7a6b,
        accent_ink: 0x43140f,
        surface: Surface::Puffy,
        button_rgba: 0xf9eed9ff,
    },
    page_colour: 0xb4c4a4,
    loading_colours: [0xf6e7c9, 0xf9d976, 0xee7a6b],
    thumbnail: Crop { seconds: 0.8, zoom: 1.8 },
    social_image: Crop { seconds: 1.13, zoom: 1.0 },
};
