//! How a game's interface looks, and where it goes. The tools compile this file too, so it uses no other.

/// Colours are `0xRRGGBB`. In the page, a game's `style.css` may restyle anything on top of them.
#[derive(Debug, PartialEq)]
pub struct Theme {
    pub layout: Layout,
    pub ink: u32,
    pub faint_ink: u32,
    pub card: u32,
    /// The highlighted button, and its label.
    pub accent: u32,
    pub accent_ink: u32,
    /// How the desktop draws buttons and cards, and the fill of a plain button there as `0xRRGGBBAA`.
    pub surface: Surface,
    pub button_rgba: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Flat,
    /// Flat, with a streak of light on the highlighted button.
    Glossy,
    /// Thick and soft, with a shadow.
    Puffy,
    Planks,
}

/// The shape of the board, which decides where the interface goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// With the stats beside it or above it.
    Tall,
    /// With the stats on one side of it and the actions on the other.
    Square,
    /// As large as fits, between the money and a row of large buttons. `aspect` is its width over its height.
    Fill { aspect: f32 },
}

impl Layout {
    pub const TALL_ASPECT: f32 = 0.587;
    /// With the stats beside it, a tall board may fill a frame up to this height. A larger one takes only a
    /// share of the height, and its scene may spread into the rest.
    pub const TALL_TIGHT_HEIGHT_PX: f32 = 500.0;
    pub const TALL_AIRY_SHARE: f32 = 0.89;

    /// The board's width over its height.
    pub fn aspect(self) -> f32 {
        match self {
            Self::Tall => Self::TALL_ASPECT,
            Self::Square => 1.0,
            Self::Fill { aspect } => aspect,
        }
    }
}
