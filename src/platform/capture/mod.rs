//! Draws demos and replays with no window, and writes them to files.

mod clip;
mod gif;
mod lossless;
mod offscreen;
mod progress;
mod soundtrack;
mod staged_output;
mod transaction;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use glam::UVec2;

pub use clip::Clip;
pub use offscreen::Offscreen;
pub use soundtrack::MAX_WAV_US;

use crate::app::{CaptureSource, CaptureSubject};
use crate::game::Shot;
use crate::render::{Gpu, GpuError};
use staged_output::StagedOutput;
use transaction::Transaction;

#[derive(Debug, thiserror::Error)]
pub enum CaptureError {
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error("this graphics adapter draws at most {0} pixels a side")]
    TooLarge(u32),
    #[error("the picture could not be read back from the graphics adapter")]
    ReadBack,
    #[error("cannot write {}: {}", .0.display(), cause(.1))]
    Write(PathBuf, io::Error),
    #[error("{}, and old files that could not be put back are in {}", .0, .1.display())]
    Restore(Box<CaptureError>, PathBuf),
}

/// An error in words. `tempfile` adds a path of its own to the text, so of its errors only the kind is given.
fn cause(error: &io::Error) -> String {
    match error.get_ref().is_some() && error.kind() != io::ErrorKind::Other {
        true => error.kind().to_string(),
        false => error.to_string(),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Gif,
    Apng,
    Folder,
}

impl Format {
    /// Browsers show a frame of under 11 ms for 100 ms, and a GIF's delays are whole hundredths of a second.
    pub fn max_fps(self) -> Option<(u32, &'static str)> {
        match self {
            Self::Gif => Some((50, "a .gif")),
            Self::Apng => Some((90, "an .apng")),
            Self::Png | Self::Folder => None,
        }
    }
}

pub struct Capture {
    pub subject: CaptureSubject,
    pub clip: Clip,
    pub size_px: UVec2,
    /// How far to close in on the action, from 1.
    pub zoom: f32,
    /// The game's models side by side, in place of its demo.
    pub is_sheet: bool,
    pub pictures: Option<(Format, PathBuf)>,
    pub audio: Option<PathBuf>,
}

/// Draws the frame with this number, as 8-bit RGB.
type DrawFrame<'a> = &'a mut dyn FnMut(u32) -> io::Result<Vec<u8>>;

pub fn open_gpu() -> Result<Gpu, GpuError> {
    let mut candidates = super::adapters::candidates(wgpu::InstanceDescriptor::new_without_display_handle);
    pollster::block_on(Gpu::open(candidates.next().ok_or(GpuError::NoAdapter)?.1))
}

/// Names the file in an error, unless it is a failure to draw that has come up through a writer.
fn writing<T>(path: &Path, result: io::Result<T>) -> Result<T, CaptureError> {
    result.map_err(|error| error.downcast().unwrap_or_else(|error| CaptureError::Write(path.into(), error)))
}

impl Capture {
    /// Old output is touched only once all of the new is on disk.
    pub fn run(&self) -> Result<(), CaptureError> {
        // Both are opened first, so that a bad path is known before the long part.
        let open_pictures = |(format, path): &(Format, PathBuf)| {
            let open =
                if *format == Format::Folder { StagedOutput::for_folder } else { StagedOutput::for_file };
            writing(path, open(path)).map(|output| (*format, output))
        };
        let mut pictures = self.pictures.as_ref().map(open_pictures).transpose()?;
        let audio =
            self.audio.as_ref().map(|path| writing(path, StagedOutput::for_file(path))).transpose()?;

        if let Some((format, output)) = &mut pictures {
            self.draw(*format, output)?;
        }
        if let Some(output) = &audio {
            writing(&output.path, soundtrack::write(&self.subject, self.clip, output.file()))?;
        }

        let mut transaction = Transaction::default();
        for output in pictures.map(|(_, output)| output).into_iter().chain(audio) {
            writing(&output.path.clone(), output.add_to(&mut transaction))?;
        }
        transaction.commit()
    }

    fn draw(&self, format: Format, output: &mut StagedOutput) -> Result<(), CaptureError> {
        let Self { clip, size_px, .. } = *self;
        let gpu = open_gpu()?;
        let mut source = CaptureSource::zoomed(&self.subject, size_px, self.zoom);
        if self.is_sheet {
            source.shot = Shot::Sheet;
        }
        // Before any seek, so that a size which the adapter refuses is known at once.
        let mut offscreen = Offscreen::new(&gpu, source.scene_at(0), size_px)?;
        let mut draw = |frame| {
            progress::seek(&mut source, clip.time_us(frame));
            offscreen.draw(source.scene_at(clip.time_us(frame))).map_err(io::Error::other)
        };
        let written = match format {
            Format::Png => draw(0).and_then(|rgb| output.file().write_all(&encode_png(size_px, &rgb))),
            Format::Gif => gif::write(output.file(), clip, size_px, &mut draw),
            Format::Apng => lossless::write_apng(output.file(), clip, size_px, &mut draw),
            Format::Folder => lossless::write_folder(output, clip, size_px, &mut draw),
        };
        writing(&output.path, written)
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
