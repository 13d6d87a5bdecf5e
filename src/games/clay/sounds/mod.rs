//! Squishy foley: wet pops, soft thumps and boings.

#[cfg(test)]
mod tests;

use crate::audio::Source::Bubbles;
use crate::audio::{Cue, Layer, Sound, Source, Sweep, pentatonic_semitones};
use crate::game::slide::rules::{Move, Tile};

pub const ALL: [&Sound; 7] = [&SLIDE, &BLOOP, &PIP, &UNSQUISH, &WHISTLE, &CHORUS, &SIGH];

/// A soft squelch, and a thump as the lumps arrive.
const SLIDE: Sound = Sound {
    name: "slide",
    peak: 0.24,
    layers: &[
        Layer::new(Source::squelch(Sweep(1700.0, 380.0), 6.0, 70.0), 1.0, 0.17).swelling(0.03),
        Layer::new(Source::rubber(Sweep(170.0, 85.0), 0.6, (0.0, 0.0)), 0.55, 0.1).after(0.135),
    ],
};

const BLOOP: Sound = Sound {
    name: "bloop",
    peak: 0.42,
    layers: &[
        // A quick scoop into a held note, so that the scale can be heard.
        Layer::new(Source::sine(150.0, 262.0), 0.7, 0.055).swelling(0.006),
        Layer::new(Source::rubber(Sweep(252.0, 266.0), 0.7, (13.0, 0.35)), 1.0, 0.3)
            .after(0.02)
            .swelling(0.02),
        Layer::new(Source::squelch(Sweep(500.0, 1100.0), 7.0, 50.0), 0.14, 0.07),
    ],
};

const PIP: Sound = Sound {
    name: "pip",
    peak: 0.14,
    layers: &[
        Layer::new(Source::sine(520.0, 1150.0), 1.0, 0.05),
        Layer::new(Source::squelch(Sweep(2400.0, 1500.0), 3.0, 0.0), 0.25, 0.015),
    ],
};

/// A slide backwards: it swells slowly, rises, and stops short.
const UNSQUISH: Sound = Sound {
    name: "unsquish",
    peak: 0.26,
    layers: &[
        Layer::new(Source::squelch(Sweep(300.0, 1900.0), 8.0, 60.0), 1.0, 0.26).swelling(0.21),
        Layer::new(Source::rubber(Sweep(110.0, 330.0), 0.6, (0.0, 0.0)), 0.5, 0.26).swelling(0.21),
    ],
};

const WHISTLE: Sound = Sound {
    name: "whistle",
    peak: 0.26,
    layers: &[
        Layer::new(Source::rubber(Sweep(430.0, 1500.0), 0.15, (9.0, 2.0)), 1.0, 0.5).swelling(0.22),
        Layer::new(Source::rubber(Sweep(1400.0, 900.0), 0.15, (11.0, 1.8)), 0.6, 0.34)
            .after(0.32)
            .swelling(0.05),
        Layer::new(Source::squelch(Sweep(430.0, 1500.0), 16.0, 20.0), 0.12, 0.5).swelling(0.2),
    ],
};

const fn singer(hertz: f32, start_seconds: f32) -> Layer {
    Layer::new(Source::rubber(Sweep(hertz * 0.97, hertz * 1.01), 0.6, (6.5, 0.25)), 1.0, 1.3)
        .after(start_seconds)
        .swelling(0.02)
}

/// The chord that the win's run of bloops lands on.
const CHORUS: Sound = Sound {
    name: "chorus",
    peak: 0.45,
    layers: &[
        singer(523.0, 0.0),
        singer(659.0, 0.03),
        singer(784.0, 0.06),
        singer(1047.0, 0.09),
        Layer::new(Bubbles { pitch: Sweep(900.0, 2400.0), count: 16 }, 0.5, 1.0),
    ],
};

const SIGH: Sound = Sound {
    name: "sigh",
    peak: 0.36,
    layers: &[
        Layer::new(Source::rubber(Sweep(311.0, 285.0), 1.2, (5.0, 0.3)), 0.9, 0.5).swelling(0.06),
        Layer::new(Source::rubber(Sweep(262.0, 240.0), 1.2, (5.0, 0.3)), 0.9, 0.5).after(0.36).swelling(0.06),
        Layer::new(Source::rubber(Sweep(220.0, 85.0), 1.4, (6.0, 1.2)), 1.0, 1.4).after(0.72).swelling(0.08),
        Layer::new(Source::squelch(Sweep(1300.0, 170.0), 9.0, 22.0), 0.5, 2.0).swelling(0.2),
    ],
};

pub const UNDO_CUE: Cue = Cue::of(&UNSQUISH);
/// The gap between the bloops of one move, and of the win.
const RUN_GAP_SECONDS: f32 = 0.06;
const MAX_RUN: usize = 6;
/// The scale stops climbing here, three octaves up.
const MAX_STEP: u32 = 15;
const WIN_RUN_STEPS: [u32; 5] = [5, 7, 8, 10, 12];
const SHORTEST_SLIDE_GAIN: f32 = 0.45;

fn bloop(step: u32, delay_seconds: f32) -> Cue {
    Cue { semitones: pentatonic_semitones(step.min(MAX_STEP)), delay_seconds, ..Cue::of(&BLOOP) }
}

/// The sounds of a move whose lumps land after `slide_seconds`.
pub fn cues(made: &Move, slide_seconds: f32, is_over: bool, mut play: impl FnMut(Cue)) {
    let longest =
        made.slide.movements.iter().map(|movement| movement.from.manhattan_distance(movement.to)).max();
    let length = (longest.unwrap_or(1).saturating_sub(1) as f32 / 2.0).min(1.0);
    play(Cue { gain: SHORTEST_SLIDE_GAIN + (1.0 - SHORTEST_SLIDE_GAIN) * length, ..Cue::of(&SLIDE) });

    let mut powers = made.slide.made.clone();
    powers.sort_unstable();
    let mut delay_seconds = slide_seconds;
    for &power in &powers[powers.len().saturating_sub(MAX_RUN)..] {
        play(bloop(u32::from(power) - 2, delay_seconds));
        delay_seconds += RUN_GAP_SECONDS;
    }
    if let Some(spawn) = made.spawn {
        play(Cue::of(if spawn.tile == Tile::Wild { &WHISTLE } else { &PIP }).after(slide_seconds + 0.07));
    }
    if made.wins {
        for step in WIN_RUN_STEPS {
            delay_seconds += 1.5 * RUN_GAP_SECONDS;
            play(bloop(step, delay_seconds));
        }
        play(Cue::of(&CHORUS).after(delay_seconds + RUN_GAP_SECONDS));
    } else if is_over {
        play(Cue::of(&SIGH).after(delay_seconds + 0.3));
    }
}
