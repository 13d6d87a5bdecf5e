//! The arguments of `squishbox render`.

use std::path::{Path, PathBuf};

use clap::Args;
use glam::UVec2;

use super::{Failure, read_replay};
use crate::app::{CaptureSubject, parse_seconds};
use crate::game::Entry;
use crate::games::GAMES;
use crate::platform::capture::{Capture, Clip, Format, MAX_WAV_US};
use crate::ui::grouped;

const MAX_SIDE_PX: u32 = 8192;
/// By now the frame holds about one piece.
const MAX_ZOOM: f32 = 8.0;
const MAX_FPS: i64 = 240;
const MAX_SECONDS: f64 = 200_000.0;
/// Over nine hours at the default rate.
const MAX_FRAMES: u64 = 1_000_000;

#[derive(Args)]
pub struct Render {
    /// The game whose demo to draw [default: jelly].
    #[arg(long, value_parser = Entry::find)]
    game: Option<&'static Entry>,
    /// Draws this replay in place of a demo.
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The picture's size in pixels.
    #[arg(long, value_name = "WxH", default_value = "720x720", value_parser = parse_size)]
    size: UVec2,
    /// Closes in on the action, from 1 (the whole scene) to 8 times.
    #[arg(long, value_name = "Z", default_value = "1", allow_negative_numbers = true, value_parser = parse_zoom)]
    zoom: f32,
    /// The time of a PNG, or where a loop starts. A demo repeats every 4 seconds.
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_seconds)]
    t: Option<f64>,
    /// How long a loop is [default: all of it].
    #[arg(long, value_name = "SECONDS", value_parser = parse_length_us)]
    seconds: Option<u64>,
    /// A loop's frames per second.
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=MAX_FPS))]
    fps: u32,
    /// F.png for one frame, and F.gif, F.apng or DIR/ for a loop.
    #[arg(long, value_name = "PATH", value_parser = parse_out, required_unless_present = "audio")]
    out: Option<(Format, PathBuf)>,
    /// Writes the loop's sound too.
    #[arg(long, value_name = "F.wav", value_parser = parse_wav_path)]
    audio: Option<PathBuf>,
    /// Draws all of the cars or houses, for the docs.
    #[arg(long, hide = true, conflicts_with_all = ["replay", "zoom"])]
    sheet: bool,
}

pub fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE_PX).contains(side));
    let size =
        text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("it must be like 720x720, with each side from 1 to {MAX_SIDE_PX}"))
}

fn parse_zoom(text: &str) -> Result<f32, String> {
    let zoom = text.parse().ok().filter(|zoom| (1.0..=MAX_ZOOM).contains(zoom));
    zoom.ok_or_else(|| format!("it must be a number from 1 to {MAX_ZOOM}"))
}

fn parse_length_us(text: &str) -> Result<u64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    let seconds: f64 = seconds.ok_or_else(|| format!("it must be a number from 0.001 to {MAX_SECONDS}"))?;
    Ok((seconds * 1e6).round() as u64)
}

fn parse_out(text: &str) -> Result<(Format, PathBuf), String> {
    let formats = [(".png", Format::Png), (".gif", Format::Gif), (".apng", Format::Apng)];
    let format = formats.into_iter().find(|(ending, _)| text.to_lowercase().ends_with(ending));
    let is_folder = text.ends_with(std::path::is_separator) || Path::new(text).is_dir();
    let format = format.map(|(_, format)| format).or(is_folder.then_some(Format::Folder));
    Ok((format.ok_or("it must end in .png, .gif, .apng or /")?, text.into()))
}

fn parse_wav_path(text: &str) -> Result<PathBuf, String> {
    text.to_lowercase().ends_with(".wav").then(|| text.into()).ok_or_else(|| "it must end in .wav".into())
}

/// Names the tighter of the limits that apply, so that the length which it suggests is accepted.
fn check_length(clip: Clip, has_frames: bool, has_audio: bool) -> Result<(), Failure> {
    let frames_limit = format!("{} frames", grouped(MAX_FRAMES));
    let limits = [
        has_frames.then(|| (MAX_FRAMES * 1_000_000 / u64::from(clip.fps), frames_limit.as_str())),
        has_audio.then_some((MAX_WAV_US, "2 GiB of WAV")),
    ];
    let exceeded = limits.into_iter().flatten().min().filter(|&(max_us, _)| clip.length_us > max_us);
    let Some((max_us, limit)) = exceeded else { return Ok(()) };
    Err(Failure::Arguments(format!(
        "a loop of {} seconds is over the limit of {limit}: give --seconds {} or less",
        grouped(clip.length_us.div_ceil(1_000_000)),
        (max_us / 1_000_000).min(MAX_SECONDS as u64),
    )))
}

/// Whether `inner` is `outer` or lies in it, going by their names.
fn is_within(inner: &Path, outer: &Path) -> bool {
    matches!([inner, outer].map(std::path::absolute), [Ok(inner), Ok(outer)] if inner.starts_with(&outer))
}

impl Render {
    pub fn into_capture(self) -> Result<Capture, Failure> {
        let Self { game, replay, size, zoom, t, seconds, fps, out, audio, sheet } = self;
        let refuse = |cause: &str| Err(Failure::Arguments(cause.into()));
        let format = out.as_ref().map(|(format, _)| *format);
        if format == Some(Format::Png) && t.is_none() {
            return refuse("a .png is one frame, so it needs --t SECONDS (.gif, .apng and DIR/ take a loop)");
        }
        if let Some((max_fps, name)) = format.and_then(Format::max_fps).filter(|&(max_fps, _)| fps > max_fps)
        {
            return refuse(&format!(
                "--fps is at most {max_fps} for {name}, since browsers slow a faster one down (DIR/ takes more)"
            ));
        }
        if out.as_ref().zip(audio.as_ref()).is_some_and(|((_, out), audio)| is_within(out, audio)) {
            return refuse("--out needs a folder where --audio would put its file");
        }
        let subject = match replay {
            Some(path) => CaptureSubject::Replay(read_replay(&path, game)?.into()),
            None => CaptureSubject::Demo(game.unwrap_or(&GAMES[0])),
        };
        let start_us = subject.time_us(t.unwrap_or(0.0));
        let rest_us =
            subject.length_us() - if matches!(subject, CaptureSubject::Demo(_)) { 0 } else { start_us };
        let clip = Clip { start_us, length_us: seconds.unwrap_or(rest_us), fps };
        check_length(clip, format.is_some_and(|format| format != Format::Png), audio.is_some())?;
        Ok(Capture { subject, clip, size_px: size, zoom, is_sheet: sheet, pictures: out, audio })
    }
}
