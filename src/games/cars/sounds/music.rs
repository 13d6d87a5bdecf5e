//! Sixteen bars of driving synth pop in A minor: a verse, and a chorus that lifts to C major.

use crate::audio::Source::Buzz;
use crate::audio::{Layer, Part, Sound, Source, Sweep, Tune};

const fn held(hertz: f32) -> Sweep {
    Sweep(hertz, hertz)
}

const KICK: Sound = Sound {
    name: "kick",
    peak: 0.8,
    layers: &[
        Layer::new(Source::rubber(Sweep(125.0, 42.0), 0.4, (0.0, 0.0)), 1.0, 0.22),
        Layer::new(Source::sine(520.0, 110.0), 0.45, 0.025),
    ],
};

const SNARE: Sound = Sound {
    name: "snare",
    peak: 0.6,
    layers: &[
        Layer::new(Source::squelch(Sweep(3200.0, 1900.0), 0.9, 0.0), 1.0, 0.2),
        Layer::new(Source::sine(240.0, 165.0), 0.7, 0.09),
    ],
};

const HAT: Sound = Sound {
    name: "hat",
    peak: 0.22,
    layers: &[Layer::new(Source::squelch(held(7600.0), 2.5, 0.0), 1.0, 0.06)],
};

/// A bass note on A2, with enough harmonics to be heard from a phone.
const BASS: Sound = Sound {
    name: "bass",
    peak: 0.5,
    layers: &[
        Layer::new(Buzz { pitch: held(110.0), detune: 0.004, cutoff: Sweep(1900.0, 260.0) }, 1.0, 0.26),
        Layer::new(Source::sine(55.0, 55.0), 0.5, 0.24).swelling(0.01),
    ],
};

/// A plucked note on A3.
const PLUCK: Sound = Sound {
    name: "pluck",
    peak: 0.2,
    layers: &[Layer::new(
        Buzz { pitch: held(220.0), detune: 0.006, cutoff: Sweep(3000.0, 600.0) },
        1.0,
        0.24,
    )],
};

/// A lead note on A4.
const LEAD: Sound = Sound {
    name: "lead",
    peak: 0.42,
    layers: &[
        Layer::new(Buzz { pitch: held(440.0), detune: 0.007, cutoff: Sweep(3800.0, 1300.0) }, 1.0, 0.7)
            .swelling(0.008),
        Layer::new(Source::rubber(held(440.0), 0.8, (6.0, 0.08)), 0.45, 0.75).swelling(0.02),
    ],
};

const FLOOR: &str = "x . . . x . . . x . . . x . . .";
const BACKBEAT: &str = ". . . . x . . . . . . . x . . .";
const GALLOP: &str = "0 . 0 . 12 . 0 0 . . 0 . 12 . 0 .";
const MINOR: &str = "0 . 7 12 . 7 15 . 12 . 7 12 . 7 15 .";
const MAJOR: &str = "0 . 7 12 . 7 16 . 12 . 7 12 . 7 16 .";
/// Am F C G twice, then F G C Am and F G Am E.
const CHORDS: &[i8] = &[0, -4, 3, -2, 0, -4, 3, -2, -4, -2, 3, 0, -4, -2, 0, -5];

const fn drum(sound: &'static Sound, bars: &'static [&'static str]) -> Part {
    Part { sound, bars, roots: &[0], echo: None }
}

#[rustfmt::skip]
pub static SHOWROOM: Tune = Tune {
    name: "showroom",
    beats_per_minute: 128,
    bars: 16,
    peak: 0.3,
    parts: &[
        drum(&KICK, &[FLOOR, FLOOR, FLOOR, "x . . . x . . . x . . x . . x ."]),
        drum(&SNARE, &[BACKBEAT, BACKBEAT, BACKBEAT, ". . . . x . . . . . . . x . . o",
                       BACKBEAT, BACKBEAT, BACKBEAT, ". . . . x . . o . o x . x o x x"]),
        drum(&HAT, &["o . x . o . x . o . x . o . x o"]),
        Part { sound: &BASS, bars: &[GALLOP], roots: CHORDS, echo: None },
        Part {
            sound: &PLUCK,
            bars: &[MINOR, MAJOR, MAJOR, MAJOR, MINOR, MAJOR, MAJOR, MAJOR, MAJOR, MAJOR, MAJOR, MINOR, MAJOR, MAJOR, MINOR, MAJOR],
            roots: CHORDS,
            echo: None,
        },
        Part {
            sound: &LEAD,
            bars: &[
                "0 . . 3 . . 7 . . . 5 . 3 . . .",   "3 . . 0 . . -4 . . . . . . . 0 .",
                "-2 . . 3 . . 7 . . . 5 . 3 . 5 .",  "2 . . . . . -2 . . . . . . . . .",
                "0 . . 3 . . 7 . . . 5 . 3 . . .",   "8 . . 7 . . 3 . . . . . 0 . 3 .",
                "7 . . 10 . . 7 . . . 5 . 3 . . .",  "5 . . . . . 2 . . . 3 . 5 . 7 .",
                "12 . . . 12 . 10 . 8 . . 12 . . . .", "10 . . . 10 . 7 . 5 . . 10 . . . .",
                "7 . . 10 . . 15 . . . 14 . 10 . . .", "12 . . . . . 7 . . . . . 7 . 10 .",
                "12 . . . 12 . 10 . 8 . . 12 . . 15 .", "14 . . . 14 . 12 . 10 . . 14 . . . .",
                "15 . . 14 . . 12 . . . 7 . . . 12 .", "11 . . . . . 7 . . . 2 . . . -1 .",
            ],
            roots: &[0],
            echo: Some((3, 0.28)),
        },
    ],
};
