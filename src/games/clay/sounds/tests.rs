use super::*;
use crate::audio::analysis::{assert_is_clean, assert_pile_up_does_not_clip, peak, pitch, solo};
use crate::game::slide::rules::{Board, Direction, Rules, Variant};

fn cues_of(rows: [[i64; 4]; 4], is_over: bool) -> Vec<Cue> {
    let (mut rules, mut all) = (Rules::new(Variant::CLASSIC, 1, 0), Vec::new());
    rules.set_board(Board::from_values(&rows).unwrap());
    cues(&rules.slide(Direction::Left).unwrap(), 0.14, is_over, |cue| all.push(cue));
    all
}

fn row(values: [i64; 4]) -> Vec<Cue> {
    cues_of([values, [0; 4], [0; 4], [0; 4]], false)
}

fn bloops(cues: Vec<Cue>) -> Vec<Cue> {
    cues.into_iter().filter(|cue| cue.sound.name == BLOOP.name).collect()
}

fn note(cue: &Cue) -> f32 {
    let rate = (cue.semitones / 12.0).exp2();
    pitch(&solo(*cue), 0.06 / rate, 0.25 / rate)
}

#[test]
fn every_sound_is_audible_and_has_no_click() {
    ALL.into_iter().map(Cue::of).for_each(assert_is_clean);
}

#[test]
fn sounds_glide_the_way_their_names_say() {
    for (sound, early, late, rises) in [
        (&SLIDE, (0.0, 0.04), (0.09, 0.13), false),
        (&UNSQUISH, (0.02, 0.1), (0.18, 0.24), true),
        (&WHISTLE, (0.02, 0.12), (0.22, 0.3), true),
        (&SIGH, (0.05, 0.3), (1.2, 1.6), false),
    ] {
        let samples = solo(Cue::of(sound));
        let ratio = pitch(&samples, late.0, late.1) / pitch(&samples, early.0, early.1);
        assert!(if rises { ratio > 1.25 } else { ratio < 0.8 }, "{} moved by {ratio}", sound.name);
    }
}

#[test]
fn bloops_climb_a_pentatonic_scale_with_the_tile() {
    let notes: Vec<f32> =
        (1..10).map(|power| note(&bloops(row([1 << power, 1 << power, 0, 0]))[0])).collect();
    let semitones: Vec<f32> = notes.iter().map(|hertz| (12.0 * (hertz / notes[0]).log2()).round()).collect();
    assert_eq!(semitones, [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0]);
}

#[test]
fn several_merges_play_as_a_quick_rising_run() {
    let run = bloops(cues_of([[64, 64, 2, 2], [8, 8, 0, 0], [0; 4], [0; 4]], false));
    assert_eq!(run.len(), 3);
    for pair in run.windows(2) {
        assert!(
            (0.03..0.1).contains(&(pair[1].delay_seconds - pair[0].delay_seconds))
                && note(&pair[1]) > note(&pair[0])
        );
    }
}

#[test]
fn a_short_slide_is_quieter() {
    assert!(peak(&solo(row([0, 8, 0, 0])[0])) < 0.6 * peak(&solo(row([0, 0, 0, 8])[0])));
}

#[test]
fn a_win_sings_and_an_ending_sighs_and_nothing_clips() {
    let has = |cues: &[Cue], sound: &Sound| cues.iter().any(|cue| cue.sound.name == sound.name);
    let (win, end) = (cues_of([[1024; 4]; 4], false), cues_of([[2; 4]; 4], true));
    assert!(has(&win, &CHORUS) && has(&win, &PIP) && !has(&win, &SIGH) && has(&end, &SIGH));
    assert_pile_up_does_not_clip(&win);
}
