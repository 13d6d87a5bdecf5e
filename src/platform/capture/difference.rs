//! How far two frames are apart. Back ends disagree on single pixels along edges, while a real change moves the
//! mean colour of a whole patch, so the measure is the worst patch.

use glam::UVec2;

use super::Picture;

pub const DEFAULT_TOLERANCE: f32 = 36.0;
/// A patch is about as wide as the smallest digit that a game draws.
const PATCHES_ACROSS: u32 = 90;
const LEAST_PATCH_PX: u32 = 5;
/// A faint change over the whole frame shows in no patch, so its mean counts this many times.
const MEAN_WEIGHT: f32 = 30.0;
const MARK_COLOUR: [u8; 3] = [255, 0, 96];

pub struct Difference {
    /// From 0 for the same picture. A patch that has gone from black to white gives 255.
    pub amount: f32,
    pub worst_at_px: UVec2,
    /// For each pixel, the difference of the patch round it.
    patches: Vec<f32>,
}

/// The mean of each run of `span` values along a row, with rows and columns swapped.
fn blur_and_transpose(values: &[f32], width: usize, span: usize) -> Vec<f32> {
    let (height, span) = (values.len() / width, span.min(width));
    let mean = |index: usize| {
        let first = (index / height).saturating_sub(span / 2).min(width - span);
        values[index % height * width + first..][..span].iter().sum::<f32>() / span as f32
    };
    (0..values.len()).map(mean).collect()
}

impl Difference {
    /// The pictures have the same size.
    pub fn between(frame: &Picture, golden: &Picture) -> Self {
        let [width, height] = frame.size_px.to_array().map(|side| side as usize);
        let span = (frame.size_px.min_element() / PATCHES_ACROSS).max(LEAST_PATCH_PX) as usize;
        let mut patches = vec![0f32; frame.pixels.len()];
        for channel in 0..3 {
            let pairs = frame.pixels.iter().zip(&golden.pixels);
            let signed: Vec<_> = pairs.map(|(a, b)| f32::from(a[channel]) - f32::from(b[channel])).collect();
            let blurred = blur_and_transpose(&blur_and_transpose(&signed, width, span), height, span);
            patches.iter_mut().zip(blurred).for_each(|(patch, mean)| *patch = patch.max(mean.abs()));
        }
        let worst = (0..patches.len()).max_by(|&a, &b| patches[a].total_cmp(&patches[b])).unwrap_or(0);
        let mean = (patches.iter().copied().map(f64::from).sum::<f64>() / patches.len() as f64) as f32;
        let worst_at_px = UVec2::new((worst % width) as u32, (worst / width) as u32);
        Self { amount: patches[worst].max(MEAN_WEIGHT * mean), worst_at_px, patches }
    }

    /// The frame in faint grey, and in pink where it differs: fully so where that is over the tolerance.
    pub fn picture(&self, frame: &Picture, tolerance: f32) -> Picture {
        let marked = |(&[r, g, b], &patch): (&[u8; 3], &f32)| {
            let grey = 140.0 + (f32::from(r) + f32::from(g) + f32::from(b)) / 7.0;
            let share = (patch / tolerance.max(1.0)).min(1.0);
            MARK_COLOUR.map(|mark| (grey + (f32::from(mark) - grey) * share) as u8)
        };
        Picture {
            size_px: frame.size_px,
            pixels: frame.pixels.iter().zip(&self.patches).map(marked).collect(),
        }
    }
}
