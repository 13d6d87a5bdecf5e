//! The arguments of `squishbox render`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;
use glam::UVec2;

use super::{Failure, cannot_open, read_replay};
use crate::app::{CaptureSubject, parse_seconds};
use crate::game::Entry;
use crate::games::GAMES;
use crate::platform::capture::{
    Capture, Check, Clip, DEFAULT_TOLERANCE, Format, MAX_SIDE_PX, MAX_WAV_US, Picture,
};
use crate::ui::grouped;

const DEFAULT_SIZE_PX: UVec2 = UVec2::splat(720);
const MAX_SUPERSAMPLING: i64 = 8;
const SPEEDS: RangeInclusive<f64> = 0.05..=1000.0;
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
    /// The picture's size in pixels [default: 720x720, or that of the golden picture].
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<UVec2>,
    /// Draws N times as large and averages down, for print.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=MAX_SUPERSAMPLING))]
    supersample: u32,
    /// Writes the score in the corner.
    #[arg(long)]
    hud: bool,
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
    /// How many seconds of the game each second of a loop covers.
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true, value_parser = parse_speed)]
    speed: f64,
    /// F.png for one frame, and F.gif, F.apng, F.mp4, F.webm or DIR/ for a loop.
    #[arg(long, value_name = "PATH", value_parser = parse_out, required_unless_present_any = ["audio", "check"])]
    out: Option<(Format, PathBuf)>,
    /// Compares the frame with this picture. If it has changed, writes a difference picture and exits 1.
    #[arg(long, value_name = "GOLDEN.png")]
    check: Option<PathBuf>,
    /// How far the frame may differ, from 0 to 255 [default: 36].
    #[arg(long, value_name = "T", requires = "check", allow_negative_numbers = true, value_parser = parse_tolerance)]
    tolerance: Option<f32>,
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

fn parse_speed(text: &str) -> Result<f64, String> {
    let speed = text.parse().ok().filter(|speed| SPEEDS.contains(speed));
    speed.ok_or_else(|| format!("it must be a number from {} to {}", SPEEDS.start(), SPEEDS.end()))
}

fn parse_tolerance(text: &str) -> Result<f32, String> {
    let tolerance = text.parse().ok().filter(|tolerance| (0.0..=255.0).contains(tolerance));
    tolerance.ok_or_else(|| "it must be a number from 0 to 255".into())
}

fn parse_length_us(text: &str) -> Result<u64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    let seconds: f64 = seconds.ok_or_else(|| format!("it must be a number from 0.001 to {MAX_SECONDS}"))?;
    Ok((seconds * 1e6).round() as u64)
}

fn parse_out(text: &str) -> Result<(Format, PathBuf), String> {
    let formats = [
        (".png", Format::Png),
        (".gif", Format::Gif),
        (".apng", Format::Apng),
        (".mp4", Format::Mp4),
        (".webm", Format::Webm),
    ];
    let format = formats.into_iter().find(|(ending, _)| text.to_lowercase().ends_with(ending));
    let is_folder = text.ends_with(std::path::is_separator) || Path::new(text).is_dir();
    let format = format.map(|(_, format)| format).or(is_folder.then_some(Format::Folder));
    Ok((format.ok_or("it must end in .png, .gif, .apng, .mp4, .webm or /")?, text.into()))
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

/// The difference picture goes beside the frame, or with none beside the golden picture.
fn read_check(path: &Path, tolerance: Option<f32>, out: Option<&Path>) -> Result<Check, Failure> {
    let golden = Picture::read(path).map_err(|error| cannot_open(path, error.to_string()))?;
    let difference_path = out.unwrap_or(path).with_extension("diff.png");
    Ok(Check { golden, tolerance: tolerance.unwrap_or(DEFAULT_TOLERANCE), difference_path })
}

impl Render {
    pub fn into_capture(self) -> Result<Capture, Failure> {
        let Self { game, replay, zoom, t, seconds, fps, speed, out, audio, .. } = self;
        let refuse = |cause: &str| Err(Failure::Arguments(cause.into()));
        let format = out.as_ref().map(|(format, _)| *format);
        let out_path = out.as_ref().map(|(_, path)| path.as_path());
        if self.check.is_some() && (t.is_none() || format.is_some_and(|format| format != Format::Png)) {
            return refuse("--check compares one frame, so it needs --t SECONDS, and --out must be a .png");
        }
        if self.check.as_ref().zip(out_path).is_some_and(|(golden, out)| is_within(golden, out)) {
            return refuse("--out would replace the golden picture: leave out --check to do that");
        }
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
        let check = self.check.map(|path| read_check(&path, self.tolerance, out_path)).transpose()?;
        let golden_px = check.as_ref().map(|check| check.golden.size_px);
        let size_px = self.size.or(golden_px).unwrap_or(DEFAULT_SIZE_PX);
        if let Some(UVec2 { x, y }) = golden_px.filter(|&golden_px| golden_px != size_px) {
            return refuse(&format!("--size is not that of the golden picture, which is {x}x{y}"));
        }
        if size_px.max_element() * self.supersample > MAX_SIDE_PX {
            return refuse(&format!("--size times --supersample is at most {MAX_SIDE_PX} a side"));
        }
        let subject = match replay {
            Some(path) => CaptureSubject::Replay(read_replay(&path, game)?.into()),
            None => CaptureSubject::Demo(game.unwrap_or(&GAMES[0])),
        };
        let start_us = subject.time_us(t.unwrap_or(0.0));
        let rest_us =
            subject.length_us() - if matches!(subject, CaptureSubject::Demo(_)) { 0 } else { start_us };
        let length_us = seconds.unwrap_or((rest_us as f64 / speed) as u64);
        let (clip, has_sound) =
            (Clip { start_us, length_us, fps, speed }, format.is_some_and(Format::is_video));
        check_length(clip, format.is_some_and(|format| format != Format::Png), has_sound || audio.is_some())?;
        Ok(Capture {
            subject,
            clip,
            size_px,
            zoom,
            is_sheet: self.sheet,
            supersampling: self.supersample,
            shows_score: self.hud,
            check,
            pictures: out,
            audio,
        })
    }
}
