//! The window, and the part of it that the interface leaves to the game. All in CSS pixels.

use glam::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(left: f32, top: f32, size: Vec2) -> Self {
        let min = Vec2::new(left, top);
        Self { min, max: min + size }
    }

    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(&self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.clamp(self.min, self.max.max(self.min)) == point
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn shrunk(self, margin: f32) -> Self {
        Self { min: self.min + margin, max: self.max - margin }
    }

    /// One of this size with the same centre.
    pub fn centred(self, size: Vec2) -> Self {
        Self { min: self.centre() - size / 2.0, max: self.centre() + size / 2.0 }
    }

    /// The parts to the left and the right of `x`.
    pub fn split_x(self, x: f32) -> (Self, Self) {
        (Self { max: self.max.with_x(x), ..self }, Self { min: self.min.with_x(x), ..self })
    }

    /// The parts above and below `y`.
    pub fn split_y(self, y: f32) -> (Self, Self) {
        (Self { max: self.max.with_y(y), ..self }, Self { min: self.min.with_y(y), ..self })
    }

    /// By more than a rounding error.
    pub fn overlaps(self, other: Self) -> bool {
        (self.max.min(other.max) - self.min.max(other.min)).min_element() > 0.01
    }

    /// Cut short on the right, if it would otherwise come within `gap` of `other`.
    pub fn left_of(self, other: Self, gap: f32) -> Self {
        if self.comes_near(other, gap) { self.split_x(other.min.x - gap).0 } else { self }
    }

    /// Cut short at the top, likewise.
    pub fn below(self, other: Self, gap: f32) -> Self {
        if self.comes_near(other, gap) { self.split_y(other.max.y + gap).1 } else { self }
    }

    fn comes_near(self, other: Self, gap: f32) -> bool {
        other.size().min_element() > 0.0 && self.overlaps(other.shrunk(-gap))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    pub free: Rect,
    /// How many pixels are drawn across each of these.
    pub pixel_ratio: f32,
    /// False in a demo or a capture, which has only the scene.
    pub has_interface: bool,
}

impl Viewport {
    pub fn whole(size: Vec2) -> Self {
        Self { size, free: Rect { min: Vec2::ZERO, max: size }, pixel_ratio: 1.0, has_interface: false }
    }

    /// The part about `centre` that fills the same drawn pixels when it is `zoom` times as large. A game lays
    /// itself out as before, and sees only a smaller window with more pixels in it.
    pub fn magnified(self, zoom: f32, centre: Vec2) -> Self {
        let size = self.size / zoom;
        Self {
            size,
            free: self.free.moved(size / 2.0 - centre),
            pixel_ratio: self.pixel_ratio * zoom,
            ..self
        }
    }
}
