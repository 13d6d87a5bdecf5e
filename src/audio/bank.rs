//! A game's rendered sounds, and the small differences that keep repeats from sounding mechanical.

use super::{Cue, Sound, Tune};
use crate::random::Random;

const TAKES: usize = 3;
/// The random detune of each playback. It is well under a semitone, so that a run of pops still climbs.
const DETUNE_SEMITONES: f32 = 0.2;
const GAIN_SPREAD: f32 = 0.08;
/// A repeat within this time is dropped, since it would only make the first sound louder.
const MIN_REPEAT_SECONDS: f64 = 0.02;

/// A cue, ready for a mixer.
pub struct Playback<Clip> {
    pub clip: Clip,
    /// The speed to play it at, which sets its pitch.
    pub rate: f32,
    pub gain: f32,
    pub delay_seconds: f32,
}

struct Slot<Clip> {
    sound: &'static Sound,
    takes: [Option<Clip>; TAKES],
    last_take: usize,
    last_start_seconds: f64,
}

/// A cache of a game's rendered sounds. `Clip` is the form that the platform plays samples in.
pub struct SoundBank<Clip> {
    slots: Vec<Slot<Clip>>,
    make_clip: Box<dyn Fn(Vec<f32>) -> Option<Clip>>,
    warmed: usize,
    /// The last tune that was asked for, by name.
    tune: Option<(&'static str, Clip)>,
    random: Random,
}

impl<Clip: Clone> SoundBank<Clip> {
    pub fn new(sounds: &[&'static Sound], make_clip: impl Fn(Vec<f32>) -> Option<Clip> + 'static) -> Self {
        let make_clip = Box::new(make_clip);
        let mut bank = Self { slots: Vec::new(), make_clip, warmed: 0, tune: None, random: Random::new(0) };
        bank.load(sounds);
        bank
    }

    /// Replaces the bank's sounds, and drops the takes of the old ones.
    pub fn load(&mut self, sounds: &[&'static Sound]) {
        let slot =
            |&sound| Slot { sound, takes: Default::default(), last_take: 0, last_start_seconds: f64::MIN };
        (self.slots, self.warmed) = (sounds.iter().map(slot).collect(), 0);
    }

    fn clip(&mut self, slot: usize, take: usize) -> Option<Clip> {
        let Slot { sound, takes, .. } = &mut self.slots[slot];
        if takes[take].is_none() {
            takes[take] = (self.make_clip)(sound.render(take as u64));
        }
        takes[take].clone()
    }

    /// Renders one more take ahead of its use. One at a time, they fit between frames.
    pub fn warm(&mut self) {
        if self.warmed < self.slots.len() * TAKES {
            self.clip(self.warmed / TAKES, self.warmed % TAKES);
            self.warmed += 1;
        }
    }

    pub fn tune(&mut self, tune: &'static Tune) -> Option<Clip> {
        if self.tune.as_ref().is_none_or(|(name, _)| *name != tune.name) {
            self.tune = (self.make_clip)(tune.render()).map(|clip| (tune.name, clip));
        }
        self.tune.as_ref().map(|(_, clip)| clip.clone())
    }

    pub fn cue(&mut self, cue: Cue, now_seconds: f64) -> Option<Playback<Clip>> {
        let index = self.slots.iter().position(|slot| slot.sound.name == cue.sound.name)?;
        let (slot, start_seconds) = (&mut self.slots[index], now_seconds + f64::from(cue.delay_seconds));
        if (start_seconds - slot.last_start_seconds).abs() < MIN_REPEAT_SECONDS {
            return None;
        }
        let take = (slot.last_take + 1) % TAKES;
        (slot.last_take, slot.last_start_seconds) = (take, start_seconds);
        Some(Playback {
            clip: self.clip(index, take)?,
            rate: libm::exp2f((cue.semitones + self.random.spread(DETUNE_SEMITONES)) / 12.0),
            gain: cue.gain * (1.0 + self.random.spread(GAIN_SPREAD)),
            delay_seconds: cue.delay_seconds,
        })
    }
}
