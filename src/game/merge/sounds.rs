//! The sounds of picking up, earning, buying and winning. All that has a pitch is in C major.

use crate::audio::Source::Buzz;
use crate::audio::{Cue, Layer, Sound, Source, Sweep};

/// Plays a sound, shifted by some semitones, some seconds after its piece has arrived in `travel_seconds`.
pub fn on_arrival(travel_seconds: f32, mut play: impl FnMut(Cue)) -> impl FnMut(&'static Sound, f32, f32) {
    move |sound, semitones, later_seconds| {
        play(Cue { semitones, delay_seconds: travel_seconds + later_seconds, ..Cue::of(sound) })
    }
}

const fn bell(hertz: f32, gain: f32, start_seconds: f32, seconds: f32) -> Layer {
    Layer::new(Source::rubber(Sweep(hertz, hertz), 0.5, (0.0, 0.0)), gain, seconds).after(start_seconds)
}

const fn brass(hertz: f32, start_seconds: f32, seconds: f32) -> Layer {
    let source = Buzz { pitch: Sweep(hertz, hertz), detune: 0.006, cutoff: Sweep(3600.0, 1200.0) };
    Layer::new(source, 1.0, seconds).after(start_seconds).swelling(0.02)
}

pub const LIFT: Sound = Sound {
    name: "lift",
    peak: 0.15,
    layers: &[
        Layer::new(Source::sine(330.0, 660.0), 1.0, 0.08).swelling(0.01),
        Layer::new(Source::squelch(Sweep(900.0, 2600.0), 2.0, 0.0), 0.2, 0.09).swelling(0.04),
    ],
};

pub const NOPE: Sound = Sound {
    name: "nope",
    peak: 0.26,
    layers: &[
        Layer::new(Source::rubber(Sweep(220.0, 208.0), 1.6, (0.0, 0.0)), 1.0, 0.12).swelling(0.01),
        Layer::new(Source::rubber(Sweep(175.0, 160.0), 1.6, (0.0, 0.0)), 1.0, 0.2).after(0.11).swelling(0.01),
    ],
};

/// The sound of a merge. Higher levels play it further up the scale.
pub const CHIME: Sound =
    Sound { name: "chime", peak: 0.3, layers: &[bell(523.0, 1.0, 0.0, 0.45), bell(784.0, 0.6, 0.06, 0.45)] };

pub const COINS: Sound = Sound {
    name: "coins",
    peak: 0.15,
    layers: &[
        bell(1976.0, 1.0, 0.0, 0.09),
        bell(2637.0, 0.9, 0.06, 0.2),
        bell(2349.0, 0.5, 0.15, 0.1),
        bell(3136.0, 0.4, 0.21, 0.22),
    ],
};

/// A till's drawer, and its bell.
pub const KERCHING: Sound = Sound {
    name: "kerching",
    peak: 0.32,
    layers: &[
        Layer::new(Source::squelch(Sweep(1400.0, 3000.0), 2.0, 120.0), 0.7, 0.09),
        bell(2093.0, 1.0, 0.09, 0.6),
        bell(2637.0, 0.7, 0.09, 0.5),
        bell(3150.0, 0.4, 0.09, 0.35),
    ],
};

pub const LEVEL_UP: Sound = Sound {
    name: "level up",
    peak: 0.3,
    layers: &[
        bell(784.0, 0.8, 0.0, 0.25),
        bell(1047.0, 0.8, 0.08, 0.25),
        bell(1319.0, 0.8, 0.16, 0.3),
        bell(1568.0, 0.9, 0.24, 0.7),
        bell(2093.0, 0.6, 0.32, 0.7),
        Layer::new(Source::squelch(Sweep(1200.0, 5200.0), 3.0, 0.0), 0.2, 0.5).swelling(0.3),
    ],
};

/// A customer has come in.
pub const DOORBELL: Sound = Sound {
    name: "doorbell",
    peak: 0.16,
    layers: &[bell(1319.0, 1.0, 0.0, 0.5), bell(1047.0, 1.0, 0.22, 0.7)],
};

pub const AWARD: Sound = Sound {
    name: "award",
    peak: 0.26,
    layers: &[
        brass(523.0, 0.0, 0.14),
        brass(784.0, 0.11, 0.5),
        bell(1568.0, 0.9, 0.11, 0.7),
        bell(2093.0, 0.6, 0.2, 0.7),
    ],
};

pub const FANFARE: Sound = Sound {
    name: "fanfare",
    peak: 0.5,
    layers: &[
        brass(392.0, 0.0, 0.2),
        brass(523.0, 0.14, 0.2),
        brass(659.0, 0.28, 0.2),
        brass(784.0, 0.42, 0.45),
        brass(659.0, 0.7, 0.2),
        brass(262.0, 0.84, 1.6),
        brass(523.0, 0.84, 1.6),
        brass(784.0, 0.84, 1.6),
        brass(1047.0, 0.84, 1.8),
        Layer::new(Source::squelch(Sweep(6000.0, 4500.0), 1.5, 0.0), 0.3, 1.2).after(0.84),
    ],
};
