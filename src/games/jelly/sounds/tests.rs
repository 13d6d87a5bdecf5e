//! Listens to the real mix: the bank, the mixer and its compressor.

use std::sync::Arc;

use glam::IVec2;
use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

use super::*;
use crate::audio::{Bank, Mixer};
use crate::games::jelly::rules::{Kind, Piece};

const RATE: u32 = 48_000;
const PIECE: Piece = Piece {
    gummy: crate::games::jelly::rules::Gummy { kind: Kind::T, golden: false },
    origin: IVec2::ZERO,
    rotation: 0,
};

/// Plays each cue at its time, and returns the mix up to a little after the last could end.
fn mix(cues: &[(f32, Cue)]) -> Vec<f32> {
    let (mut bank, mut mixer) =
        (Bank::new(&ALL, |samples| Some(Arc::<[f32]>::from(samples))), Mixer::new(RATE));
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

fn solo(cue: Cue) -> Vec<f32> {
    mix(&[(0.0, Cue { delay_seconds: 0.0, ..cue })])
}

fn cues_of(event: Event) -> Vec<Cue> {
    let mut all = Vec::new();
    cues(event, |cue| all.push(cue));
    all
}

fn cleared(rows: i32, combo: u32, golden: bool) -> Event {
    Event::Cleared { rows: (0..rows).collect(), combo, golden, rows_fall: true }
}

fn dropped(rows: u32) -> Event {
    Event::Locked { piece: PIECE, hard_drop_rows: Some(rows) }
}

fn every_event() -> [Event; 8] {
    let soft = Event::Locked { piece: PIECE, hard_drop_rows: None };
    let (turned, held) = (Event::Turned(PIECE, Turn::Clockwise), Event::Held(PIECE.gummy));
    [
        Event::Shifted(PIECE),
        turned,
        held,
        soft,
        dropped(20),
        cleared(4, 0, true),
        Event::LevelUp(2),
        Event::GameOver,
    ]
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The strongest frequency between two times.
fn pitch(samples: &[f32], from_seconds: f32, to_seconds: f32) -> f32 {
    let part = &samples[(from_seconds * RATE as f32) as usize..(to_seconds * RATE as f32) as usize];
    let hann = |index: usize| (std::f32::consts::PI * index as f32 / part.len() as f32).sin().powi(2);
    let mut bins: Vec<_> =
        part.iter().enumerate().map(|(index, sample)| Complex::from(sample * hann(index))).collect();
    bins.resize(1 << 15, Complex::ZERO);
    FftPlanner::new().plan_fft_forward(bins.len()).process(&mut bins);
    let strongest = (0..bins.len() / 2).max_by(|&a, &b| bins[a].norm().total_cmp(&bins[b].norm())).unwrap();
    strongest as f32 * RATE as f32 / bins.len() as f32
}

#[test]
fn every_action_has_a_sound_that_is_audible_and_has_no_click_at_either_end() {
    let mut all = vec![poke_cue(Poke::Tap), poke_cue(Poke::Squish)];
    for event in every_event() {
        assert!(!cues_of(event).is_empty(), "{event:?}");
        all.extend(cues_of(event));
    }
    assert!(ALL.iter().all(|sound| all.iter().any(|cue| cue.sound.name == sound.name)));
    for cue in all {
        let (samples, name) = (solo(cue), cue.sound.name);
        let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!(peak(&samples) > 0.08, "{name} is too quiet");
        assert!(peak(&samples[..4]) < 0.002, "{name} starts with a click");
        assert!(end + 100 < samples.len() && peak(&samples[end - 96..]) < 0.001, "{name} ends with a click");
        assert!((samples.iter().sum::<f32>() / end as f32).abs() < 0.005, "{name} has an offset");
    }
}

#[test]
fn sounds_glide_the_way_their_names_say() {
    for (sound, early, late, rises) in [
        (&BWIP, (0.0, 0.04), (0.07, 0.12), true),
        (&POP, (0.0, 0.02), (0.04, 0.07), true),
        (&BLUB, (0.0, 0.03), (0.06, 0.11), true),
        (&SLURP, (0.02, 0.08), (0.15, 0.22), true),
        (&BOING, (0.05, 0.23), (0.5, 0.7), true),
        (&CHIME, (0.04, 0.13), (0.3, 0.5), true),
        (&PLOP, (0.0, 0.025), (0.09, 0.15), false),
        (&SPLAT, (0.0, 0.04), (0.1, 0.17), false),
        (&MELT, (0.1, 0.4), (1.1, 1.5), false),
    ] {
        let samples = solo(Cue::of(sound));
        let ratio = pitch(&samples, late.0, late.1) / pitch(&samples, early.0, early.1);
        assert!(if rises { ratio > 1.25 } else { ratio < 0.8 }, "{} moved by {ratio}", sound.name);
    }
}

#[test]
fn pops_climb_a_step_for_each_row_and_each_combo() {
    let pitches = |event| -> Vec<f32> {
        let pops = cues_of(event).into_iter().filter(|cue| cue.sound.name == POP.name);
        pops.map(|cue| pitch(&solo(cue), 0.0, 0.05 / (cue.semitones / 12.0).exp2())).collect()
    };
    let by_combo: Vec<f32> = (0..=8).flat_map(|combo| pitches(cleared(1, combo, false))).collect();
    for (run, length) in
        [(pitches(cleared(4, 0, false)), 4), (pitches(cleared(4, 99, false)), 4), (by_combo, 9)]
    {
        assert!(run.len() == length && run.windows(2).all(|pair| pair[1] > pair[0] * 1.08), "{run:?}");
    }
}

#[test]
fn a_hard_drop_has_a_low_thump_and_is_louder_from_higher() {
    let [low, middle, high] = [0, 8, 20].map(|rows| solo(cues_of(dropped(rows))[0]));
    let energy = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>();
    assert!(energy(&low) * 1.3 < energy(&middle) && energy(&middle) * 1.15 < energy(&high));
    assert!(pitch(&high, 0.0, 0.25) < 140.0);
}

#[test]
fn repeats_differ_a_little() {
    let samples = mix(&[(0.0, Cue::of(&PLOP)), (0.5, Cue::of(&PLOP))]);
    let [first, second] = [0, RATE as usize / 2].map(|start| &samples[start..start + 9000]);
    assert!(first.iter().zip(second).any(|(a, b)| (a - b).abs() > 0.02));
    assert!((pitch(first, 0.0, 0.08) / pitch(second, 0.0, 0.08) - 1.0).abs() < 0.15);
}

#[test]
fn the_loudest_pile_up_stays_under_full_scale() {
    let all: Vec<Cue> =
        every_event().into_iter().flat_map(cues_of).map(|cue| Cue { delay_seconds: 0.0, ..cue }).collect();
    let splat = cues_of(dropped(20));
    for cues in [all, splat] {
        let hammered: Vec<_> =
            (0..30).flat_map(|n| cues.iter().map(move |&cue| (n as f32 * 0.021, cue))).collect();
        let loudest = peak(&mix(&hammered));
        assert!((0.35..0.9).contains(&loudest), "{loudest}");
    }
}
