//! Boxes in the world, and rectangles of pixels.

use glam::{BVec3, Mat4, UVec2, Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub const NOWHERE: Self = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };
    pub const EVERYWHERE: Self = Self { min: Vec3::NEG_INFINITY, max: Vec3::INFINITY };

    pub fn about(centre: Vec3, half_size: Vec3) -> Self {
        Self { min: centre - half_size, max: centre + half_size }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The pixels that the box may cover, or `None` if it is infinite or reaches behind the camera.
    pub(super) fn on_screen(self, clip_from_world: Mat4, size_px: UVec2) -> Option<Region> {
        if self == Self::NOWHERE {
            return Some(Region::default());
        }
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        for corner in 0..8 {
            let is_high = BVec3::new(corner & 1 > 0, corner & 2 > 0, corner & 4 > 0);
            let clip = clip_from_world * Vec3::select(is_high, self.max, self.min).extend(1.0);
            if !clip.is_finite() || clip.w <= 0.0 {
                return None;
            }
            let at_px = (Vec2::new(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * size_px.as_vec2();
            (low, high) = (low.min(at_px), high.max(at_px));
        }
        Some(Region { min: low.as_uvec2().min(size_px), max: high.ceil().as_uvec2().min(size_px) })
    }
}

/// A rectangle of pixels, from `min` up to but not including `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub min: UVec2,
    pub max: UVec2,
}

impl Region {
    pub fn whole(size_px: UVec2) -> Self {
        Self { min: UVec2::ZERO, max: size_px }
    }

    pub fn is_empty(self) -> bool {
        self.min.cmpge(self.max).any()
    }

    pub fn area_px(self) -> u32 {
        self.max.saturating_sub(self.min).element_product()
    }

    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self { min: self.min.min(other.min), max: self.max.max(other.max) },
        }
    }

    /// The rest of the picture: the bands above, below, to the left and to the right.
    pub fn surroundings(self, size_px: UVec2) -> impl Iterator<Item = Self> {
        let Self { min, max } = self;
        let bands = [
            (UVec2::ZERO, size_px.with_y(min.y)),
            (max.with_x(0), size_px),
            (min.with_x(0), max.with_x(min.x)),
            (min.with_x(max.x), max.with_x(size_px.x)),
        ];
        bands.into_iter().map(|(min, max)| Self { min, max }).filter(|band| !band.is_empty())
    }

    pub fn grown(self, margin_px: u32, size_px: UVec2) -> Self {
        Self {
            min: self.min.saturating_sub(UVec2::splat(margin_px)),
            max: (self.max + margin_px).min(size_px),
        }
    }

    /// The pixels that it touches in a copy of the picture at another size.
    pub fn resized(self, from_px: UVec2, to_px: UVec2) -> Self {
        Self { min: self.min * to_px / from_px, max: (self.max * to_px + from_px - 1) / from_px }
    }

    pub fn set_scissor(self, pass: &mut wgpu::RenderPass<'_>) {
        let size_px = self.max - self.min;
        pass.set_scissor_rect(self.min.x, self.min.y, size_px.x, size_px.y);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_covers_whole_pixels_and_stays_on_the_screen() {
        let on_screen = |bounds: Bounds| bounds.on_screen(Mat4::IDENTITY, UVec2::splat(10));
        let corner = on_screen(Bounds::about(Vec3::new(0.9, 0.9, 0.0), Vec3::splat(0.35)));
        assert_eq!(corner, Some(Region { min: UVec2::new(7, 0), max: UVec2::new(10, 3) }));
        assert!(on_screen(Bounds::about(Vec3::X * 5.0, Vec3::ONE)).unwrap().is_empty());
        assert!(on_screen(Bounds::NOWHERE).unwrap().is_empty());
        assert_eq!(on_screen(Bounds::EVERYWHERE), None);
    }

    #[test]
    fn a_region_and_its_surroundings_cover_each_pixel_once() {
        let size_px = UVec2::new(7, 5);
        let part = |min: [u32; 2], max: [u32; 2]| Region { min: min.into(), max: max.into() };
        for hole in [Region::default(), Region::whole(size_px), part([2, 1], [4, 3]), part([0, 2], [3, 5])] {
            for pixel in (0..size_px.element_product()).map(|n| UVec2::new(n % size_px.x, n / size_px.x)) {
                let holds = |region: &Region| (pixel.cmpge(region.min) & pixel.cmplt(region.max)).all();
                assert_eq!(hole.surroundings(size_px).chain([hole]).filter(holds).count(), 1, "{hole:?}");
            }
        }
    }
}
