//! Test helpers that measure the real mix, from the sound bank through the mixer's compressor.

use std::sync::Arc;

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

use super::{Cue, Mixer, SoundBank};

pub const RATE: u32 = 48_000;

/// Plays each cue at its time, and returns the mix up to a little after the last could end.
pub fn mix(cues: &[(f32, Cue)]) -> Vec<f32> {
    let sounds: Vec<_> = cues.iter().map(|(_, cue)| cue.sound).collect();
    let (mut bank, mut mixer) =
        (SoundBank::new(&sounds, |samples| Some(Arc::<[f32]>::from(samples))), Mixer::new(RATE));
    let end_seconds =
        cues.iter().map(|(at, cue)| at + cue.delay_seconds + 1.5 * cue.sound.seconds()).fold(0.0, f32::max);
    let sample = |index: usize| {
        for &(at, cue) in cues.iter().filter(|(at, _)| (at * RATE as f32) as usize == index) {
            bank.cue(cue, at.into()).into_iter().for_each(|playback| mixer.play(playback));
        }
        mixer.next_sample()
    };
    (0..(end_seconds * RATE as f32) as usize).map(sample).collect()
}

pub fn solo(cue: Cue) -> Vec<f32> {
    mix(&[(0.0, Cue { delay_seconds: 0.0, ..cue })])
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// Asserts that the mix stays under full scale when these cues repeat as fast as the bank allows.
pub fn assert_pile_up_does_not_clip(cues: &[Cue]) {
    // A delayed voice would be stolen by the later repeats before it made a sound.
    let at_once = cues.iter().map(|&cue| Cue { delay_seconds: 0.0, ..cue });
    let repeats = (0..30).flat_map(|n| at_once.clone().map(move |cue| (n as f32 * 0.021, cue)));
    let loudest = peak(&mix(&repeats.collect::<Vec<_>>()));
    assert!((0.35..0.9).contains(&loudest), "{loudest}");
}

/// The strongest frequency between two times.
pub fn pitch(samples: &[f32], from_seconds: f32, to_seconds: f32) -> f32 {
    let part = &samples[(from_seconds * RATE as f32) as usize..(to_seconds * RATE as f32) as usize];
    let hann = |index: usize| (std::f32::consts::PI * index as f32 / part.len() as f32).sin().powi(2);
    let mut bins: Vec<_> =
        part.iter().enumerate().map(|(index, sample)| Complex::from(sample * hann(index))).collect();
    bins.resize(1 << 15, Complex::ZERO);
    FftPlanner::new().plan_fft_forward(bins.len()).process(&mut bins);
    let strongest = (0..bins.len() / 2).max_by(|&a, &b| bins[a].norm().total_cmp(&bins[b].norm())).unwrap();
    strongest as f32 * RATE as f32 / bins.len() as f32
}

/// Asserts that a cue is audible, and has no click at either end and no DC offset.
pub fn assert_is_clean(cue: Cue) {
    let (samples, name) = (solo(cue), cue.sound.name);
    let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
    assert!(peak(&samples) > 0.08, "{name} is too quiet");
    assert!(peak(&samples[..4]) < 0.002, "{name} starts with a click");
    assert!(end + 100 < samples.len() && peak(&samples[end - 96..]) < 0.001, "{name} ends with a click");
    assert!((samples.iter().sum::<f32>() / end as f32).abs() < 0.005, "{name} has an offset");
}

/// Every bar is whole and has a loudness in this range, every note is in the key, and the loop has no seam.
pub fn assert_is_an_even_loop_in_a_major_key(tune: &super::Tune, bar_loudness: std::ops::Range<f32>) {
    for part in tune.parts {
        for (bar, root) in part.bars.iter().cycle().zip(part.roots.iter().cycle()).take(tune.bars) {
            let is_step = |step: &&str| match step.parse::<i8>() {
                Ok(note) => [0, 2, 4, 5, 7, 9, 11].contains(&(note + root).rem_euclid(12)),
                Err(_) => [".", "x", "o"].contains(step),
            };
            assert_eq!(bar.split_whitespace().filter(is_step).count(), 16, "{bar} over {root}");
        }
    }
    let samples = tune.render();
    assert_eq!(
        samples.len() * tune.beats_per_minute as usize,
        tune.bars * 4 * 60 * super::SAMPLE_RATE as usize
    );
    let loudness =
        |part: &[f32]| (part.iter().map(|sample| sample * sample).sum::<f32>() / part.len() as f32).sqrt();
    for bar in samples.chunks(samples.len() / tune.bars) {
        assert!(bar_loudness.contains(&loudness(bar)), "{}", loudness(bar));
    }
    // The last note rings on over the join, which is no more of a step than the samples before it.
    let last = samples.len() - 1;
    let steepest = samples[last - 200..].windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
    assert!(loudness(&samples[..8]) > 0.002 && (samples[0] - samples[last]).abs() <= steepest);
}
