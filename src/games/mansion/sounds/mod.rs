//! The building site: timber, hammers and spades.

mod music;

pub use music::ESTATE;

use super::motion::SPAWN_FALL_SECONDS;
use super::rules::Event;
use crate::audio::{Cue, Layer, Sound, Source, Sweep, pentatonic_semitones};
use crate::game::merge::sounds::{
    AWARD, CHIME, COINS, DOORBELL, FANFARE, KERCHING, LEVEL_UP, LIFT, NOPE, on_arrival,
};

pub const ALL: [&Sound; 13] = [
    &AWARD, &COINS, &DOORBELL, &POP, &KNOCK, &HAMMER, &DIG, &CHIME, &FANFARE, &KERCHING, &LEVEL_UP, &LIFT,
    &NOPE,
];

const POP: Sound =
    Sound { name: "pop", peak: 0.2, layers: &[Layer::new(Source::sine(300.0, 900.0), 1.0, 0.07)] };

/// A plank's first two modes, which are not in tune with each other, and the click of the blow.
const KNOCK: Sound = Sound {
    name: "knock",
    peak: 0.34,
    layers: &[
        Layer::new(Source::sine(330.0, 300.0), 1.0, 0.11),
        Layer::new(Source::sine(880.0, 830.0), 0.5, 0.05),
        Layer::new(Source::squelch(Sweep(2200.0, 900.0), 2.0, 0.0), 0.5, 0.025),
    ],
};

const fn blow(hertz: f32, start_seconds: f32) -> Layer {
    Layer::new(Source::rubber(Sweep(hertz * 1.15, hertz), 2.2, (0.0, 0.0)), 1.0, 0.06).after(start_seconds)
}

/// A nail rings higher as it goes in.
const HAMMER: Sound =
    Sound { name: "hammer", peak: 0.28, layers: &[blow(560.0, 0.0), blow(630.0, 0.085), blow(720.0, 0.17)] };

const DIG: Sound = Sound {
    name: "dig",
    peak: 0.3,
    layers: &[
        Layer::new(Source::squelch(Sweep(2400.0, 500.0), 1.2, 70.0), 1.0, 0.2).swelling(0.04),
        Layer::new(Source::squelch(Sweep(2000.0, 400.0), 1.2, 70.0), 0.9, 0.28).after(0.18).swelling(0.04),
        Layer::new(Source::sine(140.0, 70.0), 0.8, 0.16).after(0.24),
    ],
};

pub const LIFT_CUE: Cue = Cue::of(&LIFT);

/// Plays an event's sounds, delayed by the `travel_seconds` that its item takes to arrive.
pub fn cues(event: Event, travel_seconds: f32, play: impl FnMut(Cue)) {
    let mut cue = on_arrival(travel_seconds, play);
    // The larger a thing is, the lower it knocks.
    let weight = |level: u8| 3.0 - f32::from(level);
    match event {
        Event::Bought(item) => {
            cue(&POP, 0.0, 0.0);
            cue(&KNOCK, weight(item.level), SPAWN_FALL_SECONDS);
        }
        Event::Moved(item) => cue(&KNOCK, weight(item.level), 0.08),
        Event::Merged { made, is_new, .. } => {
            cue(&HAMMER, 0.0, 0.0);
            cue(&CHIME, pentatonic_semitones((made.level - 2).into()) - 12.0, 0.0);
            cue(&KNOCK, weight(made.level), 0.24);
            is_new.then(|| cue(&LEVEL_UP, 0.0, 0.25));
        }
        Event::SpawnUpgraded(_) => cue(&KERCHING, 0.0, 0.0),
        Event::HandedOver { .. } => {
            cue(&KERCHING, 0.0, 0.1);
            cue(&COINS, 0.0, 0.3);
        }
        Event::Expanded | Event::Landscaped(_) => {
            cue(&KERCHING, 0.0, 0.0);
            cue(&DIG, 0.0, 0.1);
        }
        Event::Refused(_) | Event::SiteFull | Event::CannotBuy(_) => cue(&NOPE, 0.0, 0.0),
        Event::Won => cue(&FANFARE, 0.0, 1.0),
        Event::Promoted(_) => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_clean() {
        ALL.into_iter().for_each(|sound| crate::audio::analysis::assert_is_clean(Cue::of(sound)));
    }
}
