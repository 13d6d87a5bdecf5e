//! Wet, rubbery foley, and the events that call for it.

mod music;
#[cfg(test)]
mod tests;

pub use music::music;

use super::motion::{HARD_DROP_SECONDS, POP_GAP_SECONDS, Poke, SWELL_SECONDS, drop_seconds};
use super::rules::{Event, Turn, VISIBLE_ROWS};
use crate::audio::Source::Bubbles;
use crate::audio::{Cue, Layer, Sound, Source, Sweep, pentatonic_semitones};

pub const ALL: [&Sound; 11] =
    [&TICK, &BWIP, &PLOP, &SPLAT, &SLURP, &POP, &BLUB, &BOING, &CHIME, &BELL, &MELT];

const TICK: Sound = Sound {
    name: "tick",
    peak: 0.12,
    layers: &[
        Layer::new(Source::sine(760.0, 1150.0), 1.0, 0.032),
        Layer::new(Source::squelch(Sweep(2600.0, 1700.0), 3.0, 0.0), 0.45, 0.02),
        Layer::new(Source::sine(300.0, 220.0), 0.45, 0.04),
    ],
};

const BWIP: Sound = Sound {
    name: "bwip",
    peak: 0.24,
    layers: &[
        Layer::new(Source::rubber(Sweep(200.0, 780.0), 1.3, (38.0, 0.9)), 1.0, 0.14).swelling(0.035),
        Layer::new(Source::squelch(Sweep(700.0, 2300.0), 9.0, 60.0), 0.3, 0.1).swelling(0.025),
        Layer::new(Source::sine(170.0, 120.0), 0.35, 0.045),
    ],
};

const PLOP: Sound = Sound {
    name: "plop",
    peak: 0.33,
    layers: &[
        Layer::new(Source::rubber(Sweep(400.0, 120.0), 0.6, (0.0, 0.0)), 1.0, 0.15),
        Layer::new(Source::squelch(Sweep(1300.0, 380.0), 5.0, 50.0), 0.32, 0.09),
        Layer::new(Source::sine(330.0, 620.0), 0.25, 0.06).after(0.04),
        Layer::new(Source::rubber(Sweep(150.0, 115.0), 0.5, (11.0, 1.5)), 0.2, 0.22)
            .after(0.04)
            .swelling(0.03),
    ],
};

const SPLAT: Sound = Sound {
    name: "splat",
    peak: 0.7,
    layers: &[
        // The thump twangs a little, so that a phone, which has no bass, still plays something of it.
        Layer::new(Source::rubber(Sweep(165.0, 46.0), 0.8, (0.0, 0.0)), 1.0, 0.26),
        Layer::new(Source::squelch(Sweep(3000.0, 520.0), 2.6, 110.0), 0.8, 0.15),
        Layer::new(Source::squelch(Sweep(1250.0, 280.0), 11.0, 45.0), 0.42, 0.26).after(0.012),
        Layer::new(Bubbles { pitch: Sweep(1500.0, 700.0), count: 6 }, 0.17, 0.24).after(0.025),
        Layer::new(Source::rubber(Sweep(92.0, 70.0), 1.0, (9.2, 2.2)), 0.2, 0.42).after(0.07).swelling(0.04),
    ],
};

const SLURP: Sound = Sound {
    name: "slurp",
    peak: 0.26,
    layers: &[
        Layer::new(Source::squelch(Sweep(380.0, 2300.0), 12.0, 55.0), 1.0, 0.27).swelling(0.13),
        Layer::new(Source::rubber(Sweep(170.0, 560.0), 0.7, (27.0, 1.6)), 0.42, 0.25).swelling(0.12),
        Layer::new(Bubbles { pitch: Sweep(700.0, 1500.0), count: 5 }, 0.3, 0.2).after(0.07),
    ],
};

