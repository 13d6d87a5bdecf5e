use std::collections::BTreeSet;

use glam::IVec2;

use super::*;
use crate::audio::analysis::{RATE, assert_is_clean, assert_pile_up_does_not_clip, mix, pitch, solo};
use crate::games::jelly::rules::{Kind, Piece};

const PIECE: Piece = Piece {
    gummy: crate::games::jelly::rules::Gummy { kind: Kind::T, golden: false },
    origin: IVec2::ZERO,
    rotation: 0,
};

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

#[test]
fn every_action_has_a_sound_that_is_audible_and_has_no_click_at_either_end() {
    let mut all = vec![poke_cue(Poke::Tap), poke_cue(Poke::Squish)];
    for event in every_event() {
        assert!(!cues_of(event).is_empty(), "{event:?}");
        all.extend(cues_of(event));
    }
    // The game's bank is loaded from `ALL`, so a cue for any other sound would be silent.
    let cued: BTreeSet<_> = all.iter().map(|cue| cue.sound.name).collect();
    assert_eq!(cued, ALL.map(|sound| sound.name).into());
    all.into_iter().for_each(assert_is_clean);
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
    let all: Vec<Cue> = every_event().into_iter().flat_map(cues_of).collect();
    assert_pile_up_does_not_clip(&all);
    assert_pile_up_does_not_clip(&cues_of(dropped(20)));
}
