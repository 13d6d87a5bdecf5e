//! Sounds as layers of swept tones, filtered saws, resonant noise and bubbles, rendered to samples.

use std::f32::consts::{PI, TAU};

use glam::FloatExt;
use libm::{exp2f, log2f, sinf};

use crate::math::smoothstep;
use crate::random::Random;

/// A low rate, since no sound here reaches 16 kHz and fewer samples are quicker to render.
pub const SAMPLE_RATE: u32 = 32_000;
const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;
const BUBBLE_SECONDS: f32 = 0.045;
/// A bubble's pitch rises as it nears the surface (van den Doel 2005, "Physically Based Models for
/// Liquid Sounds"). That rise is most of what makes a sound wet.
const BUBBLE_RISE: f32 = 1.7;
const BUZZ_RESONANCE: f32 = 1.4;

#[derive(Debug)]
pub struct Sound {
    pub name: &'static str,
    /// The height of its loudest sample, where 1 is full scale.
    pub peak: f32,
    pub layers: &'static [Layer],
}

/// A glide in pitch, from and to, in hertz. It moves fastest at first.
#[derive(Clone, Copy, Debug)]
pub struct Sweep(pub f32, pub f32);

impl Sweep {
    /// The pitch in hertz at each progress from 0 to 1. It is read for every sample, so it avoids `powf`.
    fn curve(self) -> impl Fn(f32) -> f32 {
        let octaves = log2f(self.1 / self.0);
        move |progress| self.0 * exp2f(octaves * progress * (2.0 - progress))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// A sine that `twang` bends into a rubbery tone while it is loud. `wobble` is its vibrato, in
    /// hertz and semitones.
    Tone { pitch: Sweep, twang: f32, wobble: (f32, f32) },
    /// Noise through a resonant band. `gurgle_hertz` is how fast the band and its level waver.
    Squelch { band: Sweep, resonance: f32, gurgle_hertz: f32 },
    /// Two saws, `detune` apart as a share of their pitch, through a low-pass filter at `cutoff`.
    Buzz { pitch: Sweep, detune: f32, cutoff: Sweep },
    /// A scatter of tiny bubbles.
    Bubbles { pitch: Sweep, count: u32 },
}

impl Source {
    pub const fn sine(from_hertz: f32, to_hertz: f32) -> Self {
        Self::Tone { pitch: Sweep(from_hertz, to_hertz), twang: 0.0, wobble: (0.0, 0.0) }
    }

    pub const fn rubber(pitch: Sweep, twang: f32, wobble: (f32, f32)) -> Self {
        Self::Tone { pitch, twang, wobble }
    }

    pub const fn squelch(band: Sweep, resonance: f32, gurgle_hertz: f32) -> Self {
        Self::Squelch { band, resonance, gurgle_hertz }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub source: Source,
    pub gain: f32,
    pub start_seconds: f32,
    pub attack_seconds: f32,
    pub seconds: f32,
}

impl Layer {
    pub const fn new(source: Source, gain: f32, seconds: f32) -> Self {
        Self { source, gain, start_seconds: 0.0, attack_seconds: 0.003, seconds }
    }

    pub const fn after(self, start_seconds: f32) -> Self {
        Self { start_seconds, ..self }
    }

    pub const fn swelling(self, attack_seconds: f32) -> Self {
        Self { attack_seconds, ..self }
    }

    /// The layer's amplitude at a time. It starts and ends at exactly zero, so that no layer can click.
    fn envelope(&self, seconds: f32) -> f32 {
        let left =
            1.0 - ((seconds - self.attack_seconds) / (self.seconds - self.attack_seconds)).clamp(0.0, 1.0);
        smoothstep(0.0, self.attack_seconds, seconds) * left * left * left.sqrt()
    }

    /// Adds `signal(progress, envelope)` to the layer's stretch of the samples.
    fn mix(&self, samples: &mut [f32], mut signal: impl FnMut(f32, f32) -> f32) {
        let stretch = samples.iter_mut().skip((self.start_seconds / SAMPLE_SECONDS) as usize);
        for (index, sample) in stretch.take((self.seconds / SAMPLE_SECONDS) as usize).enumerate() {
            let seconds = index as f32 * SAMPLE_SECONDS;
            let envelope = self.envelope(seconds);
            *sample += signal(seconds / self.seconds, envelope) * envelope * self.gain;
        }
    }

