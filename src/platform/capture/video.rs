//! MP4 and WebM, which ffmpeg encodes from our frames and our soundtrack.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::process::{Command, Stdio};

use glam::UVec2;

use super::{CaptureError, Clip, DrawFrame, Format, progress, soundtrack};
use crate::app::CaptureSubject;

const MP4_OPTIONS: &str = "-c:v libx264 -crf 18 -c:a aac -movflags +faststart -f mp4";
const WEBM_OPTIONS: &str = "-c:v libvpx-vp9 -crf 28 -b:v 0 -cpu-used 4 -row-mt 1 -c:a libopus -f webm";
/// Players want 4:2:0 colour, which needs even sides, and would guess its primaries if they were not told.
const PICTURE_OPTIONS: &str = "-vf scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709 -pix_fmt yuv420p \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

/// Call it before the long part of a capture.
pub fn require_ffmpeg() -> Result<(), CaptureError> {
    match Command::new("ffmpeg").arg("-version").output() {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(CaptureError::NoFfmpeg),
        Err(error) => Err(CaptureError::Ffmpeg(error.to_string())),
        Ok(_) => Ok(()),
    }
}

pub fn write(
    mut file: &File,
    format: Format,
    (subject, clip): (&CaptureSubject, Clip),
    size_px: UVec2,
    draw: DrawFrame<'_>,
) -> io::Result<()> {
    // ffmpeg goes back over its output, so it needs a file with a name.
    let folder = tempfile::tempdir()?;
    let [sound, video, log] = ["sound.wav", "video", "log"].map(|name| folder.path().join(name));
    soundtrack::write(subject, clip, &File::create(&sound)?)?;
    let frames = format!("-f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i -", size_px.x, size_px.y, clip.fps);
    let codecs = if format == Format::Mp4 { MP4_OPTIONS } else { WEBM_OPTIONS };
    let mut command = Command::new("ffmpeg");
    command.args(["-loglevel", "error"]).args(frames.split(' ')).arg("-i").arg(&sound);
    command.args(PICTURE_OPTIONS.split(' ').chain(codecs.split(' '))).arg(&video);
    let mut ffmpeg =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(File::create(&log)?).spawn()?;

    let mut pipe = ffmpeg.stdin.take().expect("its input is piped");
    let sent =
        progress::counting(clip.frames(), "frames").try_for_each(|frame| pipe.write_all(&draw(frame)?));
    drop(pipe);
    let status = ffmpeg.wait()?;
    // Its own words say more than a broken pipe does.
    if !status.success() && sent.as_ref().err().is_none_or(|error| error.kind() == ErrorKind::BrokenPipe) {
        let cause = String::from_utf8_lossy(&fs::read(&log)?).lines().next().map(String::from);
        return Err(io::Error::other(CaptureError::Ffmpeg(cause.unwrap_or(status.to_string()))));
    }
    sent.and_then(|()| io::copy(&mut File::open(&video)?, &mut file)).map(drop)
}
