//! A GIF with one palette for the whole clip, in which whatever stands still costs nothing.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use glam::UVec2;
use quantizr::{Histogram, Image, Options, QuantizeResult};

use super::lossless::{changed_part, crop};
use super::{Clip, DrawFrame, progress};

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

/// Chooses the palette from frames spread over the clip, so that colours which come late get their share.
fn choose_palette(clip: Clip, draw: DrawFrame<'_>) -> io::Result<QuantizeResult> {
    let mut histogram = Histogram::new();
    for frame in (0..clip.frames()).step_by(clip.frames().div_ceil(PALETTE_FRAMES) as usize) {
        let rgb = draw(frame)?;
        // An odd stride, so that it does not keep to the same columns.
        let pixels = rgb.as_chunks().0.iter().step_by((rgb.len() / 3 / PALETTE_PIXELS_PER_FRAME) | 1);
        histogram.add_image(&image(&pixels.map(|&[r, g, b]| [r, g, b, 255]).collect::<Vec<_>>()));
    }
    let mut options = Options::default();
    options.set_max_colors(UNCHANGED.into()).expect("255 colours are allowed");
    let mut palette = QuantizeResult::quantize_histogram(&histogram, &options);
    palette.set_dithering_level(0.0).expect("no dithering is allowed");
    Ok(palette)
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

pub fn write(file: &File, clip: Clip, size_px: UVec2, draw: DrawFrame<'_>) -> io::Result<()> {
    let (palette, file) = (choose_palette(clip, draw)?, BufWriter::new(file));
    let colours = palette.get_palette().entries.map(|colour| [colour.r, colour.g, colour.b]);
    let mut encoder =
        gif::Encoder::new(file, size_px.x as u16, size_px.y as u16, colours.as_flattened()).map_err(to_io)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(to_io)?;
    let mut shown = vec![([0; 3], UNCHANGED); size_px.element_product() as usize];
    // Delays are whole hundredths, so they vary in order to add up to the true length.
    let hundredths = |frames: u32| (200 * frames + clip.fps) / (2 * clip.fps);
    for number in progress::counting(clip.frames(), "frames") {
        let indices = redraw(&mut shown, draw(number)?.as_chunks().0, size_px.x as usize, &palette);
        let (corner, size) = changed_part(size_px, |index| indices[index] != UNCHANGED);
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
        encoder.write_frame(&frame).map_err(to_io)?;
    }
    encoder.into_inner().map_err(to_io)?.flush()
}
