//! How Auto Merge Mania presents itself.

use crate::game::{Crop, Listing};
use crate::ui::{Layout, Surface, Theme};

pub const LISTING: Listing = Listing {
    id: "cars",
    title: "Auto Merge Mania",
    description: "Merge rusty beaters into the ultimate supercar.",
    icon_svg: "<rect width='32' height='32' rx='7' fill='#1f6fe8'/>\
               <path d='M3 21v-4l5-2 4-5h8l4 5 5 2v4z' fill='#ffd24a'/><path d='M11 15l2-3h6l2 3z' fill='#1a2338'/>\
               <g fill='#fff' stroke='#1a2338' stroke-width='2.6'><circle cx='9.5' cy='21' r='2.8'/><circle cx='22.5' cy='21' r='2.8'/></g>",
    modes: &[],
    theme: Theme {
        layout: Layout::Fill { aspect: 0.98 },
        ink: 0xffffff,
        faint_ink: 0xb8c4dc,
        card: 0x1c2740,
        accent: 0x1f6fe8,
        accent_ink: 0xffffff,
        surface: Surface::Flat,
        button_rgba: 0x333d53ff,
    },
    page_colour: 0x1a2338,
    loading_colours: [0xe8483a, 0xffd24a, 0x3f8cff],
    thumbnail: Crop { seconds: 0.1, zoom: 3.2 },
    social_image: Crop { seconds: 2.62, zoom: 1.5 },
};
