//! Plays the mixer through cpal.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample};

use crate::app::App;
use crate::audio::{Cue, MAX_VOICES, Mixer, Playback, Sound, SoundBank};

enum MixerMessage {
    Play(Playback<Arc<[f32]>>),
    Music(Option<Arc<[f32]>>),
    FadeOutVoices,
    Gain(f32),
}

pub struct Speaker {
    pub bank: SoundBank<Arc<[f32]>>,
    messages: SyncSender<MixerMessage>,
    /// Sound stops when this is dropped.
    _stream: cpal::Stream,
}

impl Speaker {
    /// `None` if there is no device, or it will not open.
    pub fn open(sounds: &[&'static Sound]) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        let (messages, inbox) = sync_channel(4 * MAX_VOICES);
        let start = match config.sample_format() {
            SampleFormat::I16 => stream::<i16>,
            SampleFormat::I32 => stream::<i32>,
            SampleFormat::U16 => stream::<u16>,
            _ => stream::<f32>,
        };
        let stream = start(&device, config.config(), inbox)?;
        stream.play().ok()?;
        Some(Self { bank: SoundBank::new(sounds, |samples| Some(samples.into())), messages, _stream: stream })
    }

    /// Changes to another game's sounds.
    pub fn load(&mut self, sounds: &[&'static Sound]) {
        self.fade_out_voices();
        self.bank.load(sounds);
    }

    pub fn play(&mut self, cue: Cue, now_seconds: f64) {
        if let Some(playback) = self.bank.cue(cue, now_seconds) {
            self.send(MixerMessage::Play(playback));
        }
    }

    pub fn set_gain_and_music(&mut self, app: &App) {
        self.send(MixerMessage::Gain(app.gain()));
        let clip = app.music().and_then(|tune| self.bank.tune(tune));
        self.send(MixerMessage::Music(clip));
    }

    pub fn fade_out_voices(&self) {
        self.send(MixerMessage::FadeOutVoices);
    }

    /// If the device has gone, messages are dropped and the game plays on.
    fn send(&self, message: MixerMessage) {
        let _ = self.messages.try_send(message);
    }
}

fn stream<Sample: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    inbox: Receiver<MixerMessage>,
) -> Option<cpal::Stream> {
    let (mut mixer, channels) = (Mixer::new(config.sample_rate), usize::from(config.channels));
    let mut gain = 1.0;
    let fill = move |samples: &mut [Sample], _: &cpal::OutputCallbackInfo| {
        for message in inbox.try_iter() {
            match message {
                MixerMessage::Play(playback) => mixer.play(playback),
                MixerMessage::Music(Some(clip)) => mixer.play_music(clip, 0.0),
                MixerMessage::Music(None) => mixer.stop_music(),
                MixerMessage::FadeOutVoices => mixer.fade_out_voices(),
                MixerMessage::Gain(wanted) => gain = wanted,
            }
        }
        samples
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(Sample::from_sample(gain * mixer.next_sample())));
    };
    device.build_output_stream(config, fill, |_| (), None).ok()
}
