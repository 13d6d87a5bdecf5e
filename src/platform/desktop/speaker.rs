//! A game's sounds, on whichever output device the system has chosen.

use std::sync::Arc;

use cpal::traits::{DeviceTrait, HostTrait};

use super::audio_output::{AudioOutput, MixerMessage};
use crate::app::App;
use crate::audio::{Cue, Sound, SoundBank};

const LOOK_INTERVAL_US: u64 = 1_000_000;
/// A device that will not open is tried less and less often, down to this.
const LONGEST_RETRY_US: u64 = 32_000_000;

/// Says when to open the default device. cpal has no event for a change of default, so it is asked.
struct DeviceWatch<Id> {
    device: Option<Id>,
    retry_at_us: u64,
    retry_wait_us: u64,
}

impl<Id: PartialEq> DeviceWatch<Id> {
    const NEW: Self = Self { device: None, retry_at_us: 0, retry_wait_us: LOOK_INTERVAL_US };

    fn should_open(&mut self, now_us: u64, default: Option<Id>, is_playing: bool) -> bool {
        let has_changed = self.device != default;
        if has_changed || is_playing {
            *self = Self { device: default, ..Self::NEW };
        }
        let is_due = has_changed || (!is_playing && now_us >= self.retry_at_us);
        if is_due {
            self.retry_at_us = now_us + self.retry_wait_us;
            self.retry_wait_us = (2 * self.retry_wait_us).min(LONGEST_RETRY_US);
        }
        is_due
    }
}

pub struct Speaker {
    bank: SoundBank<Arc<[f32]>>,
    /// `None` while no device will open. The game then plays in silence.
    output: Option<AudioOutput>,
    watch: DeviceWatch<cpal::DeviceId>,
    look_at_us: u64,
}

impl Speaker {
    pub fn new(sounds: &[&'static Sound]) -> Self {
        let bank = SoundBank::new(sounds, |samples| Some(samples.into()));
        Self { bank, output: None, watch: DeviceWatch::NEW, look_at_us: 0 }
    }

    /// Call it once a frame.
    pub fn tend(&mut self, now_us: u64, app: &App) {
        if self.output.is_some() {
            self.bank.warm();
        }
        if now_us < self.look_at_us {
            return;
        }
        self.look_at_us = now_us + LOOK_INTERVAL_US;
        self.output.take_if(|output| output.is_broken());
        let device = cpal::default_host().default_output_device();
        if self.watch.should_open(
            now_us,
            device.as_ref().and_then(|device| device.id().ok()),
            self.output.is_some(),
        ) {
            // The old stream goes first, since some devices take only one.
            self.output = None;
            self.output = device.as_ref().and_then(AudioOutput::open);
            self.set_gain_and_music(app);
        }
    }

    /// Changes to another game's sounds.
    pub fn load(&mut self, sounds: &[&'static Sound]) {
        self.fade_out_voices();
        self.bank.load(sounds);
    }

    pub fn play(&mut self, cue: Cue, now_seconds: f64) {
        if let Some(output) = &self.output
            && let Some(playback) = self.bank.cue(cue, now_seconds)
        {
            output.send(MixerMessage::Play(playback));
        }
    }

    pub fn set_gain_and_music(&mut self, app: &App) {
        if let Some(output) = &self.output {
            output.send(MixerMessage::Gain(app.gain()));
            let music = app.music().and_then(|music| Some((self.bank.tune(music.tune)?, music.speed)));
            output.send(MixerMessage::Music(music));
        }
    }

    pub fn fade_out_voices(&self) {
        self.output.iter().for_each(|output| output.send(MixerMessage::FadeOutVoices));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds at which the default device is opened, given each second's default and whether sound plays.
    fn openings(seconds: u64, state: impl Fn(u64) -> (&'static str, bool)) -> Vec<u64> {
        let mut watch = DeviceWatch::NEW;
        let opens = |&second: &u64| {
            watch.should_open(second * LOOK_INTERVAL_US, Some(state(second).0), state(second).1)
        };
        (0..seconds).filter(opens).collect()
    }

    #[test]
    fn sound_moves_to_a_new_default_and_comes_back_after_its_stream_breaks() {
        let state = |second| (if second < 5 { "speakers" } else { "headphones" }, ![0, 9].contains(&second));
        assert_eq!(openings(20, state), [0, 5, 9]);
    }

    #[test]
    fn a_device_that_will_not_open_is_tried_less_and_less_often() {
        assert_eq!(openings(100, |_| ("speakers", false)), [0, 1, 3, 7, 15, 31, 63, 95]);
    }
}
