//! What a game is to the rest of the program, and the list of games.

mod arguments;
mod jelly;

use arrayvec::ArrayVec;
use serde_json::Value;

pub use arguments::Arguments;

use crate::audio::{Cue, Sound};
use crate::input::Input;
use crate::random::Random;
use crate::render::Scene;
use crate::ui::{Screen, Viewport};

/// The first is the default.
pub static GAMES: &[Entry] = &[jelly::ENTRY];

pub struct Entry {
    pub id: &'static str,
    pub title: &'static str,
    pub sounds: &'static [&'static Sound],
    /// Both add their meshes and materials to the scene.
    pub play: fn(&mut Scene, &mut Host) -> Box<dyn Game>,
    pub demo: fn(&mut Scene) -> Box<dyn Demo>,
}

impl Entry {
    pub fn find(id: &str) -> Result<&'static Self, String> {
        GAMES.iter().find(|entry| entry.id == id).ok_or_else(|| {
            format!("the games are: {}", GAMES.iter().map(|entry| entry.id).collect::<Vec<_>>().join(", "))
        })
    }
}

pub trait Game {
    /// Returns whether the game had a use for it.
    fn input(&mut self, input: Input<'_>, host: &mut Host) -> bool;
    /// Lets time pass in the rules. None of it is ever dropped.
    fn elapse(&mut self, elapsed_us: u64, host: &mut Host);
    /// One 120 Hz step of the springs. A slow frame may drop some.
    fn step(&mut self, host: &Host);
    fn draw(&self, frame: &Frame, scene: &mut Scene);
    fn screen(&self, host: &Host) -> Screen;
    /// Whether another step would leave the picture as it is.
    fn is_still(&self) -> bool;
    /// Answers a call of the test hook. An error must leave the game as it was.
    fn hook(&mut self, call: &str, arguments: Arguments<'_>, host: &mut Host) -> Result<Value, String>;
}

/// A script that drives a game's real motion and scene, and is back at its start after 4 s.
pub trait Demo {
    fn rewind(&mut self);
    fn step(&mut self);
    fn draw(&self, frame: &Frame, scene: &mut Scene);
    /// For the test hook, in the shape of the game's own state.
    fn state(&self) -> Value;
}

pub struct Frame {
    pub viewport: Viewport,
    /// How far the moment to draw lies between the last spring step and the next.
    pub blend: f32,
    /// Whether to leave out the parts of the interface that stand in the scene.
    pub cinema: bool,
}

/// What a game knows of the world outside, and what it asks of it.
pub struct Host {
    pub viewport: Viewport,
    pub reduced_motion: bool,
    /// The share of particles that the device can afford.
    pub particle_share: f32,
    /// Set by the game when `screen` would give something new.
    pub screen_is_stale: bool,
    /// Set by the game when the picture has changed by more than its springs.
    pub picture_is_stale: bool,
    pub cues: ArrayVec<Cue, 32>,
    fixed_seed: Option<u64>,
    seeds: Random,
}

impl Host {
    pub fn new(viewport: Viewport, fixed_seed: Option<u64>, entropy: u64) -> Self {
        Self {
            viewport,
            reduced_motion: false,
            particle_share: 1.0,
            screen_is_stale: true,
            picture_is_stale: true,
            cues: ArrayVec::new(),
            fixed_seed,
            seeds: Random::new(entropy),
        }
    }

    /// The seed for a new game: a fresh one each time, unless the player has fixed it.
    pub fn new_seed(&mut self) -> u64 {
        self.fixed_seed.unwrap_or_else(|| self.seeds.bits())
    }

    /// Asks for a sound. More than could be heard at once are dropped.
    pub fn play(&mut self, cue: Cue) {
        let _ = self.cues.try_push(cue);
    }
}
