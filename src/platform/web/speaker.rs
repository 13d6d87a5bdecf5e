//! Plays the synthesiser's samples through WebAudio. cpal's web back end would refill on the main
//! thread, late and with a crackle on every slow frame.

use std::collections::VecDeque;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, AudioScheduledSourceNode, GainNode,
};

use super::recovery::FAULT_EVENT;
use super::{Page, js, now_us, window};
use crate::app::App;
use crate::audio::{
    self, COMPRESSOR_RATIO, COMPRESSOR_RELEASE_SECONDS, COMPRESSOR_THRESHOLD_DB, Cue, FADE_SECONDS,
    MASTER_GAIN, MAX_VOICES, MUSIC_FADE_SECONDS, Playback, SAMPLE_RATE, Sound, SoundBank,
};

/// WebAudio's compressor adds this share of its greatest cut back as gain. We take it off again.
const MAKEUP_SHARE: f32 = 0.6;
/// A running context whose clock has stood for this long is dead. Bluetooth can take nearly as long to start.
const FROZEN_AFTER_US: u64 = 1_000_000;

struct Voice {
    gain: GainNode,
    end_seconds: f64,
}

struct Music {
    source: AudioBufferSourceNode,
    gain: GainNode,
    /// When it would have begun, had it never stopped.
    began_seconds: f64,
}

pub struct Speaker {
    music: Option<Music>,
    /// Where the music stopped, and so will go on from.
    music_seconds: f64,
    context: AudioContext,
    /// Its clock, and the page's when that last moved or had a reason not to.
    last_tick: (f64, u64),
    fall_silent: js_sys::Function,
    master: GainNode,
    /// After the compressor, so that it changes only the loudness.
    volume: GainNode,
    pub bank: SoundBank<AudioBuffer>,
    /// Oldest first.
    voices: VecDeque<Voice>,
}

impl Page {
    /// Call this on every real gesture: iOS suspends audio after an app switch, too.
    pub(super) fn wake_speaker(&mut self) {
        // iOS can also leave a context "running" with its clock stopped, which only a new one cures.
        self.speaker.take_if(|speaker| speaker.watch_clock() > FROZEN_AFTER_US);
        match &self.speaker {
            None if self.app.entry.sounds.is_empty() => {}
            None => {
                self.speaker = Speaker::open(self.app.entry.sounds).ok();
                self.speaker.iter_mut().for_each(|speaker| speaker.set_gain_and_music(&self.app));
            }
            Some(speaker) if speaker.context.state() == AudioContextState::Running => {}
            Some(speaker) => drop(speaker.context.resume()),
        }
    }
}

impl Drop for Speaker {
    /// A page may have only a few contexts open.
    fn drop(&mut self) {
        _ = window().remove_event_listener_with_callback(FAULT_EVENT, &self.fall_silent);
        _ = self.context.close();
    }
}

impl Speaker {
    fn open(sounds: &[&'static Sound]) -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        // No wasm may run after a fault, so the context is told now to fall silent by itself.
        let suspend: js_sys::Function = js::member(&context, "suspend").unchecked_into();
        let fall_silent = suspend.bind0(&context);
        window().add_event_listener_with_callback(FAULT_EVENT, &fall_silent)?;
        let (master, compressor, trim) =
            (context.create_gain()?, context.create_dynamics_compressor()?, context.create_gain()?);
        master.gain().set_value(MASTER_GAIN);
        compressor.threshold().set_value(COMPRESSOR_THRESHOLD_DB);
        compressor.ratio().set_value(COMPRESSOR_RATIO);
        compressor.knee().set_value(0.0);
        compressor.attack().set_value(0.0);
        compressor.release().set_value(COMPRESSOR_RELEASE_SECONDS);
        let makeup_db = -COMPRESSOR_THRESHOLD_DB * (1.0 - COMPRESSOR_RATIO.recip()) * MAKEUP_SHARE;
        trim.gain().set_value(libm::powf(10.0, -makeup_db / 20.0));
        let volume = context.create_gain()?;
        (master.connect_with_audio_node(&compressor)?.connect_with_audio_node(&trim)?)
            .connect_with_audio_node(&volume)?
            .connect_with_audio_node(&context.destination())?;

        let loader = context.clone();
        let bank = SoundBank::new(sounds, move |samples| {
            let buffer = loader.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32).ok()?;
            buffer.copy_to_channel(&samples, 0).ok().map(|()| buffer)
        });
        let voices = VecDeque::with_capacity(MAX_VOICES + 1);
        let last_tick = (context.current_time(), now_us());
        Ok(Self {
            music: None,
            music_seconds: 0.0,
            context,
            last_tick,
            fall_silent,
            master,
            volume,
            bank,
            voices,
        })
    }

