//! A GIF with one palette for the whole clip, in which whatever stands still costs nothing.

use std::io::{self, Write};

use glam::UVec2;
use quantizr::{Histogram, Image, Options, QuantizeResult};

use super::{changed_part, crop};

const PALETTE_FRAMES: u32 = 12;
const PALETTE_PIXELS_PER_FRAME: usize = 60_000;
/// The palette's last index is transparent, which keeps the pixel of the frame before.
const UNCHANGED: u8 = 255;
/// A pixel is redrawn only once it has drifted further than this, out of 255.
const DRIFT: u8 = 3;
/// Ordered dither stays put from frame to frame, where error diffusion would crawl and never compress.
const BAYER: [[i16; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The range of the dither pattern, out of 255.
const DITHER_SPAN: i16 = 6;

fn image(rgba: &[[u8; 4]]) -> Image<'_> {
    Image::new(rgba.as_flattened(), rgba.len(), 1).expect("the size is that of the pixels")
}

pub struct PaletteBuilder(Histogram);

impl Default for PaletteBuilder {
    fn default() -> Self {
        Self(Histogram::new())
    }
}

impl PaletteBuilder {
    /// They are spread over the clip, so that colours which come late get their share.
    pub fn frames_to_sample(frames: u32) -> impl Iterator<Item = u32> {
        (0..frames).step_by(frames.div_ceil(PALETTE_FRAMES) as usize)
    }

    pub fn add(&mut self, rgb: &[u8]) {
        // An odd stride, so that it does not keep to the same columns.
        let pixels = rgb.as_chunks().0.iter().step_by((rgb.len() / 3 / PALETTE_PIXELS_PER_FRAME) | 1);
        self.0.add_image(&image(&pixels.map(|&[r, g, b]| [r, g, b, 255]).collect::<Vec<_>>()));
    }

    fn build(&self) -> QuantizeResult {
        let mut options = Options::default();
        options.set_max_colors(UNCHANGED.into()).expect("255 colours are allowed");
        let mut palette = QuantizeResult::quantize_histogram(&self.0, &options);
        palette.set_dithering_level(0.0).expect("no dithering is allowed");
        palette
    }
}

/// For each pixel, the colour that it was last drawn for and the index that it got.
type Shown = [([u8; 3], u8)];

/// The frame's indices, with `UNCHANGED` wherever the last one will do.
fn redraw(shown: &mut Shown, pixels: &[[u8; 3]], width_px: usize, palette: &QuantizeResult) -> Vec<u8> {
    let has_drifted = |&index: &usize| {
        let (was, shown_index) = shown[index];
        shown_index == UNCHANGED
            || (0..3).any(|channel| was[channel].abs_diff(pixels[index][channel]) > DRIFT)
    };
    let drifted: Vec<usize> = (0..pixels.len()).filter(has_drifted).collect();
    let dithered = |&index: &usize| {
        let nudge = (2 * BAYER[index / width_px % 4][index % width_px % 4] - 15) * DITHER_SPAN / 30;
        let [r, g, b] = pixels[index].map(|channel| (i16::from(channel) + nudge).clamp(0, 255) as u8);
        [r, g, b, 255]
    };
    let mut nearest = vec![0; drifted.len()];
    let rgba: Vec<_> = drifted.iter().map(dithered).collect();
    palette.remap_image(&image(&rgba), &mut nearest).expect("there is an index for each pixel");

    let mut indices = vec![UNCHANGED; pixels.len()];
    for (index, nearest) in drifted.into_iter().zip(nearest) {
        if std::mem::replace(&mut shown[index], (pixels[index], nearest)).1 != nearest {
            indices[index] = nearest;
        }
    }
    indices
}

fn to_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        error => io::Error::other(error),
    }
}

pub struct GifEncoder<W: Write> {
    encoder: gif::Encoder<W>,
    palette: QuantizeResult,
    shown: Box<Shown>,
    size_px: UVec2,
    fps: u32,
    frames_written: u32,
}

impl<W: Write> GifEncoder<W> {
    pub fn new(writer: W, palette: &PaletteBuilder, size_px: UVec2, fps: u32) -> io::Result<Self> {
        let palette = palette.build();
        let colours = palette.get_palette().entries.map(|colour| [colour.r, colour.g, colour.b]);
        let encoder = gif::Encoder::new(writer, size_px.x as u16, size_px.y as u16, colours.as_flattened());
        let mut encoder = encoder.map_err(to_io)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(to_io)?;
        let shown = vec![([0; 3], UNCHANGED); size_px.element_product() as usize].into();
        Ok(Self { encoder, palette, shown, size_px, fps, frames_written: 0 })
    }

    pub fn add_frame(&mut self, rgb: &[u8]) -> io::Result<()> {
        let Self { size_px, fps, frames_written: number, .. } = *self;
        let indices = redraw(&mut self.shown, rgb.as_chunks().0, size_px.x as usize, &self.palette);
        let (corner, size) = changed_part(size_px, |index| indices[index] != UNCHANGED);
        // Delays are whole hundredths, so they vary in order to add up to the true length.
        let hundredths = |frames: u32| (200 * frames + fps) / (2 * fps);
        let frame = gif::Frame {
            delay: (hundredths(number + 1) - hundredths(number)) as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: corner.x as u16,
            top: corner.y as u16,
            width: size.x as u16,
            height: size.y as u16,
            buffer: crop(&indices, size_px.x, (corner, size)).into(),
            ..Default::default()
        };
        self.frames_written += 1;
        self.encoder.write_frame(&frame).map_err(to_io)
    }

    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(to_io)
    }
}
