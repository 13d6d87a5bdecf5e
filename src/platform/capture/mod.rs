//! Draws demos and replays with no window, and writes them to files.

mod clip;
mod gif;
mod lossless;
mod offscreen;
mod soundtrack;
mod staged_output;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use glam::UVec2;
use indicatif::{ProgressBar, ProgressStyle};

pub use clip::Clip;
pub use offscreen::Offscreen;
pub use staged_output::write_atomically;

use self::gif::Gif;
use crate::app::{CaptureSource, CaptureSubject};
use crate::game::Shot;
use crate::render::{Gpu, GpuError};
use lossless::{Apng, Folder};
use staged_output::StagedOutput;

/// Browsers slow a faster GIF down to 10 frames a second.
pub const MAX_GIF_FPS: u32 = 50;

#[derive(Debug, thiserror::Error)]
pub enum CaptureError {
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error("this graphics adapter draws at most {0} pixels a side")]
    TooLarge(u32),
    #[error("the picture could not be read back from the graphics adapter")]
    ReadBack,
    #[error("cannot write {}: {}", .0.display(), .1.kind())]
    Write(PathBuf, io::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Gif,
    Apng,
    Folder,
}

pub struct Capture {
    pub subject: CaptureSubject,
    pub clip: Clip,
    pub size_px: UVec2,
    /// The game's models side by side, in place of its demo.
    pub is_sheet: bool,
    pub pictures: Option<(Format, PathBuf)>,
    pub audio: Option<PathBuf>,
}

/// Takes frames of 8-bit RGB one at a time, and keeps no more than the last.
trait FrameWriter {
    fn add(&mut self, rgb: Vec<u8>) -> io::Result<()>;
    fn finish(self: Box<Self>) -> io::Result<()>;
}

pub fn open_gpu() -> Result<Gpu, GpuError> {
    pollster::block_on(Gpu::open(
        &super::native_instance(wgpu::InstanceDescriptor::new_without_display_handle),
        None,
    ))
}

fn writing<T>(path: &Path, result: io::Result<T>) -> Result<T, CaptureError> {
    result.map_err(|error| CaptureError::Write(path.into(), error))
}

impl Capture {
    pub fn run(&self) -> Result<(), CaptureError> {
        // Opened first, so that a bad path is known before the long part.
        let output =
            self.audio.as_ref().map(|path| writing(path, StagedOutput::for_file(path))).transpose()?;
        if let Some((format, path)) = &self.pictures {
            self.draw(*format, path)?;
        }
        let Some((path, output)) = self.audio.as_ref().zip(output) else { return Ok(()) };
        writing(
            path,
            soundtrack::write(&self.subject, self.clip, output.file()).and_then(|()| output.commit()),
        )
    }

    fn draw(&self, format: Format, path: &Path) -> Result<(), CaptureError> {
        let Self { clip, size_px, .. } = *self;
        let output = if format == Format::Folder {
            StagedOutput::for_folder(path)
        } else {
            StagedOutput::for_file(path)
        };
        let (output, gpu) = (writing(path, output)?, open_gpu()?);
        let mut source = CaptureSource::new(&self.subject, size_px);
        if self.is_sheet {
            source.shot = Shot::Sheet;
        }
        let mut offscreen = Offscreen::new(&gpu, source.scene_at(clip.start_us), size_px)?;
        let mut draw = |frame| offscreen.draw(source.scene_at(clip.time_us(frame)));

        let mut writer: Box<dyn FrameWriter> = match format {
            Format::Png => {
                let png = encode_png(size_px, &draw(0)?);
                return writing(path, output.file().write_all(&png).and_then(|()| output.commit()));
            }
            Format::Gif => {
                let palette = gif::choose_palette(clip, &mut draw)?;
                Box::new(writing(path, Gif::new(&output, palette, clip, size_px))?)
            }
            Format::Apng => Box::new(writing(path, Apng::new(&output, clip, size_px))?),
            Format::Folder => Box::new(Folder::new(&output, size_px)),
        };
        // It shows only on a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} frames, {eta} left");
        let progress =
            ProgressBar::new(clip.frames().into()).with_style(style.expect("the template is valid"));
        for frame in progress.wrap_iter(0..clip.frames()) {
            writing(path, writer.add(draw(frame)?))?;
        }
        writing(path, writer.finish())
    }
}

pub fn encode_png(size_px: UVec2, rgb: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size_px.x, size_px.y);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgb));
    written.expect("the pixels match the size, and memory takes any write");
    bytes
}
