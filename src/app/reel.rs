//! A demo or a replay for a capture, which asks for moments and never waits for them.

use std::rc::Rc;

use glam::UVec2;

use super::looper::{LOOP_US, Looper, loop_time_us};
use super::theatre::{Film, Theatre};
use crate::audio::{Cue, Tune};
use crate::game::{Entry, Host, Platform, Shot};
use crate::render::Scene;
use crate::ui::Viewport;

#[derive(Clone)]
pub enum Subject {
    Demo(&'static Entry),
    Replay(Rc<Film>),
}

impl Subject {
    pub fn entry(&self) -> &'static Entry {
        match self {
            Self::Demo(entry) => entry,
            Self::Replay(film) => film.entry,
        }
    }

    pub fn length_us(&self) -> u64 {
        match self {
            Self::Demo(_) => LOOP_US,
            Self::Replay(film) => film.length_us(),
        }
    }

    /// A demo wraps round. A replay stays at its first picture before it, and its last after it.
    pub fn time_us(&self, seconds: f64) -> u64 {
        match self {
            Self::Demo(_) => loop_time_us(seconds),
            Self::Replay(film) => ((seconds * 1e6).round() as u64).min(film.length_us()),
        }
    }
}

enum Player {
    Demo(Looper),
    Replay(Box<Theatre>),
}

pub struct Reel {
    /// What is drawn, which starts as what the page would draw.
    pub shot: Shot,
    player: Player,
    host: Host,
    scene: Scene,
}

impl Reel {
    pub fn new(subject: &Subject, size_px: UVec2) -> Self {
        let (mut host, mut scene) = (Host::new(Platform::default(), Default::default()), Scene::default());
        host.viewport = Viewport::whole(size_px.as_vec2());
        let player = match subject {
            Subject::Demo(entry) => Player::Demo(Looper::new((entry.demo)(&mut scene), 0, true, &mut host)),
            Subject::Replay(film) => {
                drop((film.entry.play)(&mut scene, &mut host));
                Player::Replay(Box::new(Theatre::new(film.clone(), &mut host)))
            }
        };
        let shot = if matches!(subject, Subject::Demo(_)) { Shot::Cinema } else { Shot::Play };
        Self { shot, player, host, scene }
    }

    /// Goes to a time, in either direction, and returns the sounds that it passed.
    pub fn seek(&mut self, time_us: u64) -> impl Iterator<Item = Cue> + use<> {
        match &mut self.player {
            Player::Demo(looper) => looper.seek(time_us, &mut self.host),
            Player::Replay(theatre) => {
                if time_us < theatre.time_us() {
                    theatre.rewind(&mut self.host);
                }
                theatre.run_to(time_us, u64::MAX, &mut self.host);
            }
        }
        self.host.cues.take().into_iter()
    }

    /// A demo is too short for any.
    pub fn music(&self) -> Option<&'static Tune> {
        let Player::Replay(theatre) = &self.player else { return None };
        theatre.clockwork.game.music(&self.host)
    }

    pub fn scene_at(&mut self, time_us: u64) -> &Scene {
        drop(self.seek(time_us));
        match &self.player {
            Player::Demo(looper) => looper.draw(self.host.viewport, self.shot, &mut self.scene),
            Player::Replay(theatre) => theatre.clockwork.draw(self.host.viewport, self.shot, &mut self.scene),
        }
        &self.scene
    }
}