const POP: Sound = Sound {
    name: "pop",
    peak: 0.5,
    layers: &[
        Layer::new(Source::rubber(Sweep(330.0, 800.0), 0.45, (0.0, 0.0)), 1.0, 0.11).swelling(0.005),
        Layer::new(Source::squelch(Sweep(2900.0, 1300.0), 2.4, 140.0), 0.42, 0.06),
        Layer::new(Source::sine(190.0, 95.0), 0.4, 0.06),
        Layer::new(Bubbles { pitch: Sweep(1100.0, 1900.0), count: 7 }, 0.17, 0.3).after(0.035),
    ],
};

const BLUB: Sound = Sound {
    name: "blub",
    peak: 0.28,
    layers: &[
        Layer::new(Source::rubber(Sweep(190.0, 430.0), 0.55, (19.0, 1.4)), 1.0, 0.16).swelling(0.014),
        Layer::new(Source::sine(330.0, 640.0), 0.35, 0.07).after(0.075),
        Layer::new(Source::squelch(Sweep(520.0, 950.0), 7.0, 40.0), 0.2, 0.1).swelling(0.02),
    ],
};

const BOING: Sound = Sound {
    name: "boing",
    peak: 0.62,
    layers: &[
        Layer::new(Source::rubber(Sweep(105.0, 250.0), 2.3, (11.0, 3.6)), 1.0, 0.95).swelling(0.012),
        Layer::new(Source::rubber(Sweep(212.0, 500.0), 0.6, (11.0, 3.6)), 0.3, 0.7).swelling(0.02),
        Layer::new(Source::sine(130.0, 48.0), 0.7, 0.2),
        Layer::new(Source::squelch(Sweep(500.0, 1700.0), 12.0, 22.0), 0.16, 0.5).swelling(0.03),
    ],
};

/// Two notes a fourth apart, each scooped into, like a wet finger on a glass.
const CHIME: Sound = Sound {
    name: "chime",
    peak: 0.3,
    layers: &[
        Layer::new(Source::rubber(Sweep(784.0, 784.0), 0.35, (6.0, 0.1)), 0.9, 0.34),
        Layer::new(Source::sine(520.0, 784.0), 0.4, 0.04),
        Layer::new(Source::rubber(Sweep(1047.0, 1047.0), 0.35, (6.0, 0.14)), 1.0, 0.75).after(0.14),
        Layer::new(Source::sine(700.0, 1047.0), 0.4, 0.04).after(0.14),
        Layer::new(Source::sine(2094.0, 2094.0), 0.14, 0.4).after(0.14),
    ],
};

/// A small bell. Its partials are inharmonic, and the two lowest beat against each other.
const BELL: Sound = Sound {
    name: "bell",
    peak: 0.3,
    layers: &[
        Layer::new(Source::sine(1568.0, 1568.0), 1.0, 1.2),
        Layer::new(Source::sine(1574.0, 1574.0), 0.45, 1.1),
        Layer::new(Source::sine(4328.0, 4328.0), 0.4, 0.55),
        Layer::new(Source::sine(8467.0, 8467.0), 0.14, 0.22),
        Layer::new(Bubbles { pitch: Sweep(3400.0, 4800.0), count: 8 }, 0.1, 0.6).after(0.05),
    ],
};

const MELT: Sound = Sound {
    name: "melt",
    peak: 0.42,
    layers: &[
        Layer::new(Source::rubber(Sweep(370.0, 62.0), 1.5, (5.5, 1.3)), 0.8, 2.1).swelling(0.12),
        Layer::new(Source::squelch(Sweep(1900.0, 190.0), 10.0, 26.0), 0.7, 2.0).swelling(0.15),
        Layer::new(Bubbles { pitch: Sweep(900.0, 170.0), count: 20 }, 0.34, 1.9).after(0.1),
    ],
};

/// The highest step of the scale that a clear may start on.
const MAX_COMBO_STEP: u32 = 8;
const SHORTEST_DROP_GAIN: f32 = 0.45;
const FIRST_POP_SECONDS: f32 = HARD_DROP_SECONDS + SWELL_SECONDS;

pub fn poke_cue(poke: Poke) -> Cue {
    match poke {
        Poke::Tap => Cue::of(&BLUB),
        Poke::Squish => Cue { semitones: -6.0, gain: 1.5, ..Cue::of(&BLUB) },
    }
}

