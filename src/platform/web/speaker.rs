//! Plays the synthesiser's samples through WebAudio. cpal's web back end would refill on the main
//! thread, late and with a crackle on every slow frame.

use std::collections::VecDeque;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, AudioScheduledSourceNode, GainNode,
};

use super::recovery::FAULT_EVENT;
use super::window;
use crate::audio::{
    COMPRESSOR_RATIO, COMPRESSOR_RELEASE_SECONDS, COMPRESSOR_THRESHOLD_DB, Cue, FADE_SECONDS, MASTER_GAIN,
    MAX_VOICES, MUSIC_FADE_SECONDS, Playback, SAMPLE_RATE, Sound, SoundBank, Tune,
};

/// WebAudio's compressor adds this share of its greatest cut back as gain. We take it off again.
const MAKEUP_SHARE: f32 = 0.6;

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

struct Output {
    music: Option<Music>,
    /// Where the music stopped, and so will go on from.
    music_seconds: f64,
    context: AudioContext,
    master: GainNode,
    /// After the compressor, so that it changes only the loudness.
    volume: GainNode,
    bank: SoundBank<AudioBuffer>,
    /// Oldest first.
    voices: VecDeque<Voice>,
}

pub struct Speaker {
    sounds: &'static [&'static Sound],
    /// `None` before the first gesture, and where there is no audio. The game then plays in silence.
    output: Option<Output>,
    /// The music that is wanted, which may be before there is an output.
    tune: Option<&'static Tune>,
    gain: f32,
}

impl Speaker {
    pub fn new(sounds: &'static [&'static Sound]) -> Self {
        Self { sounds, output: None, tune: None, gain: 1.0 }
    }

    /// Call this on every real gesture: iOS suspends audio after an app switch, too.
    pub fn wake(&mut self) {
        match &self.output {
            None if self.sounds.is_empty() => {}
            None => {
                self.output = Output::open(self.sounds).ok();
                self.set_gain(self.gain);
                self.set_music(self.tune);
            }
            Some(output) if output.context.state() != AudioContextState::Running => {
                drop(output.context.resume())
            }
            Some(_) => {}
        }
    }

    /// Changes to another game's sounds.
    pub fn load(&mut self, sounds: &'static [&'static Sound]) {
        self.fade_out_voices();
        self.sounds = sounds;
        self.output.iter_mut().for_each(|output| output.bank.load(sounds));
    }

    /// Renders a little more of the bank ahead of its use.
    pub fn warm(&mut self) {
        self.output.iter_mut().for_each(|output| output.bank.warm());
    }

    /// A sound that the browser refuses is skipped.
    pub fn play(&mut self, cue: Cue) {
        let _ = self.output.as_mut().map(|output| output.play(cue));
    }

    pub fn set_music(&mut self, tune: Option<&'static Tune>) {
        self.tune = tune;
        let _ = self.output.as_mut().map(|output| output.set_music(tune));
    }

    pub fn set_gain(&mut self, gain: f32) {
        self.gain = gain;
        self.output.iter().for_each(|output| output.volume.gain().set_value(gain));
    }

    pub fn fade_out_voices(&mut self) {
        if let Some(output) = &mut self.output {
            output.fade_all_but(0);
        }
    }
}

impl Output {
    fn open(sounds: &[&'static Sound]) -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        // No wasm may run after a fault, so the context is told now to fall silent by itself.
        let suspend: js_sys::Function = js_sys::Reflect::get(&context, &"suspend".into())?.unchecked_into();
        window().add_event_listener_with_callback(FAULT_EVENT, &suspend.bind0(&context))?;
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
        Ok(Self {
            music: None,
            music_seconds: 0.0,
            context,
            master,
            volume,
            bank,
            voices: VecDeque::with_capacity(MAX_VOICES + 1),
        })
    }

    fn play(&mut self, cue: Cue) -> Result<(), JsValue> {
        let now_seconds = self.context.current_time();
        let Some(Playback { clip, rate, gain: level, delay_seconds }) = self.bank.cue(cue, now_seconds)
        else {
            return Ok(());
        };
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

    fn set_music(&mut self, tune: Option<&'static Tune>) -> Result<(), JsValue> {
        let (now_seconds, fade_seconds) = (self.context.current_time(), f64::from(MUSIC_FADE_SECONDS));
        if let Some(Music { source, gain, began_seconds }) = self.music.take_if(|_| tune.is_none()) {
            self.music_seconds = now_seconds - began_seconds;
            gain.gain().set_target_at_time(0.0, now_seconds, fade_seconds / 4.0)?;
            AudioScheduledSourceNode::stop_with_when(&source, now_seconds + 2.0 * fade_seconds)?;
        }
        let Some(clip) = tune.filter(|_| self.music.is_none()).and_then(|tune| self.bank.tune(tune)) else {
            return Ok(());
        };
        let (source, gain) = (self.context.create_buffer_source()?, self.context.create_gain()?);
        source.set_buffer(Some(&clip));
        source.set_loop(true);
        gain.gain().set_value(0.0);
        gain.gain().set_target_at_time(1.0, now_seconds, fade_seconds / 4.0)?;
        source.connect_with_audio_node(&gain)?.connect_with_audio_node(&self.master)?;
        source.start_with_when_and_grain_offset(now_seconds, self.music_seconds % clip.duration())?;
        self.music = Some(Music { source, gain, began_seconds: now_seconds - self.music_seconds });
        Ok(())
    }

    fn fade_all_but(&mut self, newest: usize) {
        let now_seconds = self.context.current_time();
        for voice in self.voices.drain(..self.voices.len().saturating_sub(newest)) {
            let _ = voice.gain.gain().set_target_at_time(0.0, now_seconds, f64::from(FADE_SECONDS) / 3.0);
        }
    }
}
