//! How Classic 2048 presents itself.

use crate::game::{Crop, Listing};
use crate::ui::{Layout, Surface, Theme};

pub const LISTING: Listing = Listing {
    id: "2048",
    title: "Classic 2048",
    description: "Slide the tiles, merge the numbers, reach 2048.",
    icon_svg: "<rect width='32' height='32' rx='7' fill='#f5b83d'/>\
               <path d='M11 12a5 5 0 1 1 9 3l-9 9h11' fill='none' stroke='#241a04' stroke-width='3.4' stroke-linecap='round' stroke-linejoin='round'/>",
    modes: &[],
    theme: Theme {
        layout: Layout::Square,
        ink: 0xf1f3f9,
        faint_ink: 0xa9b1c6,
        card: 0x242836,
        accent: 0xf5b83d,
        accent_ink: 0x241a04,
        surface: Surface::Flat,
        button_rgba: 0xffffff1a,
    },
    page_colour: 0x1d2029,
    loading_colours: [0x566079, 0x5673b4, 0x2f8fe0],
    thumbnail: Crop { seconds: 2.3, zoom: 1.5 },
    social_image: Crop { seconds: 2.47, zoom: 1.0 },
};
