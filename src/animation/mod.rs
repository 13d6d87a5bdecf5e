//! Turns frames of 8-bit RGB into an animation that stores only what changes.

mod gif;

use glam::UVec2;

pub use gif::{GifEncoder, PaletteBuilder};

/// The smallest rectangle that holds every pixel for which `has_changed` is true, as its corner and
/// size. No format takes an empty frame, so it is one pixel at least.
pub fn changed_part(size_px: UVec2, has_changed: impl Fn(usize) -> bool) -> (UVec2, UVec2) {
    let changed = (0..size_px.x * size_px.y).filter(|&index| has_changed(index as usize));
    let (low, high) = changed
        .map(|index| UVec2::new(index % size_px.x, index / size_px.x))
        .fold((UVec2::MAX, UVec2::ZERO), |(low, high), at| (low.min(at), high.max(at)));
    (low.min(high), high - low.min(high) + 1)
}

pub fn crop<Pixel: Copy>(pixels: &[Pixel], width_px: u32, (corner, size): (UVec2, UVec2)) -> Vec<Pixel> {
    let rows = pixels.chunks(width_px as usize).skip(corner.y as usize).take(size.y as usize);
    rows.flat_map(|row| &row[corner.x as usize..][..size.x as usize]).copied().collect()
}
