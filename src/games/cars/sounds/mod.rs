//! The garage: thumps, revs, coins and a fanfare.

mod music;
#[cfg(test)]
mod tests;

pub use music::SHOWROOM;

use super::motion::SPAWN_FALL_SECONDS;
use super::rules::Event;
use crate::audio::Source::Buzz;
use crate::audio::{Cue, Layer, Sound, Source, Sweep, pentatonic_semitones};
use crate::game::merge::sounds::{
    AWARD, CHIME, COINS, DOORBELL, FANFARE, KERCHING, LEVEL_UP, LIFT, NOPE, on_arrival,
};

pub const ALL: [&Sound; 13] = [
    &AWARD, &DOORBELL, &HORN, &THUMP, &REV, &CRUNCH, &CHIME, &COINS, &FANFARE, &KERCHING, &LIFT, &LEVEL_UP,
    &NOPE,
];

const fn toot(hertz: f32, start_seconds: f32) -> Layer {
    let source = Buzz { pitch: Sweep(hertz, hertz), detune: 0.002, cutoff: Sweep(2200.0, 1500.0) };
    Layer::new(source, 1.0, 0.13).after(start_seconds).swelling(0.02)
}

/// Beep beep, on a major third.
const HORN: Sound = Sound {
    name: "horn",
    peak: 0.2,
    layers: &[toot(392.0, 0.0), toot(494.0, 0.0), toot(392.0, 0.11), toot(494.0, 0.11)],
};

/// Tyres meeting the floor, and a creak of the springs.
const THUMP: Sound = Sound {
    name: "thump",
    peak: 0.36,
    layers: &[
        Layer::new(Source::rubber(Sweep(190.0, 70.0), 0.9, (0.0, 0.0)), 1.0, 0.13),
        Layer::new(Source::squelch(Sweep(1100.0, 400.0), 1.5, 0.0), 0.4, 0.05),
        Layer::new(Source::rubber(Sweep(620.0, 760.0), 1.5, (24.0, 0.6)), 0.07, 0.14)
            .after(0.05)
            .swelling(0.04),
    ],
};

/// A blip of the throttle. Better cars play it higher.
const REV: Sound = Sound {
    name: "rev",
    peak: 0.36,
    layers: &[
        Layer::new(Buzz { pitch: Sweep(58.0, 150.0), detune: 0.2, cutoff: Sweep(500.0, 2200.0) }, 1.0, 0.34)
            .swelling(0.14),
        Layer::new(Buzz { pitch: Sweep(140.0, 62.0), detune: 0.2, cutoff: Sweep(1700.0, 300.0) }, 0.7, 0.45)
            .after(0.18)
            .swelling(0.05),
        Layer::new(Source::sine(170.0, 60.0), 0.9, 0.12),
    ],
};

const CRUNCH: Sound = Sound {
    name: "crunch",
    peak: 0.4,
    layers: &[
        Layer::new(Source::squelch(Sweep(2600.0, 500.0), 2.0, 90.0), 1.0, 0.34),
        Layer::new(Source::rubber(Sweep(410.0, 380.0), 3.0, (31.0, 0.8)), 0.4, 0.3),
        Layer::new(Source::rubber(Sweep(150.0, 55.0), 1.0, (0.0, 0.0)), 0.9, 0.16),
    ],
};

/// Plays an event's sounds, delayed by the `travel_seconds` that its car takes to arrive.
pub fn cues(event: Event, travel_seconds: f32, play: impl FnMut(Cue)) {
    let mut cue = on_arrival(travel_seconds, play);
    match event {
        Event::Spawned { level, .. } => {
            cue(&HORN, f32::from(level) - 3.0, 0.0);
            cue(&THUMP, 0.0, SPAWN_FALL_SECONDS);
        }
        Event::Grabbed(_) => cue(&LIFT, 0.0, 0.0),
        Event::Moved { .. } | Event::Released(_) => cue(&THUMP, 0.0, 0.05),
        Event::Merged { level, kept, is_new, .. } => {
            cue(&REV, 0.8 * f32::from(level - 2), 0.0);
            cue(&CHIME, pentatonic_semitones((level - 2).into()) - 12.0, 0.0);
            cue(&COINS, 0.0, 0.16);
            kept.then(|| cue(&HORN, 7.0, 0.3));
            is_new.then(|| cue(&LEVEL_UP, 0.0, 0.2));
        }
        Event::Refused(_) | Event::GridFull | Event::CannotBuy(_) => cue(&NOPE, 0.0, 0.0),
        Event::Scrapped(_) => cue(&CRUNCH, 0.0, 0.0),
        Event::Bought(_) => cue(&KERCHING, 0.0, 0.0),
        Event::HandedOver { .. } => {
            cue(&HORN, 5.0, 0.0);
            cue(&KERCHING, 0.0, 0.15);
            cue(&COINS, 0.0, 0.35);
        }
        Event::Limited(..) => cue(&LEVEL_UP, 7.0, 0.4),
        Event::Prestiged(_) => cue(&FANFARE, 0.0, 0.0),
        Event::Promoted(..) => {}
        Event::Won => cue(&FANFARE, 0.0, 1.0),
    }
}
