//! Lossless output: an animated PNG, or a folder of stills.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use glam::UVec2;

use super::{Clip, FrameWriter, StagedOutput, encode_png};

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

pub struct Apng<'a> {
    output: &'a StagedOutput,
    writer: png::Writer<BufWriter<&'a File>>,
    size_px: UVec2,
    previous: Vec<u8>,
}

impl<'a> Apng<'a> {
    pub fn new(output: &'a StagedOutput, clip: Clip, size_px: UVec2) -> io::Result<Self> {
        let mut encoder = png::Encoder::new(BufWriter::new(output.file()), size_px.x, size_px.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_animated(clip.frames(), 0)?;
        encoder.set_frame_delay(1, clip.fps as u16)?;
        Ok(Self { output, writer: encoder.write_header()?, size_px, previous: Vec::new() })
    }
}

impl FrameWriter for Apng<'_> {
    fn add(&mut self, rgb: Vec<u8>) -> io::Result<()> {
        let (pixels, previous) = (rgb.as_chunks::<3>().0, self.previous.as_chunks::<3>().0);
        let (corner, size) = changed_part(self.size_px, |index| previous.get(index) != pixels.get(index));
        // The encoder checks a new size against the old position, so the position is reset first.
        self.writer.reset_frame_position()?;
        self.writer.set_frame_dimension(size.x, size.y)?;
        self.writer.set_frame_position(corner.x, corner.y)?;
        self.writer.write_image_data(crop(pixels, self.size_px.x, (corner, size)).as_flattened())?;
        self.previous = rgb;
        Ok(())
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        self.writer.finish()?;
        self.output.commit()
    }
}

pub struct Folder<'a> {
    output: &'a StagedOutput,
    size_px: UVec2,
    frame_bytes: Vec<u64>,
}

impl<'a> Folder<'a> {
    pub fn new(output: &'a StagedOutput, size_px: UVec2) -> Self {
        Self { output, size_px, frame_bytes: Vec::new() }
    }
}

fn frame_name(frame: usize) -> String {
    format!("frame-{frame:05}.png")
}

impl FrameWriter for Folder<'_> {
    fn add(&mut self, rgb: Vec<u8>) -> io::Result<()> {
        let png = encode_png(self.size_px, &rgb);
        self.frame_bytes.push(png.len() as u64);
        self.output.file().write_all(&png)
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        // Frames left by an earlier, longer capture would be taken for part of this one, so they are removed.
        let is_stale = |name: &str| {
            let frame = name.strip_prefix("frame-").and_then(|rest| rest.strip_suffix(".png")?.parse().ok());
            frame.is_some_and(|frame| frame >= self.frame_bytes.len() && name == frame_name(frame))
        };
        self.output.commit_pieces((0..).map(frame_name).zip(self.frame_bytes.iter().copied()), is_stale)
    }
}
