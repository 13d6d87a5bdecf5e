//! How Jelly Tetris presents itself.

use crate::game::{Crop, Listing};
use crate::ui::{Layout, Surface, Theme};

pub const LISTING: Listing = Listing {
    id: "jelly",
    title: "Jelly Tetris",
    description: "Falling blocks made of gummy jelly. Stack them, squash them, pop them.",
    icon_svg: "<path d='M7 21h18M16 21V10' stroke='#9a2ff0' stroke-width='12' stroke-linecap='round'/>\
               <path d='M8 24h17' stroke='#d98cff' stroke-width='3' stroke-linecap='round'/>\
               <path d='M5 18.5h4M14 8h2' stroke='#fff' stroke-width='2' stroke-linecap='round'/>",
    modes: &[],
    theme: Theme {
        layout: Layout::Tall,
        ink: 0xf4f7fc,
        faint_ink: 0xd3dbea,
        card: 0x2b3549,
        accent: 0xe01e4c,
        accent_ink: 0xffffff,
        surface: Surface::Glossy,
        button_rgba: 0xffffff1a,
    },
    page_colour: 0x4c5a73,
    loading_colours: [0xf0305a, 0xffc814, 0x19c3e6],
    thumbnail: Crop { seconds: 1.05, zoom: 3.0 },
    social_image: Crop { seconds: 1.05, zoom: 2.9 },
};
