//! Writes a loop as a GIF, an animated PNG, or a folder of stills.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use glam::UVec2;

use super::{Clip, DrawFrame, StagedOutput, encode_png, progress};
use crate::animation::{GifEncoder, PaletteBuilder, changed_part, crop};

pub fn write_gif(file: &File, clip: Clip, size_px: UVec2, draw: DrawFrame<'_>) -> io::Result<()> {
    let mut palette = PaletteBuilder::default();
    for frame in PaletteBuilder::frames_to_sample(clip.frames()) {
        palette.add(&draw(frame)?);
    }
    let mut gif = GifEncoder::new(BufWriter::new(file), &palette, size_px, clip.fps)?;
    progress::counting(clip.frames(), "frames").try_for_each(|frame| gif.add_frame(&draw(frame)?))?;
    gif.finish()?.flush()
}

pub fn write_apng(file: &File, clip: Clip, size_px: UVec2, draw: DrawFrame<'_>) -> io::Result<()> {
    // The crate's own conversion keeps only the text of a cause.
    encode_apng(file, clip, size_px, draw).map_err(|error| match error {
        png::EncodingError::IoError(error) => error,
        error => io::Error::other(error),
    })
}

fn encode_apng(
    file: &File,
    clip: Clip,
    size_px: UVec2,
    draw: DrawFrame<'_>,
) -> Result<(), png::EncodingError> {
    let mut encoder = png::Encoder::new(BufWriter::new(file), size_px.x, size_px.y);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_animated(clip.frames(), 0)?;
    encoder.set_frame_delay(1, clip.fps as u16)?;
    let (mut writer, mut previous_rgb) = (encoder.write_header()?, Vec::new());
    for frame in progress::counting(clip.frames(), "frames") {
        let rgb = draw(frame)?;
        let (pixels, previous) = (rgb.as_chunks::<3>().0, previous_rgb.as_chunks::<3>().0);
        let (corner, size) = changed_part(size_px, |index| previous.get(index) != pixels.get(index));
        // The encoder checks a new size against the old position, so the position is reset first.
        writer.reset_frame_position()?;
        writer.set_frame_dimension(size.x, size.y)?;
        writer.set_frame_position(corner.x, corner.y)?;
        writer.write_image_data(crop(pixels, size_px.x, (corner, size)).as_flattened())?;
        previous_rgb = rgb;
    }
    writer.finish()
}

pub fn write_folder(
    output: &mut StagedOutput,
    clip: Clip,
    size_px: UVec2,
    draw: DrawFrame<'_>,
) -> io::Result<()> {
    progress::counting(clip.frames(), "frames").try_for_each(|frame| {
        output.start_frame()?;
        output.file().write_all(&encode_png(size_px, &draw(frame)?))
    })
}
