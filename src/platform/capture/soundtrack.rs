//! A clip's sound as a WAV, from the mixer that the desktop plays.

use std::fs::File;
use std::io::{self, BufWriter};

use glam::UVec2;

use super::{Clip, progress};
use crate::app::{CaptureSource, CaptureSubject};
use crate::audio::{Mixer, SoundBank};

const SAMPLE_RATE: u32 = 48_000;
/// Many readers take a WAV's length as a signed 32-bit number of bytes, and a sample is two.
pub const MAX_WAV_US: u64 = ((1 << 30) - 1) * 1_000_000 / SAMPLE_RATE as u64;
/// Sounds start on a whole millisecond.
const BLOCK_US: u64 = 1000;
const BLOCK_SAMPLES: u64 = SAMPLE_RATE as u64 * BLOCK_US / 1_000_000;
/// Mixing starts this long before the clip, so that sounds which are still ringing are heard. That
/// also gives a demo the tail of its last lap, and so no seam.
const LEAD_IN_US: u64 = 4_000_000;

pub fn write(subject: &CaptureSubject, clip: Clip, file: &File) -> io::Result<()> {
    let to_io = |error| match error {
        hound::Error::IoError(error) => error,
        error => io::Error::other(error),
    };
    let format = hound::SampleFormat::Int;
    let spec =
        hound::WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: format };
    let samples = clip.length_us * u64::from(SAMPLE_RATE) / 1_000_000;
    let mut wav = hound::WavWriter::new(BufWriter::new(file), spec).map_err(to_io)?;

    let start_us =
        clip.start_us + if matches!(subject, CaptureSubject::Demo(_)) { subject.length_us() } else { 0 };
    // A time-lapse has its sounds closer together, and at their own pitch.
    let game_us = |blocks: u64| ((blocks * BLOCK_US) as f64 * clip.speed) as u64;
    let lead_in_blocks = ((start_us as f64 / clip.speed) as u64).min(LEAD_IN_US) / BLOCK_US;
    let first_us = start_us.saturating_sub(game_us(lead_in_blocks));
    let mut source = CaptureSource::new(subject, UVec2::ONE);
    if first_us > 0 {
        progress::seek(&mut source, first_us);
    }
    let mut bank = SoundBank::new(subject.entry().sounds, |samples| Some(samples.into()));
    let mut mixer = Mixer::new(SAMPLE_RATE);
    if let Some(music) = source.music() {
        mixer.play_music(music.tune.render().into(), music.speed, first_us as f64 / 1e6);
    }
    let (mixed_samples, rate) = (lead_in_blocks * BLOCK_SAMPLES + samples, u64::from(SAMPLE_RATE));
    let seconds = progress::counting(mixed_samples.div_ceil(rate) as u32, "seconds of sound").map(u64::from);
    for index in seconds.flat_map(|second| second * rate..mixed_samples.min((second + 1) * rate)) {
        if index % BLOCK_SAMPLES == 0 {
            let blocks = index / BLOCK_SAMPLES;
            let heard_seconds = (first_us + blocks * BLOCK_US) as f64 / 1e6;
            let playbacks =
                source.seek(first_us + game_us(blocks)).filter_map(|cue| bank.cue(cue, heard_seconds));
            playbacks.for_each(|playback| mixer.play(playback));
        }
        let sample = (mixer.next_sample() * f32::from(i16::MAX)) as i16;
        if index >= lead_in_blocks * BLOCK_SAMPLES {
            wav.write_sample(sample).map_err(to_io)?;
        }
    }
    wav.finalize().map_err(to_io)
}
