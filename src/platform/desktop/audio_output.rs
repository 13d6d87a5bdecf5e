//! The mixer as a cpal stream on one device.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use cpal::traits::{DeviceTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};

use crate::audio::{MAX_VOICES, Mixer, Playback};

pub enum MixerMessage {
    Play(Playback<Arc<[f32]>>),
    /// With its speed.
    Music(Option<(Arc<[f32]>, f32)>),
    FadeOutVoices,
    Gain(f32),
}

pub struct AudioOutput {
    messages: SyncSender<MixerMessage>,
    is_broken: Arc<AtomicBool>,
    /// Sound stops when this is dropped.
    _stream: cpal::Stream,
}

type StreamBuilder =
    fn(&cpal::Device, cpal::StreamConfig, Receiver<MixerMessage>, Arc<AtomicBool>) -> Option<cpal::Stream>;

/// `None` for DSD, which is a stream of bits that cpal converts no sample to.
fn stream_builder(format: SampleFormat) -> Option<StreamBuilder> {
    Some(match format {
        SampleFormat::I8 => stream::<i8>,
        SampleFormat::I16 => stream::<i16>,
        SampleFormat::I24 => stream::<cpal::I24>,
        SampleFormat::I32 => stream::<i32>,
        SampleFormat::I64 => stream::<i64>,
        SampleFormat::U8 => stream::<u8>,
        SampleFormat::U16 => stream::<u16>,
        SampleFormat::U24 => stream::<cpal::U24>,
        SampleFormat::U32 => stream::<u32>,
        SampleFormat::U64 => stream::<u64>,
        SampleFormat::F32 => stream::<f32>,
        SampleFormat::F64 => stream::<f64>,
        _ => return None,
    })
}

impl AudioOutput {
    /// In the device's own format, or else in any other that it takes.
    pub fn open(device: &cpal::Device) -> Option<Self> {
        let own = device.default_output_config().ok()?;
        let others = || device.supported_output_configs().into_iter().flatten();
        Self::in_format(device, &own).or_else(|| {
            others()
                .find_map(|range| Self::in_format(device, &range.try_with_sample_rate(own.sample_rate())?))
        })
    }

    fn in_format(device: &cpal::Device, config: &cpal::SupportedStreamConfig) -> Option<Self> {
        let ((messages, inbox), is_broken) = (sync_channel(4 * MAX_VOICES), Arc::new(AtomicBool::new(false)));
        let stream =
            stream_builder(config.sample_format())?(device, config.config(), inbox, is_broken.clone())?;
        stream.play().ok()?;
        Some(Self { messages, is_broken, _stream: stream })
    }

    /// As when its device has been unplugged.
    pub fn is_broken(&self) -> bool {
        self.is_broken.load(Ordering::Relaxed)
    }

    /// If the device has gone, messages are dropped and the game plays on.
    pub fn send(&self, message: MixerMessage) {
        let _ = self.messages.try_send(message);
    }
}

fn stream<Sample: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    inbox: Receiver<MixerMessage>,
    is_broken: Arc<AtomicBool>,
) -> Option<cpal::Stream> {
    // A sample of exactly 1 would wrap round in the 24-bit formats.
    const LOUDEST: f32 = 0.9999;
    let (mut mixer, channels) = (Mixer::new(config.sample_rate), usize::from(config.channels));
    let mut gain = 1.0;
    let fill = move |samples: &mut [Sample], _: &cpal::OutputCallbackInfo| {
        for message in inbox.try_iter() {
            match message {
                MixerMessage::Play(playback) => mixer.play(playback),
                MixerMessage::Music(Some((clip, speed))) => mixer.play_music(clip, speed, 0.0),
                MixerMessage::Music(None) => mixer.stop_music(),
                MixerMessage::FadeOutVoices => mixer.fade_out_voices(),
                MixerMessage::Gain(wanted) => gain = wanted,
            }
        }
        for frame in samples.chunks_mut(channels) {
            frame.fill(Sample::from_sample((gain * mixer.next_sample()).clamp(-LOUDEST, LOUDEST)));
        }
    };
    let on_error = move |error: cpal::Error| {
        let plays_on =
            matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
        is_broken.fetch_or(!plays_on, Ordering::Relaxed);
    };
    device.build_output_stream(config, fill, on_error, None).ok()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use cpal::traits::HostTrait;

    use super::*;

    /// ALSA's null device takes every format, and needs no sound card.
    #[test]
    fn it_plays_in_every_format_of_samples_that_a_device_offers() {
        let device = cpal::default_host().device_by_id(&"alsa:null".parse().unwrap()).unwrap();
        let mut played = Vec::new();
        for range in device.supported_output_configs().unwrap().filter(|range| range.channels() == 2) {
            let format = range.sample_format();
            if !format.is_dsd() {
                assert!(
                    AudioOutput::in_format(&device, &range.with_sample_rate(48_000)).is_some(),
                    "{format}"
                );
                played.push(format);
            }
        }
        assert!(
            [SampleFormat::U8, SampleFormat::I24, SampleFormat::F64].iter().all(|each| played.contains(each)),
            "{played:?}"
        );
    }
}
