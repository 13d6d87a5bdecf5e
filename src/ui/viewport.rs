//! The window, and the part of it that the interface leaves to the game. All in CSS pixels.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(&self) -> Vec2 {
        self.min.midpoint(self.max)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    pub free: Rect,
    /// How many pixels are drawn across each of these.
    pub pixel_ratio: f32,
}

impl Viewport {
    pub fn whole(size: Vec2) -> Self {
        Self { size, free: Rect { min: Vec2::ZERO, max: size }, pixel_ratio: 1.0 }
    }
}