/// The count climbs toward the start.
pub fn count_cue(number: u8) -> Cue {
    Cue { semitones: pentatonic_semitones(4u32.saturating_sub(number.into())), ..Cue::of(&BLUB) }
}

/// Plays an event's sounds. The rules time them, not the springs, so a slow frame cannot bunch them.
pub fn cues(event: Event, mut play: impl FnMut(Cue)) {
    match event {
        Event::Shifted(_) => play(Cue::of(&TICK)),
        Event::Turned(_, Turn::Clockwise) => play(Cue::of(&BWIP)),
        Event::Turned(_, Turn::Counterclockwise) => play(Cue { semitones: -2.0, ..Cue::of(&BWIP) }),
        Event::Turned(_, Turn::Half) => play(Cue { semitones: 3.0, ..Cue::of(&BWIP) }),
        Event::Rose { .. } => play(Cue { semitones: -9.0, ..Cue::of(&BLUB).after(HARD_DROP_SECONDS) }),
        Event::Melted => play(Cue { semitones: 5.0, gain: 0.6, ..Cue::of(&MELT) }),
        Event::Rewound { is_undo } => {
            play(Cue { semitones: if is_undo { -4.0 } else { 4.0 }, ..Cue::of(&SLURP) })
        }
        Event::Held(_) => play(Cue::of(&SLURP)),
        Event::Locked { hard_drop_rows, .. } => play(landing_cue(hard_drop_rows)),
        Event::Cleared { rows, combo, golden, rows_fall } => {
            if golden {
                play(Cue::of(&BELL).after(FIRST_POP_SECONDS));
            }
            clear_cues(rows.count(), combo, rows_fall, (FIRST_POP_SECONDS, POP_GAP_SECONDS), play);
        }
        Event::LevelUp(_) | Event::Finished => play(Cue::of(&CHIME).after(FIRST_POP_SECONDS + 0.3)),
        Event::Starred(_) => {
            play(Cue { semitones: 7.0, gain: 0.6, delay_seconds: FIRST_POP_SECONDS, ..Cue::of(&CHIME) })
        }
        Event::GameOver => play(Cue::of(&MELT).after(0.15)),
        Event::Spawned(_) | Event::Fell { .. } | Event::Dealt(_) => {}
    }
}

pub fn landing_cue(hard_drop_rows: Option<u32>) -> Cue {
    let Some(rows) = hard_drop_rows else { return Cue::of(&PLOP) };
    let height = (rows as f32 / VISIBLE_ROWS as f32).min(1.0);
    let gain = SHORTEST_DROP_GAIN + (1.0 - SHORTEST_DROP_GAIN) * height;
    Cue { gain, semitones: 1.5 - 3.0 * height, ..Cue::of(&SPLAT) }
}

/// Plays the demo's four-line clear, whose rows begin to swell now and pop `gap_seconds` apart.
pub fn four_rows_cues(gap_seconds: f32, play: impl FnMut(Cue)) {
    clear_cues(4, 0, true, (SWELL_SECONDS, gap_seconds), play);
}

fn clear_cues(rows: u32, combo: u32, rows_fall: bool, pop_times: (f32, f32), mut play: impl FnMut(Cue)) {
    let (first_seconds, gap_seconds) = pop_times;
    let pop_seconds = |index: u32| first_seconds + gap_seconds * index as f32;
    for index in 0..rows.min(4) {
        let semitones = pentatonic_semitones(combo.min(MAX_COMBO_STEP) + index);
        play(Cue { semitones, delay_seconds: pop_seconds(index), ..Cue::of(&POP) });
    }
    let landing_seconds = pop_seconds(rows - 1) + if rows_fall { drop_seconds(rows as f32) } else { 0.05 };
    if rows >= 4 {
        play(Cue::of(&BOING).after(landing_seconds));
    } else if rows_fall {
        play(Cue { semitones: -3.0, delay_seconds: landing_seconds, ..Cue::of(&PLOP) });
    }
}
