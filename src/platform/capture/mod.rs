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
use indicatif::{ProgressIterator, ProgressStyle};

pub use clip::Clip;
pub use offscreen::Offscreen;
pub use staged_output::write_atomically;

use crate::app::{CaptureSource, CaptureSubject};
use crate::game::Shot;
use crate::render::{Gpu, GpuError};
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

/// Draws the frame with this number, as 8-bit RGB.
type DrawFrame<'a> = &'a mut dyn FnMut(u32) -> io::Result<Vec<u8>>;

pub fn open_gpu() -> Result<Gpu, GpuError> {
    let instance = super::native_instance(wgpu::InstanceDescriptor::new_without_display_handle);
    pollster::block_on(Gpu::open(&instance, None))
}

/// Names the file in an error, unless it is a failure to draw that has come up through a writer.
fn writing<T>(path: &Path, result: io::Result<T>) -> Result<T, CaptureError> {
    result.map_err(|error| error.downcast().unwrap_or_else(|error| CaptureError::Write(path.into(), error)))
}

/// The numbers of a clip's frames, with a progress bar that shows only on a terminal.
fn frames_with_progress(clip: Clip) -> impl Iterator<Item = u32> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} frames, {eta} left");
    (0..clip.frames()).progress_with_style(style.expect("the template is valid"))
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
        writing(path, soundtrack::write(&self.subject, self.clip, output.file()))?;
        writing(path, output.commit())
    }

    fn draw(&self, format: Format, path: &Path) -> Result<(), CaptureError> {
        let Self { clip, size_px, .. } = *self;
        let stage = if format == Format::Folder { StagedOutput::for_folder } else { StagedOutput::for_file };
        let (output, gpu) = (writing(path, stage(path))?, open_gpu()?);
        let mut source = CaptureSource::new(&self.subject, size_px);
        if self.is_sheet {
            source.shot = Shot::Sheet;
        }
        let mut offscreen = Offscreen::new(&gpu, source.scene_at(clip.start_us), size_px)?;
        let mut draw = |frame| offscreen.draw(source.scene_at(clip.time_us(frame))).map_err(io::Error::other);
        let written = match format {
            Format::Png => draw(0).and_then(|rgb| output.file().write_all(&encode_png(size_px, &rgb))),
            Format::Gif => gif::write(output.file(), clip, size_px, &mut draw),
            Format::Apng => lossless::write_apng(output.file(), clip, size_px, &mut draw),
            Format::Folder => {
                return writing(path, lossless::write_folder(&output, clip, size_px, &mut draw));
            }
        };
        writing(path, written.and_then(|()| output.commit()))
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
