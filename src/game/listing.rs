//! How a game presents itself. The tools compile this file and each game's `listing.rs` too, so that they
//! can build the page without building the games. These files may therefore use only `ui::Theme`.

use crate::ui::Theme;

#[allow(dead_code, reason = "the games read some fields, and the tools the others")]
pub struct Listing {
    /// Its name in URLs, replays and storage: lower-case letters and digits.
    pub id: &'static str,
    pub title: &'static str,
    /// One line for a link preview.
    pub description: &'static str,
    /// The inside of a 32 by 32 SVG, for the browser's tab.
    pub icon_svg: &'static str,
    /// The values that the `mode` parameter takes. Each mode keeps a game in progress of its own.
    pub modes: &'static [&'static str],
    pub theme: Theme,
    /// As `0xRRGGBB`: the page and the browser's bars before the first picture, and the three shapes that
    /// hop while the game loads.
    pub page_colour: u32,
    pub loading_colours: [u32; 3],
    /// What `cargo xtask pictures` renders into the folder's `thumbnail.png`.
    pub thumbnail: Crop,
    pub social_image: Crop,
}

/// A close-up of one moment of a game's demo.
#[allow(dead_code, reason = "only the tools read it")]
pub struct Crop {
    pub seconds: f32,
    /// As in `squishbox render --zoom`.
    pub zoom: f32,
}
