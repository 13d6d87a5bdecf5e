//! Draws demos and replays with no window, and writes them to files.

mod clip;
mod difference;
mod loops;
mod offscreen;
mod picture;
mod progress;
mod score_label;
mod soundtrack;
mod staged_output;
mod transaction;
mod video;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use glam::UVec2;

pub use clip::Clip;
pub use difference::DEFAULT_TOLERANCE;
pub use offscreen::Offscreen;
pub use picture::{Picture, encode_png};
pub use soundtrack::MAX_WAV_US;

use crate::app::{CaptureSource, CaptureSubject};
use crate::game::Shot;
use crate::render::{Gpu, GpuError};
use difference::Difference;
use staged_output::StagedOutput;
use transaction::Transaction;

pub const MAX_SIDE_PX: u32 = 8192;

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
    #[error("a video needs ffmpeg, which is not on the PATH: install it, or write a .gif, an .apng or DIR/")]
    NoFfmpeg,
    #[error("ffmpeg failed: {0}")]
    Ffmpeg(String),
    #[error(
        "the frame has changed by {amount:.1}, which is over the tolerance of {tolerance}, and most near {}, {}: see {}",
        .at_px.x, .at_px.y, .path.display()
    )]
    Changed { amount: f32, tolerance: f32, at_px: UVec2, path: PathBuf },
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
    Mp4,
    Webm,
    Folder,
}

impl Format {
    /// Browsers show a frame of under 11 ms for 100 ms, and a GIF's delays are whole hundredths of a second.
    pub fn max_fps(self) -> Option<(u32, &'static str)> {
        match self {
            Self::Gif => Some((50, "a .gif")),
            Self::Apng => Some((90, "an .apng")),
            Self::Png | Self::Mp4 | Self::Webm | Self::Folder => None,
        }
    }

    pub fn is_video(self) -> bool {
        matches!(self, Self::Mp4 | Self::Webm)
    }
}

/// What the first frame must look like.
pub struct Check {
    pub golden: Picture,
    pub tolerance: f32,
    /// Written only if the frame has changed.
    pub difference_path: PathBuf,
}

impl Check {
    fn judge(&self, frame: &Picture) -> Result<(), CaptureError> {
        let (Self { golden, tolerance, difference_path: path }, mut transaction) =
            (self, Transaction::default());
        let difference = Difference::between(frame, golden);
        if difference.amount <= *tolerance {
            return Ok(());
        }
        let output = writing(path, StagedOutput::for_file(path))?;
        writing(path, output.file().write_all(&difference.picture(frame, *tolerance).to_png()))?;
        writing(path, output.add_to(&mut transaction))?;
        transaction.commit()?;
        let Difference { amount, worst_at_px: at_px, .. } = difference;
        Err(CaptureError::Changed { amount, tolerance: *tolerance, at_px, path: path.clone() })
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
    /// How many pixels are drawn across each one of the output.
    pub supersampling: u32,
    pub shows_score: bool,
    pub check: Option<Check>,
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
        if self.pictures.as_ref().is_some_and(|(format, _)| format.is_video()) {
            video::require_ffmpeg()?;
        }
        // Both are opened first, so that a bad path is known before the long part.
        let open_pictures = |(format, path): &(Format, PathBuf)| {
            let open =
                if *format == Format::Folder { StagedOutput::for_folder } else { StagedOutput::for_file };
            writing(path, open(path)).map(|output| (*format, output))
        };
        let mut pictures = self.pictures.as_ref().map(open_pictures).transpose()?;
        let audio =
            self.audio.as_ref().map(|path| writing(path, StagedOutput::for_file(path))).transpose()?;

        let needs_frames = pictures.is_some() || self.check.is_some();
        let still = if needs_frames { self.draw(pictures.as_mut())? } else { None };
        if let Some(output) = &audio {
            writing(&output.path, soundtrack::write(&self.subject, self.clip, output.file()))?;
        }

        let mut transaction = Transaction::default();
        for output in pictures.map(|(_, output)| output).into_iter().chain(audio) {
            writing(&output.path.clone(), output.add_to(&mut transaction))?;
        }
        transaction.commit()?;
        self.check.as_ref().zip(still).map_or(Ok(()), |(check, still)| check.judge(&still))
    }

    /// Returns the frame, if there is only one.
    fn draw(&self, output: Option<&mut (Format, StagedOutput)>) -> Result<Option<Picture>, CaptureError> {
        let Self { clip, size_px, supersampling, .. } = *self;
        let (gpu, drawn_px) = (open_gpu()?, size_px * supersampling);
        let mut source = CaptureSource::zoomed(&self.subject, size_px, self.zoom, supersampling as f32);
        if self.is_sheet {
            source.shot = Shot::Sheet;
        }
        // Before any seek, so that a size which the adapter refuses is known at once.
        let mut offscreen = Offscreen::new(&gpu, source.scene_at(0), drawn_px)?;
        let mut draw_picture = |frame| {
            progress::seek(&mut source, clip.time_us(frame));
            let pixels = offscreen.draw(source.scene_at(clip.time_us(frame)))?.as_chunks().0.to_vec();
            let mut picture = Picture { size_px: drawn_px, pixels }.downsampled(supersampling);
            if self.shows_score {
                score_label::draw(&mut picture, &source.score_text());
            }
            Ok::<_, CaptureError>(picture)
        };
        let Some((format, output)) = output else { return draw_picture(0).map(Some) };
        if *format == Format::Png {
            let still = draw_picture(0)?;
            return writing(&output.path, output.file().write_all(&still.to_png())).map(|()| Some(still));
        }
        let draw = &mut |frame| Ok(draw_picture(frame).map_err(io::Error::other)?.pixels.into_flattened());
        let written = match format {
            Format::Gif => loops::write_gif(output.file(), clip, size_px, draw),
            Format::Apng => loops::write_apng(output.file(), clip, size_px, draw),
            Format::Folder => loops::write_folder(output, clip, size_px, draw),
            _ => video::write(output.file(), *format, (&self.subject, clip), size_px, draw),
        };
        writing(&output.path, written).map(|()| None)
    }
}
