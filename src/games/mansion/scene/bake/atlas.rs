//! The one light map that holds every chart, packed on shelves.

use glam::{UVec2, Vec2, Vec3};

use crate::render::Texture;

const WIDTH_TEXELS: u32 = 1024;
/// A chart may go on a shelf that is this much taller than it needs.
const SHELF_SLACK: f32 = 1.25;

struct Shelf {
    free_corner: UVec2,
    height: u32,
}

#[derive(Default)]
pub struct Atlas {
    shelves: Vec<Shelf>,
    texels: Vec<[u8; 4]>,
}

impl Atlas {
    /// Stores rows of sun, sky and lamplight, and returns where the middle of their first texel went.
    pub fn add(&mut self, size: UVec2, light: &[Vec3]) -> Vec2 {
        let corner = self.reserve(size);
        for (y, row) in (corner.y..).zip(light.chunks(size.x as usize)) {
            for (texel, light) in self.texels[(y * WIDTH_TEXELS + corner.x) as usize..].iter_mut().zip(row) {
                *texel = light.extend(0.0).to_array().map(|share| (share * 255.0) as u8);
            }
        }
        corner.as_vec2() + 0.5
    }

    fn rows(&self) -> u32 {
        self.texels.len() as u32 / WIDTH_TEXELS
    }

    fn grow_to(&mut self, rows: u32) {
        (self.rows()..rows).for_each(|_| self.texels.extend_from_slice(&[[0; 4]; WIDTH_TEXELS as usize]));
    }

    fn reserve(&mut self, size: UVec2) -> UVec2 {
        let heights = size.y..=(size.y as f32 * SHELF_SLACK) as u32;
        let fits = |it: &Shelf| heights.contains(&it.height) && it.free_corner.x + size.x <= WIDTH_TEXELS;
        let shelf = self.shelves.iter().rposition(fits).unwrap_or_else(|| {
            let (top, height) = (self.rows(), size.y + size.y / 10);
            self.grow_to(top + height);
            self.shelves.push(Shelf { free_corner: UVec2::new(0, top), height });
            self.shelves.len() - 1
        });
        let corner = self.shelves[shelf].free_corner;
        self.shelves[shelf].free_corner.x += size.x;
        corner
    }

    /// The light map, padded to a power of two, which a software renderer samples more quickly.
    pub fn into_texture(mut self) -> Texture {
        self.grow_to(self.rows().next_power_of_two());
        Texture::flat(WIDTH_TEXELS, self.texels)
    }
}