    /// Call it once a frame.
    pub fn tend(&mut self) {
        self.watch_clock();
        self.bank.warm();
    }

    /// Returns how long the clock has stood still while it should have run.
    fn watch_clock(&mut self) -> u64 {
        let seconds = self.context.current_time();
        if seconds != self.last_tick.0 || self.context.state() != AudioContextState::Running {
            self.last_tick = (seconds, now_us());
        }
        now_us() - self.last_tick.1
    }

    /// Changes to another game's sounds.
    pub fn load(&mut self, sounds: &[&'static Sound]) {
        self.fade_all_but(0);
        self.bank.load(sounds);
    }

    pub fn set_gain_and_music(&mut self, app: &App) {
        self.volume.gain().set_value(app.gain());
        let _ = self.set_music(app.music());
    }

    pub fn play(&mut self, cue: Cue) -> Result<(), JsValue> {
        let now_seconds = self.context.current_time();
        let Some(playback) = self.bank.cue(cue, now_seconds) else { return Ok(()) };
        let Playback { clip, rate, gain: level, delay_seconds } = playback;
        let (source, gain) = (self.context.create_buffer_source()?, self.context.create_gain()?);
        source.set_buffer(Some(&clip));
        source.playback_rate().set_value(rate);
        gain.gain().set_value(level);
        source.connect_with_audio_node(&gain)?.connect_with_audio_node(&self.master)?;
        let start_seconds = now_seconds + f64::from(delay_seconds);
        source.start_with_when(start_seconds)?;

        self.voices.retain(|voice| voice.end_seconds > now_seconds);
        self.voices.push_back(Voice { gain, end_seconds: start_seconds + clip.duration() / f64::from(rate) });
        self.fade_all_but(MAX_VOICES);
        Ok(())
    }

    fn set_music(&mut self, wanted: Option<audio::Music>) -> Result<(), JsValue> {
        let (tune, speed) = (wanted.map(|music| music.tune), wanted.map_or(1.0, |music| music.speed));
        let (now_seconds, fade_seconds) = (self.context.current_time(), f64::from(MUSIC_FADE_SECONDS));
        if let Some(Music { source, gain, began_seconds }) = self.music.take_if(|_| tune.is_none()) {
            self.music_seconds = now_seconds - began_seconds;
            gain.gain().set_target_at_time(0.0, now_seconds, fade_seconds / 4.0)?;
            AudioScheduledSourceNode::stop_with_when(&source, now_seconds + 2.0 * fade_seconds)?;
        }
        self.music.iter().for_each(|music| music.source.playback_rate().set_value(speed));
        let Some(clip) = tune.filter(|_| self.music.is_none()).and_then(|tune| self.bank.tune(tune)) else {
            return Ok(());
        };
        let (source, gain) = (self.context.create_buffer_source()?, self.context.create_gain()?);
        source.set_buffer(Some(&clip));
        source.set_loop(true);
        source.playback_rate().set_value(speed);
        gain.gain().set_value(0.0);
        gain.gain().set_target_at_time(1.0, now_seconds, fade_seconds / 4.0)?;
        source.connect_with_audio_node(&gain)?.connect_with_audio_node(&self.master)?;
        source.start_with_when_and_grain_offset(now_seconds, self.music_seconds % clip.duration())?;
        self.music = Some(Music { source, gain, began_seconds: now_seconds - self.music_seconds });
        Ok(())
    }

    pub fn fade_all_but(&mut self, newest: usize) {
        let now_seconds = self.context.current_time();
        for voice in self.voices.drain(..self.voices.len().saturating_sub(newest)) {
            let _ = voice.gain.gain().set_target_at_time(0.0, now_seconds, f64::from(FADE_SECONDS) / 3.0);
        }
    }
}