    fn render(&self, samples: &mut [f32], random: &mut Random) {
        match self.source {
            Source::Tone { pitch, twang, wobble: (wobble_hertz, wobble_semitones) } => {
                let (pitch, mut phase) = (pitch.curve(), 0.0);
                self.mix(samples, |progress, envelope| {
                    let vibrato = sinf(TAU * wobble_hertz * progress * self.seconds) * (1.0 - 0.6 * progress);
                    let bend = exp2f(vibrato * wobble_semitones / 12.0);
                    phase += TAU * pitch(progress) * bend * SAMPLE_SECONDS;
                    phase %= TAU;
                    // Bending the phase at twice the pitch adds odd harmonics only, and so no offset.
                    sinf(phase + twang * envelope * sinf(2.0 * phase))
                });
            }
            Source::Squelch { band, resonance, gurgle_hertz } => {
                let (band, mut low, mut middle) = (band.curve(), 0.0, 0.0);
                let (mut waver, mut waver_phase) = ([0.0, random.spread(1.0)], 0.0);
                self.mix(samples, |progress, _| {
                    waver_phase += gurgle_hertz * SAMPLE_SECONDS;
                    if waver_phase >= 1.0 {
                        (waver, waver_phase) = ([waver[1], random.spread(1.0)], 0.0);
                    }
                    let waver = waver[0].lerp(waver[1], smoothstep(0.0, 1.0, waver_phase));
                    // Chamberlin's state variable filter, scaled so that resonance leaves loudness alone.
                    let step = 2.0 * sinf(PI * band(progress) * (1.0 + 0.22 * waver) * SAMPLE_SECONDS);
                    low += step * middle;
                    middle += step * (random.spread(1.0) - low - middle / resonance);
                    middle * (1.0 + 0.6 * waver) / (step * resonance).sqrt()
                });
            }
            Source::Buzz { pitch, detune, cutoff } => {
                let (pitch, cutoff) = (pitch.curve(), cutoff.curve());
                let (mut phases, mut low, mut middle) = ([0.0, 0.37], 0.0, 0.0);
                self.mix(samples, |progress, _| {
                    let (turn, mut sum) = (pitch(progress) * SAMPLE_SECONDS, 0.0);
                    for (phase, share) in phases.iter_mut().zip([1.0 - detune / 2.0, 1.0 + detune / 2.0]) {
                        *phase = (*phase + turn * share) % 1.0;
                        sum += saw(*phase, turn * share);
                    }
                    let step = 2.0 * sinf(PI * cutoff(progress) * SAMPLE_SECONDS);
                    low += step * middle;
                    middle += step * (sum / 2.0 - low - middle / BUZZ_RESONANCE);
                    low
                });
            }
            Source::Bubbles { pitch, count } => {
                for index in 0..count {
                    let progress = (index as f32 + random.between(0.0, 1.0)) / count as f32;
                    let hertz = pitch.curve()(progress) * random.between(0.75, 1.3);
                    let gain = self.gain * random.between(0.45, 1.0) * (1.0 - 0.75 * progress);
                    let start_seconds = self.start_seconds + progress * (self.seconds - BUBBLE_SECONDS);
                    let bubble = Self::new(Source::sine(hertz, hertz * BUBBLE_RISE), gain, BUBBLE_SECONDS);
                    bubble.after(start_seconds).render(samples, random);
                }
            }
        }
    }
}

/// A saw whose step is rounded over a sample each side, so that it hardly aliases (Valimaki and Huovilainen
/// 2007, "Antialiasing Oscillators in Subtractive Synthesis"). Both arguments are in cycles.
fn saw(phase: f32, per_sample: f32) -> f32 {
    let [after, before] = [phase, 1.0 - phase].map(|gap| (1.0 - gap / per_sample).max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}

impl Sound {
    pub fn seconds(&self) -> f32 {
        self.layers.iter().map(|layer| layer.start_seconds + layer.seconds).fold(0.0, f32::max)
    }

    /// One take of the sound. Takes differ in their noise and their bubbles.
    pub fn render(&self, take: u64) -> Vec<f32> {
        let mut samples = vec![0.0; (self.seconds() / SAMPLE_SECONDS) as usize + 2];
        let mut random = Random::new(take);
        for layer in self.layers {
            layer.render(&mut samples, &mut random);
        }
        normalised(samples, self.peak)
    }
}

/// Scales samples so that the loudest is as high as `peak`.
pub(super) fn normalised(mut samples: Vec<f32>, peak: f32) -> Vec<f32> {
    let loudest = samples.iter().fold(f32::MIN_POSITIVE, |loudest, sample| loudest.max(sample.abs()));
    samples.iter_mut().for_each(|sample| *sample *= peak / loudest);
    samples
}
