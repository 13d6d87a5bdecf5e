//! Plays the mixer through cpal.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample};

use crate::audio::{Cue, MAX_VOICES, Mixer, Playback, Sound, SoundBank, Tune};

enum Order {
    Play(Playback<Arc<[f32]>>),
    Music(Option<Arc<[f32]>>),
    Hush,
    Gain(f32),
}

pub struct Speaker {
    bank: SoundBank<Arc<[f32]>>,
    orders: SyncSender<Order>,
    /// Sound stops when this is dropped.
    _stream: cpal::Stream,
}

impl Speaker {
    /// `None` if there is no device, or it will not open.
    pub fn open(sounds: &[&'static Sound]) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        let (orders, inbox) = sync_channel(4 * MAX_VOICES);
        let start = match config.sample_format() {
            SampleFormat::I16 => stream::<i16>,
            SampleFormat::I32 => stream::<i32>,
            SampleFormat::U16 => stream::<u16>,
            _ => stream::<f32>,
        };
        let stream = start(&device, config.config(), inbox)?;
        stream.play().ok()?;
        Some(Self { bank: SoundBank::new(sounds, |samples| Some(samples.into())), orders, _stream: stream })
    }

    /// Changes to another game's sounds.
    pub fn load(&mut self, sounds: &[&'static Sound]) {
        self.hush();
        self.bank.load(sounds);
    }

    /// Renders a little more of the bank ahead of its use.
    pub fn warm(&mut self) {
        self.bank.warm();
    }

    pub fn play(&mut self, cue: Cue, now_seconds: f64) {
        if let Some(playback) = self.bank.cue(cue, now_seconds) {
            self.send(Order::Play(playback));
        }
    }

    pub fn set_music(&mut self, tune: Option<&'static Tune>) {
        let clip = tune.and_then(|tune| self.bank.tune(tune));
        self.send(Order::Music(clip));
    }

    pub fn set_gain(&self, gain: f32) {
        self.send(Order::Gain(gain));
    }

    pub fn hush(&self) {
        self.send(Order::Hush);
    }

    /// If the device has gone, orders are dropped and the game plays on.
    fn send(&self, order: Order) {
        let _ = self.orders.try_send(order);
    }
}

fn stream<Sample: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    inbox: Receiver<Order>,
) -> Option<cpal::Stream> {
    let (mut mixer, channels) = (Mixer::new(config.sample_rate), usize::from(config.channels));
    let mut gain = 1.0;
    let fill = move |samples: &mut [Sample], _: &cpal::OutputCallbackInfo| {
        for order in inbox.try_iter() {
            match order {
                Order::Play(playback) => mixer.play(playback),
                Order::Music(Some(clip)) => mixer.play_music(clip, 0.0),
                Order::Music(None) => mixer.stop_music(),
                Order::Hush => mixer.hush(),
                Order::Gain(wanted) => gain = wanted,
            }
        }
        samples
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(Sample::from_sample(gain * mixer.next_sample())));
    };
    device.build_output_stream(config, fill, |_| (), None).ok()
}
