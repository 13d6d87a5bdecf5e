//! How a game's interface looks, and where it goes.

/// A game's colours, as `0xRRGGBB`.
#[derive(Debug, PartialEq)]
pub struct Theme {
    pub finish: Finish,
    pub layout: Layout,
    pub ink: u32,
    pub faint_ink: u32,
    pub card: u32,
    pub accent: u32,
    pub accent_ink: u32,
}

/// What buttons and cards seem to be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Glass,
    Clay,
    Satin,
    Chrome,
    Timber,
}

/// The shape of the board, which decides where the interface goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Tall, with the stats beside it or above it.
    Tower,
    /// Square, with the stats on one side of it and the actions on the other.
    Square,
    /// As large as fits, between the money and a row of large buttons.
    Counter,
}
