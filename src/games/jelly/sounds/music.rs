//! Sixteen slow bars in F major: round bells over a soft, rubbery bass.

use crate::audio::{Layer, Music, Part, Sound, Source, Sweep, Tune};

const F2_HERTZ: f32 = 87.31;
const F4_HERTZ: f32 = 4.0 * F2_HERTZ;
const F5_HERTZ: f32 = 8.0 * F2_HERTZ;
/// It goes up a semitone with each level, and quickens to match, as far as a fifth.
const MAX_SEMITONES: u32 = 7;

const fn partial(hertz: f32, gain: f32, seconds: f32) -> Layer {
    Layer::new(Source::sine(hertz, hertz), gain, seconds)
}

/// It wavers a little, like the jelly.
const BELL: Sound = Sound {
    name: "jelly bell",
    peak: 0.4,
    layers: &[
        Layer::new(Source::rubber(Sweep(F5_HERTZ, F5_HERTZ), 0.15, (5.0, 0.08)), 1.0, 1.1).swelling(0.012),
        partial(2.0 * F5_HERTZ, 0.1, 0.35).swelling(0.008),
    ],
};

const KEYS: Sound = Sound {
    name: "soft keys",
    peak: 0.22,
    layers: &[partial(F4_HERTZ, 1.0, 0.9).swelling(0.03), partial(2.0 * F4_HERTZ, 0.18, 0.4).swelling(0.02)],
};

/// Its overtones are what a phone plays of it.
const BASS: Sound = Sound {
    name: "round bass",
    peak: 0.38,
    layers: &[
        partial(F2_HERTZ, 1.0, 0.9).swelling(0.03),
        partial(2.0 * F2_HERTZ, 0.6, 0.6).swelling(0.02),
        partial(4.0 * F2_HERTZ, 0.16, 0.25).swelling(0.02),
    ],
};

const MAJOR: &str = "0 . . 7 . . 4 . . . 11 . 7 . . .";
const MINOR: &str = "0 . . 7 . . 3 . . . 10 . 7 . . .";
const DOMINANT: &str = "0 . . 7 . . 4 . . . 9 . 7 . . .";
/// Fmaj7 Am7 Bbmaj7 C6, then Dm7 Am7 Gm7 C6.
const CHORDS: &[i8] = &[0, 4, 5, 7, 9, 4, 2, 7];
const CHORDS_BELOW: &[i8] = &[0, -8, -7, -5, -3, -8, -10, -5];

#[rustfmt::skip]
static LULLABY: Tune = Tune {
    name: "lullaby",
    beats_per_minute: 80,
    bars: 16,
    peak: 0.17,
    parts: &[
        Part { sound: &BASS, bars: &["0 . . . . . . . . . 0 . . . . ."], roots: CHORDS, echo: None },
        Part {
            sound: &KEYS,
            bars: &[MAJOR, MINOR, MAJOR, DOMINANT, MINOR, MINOR, MINOR, DOMINANT],
            roots: CHORDS_BELOW,
            echo: None,
        },
        Part {
            sound: &BELL,
            bars: &[
                "4 . . . . . . . 2 . 0 . . . . .",   "-1 . . . . . . . -5 . . . . . . .",
                "-3 . . . 0 . . . 4 . . . . . . .",  "2 . . . . . . . . . . . . . . .",
                "0 . . . . . . . -1 . -3 . . . . .", "-5 . . . . . . . -1 . . . . . . .",
                "-3 . . . . . 0 . 2 . . . . . . .",  "-5 . . . . . . . . . . . 0 . 2 .",
                "4 . . . . . . . 7 . 4 . . . . .",   "2 . . . . . . . -1 . . . . . . .",
                "0 . . . 4 . . . 9 . . . . . . .",   "7 . . . . . . . . . . . 4 . . .",
                "4 . . . . . . . 0 . -3 . . . . .",  "-1 . . . . . 2 . 4 . . . . . . .",
                "5 . . . 4 . . . 0 . . . . . . .",   "2 . . . . . . . . . . . 0 . 2 .",
            ],
            roots: &[0],
            echo: Some((3, 0.28)),
        },
    ],
};

pub fn music(level: u32) -> Music {
    Music { tune: &LULLABY, speed: libm::exp2f((level - 1).min(MAX_SEMITONES) as f32 / 12.0) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{Cue, analysis};

    #[test]
    fn the_music_is_soft_and_even_and_keeps_to_its_key() {
        [&BELL, &KEYS, &BASS].into_iter().for_each(|sound| analysis::assert_is_clean(Cue::of(sound)));
        analysis::assert_is_an_even_loop_in_a_major_key(&LULLABY, 0.015..0.05);
    }
}
