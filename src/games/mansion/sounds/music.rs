//! Twenty-four bars of a stroll in C major: a marimba's tune, a music box's answer, and the tune again.

use crate::audio::{Layer, Part, Sound, Source, Sweep, Tune};

const fn partial(hertz: f32, gain: f32, seconds: f32) -> Layer {
    Layer::new(Source::sine(hertz, hertz), gain, seconds)
}

const C3_HERTZ: f32 = 130.81;
const C4_HERTZ: f32 = 2.0 * C3_HERTZ;
const C5_HERTZ: f32 = 4.0 * C3_HERTZ;
const C6_HERTZ: f32 = 8.0 * C3_HERTZ;

/// A marimba's bar is carved so that its second mode is two octaves up.
const MARIMBA: Sound = Sound {
    name: "marimba",
    peak: 0.5,
    layers: &[partial(C5_HERTZ, 1.0, 0.7).swelling(0.005), partial(4.0 * C5_HERTZ, 0.16, 0.1)],
};

const MUSIC_BOX: Sound = Sound {
    name: "music box",
    peak: 0.27,
    layers: &[
        partial(C6_HERTZ, 1.0, 0.9),
        partial(2.0 * C6_HERTZ, 0.14, 0.3),
        partial(5.4 * C6_HERTZ, 0.05, 0.05),
    ],
};

const HARP: Sound = Sound {
    name: "harp",
    peak: 0.17,
    layers: &[partial(C4_HERTZ, 1.0, 0.42).swelling(0.008), partial(2.0 * C4_HERTZ, 0.3, 0.2)],
};

/// Its overtones are what a phone plays of it.
const BASS: Sound = Sound {
    name: "plucked bass",
    peak: 0.4,
    layers: &[
        partial(C3_HERTZ, 1.0, 0.46).swelling(0.012),
        partial(2.0 * C3_HERTZ, 0.45, 0.25).swelling(0.008),
        partial(3.0 * C3_HERTZ, 0.2, 0.12),
    ],
};

const BRUSH: Sound = Sound {
    name: "brush",
    peak: 0.06,
    layers: &[Layer::new(Source::squelch(Sweep(4600.0, 3400.0), 1.0, 0.0), 1.0, 0.11).swelling(0.018)],
};

const REST: &str = ". . . . . . . . . . . . . . . .";
const MAJOR: &str = ". . 7 . 4 . . . . . 7 . 12 . . .";
const MINOR: &str = ". . 7 . 3 . . . . . 7 . 12 . . .";
const STROLL: &str = "0 . . . . . . . 7 . . . . . . .";
/// C G Am Em F C Dm G, then F G Em Am Dm Em F G, and C G Am Em F C G C.
const CHORDS: &[i8] =
    &[0, -5, -3, -8, -7, 0, 2, -5, -7, -5, -8, -3, 2, 4, -7, -5, 0, -5, -3, -8, -7, 0, -5, 0];

#[rustfmt::skip]
pub static ESTATE: Tune = Tune {
    name: "estate",
    beats_per_minute: 96,
    bars: 24,
    peak: 0.24,
    parts: &[
        Part { sound: &BRUSH, bars: &[". . . . x . . . . . . . x . o ."], roots: &[0], echo: None },
        Part { sound: &BASS, bars: &[STROLL], roots: CHORDS, echo: None },
        Part {
            sound: &HARP,
            bars: &[
                MAJOR, MAJOR, MINOR, MINOR, MAJOR, MAJOR, MINOR, MAJOR,
                MAJOR, MAJOR, MINOR, MINOR, MINOR, MINOR, MAJOR, MAJOR,
                MAJOR, MAJOR, MINOR, MINOR, MAJOR, MAJOR, MAJOR, MAJOR,
            ],
            roots: CHORDS,
            echo: None,
        },
        Part {
            sound: &MARIMBA,
            bars: &[
                "4 . . . 7 . . . 12 . . . . . 7 .",  "11 . . . 9 . 7 . 2 . . . . . . .",
                "0 . . . 4 . . . 9 . . . . . 4 .",   "7 . . . 5 . 4 . -1 . . . . . . .",
                "-3 . 0 . 5 . . . 9 . . . 7 . 5 .",  "4 . . . 7 . . . 0 . . . 2 . 4 .",
                "5 . . . 4 . 2 . -3 . . . 0 . . .",  "2 . . . . . . . . . . . . . . .",
                REST, REST, REST, REST, REST, REST, REST, ". . . . . . . . . . . . -5 . 2 .",
                "4 . . . 7 . . . 12 . . . . . 14 .", "11 . . . 9 . 7 . 2 . . . . . . .",
                "0 . . . 4 . . . 9 . . . . . 12 .",  "7 . . . 5 . 4 . -1 . . . . . . .",
                "-3 . 0 . 5 . . . 9 . . . 12 . 9 .", "7 . . . 4 . . . 0 . . . 2 . 4 .",
                "5 . . . 2 . . . -1 . . . 2 . . .",  "0 . . . . . . . . . . . . . 2 .",
            ],
            roots: &[0],
            echo: None,
        },
        Part {
            sound: &MUSIC_BOX,
            bars: &[
                REST, REST, REST, REST, REST, REST, REST, ". . . . . . . . -1 . . . -5 . . .",
                "-3 . . . . . 0 . 5 . . . 4 . . .",  "2 . . . . . -1 . -5 . . . . . . .",
                "-5 . . . . . -1 . 4 . . . 2 . . .", "0 . . . . . -3 . -8 . . . . . . .",
                "-7 . . . -3 . . . 2 . . . 0 . . .", "-1 . . . 2 . . . 4 . . . . . . .",
                "5 . . . 4 . . . 0 . . . -3 . . .",  "2 . . . . . . . -1 . . . . . . .",
                REST, ". . . . . . . . . . . . 7 . 2 .", REST, ". . . . . . . . . . . . 4 . -1 .",
                REST, REST, REST, ". . . . 4 . 7 . 12 . . . . . . .",
            ],
            roots: &[0],
            echo: None,
        },
    ],
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{Cue, analysis};

    #[test]
    fn the_music_is_even_and_keeps_to_its_key() {
        for sound in [&MARIMBA, &MUSIC_BOX, &HARP, &BASS] {
            analysis::assert_is_clean(Cue::of(sound));
        }
        analysis::assert_is_an_even_loop_in_a_major_key(&ESTATE, 0.02..0.06);
    }
}
