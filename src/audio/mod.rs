//! One synthesiser for all games. The page plays its samples through WebAudio, and the desktop
//! through the mixer here.

#[cfg(test)]
pub mod analysis;
mod bank;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
mod synth;
mod tune;

pub use bank::{Playback, SoundBank};
#[cfg(not(target_arch = "wasm32"))]
pub use mixer::Mixer;
pub use synth::{Layer, SAMPLE_RATE, Sound, Source, Sweep};
pub use tune::{Music, Part, Tune};

/// The page's mixer and the desktop's share these settings, so that they sound alike.
pub const MAX_VOICES: usize = 12;
pub const MASTER_GAIN: f32 = 0.8;
pub const COMPRESSOR_THRESHOLD_DB: f32 = -9.0;
pub const COMPRESSOR_RATIO: f32 = 12.0;
pub const COMPRESSOR_RELEASE_SECONDS: f32 = 0.15;
/// How long a voice takes to fade when it is stolen or muted. Cutting it off would click.
pub const FADE_SECONDS: f32 = 0.008;
pub const MUSIC_FADE_SECONDS: f32 = 0.25;

/// A request for a sound.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub sound: &'static Sound,
    pub semitones: f32,
    pub gain: f32,
    pub delay_seconds: f32,
}

impl Cue {
    pub const fn of(sound: &'static Sound) -> Self {
        Self { sound, semitones: 0.0, gain: 1.0, delay_seconds: 0.0 }
    }

    pub const fn after(self, delay_seconds: f32) -> Self {
        Self { delay_seconds, ..self }
    }
}

/// A step of the major pentatonic scale, on which any run of notes is in tune.
pub fn pentatonic_semitones(step: u32) -> f32 {
    (step / 5 * 12 + [0, 2, 4, 7, 9][step as usize % 5]) as f32
}
